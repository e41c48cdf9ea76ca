import { PLACES } from '../names/places.ts'
import { splitWords } from '../names/words.ts'
import { type Clause, hasJob, isBare, PAINT, PAINTED } from './clause.ts'
import { STUDIED } from './wording.ts'

const NOTE_ON_CREDENTIAL = /^\W*(?:level|candidate|expired|lapsed|in progress|licen[cs]e|no\b|number|\d)/i
const FRESH_START = /^\W*(?:ex|former(?:ly)?|previously|now|currently|i|work\w*|studied)\b/i

/** Whether a comma or an "and" stands inside one claim: "VP, Engineering, Example Bank, 2015-2019". */
export function belongTogether(last: Clause, next: Clause, afterNext: Clause | undefined): boolean {
  if (/[;\n.!?]|but|then/i.test(next.joint)) return false
  if (has(last, PAINT.credential)) return isOnly(next, PAINT.link) || NOTE_ON_CREDENTIAL.test(next.painted)
  if (isOnly(next, PAINT.time)) return followsComma(next) && !has(last, PAINT.time)
  if (has(next, PAINT.credential) || FRESH_START.test(next.painted)) return false
  if (namesCompany(last)) return addsToCompany(last, next)
  if (has(last, PAINT.time) || has(next, PAINT.degree) || !(hasJob(last) || has(last, PAINT.degree))) return false
  if (has(last, PAINT.degree) && hasJob(next)) return false
  if (namesCompany(next))
    return next.durations.length === 0 || hasJob(next) || next.painted.trim().startsWith(PAINT.company)
  const isDepartment = /^[\p{L} &]{1,40}$/u.test(next.painted) && followsComma(next)
  return isDepartment && afterNext !== undefined && followsComma(afterNext) && isOnly(afterNext, PAINT.company)
}

/** A town, or a title or a degree for a company that has none yet. */
function addsToCompany(last: Clause, next: Clause): boolean {
  if (namesCompany(next) || has(next, PAINT.time)) return false
  if (has(next, PAINT.degree)) {
    return (
      !has(last, PAINT.degree) && (STUDIED.test(last.painted) || (isOnly(last, PAINT.company) && followsComma(next)))
    )
  }
  const isTown = splitWords(next.painted).some(({ key }) => PLACES.has(key)) && next.painted.length < 20
  return followsComma(next) && (hasJob(next) ? isBare(last) && !has(last, PAINT.degree) : isTown)
}

function namesCompany(clause: Clause): boolean {
  return has(clause, PAINT.company) || /\b(?:at(?! least)|ex|from)\b|@/i.test(clause.painted)
}

function followsComma({ joint }: Clause): boolean {
  return /^[,|·•]$/.test(joint)
}

function has({ painted }: Clause, paint: string): boolean {
  return painted.includes(paint)
}

function isOnly(clause: Clause, paint: string): boolean {
  return isBare(clause) && !new RegExp(`(?!${paint})[${PAINTED}]`).test(clause.painted)
}
