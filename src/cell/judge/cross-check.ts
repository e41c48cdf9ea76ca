// Weighs all that was found for one claim. No I/O, no model, no clock: the same readings give the same outcome.

import { type Finding, isAtLeast, type Reason, STRENGTHS } from '../../contract/vocabulary.ts'
import { logit, sigmoid } from './confidence.ts'
import { CONFIDENCE, TOLERANCE } from './policy.ts'
import type { Agreement, Reading } from './statement.ts'

export interface Outcome {
  reason: Reason
  confidence: number
  /** Only anchored readings from a source that is not weak can pass, whatever the thresholds are. */
  canPass: boolean
  refutes: boolean
  /** The readings that count, the weightiest first. */
  basis: Reading[]
}

interface Circumstances {
  /** A person's own profile is enough for a job or a school, and not for a certificate. */
  trustsOwnProfile: boolean
  /** Several people seem to share the name, and the claim does not tell them apart. */
  hasNamesakes: boolean
}

/** When nothing passes, the most telling finding is given as the reason. */
const MOST_TELLING: Finding[] = [
  'anchored',
  'outdated',
  'hearsay',
  'ambiguous',
  'claim_mismatch',
  'inferred',
  'anchor_not_found',
]

const SHORTFALLS: Record<Exclude<Agreement, 'agrees'>, { reason: Reason; most: number }> = {
  not_shown: { reason: 'partly_supported', most: CONFIDENCE.detailNotShown },
  differs: { reason: 'partly_supported', most: CONFIDENCE.detailDiffers },
  conflicts: { reason: 'claim_mismatch', most: CONFIDENCE.nothingFound },
  outdated: { reason: 'outdated', most: CONFIDENCE.detailDiffers },
}

function isWeak({ publisher: { strength } }: Reading, { trustsOwnProfile }: Circumstances): boolean {
  return strength === 'weak' || (strength === 'own_profile' && !trustsOwnProfile)
}

function isAsStrong(one: Reading, other: Reading): boolean {
  return isAtLeast(STRENGTHS, one.publisher.strength, other.publisher.strength)
}

function weightOf(reading: Reading, circumstances: Circumstances): number {
  if (isWeak(reading, circumstances)) return Math.min(reading.support, CONFIDENCE.weakSource)
  if (reading.publisher.strength === 'own_profile') return Math.min(reading.support, CONFIDENCE.ownProfile)
  const isFirstHand = reading.publisher.isOwnSite && reading.finding === 'anchored'
  return isFirstHand ? (1 + reading.support) / 2 : reading.support
}

function areCopies(one: Reading, other: Reading): boolean {
  const [first = [], second = []] = [one, other].map(({ anchor }) => [
    ...new Set(anchor?.quote.toLowerCase().match(/[\p{L}\p{N}]+/gu)),
  ])
  const shared = first.filter((word) => second.includes(word)).length
  return shared >= TOLERANCE.copyOverlap * Math.max(first.length, second.length)
}

/** One reading for each publisher and each text. */
function independent(readings: Reading[]): Reading[] {
  const kept: Reading[] = []
  for (const reading of readings) {
    if (!kept.some((other) => other.publisher.id === reading.publisher.id || areCopies(other, reading)))
      kept.push(reading)
  }
  return kept
}

function supported(supporters: Reading[], circumstances: Circumstances): Outcome {
  const basis = independent(supporters)
  const doubt = basis.reduce(
    (left, reading, index) =>
      left * (1 - weightOf(reading, circumstances) * (index === 0 ? 1 : CONFIDENCE.corroboration)),
    1,
  )
  const outcome = {
    reason: 'anchored',
    confidence: Math.min(1 - doubt, CONFIDENCE.highest),
    canPass: true,
    refutes: false,
    basis,
  } as const
  if (basis.every((reading) => isWeak(reading, circumstances))) {
    return {
      ...outcome,
      reason: 'weak_source',
      confidence: Math.min(outcome.confidence, CONFIDENCE.unproven),
      canPass: false,
    }
  }
  if (!circumstances.hasNamesakes) return outcome
  const lowered = sigmoid(logit(outcome.confidence) + Math.log(CONFIDENCE.namesakeOdds))
  return { ...outcome, confidence: Math.max(lowered, CONFIDENCE.detailNotShown) }
}

/** A weak source cannot unseat a better one, and a job that has ended or a credential renewed is no conflict. */
function counts(denial: Reading, supporters: Reading[]): boolean {
  const [best] = supporters
  if (!best) return denial.denies !== 'now'
  if (denial.publisher.strength === 'weak' && !isAsStrong(denial, best)) return false
  if (denial.denies === 'expired') return !supporters.some(({ publisher }) => publisher.method === 'registry')
  return denial.denies !== 'now' || supporters.every(({ tense }) => tense === 'present')
}

function denied(denial: Reading, [supporter]: Reading[]): Outcome {
  const isOutweighed = supporter !== undefined && !isAsStrong(denial, supporter)
  const basis = supporter ? [denial, supporter] : [denial]
  const outcome = {
    reason: 'contradiction',
    canPass: false,
    // Anyone can write a weak source, so none can take away a stored result.
    refutes: !isOutweighed && denial.denies !== 'now' && denial.publisher.strength !== 'weak',
    basis,
  } as const
  if (isOutweighed) return { ...outcome, confidence: CONFIDENCE.detailNotShown }
  if (denial.denies === 'expired' || denial.denies === 'revoked') {
    return { ...outcome, reason: `credential_${denial.denies}`, confidence: CONFIDENCE.denied }
  }
  return { ...outcome, confidence: supporter ? CONFIDENCE.conflict : CONFIDENCE.denied }
}

function unsupported(readings: Reading[], circumstances: Circumstances): Outcome {
  // A source that gives other numbers says more than one that gives none.
  const rank = (reading: Reading): number =>
    MOST_TELLING.indexOf(reading.finding) -
    (reading.agreement === 'conflicts' || reading.agreement === 'outdated' ? 0.5 : 0)
  const [best] = readings.toSorted((one, other) => rank(one) - rank(other))
  const outcome = { canPass: false, refutes: false, basis: best ? [best] : [] }
  if (!best) return { ...outcome, reason: 'no_evidence', confidence: CONFIDENCE.nothingFound }
  const shortfall = best.agreement === 'agrees' ? undefined : SHORTFALLS[best.agreement]
  const confidence = Math.min(weightOf(best, circumstances), shortfall?.most ?? CONFIDENCE.unproven)
  return { ...outcome, reason: shortfall && best.finding === 'anchored' ? shortfall.reason : best.finding, confidence }
}

export function crossCheck(found: Reading[], circumstances: Circumstances): Outcome {
  const readings = found.toSorted(
    (one, other) =>
      weightOf(other, circumstances) - weightOf(one, circumstances) || one.capture.url.localeCompare(other.capture.url),
  )
  const anchored = readings.filter(({ finding }) => finding === 'anchored')
  const supporters = anchored.filter(({ agreement }) => agreement === 'agrees')
  const [denial] = readings
    .filter((reading) => reading.denies && counts(reading, supporters))
    .sort((one, other) => STRENGTHS.indexOf(other.publisher.strength) - STRENGTHS.indexOf(one.publisher.strength))
  if (denial) return denied(denial, supporters)
  return supporters.length > 0 ? supported(supporters, circumstances) : unsupported(readings, circumstances)
}
