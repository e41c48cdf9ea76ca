// To pass over a column about standing in silence would let lapsed and revoked holders through.
import type { RowField } from '../../../../contract/registries/file.ts'
import { TableError } from '../../../tables/table.ts'
import { readLastDays } from '../rows/dates.ts'
import { headerWords } from '../rows/headers.ts'
import { type Remark, tellsOfStanding } from '../rows/remarks.ts'

/** Headers that may be about a holder's standing, unless the field beside them has been found elsewhere. */
const TELLING_HEADERS: [RegExp, RowField?][] = [
  [/revok|revoc|suspen|cancel|terminat|withdr|disciplinary|sanction|barred|struck|probation|deceased|resign|lapse/],
  [/expir|\bexp\b|\b(?:until|till|thru|through|ends?|ended|ending)\b|valid ?(?:to|un|thr)|^(?:date )?to(?: date)?$/],
  [/(?:status|standing)(?! (?:effective|date|since|changed?|updated))/],
  [
    /status(?! effective)|active|\b(?:paid|dues|eligible|(?<!date )(?:approved|passed)(?! on| date)|result|outcome|retired)\b/,
    'status',
  ],
  [/renew|recertif|\bdue\b|\bvalid(?:ity)?\b(?! from| since)/, 'expires'],
  [/level|grade|(?:certif|credential|licen[cs]e|member)[a-z]{0,8}.?(?:type|class|category)/, 'credential'],
  [/^(?:type|class|category|tier)$/, 'credential'],
]
/** About the holder's life, and not the credential: a "Retired" or a "Probation Service" there means nothing. */
const PERSONAL_HEADER =
  /phone|mobile|fax|e ?mail|address|city|web ?site|employ(?:er|ment)|company|organi[sz]ation|\bfirm\b|job|occupation|marital/
const FULL_DATE = /^(?:\d{1,4}[-./]\d\d?[-./]\d{1,4}\b|(?:\d\d?[- ])?[a-z]{3,9}[-. ]{1,2}(?:\d\d?,? )?\d{4}$)/i
/** A file that was made today may come from a time zone where it is tomorrow. */
const MARGIN_MS = 2 * 86_400_000

export interface Column {
  header: string
  position: number
}

export function isPersonal({ header }: Column): boolean {
  return PERSONAL_HEADER.test(headerWords(header))
}

export function refuseTellingHeader(column: Column, found: RowField[]): void {
  const words = headerWords(column.header)
  if (TELLING_HEADERS.some(([pattern, field]) => pattern.test(words) && !(field && found.includes(field))))
    throw refusal(column, 'may tell who is in good standing')
}

/** One holder's note costs only that holder a pass, and must not stop the service. */
export function remarkIn(column: Column, value: string, row: number, found: RowField[]): Remark | undefined {
  if (!found.includes('expires') && isDateToCome(value))
    throw refusal(column, `may be an expiry, since row ${row} has a date that is still to come`)
  return tellsOfStanding(value) ? { standing: 'ambiguous', says: value } : undefined
}

/** Nothing was earned on such a day, so it is an end, whatever the language of its header. */
function isDateToCome(value: string): boolean {
  if (!FULL_DATE.test(value) || !/\b20\d\d\b/.test(value)) return false
  const [earliest] = readLastDays(value) ?? []
  return earliest !== undefined && Date.parse(earliest) > Date.now() + MARGIN_MS && /\d\D+\d/.test(value)
}

/** The header is the only thing that an error repeats from the file. */
export function nameColumn({ header, position }: Column): string {
  const shown = header.replace(/\p{C}/gu, ' ').trim().slice(0, 80)
  return shown ? `Column ${position + 1}, "${shown}",` : `Column ${position + 1}`
}

function refusal(column: Column, why: string): TableError {
  const remedy = column.header.trim()
    ? 'Name it as `status`, `expires` or `credential` under `columns`, or list it under `ignore`.'
    : 'Give it a header, or remove it.'
  return new TableError('ambiguous', `${nameColumn(column)} ${why}, and is not read. ${remedy}`)
}
