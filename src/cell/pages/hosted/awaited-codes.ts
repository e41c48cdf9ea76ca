import type { EmailChallenge } from '../../../contract/api/possession.ts'
import { type Cookie, cookieAt, seal, unseal } from './cookies.ts'
import type { Subject } from './subjects.ts'
import type { Visit } from './visit.ts'

// The e-mail challenges that await their codes. They have a cookie of their own, so that no other step can drop them.

/** Keeps the cookie far below the 4 kB that browsers allow. */
const MOST_AWAITED = 8

interface AwaitedCode extends EmailChallenge {
  subject: string
}

export function awaitedCode(visit: Visit, { key }: Subject): EmailChallenge | undefined {
  return allAwaited(visit).find(({ subject }) => subject === key)
}

export function hasLiveCode(visit: Visit, subject: Subject): boolean {
  const awaited = awaitedCode(visit, subject)
  return awaited !== undefined && new Date(awaited.expires_at) > visit.request.now
}

/** Without a challenge, the subject awaits no code any more. */
export function setAwaitedCode(visit: Visit, { key }: Subject, challenge?: EmailChallenge): void {
  const awaited = allAwaited(visit).filter(({ subject }) => subject !== key)
  if (challenge) awaited.push({ ...challenge, subject: key })
  cookieOf(visit).write(seal(visit.session.cookie_key, 'codes', awaited.slice(-MOST_AWAITED)))
}

export function forgetAwaitedCodes(visit: Visit): void {
  cookieOf(visit).write('', 0)
}

function allAwaited(visit: Visit): AwaitedCode[] {
  return unseal<AwaitedCode[]>(visit.session.cookie_key, 'codes', cookieOf(visit).read()) ?? []
}

function cookieOf({ request, base }: Visit): Cookie {
  return cookieAt(request, 'vtf-codes', base)
}
