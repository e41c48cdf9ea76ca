import * as z from 'zod'
import { type RegistryContext, serviceOf } from '../adapter.ts'
import { addressOf, ask, readJson, readShape } from '../ask.ts'
import { type Badge, type BadgeAnswer, isUnknownOrPrivate, readExpiry } from './badge.ts'

const Assertion = z.union([
  z.object({ revoked: z.literal(true) }),
  z.object({
    badge: z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]),
    recipient: z.object({ identity: z.string(), salt: z.string().nullish() }),
    expires: z.string().nullish(),
  }),
])
const CLASS_ADDRESS = /\/issuers\/([\da-f-]{36})\/badge_classes\/([\da-f-]{36})$/

const PublicBadge = z.object({
  data: z.object({
    issued_to: z.string().nullish(),
    state: z.string(),
    badge_template: z.object({ name: z.string() }).nullish(),
  }),
})

export function fetchCredlyBadge(id: string, context: RegistryContext): Promise<BadgeAnswer> {
  const url = addressOf(serviceOf('credly', context).baseUrl, `/api/v1/obi/v2/badge_assertions/${id}`)
  return ask('credly', { url }, context, (reply): BadgeAnswer => {
    if (reply.status === 410) return 'gone'
    if (isUnknownOrPrivate(reply)) return undefined
    const assertion = readJson(reply, Assertion)
    if ('revoked' in assertion) return 'gone'
    const ids = CLASS_ADDRESS.exec(assertion.badge.toLowerCase())?.slice(1)
    const [issuer_id, class_id] = readShape(ids, z.tuple([z.string(), z.string()]))
    return {
      url: `https://www.credly.com/badges/${id}`,
      bytes: reply.body,
      origin: { platform: 'credly', issuer_id, class_id },
      mailboxes: [{ value: assertion.recipient.identity, salt: assertion.recipient.salt }],
      expiresAt: readExpiry(assertion.expires),
      isRevoked: false,
    }
  })
}

/** The assertion names nobody. This route does, but it is undocumented: without it, the mailbox is the way. */
export async function withCredlyHolder(badge: Badge, id: string, context: RegistryContext): Promise<Badge> {
  const { baseUrl, readHolder = true } = serviceOf('credly', context)
  if (!readHolder) return badge
  const url = addressOf(baseUrl, `/api/v1/public_badges/${id}`)
  const details = await ask('credly', { url }, context, (reply) =>
    reply.status === 200 ? readJson(reply, PublicBadge).data : undefined,
  )
  return {
    ...badge,
    title: details?.badge_template?.name,
    holderName: details?.state === 'accepted' || details?.state === 'revoked' ? details.issued_to : undefined,
    isRevoked: details?.state === 'revoked',
  }
}

/** Only `pin` needs the words: a check compares ids. */
export async function describeCredlyClass(
  issuerId: string,
  classId: string,
  context: RegistryContext,
): Promise<string> {
  const url = addressOf(
    serviceOf('credly', context).baseUrl,
    `/api/v1/obi/v2/issuers/${issuerId}/badge_classes/${classId}`,
  )
  const BadgeClass = z.object({ name: z.string(), issuer: z.object({ name: z.string() }) })
  const { name, issuer } = await ask('credly', { url }, context, (reply) => readJson(reply, BadgeClass))
  return `${name}, from ${issuer.name}`
}
