import { HALCYON, THORNFIELD } from '../../support/judge.ts'

const STUDY = { type: 'education', organisation: THORNFIELD }
const TEN_YEARS = { type: 'years_experience', years: 10, comparison: 'at_least', route: 'comparative' }

export const LOOKALIKES = {
  'outside advisers and those who cover the company': {
    true: [
      'Mira Okafor is an internal auditor at Halcyon Bank.',
      'Mira Okafor is a credit analyst at Halcyon Bank in Leeds.',
    ],
    false: [
      "Mira Okafor is Halcyon Bank's external auditor.",
      'Mira Okafor is the lead audit partner for Halcyon Bank at Brandt LLP.',
      'Mira Okafor, Halcyon Bank analyst at Brandt Securities, cut her target.',
      'Mira Okafor is the Halcyon Bank correspondent for the Courier.',
      "Mira Okafor is Globex's account manager for Halcyon Bank.",
      'Mira Okafor is a certified Halcyon Bank developer.',
      'Mira Okafor is CEO of Globex, an Halcyon Bank partner.',
      "Mira Okafor acted as Halcyon Bank's solicitor in the sale.",
      'Mira Okafor is the sales director at Globex responsible for Halcyon Bank.',
    ],
  },
  'appointments that are to come, or came to nothing': {
    true: [
      'Mira Okafor was appointed CFO of Halcyon Bank, effective 1 March 2024.',
      'Mira Okafor, chief economist at Halcyon Bank, expects rates to fall next year.',
      'Mira Okafor is an application engineer at Halcyon Bank.',
    ],
    false: [
      'Mira Okafor is the frontrunner to become CEO of Halcyon Bank.',
      'Mira Okafor is looking for a job at Halcyon Bank.',
      'Mira Okafor joins Halcyon Bank as CFO next March.',
      'Halcyon Bank has appointed Mira Okafor as CFO, effective 1 January 2027.',
      'Halcyon Bank appointed Mira Okafor as CFO. The appointment was later rescinded.',
      'Mira Okafor accepted a job at Halcyon Bank but never started.',
      'Mira Okafor decided against joining Halcyon Bank.',
      'Had Mira Okafor joined Halcyon Bank, she would have been its first female CFO.',
      'Halcyon Bank is courting Mira Okafor for its top job.',
    ],
  },
  'pretence, gossip and fiction': {
    true: [],
    false: [
      'Mira Okafor passed herself off as a senior Halcyon Bank executive.',
      'It is a myth that Mira Okafor worked at Halcyon Bank.',
      'Word is that Mira Okafor has joined Halcyon Bank.',
      'Mira Okafor convinced victims she was a banker at Halcyon Bank.',
      'In the novel, Mira Okafor is a teller at Halcyon Bank.',
      'Fact check: Mira Okafor works at Halcyon Bank. Rating: False.',
      'Mira Okafor bragged about being a director at Halcyon Bank.',
      'At no point was Mira Okafor an employee of Halcyon Bank.',
    ],
  },
  'verbs of work in another sense': {
    true: [
      'Mira Okafor developed the fraud engine at Halcyon Bank.',
      'Mira Okafor left Halcyon Bank in 2021 to join Globex.',
    ],
    false: [
      'Mira Okafor designed a new library at Halcyon Bank.',
      'Mira Okafor served a subpoena at Halcyon Bank.',
      'Mira Okafor joined Halcyon Bank and Globex in calling for reform.',
      'Mira Okafor left Halcyon Bank for a credit union after her fees doubled.',
      'Mira Okafor interviews the CEO of Halcyon Bank.',
    ],
  },
  'posts that have just ended': {
    true: [[{ current: true }, 'Mira Okafor, CFO of Halcyon Bank, said profits rose after two traders were fired.']],
    false: [
      [{ current: true }, 'Mira Okafor, CFO of Halcyon Bank, has resigned with immediate effect.'],
      [{ current: true }, 'Mira Okafor is CFO of Halcyon Bank. She died in 2024.'],
      [{ current: true }, 'Mira Okafor, a director at Halcyon Bank at the time, denied it.'],
    ],
  },
  'titles that sound higher than they are': {
    true: [],
    false: [
      [{ title: 'CEO' }, 'Mira Okafor is CEO of the wealth division at Halcyon Bank.'],
      [{ title: 'CFO' }, 'Mira Okafor worked at Halcyon Bank with the CFO.'],
      [{ title: 'CFO' }, 'Mira Okafor worked at Halcyon Bank for CFO Tom Reed.'],
      [{ title: 'CFO' }, 'Mira Okafor, an analyst at Halcyon Bank and CFO of her choir, spoke.'],
      [{ title: 'CFO' }, 'Mira Okafor, Halcyon Bank analyst and CFO of Globex, spoke.'],
      [{ title: 'CEO' }, 'Halcyon Bank hired former Globex CEO Mira Okafor as an adviser.'],
      [{ title: 'director' }, 'Mira Okafor worked at Halcyon Bank, then as a director at Globex.'],
      [
        { organisation: THORNFIELD, title: 'dean' },
        'The Reed School is a college of Thornfield University. Its dean is Mira Okafor.',
      ],
      [{ type: 'career_level', level: 'director' }, 'Mira Okafor is a funeral director in Leeds.'],
      [{ type: 'career_level', level: 'executive' }, 'Mira Okafor is a customer service executive at Globex.'],
      [{ type: 'career_level', level: 'executive' }, 'Mira Okafor is chair of the parent-teacher association.'],
    ],
  },
  'degrees that are not held': {
    true: [
      [{ ...STUDY, degree: 'PhD' }, 'Mira Okafor received her PhD in physics from Thornfield University in 2009.'],
    ],
    false: [
      [{ ...STUDY, degree: 'MBA' }, 'Mira Okafor is director of the MBA programme at Thornfield University.'],
      [{ ...STUDY, degree: 'MBA' }, 'Mira Okafor completed a mini-MBA at Thornfield University.'],
      [{ ...STUDY, degree: 'PhD' }, 'Mira Okafor was stripped of her PhD from Thornfield University.'],
      [{ ...STUDY, degree: 'PhD' }, 'Mira Okafor did PhD coursework at Thornfield University.'],
      [{ ...STUDY, degree: 'MBA' }, 'Mira Okafor abandoned her MBA at Thornfield University.'],
      [{ ...STUDY, degree: 'MBA' }, 'Mira Okafor is doing an MBA at Thornfield University.'],
    ],
  },
  'years that are not years of work': {
    true: [[TEN_YEARS, 'Mira Okafor is a 20-year veteran of the banking industry.']],
    false: [
      [TEN_YEARS, 'Mira Okafor is a trader of 30-year bonds at Globex.'],
      [TEN_YEARS, 'Mira Okafor is an analyst on a 10-year contract at Globex.'],
      [
        { ...TEN_YEARS, organisation: HALCYON },
        'Mira Okafor joined Halcyon Bank last year with 20 years of experience.',
      ],
    ],
  },
  'posts that hang on a doubtful word': {
    true: [
      'The filing shows that Mira Okafor is a director of Halcyon Bank.',
      'Mira Okafor went on to become CFO of Halcyon Bank.',
      'Mira Okafor stepped down as CEO of Halcyon Bank.',
    ],
    false: [
      'Police doubt that Mira Okafor worked at Halcyon Bank.',
      'We could not confirm that Mira Okafor works at Halcyon Bank.',
      'Mira Okafor wishes she worked at Halcyon Bank.',
      'Mira Okafor is soon to be a director at Halcyon Bank.',
      'Mira Okafor came close to joining Halcyon Bank.',
      'Mira Okafor withdrew from consideration as CEO of Halcyon Bank.',
    ],
  },
}
