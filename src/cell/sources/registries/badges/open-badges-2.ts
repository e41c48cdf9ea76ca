import * as z from 'zod'
import type { BytesResponse } from '../../http.ts'
import { RegistryFailure } from '../adapter.ts'
import { readJson, readShape } from '../ask.ts'
import { type BadgeAnswer, readExpiry } from './badge.ts'
import type { Issuers } from './open-badges.ts'

const Link = z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)])
const Several = z.union([z.string().transform((one) => [one]), z.array(z.string())]).optional()

const Head = z.looseObject({
  id: z.string(),
  revoked: z.boolean().nullish(),
  verification: z.object({ type: z.string().optional() }).optional(),
})
const BadgeClass = z.object({ id: z.string(), name: z.string(), issuer: Link })
const Assertion = z.object({
  badge: z.union([z.string(), BadgeClass]),
  recipient: z.object({ type: z.string(), identity: z.string(), salt: z.string().nullish() }),
  expires: z.union([z.string(), z.number()]).nullish(),
  'extensions:recipientProfile': z.object({ name: z.string().optional() }).optional(),
})
const Profile = z.object({
  id: z.string(),
  name: z.string(),
  verification: z.object({ startsWith: Several, allowedOrigins: Several }).optional(),
})

/** Hosted verification, as Open Badges 2.0 defines it. */
export async function readHostedBadge(
  url: string,
  reply: BytesResponse | undefined,
  issuers: Issuers,
  isCopy = true,
): Promise<BadgeAnswer> {
  if (!reply || reply.status === 404) return undefined
  if (reply.status === 410) return 'gone'
  const head = readJson(reply, Head)
  // A copy is trusted for its id alone.
  if (head.id !== url)
    return isCopy ? readHostedBadge(head.id, await issuers.fetch(head.id), issuers, false) : undefined
  if (head.revoked) return 'gone'
  if (!/^hosted(?:badge)?$/i.test(head.verification?.type ?? '')) return undefined

  const { badge, recipient, expires, 'extensions:recipientProfile': holder } = readShape(head, Assertion)
  const badgeClass = typeof badge === 'string' ? await fetchPart(badge, BadgeClass, issuers) : badge
  // Even when the profile is embedded, only the issuer's own copy can say where its badges may lie.
  const profile = badgeClass && (await fetchPart(badgeClass.issuer, Profile, issuers))
  if (!badgeClass || !profile || !isWithinScope(url, badgeClass.id, profile)) return undefined

  const addresses = [url, reply.url, badgeClass.id, profile.id].filter((address) => /^https?:/.test(address))
  const origins = [...new Set(addresses.map((address) => new URL(address).origin))]
  return {
    url,
    bytes: reply.body,
    origin: { platform: 'open_badges', issuer_id: profile.id, class_id: badgeClass.id, origins },
    title: `${badgeClass.name}, from ${profile.name}`,
    holderName: holder?.name,
    mailboxes: recipient.type === 'email' ? [{ value: recipient.identity, salt: recipient.salt }] : [],
    expiresAt: readExpiry(expires),
    isRevoked: false,
  }
}

async function fetchPart<Part extends { id: string }>(
  url: string,
  shape: z.ZodType<Part>,
  issuers: Issuers,
): Promise<Part | undefined> {
  const reply = await issuers.fetch(url)
  const part = reply && readJson(reply, shape)
  if (part && part.id !== url) throw new RegistryFailure('not_understood')
  return part
}

function isWithinScope(url: string, classId: string, { id, verification = {} }: z.output<typeof Profile>): boolean {
  const { startsWith, allowedOrigins } = verification
  // `href` is what was fetched: an id as written could pass through the prefix and leave it again by `..`.
  const { origin, host, hostname, href } = new URL(url)
  if (!startsWith && !allowedOrigins) {
    const home = new URL(id).origin
    return origin === home && (!/^https?:/.test(classId) || new URL(classId).origin === home)
  }
  return (
    (startsWith?.some((prefix) => href.startsWith(prefix)) ?? true) &&
    (allowedOrigins?.some((allowed) => [origin, host, hostname].includes(allowed)) ?? true)
  )
}
