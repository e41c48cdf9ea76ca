import * as z from 'zod'
import { type RegistryContext, serviceOf } from '../adapter.ts'
import { addressOf, ask, readJson } from '../ask.ts'
import { type BadgeAnswer, isUnknownOrPrivate, readExpiry } from './badge.ts'

const Id = z.union([z.string(), z.number().transform(String)]).nullish()

// `expired` and `revoked_at` are required: if they were renamed, every badge would otherwise look valid.
const Reply = z.object({
  data: z.object({
    name: z.string(),
    url: z.url(),
    expired: z.boolean(),
    expired_on: z.string().nullish(),
    revoked_at: z.string().nullable(),
    private: z.boolean().nullish(),
    recipient: z.object({ name: z.string() }),
    issuer: z.object({ id: Id, name: z.string() }),
    group: z.object({ id: Id, course_name: z.string().nullish() }).nullish(),
  }),
})

export function fetchAccredibleBadge(id: string, context: RegistryContext): Promise<BadgeAnswer> {
  const url = addressOf(serviceOf('accredible', context).baseUrl, `/v1/credential-net/credentials/${id}`)
  return ask('accredible', { url }, context, (reply): BadgeAnswer => {
    if (isUnknownOrPrivate(reply)) return undefined
    const { data } = readJson(reply, Reply)
    if (data.private) return undefined
    const name = (data.group?.course_name ?? data.name).trim()
    const expiresAt = readExpiry(data.expired_on)
    return {
      url: data.url,
      bytes: reply.body,
      // All issuers share one space of ids, so the host that counts is the one in the reply, not the pasted one.
      origin: {
        platform: 'accredible',
        host: new URL(data.url).hostname,
        issuer: data.issuer.name.trim(),
        name,
        issuer_id: data.issuer.id ?? undefined,
        class_id: data.group?.id ?? undefined,
      },
      title: `${name}, from ${data.issuer.name}`,
      holderName: data.recipient.name,
      mailboxes: [],
      expiresAt: data.expired && !(expiresAt && expiresAt < context.now) ? context.now : expiresAt,
      isRevoked: data.revoked_at !== null,
    }
  })
}
