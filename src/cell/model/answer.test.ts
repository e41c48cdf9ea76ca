import { expect, test } from 'vitest'
import { readAnswer } from './answer.ts'

const CLOSED = { labels: ['yes', 'no'] }
const OPEN = { ...CLOSED, open: { words: 'yes', none: 'no' } }

function token(text, candidates = { [text]: 1 }) {
  const top_logprobs = Object.entries(candidates).map(([token, share]) => ({ token, logprob: Math.log(share) }))
  return { token: text, logprob: -1, top_logprobs }
}

const reply = (content, logprobs) => ({ message: { content }, done: true, done_reason: 'stop', logprobs })

test.each([
  ['candidates outside the schema', [token('"'), token('yes', { yes: 0.3, The: 0.6, no: 0.1 }), token('"')]],
  ['other spellings of a label', [token('"'), token('yes', { yes: 0.25, Yes: 0.5, ' No': 0.25 }), token('"')]],
  ['a quote joined to the label', [token('"yes', { '"yes': 0.6, '"no': 0.2, '"': 0.2 }), token('"')]],
  ['a label in several tokens', [token('"'), token('y', { y: 0.75, n: 0.25 }), token('es'), token('"')]],
  ['thoughts first', [token('"yes', { '"no': 1 }), token('?'), token('"'), token('yes', { yes: 0.75, no: 0.25 })]],
])('probabilities are read despite %s', (_title, tokens) => {
  const { probabilities } = readAnswer(reply('"yes"\n', tokens), CLOSED)
  expect(probabilities.yes).toBeCloseTo(0.75)
  expect(probabilities.no).toBeCloseTo(0.25)
})

test.each([
  ['absent', undefined],
  ['malformed', [{ token: 7 }]],
  ['without a label among them', [token('"'), token('yes', { maybe: 1 })]],
])('probabilities that are %s leave the bare label', (_title, tokens) => {
  expect(readAnswer(reply('"yes"', tokens), CLOSED)).toEqual({ label: 'yes' })
})

test.each(['yes', '"maybe"', '"yes" or "no"', '{"verdict":"yes"}', '"yes', ''])('%j is no answer', (content) => {
  expect(() => readAnswer(reply(content), CLOSED)).toThrow('bad_reply')
})

test.each([
  ['nurse', { nurse: 0.5, staff: 0.25, none: 0.15, None: 0.1 }, 'yes', 0.75],
  ['notary', { not: 0.75, none: 0.25 }, 'yes', 0.75],
  ['none', { none: 0.7, unknown: 0.2, clerk: 0.1 }, 'no', 0.1],
  ['not stated', { not: 0.8, none: 0.1 }, 'no', 0.1],
  ['N/A', { N: 0.9 }, 'no', 0.1],
])('the open answer %j is weighed by the chance of a denial', (words, candidates, label, yes) => {
  const [start] = Object.keys(candidates)
  const tokens = [token('"'), token(start, candidates), token(`${words.slice(start.length)}"`)]
  expect(readAnswer(reply(`"${words}"`, tokens), OPEN)).toMatchObject({
    label,
    probabilities: { yes: expect.closeTo(yes) },
  })
})

test('an empty open answer is a denial, and prose is no answer', () => {
  expect(readAnswer(reply('""'), OPEN)).toEqual({ label: 'no' })
  expect(() => readAnswer(reply('A nurse, I think.'), OPEN)).toThrow('bad_reply')
  expect(() => readAnswer(reply('"Nurse" is wrong: "none"'), OPEN)).toThrow('bad_reply')
})
