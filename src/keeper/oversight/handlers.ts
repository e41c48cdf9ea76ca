import type { oversightCalls } from '../../contract/calls/oversight.ts'
import type { Handlers } from '../cells/dispatch.ts'
import { renderMetrics } from './metrics.ts'
import { exportProofs } from './proof-export.ts'
import { readStats } from './stats.ts'

export const oversightHandlers: Handlers<typeof oversightCalls> = {
  'oversight.stats': ({ days }, { keeper }) => readStats(keeper, days),
  'oversight.metrics': (_, { keeper }) => renderMetrics(keeper),
  'oversight.proofs': ({ after, limit }, { keeper }) => exportProofs(keeper, after, limit),
}
