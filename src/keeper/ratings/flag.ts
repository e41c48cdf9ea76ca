import { ASSURANCES, type Assurance, isAtLeast } from '../../contract/vocabulary.ts'
import type { Keeper } from '../keeper.ts'
import type { Row } from '../verifications/rows.ts'
import { asOf, wasPass } from '../verifications/standing.ts'

/** A rating's assurance once its author has `shown` one. It only rises: expiry takes nothing from a rating. */
export function raisedAssurance(
  { settings }: Keeper,
  held: Assurance | null,
  shown: Assurance | null,
): Assurance | null {
  if (!shown || !isAtLeast(ASSURANCES, shown, settings.ratings.raterAssurance)) return held
  return held && isAtLeast(ASSURANCES, held, shown) ? held : shown
}

/** The assurance of a pass that had not yet run out on `day`. */
export function assuranceOn(employment: Row | undefined, day: string): Assurance | null {
  const standing = employment && asOf({ ...employment, is_verified: wasPass(employment) }, day)
  return standing?.is_verified ? standing.assurance : null
}
