import { decodeProtectedHeader } from 'jose'
import type { Keeper } from '../keeper.ts'
import { publicKeys } from '../signing.ts'

/**
 * A replica or a restore with the wrong secret works, but opens no earlier ticket. The database holds no trace of
 * the secret but the signatures on the proof log, so this goes by the last of those.
 */
export async function warnOfOtherSecret(keeper: Keeper): Promise<void> {
  const last = await keeper.database
    .selectFrom('proof_checkpoints')
    .select('statement')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst()
  const { keys } = await publicKeys(keeper)
  if (!last || keys.some(({ kid }) => kid === decodeProtectedHeader(last.statement).kid)) return
  keeper.log.warn(
    'this database was last used with another VTF_SECRET, whose tickets, codes and sessions will not open',
  )
}
