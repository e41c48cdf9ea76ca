import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

export interface RecordedRequest {
  method: string
  /** With the query string. */
  path: string
  headers: IncomingHttpHeaders
  body: string
}

export interface Reply {
  status?: number
  headers?: Record<string, string | string[]>
  body?: string | Uint8Array
  json?: unknown
}

/** Returns a reply, or nothing: then it answers through `response` itself, or leaves the client waiting. */
export type Handler = (
  request: RecordedRequest,
  response: ServerResponse,
) => Reply | undefined | Promise<Reply | undefined>

export interface Loopback {
  /** The origin, with no final slash. */
  url: string
  port: number
  requests: RecordedRequest[]
  server: Server
  close(): Promise<void>
}

/** An HTTP server on a free loopback port that records what it is asked. A body is HTML unless a header says not. */
export async function startLoopback(handle: Handler): Promise<Loopback> {
  const requests: RecordedRequest[] = []
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => '')
    const request = { method: incoming.method ?? '', path: incoming.url ?? '', headers: incoming.headers, body }
    requests.push(request)
    const reply = await handle(request, response)
    if (!reply) return
    const isJson = reply.json !== undefined
    response.setHeader('content-type', isJson ? 'application/json' : 'text/html; charset=utf-8')
    response.writeHead(reply.status ?? 200, reply.headers).end(isJson ? JSON.stringify(reply.json) : reply.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    requests,
    server,
    async close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
