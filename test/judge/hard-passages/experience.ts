import { HALCYON } from '../../support/judge.ts'
import { years } from './details.ts'

const industry = (industry) => ({ type: 'industry', industry })
const BANKING = { industry: 'banking' }
const THERE = { organisation: HALCYON }
const ofHer = (cases) => cases.map(([claim, words]) => [claim, `Mira Okafor ${words}.`])

export const EXPERIENCE = {
  'years that count, and years that do not': {
    true: ofHer([
      [years(10), 'spent six years at Globex and seven years at Halcyon Bank'],
      [years(10, BANKING), 'joins Halcyon Bank with 15 years of banking experience'],
      [years(15, BANKING), 'has 15 years in banking and insurance'],
      [years(30, THERE), 'retired from Halcyon Bank after 30 years'],
      [years(3, BANKING), 'has 20 years of experience, including 3 years in banking'],
      [years(10, THERE), 'worked at Halcyon Bank from January 2013 to March 2023'],
    ]),
    false: [
      ...ofHer([
        [years(20, BANKING), 'has 20 years of experience, including 3 years in banking'],
        [years(10, THERE), 'worked at Halcyon Bank from December 2013 to January 2023'],
        [years(20), 'spent 15 years at Globex, including six years at its Leeds office'],
        [years(10, THERE), 'joins Halcyon Bank with 15 years of banking experience'],
        [years(10, THERE), 'returned to Halcyon Bank as CFO after 12 years'],
        [years(10, THERE), 'spent 12 years at Globex and Halcyon Bank'],
        [years(10), 'has 12 years in prison ahead of her'],
        [years(10), 'has 12 years left on her mortgage'],
      ]),
      [
        years(20),
        'Mira Okafor worked at Globex from 2000 to 2011.',
        { url: 'https://ledger.example/a', text: 'Mira Okafor was a nurse at Mercy Hospital from 2012 to 2024.' },
      ],
    ],
  },
  'the industry of the work': {
    true: ofHer([
      [industry('healthcare'), "is a nurse at St Mary's Hospital"],
      [industry('education'), 'is a teacher at Oakfield School'],
      [industry('banking'), 'is a VP at Halcyon Bank'],
      [industry('energy'), 'is a manager in the energy sector'],
      [industry('government'), 'is a government economist'],
    ]),
    false: ofHer([
      [industry('banking'), 'is a critic of the banking industry'],
      [industry('government'), 'is a government critic'],
      [industry('energy'), 'is a high-energy sales manager at Globex'],
      [industry('education'), 'is an analyst with an education in history'],
      [industry('technology'), 'is a teacher with a love of technology'],
      [industry('insurance'), 'is a driver without insurance'],
      [industry('legal'), 'is a chef facing legal action'],
      [industry('banking'), 'is a manager at Leeds Food Bank'],
      [industry('banking'), 'is a teacher at South Bank University'],
      [industry('legal'), 'is a librarian at Oakfield Law School'],
      [industry('education'), 'is a chef at Old School Pizza'],
      [industry('healthcare'), "is a florist near St Mary's Hospital"],
      [industry('healthcare'), "has been a patient at St Mary's Hospital since 2019"],
      [industry('education'), 'has been at Oakfield School since 2024'],
    ]),
  },
}
