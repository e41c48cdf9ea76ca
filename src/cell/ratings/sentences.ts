import type { Topic } from '../../contract/topics.ts'
import { LEXICON, type Meaning, type Tone } from './lexicon.ts'

// Reads a review with the lexicon: which tone goes with which topic, sentence by sentence.

export interface Remark {
  topic: Topic
  /** Absent where a topic is only named. */
  tone?: Tone
}

export interface Sentence {
  text: string
  remarks: Remark[]
  /** The tones that belong to no topic. */
  loose: Tone[]
  /** It has a negation or a contrast. */
  isTricky: boolean
}

type Term = Meaning & { word: string }

interface Clause {
  remarks: Remark[]
  loose: Tone[]
  followsBut: boolean
  /** It says something of its own, as "the lift is slow" does, and so shares nothing with its neighbours. */
  standsAlone: boolean
}

const LONGEST_PHRASE = 5
/** How many words on a negation still counts. */
const NEGATION_REACH = 5
const HEADING = /^\W{0,9}(?:(pros?|positives?|the good)|cons?|negatives?|downsides?|the bad) ?(?:[:–-]|$)/i

export function readSentences(review: string): Sentence[] {
  const sentences: Sentence[] = []
  let section: Tone | undefined
  for (const text of review.split(/(?<=[.!?;])\s+|[\r\n]+|(?=\b(?:pros|cons) ?:)/i)) {
    const heading = HEADING.exec(text)
    if (heading) section = heading[1] ? 1 : -1
    const terms = termsOf(text.slice(heading?.[0].length))
    const subject = /^(?:he|she|they|it)\b/i.test(text) ? sentences.at(-1)?.remarks.at(-1)?.topic : undefined
    const { remarks, loose } = joinClauses(clausesOf(terms), subject)
    sentences.push({
      text,
      remarks: remarks.map(({ topic, tone = section }) => ({ topic, tone })),
      loose,
      isTricky: terms.some(({ modifier, joint }) => modifier === 'not' || joint === 'but'),
    })
  }
  return sentences
}

/** The longest phrase of the lexicon at each place. */
function termsOf(text: string): Term[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’`]/g, '')
    .replace(/[;()—–]| - /g, ',')
  const words = plain.match(/[\p{L}\p{N}]+|,/gu) ?? []
  const terms: Term[] = []
  for (let at = 0; at < words.length; ) {
    let length = Math.min(LONGEST_PHRASE, words.length - at)
    const meaningOf = (): Meaning | undefined => lookUp(words.slice(at, at + length).join(' '))
    while (length > 1 && !meaningOf()) length--
    terms.push({ word: words[at] as string, ...meaningOf() })
    at += length
  }
  return terms
}

function lookUp(phrase: string): Meaning | undefined {
  const stem = phrase.replace(/(?<=\p{L}{3})(?:es|s|ed|ing|ly)$/u, '')
  const inflected = stem === phrase ? undefined : (LEXICON.get(stem) ?? LEXICON.get(`${stem}e`))
  // "Fairly" and "terribly" only strengthen the next word, and "notes" is no form of "not".
  const isIdle = /^(?:fairly|highly|awfully|insanely|ridiculously|kindly|clearly|strongly|not(?:es|ed|ing))$/.test(
    phrase,
  )
  return LEXICON.get(phrase) ?? (isIdle || inflected?.joint ? undefined : inflected)
}

function clausesOf(terms: Term[]): Clause[] {
  const clauses: Clause[] = []
  let [start, followsBut] = [0, false]
  for (const [at, { joint }] of [...terms, { joint: 'and' }].entries()) {
    if (!joint) continue
    const own = terms.slice(start, at)
    if (at > start) clauses.push({ ...readClause(own), followsBut, standsAlone: standsAlone(own) })
    followsBut = joint === 'but' || (followsBut && at === start)
    start = at + 1
  }
  return clauses
}

function standsAlone(terms: Term[]): boolean {
  if (terms.some(({ topic }) => topic))
    return (
      terms.every(({ tone }) => tone === undefined) &&
      terms.slice(0, -1).some(({ word }) => /^(?:is|are|was|were)$/.test(word))
    )
  return terms.some(({ word }, at) => /^(?:the|my|our)$/.test(word) && terms[at + 1]?.tone === undefined)
}

/** Each tone goes to its own word's topic or else the nearest, and a topic that is left without takes the nearest tone. */
function readClause(terms: Term[]): Pick<Clause, 'remarks' | 'loose'> {
  const named = terms.flatMap(({ topic }, at) => (topic ? [{ topic, at }] : []))
  const specific = named.filter(({ topic }) => topic !== 'general')
  const topics = specific.length > 0 ? specific : named
  const tones = tonesOf(terms, topics.length > 0)
  if (topics.length === 0) return { remarks: [], loose: tones.map(({ tone }) => tone) }
  if (tones.length === 0) return { remarks: topics.map(({ topic }) => ({ topic })), loose: [] }

  // "Great pay terrible hours" puts each tone first, and "pay great hours terrible" each topic.
  const lean = (tones[0]?.at ?? 0) < (topics[0]?.at ?? 0) ? 0.25 : -0.25
  const remarks = tones.map(({ tone, at }) => ({ tone, topic: nearest(topics, at + lean).topic }))
  const rest = topics.filter(({ topic }) => !remarks.some((remark) => remark.topic === topic))
  return {
    remarks: [...remarks, ...rest.map(({ topic, at }) => ({ topic, tone: nearest(tones, at).tone }))],
    loose: [],
  }
}

function nearest<Placed extends { at: number }>(among: Placed[], at: number): Placed {
  return among.reduce((best, other) => (Math.abs(other.at - at) < Math.abs(best.at - at) ? other : best))
}

function tonesOf(terms: Term[], hasTopic: boolean): { tone: Tone; at: number }[] {
  const tones: { tone: Tone; at: number }[] = []
  let negations: number[] = []
  let wasNegated = false
  for (const [at, { word, modifier, tone }] of terms.entries()) {
    if (modifier === 'not' || modifier === 'little') negations = word === 'nor' ? [at] : [...negations, at]
    if (word === 'or' && wasNegated) negations = [at]
    if (tone === undefined) continue
    wasNegated = negations.filter((from) => at - from <= NEGATION_REACH).length % 2 === 1
    tones.push({ tone: wasNegated ? (tone < 0 ? 1 : -1) : tone, at })
    negations = []
  }
  const last = tones.at(-1)
  // "Stress is low."
  if (last && terms[last.at]?.topic && terms.at(-1)?.modifier === 'little' && negations.length === 1)
    last.tone = last.tone < 0 ? 1 : -1
  // "No growth", "high pay", "the pay is not low". A bare "not" says too little of what was lacking.
  const amount = terms.findIndex(
    ({ modifier, word }) => modifier === 'little' || modifier === 'much' || word === 'never',
  )
  if (tones.length > 0 || amount < 0 || !hasTopic) return tones
  const isTooMuch = terms[amount - 1]?.word === 'too' && terms[amount]?.modifier === 'much'
  const isSmallTalk = terms.every(({ topic }) => !topic || topic === 'general')
  return isSmallTalk ? [] : [{ tone: isTooMuch || negations.length % 2 === 1 ? -1 : 1, at: amount }]
}

/** "Great pay and benefits" shares a tone, and "the boss is kind but disorganised" a topic. */
function joinClauses(clauses: Clause[], subject?: Topic): Pick<Clause, 'remarks' | 'loose'> {
  const remarks: Remark[] = []
  const loose: Tone[] = []
  let [topic, tone]: [Topic | undefined, Tone | undefined] = [subject, undefined]
  let waiting: Remark[] = []
  for (const clause of clauses) {
    if (clause.followsBut) [waiting, tone] = [[], undefined]
    if (clause.standsAlone) [topic, tone] = [undefined, undefined]
    const [first] = clause.remarks
    if (first && !clause.followsBut) remarks.push(...loose.splice(0).map((own) => ({ topic: first.topic, tone: own })))
    const about = first ? undefined : topic
    const own = about ? clause.loose.map((said) => ({ topic: about, tone: said })) : clause.remarks
    if (!about && !clause.standsAlone) loose.push(...clause.loose)
    const stated = own.find((remark) => remark.tone !== undefined)?.tone
    for (const remark of own) remark.tone ??= tone
    if (stated !== undefined) for (const remark of waiting.splice(0)) remark.tone = stated
    if (!clause.standsAlone) waiting.push(...own.filter((remark) => remark.tone === undefined))
    remarks.push(...own)
    topic = own.at(-1)?.topic ?? topic
    tone = own.at(-1)?.tone
  }
  return { remarks, loose }
}
