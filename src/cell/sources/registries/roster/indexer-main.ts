// The entry of the short-lived process that indexes one roster. All that it tells the keeper is why it could not.
import type { RosterSetup } from '../../../../contract/registries/setup.ts'
import { TableError } from '../../../tables/table.ts'
import { buildIndex } from './build-index.ts'

process.once('disconnect', () => process.exit(1))
process.once('message', (roster: RosterSetup) => {
  buildIndex(roster).then(
    () => process.exit(0),
    (error: NodeJS.ErrnoException) => {
      const problem =
        error instanceof TableError
          ? error.message
          : `The file cannot be read, or its index written (${error.code ?? error.name}).`
      process.send?.(problem, () => process.exit(1))
    },
  )
})
