import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'

export interface LoopbackServer {
  url: string
  close(): Promise<void>
}

export async function serveOnLoopback(app: { fetch(request: Request): unknown }, port = 0): Promise<LoopbackServer> {
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })).listen(port, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
