import { sql } from 'kysely'
import type { Database } from '../../../db/tables/index.ts'
import type { Result } from '../../contract/api/verifications.ts'
import type { Outcome } from '../../contract/calls/verifications.ts'
import { presentResult } from '../../contract/result.ts'
import type { Assurance } from '../../contract/vocabulary.ts'
import type { Keeper } from '../keeper.ts'
import { newId } from '../secret.ts'
import { announce } from '../webhooks/outbox.ts'
import { type RecordedResult, recordOutcome } from './record.ts'

/**
 * Stores one signal from a mailbox code, a sign-in or a reviewer, as a check with one result: its row, its proof
 * and its webhook. `database` is a transaction that holds the user's lock.
 */
export async function storeSignal(
  keeper: Keeper,
  database: Database,
  userId: string,
  outcome: Outcome,
  assurance: Assurance,
): Promise<Result & { check_id: string }> {
  const { result } = await recordOutcome(keeper, database, userId, outcome, assurance)
  const id = newId('ver')
  await database
    .insertInto('checks')
    .values({ id, user_id: userId, state: 'done', judge: 'rules', started_at: keeper.clock.now() })
    .execute()
  await storeResults(keeper, database, id, [result])
  await announce(keeper, database, [{ type: 'verification.completed', user_id: userId, check_id: id }])
  return { ...presentResult(result), check_id: id }
}

/** Keeps a check's results. The database chains their proofs to the log, and counts them, as the transaction commits. */
export async function storeResults(
  { clock }: Keeper,
  database: Database,
  checkId: string,
  results: RecordedResult[],
): Promise<void> {
  if (results.length === 0) return
  const proven = ['type', 'route', 'method', 'status', 'reason', 'confidence', 'head'] as const
  await database
    .with('stored', (query) =>
      query
        .insertInto('check_results')
        .values(results.map((result, position) => ({ ...result, check_id: checkId, position })))
        .returning(proven),
    )
    .insertInto('pending_proofs')
    .columns([...proven, 'day'])
    .expression((query) => query.selectFrom('stored').select([...proven, sql`${clock.today()}::date`.as('day')]))
    .execute()
}
