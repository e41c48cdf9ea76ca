// The sandbox's invented world. No person, company, site or badge here is real.

export interface Page {
  url: string
  title: string
  text: string
  /** What a search shows, if that is less than the text. */
  snippet?: string
  /** No search finds it, so only a link leads to it. */
  unlisted?: boolean
  /** Its site answers 503. A blocked search would not do, since that pauses the provider for everyone. */
  isDown?: boolean
}

export interface Badge {
  id: string
  platform: 'accredible' | 'credly'
  holder?: string
  /** For a badge that is held by a hashed address, and names nobody. */
  email?: string
  standing: 'valid' | 'revoked' | 'expired'
}

export interface World {
  pages: Page[]
  badges: Badge[]
  /** The directory of FRM holders. */
  directory: { name: string; number: string }[]
  /** Who the company's sign-in page says is there. */
  signedIn: { name: string; email: string }
}

export const COMPANIES = [
  {
    company_id: 47,
    name: 'Brindlewick Capital',
    aliases: ['Brindlewick'],
    domains: ['brindlewick.example'],
    industry: 'banking',
  },
  { company_id: 48, name: 'Tarnmouth Mills', domains: ['tarnmouth.example'], industry: 'manufacturing' },
  { company_id: 49, name: 'University of Elderfen', domains: ['elderfen.example'], industry: 'education' },
]

export const BADGE_ISSUER = {
  host: 'credentials.invented-institute.example',
  name: 'Invented Institute',
  charter: 'Invented Charter',
  issuerId: '11111111-1111-4111-8111-111111111111',
  classId: '22222222-2222-4222-8222-222222222222',
}

const badgeId = (last: number): string => `00000000-0000-4000-8000-00000000000${last}`

export function badgeLink({ platform, id }: Pick<Badge, 'platform' | 'id'>): string {
  return platform === 'credly' ? `https://www.credly.com/badges/${id}` : `https://${BADGE_ISSUER.host}/${id}`
}

export function inventWorld(): World {
  const news = (path: string, text: string): Page => ({
    url: `https://ledger-news.example/${path}`,
    title: 'The Invented Ledger',
    text,
  })
  return {
    pages: [
      {
        url: 'https://brindlewick.example/team',
        title: 'Our team',
        text: 'Orsolya Quillfeather, CFA, is a vice president at Brindlewick Capital, which she joined in 2012.',
      },
      news('alumni', 'Orsolya Quillfeather graduated from the University of Elderfen with an MBA.'),
      news('savers', 'Tobias Inkwhistle, a longtime customer of Brindlewick Capital, praised its new branch.'),
      news('rumours', 'Casimir Fogbottom claims to be a director at Brindlewick Capital.'),
      news('corrections', 'Wilhelmina Thistledown has never worked at Brindlewick Capital.'),
      news('moves', 'Ignatius Pebblewick, a former analyst at Brindlewick Capital, left the firm in 2019.'),
      news('exams', 'Perpetua Marrowgate is a CFA Level II candidate.'),
      { ...news('people', 'Meet Barnaby Downweather ...'), isDown: true },
      {
        url: 'https://rocketreach.co/leopold-candlewax-email_1',
        title: 'Leopold Candlewax Email',
        text: 'Leopold Candlewax, based in Elderfen, is currently an Analyst at Brindlewick Capital.',
      },
    ],
    badges: [
      { id: badgeId(1), platform: 'accredible', holder: 'Anselm Gladewater', standing: 'valid' },
      { id: badgeId(2), platform: 'accredible', holder: 'Rufus Emberlock', standing: 'revoked' },
      { id: badgeId(3), platform: 'accredible', holder: 'Hester Mothgrove', standing: 'expired' },
      { id: badgeId(4), platform: 'credly', email: 'anselm@gladewater.example', standing: 'valid' },
    ],
    directory: [{ name: 'Anselm Gladewater', number: 'F1001' }],
    signedIn: { name: 'Orsolya Quillfeather', email: 'orsolya@brindlewick.example' },
  }
}

const employment = (more: object = {}): object => ({ type: 'employment', company_id: 47, ...more })
const charter = (badge: number): object => ({
  type: 'certification',
  certification: 'CFA',
  link: badgeLink({ platform: 'accredible', id: badgeId(badge) }),
})

/** A person for each outcome. The outcomes come from the real pipeline; a test holds them to this list. */
export const CASES: { name: string; claim: string | object; says: string; status: string; reason: string }[] = [
  {
    name: 'Orsolya Quillfeather',
    claim: 'VP at Brindlewick Capital',
    says: 'VP at Brindlewick Capital',
    status: 'verified',
    reason: 'anchored',
  },
  {
    name: 'Orsolya Quillfeather',
    claim: 'MBA from University of Elderfen',
    says: 'MBA from Elderfen',
    status: 'verified',
    reason: 'anchored',
  },
  {
    name: 'Tobias Inkwhistle',
    claim: employment(),
    says: 'works there (is a customer)',
    status: 'not_verified',
    reason: 'claim_mismatch',
  },
  {
    name: 'Casimir Fogbottom',
    claim: employment(),
    says: 'works there (only says so)',
    status: 'not_verified',
    reason: 'hearsay',
  },
  {
    name: 'Wilhelmina Thistledown',
    claim: employment(),
    says: 'works there (denied)',
    status: 'not_verified',
    reason: 'contradiction',
  },
  {
    name: 'Ignatius Pebblewick',
    claim: employment({ current: true }),
    says: 'works there now (has left)',
    status: 'not_verified',
    reason: 'outdated',
  },
  {
    name: 'Leopold Candlewax',
    claim: employment(),
    says: 'works there (a data broker says)',
    status: 'needs_review',
    reason: 'weak_source',
  },
  {
    name: 'Nemo Blankleaf',
    claim: employment(),
    says: 'works there (no trace)',
    status: 'not_verified',
    reason: 'no_evidence',
  },
  {
    name: 'Barnaby Downweather',
    claim: employment(),
    says: 'works there (the page is down)',
    status: 'unavailable',
    reason: 'source_unavailable',
  },
  { name: 'Anselm Gladewater', claim: charter(1), says: 'CFA, with a badge', status: 'verified', reason: 'anchored' },
  {
    name: 'Rufus Emberlock',
    claim: charter(2),
    says: 'CFA, with a revoked badge',
    status: 'not_verified',
    reason: 'credential_revoked',
  },
  {
    name: 'Hester Mothgrove',
    claim: charter(3),
    says: 'CFA, with an expired badge',
    status: 'not_verified',
    reason: 'credential_expired',
  },
  {
    name: 'Perpetua Marrowgate',
    claim: 'CFA charterholder',
    says: 'CFA (is a candidate)',
    status: 'not_verified',
    reason: 'claim_mismatch',
  },
]
