import { expect, test } from 'vitest'
import { foldsOf, sampleOf } from './rows.ts'
import { scoresOf, shareOf, shareWords } from './statistics.ts'

test('the interval is the one that Wilson gives', () => {
  const items = Array.from({ length: 20 }, (_, index) => index)
  expect(shareWords(shareOf(items, (item) => item < 5))).toBe('25.0% (5/20; 11.2 to 46.9)')
  expect(shareWords(shareOf(items, () => false))).toBe('0.0% (0/20; 0.0 to 16.1)')
})

test('the calibration error weighs each bin by its rows', () => {
  const rows = [
    [0.9, true],
    [0.9, true],
    [0.9, false],
    [0.1, false],
  ]
  const scores = scoresOf(rows.map(([confidence, label]) => ({ confidence, label, verified: confidence > 0.8 })))
  expect(scores.calibration_error).toBeCloseTo((3 * (0.9 - 2 / 3) + 0.1) / 4)
  expect([scores.recall.count, scores.false_accepts.count, scores.false_accepts.total]).toEqual([2, 1, 2])
})

test('rows that share a person or a passage share a fold, and a sample does not depend on their order', () => {
  const chains = Array.from({ length: 40 }, (_, at) => [
    [`a${at}`, `x${at}`],
    [`b${at}`, `x${at}`],
    [`b${at}`, `y${at}`],
  ])
  const rows = chains.flat().map(([name, text]) => ({ name, text }))
  const folds = foldsOf(rows)
  expect(folds).toEqual(folds.map((_, index) => folds[index - (index % 3)]))
  expect(new Set(folds).size).toBe(4)
  expect(sampleOf(rows.toReversed(), 5)).toEqual(sampleOf(rows, 5))
})
