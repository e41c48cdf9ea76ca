#!/usr/bin/env bash
# Imports the test model into an Ollama models folder, unless it is there already.
# Prints the settings that switch the real-model tests on, or nothing if the model could not be had in time:
#
#   eval "$(scripts/test-model.sh ~/.cache/vtf/models)"
#
# Needs `ollama` on PATH and a built dist/cli.js.
set -euo pipefail

models=$(realpath -m "${1:?usage: scripts/test-model.sh MODELS_FOLDER}")
source=HuggingFaceTB/SmolLM2-1.7B-Instruct
name=smollm2
tag=1.7b-q8
seconds=${MODEL_SECONDS:-1800}
cli=$(dirname "$0")/../dist/cli.js

import_model() (
  scratch=$(mktemp -d)
  HOME=$scratch OLLAMA_HOST=127.0.0.1:0 OLLAMA_MODELS=$models OLLAMA_NO_CLOUD=1 ollama serve >"$scratch/log" 2>&1 &
  server=$!
  trap 'kill "$server"; wait "$server"; rm -rf "$scratch"' EXIT
  for _ in $(seq 150); do
    address=$(sed -n 's/.*Listening on \(127[0-9.:]*\) .*/\1/p' "$scratch/log")
    [ -z "$address" ] || break
    sleep 0.2
  done
  [ -n "$address" ] || return 1
  # The tests run the probe, so that a model which fails it fails them.
  OLLAMA_HOST=$address XDG_CACHE_HOME=$scratch timeout "$seconds" \
    node "$cli" model setup --from "$source" --name "$name:$tag" --no-probe
)

if [ -f "$models"/manifests/*/library/"$name/$tag" ] || import_model >&2; then
  printf 'export TEST_OLLAMA_MODELS=%q TEST_OLLAMA_MODEL=%q\n' "$models" "$name:$tag"
else
  echo "$source was not imported, so the real-model tests will be skipped." >&2
fi
