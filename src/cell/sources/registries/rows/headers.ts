import type { RowField } from '../../../../contract/registries/file.ts'

const list = (headers: string): string[] => headers.split(',').map((header) => header.trim())
const KINDS = list('Certificate, Certification, Credential, License, Licence, Registration, Membership, Member')
const ofEachKind = (words: string): string[] => KINDS.flatMap((kind) => list(words).map((word) => `${kind} ${word}`))

/** What each field is usually called at the top of a table, best first. */
export const HEADERS: Record<RowField, string[]> = {
  name: list('Full Name, Name, Holder, Holder Name, Member Name, Certificant, Licensee, Licensee Name'),
  first_name: list('First Name, Given Name, Given Names, Forename, Forenames, First'),
  last_name: list('Last Name, Surname, Family Name, Last'),
  number: [...ofEachKind('Number, No, ID'), 'Number', 'ID'],
  credential: list('Credential, Credentials, Certification, Certifications, Designation'),
  status: [...ofEachKind('Status'), 'Status', 'Current Status', 'Standing', 'Active'],
  expires: [
    ...list(`Expires, Expiry, Expiry Date, Expiration, Expiration Date, Expires On, Expires At, Expire Date, Exp Date,
      Date of Expiry, Date of Expiration, Valid Until, Valid Till, Valid To, Valid Through, Valid Thru, Good Through,
      Certified Until, Certified Through`),
    ...ofEachKind('Expires, Expiry, Expiry Date, Expiration, Expiration Date, End Date'),
    ...list('End Date, Ends, Ends On'),
  ],
}

/** "isActive", "valid_until" and "Exp. Date" as plain words. */
export function headerWords(header: string): string {
  return header
    .slice(0, 200)
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}
