import type { CALLS } from '../contract/calls/index.ts'
import type { Handlers } from './cells/dispatch.ts'
import { companyHandlers } from './companies/handlers.ts'
import { oversightHandlers } from './oversight/handlers.ts'
import { possessionHandlers } from './possession/handlers.ts'
import { ratingHandlers } from './ratings/handlers.ts'
import { serviceHandlers } from './service-handlers.ts'
import { sessionHandlers } from './sessions/handlers.ts'
import { upkeepHandlers } from './sweep/handlers.ts'
import { verificationHandlers } from './verifications/handlers.ts'

export const HANDLERS: Handlers<typeof CALLS> = {
  ...serviceHandlers,
  ...companyHandlers,
  ...verificationHandlers,
  ...possessionHandlers,
  ...sessionHandlers,
  ...ratingHandlers,
  ...upkeepHandlers,
  ...oversightHandlers,
}
