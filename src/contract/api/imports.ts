import * as z from 'zod'
import { numeral } from './fields.ts'

/** The most rows that go to the keeper at once. One batch is one transaction, and others get their turn between two. */
export const BATCH_ROWS = 250

export const ImportQuery = z.object({
  dry_run: z.stringbool().default(false).describe('Reports what would happen, and stores nothing.'),
  from_row: numeral(z.int().min(1)).default(1).describe('The `next_row` of an import that did not finish.'),
})

export const ImportReport = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    skipped: z.array(z.object({ row: z.int(), reason: z.string() })),
  })
  .meta({ id: 'ImportReport' })
export type ImportReport = z.output<typeof ImportReport>

export function emptyReport(): ImportReport {
  return { created: 0, updated: 0, unchanged: 0, skipped: [] }
}

/** What became of one row. */
export type RowOutcome = 'created' | 'updated' | 'unchanged' | { reason: string }

/** Its rows are places in the batch, from 1. */
export function reportOf(outcomes: RowOutcome[]): ImportReport {
  const report = emptyReport()
  for (const [index, outcome] of outcomes.entries()) {
    if (typeof outcome === 'string') report[outcome]++
    else report.skipped.push({ row: index + 1, ...outcome })
  }
  return report
}
