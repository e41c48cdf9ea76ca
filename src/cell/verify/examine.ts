import type { Claimant, ExplainedResult, Judge, Result, SuppliedDocument } from '../../contract/api/verifications.ts'
import type { Outcome } from '../../contract/calls/verifications.ts'
import { sha256 } from '../../contract/digests.ts'
import type { Claim, Directory, UncheckableClaim } from '../claims/claim.ts'
import { readClaims } from '../claims/read-claims.ts'
import type { RequestContext } from '../http/route.ts'
import { checkClaims } from '../judge/check-claims.ts'
import type { Verdict } from '../judge/verdict.ts'
import { captureDocument } from '../sources/documents.ts'
import { directoryFor } from './directory.ts'
import { judgeToolsFor, sourceContextFor } from './tools.ts'

export interface Examined {
  claim: Claim | UncheckableClaim
  verdict: Verdict
}

export interface Examination {
  judge: Judge
  examined: Examined[]
}

export interface ExamineOptions {
  nonce: string
  documents?: SuppliedDocument[]
  background?: boolean
  /** The operator's own, if not given. */
  directory?: Directory
  /** Leaves the other claims unchecked, and out of the answer. */
  only?(claim: Claim | UncheckableClaim): boolean
}

/** From what a claimant typed to a verdict on each claim. Nothing is stored here. */
export async function examine(
  claimant: Claimant,
  request: RequestContext,
  { nonce, documents = [], background, directory = directoryFor(request), only = () => true }: ExamineOptions,
): Promise<Examination> {
  const sources = sourceContextFor(request, background)
  const [allClaims, tools, captures] = await Promise.all([
    readClaims(claimant.claims, directory, request.now),
    judgeToolsFor(request, sources),
    Promise.all(documents.map((document, index) => captureDocument(document, index, sources))),
  ])
  const claims = allClaims.filter(only)
  const person = { name: claimant.name, otherNames: claimant.other_names, location: claimant.location }
  const verdicts = await checkClaims(claims, { person, links: claimant.links, documents: captures, nonce }, tools)
  return {
    judge: tools.model ? 'model' : 'rules',
    examined: claims.map((claim, index) => ({ claim, verdict: verdicts[index] as Verdict })),
  }
}

/** What a claim is about, as an id or a value from a closed list. */
export function subjectOf(claim: Claim | UncheckableClaim): Pick<Outcome, 'company_id' | 'value'> {
  if ('obstacle' in claim) return { company_id: claim.companyId }
  switch (claim.type) {
    case 'employment':
    case 'education':
    case 'comparison':
      return { company_id: claim.organisation.id }
    case 'certification':
      return { value: claim.credential.id }
    case 'career_level':
      return { value: claim.level }
    case 'years_experience':
      return { value: String(Math.floor(claim.years)) }
    case 'industry':
      return { value: claim.industry }
    case 'language':
      return { value: claim.language }
  }
}

/** All of a verdict that leaves the cell for the keeper, field by field. */
export function outcomeOf({ claim, verdict }: Examined, nonce: string): Outcome {
  return {
    claim: claim.index,
    type: claim.type,
    ...subjectOf(claim),
    route: claim.route,
    status: verdict.status,
    // More digits would say more about the evidence, and no more about the claim.
    confidence: Math.floor(verdict.confidence * 100 + 1e-9) / 100,
    reason: verdict.reason,
    method: verdict.method,
    strength: verdict.strength,
    next_steps: [...new Set(verdict.nextSteps)],
    claimed_current: 'current' in claim && claim.current === true,
    shown_current: verdict.isCurrent,
    refutes: verdict.refutes,
    credential_ends_on: verdict.validUntil,
    head: verdict.explanation.steps.at(-1)?.hash ?? sha256(nonce),
  }
}

/** Adds what is for the caller alone. */
export function explainResult(result: Result, { claim, verdict }: Examined, explain: boolean): ExplainedResult {
  const needsPage = 'credential' in claim && result.next_steps?.includes('check_official_page')
  return {
    ...result,
    official_page: needsPage ? claim.credential.officialPage : undefined,
    ...(explain && verdict.explanation),
  }
}
