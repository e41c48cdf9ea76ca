import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createSearch } from '../../src/cell/sources/search/search.ts'
import { SEARCH_PROVIDERS } from '../../src/contract/vocabulary.ts'
import { startSearchServer } from '../support/search-servers.ts'
import { sourceContext } from '../support/source-context.ts'

const QUERY = { phrases: ['Orsolya Quillfeather', 'Invented Bank'] }
const HIT = {
  url: 'https://bank.example/team?a=1&b=%2F',
  title: 'Q&A <with> our team',
  text: "Orsolya Quillfeather is Invented Bank's CFO.",
  publishedOn: '2025-06-07',
}

async function start(provider, hits = [HIT]) {
  const server = await startSearchServer(provider, hits)
  onTestFinished(server.close)
  return server
}

const outcomesOf = ({ reports }) => reports.map(({ source, outcome }) => `${source} ${outcome}`)

describe.each(SEARCH_PROVIDERS)('%s', (provider) => {
  test('results are captured, and the name travels only in the body', async () => {
    const server = await start(provider)
    const context = sourceContext()
    const answer = await createSearch([server.setting], context)(QUERY)
    expect(answer).toMatchObject({ available: true, captures: [{ origin: 'snippet', ...HIT }] })
    expect(server.queries).toEqual(['"Orsolya Quillfeather" "Invented Bank"'])
    expect(outcomesOf(context)).toEqual([`${provider} results`])
    const [{ path, headers }] = server.requests
    expect(JSON.stringify([path, headers])).not.toMatch(/quillfeather/i)
  })

  test('nothing found is an answer, and goes to no other provider', async () => {
    const [server, spare] = [await start(provider, []), await start('searxng')]
    const context = sourceContext()
    expect(await createSearch([server.setting, spare.setting], context)(QUERY)).toEqual({
      available: true,
      captures: [],
    })
    expect(outcomesOf(context)).toEqual([`${provider} nothing_found`])
  })

  test.each([
    ['block', provider === 'searxng' ? 'unreachable' : 'blocked'],
    ['garble', 'not_understood'],
    ['error', 'unreachable'],
    ['reset', 'unreachable'],
  ])('a %s is an outage, reported as %s', async (fault, outcome) => {
    const server = await start(provider)
    server.fail(fault)
    const context = sourceContext()
    expect(await createSearch([server.setting], context)(QUERY)).toEqual({ available: false })
    expect(outcomesOf(context)).toEqual([`${provider} ${outcome}`])
  })
})

test('fails over in order, past an open breaker and a bad key', async () => {
  const servers = [await start('duckduckgo'), await start('brave'), await start('searxng')]
  servers[1].setting.apiKey = 'wrong'
  const context = sourceContext({ closed: ['duckduckgo'] })
  const search = createSearch(
    servers.map(({ setting }) => setting),
    context,
  )
  expect((await search(QUERY)).captures).toHaveLength(1)
  expect(servers[0].queries).toEqual([])
  expect(outcomesOf(context)).toEqual(['brave misconfigured', 'searxng results'])
})

test.concurrent.for([
  [1, true, ['blocked', 'results']],
  [9, false, ['blocked', 'blocked', 'blocked']],
])(
  'throttled %i times, each try takes its turn at the gate',
  async ([times, available, outcomes], { onTestFinished }) => {
    const server = await startSearchServer('brave', [HIT])
    onTestFinished(server.close)
    server.fail('throttle', times)
    const context = sourceContext()
    expect((await createSearch([server.setting], context)(QUERY)).available).toBe(available)
    expect(context.reports.map(({ outcome }) => outcome)).toEqual(outcomes)
    expect(context.reports[0].retryAfterMs).toBe(1000)
    expect(context.entered).toHaveLength(outcomes.length)
  },
)

test('a provider that stalls is given up, once for the whole request', async () => {
  const [slow, spare] = [await start('duckduckgo'), await start('searxng')]
  slow.fail('stall')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(vi.useRealTimers)
  slow.server.once('request', () => vi.advanceTimersByTime(5000))
  const context = sourceContext()
  const search = createSearch([slow.setting, spare.setting], context)
  await search(QUERY)
  await search({ phrases: ['Orsolya Quillfeather'] })
  expect(outcomesOf(context)).toEqual(['duckduckgo unreachable', 'searxng results', 'searxng results'])
})

test("the request's own deadline is not held against a provider", async () => {
  const server = await start('searxng')
  const deadline = new AbortController()
  server.fail('stall')
  server.server.once('request', () => deadline.abort())
  const context = sourceContext(deadline)
  expect(await createSearch([server.setting], context)(QUERY)).toEqual({ available: false })
  expect(context.reports).toEqual([])
})

test('one request asks the same query once', async () => {
  const server = await start('searxng')
  const search = createSearch([server.setting], sourceContext())
  const shouted = { phrases: QUERY.phrases.map((phrase) => phrase.toUpperCase()) }
  const [first, second] = await Promise.all([search(QUERY), search(shouted)])
  expect(second).toBe(first)
  expect(server.queries).toHaveLength(1)
})

test('with no provider, or a gate that fails, search is unavailable', async () => {
  const { setting } = await start('searxng')
  const gate = { enter: () => Promise.reject(new Error('gone')), report() {} }
  expect(await createSearch([], sourceContext())(QUERY)).toEqual({ available: false })
  expect(await createSearch([setting], { ...sourceContext(), gate })(QUERY)).toEqual({ available: false })
})
