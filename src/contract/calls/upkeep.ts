import * as z from 'zod'
import { Digest } from '../api/fields.ts'
import {
  Decision,
  EventId,
  type Page,
  type Review,
  ReviewId,
  type Sweep,
  SweepId,
  type UndeliveredEvent,
  type UserExport,
} from '../api/upkeep.ts'
import { CheckId, type CheckState, Judge } from '../api/verifications.ts'
import { LIMITS } from '../limits.ts'
import type { ClaimType } from '../vocabulary.ts'
import { call } from './call.ts'
import { OfUser, Outcome } from './verifications.ts'

const Generation = z.int().min(0)
const PageOf = z.strictObject({ after: z.int().min(0), limit: z.int().min(1).max(500) })
const OfReview = z.strictObject({ id: ReviewId })

const Appealed = Outcome.pick({ claim: true, type: true, company_id: true, value: true }).extend({
  claimed_current: z.boolean().optional(),
})
export type Appealed = z.output<typeof Appealed>

export interface BegunRenewal {
  id: string
  /** Set when the idempotency key was seen before: there is then nothing to do. */
  earlier?: CheckState
  key: string
  /** The user's, now. */
  generation: number
  /** The rows that a ticket of at least their generation may renew. */
  rows: { type: ClaimType; subject: string; generation: number }[]
}

export const upkeepCalls = {
  /** Null for an unknown user. */
  'tickets.key': call({ access: ['verify', 'review'], sessions: true, input: OfUser })<string | null>(),
  /** For signing one exchange with VTF_TICKET_URL. Empty once the user is erased. */
  'tickets.secrets': call({ access: ['verify', 'review'], sessions: true, input: OfUser })<string[]>(),

  /** `background` is the sweep's kind: it is for admin keys, and takes only the rows that are due. Null for an unknown user. */
  'renewals.begin': call({
    access: ['verify'],
    input: OfUser.extend({ background: z.boolean(), idempotency: Digest.optional() }),
  })<BegunRenewal | null>(),
  'renewals.finish': call({
    access: ['verify'],
    input: OfUser.extend({
      id: CheckId,
      judge: Judge,
      background: z.boolean(),
      generation: Generation,
      outcomes: z.array(Outcome).max(1000),
    }),
  })<CheckState>(),

  /** Answers when the sweep ends, or after `wait_ms`. */
  'sweeps.start': call({
    access: ['admin'],
    input: z.strictObject({ wait_ms: z.number().min(0).max(60_000) }),
  })<Sweep>(),
  'sweeps.read': call({ access: ['admin'], input: z.strictObject({ id: SweepId }) })<Sweep>(),

  /** An appeal. `generation` is the ticket's. */
  'reviews.open': call({
    access: ['verify', 'review'],
    sessions: true,
    input: OfUser.extend({
      ticket_id: CheckId,
      generation: Generation,
      claims: z.array(Appealed).min(1).max(LIMITS.results),
    }),
  })<Review[]>(),
  'reviews.list': call({ access: ['review'], input: PageOf })<Page<Review>>(),
  /** `generation` is that of the review's row. */
  'reviews.read': call({ access: ['review'], input: OfReview })<{ review: Review; generation: number }>(),
  'reviews.decide': call({ access: ['review'], input: OfReview.extend({ decision: Decision }) })<Review>(),

  'events.list': call({ access: ['admin'], input: PageOf })<Page<UndeliveredEvent>>(),
  /** All of them, when there is no `id`. Gives how many. */
  'events.resend': call({ access: ['admin'], input: z.strictObject({ id: EventId.optional() }) })<number>(),

  'users.export': call({ access: ['read'], input: OfUser })<UserExport>(),
}
