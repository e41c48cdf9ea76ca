// When "the company", "its" and "there" mean the organisation.

import type { Passage } from '../evidence/binding.ts'
import { OFFICES, ORGANISATION_NOUNS, TOP_OFFICES, words } from './grammar/lexicon.ts'
import { isPersonNoun, isPlural, isRivalName, isSaying, phraseStart } from './grammar/phrases.ts'
import { readSentence } from './grammar/sentence.ts'
import { is, isPerson, isSchool, isVerb, says, skip, spells, type Token } from './grammar/tokens.ts'

/** What a text goes on about: the organisation, or a part of it whose staff are its staff. */
type Topic = 'whole' | 'part' | undefined

const PARTS = words(
  'school schools college colleges faculty faculties department institute laboratory laboratories centre center programme',
)

function isNoun(token: Token | undefined): boolean {
  return says(token, ORGANISATION_NOUNS) || says(token, PARTS)
}

/** Where the subject stands, past any opening phrase: "Founded in 1990, the firm", "shares of Acme". */
function opensClause(tokens: Token[], index: number): boolean {
  const start = skip(tokens, index - 1, -1, 'article')
  const next = tokens[skip(tokens, index + 1, 1, 'adverb')]
  const isSaidOf = isVerb(next) || (is(next, 'word') && isPlural(next))
  return start < 0 || ((spells(tokens[start], ',') || spells(tokens[start - 1], 'shares')) && isSaidOf)
}

/** Something else that "its" could mean from here on: another name, or the object in "runs a charity". */
export function isRival(tokens: Token[], index: number): boolean {
  if (!is(tokens[index], 'article')) return isRivalName(tokens, index)
  const end = skip(tokens, index + 1, 1, 'word', 'name', 'number')
  const isObject =
    index > 0 && !is(tokens[skip(tokens, index - 1, -1, 'adverb')], 'copula', 'separator', 'as', 'conjunction')
  const isSame =
    spells(tokens[index], 'the') &&
    (says(tokens[index + 1], ORGANISATION_NOUNS) ||
      !is(tokens[end - 1], 'word') ||
      spells(tokens[end - 1], 'year age end war time'))
  return isObject && !isSame && !is(tokens[end], 'role', 'post', 'degree', 'student', 'organisation')
}

/** "The Coburn School is the law school of Acme University", "Newsnight is an Acme programme". */
function definesPart(tokens: Token[], copula: number): boolean {
  const organisation = tokens.findIndex((token) => is(token, 'organisation'))
  const link = skip(tokens, organisation - 1, -1, 'article')
  const noun = spells(tokens[link], 'of at within') ? link - 1 : skip(tokens, organisation + 1, 1, 'word', 'name') - 1
  const isPlain = tokens
    .slice(copula + 1, noun)
    .every((token) => is(token, 'article', 'word', 'name', 'number', 'organisation', 'student') || spells(token, 'of'))
  return (
    organisation > copula &&
    isPlain &&
    says(tokens[noun], PARTS) &&
    !tokens.some((token) => spells(token, 'partner rival sister former feeder'))
  )
}

/** What the sentences before this one are about. One that says what its subject is, and not what it did to another, keeps the topic. */
function topicBefore({ block, earlier }: Passage): Topic {
  for (const sentence of earlier.toReversed()) {
    const tokens = readSentence(block.text, sentence)
    const subject = tokens.findIndex(
      (token, index) =>
        opensClause(tokens, index) &&
        (is(token, 'organisation') ||
          spells(token, 'it its') ||
          (isNoun(token) && spells(tokens[index - 1], 'the') && !spells(tokens[index + 1], 'of'))),
    )
    const verb = tokens.findIndex((token, index) => index > subject && is(token, 'verb', 'copula'))
    const isCopular = is(tokens[verb], 'copula') && !tokens[verb + 1]?.word.endsWith('ing')
    if (isCopular && !is(tokens[subject], 'organisation') && definesPart(tokens, verb)) return 'part'
    const describes = isCopular && !is(tokens[subject + 1], 'possessive')
    // "Acme's products serve many markets" keeps to Acme, unless it names another.
    const isOwner =
      is(tokens[subject + 1], 'possessive') &&
      !tokens.some(
        (token, index) =>
          isRivalName(tokens, index) || isPerson(token) || (is(token, 'outsider') && isPersonNoun(token)),
      )
    const turnsAway = tokens.some(
      (token, index) =>
        index > subject &&
        (index < verb ? !spells(tokens[subject + 1], ',') : !describes) &&
        (isRival(tokens, index) || (isPerson(token) && !isCopular && is(tokens[index - 1], 'verb', 'preposition'))),
    )
    if (subject < 0 || (turnsAway && !isOwner)) return undefined
    if (is(tokens[subject], 'organisation')) return 'whole'
  }
  return undefined
}

/** Whether this sentence, or else those before it, has the organisation for its subject. */
export function isTopic(passage: Passage, tokens: Token[]): boolean {
  return (
    tokens.some((token, index) => is(token, 'organisation') && !token.isPart && opensClause(tokens, index)) ||
    topicBefore(passage) === 'whole'
  )
}

function isReference(tokens: Token[], index: number, isOwnSite: boolean): boolean {
  const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]]
  if (is(token, 'possessive')) return false
  if (spells(token, 'whose'))
    return is(tokens[skip(tokens, index + 1, 1, 'word', 'name')], 'role') && !tokens.slice(0, index).some(isPerson)
  if (spells(token, 'there')) return is(before, 'verb', 'role', 'post', 'degree', 'student', 'word')
  if (
    spells(token, 'its') ||
    (spells(token, 'it') && (opensClause(tokens, index) || isSaying(before))) ||
    (isOwnSite && spells(token, 'our us'))
  )
    return true
  return isNoun(token) && spells(before, 'the same') && !is(next, 'name', 'word') && !spells(next, 'of')
}

/** "The CEO is" and "notable alumni include" leave out whose they are. Gives the place where "its" would stand. */
function silentOwner(tokens: Token[]): number {
  const verb = tokens.findIndex(isVerb)
  const noun = skip(tokens, verb - 1, -1, 'adverb')
  const isOffice = spells(tokens[0], 'the') && says(tokens[noun], TOP_OFFICES) && is(tokens[verb], 'copula')
  const isGroup =
    spells(tokens[verb], 'include includes included') &&
    (spells(tokens[noun], 'staff faculty') ||
      (isPlural(tokens[noun]) && (is(tokens[noun], 'student') || OFFICES.has(tokens[noun]?.word.slice(0, -1) ?? ''))))
  const isBare =
    phraseStart(tokens, noun) === 0 &&
    !tokens
      .slice(0, noun)
      .some((token, index) => is(token, 'organisation') || isRivalName(tokens, index) || spells(token, 'guest'))
  return isBare && (isOffice || isGroup) ? skip(tokens, 0, 1, 'article') : -1
}

/** "Studied at Acme in Leeds. She became a lecturer there": it is the last place at which anything was done. */
function isLastNamed({ block, previous }: Passage, before: Token[]): boolean {
  const tokens = [...(previous ? readSentence(block.text, previous) : []), ...before]
  const organisation = tokens.findLastIndex((token) => is(token, 'organisation'))
  const end = skip(tokens, organisation + 1, 1, 'preposition', 'name', 'number', 'separator')
  const isPlace = (token: Token, index: number): boolean =>
    index >= end &&
    index < tokens.length - 2 &&
    (isRival(tokens, index) ||
      (is(token, 'name') && spells(tokens[index - 1], 'in to') && !is(tokens[index + 1], 'number')))
  return (
    spells(tokens[skip(tokens, organisation - 1, -1, 'article')], 'at from attended joined entered') &&
    isSchool(tokens[organisation]) &&
    !tokens.some(isPlace)
  )
}

/** They mean the topic, or the organisation if it is the subject or the only thing named so far, until a rival comes between. */
export function withReferences(passage: Passage, tokens: Token[]): Token[] {
  const { isOwnSite } = passage.block.publisher
  const silent = isOwnSite ? -1 : silentOwner(tokens)
  const refers = tokens.map((_, index) => index === silent || isReference(tokens, index, isOwnSite))
  if (!refers.includes(true)) return tokens
  const earlier = isOwnSite ? 'whole' : topicBefore(passage)
  const named = tokens.findIndex((token) => is(token, 'organisation'))
  const isSubject = earlier !== undefined || (named >= 0 && opensClause(tokens, named))
  const firstVerb = tokens.findIndex(
    (token, index) => index > named && (isVerb(token) || (index === named + 1 && isPlural(token))),
  )
  /** In "Acme funds the museum" it is not the museum, and "the group" is no way to speak of a college that was only mentioned. */
  const namesAnother = (noun: number): boolean =>
    isNoun(tokens[noun]) &&
    named >= 0 &&
    !isOwnSite &&
    (isSubject
      ? noun === firstVerb + 2 &&
        firstVerb > named &&
        !tokens.slice(0, noun).some(isPerson) &&
        !isSaying(tokens[firstVerb])
      : isSchool(tokens[noun]) !== isSchool(tokens[named]))
  let topic = earlier
  let hasRival = false
  return tokens.flatMap((token, index): Token[] => {
    const opensNewClause =
      spells(token, 'whose') || (is(token, 'conjunction') && isPerson(tokens[index + 1]) && isVerb(tokens[index + 2]))
    if (is(token, 'organisation')) {
      const isObject =
        is(tokens[skip(tokens, index - 1, -1, 'article', 'preposition', 'word')], 'verb', 'role', 'degree', 'post') &&
        !is(tokens[index + 1], 'possessive', 'word', 'role', 'outsider')
      if (opensClause(tokens, index) || (isObject && !hasRival) || spells(tokens[index + 2], 'whose')) topic = 'whole'
    } else if (
      refers[index] &&
      earlier &&
      opensClause(tokens, index) &&
      !tokens.slice(0, index).some((each) => is(each, 'copula'))
    ) {
      topic = earlier
    } else if (
      isRivalName(tokens, index) ||
      (!isSubject && isRival(tokens, index)) ||
      (refers[index] && namesAnother(index))
    ) {
      hasRival = true
      // "Acme, a part of Globex, named its CEO".
      if (!(isSubject && named >= 0 && spells(tokens[named + 1], ',') && index < firstVerb)) topic = undefined
    } else if (
      opensNewClause &&
      !is(tokens[firstVerb], 'copula') &&
      tokens.some((_, at) => at > Math.max(firstVerb, named) && at < index && isRival(tokens, at))
    ) {
      // It may be about the object of the last: "Acme funds the orchestra, whose conductor".
      topic = undefined
    }
    const looksBack = refers[index] && (spells(token, 'there') || spells(tokens[index - 1], 'same'))
    if (looksBack && !topic && isLastNamed(passage, tokens.slice(0, index))) topic = 'whole'
    if (!topic || !refers[index]) return [token]
    const reference: Token = {
      ...token,
      tag: 'organisation',
      isReference: !isOwnSite,
      isPart: topic === 'part',
      isSchool:
        isSchool(tokens[named]) || passage.earlier.some(({ entities }) => entities.some((entity) => entity.isSchool)),
    }
    const implied = { ...token, end: token.start, capitalised: false }
    if (index === silent) return [{ ...reference, end: token.start, word: 'its' }, token]
    return spells(token, 'there') ? [{ ...implied, tag: 'preposition', word: 'at' }, reference] : [reference]
  })
}
