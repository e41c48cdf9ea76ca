import * as z from 'zod'
import { PageQuery, pageOf, UserId } from '../../contract/api/fields.ts'
import { EventId, Sweep, SweepId, Ticket, UndeliveredEvent } from '../../contract/api/upkeep.ts'
import { Verification } from '../../contract/api/verifications.ts'
import { Problem } from '../../contract/problem.ts'
import { json, noContent, type Route, route } from '../http/route.ts'
import { renew } from '../tickets/renew.ts'
import { reviewRoutes } from './reviews.ts'
import { answerCheck } from './verifications.ts'

/** Under the time after which proxies commonly give up. */
const LONGEST_WAIT_MS = 25_000

const Resent = z.object({ resent: z.int() })

export const upkeepRoutes: Route[] = [
  route({
    method: 'post',
    path: '/v1/verifications/renew',
    id: 'renew',
    summary: "Check a user's passes afresh from a ticket. Claims that have no pass to renew are left out",
    access: ['verify'],
    personal: true,
    body: z.strictObject({ user_id: UserId, ticket: Ticket }),
    responses: { 200: Verification },
    async handle({ body }, request) {
      return answerCheck(await renew(request, body.user_id, body.ticket))
    },
  }),
  route({
    method: 'post',
    path: '/v1/sweeps',
    id: 'sweep',
    summary: 'Run the sweep now. One that takes long is answered with 202, and goes on',
    access: ['admin'],
    responses: { 200: Sweep, 202: Sweep },
    async handle(_, { keeper, http, remainingMs }) {
      const answerLater = /\brespond-async\b/i.test(http.req.header('prefer') ?? '')
      const wait_ms = answerLater ? 0 : Math.min(LONGEST_WAIT_MS, remainingMs())
      const sweep = await keeper('sweeps.start', { wait_ms })
      if (sweep.state === 'running') return json(sweep, 202, { location: `/v1/sweeps/${sweep.id}` })
      if (sweep.state === 'done') return json(sweep)
      const detail = 'The sweep was cut short, and the log says why. Nothing is lost: run it again.'
      throw new Problem(503, 'sweep_failed', detail, { retryAfterSeconds: 5 })
    },
  }),
  route({
    method: 'post',
    path: '/v1/sweeps/renewals',
    id: 'renewFromTicketStore',
    summary: "Renew one user's due rows from the host's ticket store, as the sweep does",
    access: ['admin'],
    personal: true,
    query: z.object({ user_id: UserId }),
    responses: { 204: null },
    handle: ({ query }, request) => renew(request, query.user_id).then(noContent),
  }),
  route({
    method: 'get',
    path: '/v1/sweeps/{id}',
    id: 'getSweep',
    summary: "A sweep's state and its counts so far",
    access: ['admin'],
    params: z.object({ id: SweepId }),
    responses: { 200: Sweep },
    handle: async ({ params }, { keeper }) => json(await keeper('sweeps.read', params)),
  }),
  route({
    method: 'get',
    path: '/v1/webhooks',
    id: 'listUndeliveredEvents',
    summary: 'The events that the host has not taken yet, oldest first',
    access: ['admin'],
    query: PageQuery,
    responses: { 200: pageOf(UndeliveredEvent) },
    handle: async ({ query: { limit, cursor = 0 } }, { keeper }) =>
      json(await keeper('events.list', { after: cursor, limit })),
  }),
  route({
    method: 'post',
    path: '/v1/webhooks/resend',
    id: 'resendEvents',
    summary: 'Send every undelivered event again now',
    access: ['admin'],
    responses: { 202: Resent },
    handle: async (_, { keeper }) => json({ resent: await keeper('events.resend', {}) }, 202),
  }),
  route({
    method: 'post',
    path: '/v1/webhooks/{id}/resend',
    id: 'resendEvent',
    summary: 'Send one undelivered event again now',
    access: ['admin'],
    params: z.object({ id: EventId }),
    responses: { 202: Resent },
    handle: async ({ params }, { keeper }) => json({ resent: await keeper('events.resend', params) }, 202),
  }),
  ...reviewRoutes,
]
