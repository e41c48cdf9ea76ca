import type { Company } from '../../../contract/api/companies.ts'
import type { Offer } from '../../../contract/api/sessions.ts'
import type { CredentialSetup } from '../../../contract/registries/setup.ts'
import { subjectKey } from '../../../contract/subjects.ts'
import type { RequestContext } from '../../http/route.ts'
import type { Visit } from './visit.ts'

/** A thing to verify, or one that was verified. */
export interface Subject {
  /** What forms and the cookie call it, such as `employment/47`. */
  key: string
  offer: Offer
  label: string
  company?: Company
  credential?: CredentialSetup
}

export function keyOf(offer: Offer): string {
  return `${offer.type}/${subjectKey(offer)}`
}

/** In the order given. */
export async function describeSubjects({ keeper, settings }: RequestContext, offers: Offer[]): Promise<Subject[]> {
  const ids = [...new Set(offers.flatMap(({ company_id }) => company_id ?? []))].slice(0, 500)
  const companies = ids.length > 0 ? await keeper('companies.byId', { ids }) : []
  return offers.map((given) => {
    const company = companies[ids.indexOf(given.company_id ?? 0)] ?? undefined
    const credential = settings.registries.credentials.find(
      ({ id }) => given.type === 'certification' && id === given.value,
    )
    // A company that was merged since answers under its successor's id.
    const offer = { ...given, company_id: company?.company_id ?? given.company_id }
    return { key: keyOf(offer), offer, label: labelOf(offer, company, credential), company, credential }
  })
}

/** The subject that the form names, or else the one being worked on. Where the host offered claims, only those. */
export async function chosenSubject({ request, session, form, carried }: Visit): Promise<Subject | undefined> {
  const key = form.get('subject') ?? carried.subject ?? ''
  const isFree = session.claims.length === 0
  const offer = isFree ? freeChoice(key) : session.claims.find((offered) => keyOf(offered) === key)
  const [subject] = await describeSubjects(request, offer ? [offer] : [])
  return isFree && !subject?.company && !subject?.credential ? undefined : subject
}

function freeChoice(key: string): Offer | undefined {
  const [, id, value] = /^(?:employment\/([1-9]\d{0,14})|certification\/([\w-]{1,32}))$/.exec(key) ?? []
  if (id) return { type: 'employment', company_id: Number(id) }
  return value ? { type: 'certification', value } : undefined
}

const LEVELS: Record<string, string> = {
  junior: 'A junior role',
  mid: 'A mid-level role',
  senior: 'A senior role',
  director: "A director's role",
  executive: 'An executive role',
}

function labelOf(offer: Offer, company?: Company, credential?: CredentialSetup): string {
  const { type, value = '', company_id, current, comparison, industry } = offer
  const at = company_id ? ` at ${company?.name ?? 'a company that is no longer listed'}` : ''
  const field = (id?: string): string => (id ? ` in ${id.replaceAll('_', ' ')}` : '')
  switch (type) {
    case 'employment':
      return `${current ? 'Current work' : 'Work'}${at}`
    case 'education':
      return `Study${at}`
    case 'certification':
      return credential?.name ?? value
    case 'career_level':
      return `${LEVELS[value]}${at}`
    case 'years_experience': {
      const bound = { at_least: 'At least', more_than: 'More than', about: 'About' }[comparison ?? 'at_least']
      return `${bound} ${value} ${value === '1' ? 'year' : 'years'} of experience${field(industry)}${at}`
    }
    case 'industry':
      return `Work${field(value)}`
    case 'language':
      return `Speaking ${new Intl.DisplayNames('en', { type: 'language' }).of(value)}`
  }
}
