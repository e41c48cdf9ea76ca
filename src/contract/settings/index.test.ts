import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readSettings } from './index.ts'

test('with nothing set, it serves on loopback from the embedded database', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 8787,
    databaseUrl: undefined,
    search: [{ provider: 'duckduckgo' }],
    thresholds: { pass: 0.8, review: 0.6 },
    deadlineMs: 60_000,
  })
})

test.each([
  [{ VTF_SEARCH: 'searxng' }, /^SEARXNG_URL must be/],
  [{ VTF_SEARCH: 'duckduckgo, Brave' }, /^BRAVE_API_KEY must be/],
  [{ VTF_PASS: '0.7', VTF_REVIEW: '0.75' }, /^VTF_REVIEW must not be above/],
  [{ VTF_TICKET_URL: 'https://host.example' }, /^VTF_WEBHOOK_SECRET is needed/],
])('%j names what else is needed', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message)
})

test('every setting that is read is in the manual', () => {
  const given = { VTF_SEARCH: 'duckduckgo,searxng,brave', SEARXNG_URL: 'http://127.0.0.1:1', BRAVE_API_KEY: 'key' }
  const names = new Set<string>()
  readSettings(new Proxy(given, { get: (target, name: string) => names.add(name) && target[name] }))
  const manual = readFileSync('docs/settings.md', 'utf8')
  expect(names.size).toBeGreaterThan(40)
  expect([...names].filter((name) => !manual.includes(`\`${name}\``))).toEqual([])
})
