import { THORNFIELD } from '../../support/judge.ts'

const CEO = { title: 'CEO' }
const CURRENT = { current: true }
const STUDY = { type: 'education', organisation: THORNFIELD }
const VP = 'Mira Okafor is a VP at Halcyon Bank.'
const headline = (words, text = '500+ connections') => ({
  url: 'https://www.linkedin.com/in/mira-okafor',
  title: `Mira Okafor - ${words} | LinkedIn`,
  text,
})
const team = (...lines) => ({ url: 'https://halcyon.example/team', title: 'Our team', text: lines.join('\n') })
const elsewhere = (text, publishedOn) => ({ url: 'https://ledger.example/a', text, publishedOn })

const FORMER_EMPLOYERS = [
  'CEO at Globex | ex-Halcyon Bank',
  'CEO at Globex | Ex-Halcyon Bank',
  'CEO @ Globex | ex Halcyon Bank',
  'CEO at Globex, formerly Halcyon Bank',
  'CEO at Globex (ex-Halcyon Bank)',
  'Founder & CEO, Globex | Ex-Halcyon Bank',
].map((words) => headline(words))
const ENDED_ENTRIES = [
  'Vice President at Halcyon Bank, Jan 2019 - Mar 2023',
  'Vice President at Halcyon Bank, (2019-2023)',
  'Vice President at Halcyon Bank, January 2019 to March 2023',
  'Experience: Vice President · Halcyon Bank · Jan 2019 - Mar 2023 · 4 yrs 3 mos',
].map((text) => headline('Globex', text))
const TITLES_ABOVE = team(
  ...['Chief Executive Officer', 'Tom Reed', 'Chief Financial Officer', 'Mira Okafor', 'Chief Risk Officer', 'Ann Lee'],
)
const RESPECTIVELY = 'Tom Reed and Mira Okafor are CEO and CFO of Halcyon Bank, respectively.'
const PROMOTED = 'Mira Okafor worked at Halcyon Bank from 2010 to 2023. She became a VP at Halcyon Bank in 2021.'
const NOW_CFO = 'Mira Okafor joined Halcyon Bank as a VP in 2015 and is now its CFO.'

export const CAREERS = {
  'a title held elsewhere, or by another': {
    true: [
      'Mira Okafor, CEO of Globex and formerly of Halcyon Bank, spoke.',
      FORMER_EMPLOYERS[0],
      [CEO, 'Mira Okafor is CEO of Globex and of Halcyon Bank.'],
      [CEO, 'Mira Okafor is CEO of Halcyon Bank in London.'],
      [{ title: 'CFO' }, RESPECTIVELY],
      [{ title: 'Chairman' }, 'Mira Okafor is Chairman of the Board of Directors at Halcyon Bank.'],
      [{ title: 'VP' }, 'Mira Okafor joined Globex in 2024 from Halcyon Bank, where she was a VP.'],
      [{ title: 'VP' }, 'Mira Okafor is a VP at Halcyon Bank Europe.'],
      [{ title: 'CFO' }, team('Tom Reed', 'CEO', 'Mira Okafor', 'Chief Financial Officer', 'Ann Lee', 'Treasurer')],
      [{ title: 'CFO' }, TITLES_ABOVE],
    ],
    false: [
      [CEO, 'Mira Okafor, CEO of Globex and formerly of Halcyon Bank, spoke.'],
      ...FORMER_EMPLOYERS.map((result) => [CEO, result]),
      [CEO, RESPECTIVELY],
      'Tom Reed and Mira Okafor are CEOs of Halcyon Bank and Globex, respectively.',
      [CEO, 'Mira Okafor joins Globex from Halcyon Bank as CEO.'],
      [CEO, 'Mira Okafor joined Halcyon Bank Europe as CEO.'],
      [CEO, 'Mira Okafor is CEO of Marcus at Halcyon Bank.'],
      [CEO, 'Mira Okafor is CEO of Halcyon Bank Europe.'],
      [CEO, "Mira Okafor is CEO of Halcyon Bank's wealth arm."],
      [{ title: 'Software Engineer' }, 'Mira Okafor is a Software Engineer (Intern) at Halcyon Bank.'],
      [{ title: 'CRO' }, TITLES_ABOVE],
    ],
  },
  'a job that has ended': {
    true: [
      ...ENDED_ENTRIES.map((result) => [{ from: 2019, to: 2023 }, result]),
      [CURRENT, headline('Globex', 'Vice President at Halcyon Bank, Jan 2019 - Present')],
      [CURRENT, headline('VP at Halcyon Bank | ex-Globex')],
      [CURRENT, headline('Ex-Globex | VP at Halcyon Bank')],
      [CURRENT, VP, elsewhere('Mira Okafor joins Halcyon Bank from Globex.', '2025-06-01')],
    ],
    false: [
      ...[...FORMER_EMPLOYERS, ...ENDED_ENTRIES].map((result) => [CURRENT, result]),
      [CURRENT, headline('Globex', 'Vice President at Globex · Experience: Halcyon Bank')],
      ...[
        'Mira Okafor joins Globex from Halcyon Bank.',
        'Globex has hired Mira Okafor from Halcyon Bank as its CFO.',
      ].map((text) => [CURRENT, { text: VP, publishedOn: '2023-01-01' }, elsewhere(text, '2025-06-01')]),
    ],
  },
  'staff of a course': {
    true: [
      [STUDY, 'Mira Okafor is enrolled in the MBA programme at Thornfield University.'],
      [STUDY, 'Mira Okafor teaches in Leeds and holds an MBA from Thornfield University.'],
    ],
    false: [
      [STUDY, 'Mira Okafor teaches in the MBA programme at Thornfield University.'],
      [STUDY, 'Mira Okafor lectures on the Thornfield University MBA.'],
      [{ ...STUDY, degree: 'MBA' }, 'Mira Okafor is in the MBA program at Thornfield University.'],
    ],
  },
  'promotions, departures and returns': {
    true: [
      [{ title: 'VP' }, 'Mira Okafor joined Halcyon Bank as an analyst and was promoted to VP.'],
      [{ title: 'VP' }, 'Mira Okafor joined Halcyon Bank in 2015. She was promoted to VP in 2020.'],
      [{ title: 'CFO' }, NOW_CFO],
      [{ from: 2010, to: 2023 }, PROMOTED],
      [{ from: 2019 }, `${VP} She joined the bank in 2019.`],
      [{ from: 2019, to: 2023 }, 'Mira Okafor joined Halcyon Bank in 2019. She left in 2023 to join Globex.'],
    ],
    false: [
      [{ title: 'VP', from: 2010, to: 2023 }, PROMOTED],
      [{ title: 'VP', current: true }, NOW_CFO],
      [{ title: 'CFO', from: 2015 }, NOW_CFO],
      [{ title: 'captain' }, `${VP} She served in the army and was promoted to captain.`],
      [{ title: 'CFO' }, `${VP} At her last employer she was promoted to CFO.`],
      [{ from: 2019 }, 'Mira Okafor is a VP at Halcyon Bank and a trustee of the food charity. She joined in 2019.'],
      'Mira Okafor claims to work at Halcyon Bank. She joined in 2019.',
      [
        { title: 'VP', from: 2015, to: 2020 },
        'Mira Okafor joined Halcyon Bank in 2015 as an analyst and was promoted to VP in 2020.',
      ],
      [{ title: 'CFO', from: 2010 }, 'Mira Okafor is CFO of Halcyon Bank. She joined Halcyon Bank in 2010.'],
      [{ title: 'VP' }, 'Mira Okafor joined Halcyon Bank as an analyst, moved to Globex and was promoted to VP.'],
      [{ title: 'VP' }, 'Mira Okafor left Halcyon Bank in 2015 and was promoted to VP in 2020.'],
      [{ title: 'VP' }, 'Mira Okafor joined Halcyon Bank in 2015. She was promoted to VP at Globex in 2020.'],
      [
        { from: 2010, to: 2022 },
        'Mira Okafor joined Halcyon Bank in 2010. She moved to Globex in 2012. She rejoined Halcyon Bank in 2022.',
      ],
      [{ from: 2019, to: 2023 }, 'Mira Okafor joined Halcyon Bank in 2019. She left Globex in 2023.'],
      [CURRENT, 'Mira Okafor is a VP at Halcyon Bank. She left in 2023 to join Globex.'],
    ],
  },
  'at the company, and not of it': {
    true: [
      'Mira Okafor is a product owner at Halcyon Bank.',
      'Mira Okafor is manager of the Leeds branch at Halcyon Bank.',
      'Mira Okafor works for the treasury team at Halcyon Bank.',
      'Mira Okafor took the top job at Halcyon Bank.',
    ],
    false: [
      'Mira Okafor works for the caterer at Halcyon Bank.',
      'Mira Okafor is manager of the Costa at Halcyon Bank.',
      'Mira Okafor has been linked with the top job at Halcyon Bank.',
      'Tom Reed moved to Leeds. With his wife, Mira Okafor, he joined Halcyon Bank.',
      'Tom Reed lives in Leeds with his wife, Mira Okafor, and he joined Halcyon Bank in 2019.',
      'With his wife, Mira Okafor, he joined Halcyon Bank.',
    ],
  },
  'a denial of something narrower': {
    true: [
      'did not join Halcyon Bank for the money',
      'did not work at Halcyon Bank during the 2008 crisis',
      'was not working at Halcyon Bank at the time of the fraud',
      'did not join Halcyon Bank as a trader',
    ].map((words) => [{}, VP, elsewhere(`Mira Okafor ${words}.`)]),
    false: [[{}, VP, elsewhere('Mira Okafor did not work at Halcyon Bank.')]],
  },
}
