export const DAY_MS = 86_400_000

/** The UTC day as YYYY-MM-DD, which also sorts as text. Dates tied to a user are never finer than this. */
export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10)
}

export function addDays(day: string, days: number): string {
  return dayOf(new Date(Date.parse(day) + days * DAY_MS))
}
