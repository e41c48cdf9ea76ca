import { createReadStream } from 'node:fs'
import { readWholeRoster } from '../../cell/sources/registries/roster/columns.ts'
import { TableError } from '../../cell/tables/table.ts'
import type { RegistrySetup } from '../../contract/registries/setup.ts'

/** Reads each roster to its end and keeps nothing, so that what would stop the start is told now. */
export async function checkRosters({ credentials }: RegistrySetup): Promise<void> {
  for (const { id, roster } of credentials) {
    if (!roster) continue
    try {
      for await (const _row of readWholeRoster(createReadStream(roster.file), roster));
    } catch (error) {
      const { code, name } = error as NodeJS.ErrnoException
      const problem =
        error instanceof TableError
          ? error.message
          : `The file cannot be read (${code ?? name}). Check \`roster\`, which is relative to the registries file.`
      throw new Error(`The roster of ${id}, ${roster.file}: ${problem}`)
    }
  }
}
