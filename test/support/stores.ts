import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import postgres from 'postgres'
import { inject } from 'vitest'

export type StoreKind = 'postgres' | 'embedded'

const serverUrl = inject('postgresUrl')

/** For `describe.skipIf(noPostgres)`. PGlite runs one transaction at a time, and so hides every race. */
export const noPostgres = !serverUrl

/** For `describe.each(STORE_KINDS)`. An embedded database takes seconds to make, so use one for a whole file. */
export const STORE_KINDS: StoreKind[] = serverUrl ? ['postgres', 'embedded'] : ['embedded']

export interface Store {
  /** The settings that lead a service to it. Two services given the same are replicas. */
  environment: { VTF_DATA_DIR: string; DATABASE_URL?: string }
  remove(): Promise<void>
}

/** An empty database: on PostgreSQL where there is one, unless `kind` says otherwise. */
export async function createStore(kind: StoreKind = serverUrl ? 'postgres' : 'embedded'): Promise<Store> {
  const directory = await mkdtemp(join(tmpdir(), 'vtf-test-'))
  const removeDirectory = () => rm(directory, { recursive: true, force: true })
  if (kind === 'embedded') return { environment: { VTF_DATA_DIR: directory }, remove: removeDirectory }

  const name = `vtf_test_${randomBytes(8).toString('hex')}`
  const url = new URL(serverUrl as string)
  url.pathname = name
  await administer(`create database ${name}`)
  return {
    environment: { VTF_DATA_DIR: directory, DATABASE_URL: url.href },
    remove: () => administer(`drop database ${name} with (force)`).then(removeDirectory),
  }
}

async function administer(statement: string) {
  const server = postgres(serverUrl as string, { max: 1 })
  await server.unsafe(statement).finally(() => server.end())
}
