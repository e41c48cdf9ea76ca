import * as z from 'zod'
import { SCOPES } from '../vocabulary.ts'
import { Day, line, prefixedId } from './fields.ts'

export const KeyId = prefixedId('key')

export const NewKey = z.strictObject({ label: line(100), scopes: z.array(z.enum(SCOPES)).min(1).max(SCOPES.length) })
export type NewKey = z.output<typeof NewKey>

export const Key = z.object({ id: KeyId, ...NewKey.shape, created_at: Day, revoked: z.boolean() }).meta({ id: 'Key' })
export type Key = z.output<typeof Key>

export const CreatedKey = Key.extend({ key: z.string().describe('Shown once. Only its hash is kept.') })
export type CreatedKey = z.output<typeof CreatedKey>
