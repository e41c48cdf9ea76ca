import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runBundle } from './code-cache.ts'

vi.mock('node:vm', { spy: true })

const saying = (word: string) => `require('node:process').emit('said', '${word}', new Error().stack)`

function cachedBundle() {
  const folder = mkdtempSync(join(tmpdir(), 'vtf-cache-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'cell.cjs')
  writeFileSync(path, `\n${saying('old')}`)
  writeFileSync(`${path}.cache`, runBundle(path)())
  return path
}

function run(path: string) {
  const heard = vi.fn()
  process.once('said', heard)
  runBundle(path)
  const [word, stack] = heard.mock.lastCall
  return {
    word,
    line: /cell\.cjs:(\d+)/.exec(stack)[1],
    cached: Boolean(vi.mocked(Script).mock.lastCall[1].cachedData),
  }
}

test('a bundle runs from its own cache, and a fault has the line that it has in the file', () => {
  expect(run(cachedBundle())).toEqual({ word: 'old', line: '2', cached: true })
})

test.each([
  ['an edit that keeps the length', (path) => writeFileSync(path, `\n${saying('new')}`), 'new'],
  [
    'a cache that is cut short',
    (path) => writeFileSync(`${path}.cache`, readFileSync(`${path}.cache`).subarray(0, -8)),
    'old',
  ],
  ['an empty cache', (path) => writeFileSync(`${path}.cache`, ''), 'old'],
  ['no cache', (path) => rmSync(`${path}.cache`), 'old'],
])('with %s, the text itself runs', (_, change, word) => {
  const path = cachedBundle()
  change(path)
  expect(run(path)).toMatchObject({ word, cached: false })
})
