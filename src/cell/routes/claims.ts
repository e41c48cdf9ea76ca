import * as z from 'zod'
import { ClaimText } from '../../contract/api/claims.ts'
import { CatalogueEntry, catalogueEntries } from '../../contract/registries/setup.ts'
import { TOPICS } from '../../contract/topics.ts'
import { INDUSTRIES } from '../../contract/vocabulary.ts'
import { describeClaims, ParsedClaim } from '../claims/describe-claims.ts'
import { json, type Route, route } from '../http/route.ts'
import { directoryFor } from '../verify/directory.ts'

export const claimRoutes: Route[] = [
  route({
    method: 'post',
    path: '/v1/claims/parse',
    id: 'parseClaims',
    summary: 'Turn free text into typed claims, checking and storing nothing',
    access: ['verify'],
    personal: true,
    body: z.strictObject({ text: ClaimText }),
    responses: { 200: z.object({ claims: z.array(ParsedClaim) }) },
    handle: async ({ body }, request) =>
      json({ claims: await describeClaims(body.text, directoryFor(request), request.now) }),
  }),
  route({
    method: 'get',
    path: '/v1/catalog',
    id: 'getCatalog',
    summary: 'The closed lists: certifications, industries and review topics',
    access: 'any_key',
    responses: {
      200: z.object({
        certifications: z.array(CatalogueEntry),
        industries: z.array(z.string()),
        topics: z.array(z.string()),
      }),
    },
    handle: async (_, { settings }) =>
      json({ certifications: catalogueEntries(settings.registries), industries: INDUSTRIES, topics: TOPICS }),
  }),
]
