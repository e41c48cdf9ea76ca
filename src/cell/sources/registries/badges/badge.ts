import { createHash } from 'node:crypto'
import type { BadgePin } from '../../../../contract/registries/file.ts'
import type { BytesResponse } from '../../http.ts'
import { RegistryFailure } from '../adapter.ts'
import { parseJson } from '../ask.ts'

/** An address or a name, in the clear or as `sha256$hex` of it and the salt. */
export interface Identity {
  value: string
  salt?: string | null
}

/** A badge as its platform reports it, whoever holds it and whatever it is for. */
export interface Badge {
  url: string
  bytes: Uint8Array
  /** Whose badge it is, and of what class. */
  origin: BadgePin
  title?: string
  holderName?: string | null
  hashedNames?: Identity[]
  mailboxes: Identity[]
  expiresAt?: Date
  isRevoked: boolean
}

/** `gone` is a badge that was revoked and of which nothing else is told. Undefined is no badge, or a private one. */
export type BadgeAnswer = Badge | 'gone' | undefined

/** Ids are compared where there are any: different issuers use the same titles. */
export function isPinned({ origin }: Badge, pin: BadgePin): boolean {
  if (pin.platform !== origin.platform) return false
  if (pin.platform === 'accredible' && origin.platform === 'accredible') {
    const sameIssuer = pin.issuer_id ? pin.issuer_id === origin.issuer_id : pin.issuer === origin.issuer
    const sameClass = pin.class_id ? pin.class_id === origin.class_id : pin.name === origin.name
    return pin.host === origin.host && sameIssuer && sameClass
  }
  return pin.issuer_id === origin.issuer_id && pin.class_id === origin.class_id
}

export function standingOf({ isRevoked, expiresAt }: Badge, now: Date): 'confirmed' | 'expired' | 'revoked' {
  if (isRevoked) return 'revoked'
  return expiresAt && expiresAt <= now ? 'expired' : 'confirmed'
}

export function lastDayOf({ expiresAt }: Badge): string | undefined {
  return expiresAt && new Date(expiresAt.getTime() - 1).toISOString().slice(0, 10)
}

/** A bare day lasts to its end. A date that cannot be read is not taken for "never". */
export function readExpiry(written: string | number | null | undefined): Date | undefined {
  if (written === null || written === undefined || written === '') return undefined
  if (typeof written === 'string' && !/^\d{4}-\d\d-\d\d/.test(written)) throw new RegistryFailure('not_understood')
  const date = new Date(
    typeof written === 'number' ? written * 1000 : written.length === 10 ? `${written}T24:00Z` : written,
  )
  if (Number.isNaN(date.getTime())) throw new RegistryFailure('not_understood')
  return date
}

export function isIdentity({ value, salt }: Identity, candidate: string): boolean {
  const [, algorithm, digest] = /^(sha256|md5)\$([\da-f]+)$/.exec(value.toLowerCase()) ?? []
  if (!algorithm) return value.toLowerCase() === candidate.toLowerCase()
  return [candidate, candidate.toLowerCase()].some(
    (spelling) =>
      createHash(algorithm)
        .update(spelling + (salt ?? ''))
        .digest('hex') === digest,
  )
}

/** The platform itself answers in JSON. The same statuses on a web page come from a firewall or a wrong address. */
export function isUnknownOrPrivate({ status, body }: BytesResponse): boolean {
  return [401, 403, 404].includes(status) && (parseJson(body) !== undefined || (status === 404 && body.length === 0))
}
