import { gunzipSync } from 'node:zlib'
import { compactVerify, decodeJwt, decodeProtectedHeader, type JWK } from 'jose'
import * as z from 'zod'
import type { BytesResponse } from '../../http.ts'
import { RegistryFailure } from '../adapter.ts'
import { parseJson, readShape, requireSuccess } from '../ask.ts'
import { type BadgeAnswer, type Identity, readExpiry } from './badge.ts'
import { type Issuers, tokenIn } from './open-badges.ts'

const ALGORITHMS = ['RS256', 'PS256', 'ES256', 'ES384', 'EdDSA', 'Ed25519']
const MAX_STATUS_LIST_BYTES = 16 * 1024 * 1024

function several<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => [value ?? []].flat(), z.array(item))
}

const Status = z.object({
  id: z.string().optional(),
  type: z.string(),
  statusPurpose: z.string().optional(),
  statusListCredential: z.string().optional(),
  statusListIndex: z.coerce.number().int().min(0).optional(),
})
const Credential = z.object({
  id: z.string(),
  type: several(z.string()),
  issuer: z.union([
    z.string().transform((id) => ({ id, name: id })),
    z.object({ id: z.string(), name: z.string().optional() }),
  ]),
  validFrom: z.string().optional(),
  issuanceDate: z.string().optional(),
  validUntil: z.string().optional(),
  expirationDate: z.string().optional(),
  credentialStatus: several(Status),
  credentialSubject: z.object({
    id: z.string().optional(),
    name: z.string().optional(),
    achievement: z.object({ id: z.string(), name: z.string() }),
    identifier: several(z.object({ identityType: z.string(), identityHash: z.string(), salt: z.string().nullish() })),
  }),
})
const RevocationList = z.object({
  revokedCredentials: z.array(z.object({ id: z.string(), revoked: z.boolean().default(true) })),
})
const StatusList = z.object({ credentialSubject: z.object({ encodedList: z.string() }) })

/** An Open Badges 3.0 credential as a JWT. One that no trusted key has signed is no badge. */
export async function readSignedBadge(token: string, reply: BytesResponse, issuers: Issuers): Promise<BadgeAnswer> {
  const claims = decodeJwt(token)
  const credential = readShape(claims.vc ?? claims, Credential)
  const { id, type, issuer, credentialSubject: subject } = credential
  const keys = await issuers.keysFor(issuer.id, decodeProtectedHeader(token))
  const verifications = keys.map((key) => compactVerify(token, { ...key } as JWK, { algorithms: ALGORITHMS }))
  const key = keys[(await Promise.allSettled(verifications)).findIndex(({ status }) => status === 'fulfilled')]

  const starts = [credential.validFrom ?? credential.issuanceDate, claims.nbf && claims.nbf * 1000]
  const isSound =
    type.some((name) => name === 'OpenBadgeCredential' || name === 'AchievementCredential') &&
    claims.iss === issuer.id &&
    (claims.jti ?? id) === id &&
    (subject.id === undefined || (claims.sub ?? subject.id) === subject.id) &&
    starts.every((start) => !start || new Date(start) <= issuers.now)
  if (!key || !isSound) return undefined

  const ends = [credential.validUntil, credential.expirationDate, claims.exp].flatMap((end) => readExpiry(end) ?? [])
  const statuses = await Promise.all(credential.credentialStatus.map((status) => isRevoked(id, status, issuers)))
  const addresses = [reply.url, ...credential.credentialStatus.map(listAddress)]
  const identities = (kind: string): Identity[] =>
    subject.identifier
      .filter(({ identityType }) => identityType === kind)
      .map(({ identityHash, salt }) => ({ value: identityHash, salt }))
  const names = identities('name')
  return {
    url: reply.url,
    bytes: reply.body,
    origin: {
      platform: 'open_badges',
      issuer_id: issuer.id,
      class_id: subject.achievement.id,
      origins: [...new Set(addresses.map((address) => new URL(address).origin))],
      keys: [key],
    },
    title: `${subject.achievement.name}, from ${issuer.name ?? issuer.id}`,
    holderName: subject.name ?? names.find(({ value }) => !value.includes('$'))?.value,
    hashedNames: names.filter(({ value }) => value.includes('$')),
    mailboxes: [
      ...identities('emailAddress'),
      ...(subject.id?.startsWith('mailto:') ? [{ value: subject.id.slice(7) }] : []),
    ],
    expiresAt: ends.sort((one, other) => one.getTime() - other.getTime())[0],
    isRevoked: statuses.includes(true),
  }
}

function listAddress(status: z.output<typeof Status>): string {
  return status.statusListCredential ?? status.id ?? ''
}

/** Rejects if the status cannot be read: a badge that may be revoked does not pass. */
async function isRevoked(id: string, status: z.output<typeof Status>, issuers: Issuers): Promise<boolean> {
  const reply = await issuers.fetch(listAddress(status))
  if (!reply) throw new RegistryFailure('misconfigured')
  requireSuccess(reply)
  const token = tokenIn(reply.body)
  // The list is believed for where it lies, at an origin that the operator pinned.
  const claims = token ? decodeJwt(token) : undefined
  const list = claims ? (claims.vc ?? claims) : parseJson(reply.body)
  if (status.type === '1EdTechRevocationList') {
    return readShape(list, RevocationList).revokedCredentials.some((entry) => entry.id === id && entry.revoked)
  }
  const { statusListIndex: index = Number.NaN, statusPurpose = 'revocation' } = status
  const encoded = readShape(list, StatusList).credentialSubject.encodedList.replace(/^u/, '')
  const byte = gunzipSync(Buffer.from(encoded, 'base64url'), { maxOutputLength: MAX_STATUS_LIST_BYTES })[
    Math.floor(index / 8)
  ]
  if (byte === undefined) throw new RegistryFailure('not_understood')
  return ['revocation', 'suspension'].includes(statusPurpose) && (byte & (0x80 >> (index % 8))) !== 0
}
