import fc from 'fast-check'
import { expect, test } from 'vitest'
import { companyNameKey } from './company-name.ts'

// These keys are stored. A row that changes here needs a migration.
test.each([
  ['Deutsche Bank AG', 'deutschebank'],
  ['DEUTSCHE BANK Aktiengesellschaft', 'deutschebank'],
  ['The Boeing Company', 'boeing'],
  ['J.P. Morgan & Co.', 'jpmorgan'],
  ['Johnson and Johnson', 'johnsonjohnson'],
  ['AT&T Inc.', 'att'],
  ['McDonald’s Corp', 'mcdonalds'],
  ['Nestlé S.A.', 'nestle'],
  ['Ørsted A/S', 'orsted'],
  ['Samsung Electronics Co., Ltd.', 'samsungelectronics'],
  ['Beispiel GmbH & Co. KG', 'beispiel'],
  ['Example Holdings', 'exampleholdings'],
  ['ООО «Ромашка»', 'ромашка'],
  ['华为', '华为'],
  ['टाटा', 'टाटा'],
  ['Ａｃｍｅ™', 'acme'],
  ['The Limited', 'limited'],
  ['Inc.', 'inc'],
  ['+++', '+++'],
])('%s has the key %s', (name, key) => {
  expect(companyNameKey(name)).toBe(key)
})

test('no name has an empty key', () => {
  const names = fc.string({ unit: 'binary', minLength: 1 })
  fc.assert(
    fc.property(names, (name) => companyNameKey(name) !== ''),
    { seed: 1 },
  )
})
