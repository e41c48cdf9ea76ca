import { parse } from 'csv-parse/sync'
import type { HeaderMatcher, Layout } from './header.ts'
import { TableError } from './table.ts'

/** Tab comes first, and so wins a file of one column: there, the comma in "Acme, Inc." separates nothing. */
export const SEPARATORS = ['\t', ',', ';', '|']
const ROWS_SEARCHED = 50

export const CSV_OPTIONS = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
}

export interface Header<Key extends string> {
  separator: string
  cells: string[]
  layout: Layout<Key>
  /** How many rows stand above it: titles, notes and empty rows. */
  rowsAbove: number
  linesAbove: number
}

/** Finds the separator and the header together: the pair under which the most wanted columns appear. */
export function findHeader<Key extends string>(
  sample: string,
  separators: string[],
  matcher: HeaderMatcher<Key>,
): Header<Key> {
  const candidates = separators.flatMap((separator) => candidatesFor(sample, separator, matcher))
  const [best, second] = candidates.sort(byLikelihood)
  if (!best) throw matcher.missingColumn(`None of the first ${ROWS_SEARCHED} rows is a header with a column for`)
  if (second && best.cells.length > 1 && byLikelihood(best, second) === 0) {
    throw new TableError(
      'ambiguous',
      'The header reads equally well with two separators. Add a first line such as `sep=;`.',
    )
  }
  matcher.refuseRepeats(best.cells, best.layout)
  matcher.onHeader?.(best.cells, best.layout)
  return best
}

function candidatesFor<Key extends string>(
  sample: string,
  separator: string,
  matcher: HeaderMatcher<Key>,
): Header<Key>[] {
  // The sample may end inside a quoted value.
  const rows = parse(sample, { ...CSV_OPTIONS, delimiter: separator, to: ROWS_SEARCHED, skip_records_with_error: true })
  let lines = 0
  return rows.flatMap((cells, rowsAbove) => {
    const linesAbove = lines
    lines += countLines(cells)
    const layout = matcher.match(cells)
    return matcher.isEnough(layout) ? [{ separator, cells, layout, rowsAbove, linesAbove }] : []
  })
}

/** A title can be the word "Company" too, but the header under it is wider. */
function byLikelihood(one: Header<string>, other: Header<string>): number {
  const filled = ({ cells }: Header<string>): number => cells.filter((cell) => cell.trim()).length
  return (
    other.layout.length - one.layout.length ||
    filled(other) - filled(one) ||
    one.rowsAbove - other.rowsAbove ||
    other.cells.length - one.cells.length
  )
}

/** How many lines of the file a row takes. */
export function countLines(cells: string[]): number {
  let lines = 1
  for (const cell of cells) if (cell.includes('\n') || cell.includes('\r')) lines += cell.split(/\r\n?|\n/).length - 1
  return lines
}
