import { randomBytes } from 'node:crypto'
import postgres from 'postgres'

/** An empty schema beside the operator's own tables. Unlike a new database, it takes no special rights. */
export async function createScratchSchema(databaseUrl: string): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `vtf_audit_${randomBytes(6).toString('hex')}`
  const url = `${databaseUrl}${databaseUrl.includes('?') ? '&' : '?'}search_path=${name}`
  const drop = async (): Promise<void> => void (await run(databaseUrl, `drop schema ${name} cascade`))
  await run(databaseUrl, `create schema ${name}`).catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      `DATABASE_URL did not let the audit make a scratch schema (${error.code ?? error.name}). \`vtf doctor\` says more.`,
    )
  })
  // A pooler may drop the setting without a word. The audit would then move its clock and sweep the real rows.
  const [reached] = await run(url, 'select current_schema() as name').catch(() => [])
  if (reached?.name === name) return { url, drop }
  await drop()
  throw new Error(
    'DATABASE_URL does not honour `search_path`, so the audit cannot keep away from your tables. Give it the address of PostgreSQL itself, not of a pooler.',
  )
}

async function run(url: string, statement: string): Promise<Record<string, unknown>[]> {
  const server = postgres(url, { max: 1, onnotice: false, connect_timeout: 5 })
  return server.unsafe(statement).finally(() => server.end())
}
