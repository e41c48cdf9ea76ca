import { Hono } from 'hono'
import * as z from 'zod'
import { DAY_MS } from '../contract/days.ts'
import type { Sandbox } from './sandbox.ts'
import { CASES } from './world.ts'

const Advance = z.strictObject({
  days: z.number().min(0).max(36_500).default(0),
  seconds: z.number().min(0).max(1e9).default(0),
})

/** For a host's tests. It is served apart from the service, which so has no route that production lacks. */
export function sandboxControls(sandbox: Sandbox): Hono {
  return new Hono()
    .get('/people', (http) => http.json({ data: CASES }))
    .get('/mail', (http) => http.json({ data: sandbox.inbox }))
    .get('/webhooks', (http) => http.json({ data: sandbox.events }))
    .post('/clock', async (http) => {
      const { data } = Advance.safeParse(await http.req.json().catch(() => undefined))
      if (!data)
        return http.json(
          { code: 'invalid_request', detail: 'Send JSON with `days` or `seconds` to move forward by.' },
          400,
        )
      return http.json({ now: await sandbox.keeper.order('advance', data.days * DAY_MS + data.seconds * 1000) })
    })
    .post('/reset', async (http) => {
      await sandbox.reset()
      return http.body(null, 204)
    })
}
