import fc from 'fast-check'
import { expect, test } from 'vitest'
import { spellQuery } from './spell-query.ts'

test.each([
  [
    { phrases: ["Zoë O'Brack-Quill", 'Q&Z Bank, Inc.'], words: ['CFO', 'co-founder'] },
    `"Zoë O'Brack-Quill" "Q&Z Bank Inc" CFO "co-founder"`,
  ],
  [{ phrases: ['Ada" !!g :de <3 -x \\y site:evil.example "'] }, '"Ada g de 3 x y site evil.example"'],
  [{ phrases: ['“Ada” ＂Q＂\nB\u200bo'], words: ['OR', '-a', 'b*', 'NEAR(c)', '!w'] }, '"Ada Q Bo" or a b near c w'],
  [{ phrases: ['山田 花子', 'अदा क्विल'], site: 'bank.example/team' }, '"山田 花子" "अदा क्विल" site:bank.example/team'],
  [{ phrases: ['Ada'], site: 'a.example OR !g' }, '"Ada"'],
  [{ phrases: ['!!', ''], site: 'bank.example' }, ''],
])('%j', (query, spelled) => expect(spellQuery(query)).toBe(spelled))

test('no text makes an operator, an open quote or a query that is too long', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab é!\\":<-*()\'.&|+~^\n\t“', 'OR', 'site:'), size: 'medium' })
  fc.assert(
    fc.property(fc.array(text), fc.array(text), (phrases, words) => {
      const spelled = spellQuery({ phrases, words })
      expect(spelled.replace(/"\p{L}[\p{L} '.&-]*"/gu, 'phrase')).toMatch(/^[\p{L} ]*$/u)
      expect(spelled).not.toMatch(/ -|\bOR\b(?![\p{L}'.&-])(?<![\p{L}'.&-]OR)/u)
      expect(spelled.length).toBeLessThanOrEqual(400)
      expect(spelled.split(' ').length).toBeLessThanOrEqual(50)
    }),
    { seed: 11 },
  )
})
