import type { Method, Strength } from '../../contract/vocabulary.ts'
import type { Organisation, Person } from '../claims/claim.ts'
import { SITES } from '../judge/policy.ts'
import { findPerson } from '../names/person.ts'
import type { Capture, Origin } from '../sources/capture.ts'
import { isWithin, parseWebUrl } from './url.ts'

/** Who stands behind a capture. */
export interface Publisher {
  /** All that one publisher says counts once. */
  id: string
  strength: Strength
  method: Method
  /** A profile of the person, on which a line with no subject is about her. */
  isProfile: boolean
  /** The organisation's own site, on which a title with no organisation is held there. */
  isOwnSite: boolean
}

const METHODS: Record<Origin, Method> = {
  snippet: 'web_search',
  page: 'web_search',
  link: 'cited_link',
  document: 'document',
  registry: 'registry',
}

function isListed(host: string, sites: string): boolean {
  return sites.split(/\s+/).some((site) => site && isWithin(host, site))
}

function isTitledWith(capture: Capture, person: Person): boolean {
  const [first] = findPerson(capture.title, person)
  return first !== undefined && /^(?:contact|dr\.?|prof\.?)?$/i.test(capture.title.slice(0, first.start).trim())
}

/** mira-okafor.example is the person's own word, wherever it was found. */
function isPersonalSite(host: string, person: Person): boolean {
  const parts = person.name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z ]/g, '')
    .split(' ')
    .filter((part) => part.length > 2)
  return parts.length > 1 && [parts[0], parts.at(-1)].every((part) => host.includes(part as string))
}

export function isOwnSite(address: string, organisation: Organisation | undefined): boolean {
  const host = parseWebUrl(address)?.hostname ?? ''
  return organisation?.domains.some((domain) => isWithin(host, domain)) ?? false
}

export async function publisherOf(capture: Capture, person: Person, organisation?: Organisation): Promise<Publisher> {
  const plain = { method: METHODS[capture.origin], isProfile: false, isOwnSite: false }
  const url = parseWebUrl(capture.url)
  if (capture.origin === 'registry') return { ...plain, id: url?.hostname ?? capture.url, strength: 'authoritative' }
  if (!url || capture.origin === 'document') return { ...plain, id: 'claimant', strength: 'weak' }

  const host = url.hostname.replace(/\.$/, '')
  const network = Object.entries(SITES.profiles).find(([site]) => isWithin(host, site))
  if (network) {
    const isProfile = network[1].test(url.pathname) && isTitledWith(capture, person)
    return { ...plain, id: 'claimant', strength: isProfile ? 'own_profile' : 'weak', isProfile }
  }
  if (isListed(host, SITES.aggregators)) {
    return { ...plain, id: 'aggregators', strength: 'weak', isProfile: isTitledWith(capture, person) }
  }
  const isOpen = isListed(host, SITES.open) || SITES.visitorsArea.test(host + url.pathname)
  if (!isOpen && organisation && isOwnSite(capture.url, organisation)) {
    return { ...plain, id: `organisation ${organisation.id}`, strength: 'authoritative', isOwnSite: true }
  }
  const isUnknownLink = capture.origin === 'link' && !isListed(host, SITES.publishers)
  if (isOpen || isUnknownLink || isPersonalSite(host, person)) return { ...plain, id: 'claimant', strength: 'weak' }
  const { getDomain } = await import('tldts')
  return { ...plain, id: getDomain(host) ?? host, strength: 'independent' }
}
