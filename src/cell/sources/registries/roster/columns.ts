import type { RowField } from '../../../../contract/registries/file.ts'
import type { RosterSetup } from '../../../../contract/registries/setup.ts'
import type { Bytes } from '../../../tables/decode.ts'
import type { Layout } from '../../../tables/header.ts'
import { readTable, TableError, type TableRow } from '../../../tables/read-table.ts'

const list = (headers: string): string[] => headers.split(',').map((header) => header.trim())
const KINDS = list('Certificate, Certification, Credential, License, Licence, Registration, Membership, Member')

const HEADERS: Record<RowField, string[]> = {
  name: list('Full Name, Name, Holder, Holder Name, Member Name, Certificant, Licensee, Licensee Name'),
  first_name: list('First Name, Given Name, Given Names, Forename, Forenames, First'),
  last_name: list('Last Name, Surname, Family Name, Last'),
  number: [...KINDS.flatMap((kind) => [`${kind} Number`, `${kind} No`, `${kind} ID`]), 'Number', 'ID'],
  credential: list('Credential, Credentials, Certification, Certifications, Designation'),
  status: [...KINDS.map((kind) => `${kind} Status`), 'Status', 'Standing', 'Active'],
  expires:
    list(`Expires, Expiry, Expiry Date, Expiration, Expiration Date, Expires On, Expires At, Valid Until, Valid To,
    Valid Through, End Date`),
}
const NAME_COLUMNS: RowField[][] = [['name'], ['first_name', 'last_name']]

/** Headers that may be about a holder's standing, unless the field beside them has been found elsewhere. */
const TELLING_HEADERS: [RegExp, RowField?][] = [
  [/revok|revoc|suspen/i],
  [/status|standing|active|lapse/i, 'status'],
  [/expir|valid.?(?:to|un|thr)|renew/i, 'expires'],
  [/level|grade|(?:certif|credential|licen[cs]e|member)[a-z]{0,8}.?(?:type|class|category)/i, 'credential'],
]

/** A column that the operator has named must be there, and a column that is there but empty reads as ''. */
export async function* readRoster(bytes: Bytes, { columns, ignore }: RosterSetup): AsyncGenerator<TableRow<RowField>> {
  const named = Object.keys(columns) as RowField[]
  const headers = { ...HEADERS, ...Object.fromEntries(named.map((field) => [field, [columns[field]]])) }
  const required = NAME_COLUMNS.map((fields) => [...new Set([...fields, ...named])])
  let blank: TableRow<RowField>['values'] = {}
  const rows = readTable(bytes, headers, required, (found, layout) => {
    refuseUnreadStanding(found, layout, ignore)
    blank = Object.fromEntries(layout.map(([field]) => [field, '']))
  })
  for await (const row of rows) {
    row.values = Object.assign({}, blank, row.values)
    yield row
  }
}

/** To pass over such a column in silence would let revoked holders through. */
function refuseUnreadStanding(headers: string[], layout: Layout<RowField>, ignore: string[]): void {
  const ignored = ignore.map((header) => header.toLowerCase())
  const position = headers.findIndex(
    (header, at) =>
      !layout.some(([, taken]) => taken === at) &&
      !ignored.includes(header.trim().toLowerCase()) &&
      TELLING_HEADERS.some(([words, field]) => words.test(header) && !layout.some(([found]) => found === field)),
  )
  if (position < 0) return
  const remedy = 'Name it as `status`, `expires` or `credential` under `columns`, or list it under `ignore`.'
  throw new TableError(
    'ambiguous',
    `Column ${position + 1} may tell who is in good standing, and is not read. ${remedy}`,
  )
}
