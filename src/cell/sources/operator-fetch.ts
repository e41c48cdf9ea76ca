import { type RequestContext, requestBytes } from './http.ts'

const STATUSES_WITHOUT_BODY = new Set([204, 205, 304])

/**
 * `fetch` for libraries that call addresses of the operator's choosing, with our proxies, caps and wiping.
 * It follows no redirect.
 */
export function createOperatorFetch(context: RequestContext): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init)
    const { status, headers, body } = await requestBytes(
      {
        url: request.url,
        method: request.method,
        headers: Object.fromEntries(request.headers),
        body: request.body ? context.scope.own(new Uint8Array(await request.arrayBuffer())) : undefined,
        trust: 'operator',
      },
      { ...context, signal: init?.signal ? AbortSignal.any([context.signal, init.signal]) : context.signal },
    )
    const { 'content-encoding': _inflated, 'content-length': _changed, ...kept } = headers
    const lines = Object.entries(kept).flatMap(([name, values = []]) =>
      [values].flat().map((value): [string, string] => [name, value]),
    )
    return new Response(STATUSES_WITHOUT_BODY.has(status) ? null : body, { status, headers: lines })
  }
}
