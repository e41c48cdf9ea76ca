import * as z from 'zod'
import { REASONS, RESULT_TYPES } from '../vocabulary.ts'
import { CompanyId, Confidence, Day, prefixedId } from './fields.ts'
import { Rating } from './ratings.ts'
import { CheckId, Claimant, ExplainedResult, Judge, Result, StoredVerification } from './verifications.ts'

export const ReviewId = prefixedId('rev')
export const EventId = prefixedId('evt')
export const SweepId = prefixedId('swp')

/** Room for the longest request that can be sealed. */
export const Ticket = z.string().min(1).max(400_000)

export const Decision = z.enum(['approve', 'reject'])
export type Decision = z.output<typeof Decision>

export const Review = z
  .object({
    id: ReviewId,
    user_id: z.string(),
    ticket_id: CheckId.describe('The check whose ticket holds the claim.'),
    claim: z.int().describe('The index of the claim in that ticket.'),
    type: z.enum(RESULT_TYPES),
    company_id: CompanyId.optional(),
    value: z.string().optional(),
    appeal: z.boolean(),
    reason: z.enum(REASONS).nullable().describe('Why the check did not pass. Null for an appeal.'),
    confidence: Confidence.nullable(),
    opened_at: Day,
    lapses_at: Day,
    decision: Decision.nullable(),
  })
  .meta({ id: 'Review' })
export type Review = z.output<typeof Review>

export const ReviewEvidence = z
  .object({
    review: Review,
    claimant: Claimant.omit({ claims: true }),
    claims: z.array(z.unknown()).describe('The claims under review, as they were submitted.'),
    company: z.string().optional().describe('The name of the company or school.'),
    judge: Judge,
    results: z.array(ExplainedResult),
  })
  .meta({ id: 'ReviewEvidence' })
export type ReviewEvidence = z.output<typeof ReviewEvidence>

const EVENT_TYPES = [
  'verification.completed',
  'verification.expiring',
  'verification.expired',
  'verification.renewed',
  'verification.revoked',
  'review.opened',
  'review.decided',
  'user.erased',
] as const
export type EventType = (typeof EVENT_TYPES)[number]

const RevocationCause = z.enum(['operator', 'withdrawal', 'evidence'])
export type RevocationCause = z.output<typeof RevocationCause>

/** The body of a webhook. */
export const WebhookEvent = z
  .object({
    type: z.enum(EVENT_TYPES),
    timestamp: z.iso.datetime(),
    data: z.object({
      user_id: z.string(),
      id: z.string().optional().describe('Of the check or the review.'),
      results: z.array(Result).optional(),
      claim: z.int().optional(),
      type: z.enum(RESULT_TYPES).optional(),
      company_id: CompanyId.optional(),
      value: z.string().optional(),
      expires_at: Day.optional(),
      cause: RevocationCause.optional(),
      reason: z.enum(REASONS).optional(),
      decision: Decision.optional(),
    }),
  })
  .meta({ id: 'WebhookEvent' })
export type WebhookEvent = z.output<typeof WebhookEvent>

export const UndeliveredEvent = WebhookEvent.extend({
  id: EventId.describe('The `webhook-id` header.'),
  attempts: z.int(),
  last_status: z.int().nullable().describe("The receiver's last answer, or 0 if it gave none."),
  next_attempt_at: z.iso.datetime().nullable().describe('Null once the last retry has failed.'),
}).meta({ id: 'UndeliveredEvent' })
export type UndeliveredEvent = z.output<typeof UndeliveredEvent>

export const Sweep = z
  .object({
    id: SweepId,
    state: z.enum(['running', 'done', 'failed']),
    expiring: z.int().describe('Rows for which notice was given.'),
    expired: z.int(),
    renewed: z.int(),
    postponed: z.int().describe('Renewals that met an outage, and that the next sweep tries again.'),
  })
  .meta({ id: 'Sweep' })
export type Sweep = z.output<typeof Sweep>
export type SweepState = Sweep['state']

export const UserExport = z
  .object({
    user_id: z.string(),
    verifications: z.array(StoredVerification),
    ratings: z.array(Rating),
    tables: z
      .record(z.string(), z.array(z.looseObject({})))
      .describe('Every stored row, by table. Keys and digests read `withheld`.'),
  })
  .meta({ id: 'UserExport' })
export type UserExport = z.output<typeof UserExport>

export interface Page<Item> {
  data: Item[]
  next_cursor: string | null
}
