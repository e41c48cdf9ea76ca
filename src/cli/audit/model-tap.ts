import { request as requestHttp } from 'node:http'
import { request as requestHttps } from 'node:https'
import type { HttpBindings } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { Hono } from 'hono'
import { type LoopbackServer, serveOnLoopback } from '../../sandbox/server.ts'

export interface ModelTap extends LoopbackServer {
  /** The Ollama behind it. */
  host: string
  requests: { path: string; body: string }[]
}

/** Stands between the service and one Ollama host, and keeps all that is sent to it. */
export async function tapModel(host: string): Promise<ModelTap> {
  const requests: ModelTap['requests'] = []
  const app = new Hono<{ Bindings: HttpBindings }>().all('*', async ({ req, env: { outgoing } }) => {
    const body = await req.text()
    requests.push({ path: req.path, body })
    const options = { method: req.method, headers: { 'content-type': 'application/json' } }
    const onward = (host.startsWith('https:') ? requestHttps : requestHttp)(host + req.path, options, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers))
    })
    onward.on('error', () => outgoing.destroy()).end(body)
    outgoing.on('close', () => onward.destroy())
    return RESPONSE_ALREADY_SENT
  })
  return { ...(await serveOnLoopback(app)), host, requests }
}
