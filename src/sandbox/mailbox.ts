import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

export interface Mail {
  to: string
  code?: string
  text: string
}

/** An SMTP server that delivers nothing, and keeps each message in `inbox`. */
export async function catchMail(inbox: Mail[]): Promise<{ url: string; close(): Promise<void> }> {
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      text(stream).then((message) => {
        const body = message.slice(message.indexOf('\r\n\r\n')).trim()
        inbox.push({ to: envelope.rcptTo[0]?.address ?? '', code: /\b\d{6}\b/.exec(body)?.[0], text: body })
        done()
      }, done)
    },
  })
  server.on('error', () => {})
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
  }
}
