import type { sessionCalls } from '../../contract/calls/sessions.ts'
import type { Handlers } from '../cells/dispatch.ts'
import { sessionOf } from './caller.ts'
import { createSession } from './create.ts'
import { completeSession, lookAtLink, startSession } from './links.ts'
import { readSession } from './read.ts'
import { noteResult } from './results.ts'
import { beginSignIn, logSignInFailure, redeemState } from './sign-ins.ts'

export const sessionHandlers: Handlers<typeof sessionCalls> = {
  'sessions.create': createSession,
  'sessions.read': ({ id }, { keeper }) => readSession(keeper, id),
  'sessions.look': (visitor, { keeper }) => lookAtLink(keeper, visitor),
  'sessions.start': (visitor, { keeper }) => startSession(keeper, visitor),
  'sessions.note': (tried, { keeper, caller }) => noteResult(keeper, sessionOf(caller).id, tried),
  'sessions.complete': (_, { keeper, caller }) => completeSession(keeper, sessionOf(caller).id),
  'signIns.begin': ({ state }, context) => beginSignIn(state, context),
  'signIns.comeBack': ({ state }, context) => redeemState(state, context),
  'signIns.fail': async ({ provider, failure }, { keeper }) => logSignInFailure(keeper, provider, failure),
}
