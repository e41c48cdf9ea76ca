#!/usr/bin/env bash
# Fuzzes every route of the OpenAPI document on a throwaway service: no 500, and answers that match their schemas.
# Not part of `npm test`. Run `npm run build` and `pip install schemathesis==4.32.5`, then this script.
# Its arguments go to `schemathesis run`, such as `--max-examples 500 --seed 7`.
set -euo pipefail
cli=$(cd "$(dirname "$0")/../.." && pwd)/dist/cli.js
cd "$(mktemp -d)"

# The sandbox plays search, registries and mail on loopback, and refuses a link to any site but its own.
key=an-invented-admin-key-for-fuzzing
env -i PATH="$PATH" PORT=0 VTF_ADMIN_KEY=$key node "$cli" serve --sandbox >service.log 2>&1 &
service=$!
trap 'kill $service; wait $service; rm -rf "$PWD"' EXIT
until url=$(grep -oP 'sandbox is listening on \Khttp://[\d.:]*\d' service.log); do
  kill -0 $service
  sleep 1
done

status=0
fuzz() {
  schemathesis run "$url/openapi.json" --header "Authorization: Bearer $key" \
    --checks not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance \
    --request-timeout 90 --continue-on-failure "$@" || status=1
}

# A made-up id stops at 404, so the first pass goes to a user and a company that exist.
curl -sf -o /dev/null "$url/v1/verifications" -H "Authorization: Bearer $key" -H 'Content-Type: application/json' \
  -d '{"user_id": "1", "name": "Orsolya Quillfeather", "claims": ["VP at Brindlewick Capital"], "ticket": true}'
printf '[parameters]\n"path.company_id" = 47\n"path.user_id" = "1"\n' >schemathesis.toml
fuzz --include-path-regex '\{(company|user)_id\}' --exclude-method DELETE --phases fuzzing "$@"
rm schemathesis.toml
fuzz "$@"

if grep '"level":50' service.log; then status=1; fi
exit $status
