import type { Method, Reason, Status } from '../../contract/vocabulary.ts'
import type { Claim } from '../claims/claim.ts'
import type { CaseFile } from './case-file.ts'
import { crossCheck, type Outcome } from './cross-check.ts'
import { mentionsPlace, suggestsNamesakes } from './namesakes.ts'
import { checkDetails } from './numbers.ts'
import type { Reading } from './statement.ts'
import { isHeldNow } from './timeline.ts'
import type { JudgeTools } from './verdict.ts'

export interface Decision extends Omit<Outcome, 'canPass'> {
  status: Status
  method: Method
  isCurrent: boolean
  readings: Reading[]
}

function isDistinctive(claim: Claim): boolean {
  if (claim.type === 'employment') return Boolean(claim.title || claim.from || claim.to)
  return claim.type === 'education' && claim.degree !== undefined
}

function hasNamesakes(file: CaseFile, readings: Reading[]): boolean {
  const { claim, person } = file.inquiry
  const isToldApart = ({ finding, capture, publisher }: Reading): boolean =>
    finding === 'anchored' &&
    (isDistinctive(claim) || publisher.method === 'registry' || mentionsPlace(capture, person))
  return (file.hasDirectory || suggestsNamesakes(file.sightings, person)) && !readings.some(isToldApart)
}

function methodOf(basis: Reading[], claim: Claim): Method {
  const [first, ...others] = new Set(basis.map(({ publisher }) => publisher.method))
  if (others.length > 0) return 'multi_signal'
  return first ?? (claim.route === 'registry' ? 'registry' : 'web_search')
}

/** The verdict as it would be if nothing more were found. */
export function decide(file: CaseFile, { pass, review }: JudgeTools['thresholds']): Decision {
  const { claim, now } = file.inquiry
  const readings = checkDetails(claim, file.statements, now)
  const circumstances = { trustsOwnProfile: claim.type !== 'certification', hasNamesakes: hasNamesakes(file, readings) }
  const { canPass, ...outcome } = crossCheck(readings, circumstances)
  const confidence = Math.round(outcome.confidence * 100) / 100
  const passes = canPass && confidence >= pass
  const shortOfPass: Reason = circumstances.hasNamesakes ? 'ambiguous' : 'weak_source'
  return {
    ...outcome,
    confidence,
    status: passes ? 'verified' : confidence >= review ? 'needs_review' : 'not_verified',
    reason: canPass && !passes ? shortOfPass : outcome.reason,
    method: methodOf(outcome.basis, claim),
    isCurrent:
      passes &&
      claim.type === 'employment' &&
      readings.some(
        (reading) =>
          reading.finding === 'anchored' && reading.publisher.strength !== 'weak' && isHeldNow(reading, readings, now),
      ),
    readings,
  }
}
