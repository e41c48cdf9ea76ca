import type { verificationCalls } from '../../contract/calls/verifications.ts'
import type { Handlers } from '../cells/dispatch.ts'
import { abandonCheck, beginCheck, finishCheck, readCheck } from './checks.ts'
import { storedValues } from './closed-lists.ts'
import { reinstate, revoke, withdraw } from './take-back.ts'
import { eraseUser, listVerifications } from './users.ts'

export const verificationHandlers: Handlers<typeof verificationCalls> = {
  'checks.begin': beginCheck,
  'checks.finish': finishCheck,
  'checks.abandon': ({ id }, { keeper, cell }) => abandonCheck(keeper, cell, id),
  'checks.read': ({ id }, { keeper }) => readCheck(keeper, id),
  'claims.values': ({ type }, { keeper }) => storedValues(keeper, type),
  'users.verifications': ({ user_id }, { keeper }) => listVerifications(keeper, user_id),
  'users.withdraw': (row, { keeper }) => withdraw(keeper, row),
  'users.revoke': ({ idempotency, ...row }, { keeper, caller }) => revoke(keeper, row, { caller, idempotency }),
  'users.reinstate': (row, { keeper }) => reinstate(keeper, row),
  'users.erase': ({ user_id }, { keeper }) => eraseUser(keeper, user_id),
}
