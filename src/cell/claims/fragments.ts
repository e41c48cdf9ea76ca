import { type Clause, isBare, PAINT, PAINTED } from './clause.ts'

const NOTE_ON_CREDENTIAL =
  /^\W*(?:level|candidate|expired|lapsed|in progress|licen[cs]e|no\b|number|\d|(?:earned|awarded|obtained|issued) (?:in )?(?:\d{4}|\ue002))/i

/** Whether the second clause is only a note on the first: "CFA, Level 2", "banking, 2015-2019". */
export function belongTogether(last: Clause, next: Clause): boolean {
  if (!/^[,|·•]$/.test(next.joint)) return false
  if (has(last, PAINT.credential)) {
    return next.companies.length === 0 && (isOnly(next, PAINT.link) || NOTE_ON_CREDENTIAL.test(next.painted))
  }
  return isOnly(next, PAINT.time) && !has(last, PAINT.time)
}

function has({ painted }: Clause, paint: string): boolean {
  return painted.includes(paint)
}

function isOnly(clause: Clause, paint: string): boolean {
  return isBare(clause) && !new RegExp(`(?!${paint})[${PAINTED}]`).test(clause.painted)
}
