// How an imported verdict meets a stored row. Neither the order of a file's rows nor sending it again changes the result.

import type { Standing } from '../../../db/tables/verifications.ts'
import { ASSURANCES, isAtLeast } from '../../contract/vocabulary.ts'
import { asOf, combine, hasEnded, NO_FALLBACK, wasPass } from '../verifications/standing.ts'

/** The row to write. An import never lowers a valid pass, and adds to one of our own only a higher assurance. */
export function mergeImported(
  stored: Standing | undefined,
  imported: Standing,
  today: string,
): Standing | 'unchanged' | 'denied' {
  if (!stored) return imported
  const isNewer = imported.verified_at > stored.verified_at
  const isPass = asOf(imported, today).is_verified
  if (asOf(stored, today).is_verified) {
    const isAssuredBetter = !isAtLeast(ASSURANCES, asOf(stored, today).assurance, imported.assurance)
    if (!isPass || (stored.method !== 'imported' && !isAssuredBetter)) return 'unchanged'
    const both = isNewer ? combine(stored, imported) : combine(imported, stored)
    // The host's two verdicts may rest on the same evidence.
    both.confidence = Math.max(stored.confidence, imported.confidence)
    if (both.fallback_assurance === both.assurance) Object.assign(both, NO_FALLBACK)
    return isSame(asOf(both, today), asOf(stored, today)) ? 'unchanged' : both
  }
  const isDenied = hasEnded(stored, today) || (!wasPass(stored) && stored.strength !== 'weak')
  if (isDenied && !isNewer) return isPass ? 'denied' : 'unchanged'
  return isPass || (isNewer && !isDenied) ? imported : 'unchanged'
}

function isSame(one: Standing, other: Standing): boolean {
  const shown = ['assurance', 'confidence', 'is_current', 'verified_at', 'expires_at', 'fallback_from'] as const
  return shown.every((column) => one[column] === other[column])
}
