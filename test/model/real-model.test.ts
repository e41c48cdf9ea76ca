import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ollamaModel, turnsAt } from '../../src/cell/model/ollama.ts'
import { probeModel } from '../../src/cell/model/probe.ts'
import { askRelation } from '../../src/cell/model/questions.ts'
import { describeWithOllama, startOllama } from '../support/ollama.ts'

const { TEST_OLLAMA_MODELS: models, TEST_OLLAMA_MODEL: name } = process.env
const signal = new AbortController().signal

// Even VTF_TEST_REQUIRE=all lets this skip: a model hub may refuse the download.
const suite =
  models && name
    ? describeWithOllama
    : (title, body) => describe.skip(`${title} (skipped: TEST_OLLAMA_MODELS and TEST_OLLAMA_MODEL are not set)`, body)

suite('a real model', () => {
  let ollama = null
  const ask = (text) => askRelation(ollamaModel({ name, signal, turns: turnsAt(ollama.url) }), text, 'employment')

  beforeAll(async () => {
    ollama = await startOllama({ models })
  })
  afterAll(() => ollama?.stop())

  test('passes the probe', { timeout: 400_000 }, async () => {
    expect(await probeModel(ollama.url, name, signal)).toBe('trusted')
  })

  test('tells a post from a purchase', async () => {
    expect(await ask('PERSON ran the night shift at COMPANY for six years.')).toBeGreaterThan(0.5)
    expect(await ask('PERSON ordered a sofa from COMPANY.')).toBeLessThan(0.5)
  })
})
