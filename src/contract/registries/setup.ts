import * as z from 'zod'
import type { BadgePin, DirectorySetup, RosterColumns } from './file.ts'
import { BADGE_PLATFORMS, type BadgePlatform, SERVICES, type ServiceId } from './services.ts'

export interface RosterSetup {
  file: string
  /** Short hashes and offsets. It holds no name. */
  indexFile: string
  columns: RosterColumns
  /** Headers that look as if they told a holder's standing, and do not. */
  ignore: string[]
  dateOrder?: DateOrder
  activeStatuses?: string[]
}

export type DateOrder = 'day_first' | 'month_first'

export interface CredentialSetup {
  id: string
  name: string
  spellings: string[]
  issuer: string
  officialPage?: string
  /** Where the issuer is known to put its badges. It proves nothing until a badge is pinned. */
  badgePlatform?: BadgePlatform
  badges: BadgePin[]
  directory?: DirectorySetup
  roster?: RosterSetup
  /** Prefixes of NPPES taxonomy codes. With none, any listing will do. */
  nppes?: { taxonomies: string[] }
}

export interface ServiceSetup {
  baseUrl: string
  perSecond: number
  key?: string
  /** The FCA's account, or whom Wikimedia may write to. */
  email?: string
  /** Credly only: whether to ask for the holder's name, on a route that Credly does not document. */
  readHolder?: boolean
}

/** Plain JSON, which the keeper hands to each cell. `services` has only those that are switched on. */
export interface RegistrySetup {
  credentials: CredentialSetup[]
  services: Partial<Record<ServiceId, ServiceSetup>>
}

export const CatalogueEntry = z.object({
  id: z.string(),
  name: z.string(),
  issuer: z.string(),
  spellings: z.array(z.string()),
  official_page: z.string().nullable(),
  status: z
    .enum(['automatic', 'needs_setup', 'manual'])
    .describe(
      "Whether the issuer's own record is read (`automatic`), could be once the operator pins a badge or switches a " +
        'registry on (`needs_setup`), or takes a person (`manual`). The web is searched in every case.',
    ),
  sources: z.array(z.enum([...BADGE_PLATFORMS, 'directory', 'roster', 'nppes'])).describe('Those that are set up.'),
})
export type CatalogueEntry = z.output<typeof CatalogueEntry>

export function catalogueEntries({ credentials, services }: RegistrySetup): CatalogueEntry[] {
  return credentials.map((credential) => {
    const { id, name, issuer, spellings, officialPage, badges } = credential
    const sources: CatalogueEntry['sources'] = BADGE_PLATFORMS.filter(
      (platform) => services[platform] && badges.some((pin) => pin.platform === platform),
    )
    if (credential.directory) sources.push('directory')
    if (credential.roster) sources.push('roster')
    if (credential.nppes && services.nppes) sources.push('nppes')
    const canBeSetUp = credential.badgePlatform || credential.nppes || badges.length > 0
    const status = sources.length > 0 ? 'automatic' : canBeSetUp ? 'needs_setup' : 'manual'
    return { id, name, issuer, spellings, official_page: officialPage ?? null, status, sources }
  })
}

export function directorySource(credentialId: string): string {
  return `directory:${credentialId}`
}

/** What a directory's request is filled with, such as `{name}`. */
export function placeholdersIn({ url, form, json }: { url: string; form?: object; json?: object }): string[] {
  return JSON.stringify([url, form, json]).match(/\{[\w -]+\}/g) ?? []
}

/** The pace of every source that a look-up may name to the gate. */
export function sourceRates({
  credentials,
  services,
}: RegistrySetup): Record<string, { perSecond: number; burst: number }> {
  const rates: [string, number][] = Object.entries(services).map(([id, { perSecond }]) => [id, perSecond])
  for (const { id, directory } of credentials) if (directory) rates.push([directorySource(id), directory.rate])
  return Object.fromEntries(
    rates.map(([id, perSecond]) => [id, { perSecond, burst: Math.max(3, Math.ceil(perSecond)) }]),
  )
}

/** The hosts that may be sent a claimant's name. */
export function nameRecipients({ credentials, services }: RegistrySetup): string[] {
  const addresses = Object.entries(services)
    .filter(([id]) => SERVICES[id as ServiceId].isSentName)
    .map(([, { baseUrl }]) => baseUrl)
  for (const { directory } of credentials) {
    if (directory && placeholdersIn(directory).some((used) => used !== '{number}')) addresses.push(directory.url)
  }
  return [...new Set(addresses.map((address) => new URL(address).host))]
}
