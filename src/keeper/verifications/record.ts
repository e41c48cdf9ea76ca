import type { Database } from '../../../db/tables/index.ts'
import type { CheckResultTable, Standing } from '../../../db/tables/verifications.ts'
import type { Outcome } from '../../contract/calls/verifications.ts'
import { addDays } from '../../contract/days.ts'
import { Problem } from '../../contract/problem.ts'
import { type Assurance, isAtLeast, STRENGTHS } from '../../contract/vocabulary.ts'
import type { Keeper } from '../keeper.ts'
import { noteEmployment } from '../ratings/raters.ts'
import { closeReview } from '../reviews/queue.ts'
import { about, announce } from '../webhooks/outbox.ts'
import { isListed } from './closed-lists.ts'
import { findStanding, holdSubject, type Subject, writeStanding } from './rows.ts'
import { asOf, type Signal, settle, wasPass } from './standing.ts'

export type RecordedResult = Omit<CheckResultTable, 'check_id' | 'position'>

export interface Recorded {
  result: RecordedResult
  /** Absent for what is answered but not stored. */
  subject?: Subject
  /** The row as it now reads. */
  standing?: Standing
}

/**
 * The one way in which a verdict reaches the `verifications` table. The transaction must hold the user's lock.
 * `assurance` is for the keeper's own signals; a check's outcomes are always a name match.
 */
export async function recordOutcome(
  keeper: Keeper,
  database: Database,
  userId: string,
  outcome: Outcome,
  assurance: Assurance = 'name_match',
): Promise<Recorded> {
  const result = resultOf(keeper, outcome, assurance)
  const { status, reason } = outcome
  const saysNothing = status === 'unavailable' || reason === 'unknown_company' || reason === 'not_checkable'
  const subject = saysNothing ? undefined : await holdSubject(database, outcome)
  if (!subject) return { result }

  const today = keeper.clock.today()
  const stored = await findStanding(database, userId, subject)
  if (stored?.is_revoked) return { result: { ...result, ...REVOKED }, subject, standing: stored }
  const change = settle(stored, signalOf(keeper, subject, outcome, assurance), today)
  const unchanged = { subject, standing: stored && asOf(stored, today) }
  if (change.kind === 'none') return { result, ...unchanged }
  if (change.kind === 'overruled') {
    const reason = stored && wasPass(stored) ? 'credential_expired' : 'contradiction'
    return { result: { ...result, ...OVERRULED, reason }, ...unchanged }
  }

  const { standing } = change
  const isLowered = change.kind === 'lowered'
  await writeStanding(database, userId, subject, standing)
  if (subject.type === 'employment' && subject.company_id && (status === 'verified' || isLowered))
    await noteEmployment(keeper, database, userId, subject.company_id, isLowered ? null : standing.assurance)
  if (isLowered) {
    await announce(keeper, database, [
      { type: 'verification.revoked', ...about(userId, subject), cause: 'evidence', reason },
    ])
  }
  // The sweep has not come to this expiry, and now will not find it.
  if (stored?.is_verified && stored.expires_at <= today && !standing.is_verified) {
    const { expires_at } = stored
    await announce(keeper, database, [{ type: 'verification.expired', ...about(userId, subject), expires_at }])
  }
  if (status !== 'verified') return { result, subject, standing }
  if (stored && !asOf(stored, today).is_verified) await closeReview(database, userId, subject)
  const { confidence, method, expires_at } = standing
  return { result: { ...result, confidence, method, assurance: standing.assurance, expires_at }, subject, standing }
}

const REVOKED: Partial<RecordedResult> = {
  status: 'not_verified',
  confidence: 0,
  reason: 'revoked',
  next_steps: ['contact_operator'],
}

const OVERRULED: Partial<RecordedResult> = {
  status: 'not_verified',
  confidence: 0,
  next_steps: ['add_badge_link', 'check_official_page', 'request_review'],
}

/** The outcome as it is answered when it changes no row. */
export function resultOf(keeper: Keeper, outcome: Outcome, assurance: Assurance = 'name_match'): RecordedResult {
  const { strength, claimed_current, shown_current, refutes, credential_ends_on, ...kept } = outcome
  const { company_id = null, value = null } = outcome
  if (value !== null && !isListed(keeper, outcome.type, value))
    throw new Problem(500, 'internal_error', 'A value was not on its closed list.')
  return { ...kept, company_id, value, assurance, expires_at: null }
}

function signalOf(
  { settings: { upkeep }, clock }: Keeper,
  { type }: Subject,
  outcome: Outcome,
  assurance: Assurance,
): Signal {
  const { status, reason, confidence, method, strength, refutes } = outcome
  const goesStaleSooner = outcome.claimed_current || !isAtLeast(STRENGTHS, strength, 'independent')
  const days = goesStaleSooner ? Math.min(upkeep.shortValidDays, upkeep.validDays[type]) : upkeep.validDays[type]
  return {
    status,
    reason,
    confidence,
    method,
    assurance,
    strength,
    refutes,
    isCurrent: outcome.shown_current,
    expiresAt: addDays(clock.today(), days),
    credentialEndsOn: outcome.credential_ends_on,
  }
}
