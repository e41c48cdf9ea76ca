// An endless, repeatable stream of invented claimants, each a new user with a new name and ten search results.

import { exchange } from './load.ts'
import type { Hit, Search } from './search.ts'
import type { Service } from './service.ts'

const SYLLABLES = 'ba ko ri mu sel tan vor zi pel dru fen gam lis nop hur jex'.split(' ')
const TRADES = ['Capital', 'Logistics', 'Foods', 'Systems', 'Insurance']
const COMPANIES = 100
const SLOW_REQUEST_MS = 30_000
/** A claim that finds nothing asks three queries, and a query that takes 10 s counts as an outage. */
const SLOW_QUERY_MS = 9000

/** P stands for the person, O for the company and X for somebody else. The last line is about the person but no job. */
const OPENINGS = [
  'P is a vice president at O, where she leads the credit desk. She joined from a smaller firm in 2016.',
  '"We expect a better spring," said P, vice president at O, on a call with investors on Tuesday.',
  'O has appointed P as vice president. The post had been vacant since X retired in the summer.',
  'P, a long-standing customer of O, told the meeting that the branch should stay open on Saturdays.',
]

const OTHER_RESULTS = [
  [
    'P finishes third in the harbour run',
    'P finished the 10 km course in 44 minutes, two places behind X. The race raised £4,000 for the lifeboat station.',
  ],
  [
    'Spring conference: speakers',
    'This year’s speakers include X, P and the mayor. Sessions on Friday are sponsored by O, and lunch is provided.',
  ],
  ['P - Profiles', 'View the profiles of people named P. Join to connect with P and others you may know.'],
  [
    'O reports higher profits',
    'O said on Monday that profits rose 12% in the year to March, helped by strong demand. Chief executive X called it a solid result.',
  ],
  [
    'About us | O',
    'Founded in 1987, O employs 2,400 people in eleven countries. Read about our history, our values and our plans for the next decade.',
  ],
  [
    'O to open a second site',
    'Mar 4, 2024 — O will open a second site in the north next year, creating 150 jobs, according to papers filed with the council …',
  ],
  [
    'Working at O: 212 reviews',
    'What is it like to work at O? Staff rate it 3.8 out of 5, and praise the training and the canteen. See salaries and interview questions.',
  ],
  [
    'X leaves O',
    'X, who has been finance director of O since 2011, is to step down in June. A search for a successor has begun, the board said.',
  ],
  [
    'Markets: the week ahead',
    'Shares drifted lower as traders waited for inflation figures. Among the fallers were O, down 2%, and most of the large retailers.',
  ],
]

function word(number: number, syllables: number): string {
  const digits = [...(number % 16 ** syllables).toString(16).padStart(syllables, '0')]
  return digits
    .map((digit) => SYLLABLES[Number.parseInt(digit, 16)])
    .join('')
    .replace(/^./, (first) => first.toUpperCase())
}

const nameOf = (number: number) => `${word(number * 7, 3)} ${word(number * 40_503, 5)}`
const companyOf = (number: number) => `${word(number * 37, 3)}wick ${TRADES[number % TRADES.length]}`

/** Ten results, of which only `opening` can bear the claim out. It comes at another place each time. */
export function tenResults(number: number, person: string, company: string, opening: string): Hit[] {
  const fill = (text: string) =>
    text.replace(/\b[POX]\b/g, (mark) => ({ P: person, O: company })[mark] ?? nameOf(number + 500_000))
  return OTHER_RESULTS.map(([title, content]) => [fill(title), fill(content)])
    .toSpliced(number % 10, 0, ['Business news', opening])
    .map(([title, content], site) => ({ url: `https://news-${site}.example/story/${number}`, title, content }))
}

/** Half the claims are typed and half are free text with a title. Three in four are true. */
export async function claimantsFor(service: Service, search: Search) {
  const companyIds: number[] = []
  for (let number = 0; number < COMPANIES; number++) {
    const name = companyOf(number)
    const facts = { name, aliases: [name.split(' ')[0]], domains: [`firm-${number}.example`] }
    companyIds.push((await service.ask<{ company_id: number }>('POST', '/v1/companies', facts)).company_id)
  }
  let last = 0

  async function verify(kind: number, slow: boolean): Promise<void> {
    const number = ++last
    const [name, company] = [nameOf(number), companyOf(number % COMPANIES)]
    const opening = OPENINGS[kind].replace(/\b[POX]\b/g, (mark) => ({ P: name, O: company })[mark] ?? 'Tom Reed')
    const claim =
      number % 8 < 4 ? { type: 'employment', company_id: companyIds[number % COMPANIES] } : `VP at ${company}`
    const body = { user_id: `user-${number}`, name, claims: [claim] }
    const send = () => exchange(service, '/v1/verifications', body, slow ? SLOW_REQUEST_MS - 3 * SLOW_QUERY_MS : 0)
    const answer = await search.answering(
      name,
      tenResults(number, name, company, opening),
      send,
      slow ? SLOW_QUERY_MS : 0,
    )
    const expected = kind === OPENINGS.length - 1 ? 'not_verified' : 'verified'
    if (!answer.includes(`"status":"${expected}"`)) throw new Error(`Claim ${number} should be ${expected}: ${answer}`)
  }
  return {
    verify: () => verify(last % OPENINGS.length, false),
    /** Takes 30 s: a late body, and then three slow queries. */
    verifySlowly: () => verify(OPENINGS.length - 1, true),
  }
}
