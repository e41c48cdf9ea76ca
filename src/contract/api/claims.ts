import * as z from 'zod'
import { LANGUAGES } from '../languages.ts'
import { LIMITS } from '../limits.ts'
import { CAREER_LEVELS, COMPARISONS, INDUSTRIES, MAX_YEARS_OF_EXPERIENCE, ROUTES } from '../vocabulary.ts'
import { CompanyId, Link, line } from './fields.ts'

const Year = z.int().min(1900).max(2200)
const route = z.enum(ROUTES).optional().describe('Forces the way in which the claim is checked.')

export const TypedClaim = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('employment'),
      company_id: CompanyId,
      title: line(200).optional(),
      from: Year.optional(),
      to: Year.optional(),
      current: z.boolean().optional().describe('Without `true`, the claim is "works or worked at".'),
      route,
    })
    .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], error: 'must not be before `from`' }),
  z.strictObject({
    type: z.literal('certification'),
    certification: line(100).describe('A catalogue id, in any letter case.'),
    link: Link.optional().describe('A link to a badge.'),
    number: z.union([line(64), z.int().min(0).transform(String)]).optional(),
    route,
  }),
  z.strictObject({ type: z.literal('education'), company_id: CompanyId, degree: line(200).optional(), route }),
  z.strictObject({
    type: z.literal('career_level'),
    level: z.enum(CAREER_LEVELS),
    company_id: CompanyId.optional(),
    route,
  }),
  z.strictObject({
    type: z.literal('years_experience'),
    years: z.number().min(1).max(MAX_YEARS_OF_EXPERIENCE),
    comparison: z.enum(COMPARISONS).optional(),
    company_id: CompanyId.optional(),
    industry: z.enum(INDUSTRIES).optional(),
    route,
  }),
  z.strictObject({ type: z.literal('industry'), industry: z.enum(INDUSTRIES), route }),
  z.strictObject({
    type: z.literal('language'),
    language: z
      .string()
      .toLowerCase()
      .refine((code) => LANGUAGES.includes(code), 'must be an ISO 639-1 code'),
    route,
  }),
])
export type TypedClaim = z.output<typeof TypedClaim>

export const ClaimText = z.string().trim().min(1).max(LIMITS.claimCharacters)

export const SubmittedClaim = z.union([ClaimText, TypedClaim])
export type SubmittedClaim = z.output<typeof SubmittedClaim>
