import type { AffiliationClaim } from '../adapter.ts'
import type { OpenRegistry } from './affiliations.ts'

/** The registries of jobs and degrees, each loaded when it is first asked. */
export const OPEN_REGISTRIES: readonly {
  id: 'orcid' | 'wikidata' | 'companies_house' | 'fca'
  shows: AffiliationClaim['type'][]
  load(): Promise<OpenRegistry>
}[] = [
  { id: 'orcid', shows: ['employment', 'education'], load: async () => (await import('./orcid.ts')).orcid },
  { id: 'wikidata', shows: ['employment', 'education'], load: async () => (await import('./wikidata.ts')).wikidata },
  {
    id: 'companies_house',
    shows: ['employment'],
    load: async () => (await import('./companies-house.ts')).companiesHouse,
  },
  { id: 'fca', shows: ['employment'], load: async () => (await import('./fca.ts')).fca },
]
