import { connect } from 'node:net'

/** `count` clients that send nothing, `count` that dribble their headers or their body, and one that never reads. */
export function startSlowClients({
  port,
  key,
  name,
  count,
}: {
  port: number
  key: string
  name: string
  count: number
}) {
  const head = (line: string) =>
    `${line} HTTP/1.1\r\nHost: localhost\r\nX-Name: ${name}\r\nAuthorization: Bearer ${key}\r\n`
  const open = (bytes: string) => {
    // Half open, so that it does not hang up when the service does.
    const socket = connect({ port, host: '127.0.0.1', allowHalfOpen: true }).on('error', () => {})
    socket.write(bytes)
    return socket
  }
  const post = `${head('POST /v1/verifications')}Content-Type: application/json\r\nContent-Length: 9999\r\n`
  const dribbling = Array.from({ length: count }, (_, index) =>
    open(index % 2 ? `${post}X-Slow: ` : `${post}\r\n{"name":"${name}`),
  )
  const others = [...Array.from({ length: count }, () => open('')), open(`${head('GET /v1/proof-log')}\r\n`)]
  const dribble = setInterval(() => dribbling.map((socket) => socket.write('a')), 300)
  const replies = dribbling.map(
    (socket) =>
      new Promise<string>((resolve) => {
        socket.once('data', (bytes) => resolve(String(bytes))).once('close', () => resolve(''))
      }),
  )
  return {
    /** What each dribbler was told. Empty where a reset overtook the answer. */
    replies: Promise.all(replies),
    stop() {
      clearInterval(dribble)
      for (const socket of [...dribbling, ...others]) socket.destroy()
    },
  }
}
