import { type CareerLevel, MAX_YEARS_OF_EXPERIENCE } from '../../contract/vocabulary.ts'
import { splitWords } from '../names/words.ts'
import { type Clause, hasJob, PAINTED } from './clause.ts'
import { findIndustries, withoutIndustries } from './industries.ts'
import { NUMBER, readNumber } from './numbers.ts'
import type { Duration } from './quantities.ts'
import { degreeIn, isAboutStudy, titleIn, withUnknownCompany } from './roles.ts'
import type { Named, Said } from './statement.ts'
import { levelOfTitle } from './titles.ts'
import { CERTIFIED, HEDGE, LEAD_IN, NOT_YET_HELD, OR_ABOVE, PAST, PRESENT, STUDIED } from './wording.ts'

export const MANUAL: Said = { type: 'other', obstacle: 'manual_check' }
export const NOT_CHECKABLE: Said = { type: 'other', obstacle: 'not_checkable' }

const AS_LONG = new RegExp(
  String.raw`\b(?:(?:(?<word>twice|double|thrice|half)|(?<count>${NUMBER}) ?(?:times|x)) )?(?:(?<same>as (?:long|many years|much time))|longer|more (?:years|time))\b`,
  'i',
)
const LEVEL =
  /\b(?:(junior|entry|mid|senior|director|executive|exec|c)[- ](?:level|suite|career)|^\W*(?:(?:i am|i'm|an?) )*(junior|senior|executive)(?=\W*$| (?:at|in|role|position)\b))/i
const GENERAL =
  /^(?:professional|total|overall|industry|sector|field|space|business|career|relevant|combined|full|time|workforce|background|services|over|past|last|company|firm)$/

/** What one affirmative clause claims. Empty if nothing in it can be typed. */
export function readClause(given: Clause, now: Date): Said[] {
  if (given.credentials.length > 0) return readCredentials(given)
  const clause = withUnknownCompany(given)
  const comparison = readComparison(clause)
  if (comparison) return [comparison]
  if (clause.companies.length > 0) return clause.companies.flatMap(({ organisation }) => readTie(clause, organisation))
  if (CERTIFIED.test(clause.painted)) return [{ type: 'certification', credential: clause.text.trim() }]
  return clause.degrees.length > 0 || STUDIED.test(clause.painted) ? [] : readCareer(clause, now)
}

function readCredentials(clause: Clause): Said[] {
  const { text, painted, credentials, links } = clause
  if (NOT_YET_HELD.test(painted)) return [MANUAL]
  const link = links[0] && text.slice(links[0].start, links[0].end)
  const number = /(?:#|\b(?:no|number|id|licen[cs]e)\b[.:]?) ?#?([a-z-]{0,8}\d[a-z\d-]{0,40})/i.exec(painted)?.[1]
  const held = credentials.map(({ credential }): Said => ({ type: 'certification', credential, link, number }))
  const employers = withUnknownCompany(clause).companies.filter(({ start }) =>
    /(?:\bat|@) ?$/i.test(text.slice(0, start)),
  )
  return [...held, ...employers.map(({ organisation }): Said => ({ type: 'employment', organisation }))]
}

function readComparison(clause: Clause): Said | undefined {
  if (!/long|more|many|much/i.test(clause.painted)) return undefined
  const { index, groups } = AS_LONG.exec(clause.painted) ?? {}
  const pivot = /\b(?:as|than) (?:i (?:was|did|worked) )?(?:at |with |for |@ ?)?(?!long|many|much)(?=\S)/gi
  pivot.lastIndex = index ?? 0
  if (!groups || /\bno longer\b/i.test(clause.painted) || !pivot.test(clause.painted)) return undefined
  const at = pivot.lastIndex
  const [first, second] = [
    clause.companies.find(({ start }) => start < at),
    clause.companies.find(({ start }) => start >= at),
  ]
  const typedFirst = /(?:\bat|@) ?(.+?) (?:as|than|twice|longer)\b/i.exec(clause.text)?.[1]
  const organisation = first?.organisation ?? typedFirst
  if (!organisation) return undefined
  const byWord = { twice: 2, double: 2, thrice: 3, half: 0.5 }[groups.word?.toLowerCase() ?? '']
  const ratio = byWord ?? (groups.count ? readNumber(groups.count) : 1)
  const before = clause.painted.slice(0, index)
  const isMore = /\b(?:more than|over) $/i.test(before) || (!groups.same && ratio === 1)
  const isAbout =
    /\b(?:about|around|roughly|nearly|almost) $/i.test(before) || (ratio <= 1 && !/at least $/i.test(before))
  const comparison = isMore ? 'more_than' : isAbout ? 'about' : 'at_least'
  return {
    type: 'comparison',
    organisation,
    other: second?.organisation ?? clause.text.slice(at).trim(),
    ratio,
    comparison,
  }
}

function readTie(clause: Clause, organisation: Named): Said[] {
  if (isAboutStudy(clause, organisation)) return [{ type: 'education', organisation, degree: degreeIn(clause) }]
  const [duration] = clause.durations
  const years = duration && duration.years >= 1 ? [yearsOf(duration, { organisation })] : []
  const title = titleIn(clause)
  const level = /^exec(?:utive)?$/i.test(title ?? '') ? 'executive' : levelIn(clause)
  if (level) return [{ type: 'career_level', level, organisation }, ...years]
  const [period] = clause.periods
  if (years.length > 0 && !title && !period) return years
  const year = period ? undefined : Number(/\b(?:19|20)\d\d\b/.exec(clause.painted)?.[0]) || undefined
  const [joined, left] = [
    /\b(?:joined|started|founded)\b/i.test(clause.painted),
    /\b(?:left|retired)\b/i.test(clause.painted),
  ]
  const [from, to] = [period?.from ?? (left ? undefined : year), period?.to ?? (joined ? undefined : year)]
  const isPast = PAST.test(clause.painted)
  const isPresent = period?.ongoing || (!to && PRESENT.test(clause.painted.replace(/\bwork(?:ing)? experience/i, '')))
  const current = isPast ? false : isPresent || undefined
  return [{ type: 'employment', organisation, title, from, to, current }, ...years]
}

function readCareer(clause: Clause, now: Date): Said[] {
  const industries = findIndustries(clause.painted)
  const rest = splitWords(withoutIndustries(clause.painted.replace(HEDGE, '')))
  const isPlain = rest.every(({ key }) => LEAD_IN.test(key) || GENERAL.test(key))
  const duration = clause.durations[0] ?? lengthOf(clause, now)
  // "Five years of Python" must not pass as five years of anything.
  if (duration)
    return isPlain || (industries[0] && rest.length < 6) ? [yearsOf(duration, { industry: industries[0] })] : []
  const titled = levelOfTitle(clause.painted)
  const level = levelIn(clause) ?? (titled === 'mid' ? undefined : titled)
  const isField = isPlain || new RegExp(`\\bin [^${PAINTED}]`, 'i').test(clause.painted) || (!level && hasJob(clause))
  const fields = isField ? industries.map((industry): Said => ({ type: 'industry', industry })) : []
  return level ? [{ type: 'career_level', level }, ...fields] : fields
}

/** A level that is claimed as such, not through a job title. */
function levelIn({ painted }: Clause): CareerLevel | undefined {
  const [, word, alone] = LEVEL.exec(painted) ?? []
  const named = (word ?? alone)?.toLowerCase()
  if (named === 'entry') return 'junior'
  if (named === 'c' || named === 'exec') return 'executive'
  if (named) return named as CareerLevel
  if (!OR_ABOVE.test(painted) && !/[- ]level\b/i.test(painted)) return undefined
  return (
    levelOfTitle(painted) ?? (/\b(junior|mid|senior)\b/i.exec(painted)?.[1]?.toLowerCase() as CareerLevel | undefined)
  )
}

function lengthOf({ periods: [period] }: Clause, now: Date): Pick<Duration, 'years' | 'comparison'> | undefined {
  const to = period?.ongoing ? now.getUTCFullYear() : period?.to
  return period?.from && to ? { years: to - period.from, comparison: 'at_least' } : undefined
}

function yearsOf(
  { years, comparison }: Pick<Duration, 'years' | 'comparison'>,
  scope: Pick<Extract<Said, { type: 'years_experience' }>, 'organisation' | 'industry'>,
): Said {
  const whole = comparison === 'about' ? Math.round(years) : Math.floor(years)
  if (whole > MAX_YEARS_OF_EXPERIENCE || whole < 0) return NOT_CHECKABLE
  if (whole === 0) return scope.industry ? { type: 'industry', industry: scope.industry } : MANUAL
  return { type: 'years_experience', years: whole, comparison, ...scope }
}
