import fc from 'fast-check'
import { expect, test } from 'vitest'
import { companyNameKey } from '../../contract/company-name.ts'
import { describeClaims } from './describe-claims.ts'

const NOW = new Date('2026-06-01')
const organisations = ['Orvik Systems', 'Halden Bank', 'Quill University'].map((name, index) => ({
  id: index + 1,
  name,
  aliases: [],
  domains: [],
  industry: null,
}))
const directory = {
  credentials: [{ id: 'CPA', name: 'Certified Public Accountant', spellings: [], issuer: 'State boards' }],
  organisationsById: async () => [],
  organisationsByName: async (names) =>
    names.map((asked) => organisations.filter(({ name }) => companyNameKey(name) === companyNameKey(asked))),
}

/** The claims of a line in short: "CFO @Orvik 2010-2012". An unknown company has a question mark. */
async function read(text) {
  const claims = await describeClaims(text, directory, NOW)
  return claims
    .map(
      ({ type, company_id, company, title, degree, level, years, certification, from, to, current, route, reason }) =>
        [
          type !== 'employment' && type,
          title ?? degree ?? level ?? years ?? certification,
          company ? `?${company}` : company_id && `@${organisations[company_id - 1]?.name.split(' ')[0]}`,
          (from || to) && `${from ?? ''}-${to ?? ''}`,
          current !== undefined && (current ? 'current' : 'past'),
          route === 'manual' && !reason && 'review',
        ]
          .filter(Boolean)
          .join(' '),
    )
    .join(' + ')
}

test.each([
  // Details stay with their company.
  ['2010-2012: CFO, Orvik Systems', 'CFO @Orvik 2010-2012'],
  ['Jan 2020 - Present: Chief Financial Officer, Orvik Systems', 'Chief Financial Officer @Orvik 2020- current'],
  ['CFO, Orvik Systems, Austin, TX, 2010 → now', 'CFO @Orvik 2010- current'],
  ["• Sr. Mgr., Orvik Systems ('10-'12)", 'Sr. Mgr @Orvik 2010-2012'],
  ['Employer: Orvik Systems; Position: CFO; From: 2010; To: 2012', 'CFO @Orvik 2010-2012'],
  ['I work at Orvik Systems. I am the CFO.', 'CFO @Orvik current'],
  ['Yes, I work at Orvik Systems', '@Orvik current'],
  ['I worked at Orvik Systems my whole career', '@Orvik'],
  ['Graduated from Quill University with distinction', 'education @Quill'],
  ['CFO, Orvik Systems, ongoing', 'CFO @Orvik current'],
  ['joined Orvik Systems in 2010, left in 2012', '@Orvik 2010-2012 past'],
  ['Head of Research and Development, Orvik Systems', 'Head of Research and Development @Orvik'],
  ['Analyst at Halden Bank in Equity Research', 'Analyst, Equity Research @Halden'],
  ['Orvik Systems | Scrum Master | 2019-2021', 'Scrum Master @Orvik 2019-2021'],
  ['Orvik Systems, Security Expert', 'Security Expert @Orvik'],
  ['C++ Developer, Orvik Systems', 'C++ Developer @Orvik'],
  ['Interim CTO | Orvik Systems | Mar-Oct 2022', 'Interim CTO @Orvik 2022-2022'],
  ['MD, Halden Bank', 'MD @Halden'],
  ['CFO (CPA) at Orvik Systems 2010-2012', 'certification CPA + CFO @Orvik 2010-2012'],
  ['senior level at Orvik Systems 2010-2012', 'career_level senior @Orvik + @Orvik 2010-2012'],
  ['worked at Halden Bank for 5 years', '@Halden + years_experience 5 @Halden'],
  ['Orvik Systems, Software Engineer (5 years)', 'Software Engineer @Orvik + years_experience 5 @Orvik'],
  // Several jobs.
  ['Analyst at Orvik Systems, now CFO', 'Analyst @Orvik + CFO @Orvik current'],
  ['Orvik Systems: Analyst (2010-2012), CFO (2012-2015)', 'Analyst @Orvik 2010-2012 + CFO @Orvik 2012-2015'],
  ['Ex-Halden Bank now CFO at Orvik Systems', '@Halden past + CFO @Orvik current'],
  ['CFO at Orvik Systems and Halden Bank', 'CFO @Orvik + CFO @Halden'],
  ['Orvik Systems (2018-now), before that Halden Bank', '@Orvik 2018- current + @Halden'],
  // Unknown companies.
  ['Senior Analyst, Nowhere Partners', 'Senior Analyst ?Nowhere Partners'],
  ['Director of Nowhere Ltd', 'Director ?Nowhere Ltd'],
  ['Analyst, Glimmerfax, 2005-2010; CFO, Orvik Systems', 'Analyst ?Glimmerfax 2005-2010 + CFO @Orvik'],
  ['Senior Analyst, Global Data Services', 'Senior Analyst ?Global Data Services'],
  ['Senior Analyst, Global Data Services, Halden Bank', 'Senior Analyst, Global Data Services @Halden'],
  // Study.
  ['BSc in Economics and Finance, Quill University', 'education BSc in Economics and Finance @Quill'],
  ['Quill University (BSc, PhD)', 'education BSc @Quill + education PhD @Quill'],
  ['Student Assistant, Quill University', 'Student Assistant @Quill'],
  // The year of a degree or a certificate goes unchecked.
  ['Graduated from Quill University in 2010', 'education @Quill'],
  ["Quill University MBA '15", 'education MBA @Quill'],
  ['2010-2012: MBA, Quill University', 'education MBA @Quill'],
  ['CPA since 2010', 'certification CPA'],
  ['CPA, earned in 2010', 'certification CPA'],
  // The subject of a sentence and the terms of a job are no part of a title.
  ['Mira Okafor is a VP at Halden Bank', 'VP @Halden current'],
  ['Dr. Mira A. Okafor was a VP at Halden Bank', 'VP @Halden'],
  ['She is a VP at Halden Bank', 'VP @Halden current'],
  ["He's a former VP at Halden Bank", 'VP @Halden past'],
  ['Mira Okafor holds an MBA from Quill University', 'education MBA @Quill'],
  ['Mira never worked at Halden Bank', 'other'],
  ['Mira Okafor Never Worked At Halden Bank', 'other'],
  ['My wife is a VP at Halden Bank', 'other'],
  ['Full-time analyst at Halden Bank', 'analyst @Halden'],
  ['Permanent VP at Halden Bank', 'VP @Halden'],
  ['New York-based part time VP at Halden Bank', 'VP @Halden'],
  ['Permanent Secretary at Halden Bank', 'Permanent Secretary @Halden'],
  ['Remote Sensing Analyst at Orvik Systems', 'Remote Sensing Analyst @Orvik'],
  // What cannot be read, or has no field, is never passed over.
  ['CFO at Orvik Systems in the 1990s', 'CFO @Orvik review'],
  ['ran the trading desk at Halden Bank', '@Halden review'],
  ['Orvik Systems, Tarnby', '@Orvik review'],
  ['CFO @ Orvik Systems | Investor | Dad', 'CFO @Orvik + other'],
  ['MBA, Quill University, 2025-present', 'education MBA @Quill + other'],
  ['in the MBA programme at Quill University', 'education @Quill + other'],
  ['CPA for 10 years', 'certification CPA + other'],
  ['CPA 2010-2012', 'certification CPA + other'],
  ['Glimmerfax Senior Analyst', 'career_level senior + other'],
  ['2010-2012', 'other'],
])('%j', async (text, expected) => {
  expect(await read(text)).toBe(expected)
})

const title = fc.constantFrom('CFO', 'senior analyst', 'Head of Research and Development', 'Sr. Software Engineer')
const period = fc.constantFrom(
  ['2010-2012', '2010-2012'],
  ['Mar 2003 – Jan 2009', '2003-2009'],
  ['04/1999 to 05/2001', '1999-2001'],
  ['Jan 2020 - Present', '2020- current'],
  ['since 2015', '2015- current'],
)
const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 })
const separator = fc.constantFrom(', ', ' | ', ' - ', ' — ', '\t', ': ', ' · ', ' / ', '\n', '; ')

test('in any layout of title, company and period, the claim carries all three', async () => {
  const company = fc.constantFrom(
    ['Orvik Systems', '@Orvik'],
    ['halden bank', '@Halden'],
    ['Nowhere Partners', '?Nowhere Partners'],
    ['Glimmerfax', '?Glimmerfax'],
  )
  const gap = fc.oneof(
    separator.map((each) => (field) => each + field),
    fc.constantFrom(
      (field) => ` (${field})`,
      (field) => ` [${field}]`,
    ),
  )
  const bullet = fc.constantFrom('', '• ', '- ', '1. ')
  await fc.assert(
    fc.asyncProperty(
      title,
      company,
      period,
      order,
      bullet,
      gap,
      gap,
      async (job, firm, years, turns, start, ...gaps) => {
        const [first, ...rest] = turns.map((turn) => [job, firm[0], years[0]][turn])
        const text = start + first + rest.map((field, index) => gaps[index](field)).join('')
        expect(await read(text), text).toBe(`${job} ${firm[1]} ${years[1]}`)
      },
    ),
    { seed: 17, numRuns: 400 },
  )
})

test('two jobs in one layout keep their own titles and periods', async () => {
  const job = fc.tuple(title, period)
  await fc.assert(
    fc.asyncProperty(
      job,
      job,
      order,
      separator,
      fc.constantFrom('; ', '\n'),
      async (one, two, turns, within, between) => {
        const jobs = [one, two].map(([name, years], index) => ({ name, years, firm: organisations[index].name }))
        const text = jobs.map(({ name, firm, years }) => turns.map((turn) => [name, firm, years[0]][turn]).join(within))
        const expected = jobs.map(({ name, firm, years }) => `${name} @${firm.split(' ')[0]} ${years[1]}`)
        expect(await read(text.join(between)), text.join(between)).toBe(expected.join(' + '))
      },
    ),
    { seed: 19, numRuns: 200 },
  )
})
