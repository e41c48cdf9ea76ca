import { isJob, isJobWord } from '../names/job-words.ts'
import { isLowerCase, splitWords, type Word } from '../names/words.ts'
import { type Clause, hasJob, PAINT, PAINTED } from './clause.ts'
import type { Named } from './statement.ts'
import { HEDGE, LEAD_IN, OPINION, STUDIED } from './wording.ts'

const NAME = `([\\p{L}\\p{N}][^${PAINTED}()]*?)`
const NAME_END = String.raw`(?= (?:as|in|for|since|from|until|during|than|where)\b| [-–—] |,(?! ?(?:inc|llc|llp|ltd|plc)\b)| ?[(${PAINTED}]| \d{4}|$)`
const CUES = [
  String.raw`(?:\bat(?! least| most)|@) ?`,
  String.raw`\b(?:(?:work(?:s|ed|ing)?|employed) (?:for|with|by)|joined|attended|(?:co-?)?founded|(?:ceo|cfo|cto|coo|founder|president|owner|graduate|alumnus|alumna) of) `,
  String.raw`(?<=(?:${PAINT.degree}|graduated|degree).{0,60})\bfrom `,
  String.raw`\b(?:ex[- ]|formerly |previously )`,
].map((cue) => new RegExp(`${cue}(?<![a-z])${NAME}${NAME_END}`, 'diu'))

const LONGEST_TITLE = 200

/** The clause with the name of an unknown company recognised too, where its wording points to one. */
export function withUnknownCompany(clause: Clause): Clause {
  if (clause.companies.length > 0) return clause
  for (const cue of CUES) {
    const [start, end] = cue.exec(clause.painted.trimEnd())?.indices?.[1] ?? []
    if (start === undefined || end === undefined) continue
    const name = clause.text.slice(start, end).trim()
    // "an ex-banker" and "at a bank" name no company.
    if (/^(?:an?|my|some|several|various) /i.test(name) || /\blevel$/i.test(name)) return clause
    if (cue === CUES.at(-1) && hasJob({ painted: name })) return clause
    const painted = clause.painted.slice(0, start) + PAINT.company.repeat(end - start) + clause.painted.slice(end)
    return { ...clause, painted, companies: [{ start, end, organisation: name }] }
  }
  return clause
}

/** The job title as it was typed, on either side of the company. */
export function titleIn(clause: Clause): string | undefined {
  const stretches = clause.painted.replace(new RegExp(HEDGE, 'gi'), PAINT.time).split(new RegExp(`[${PAINTED}]+`))
  const titles = stretches.flatMap((stretch) => {
    const words = splitWords(stretch)
    const isLeadIn = (word: Word, index: number): boolean =>
      (LEAD_IN.test(word.key) && !(word.key === 'staff' && words[index + 1])) || /^\d+$/.test(word.key)
    const first = words.findIndex((word, index) => !isLeadIn(word, index) && !isPraise(word, words[index + 1]))
    const last = words.findLastIndex((word, index) => !isLeadIn(word, index) || words[index - 1]?.key === 'of')
    const kept = first < 0 ? [] : words.slice(first, last + 1)
    const place = kept.findIndex(
      ({ key }, index) => key === 'in' && index > 0 && !isJobWord(kept[index + 1]?.key ?? ''),
    )
    const title = place < 0 || kept[place + 1]?.key === 'chief' ? kept : kept.slice(0, place)
    const isBeforeCompany =
      /(?:\bat|@) ?$/i.test(stretch) && !title.some(({ key }) => /ed$|^(?:less|than|years?)$/.test(key))
    const isAnnounced = isBeforeCompany || /^(?:as|an?)$/.test(words[first - 1]?.key ?? '')
    const isTitle = title.some(({ key }) => isJob(key)) || (isAnnounced && title.length > 0 && title.length < 4)
    return isTitle ? [stretch.slice(title[0]?.start, title.at(-1)?.end)] : []
  })
  const [title = /\bintern(?:ed|ship)\b/i.test(clause.painted) ? 'intern' : undefined] = titles
  return title?.slice(0, LONGEST_TITLE)
}

/** "A great engineer" is an engineer, but a Smart Home Engineer is just that. */
function isPraise(word: Word, next: Word | undefined): boolean {
  return OPINION.test(word.key) && next !== undefined && (isLowerCase(next) || isJob(next.key))
}

/** The degree as it was typed, with its subject. One that is still being studied for is not claimed. */
export function degreeIn({ text, painted, degrees: [degree] }: Clause): string | undefined {
  if (!degree?.held) return undefined
  const rest = painted.slice(degree.end)
  const subject = /^\.?(?: (?!(?:from|at|grad|graduate|holder|class)\b)(?:[\p{L}&]+)){0,6}/u.exec(rest)?.[0] ?? ''
  return text.slice(degree.start, degree.end + subject.replace(/ (?:in|of|and)$/, '').length)
}

export function isAboutStudy(clause: Clause, organisation: Named): boolean {
  if (clause.degrees.length > 0 && (!hasJob(clause) || STUDIED.test(clause.painted))) return true
  if (hasJob(clause) || /\b(?:work|employ|taught|teach|ex\b)/i.test(clause.painted)) return false
  return STUDIED.test(clause.painted) || (isSchool(organisation) && clause.durations.length === 0)
}

function isSchool(organisation: Named): boolean {
  if (typeof organisation === 'object' && organisation.industry === 'education') return true
  return /universi|college|school|[eé]cole/i.test(typeof organisation === 'object' ? organisation.name : organisation)
}
