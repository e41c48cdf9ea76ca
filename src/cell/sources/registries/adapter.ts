import type { ServiceId } from '../../../contract/registries/services.ts'
import type { RegistrySetup, ServiceSetup } from '../../../contract/registries/setup.ts'
import type { SourceOutcome } from '../../../contract/vocabulary.ts'
import type { Claim } from '../../claims/claim.ts'
import { makeCapture } from '../capture.ts'
import type { RegistryAnswer, RegistryRecord, SourceContext } from '../source.ts'
import { tidyLine } from '../visible-characters.ts'

export interface RegistryOptions {
  /** For the sandbox: a host suffix, and the loopback origin that serves it. */
  hostMap?: Record<string, string>
}

export interface RegistryContext extends SourceContext, RegistryOptions {
  setup: RegistrySetup
}

export type CertificationClaim = Extract<Claim, { type: 'certification' }>
export type AffiliationClaim = Extract<Claim, { type: 'employment' | 'education' }>

/** What one registry holds. An adapter rejects when its registry could not be read. */
export type Found = Partial<Pick<RegistryAnswer, 'records' | 'pages'>>

/** A registry could not be read. It has no text but its outcome: replies and addresses hold names. */
export class RegistryFailure extends Error {
  override readonly name = 'RegistryFailure'
  readonly outcome: Exclude<SourceOutcome, 'results' | 'nothing_found'>
  readonly retryAfterMs?: number

  constructor(outcome: RegistryFailure['outcome'], retryAfterMs?: number) {
    super(outcome)
    this.outcome = outcome
    this.retryAfterMs = retryAfterMs
  }
}

export function serviceOf(id: ServiceId, { setup }: RegistryContext): ServiceSetup {
  const service = setup.services[id]
  if (!service) throw new RegistryFailure('misconfigured')
  return service
}

export interface Entry extends Omit<RegistryRecord, 'capture' | 'quote'> {
  /** Where a person can see the entry. It is shown to the caller, so it must hold no key. */
  url: string
  /** The entry's fields, in the registry's own words. */
  says: (string | null | undefined)[]
  bytes?: Uint8Array
}

export function makeRecord({ url, says, bytes, ...facts }: Entry, context: SourceContext): RegistryRecord {
  const quote = tidyLine(says.filter(Boolean).join(' | '))
  return { ...facts, quote, capture: makeCapture({ origin: 'registry', url, text: quote, bytes }, context) }
}
