import { expect, test } from 'vitest'
import { readLastDays } from './dates.ts'

test.each([
  '2027-12-31',
  '2027-12-31T23:59:59Z',
  '2027/12/31 00:00',
  '20271231',
  '31/12/2027',
  '12/31/27',
  '31.12.2027',
  '31-Dec-27',
  'December 31st, 2027',
  'Expires: 31 Dec 2027',
  'Dec 2027',
  '12/2027',
  '2027-12',
  '2027',
  '46752',
])('%s is the last day of 2027', (written) => {
  expect(readLastDays(written)).toEqual(['2027-12-31'])
})

test('a date that reads two ways gives both, unless the order is known', () => {
  expect(readLastDays('03/04/2027')).toEqual(['2027-03-04', '2027-04-03'])
  expect(readLastDays('03/04/2027', 'day_first')).toEqual(['2027-04-03'])
})

test.each(['', 'Never', 'N/A', 'Does not expire'])('"%s" has no end', (written) => {
  expect(readLastDays(written)).toEqual([])
})

test.each(['soon', '31/02/2027', '7', '2020-01-01 to 2027-12-31'])('"%s" cannot be read', (written) => {
  expect(readLastDays(written)).toBeUndefined()
})

test('two digits after a month are its year only where they cannot be its day', () => {
  expect(readLastDays('Dec-27')).toBeUndefined()
  expect(readLastDays('27-Dec', 'day_first')).toBeUndefined()
  expect(readLastDays('Dec-27', 'day_first')).toEqual(['2027-12-31'])
  expect(readLastDays("Dec '27")).toEqual(['2027-12-31'])
  expect(readLastDays('Dec-32')).toEqual(['2032-12-31'])
})
