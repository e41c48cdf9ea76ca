// The file that VTF_REGISTRIES names. docs/sources.md describes it for operators.
import * as z from 'zod'
import { placeholdersIn } from './setup.ts'

export const CREDENTIAL_ID = /^[A-Z0-9][A-Z0-9_-]{0,31}$/
const PLACEHOLDERS = ['{name}', '{first_name}', '{last_name}', '{number}']

const Text = z.string().trim().min(1, 'must not be empty')
const Address = z.url({ protocol: /^https?$/, error: 'must be an address that starts with https:// or http://' })
const Uuid = z.guid('must be a UUID: copy it from `vtf registries pin BADGE_URL`').toLowerCase()
const Rate = z.coerce.number().positive('must be above 0, in requests a second')
const Code = z.union([Text, z.int().transform(String)])

const BadgePin = z.discriminatedUnion(
  'platform',
  [
    z.strictObject({ platform: z.literal('credly'), issuer_id: Uuid, class_id: Uuid }),
    z.strictObject({
      platform: z.literal('accredible'),
      host: Text.toLowerCase(),
      issuer: Text,
      name: Text,
      issuer_id: Code.optional(),
      class_id: Code.optional(),
    }),
    z.strictObject({
      platform: z.literal('open_badges'),
      issuer_id: Text,
      class_id: Text,
      /** Where the issuer's badges are fetched from. A link anywhere else is not followed. */
      origins: z.array(Address.transform((address) => new URL(address).origin)).min(1, 'must list an origin'),
      /** The issuer's public keys, for Open Badges 3.0. */
      keys: z
        .array(
          z.looseObject({ kty: z.enum(['RSA', 'EC', 'OKP']) }).refine((key) => !('d' in key), 'must be a public key'),
        )
        .optional(),
    }),
  ],
  'must be credly, accredible or open_badges',
)
export type BadgePin = z.output<typeof BadgePin>

const RowFields = z
  .strictObject({
    name: Text,
    first_name: Text,
    last_name: Text,
    number: Text,
    credential: Text,
    status: Text,
    expires: Text,
  })
  .partial()
export type RosterColumns = z.output<typeof RowFields>
export type RowField = keyof RosterColumns

const rowReading = {
  date_order: z.enum(['day_first', 'month_first']).optional(),
  active_statuses: z.array(z.union([z.string(), z.number(), z.boolean()]).transform(String)).optional(),
}

const Directory = z
  .strictObject({
    url: Address.refine((url) => !/^[^/]*\/\/[^/?]*\{/.test(url), 'must not have a placeholder in its host'),
    form: z.record(z.string(), Code).optional(),
    json: z.record(z.string(), z.json()).optional(),
    headers: z.record(z.string().regex(/^[\w-]+$/), Code).optional(),
    format: z.enum(['html', 'json']).default('html'),
    rows: Text.optional(),
    fields: RowFields.optional(),
    next: Text.optional(),
    no_results: Text.optional(),
    rate: Rate.default(1),
    ...rowReading,
  })
  .superRefine(({ url, form, json, format, rows, fields }, context) => {
    const report = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message })
    if (placeholdersIn({ url, form, json }).some((placeholder) => !PLACEHOLDERS.includes(placeholder)))
      report('url', `has an unknown placeholder: use ${PLACEHOLDERS.join(', ')}`)
    if (form && json) report('json', 'cannot go with `form`: keep one')
    if (!rows && (fields || format === 'json')) report('rows', 'is missing: say where the rows are')
    if (rows && !fields?.name && !(fields?.first_name && fields.last_name))
      report('fields', 'must say where a row has its `name`, or its `first_name` and `last_name`')
  })
export type DirectorySetup = z.output<typeof Directory>

const Roster = z.preprocess(
  (value) => (typeof value === 'string' ? { file: value } : value),
  z.strictObject({ file: Text, columns: RowFields.default({}), ignore: z.array(Text).default([]), ...rowReading }),
)

const Certification = z
  .strictObject({
    name: Text,
    issuer: Text,
    spellings: z.array(Text),
    official_page: Address,
    badges: z.array(BadgePin),
    directory: Directory,
    roster: Roster,
    nppes: z.strictObject({ taxonomies: z.array(Code).default([]) }),
  })
  .partial()
export type CertificationEntry = z.output<typeof Certification>

const Service = z
  .strictObject({
    enabled: z.boolean(),
    base_url: Address,
    rate: Rate,
    key: Text,
    email: Text,
    read_holder: z.boolean(),
  })
  .partial()
export type ServiceEntry = z.output<typeof Service>

/** Naming a service switches it on. `true` and `false` are short for `enabled`. */
function service(...settings: (keyof ServiceEntry)[]): z.ZodType<ServiceEntry> {
  const allowed = Object.fromEntries(['enabled', 'rate', ...settings].map((setting) => [setting, true]))
  return z
    .preprocess(
      (value) => (typeof value === 'boolean' ? { enabled: value } : (value ?? {})),
      Service.pick(allowed as object),
    )
    .transform((entry) => ({ enabled: true, ...entry }))
}

export const RegistriesFile = z.strictObject({
  certifications: z.record(z.string(), Certification).nullish(),
  registries: z
    .strictObject({
      credly: service('base_url', 'read_holder'),
      accredible: service('base_url'),
      open_badges: service(),
      orcid: service('base_url', 'key'),
      wikidata: service('base_url', 'email'),
      companies_house: service('base_url', 'key'),
      fca: service('base_url', 'email', 'key'),
      nppes: service('base_url'),
    })
    .partial()
    .nullish(),
})
export type RegistriesFile = z.output<typeof RegistriesFile>
