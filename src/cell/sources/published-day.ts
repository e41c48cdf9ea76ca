/** The day in a value that starts with an ISO date. Other spellings are ambiguous, and are left unread. */
export function readDay(value: unknown): string | undefined {
  const day = typeof value === 'string' ? /^\d{4}-\d\d-\d\d(?!\d)/.exec(value.trim())?.[0] : undefined
  // Sites write year 1 or 1970 for "unknown", and `Date` rolls 30 February over into March.
  return day && day > '1970-01-01' && new Date(day).toJSON()?.startsWith(day) ? day : undefined
}
