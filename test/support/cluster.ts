import { execFile, execFileSync } from 'node:child_process'
import { chown, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { findPostgresProgram } from './needs.ts'
import { freePort } from './ports.ts'

export interface Cluster {
  url: string
  directory: string
  /** Stops it without warning, as a crash would. */
  crash(): Promise<void>
  start(): Promise<void>
  remove(): Promise<void>
}

/** A throwaway PostgreSQL from local binaries, or undefined where there are none. */
export async function startCluster(): Promise<Cluster | undefined> {
  const [initdb, control] = [findPostgresProgram('initdb'), findPostgresProgram('pg_ctl')]
  if (!initdb || !control) return undefined
  const directory = await mkdtemp(join(tmpdir(), 'vtf-postgres-'))
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']))
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
  if (owner) await chown(directory, owner.uid, owner.gid)
  const run = async (program: string, ...words: string[]) => {
    await promisify(execFile)(program, ['-D', directory, ...words], { ...owner, cwd: directory })
  }
  const port = await freePort()
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=300`
  const start = () => run(control, 'start', '-w', '-l', join(directory, 'server.log'), '-o', options)
  const crash = () => run(control, 'stop', '-m', 'immediate')
  await run(initdb, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync')
  await start()
  const remove = async () => {
    await crash().catch(() => {})
    await rm(directory, { recursive: true, force: true })
  }
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, directory, start, crash, remove }
}
