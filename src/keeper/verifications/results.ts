import type { Selectable } from 'kysely'
import type { Tables } from '../../../db/tables/index.ts'
import type { CheckState } from '../../contract/api/verifications.ts'
import { RECEIPT_TYPE, type Receipt } from '../../contract/receipt.ts'
import { presentResult } from '../../contract/result.ts'
import type { Keeper } from '../keeper.ts'
import { signStatement } from '../signing.ts'
import type { RecordedResult } from './record.ts'

/** Signing is deterministic, so the receipt is made again on each reading and need not be kept. */
export async function presentCheck(
  keeper: Keeper,
  check: Selectable<Tables['checks']>,
  recorded: RecordedResult[],
): Promise<CheckState> {
  const { id, state, judge } = check
  if (state !== 'done' || !judge) return { id, state, results: [] }
  const receipt: Receipt = {
    v: 1,
    jti: id,
    sub: check.user_id,
    iat: Math.floor(check.started_at.getTime() / 1000),
    judge,
    results: recorded.map((result) => ({ ...presentResult(result), next_steps: undefined, head: result.head })),
  }
  return {
    id,
    state,
    judge,
    receipt: await signStatement(keeper, RECEIPT_TYPE, receipt),
    results: recorded.map(presentResult),
  }
}
