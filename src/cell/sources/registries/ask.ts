import { setTimeout as sleep } from 'node:timers/promises'
import type * as z from 'zod'
import { type BytesRequest, type BytesResponse, RequestFailure, requestBytes } from '../http.ts'
import { type RegistryContext, RegistryFailure } from './adapter.ts'

export type RegistryRequest = Omit<BytesRequest, 'trust'> & Partial<Pick<BytesRequest, 'trust'>>

const DEFAULT_WAIT_MS = 1000
const LONGEST_WAIT_MS = 2000
const LONGEST_PAUSE_MS = 3_600_000

/**
 * One request to a registry, at the keeper's pace, with one more try after a short throttle. `read` gives undefined
 * or an empty list for "nothing there", and throws for a reply that is not an answer. Rejects with a `RegistryFailure`.
 */
export async function ask<Answer>(
  source: string,
  request: RegistryRequest,
  context: RegistryContext,
  read: (reply: BytesResponse) => Answer | Promise<Answer>,
): Promise<Answer> {
  const { gate, signal } = context
  for (let attempt = 1; ; attempt++) {
    if (!(await gate.enter(source))) throw new RegistryFailure('unreachable')
    try {
      const answer = await read(await send(request, context))
      const isEmpty = answer === undefined || (Array.isArray(answer) && answer.length === 0)
      gate.report(source, isEmpty ? 'nothing_found' : 'results')
      return answer
    } catch (error) {
      const failure = asFailure(error)
      // Our own deadline says nothing about the source.
      if (!signal.aborted) gate.report(source, failure.outcome, failure.retryAfterMs)
      const { retryAfterMs = Number.POSITIVE_INFINITY } = failure
      if (attempt > 1 || retryAfterMs > LONGEST_WAIT_MS) throw failure
      await sleep(retryAfterMs, undefined, { signal })
    }
  }
}

async function send(request: RegistryRequest, context: RegistryContext): Promise<BytesResponse> {
  const { origin, hostname, pathname, search } = new URL(request.url)
  const [, standIn] =
    Object.entries(context.hostMap ?? {}).find(([suffix]) => `.${hostname}`.endsWith(`.${suffix}`)) ?? []
  const base = standIn ? new URL(standIn).origin : undefined
  const headers = { accept: 'application/json', ...request.headers }
  const target = base ? { url: base + pathname + search, trust: 'operator' as const } : {}
  const reply = await requestBytes({ trust: 'operator', ...request, headers, ...target }, context)
  if (reply.status === 429) throw throttled(Number(reply.headers['retry-after']))
  if (reply.status >= 500 || reply.status === 408) throw new RegistryFailure('unreachable')
  return base ? { ...reply, url: reply.url.replace(base, origin) } : reply
}

export function throttled(seconds: number): RegistryFailure {
  return new RegistryFailure(
    'blocked',
    seconds >= 0 ? Math.min(Math.ceil(seconds * 1000), LONGEST_PAUSE_MS) : DEFAULT_WAIT_MS,
  )
}

export function asFailure(error: unknown): RegistryFailure {
  if (error instanceof RegistryFailure) return error
  const isUnreachable = error instanceof RequestFailure && (error.mayPass || error.code === 'unknown_host')
  return new RegistryFailure(isUnreachable ? 'unreachable' : 'not_understood')
}

export function requireSuccess({ status }: BytesResponse): void {
  if (status === 200) return
  if (status === 403) throw new RegistryFailure('blocked')
  const isSetUpWrongly = (status >= 300 && status < 400) || [401, 404, 405, 406].includes(status)
  throw new RegistryFailure(isSetUpWrongly ? 'misconfigured' : 'not_understood')
}

/** The body of a 200, if it has the shape that the registry is known to use. */
export function readJson<Shape extends z.ZodType>(reply: BytesResponse, shape: Shape): z.output<Shape> {
  requireSuccess(reply)
  return readShape(parseJson(reply.body), shape)
}

export function readShape<Shape extends z.ZodType>(value: unknown, shape: Shape): z.output<Shape> {
  const { success, data } = shape.safeParse(value)
  if (!success) throw new RegistryFailure('not_understood')
  return data
}

/** Undefined for what is not JSON. */
export function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body))
  } catch {
    return undefined
  }
}

export function addressOf(baseUrl: string, path: string, query: Record<string, string | number> = {}): string {
  const url = new URL(baseUrl)
  if (path) url.pathname = url.pathname.replace(/\/$/, '') + path
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value))
  return url.href
}
