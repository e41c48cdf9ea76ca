import { Webhook } from 'standardwebhooks'
import { expect, onTestFinished, test } from 'vitest'
import { startLoopback } from '../../test/support/loopback.ts'
import { VtfClient, verifyWebhook } from './index.ts'

const request = { user_id: 1, name: 'Orsolya Quillfeather', claims: ['VP at Brindlewick'] }

/** Answers with each reply in turn. `null` cuts the connection. */
async function serving(...replies) {
  const server = await startLoopback((_, response) => replies.shift() ?? void response.destroy())
  onTestFinished(server.close)
  return { requests: server.requests, client: new VtfClient({ url: `${server.url}/`, key: 'key', retries: 2 }) }
}

test('a lost answer and a 503 are tried again, under one idempotency key', async () => {
  const { client, requests } = await serving(
    null,
    { status: 503 },
    { json: { id: 'ver_1' } },
    { json: { id: 'ver_2' } },
  )
  expect(await client.verify(request)).toEqual({ id: 'ver_1' })
  await client.verify(request)
  const [first, second, third, next] = requests.map(({ headers }) => headers['idempotency-key'])
  expect([second, third]).toEqual([first, first])
  expect(next).not.toBe(first)
})

test('a refusal, a long wait and a redirect are thrown at once', async () => {
  const { client, requests } = await serving(
    { status: 400, json: { code: 'invalid_request', path: 'name', detail: '`name` is required.' } },
    { status: 429, headers: { 'retry-after': '3600' }, json: { code: 'rate_limited' } },
    { status: 307, headers: { location: '/elsewhere' } },
  )
  await expect(client.verify(request)).rejects.toMatchObject({
    name: 'VtfError',
    status: 400,
    code: 'invalid_request',
    path: 'name',
  })
  await expect(client.verify(request)).rejects.toMatchObject({ code: 'rate_limited', retryAfterSeconds: 3600 })
  await expect(client.verify(request)).rejects.toMatchObject({ status: 307 })
  expect(requests).toHaveLength(3)
})

test('it gives up after its retries', async () => {
  const { client, requests } = await serving()
  await expect(client.getStats()).rejects.toThrow()
  expect(requests).toHaveLength(3)
})

test('after a lost answer it waits for the check under way, however many retries are left', async () => {
  const underWay = { status: 409, headers: { 'retry-after': '0.01' }, json: { code: 'request_in_progress' } }
  const { client } = await serving(null, null, ...Array(5).fill(underWay), { json: { id: 'ver_1' } })
  expect(await client.verify(request)).toEqual({ id: 'ver_1' })
})

test('the proof log comes as text, and a page from something else on the way is not taken for an answer', async () => {
  const page = { body: '<h1>Sign in</h1>' }
  const log = { headers: { 'content-type': 'application/x-ndjson' }, body: '{}\n{}\n' }
  const { client } = await serving(log, page, page, page)
  expect(await client.request('GET', '/v1/proof-log')).toBe(log.body)
  await expect(client.verify(request)).rejects.toThrow()
})

test('an id stays one segment of the path, and lists are read to their end', async () => {
  const { client, requests } = await serving(
    { json: { data: [1], next_cursor: '1' } },
    { json: { data: [2], next_cursor: null } },
  )
  expect(await client.listVerifications('a/../b')).toEqual([1, 2])
  expect(requests.at(-1).path).toBe('/v1/users/a%2F..%2Fb/verifications?cursor=1')
  expect(() => client.removeRating(47, '..')).toThrow(TypeError)
})

test('a webhook is believed only with its signature', () => {
  const secret = `whsec_${btoa('an invented secret, 32 bytes long')}`
  const body = JSON.stringify({ type: 'user.erased', data: { user_id: '1' } })
  const now = new Date()
  const headers = {
    'webhook-id': 'evt_1',
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign('evt_1', now, body),
  }
  expect(verifyWebhook(secret, Buffer.from(body), new Headers(headers))).toMatchObject({ type: 'user.erased' })
  expect(() => verifyWebhook(secret, body.replace('1', '2'), headers)).toThrow()
})
