import { expect } from 'vitest'
import type { Mailpit } from '../support/mailpit.ts'
import type { clientOf } from '../support/service.ts'

type Client = ReturnType<typeof clientOf>
type Headers = Record<string, string>

export function ask(client: Client, body: object, headers?: Headers) {
  return client.request('POST', '/v1/email-challenges', body, headers)
}

export function confirm(client: Client, id: string, body: object, headers?: Headers) {
  return client.request('POST', `/v1/email-challenges/${id}/confirm`, body, headers)
}

/** Asks for a code, and reads it from the mailbox. */
export async function challenge(client: Client, mail: Mailpit, body: { email: string; [field: string]: unknown }) {
  const reply = await ask(client, body)
  expect(reply.status, reply.text).toBe(201)
  return { id: reply.body.id as string, code: await mail.codeFor(body.email) }
}

/** The whole way, to the result. */
export async function prove(...words: Parameters<typeof challenge>) {
  const { id, code } = await challenge(...words)
  const reply = await confirm(words[0], id, { code })
  expect(reply.status, reply.text).toBe(200)
  return reply.body
}

export function otherThan(code: string, step = 1) {
  return String((Number(code) + step) % 1_000_000).padStart(6, '0')
}

export const HELD = { status: 'needs_review', verified: false, reason: 'suspected_abuse' }
