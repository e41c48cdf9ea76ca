import { randomBytes } from 'node:crypto'
import type { Preview, PreviewRequest } from '../../contract/api/verifications.ts'
import type { Directory, Organisation } from '../claims/claim.ts'
import { describeClaims } from '../claims/describe-claims.ts'
import type { RequestContext } from '../http/route.ts'
import { directoryFor } from './directory.ts'
import { examine, explainResult, outcomeOf } from './examine.ts'

/** A check for a person at a terminal. With no user there is nothing to store, and no receipt. */
export async function preview(
  { documents, explain, ...claimant }: PreviewRequest,
  request: RequestContext,
): Promise<Preview> {
  const nonce = randomBytes(16).toString('hex')
  const texts = claimant.claims.filter((claim) => typeof claim === 'string')
  const directory = await withUnlistedCompanies(directoryFor(request), texts, request.now)
  const { judge, examined } = await examine(claimant, request, { nonce, documents, directory })
  const results = examined.map((one) => {
    const {
      claim,
      type,
      company_id = 0,
      value,
      status,
      confidence,
      reason,
      route,
      method,
      next_steps,
    } = outcomeOf(one, nonce)
    const verified = status === 'verified'
    const subject = { company_id: company_id > 0 ? company_id : undefined, value }
    const result = {
      claim,
      type,
      ...subject,
      status,
      verified,
      confidence,
      reason,
      route,
      method,
      assurance: 'name_match' as const,
    }
    return explainResult({ ...result, expires_at: null, next_steps: verified ? undefined : next_steps }, one, explain)
  })
  return { judge, results }
}

/** Takes each unknown company at its word, under an id below zero that exists only in this request. */
async function withUnlistedCompanies(listed: Directory, texts: string[], now: Date): Promise<Directory> {
  const parsed = await Promise.all(texts.map((text) => describeClaims(text, listed, now)))
  const names = parsed.flat().flatMap(({ company, other_company }) => [company ?? [], other_company ?? []].flat())
  const unlisted = names.map(
    (name, index): Organisation => ({ id: -1 - index, name, aliases: [], domains: [], industry: null }),
  )
  return {
    ...listed,
    async organisationsByName(wanted) {
      const found = await listed.organisationsByName(wanted)
      return wanted.map((name, index) =>
        found[index]?.length ? found[index] : unlisted.filter((company) => company.name === name).slice(0, 1),
      )
    },
  }
}
