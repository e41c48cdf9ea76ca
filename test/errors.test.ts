import { once } from 'node:events'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { clientOf, runCommand, type Service, startService } from './support/service.ts'

const MARKER = 'Quillfeather'
const good = { user_id: '1', name: MARKER, claims: [{ type: 'employment', company_id: 1 }] }
let service: Service

beforeAll(async () => {
  service = await startService()
})
afterAll(() => service.stop())

test.each([
  ['an unknown key', { ...good, [MARKER]: 1 }, undefined, /its fields are user_id, name/],
  [
    'an unknown key in a claim',
    { ...good, claims: [{ type: 'employment', company_id: 1, [MARKER]: 1 }] },
    'claims[0]',
    /not known/,
  ],
  ['an unknown claim type', { ...good, claims: [{ type: MARKER }] }, 'claims[0].type', /one of employment/],
  [
    'a company id that is text',
    { ...good, claims: [{ type: 'employment', company_id: MARKER }] },
    'claims[0].company_id',
    /type/,
  ],
  [
    'a period that runs backwards',
    { ...good, claims: [{ type: 'employment', company_id: 1, from: 2020, to: 2019 }] },
    'claims[0].to',
    /before/,
  ],
  ['an e-mail address as user id', { ...good, user_id: `${MARKER}@mail.example` }, 'user_id', /e-mail address/],
  ['a user id that no URL can name', { ...good, user_id: '..' }, 'user_id', /dots alone/],
  ['no name', { ...good, name: undefined }, 'name', /required/],
  ['a long name', { ...good, name: MARKER.repeat(20) }, 'name', /at most 200 characters/],
  ['21 claims', { ...good, claims: Array(21).fill(MARKER) }, 'claims', /at most 20 items/],
  ['6 links', { ...good, links: Array(6).fill(`https://a.example/${MARKER}`) }, 'links', /at most 5/],
  ['a link that is not http', { ...good, links: [`file:///${MARKER}`] }, 'links[0]', /http/],
  ['6 documents', { ...good, documents: Array(6).fill({ text: MARKER }) }, 'documents', /at most 5/],
])('%s is refused by path and cause, with no value', async (_, body, path, cause) => {
  const reply = await service.request('POST', '/v1/verifications', body)
  expect(reply).toMatchObject({
    status: 400,
    headers: { 'content-type': 'application/problem+json', connection: 'close' },
  })
  expect(reply.body).toMatchObject({ status: 400, code: 'invalid_request', detail: expect.stringMatching(cause) })
  expect(reply.body.path).toBe(path)
  expect(reply.text).not.toContain(MARKER)
})

test.each([
  ['broken JSON', `{"name": ${MARKER}`, {}, 400, 'invalid_json'],
  ['Latin-1', Buffer.from(`{"name": "${MARKER}é"}`, 'latin1'), {}, 400, 'invalid_json'],
  ['17 levels', `${'['.repeat(17)}"${MARKER}"${']'.repeat(17)}`, {}, 400, 'json_too_deep'],
  ['a form', `name=${MARKER}`, { 'content-type': 'application/x-www-form-urlencoded' }, 415, 'unsupported_media_type'],
  ['over 1 MB', MARKER.repeat(200_000), {}, 413, 'body_too_large'],
  ['over 1 MB in chunks', MARKER.repeat(200_000), { 'transfer-encoding': 'chunked' }, 413, 'body_too_large'],
  ['a wrong key', good, { authorization: `Bearer ${MARKER}` }, 401, 'unauthorized'],
])('%s gets its own status and code', async (_, body, headers, status, code) => {
  const reply = await service.request('POST', '/v1/verifications', body, headers)
  expect(reply.body).toMatchObject({ status, code })
  expect(reply.text).not.toContain(MARKER)
})

test('null or "" stands for a field that is not given, but in a change, and no body for no fields', async () => {
  const company = await service.request('POST', '/v1/companies', { name: 'Tarnmouth', aliases: null, company_id: null })
  expect(company.status).toBe(201)
  const { company_id } = company.body
  const claims = [{ type: 'employment', company_id, title: null, to: null, current: null }]
  const sparse = { ...good, claims, location: '', links: null, explain: null }
  expect((await service.request('POST', '/v1/verifications', sparse)).status).toBe(200)
  expect((await service.request('POST', '/v1/verifications', { ...good, name: null })).body.path).toBe('name')
  expect((await service.request('PATCH', `/v1/companies/${company_id}`, { domains: null })).body.path).toBe('domains')
  const bare = await service.request('POST', `/v1/reviews/rev_${'0'.repeat(32)}/evidence`)
  expect(bare.body.code).toBe('review_not_found')
})

test('a number may stand for a certificate number, and years need not be whole', async () => {
  const claims = [
    { type: 'certification', certification: 'FRM', number: 1001 },
    { type: 'years_experience', years: 2.5 },
  ]
  expect((await service.verify({ ...good, claims })).results).toMatchObject([{ value: 'FRM' }, { value: '2' }])
})

test.each([
  ['GET', `/v1/verifications/ver_${MARKER}`],
  ['GET', `/v1/sessions/${MARKER}`],
  ['POST', `/v1/reviews/${MARKER}/decision`],
])('%s %s is not found', async (method, path) => {
  const reply = await service.request(method, path)
  expect(reply.body).toMatchObject({ status: 404, code: 'not_found' })
  expect(reply.text).not.toContain(MARKER)
})

test('an unknown route, a wrong method and bytes that are not HTTP get problems too', async () => {
  const unknown = await service.request('GET', `/${MARKER}?name=${MARKER}`)
  expect(unknown.body).toMatchObject({ status: 404, code: 'route_not_found' })
  expect(await service.request('PUT', '/v1/verifications')).toMatchObject({ status: 405, headers: { allow: 'POST' } })
  const socket = connect(Number(new URL(service.url).port), '127.0.0.1')
  await once(socket, 'connect')
  socket.write(`${MARKER}\r\n\r\n`)
  const malformed = await text(socket)
  expect(malformed).toMatch(/^HTTP\/1.1 400.*"code":"malformed_request"/s)
  expect(unknown.text + malformed + service.logs.join()).not.toContain(MARKER)
})

test('a key does only what its scopes allow, is stored as a hash, and stops at revocation', async () => {
  const { body: made } = await service.request('POST', '/v1/keys', { label: 'signup', scopes: ['verify'] })
  const { request } = clientOf(service.url, made.key)
  expect((await request('POST', '/v1/verifications', good)).status).toBe(200)
  expect((await request('POST', '/v1/verifications', { ...good, explain: true })).status).toBe(403)
  expect((await request('GET', '/v1/users/1/verifications')).status).toBe(403)
  expect((await request('DELETE', '/v1/users/1')).status).toBe(403)
  expect((await request('POST', '/v1/companies', { name: 'Brindlewick' })).status).toBe(403)
  expect((await request('POST', '/v1/keys', { label: 'more', scopes: ['admin'] })).status).toBe(403)
  expect(JSON.stringify(await service.query('select * from api_keys'))).not.toContain(made.key)
  await service.request('DELETE', `/v1/keys/${made.id}`)
  expect((await request('POST', '/v1/verifications', good)).status).toBe(401)
})

test('every route that is not open refuses a request with no key', async () => {
  const { paths } = (await service.request('GET', '/openapi.json')).body
  const guarded = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { security }]) => security.length > 0)
      .map(([method]) => [method.toUpperCase(), path.replace(/\{\w+\}/g, '1')] as const),
  )
  expect(guarded.length).toBeGreaterThan(10)
  for (const [method, path] of guarded)
    expect((await fetch(service.url + path, { method })).status, `${method} ${path}`).toBe(401)
})

test.each([
  ['PORT', 'eighty'],
  ['VTF_ADMIN_KEY', 'tooshort'],
  ['VTF_SEARCH', 'altavista'],
  ['VTF_PASS', '1.7'],
  ['DATABASE_URL', 'mysql://someone:hunter2@localhost'],
])('a wrong %s stops start-up with its name, and not its value', async (name, value) => {
  const { status, stderr } = await runCommand(['serve'], { ...service.store.environment, [name]: value })
  expect(status).toBe(1)
  expect(stderr).toMatch(new RegExp(`^vtf: ${name} must be .+\\.\n$`))
  expect(stderr).not.toContain(value)
})

test('a port that is taken stops start-up', async () => {
  const { stderr } = await runCommand(['serve'], {
    ...service.store.environment,
    VTF_DATA_DIR: `${service.store.environment.VTF_DATA_DIR}/other`,
    PORT: new URL(service.url).port,
  })
  expect(stderr).toMatch(/PORT cannot be listened on at HOST \(EADDRINUSE\)/)
})
