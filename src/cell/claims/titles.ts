import { CAREER_LEVELS, type CareerLevel } from '../../contract/vocabulary.ts'
import { isJob } from '../names/job-words.ts'
import { FUNCTION_WORDS } from '../names/name-words.ts'
import { wordSet } from '../names/words.ts'
import { SHORT_FORMS, titleWords } from './title-words.ts'

/** A job noun as it stands in a text: "senior software" + "engineer" + "payments". */
interface Title {
  before: string[]
  noun: string
  after: string[]
}

/** In front of a title, these make it a lesser or a different job. */
const LESSER =
  wordSet(`vice deputy assistant associate junior trainee student apprentice aspiring future honorary shadow
  under sub nonexecutive adjunct visiting acting interim regional divisional`)
const RANKS = new Set([...LESSER, ...wordSet('senior executive managing chief principal staff lead general')])
/** After these, a title is somebody else's: "assistant to the CEO", "office of the President". */
const OTHERS_TITLE =
  /\b(?:(?:assistant|adviser|aide|secretary|counsel|staff|deputy|pa|ea|report|reports|reported|reporting|directly|married) (?:to|for)|office of|under|with(?= the$)|alongside|(?:worked|works|working|met) (?:with|for))(?: (?:the|a|an|its|our|their))?$/
const NOT_THE_JOB = wordSet(
  `'s office candidate hopeful search award awards forum summit program track coach whisperer`,
)
const REACH = 5

const EXECUTIVES = wordSet(
  `ceo cfo coo cto cio cmo ciso cro cpo cco chro president vp chair founder chancellor provost`,
)
/** After these, "executive" and "director" name a trade and no rank. */
const TRADES = wordSet('account sales marketing hr advertising service support pr recruitment legal admin development')
const CRAFTS = wordSet('funeral art film movie casting music musical choir stage theatre theater camp tour cruise')
const NOT_AN_OWNER = /^(?:business|hr|talent|channel|client)$/
const JUNIORS = wordSet('intern trainee apprentice junior graduate entry')
const SENIORS = wordSet('senior lead principal staff chief')

/** Whether `text` gives the claimed title, in any spelling. A higher grade of it agrees too: an SVP is a VP. */
export function titleAgrees(claimed: string, text: string): boolean {
  const words = titleWords(text)
  const titles = titlesIn(words)
  const wanted = splitJobs(titleWords(claimed))
  return wanted.length > 0 && wanted.every((job) => readingsOf(job).some((reading) => isGiven(reading, words, titles)))
}

/** The highest level among the titles in `text`. A job with no mark of rank is `mid`. */
export function levelOfTitle(text: string): CareerLevel | undefined {
  const levels = new Set(titlesIn(titleWords(text)).map(levelOf))
  return CAREER_LEVELS.findLast((level) => levels.has(level))
}

function levelOf({ before, noun, after }: Title): CareerLevel {
  const isLesser = before.some((word) => LESSER.has(word))
  const has = (words: ReadonlySet<string>): boolean => [...before, noun].some((word) => words.has(word))
  if (has(JUNIORS)) return 'junior'
  const isChief = noun === 'officer' && before.includes('chief')
  const isManaging = /^(?:director|partner)$/.test(noun) && before.some((word) => /^(?:managing|general)$/.test(word))
  const isExecutive = noun === 'executive' && !before.some((word) => TRADES.has(word))
  if (EXECUTIVES.has(noun) || isChief || isManaging || isExecutive) {
    if (!isLesser) return 'executive'
    return noun === 'vp' ? 'senior' : 'director'
  }
  const isPartner = noun === 'partner' && !before.some((word) => NOT_AN_OWNER.test(word))
  const isHead = noun === 'head' && after.length + before.length > 0
  const isDirector = noun === 'director' && !before.some((word) => CRAFTS.has(word))
  if (isDirector || noun === 'dean' || isPartner || isHead) return isLesser ? 'senior' : 'director'
  if (noun === 'assistant') return before.length === 0 || before.includes('research') ? 'junior' : 'mid'
  return (has(SENIORS) || noun === 'professor') && !isLesser ? 'senior' : 'mid'
}

function titlesIn(words: string[]): Title[] {
  return words.flatMap((noun, index) => (isJob(noun) ? titleAt(words, index) : []))
}

function titleAt(words: string[], index: number): Title[] {
  const [noun = '', next = ''] = words.slice(index, index + 2)
  const isQualifier = isJob(next) && (RANKS.has(noun) || /^(?:assistant|adviser|head)$/.test(next) || noun === 'head')
  if (NOT_THE_JOB.has(next) || isQualifier) return []
  if (RANKS.has(noun) && !endsPhrase(next) && isJob(words[index + 2] ?? '')) return []
  let start = index
  while (start > Math.max(0, index - REACH) && !endsPhrase(words[start - 1] ?? '')) start--
  const lead = words.slice(Math.max(0, start - 4), start).join(' ')
  if (OTHERS_TITLE.test(lead) || /^(?:under|alongside)$/.test(words[start] ?? '')) return []
  const tail = words.slice(index + 1, index + 2 + REACH)
  const end = tail.findIndex((word) => /^(?:at|[.;|·•@])$/.test(word) || (isJob(word) && next !== 'to'))
  return [{ before: words.slice(start, index), noun, after: end < 0 ? tail : tail.slice(0, end) }]
}

function isGiven(wanted: string[], words: string[], titles: Title[]): boolean {
  const main = wanted.slice(0, [...wanted, '.'].findIndex(endsPhrase))
  const isRank = (word: string): boolean => RANKS.has(word) && main.includes(word)
  const noun = main.findLast(isJob)
  const details = wanted.filter((word) => word !== noun && !endsPhrase(word))
  if (!noun) {
    const starts = words.flatMap((_, at) => (wanted.every((word, offset) => words[at + offset] === word) ? [at] : []))
    return starts.some((at) => !LESSER.has(words[at - 1] ?? ''))
  }
  return titles.some((title) =>
    readingsOfTitle(title).some(
      ({ before, noun: found, after }) =>
        found === noun &&
        (!isOtherJob(before.at(-1), found, after) || details.length > 0) &&
        before.every((word) => !LESSER.has(word) || details.includes(word)) &&
        details.every((word) => before.includes(word) || (!isRank(word) && after.includes(word))),
    ),
  )
}

/** A business partner is no partner, a field CTO no CTO, and a manager in training no manager yet. */
function isOtherJob(qualifier: string | undefined, noun: string, after: string[]): boolean {
  if (after[0] === 'in' && after[1] === 'training') return true
  return noun === 'partner' ? NOT_AN_OWNER.test(qualifier ?? '') : qualifier === 'field' && EXECUTIVES.has(noun)
}

function readingsOf(job: string[]): string[][] {
  const expanded = job.flatMap((word, index) => longFormsOf(word).map((long) => job.toSpliced(index, 1, ...long)))
  return [job, ...expanded.slice(0, REACH)]
}

function readingsOfTitle(title: Title): Title[] {
  const expanded = longFormsOf(title.noun).map((long) => ({
    ...title,
    before: [...title.before, ...long.slice(0, -1)],
    noun: long.at(-1) ?? '',
  }))
  return [title, ...expanded]
}

function longFormsOf(word: string): string[][] {
  return Object.hasOwn(SHORT_FORMS, word) ? (SHORT_FORMS[word] ?? []).map((long) => long.split(' ')) : []
}

/** "Founder and CEO" is two jobs, "Head of Research and Development" is one. */
function splitJobs(words: string[]): string[][] {
  const jobs: string[][] = [[]]
  for (const [index, word] of words.entries()) {
    const current = jobs.at(-1) ?? []
    const parts =
      /^(?:and|[&/,])$/.test(word) &&
      current.some(isJob) &&
      !current.includes('to') &&
      words.slice(index, index + REACH).some(isJob)
    if (parts) jobs.push([])
    else if (current.length > 0 || !/^(?:a|an|the|former|ex|\P{L})$/u.test(word)) current.push(word)
  }
  return jobs.filter((job) => job.length > 0)
}

function endsPhrase(word: string): boolean {
  return FUNCTION_WORDS.has(word) || !/^[\p{L}\p{N}]/u.test(word)
}
