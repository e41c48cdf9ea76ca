import http, { type IncomingMessage, type RequestOptions } from 'node:http'
import https from 'node:https'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'

/** Not `fetch`, which gives up after five silent minutes (a conversion takes longer) and knows no proxies on Node 20. */
export function send(
  url: string,
  options: RequestOptions = {},
  body: Iterable<string> | AsyncIterable<Buffer> = [],
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const fail = (error: NodeJS.ErrnoException): void =>
      reject(new Error(`The request to ${new URL(url).origin} failed (${error.code ?? error.message}).`))
    const request = (url.startsWith('https:') ? https : http).request(url, options, resolve)
    request.on('error', fail).on('timeout', () => options.timeout && request.destroy(new Error('timed out')))
    pipeline(Readable.from(body), request).catch(fail)
  })
}

/** For a reply whose body does not matter. */
export function statusOf(response: IncomingMessage): number {
  return response.resume().statusCode ?? 0
}
