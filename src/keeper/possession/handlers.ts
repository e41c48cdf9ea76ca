import type { possessionCalls } from '../../contract/calls/possession.ts'
import type { Handlers } from '../cells/dispatch.ts'
import { beginChallenge, cancelChallenge, markSent } from './challenges.ts'
import { confirmChallenge, findOwnChallenge } from './confirm.ts'
import { liveGenerations } from './generations.ts'
import { storeSignIn } from './proof.ts'
import { screenOutcomes } from './signals.ts'

export const possessionHandlers: Handlers<typeof possessionCalls> = {
  'challenges.begin': beginChallenge,
  'challenges.sent': markSent,
  'challenges.cancel': cancelChallenge,
  'challenges.maskedMailbox': async (input, context) => (await findOwnChallenge(input, context)).masked_mailbox,
  'challenges.confirm': confirmChallenge,
  'possession.signedIn': storeSignIn,
  'abuse.keys': async (_, { keeper }) =>
    liveGenerations(keeper).map(({ id, key }) => ({ generation: id, key: key.toString('hex') })),
  'abuse.screen': screenOutcomes,
}
