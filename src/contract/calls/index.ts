import type * as z from 'zod'
import { companyCalls } from './companies.ts'
import { oversightCalls } from './oversight.ts'
import { possessionCalls } from './possession.ts'
import { ratingCalls } from './ratings.ts'
import { serviceCalls } from './service.ts'
import { sessionCalls } from './sessions.ts'
import { upkeepCalls } from './upkeep.ts'
import { verificationCalls } from './verifications.ts'

/** Everything that a cell can say to the keeper. Only the keeper loads this table; a cell needs just its types. */
export const CALLS = {
  ...serviceCalls,
  ...companyCalls,
  ...verificationCalls,
  ...possessionCalls,
  ...sessionCalls,
  ...ratingCalls,
  ...upkeepCalls,
  ...oversightCalls,
}

export type CallName = keyof typeof CALLS
export type CallInput<Name extends CallName> = z.output<(typeof CALLS)[Name]['input']>
export type CallOutput<Name extends CallName> = (typeof CALLS)[Name]['output']
