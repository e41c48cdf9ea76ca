import type { upkeepCalls } from '../../contract/calls/upkeep.ts'
import type { Handlers } from '../cells/dispatch.ts'
import { appeal } from '../reviews/appeal.ts'
import { decideReview } from '../reviews/decide.ts'
import { listReviews, readReview } from '../reviews/queue.ts'
import { exportUser } from '../verifications/export.ts'
import { findUser, ticketKeyOf } from '../verifications/users.ts'
import { listUndelivered, resend } from '../webhooks/undelivered.ts'
import { beginRenewal, finishRenewal } from './renewal.ts'
import { readSweep, sweepWithin } from './sweep.ts'

export const upkeepHandlers: Handlers<typeof upkeepCalls> = {
  'tickets.key': async ({ user_id }, { keeper }) => {
    const user = await findUser(keeper, user_id)
    return user ? ticketKeyOf(keeper, user) : null
  },
  'tickets.secrets': async ({ user_id }, { keeper }) =>
    keeper.settings.upkeep.ticketUrl && (await findUser(keeper, user_id)) ? keeper.settings.upkeep.webhookSecrets : [],
  'renewals.begin': beginRenewal,
  'renewals.finish': finishRenewal,
  'sweeps.start': ({ wait_ms }, { keeper }) => sweepWithin(keeper, wait_ms),
  'sweeps.read': ({ id }, { keeper }) => readSweep(keeper, id),
  'reviews.open': appeal,
  'reviews.list': ({ after, limit }, { keeper }) => listReviews(keeper, after, limit),
  'reviews.read': ({ id }, { keeper }) => readReview(keeper, id),
  'reviews.decide': ({ id, decision }, { keeper }) => decideReview(keeper, id, decision),
  'events.list': ({ after, limit }, { keeper }) => listUndelivered(keeper, after, limit),
  'events.resend': ({ id }, { keeper }) => resend(keeper, id),
  'users.export': ({ user_id }, { keeper }) => exportUser(keeper, user_id),
}
