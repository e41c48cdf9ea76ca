import { once } from 'node:events'
import { createServer as createTlsServer } from 'node:tls'
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startLoopback } from '../../../test/support/loopback.ts'
import { fakeNetwork, sourceContext } from '../../../test/support/source-context.ts'
import { RequestFailure, requestBytes } from './http.ts'
import { createOperatorFetch } from './operator-fetch.ts'

// Only ever handed to the fake network or to the fake proxy: nothing connects to it.
const PUBLIC = '11.22.33.44'

async function serve(handle) {
  const server = await startLoopback(handle)
  onTestFinished(server.close)
  return server
}

const ask = (url, options = {}, context = sourceContext()) =>
  requestBytes({ url, trust: 'operator', ...options }, context)
const codeOf = (asking) => asking.then(({ status }) => status).catch(({ code }) => code)

beforeEach(() => {
  for (const name of ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy']) {
    vi.stubEnv(name, '')
    vi.stubEnv(name.toUpperCase(), '')
  }
})
afterEach(() => vi.unstubAllEnvs())

describe('an exchange', () => {
  test('sends the body, returns any status, and is zeroed with its scope', async () => {
    const server = await serve(({ body }) => ({ status: 418, body: `got ${body}` }))
    const context = sourceContext()
    const owned = vi.spyOn(context.scope, 'own')
    const { status, body } = await ask(`${server.url}/a?b#c`, { method: 'POST', body: 'Zoë' }, context)
    expect([status, body.toString()]).toEqual([418, 'got Zoë'])
    expect(server.requests).toMatchObject([{ path: '/a?b', headers: { 'content-length': '4' } }])
    context.scope.wipe()
    expect(body).toEqual(Buffer.alloc(8))
    expect(owned.mock.calls.map(([bytes]) => bytes.length)).toEqual([4, 8, 8])
  })

  test.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
    ['deflate', deflateSync],
  ])('inflates %s, up to the cap', async (encoding, compress) => {
    const server = await serve(() => ({ headers: { 'content-encoding': encoding }, body: compress('x'.repeat(5000)) }))
    expect((await ask(server.url, { maxBytes: 5000 })).body.toString()).toBe('x'.repeat(5000))
    expect(await codeOf(ask(server.url, { maxBytes: 4999 }))).toBe('too_large')
  })

  test.each([
    ['too_large', () => ({ body: 'x'.repeat(101) })],
    ['unreadable', () => ({ headers: { 'content-encoding': 'gzip' }, body: 'not gzip' })],
    ['unreadable', () => ({ headers: { 'content-encoding': 'zstd' }, body: 'x' })],
    ['unreachable', (_, response) => void response.destroy()],
    ['unreachable', (_, response) => void response.write('half', () => response.destroy())],
    ['too_many_redirects', () => ({ status: 302, headers: { location: '/again' } })],
    ['invalid_request', () => ({ status: 302, headers: { location: 'ftp://127.0.0.1/' } })],
  ])('fails as %s, repeating nothing', async (code, handle) => {
    const server = await serve(handle)
    const failure = await ask(`${server.url}/quillfeather`, { maxBytes: 100, redirects: 2 }).catch((error) => error)
    expect(failure).toBeInstanceOf(RequestFailure)
    expect(failure).toMatchObject({ code, message: code })
    expect(failure.cause).toBeUndefined()
  })

  test('times out on a body that never ends, and stops at the deadline of its request', async () => {
    const server = await serve((_, response) => void response.write('…'))
    expect(await codeOf(ask(server.url, { timeoutMs: 50 }))).toBe('timed_out')
    expect(await codeOf(ask(server.url, {}, sourceContext({ signal: AbortSignal.timeout(50) })))).toBe('aborted')
  })

  test('refuses a header with a line break', async () => {
    const server = await serve(() => ({}))
    expect(await codeOf(ask(server.url, { headers: { key: 'a\r\nb: c' } }))).toBe('invalid_request')
  })

  test('follows redirects only when asked, and takes no key to another origin', async () => {
    const other = await serve(() => ({ body: 'there' }))
    const server = await serve(() => ({ status: 301, headers: { location: `${other.url}/b` } }))
    expect(await codeOf(ask(server.url))).toBe(301)
    const { url } = await ask(server.url, { redirects: 1, headers: { key: 'secret', accept: 'text/csv' } })
    expect(url).toBe(`${other.url}/b`)
    expect(other.requests[0].headers.accept).toBe('text/csv')
    expect(other.requests[0].headers.key).toBeUndefined()
  })

  test('has the shape of fetch for libraries', async () => {
    const server = await serve(({ body, headers }) => ({ status: 201, json: [body, headers['content-type']] }))
    const body = new URLSearchParams({ code: 'a b' })
    const response = await createOperatorFetch(sourceContext())(server.url, { method: 'POST', body })
    expect([response.status, response.headers.get('content-type')]).toEqual([201, 'application/json'])
    expect(await response.json()).toEqual(['code=a+b', 'application/x-www-form-urlencoded;charset=UTF-8'])
  })
})

describe("a claimant's address", () => {
  async function web(resolve = () => [PUBLIC], handle = () => ({ body: 'page' })) {
    const server = await serve(handle)
    const fake = fakeNetwork(server.port, resolve)
    const context = { ...sourceContext(), network: fake.network }
    const get = (url, options) => codeOf(ask(url, { trust: 'claimant', redirects: 3, ...options }, context))
    return { ...fake, server, get }
  }

  test.each(
    `127.0.0.1 127.1 2130706433 0x7f000001 0177.0.0.1 %31%32%37.0.0.1 ①②⑦。0。0。1 127.0.0.1. 0 10.1.2.3 172.16.0.1
    192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 192.0.2.1 224.0.0.1 255.255.255.255 [::1] [::] [fe80::1] [fd00::1]
    [fec0::1] [ff02::1] [::ffff:10.1.2.3] [::10.1.2.3] [::ffff:0:a01:203] [64:ff9b::a01:203] [64:ff9b:1::1]
    [2002:a01:203::] [2001::1] [2001:db8::1] localhost LOCALHOST. localhost.. a.localhost intranet printer.local
    db.internal bank.example www.example.com a.test user:pass@invented.org user@invented.org invented.org:25`.split(
      /\s+/,
    ),
  )('%s is refused with no look-up and no connection', async (host) => {
    const { get, lookups, dialled } = await web()
    expect(await get(`http://${host}/`)).toBe('address_refused')
    expect([...lookups, ...dialled]).toEqual([])
  })

  test.each([[['10.0.0.1']], [[PUBLIC, '127.0.0.1']], [['::ffff:a00:1']], [['fe80::1%eth0']]])(
    'a name that resolves to %j is refused',
    async (addresses) => {
      const { get, dialled } = await web(() => addresses)
      expect(await get('http://invented.org/')).toBe('address_refused')
      expect(dialled).toEqual([])
    },
  )

  test('is dialled as it was checked, and checked again at the next hop', async () => {
    const answers = [[PUBLIC], ['127.0.0.1']]
    const redirect = () => ({ status: 302, headers: { location: '/next' } })
    const { get, dialled, server } = await web(() => answers.shift(), redirect)
    expect(await get('http://invented.org/')).toBe('address_refused')
    expect(dialled).toEqual([`${PUBLIC}:80`])
    expect(server.requests.map(({ headers }) => headers.host)).toEqual(['invented.org'])
  })

  test.each(['claimant', 'operator'])('a redirect to a private host is refused under %s trust', async (trust) => {
    const { get, dialled } = await web(undefined, () => ({ status: 307, headers: { location: 'http://10.0.0.1/' } }))
    expect(await get('http://invented.org/', { trust })).toBe('address_refused')
    expect(dialled).toHaveLength(1)
  })

  test('over TLS is still asked for by name, and fails without a certificate', async () => {
    const names = []
    const server = createTlsServer({ SNICallback: (name, answer) => answer(null, void names.push(name)) })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close())
    const { network, dialled } = fakeNetwork(server.address().port, () => [PUBLIC])
    const asking = ask('https://invented.org./', { trust: 'claimant' }, { ...sourceContext(), network })
    expect(await codeOf(asking)).toBe('unreachable')
    expect([names, dialled]).toEqual([['invented.org'], [`${PUBLIC}:443`]])
  })

  test('a look-up that hangs times out', async () => {
    const { get } = await web(() => new Promise(() => {}))
    expect(await get('http://invented.org/', { timeoutMs: 20 })).toBe('timed_out')
  })

  describe('behind a proxy', () => {
    /** Answers by itself, and forwards nothing. */
    async function startProxy(tunnelStatus = 200) {
      const proxy = await serve(() => ({ status: 203 }))
      const tunnels = []
      proxy.server.on('connect', (request, socket) => {
        tunnels.push(request.url)
        socket.on('error', () => {}).write(`HTTP/1.1 ${tunnelStatus} Status\r\n\r\n`)
        socket.once('data', () => socket.end('HTTP/1.1 204 No Content\r\n\r\n'))
      })
      vi.stubEnv('HTTP_PROXY', proxy.url)
      vi.stubEnv('HTTPS_PROXY', proxy.url)
      return { ...proxy, tunnels }
    }

    test('the proxy is given the checked address, never the name', async () => {
      const proxy = await startProxy()
      const { get } = await web((host) => [host === 'invented.org' ? PUBLIC : '10.0.0.1'])
      expect(await get('http://invented.org/')).toBe(204)
      expect(await get('https://inside.invented.org/')).toBe('address_refused')
      expect([proxy.tunnels, proxy.requests]).toEqual([[`${PUBLIC}:80`], []])
    })

    test("the proxy's refusal is not taken for the site's", async () => {
      const proxy = await startProxy(403)
      const { get } = await web()
      expect(await get('https://invented.org/')).toBe('unreachable')
      expect(proxy.tunnels).toEqual([`${PUBLIC}:443`])
    })

    test("the operator's hosts go by name, apart from loopback and NO_PROXY", async () => {
      const proxy = await startProxy()
      const { get, server } = await web()
      vi.stubEnv('NO_PROXY', 'direct.example')
      expect(await get('http://registry.example/a', { trust: 'operator' })).toBe(203)
      expect(await get('http://direct.example/', { trust: 'operator' })).toBe(200)
      expect(await get(server.url, { trust: 'operator' })).toBe(200)
      expect(proxy.requests.map(({ path }) => path)).toEqual(['http://registry.example/a'])
    })
  })
})
