import { type Selectable, sql } from 'kysely'
import type { Database, Tables } from '../../../db/tables/index.ts'
import type { StoredVerification } from '../../contract/api/verifications.ts'
import { keyedDigest } from '../../contract/digests.ts'
import type { Keeper } from '../keeper.ts'
import { forgetRater } from '../ratings/raters.ts'
import { randomHex } from '../secret.ts'
import { announce } from '../webhooks/outbox.ts'
import { sealUserId } from '../webhooks/sealed-id.ts'
import { asOf } from './standing.ts'

// Every transaction that writes a user's rows takes that user's lock first, and companies' locks after it.

export type User = Selectable<Tables['users']>

/** Locks the user's row until the transaction ends. Undefined if there is no such user. */
export function lockUser(database: Database, userId: string): Promise<User | undefined> {
  return database.selectFrom('users').selectAll().where('id', '=', userId).forUpdate().executeTakeFirst()
}

/** As `lockUser`, making the user first if need be. `ticket` notes that the sweep has someone to ask the host about. */
export function ensureUser(database: Database, userId: string, { ticket = false } = {}): Promise<User> {
  return database
    .insertInto('users')
    .values({ id: userId, ticket_key: randomHex(32), has_ticket: ticket })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ has_ticket: sql`users.has_ticket or excluded.has_ticket` }),
    )
    .returningAll()
    .executeTakeFirstOrThrow()
}

export function findUser({ database }: Keeper, userId: string): Promise<User | undefined> {
  return database.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst()
}

/** Takes both the user's stored key and the secret, so that a copy of the database alone opens no ticket. */
export function ticketKeyOf({ secret }: Keeper, { ticket_key }: User): string {
  return keyedDigest(secret.keyFor('tickets'), ticket_key)
}

export async function listVerifications({ database, clock }: Keeper, userId: string): Promise<StoredVerification[]> {
  const rows = await database
    .selectFrom('verifications')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('type')
    .orderBy('subject')
    .execute()
  return rows
    .map((row) => asOf(row, clock.today()))
    .map((row) => ({
      type: row.type,
      company_id: row.company_id ?? undefined,
      value: row.type === 'employment' ? undefined : row.subject,
      verified: row.is_verified,
      confidence: row.confidence,
      method: row.method,
      assurance: row.assurance,
      current: row.is_current,
      revoked: row.is_revoked,
      verified_at: row.verified_at,
      expires_at: row.expires_at,
    }))
}

/** Every table that holds a user's id cascades from `users`, and the ticket key goes with the row. */
export async function eraseUser(keeper: Keeper, userId: string): Promise<void> {
  await keeper.database.transaction().execute(async (database) => {
    if (!(await lockUser(database, userId))) return
    await forgetRater(keeper, database, userId)
    await database.deleteFrom('users').where('id', '=', userId).execute()
    await announce(keeper, database, [{ type: 'user.erased', sealed_user_id: sealUserId(keeper, userId) }])
  })
}
