import { Hono } from 'hono'

export interface HostRecords {
  events: { type: string; data: Record<string, unknown> }[]
  tickets: Map<string, string[]>
}

/** Plays the host: it keeps webhooks and tickets. A real one must check their signatures. */
export function inventedHost({ events, tickets }: HostRecords): Hono {
  return new Hono()
    .post('/webhooks', async (http) => {
      events.push(await http.req.json())
      return http.body(null, 204)
    })
    .post('/tickets', async (http) => {
      const { type, data } = await http.req.json<{ type: string; data: { user_id: string; ticket: string } }>()
      const held = tickets.get(data.user_id) ?? []
      if (type === 'ticket.store') tickets.set(data.user_id, [...held, data.ticket])
      return http.json({ tickets: held })
    })
}
