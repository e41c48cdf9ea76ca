import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { companyNameKey } from '../../contract/company-name.ts'
import { LIMITS } from '../../contract/limits.ts'
import { describeClaims } from './describe-claims.ts'
import { readClaims } from './read-claims.ts'

const NOW = new Date('2026-06-01')
const [ACME, ZORB, SCHOOL, TWINS, FIRM] = [1, 2, 3, 4, 5]
const organisations = [
  ['Acme Bank AG', 'Acme'],
  ['Zorblax'],
  ['Quill University'],
  ['Voss & Voss'],
  ['Arp, Slate and Flom LLP'],
  ['Delta Kites', 'Delta'],
  ['Delta Teeth', 'Delta'],
].map(([name, ...aliases], index) => ({ id: index + 1, name, aliases, domains: [], industry: null }))
const credentials = [
  { id: 'CFA', name: 'Chartered Financial Analyst', spellings: ['CFA charterholder'], issuer: 'CFA Institute' },
  { id: 'CPA', name: 'Certified Public Accountant', spellings: [], issuer: 'State boards' },
]
const withKey = (key) =>
  organisations.filter(({ name, aliases }) => [name, ...aliases].map(companyNameKey).includes(key))
const newDirectory = () => ({
  credentials,
  organisationsById: vi.fn(async (ids) => ids.map((id) => organisations[id - 1])),
  organisationsByName: vi.fn(async (names) => names.map(companyNameKey).map(withKey)),
})

const job = (company_id, more = {}) => ({ type: 'employment', company_id, ...more })
const unknownJob = (company, more = {}) => ({ type: 'employment', company, reason: 'unknown_company', ...more })
const study = (degree) => ({ type: 'education', company_id: SCHOOL, degree })
const years = (count, more = {}) => ({ type: 'years_experience', years: count, comparison: 'at_least', ...more })
const holds = (certification, more = {}) => ({ type: 'certification', certification, ...more })
const compared = (ratio, comparison) => ({
  type: 'comparison',
  company_id: ACME,
  other_company_id: ZORB,
  ratio,
  comparison,
})
const MANUAL = { type: 'other', reason: 'manual_check' }
const NOT_CHECKABLE = { type: 'other', reason: 'not_checkable' }

describe('free text', () => {
  test.each([
    ['VP at Acme Bank', job(ACME, { title: 'VP' })],
    ['sr. engineer @zorblax since 2015', job(ZORB, { title: 'sr. engineer', from: 2015, current: true })],
    ['ex-Zorblax, 10+ yrs in banking', job(ZORB, { current: false }), years(10, { industry: 'banking' })],
    ['formerly at Voss and Voss', job(TWINS, { current: false })],
    ['Partner at Arp, Slate & Flom, CFA charterholder', job(FIRM, { title: 'Partner' }), holds('CFA')],
    ['VP, Engineering, Zorblax, 2015-19', job(ZORB, { title: 'VP, Engineering', from: 2015, to: 2019 })],
    ['Founder and CEO of Zorblax', job(ZORB, { title: 'Founder and CEO' })],
    ['I work at Acme as a teller', job(ACME, { title: 'teller', current: true })],
    ['Zorblax developer at Acme', job(ACME, { title: 'Zorblax developer' })],
    ['VP at Acme and Head of Sales at Zorblax', job(ACME, { title: 'VP' }), job(ZORB, { title: 'Head of Sales' })],
    ['worked at Acme, Zorblax and Initech', job(ACME), job(ZORB), unknownJob('Initech')],
    ['VP at Acme for 5 years', job(ACME, { title: 'VP' }), years(5, { company_id: ACME })],
    [
      '10 years at Acme, 5 at Zorblax',
      job(ACME),
      years(10, { company_id: ACME }),
      job(ZORB),
      years(5, { company_id: ZORB }),
    ],
    ['manager at Acme Hospitality', unknownJob('Acme Hospitality', { title: 'manager' })],
    ['at Zorblax & Sons', unknownJob('Zorblax & Sons')],
    ['pilot at Delta', unknownJob('Delta', { title: 'pilot' })],
    ['Ph.D. in physics from Quill University', study('Ph.D. in physics')],
    ['MBA, Quill University', study('MBA')],
    ['PhD candidate at Quill University', study(undefined), MANUAL],
    ['Professor at Quill University', job(SCHOOL, { title: 'Professor' })],
    ['more than ten years in oil and gas', years(10, { comparison: 'more_than', industry: 'energy' })],
    ['in finance since 2015', years(11, { industry: 'finance' })],
    ['5 years of Python', MANUAL],
    ['100 years at Acme', NOT_CHECKABLE],
    ['twice as long at Acme as at Zorblax', compared(2, 'at_least')],
    ['longer at Acme than at Zorblax', compared(1, 'more_than')],
    ['director or above at Acme', { type: 'career_level', level: 'director', company_id: ACME }],
    ['works in tech', { type: 'industry', industry: 'technology' }],
    [
      'cpa #12345 and CFA https://badge.example/1',
      holds('CPA', { number: '12345' }),
      holds('CFA', { link: 'https://badge.example/1' }),
    ],
    ['CFA Level II candidate', MANUAL],
    ['CFA, Level 2', MANUAL],
    ['Certified Basket Weaver', holds('Certified Basket Weaver', { reason: 'unknown_certification' })],
    ['fluent in German and Mandarin', { type: 'language', language: 'de' }, { type: 'language', language: 'zh' }],
    ['never worked at Acme or Zorblax', NOT_CHECKABLE],
    ['not a CPA but VP at Acme', NOT_CHECKABLE, job(ACME, { title: 'VP' })],
    ['my wife works at Acme', NOT_CHECKABLE],
    ['applied to Zorblax', NOT_CHECKABLE],
    ['???', NOT_CHECKABLE],
  ])('%s', async (text, ...expected) => {
    const claims = await describeClaims(text, newDirectory(), NOW)
    expect(claims.map(({ route: _route, firmness: _firmness, ...claim }) => claim)).toEqual(expected)
  })

  test.each([
    ['VP at Acme', 'structured', 'firm'],
    ['VP at Acme, I think', 'structured', 'hedged'],
    ['at Acme since 2015', 'comparative', 'firm'],
    ['about ten years in banking', 'comparative', 'approximate'],
    ['director or above', 'comparative', 'firm'],
    ['CFA', 'registry', 'firm'],
    ['speaks Polish', 'manual', 'firm'],
    ['great team player', 'manual', 'opinion'],
  ])('%s takes the %s route and is %s', async (text, route, firmness) => {
    expect(await readClaims([text], newDirectory(), NOW)).toMatchObject([{ index: 0, route, firmness }])
  })
})

describe('readClaims', () => {
  test('resolves typed claims in order among free text, and lets a forced route win', async () => {
    const directory = newDirectory()
    const claims = await readClaims(
      [job(ACME, { route: 'manual' }), 'ex-Zorblax; CPA', holds('cfa'), holds('XYZ'), job(99), 'VP at Acme'],
      directory,
      NOW,
    )
    expect(claims).toMatchObject([
      { index: 0, organisation: organisations[0], route: 'manual' },
      { index: 1, organisation: organisations[1] },
      { index: 1, credential: credentials[1] },
      { index: 2, credential: credentials[0], route: 'registry' },
      { index: 3, type: 'certification', obstacle: 'unknown_certification' },
      { index: 4, type: 'employment', obstacle: 'unknown_company', companyId: 99 },
      { index: 5, title: 'VP' },
    ])
    expect(directory.organisationsById.mock.calls).toEqual([[[ACME, 99]]])
    expect(directory.organisationsByName).toHaveBeenCalledOnce()
  })

  test('long lines are cut to the limits, say so, and do not crowd out a short one', async () => {
    const long = (line) =>
      Array.from({ length: 50 }, (_, count) => `at Firm${line}x${count} ${1950 + count}`).join('; ')
    const directory = newDirectory()
    const claims = await readClaims(
      [...Array.from({ length: 19 }, (_, line) => long(line)), 'VP at Acme'],
      directory,
      NOW,
    )
    expect(claims.length).toBeLessThanOrEqual(LIMITS.results)
    expect(new Set(claims.map(({ index }) => index)).size).toBe(20)
    expect(claims.findLast(({ index }) => index === 0)).toMatchObject({ obstacle: 'not_checkable' })
    expect(claims.at(-1)).toMatchObject({ organisation: organisations[0] })
    expect(directory.organisationsByName.mock.calls[0][0]).toHaveLength(400)
  })

  test('any text gives at least one well-formed claim', async () => {
    const fragment = fc.constantFrom(
      ...`at|@|ex-|Acme|Zorblax|Quill University|CFA|MBA|VP|and|&|,|.|(|since 2015|2019-15|0 years|99 years|0 times|twice|as long|as|than|not|fluent|German|banking|or above|\ue000|constructor|__proto__|https://a.example`.split(
        '|',
      ),
    )
    const text = fc.array(fc.oneof({ arbitrary: fragment, weight: 6 }, fc.string({ unit: 'binary', maxLength: 4 })), {
      maxLength: 14,
    })
    await fc.assert(
      fc.asyncProperty(text, fc.constantFrom(' ', ''), async (pieces, joint) => {
        const claims = await describeClaims(pieces.join(joint), newDirectory(), NOW)
        expect(claims.length).toBeGreaterThan(0)
        for (const { years = 1, ratio = 1, from = 0, to = from } of claims) {
          expect([years >= 1 && years <= 70, ratio > 0, from <= to]).toEqual([true, true, true])
        }
      }),
      { seed: 11, numRuns: 500 },
    )
  })
})
