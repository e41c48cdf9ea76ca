import type { Result } from '../../../contract/api/verifications.ts'
import type { Method } from '../../../contract/vocabulary.ts'
import { type Cookie, cookieAt, seal, unseal } from './cookies.ts'
import type { Subject } from './subjects.ts'
import type { Visit } from './visit.ts'

// Codes and sign-ins that were right, but that a signal or the guard held. The session keeps only a subject's last
// try, and hides it behind a pass, so the browser remembers which ways are not worth offering again.

const PROOFS: Method[] = ['email', 'oidc', 'linkedin_oauth']
const MOST_REMEMBERED = 8

/** No review is opened for it: there is no evidence that a reviewer could read. */
export function isHeldProof({ reason, method }: Result): boolean {
  return reason === 'suspected_abuse' && PROOFS.includes(method)
}

export function rememberHold(visit: Visit, subjectKey: string, method: Method): void {
  const held = [...heldSubjects(visit, method), subjectKey].slice(-MOST_REMEMBERED)
  cookieOf(visit, method).write(seal(visit.session.cookie_key, 'held', held))
}

export function wasHeld(visit: Visit, { key }: Subject, method: Method): boolean {
  return heldSubjects(visit, method).includes(key)
}

export function forgetHolds(visit: Visit): void {
  for (const cookie of PROOFS.map((method) => cookieOf(visit, method))) if (cookie.read()) cookie.write('', 0)
}

function heldSubjects(visit: Visit, method: Method): string[] {
  return unseal<string[]>(visit.session.cookie_key, 'held', cookieOf(visit, method).read()) ?? []
}

/** One for each method: the sign-in callback lies outside this path, and would overwrite what it cannot read. */
function cookieOf({ request, base }: Visit, method: Method): Cookie {
  return cookieAt(request, `vtf-held-${method}`, base)
}
