import { THORNFIELD } from '../../support/judge.ts'

const PROFILE = 'https://www.linkedin.com/in/mira-okafor'
const profile = (title, text = '', url = PROFILE) => ({ url, title, text })
const ownSite = (path, text, title = 'Halcyon Bank') => ({ url: `https://www.halcyon.example/${path}`, title, text })

const CURRENT = { current: true }
const STUDY = { type: 'education', organisation: THORNFIELD }

export const PAGES = {
  profiles: {
    true: [
      profile('Mira Okafor - CFO at Halcyon Bank | LinkedIn'),
      profile('Mira Okafor - CFO - Halcyon Bank | LinkedIn'),
      profile(
        'Mira Okafor - Halcyon Bank | LinkedIn',
        'View Mira Okafor’s profile on LinkedIn, a professional community.',
      ),
      profile(
        'Mira Okafor | LinkedIn',
        'Numbers person · Experience: Halcyon Bank · Education: Thornfield University · Location: Leeds · 500+ connections on LinkedIn.',
      ),
      profile(
        'Mira Okafor - LinkedIn India',
        'Risk Manager at Halcyon Bank · Location: Pune',
        'https://in.linkedin.com/in/mira-okafor',
      ),
      profile('Mira Okafor | LinkedIn', 'I am a risk manager at Halcyon Bank. I like spreadsheets.'),
      [
        STUDY,
        profile(
          'Mira Okafor | LinkedIn',
          'Experience: Halcyon Bank · Education: Thornfield University · Location: Leeds',
        ),
      ],
      [CURRENT, profile('Mira Okafor - CFO at Halcyon Bank | LinkedIn')],
      [CURRENT, profile('Mira Okafor | LinkedIn', 'Experience: Halcyon Bank · Location: Leeds')],
      profile('Mira Okafor - CFO at Globex | ex-Halcyon Bank | LinkedIn'),
      profile('Mira Okafor - Data Science @ Halcyon Bank | LinkedIn'),
      profile('Mira Okafor - Director at Halcyon Bank ...'),
    ],
    false: [
      profile('Mira Okafor - Director at Halcyon... | LinkedIn'),
      profile('Mira Okafor - Campus Ambassador at Halcyon Bank | LinkedIn'),
      profile('Mira Okafor | LinkedIn', 'Hiring engineers for Halcyon Bank · Experience: Globex'),
      profile('Mira Okafor | LinkedIn', "We're hiring! Senior Engineer at Halcyon Bank."),
      profile('Mira Okafor | LinkedIn', 'Liked by Mira Okafor. I have joined Halcyon Bank as a VP!'),
      [{ organisation: { ...THORNFIELD, name: 'Thornfield' } }, profile('Mira Okafor - Thornfield | LinkedIn')],
      profile('Mira Okafor | LinkedIn', 'Experience: Globex · Education: Halcyon Bank · Location: Leeds'),
      profile('Mira Okafor - Founder | Advisor at ...', 'Helping firms such as Halcyon Bank grow · Experience: Globex'),
      profile('Mira Okafor - Aspiring analyst at Halcyon Bank | LinkedIn'),
      profile('Mira Okafor - Seeking a role at Halcyon Bank | LinkedIn'),
      profile(
        'Mira Okafor on LinkedIn: Congratulations to the team at Halcyon Bank',
        '',
        'https://www.linkedin.com/posts/mira-okafor_1',
      ),
      [CURRENT, profile('Mira Okafor - CFO at Globex | ex-Halcyon Bank | LinkedIn')],
      [
        { type: 'employment', organisation: THORNFIELD },
        profile('Mira Okafor - Thornfield University | LinkedIn', 'Education: Thornfield University · Location: Leeds'),
      ],
      [STUDY, profile('Mira Okafor | LinkedIn', 'Experience: Thornfield University · Location: Leeds')],
      profile(
        'Mira Okafor Email & Phone',
        'Mira Okafor, based in Leeds, GB, is currently a CFO at Halcyon Bank.',
        'https://rocketreach.co/mira-okafor-email_1',
      ),
      profile(
        'Mira Okafor - CFO @ Halcyon Bank - Crunchbase Person Profile',
        '',
        'https://www.crunchbase.com/person/mira-okafor',
      ),
      profile('About me', 'Mira Okafor is the CFO of Halcyon Bank.', 'https://mira.github.io/'),
    ],
  },
  'directories and side bars': {
    true: [
      profile(
        'Mira Okafor - CFO at Halcyon Bank | LinkedIn',
        'Location: Leeds. People also viewed: Tom Reed, CEO at Globex',
      ),
    ],
    false: [
      profile(
        '30+ "Mira Okafor" profiles | LinkedIn',
        'There are 30+ professionals named "Mira Okafor". Mira Okafor, CFO at Halcyon Bank.',
        'https://www.linkedin.com/pub/dir/Mira/Okafor',
      ),
      profile(
        'Tom Reed - CEO at Globex | LinkedIn',
        'People also viewed. Mira Okafor. CFO at Halcyon Bank.',
        'https://www.linkedin.com/in/tom-reed',
      ),
      profile(
        'Mira Okafor - Nurse | LinkedIn',
        'Location: Leeds. Others named Mira Okafor: Mira Okafor, CFO at Halcyon Bank',
      ),
      { title: 'Tom Reed', text: 'Tom Reed is a baker. People also viewed: Mira Okafor, CFO at Halcyon Bank.' },
      { title: 'Search', text: 'No results found for "Mira Okafor, CFO at Halcyon Bank".' },
      {
        url: 'https://finder.example/find?q=Mira+Okafor+works+at+Halcyon+Bank',
        text: 'Mira Okafor works at Halcyon Bank',
      },
      { title: 'Sponsored: meet our stars', text: 'Mira Okafor is the CFO of Halcyon Bank.' },
      'This profile was automatically generated. Mira Okafor is the CFO of Halcyon Bank.',
    ],
  },
  "the company's own site": {
    true: [
      ownSite('team', 'Our team\nTom Reed\nChief Executive Officer\nMira Okafor\nHead of Risk\nAnn Lee\nTreasurer'),
      ownSite('about', 'Mira Okafor, Vice President, joined us in 2019.'),
      ownSite('people/okafor', 'Mira Okafor is our Chief Risk Officer.'),
      ownSite('leadership', 'Name | Title\nMira Okafor | Chief Financial Officer'),
      ownSite('governance', 'Mira Okafor\nIndependent Director'),
      ownSite('press', '"We had a strong quarter," said Mira Okafor, Chief Financial Officer.'),
      ownSite('mira-okafor', 'Managing Director, Corporate Finance', 'Mira Okafor | Halcyon Bank'),
    ],
    false: [
      ownSite('', '"Fast and friendly, I would recommend them." - Mira Okafor, Founder'),
      ownSite('about', '"Best bank in town." Mira Okafor, Director'),
      ownSite('insights', 'We sat down with Mira Okafor, CEO, to hear how her company grew.'),
      ownSite('news', 'We have partnered with Globex. "This helps our drivers," said Mira Okafor, CEO.'),
      ownSite('customers', '"They were a great help," says Mira Okafor, a teacher.'),
      ownSite('news', 'Our guest this week is Mira Okafor, CEO of Globex.'),
      ownSite('news', 'Mira Okafor, a nurse, won our photo prize.'),
      ownSite('news', 'Mira Okafor, CEO, Globex, said: "We like the new app."'),
      { url: 'https://community.halcyon.example/t/1', text: 'Mira Okafor is the CFO of Halcyon Bank.' },
    ],
  },
  namesakes: {
    true: [
      'Mira Okafor Jr. is the CFO of Halcyon Bank.',
      [
        { title: 'CFO' },
        profile('Mira Okafor - CFO at Halcyon Bank | LinkedIn'),
        profile('Mira Okafor - Nurse | LinkedIn', '', `${PROFILE}-2`),
      ],
    ],
    false: [
      'Mirabel Okafor-Reed is a director at Halcyon Bank.',
      profile('Mira Okafor Jr. - CFO at Halcyon Bank | LinkedIn'),
      'Ada Okafor is a director at Halcyon Bank. Mira Okafor is a nurse.',
      'Mira Okafor is a nurse. Tom Okafor is a banker. Okafor joined Halcyon Bank in 2019.',
      'Mira Okafor, a nurse, is not to be confused with the Halcyon Bank director of the same name.',
      [
        {},
        profile('Mira Okafor - CFO at Halcyon Bank | LinkedIn'),
        profile('Mira Okafor - Nurse | LinkedIn', '', `${PROFILE}-2`),
      ],
    ],
  },
}
