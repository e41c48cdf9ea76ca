// The ties of one passage, with what the passage's surroundings add to its words.

import type { Passage, Sentence } from '../evidence/binding.ts'
import { parseWebUrl } from '../evidence/url.ts'
import { OFFICES, TOP_OFFICES } from './grammar/lexicon.ts'
import { phraseStart, UNSTATED } from './grammar/phrases.ts'
import { readSentence } from './grammar/sentence.ts'
import type { Tie } from './grammar/tie.ts'
import { findTies, findTitles, findWork, hasOwnOrganisation } from './grammar/ties.ts'
import { is, isSchool, isVerb, says, spells, type Token } from './grammar/tokens.ts'
import { SITES } from './policy.ts'
import { isTopic, withReferences } from './references.ts'
import { isFirstPerson } from './stance.ts'

export interface ParsedPassage {
  tokens: Token[]
  ties: Tie[]
}

/** The organisation is the topic, and no other name has become a subject before `end`. */
function speaksOfOrganisation(passage: Passage, tokens: Token[], end: number): boolean {
  const isRival = (token: Token, index: number): boolean =>
    is(token, 'name', 'stranger') && isVerb(tokens[index + 1]) && !token.word.endsWith('day')
  return isTopic(passage, tokens) && !tokens.slice(0, end).some(isRival)
}

/** "Acme announced that Mira Okafor has been named CFO." */
function isAnnounced(passage: Passage, tokens: Token[], { head, holder }: Tie): boolean {
  const opening = tokens.slice(0, Math.max(holder, 0))
  return (
    speaksOfOrganisation(passage, tokens, head) &&
    opening.some((token) => is(token, 'organisation')) &&
    opening.some((token) => spells(token, 'announced announces said')) &&
    tokens
      .slice(0, head)
      .some((token) => spells(token, 'named appointed promoted hired joined resigned retired appointment promotion'))
  )
}

/** "Acme is a bank. The CEO is Mira Okafor." After "Acme sponsors a charity", she may be the charity's. */
function isItsOffice(passage: Passage, tokens: Token[], head: number): boolean {
  const { block, sentence, previous } = passage
  const topic = namesOrganisation(sentence) || !previous ? tokens : readSentence(block.text, previous)
  return (
    says(tokens[head], TOP_OFFICES) &&
    spells(tokens[phraseStart(tokens, head)], 'the') &&
    is(tokens[head + 1], 'copula') &&
    is(topic.find(isVerb), 'copula') &&
    speaksOfOrganisation(passage, tokens, head)
  )
}

/** A title with no organisation beside it: held there if the site is the organisation's own, and otherwise a guess. */
function bareTitles(passage: Passage, tokens: Token[], ties: Tie[]): Tie[] {
  const { block } = passage
  const area = `${parseWebUrl(block.capture.url)?.pathname} ${block.capture.title}`
  const isAboutOutsiders =
    SITES.outsidersArea.test(area) ||
    tokens.some((token) => is(token, 'outsider') || spells(token, 'use uses used using chose bought won'))
  const isOfStaff = (head: number): boolean =>
    block.publisher.isOwnSite &&
    !isAboutOutsiders &&
    (SITES.staffArea.test(area) || says(tokens[head], OFFICES) || !tokens.some((token) => is(token, 'verb')))
  // "Acme CEO Tom Reed and Chairman Mira Okafor".
  const isConjoined = ({ head }: Tie): boolean => {
    const link = phraseStart(tokens, head) - 1
    const follows = (tie: Tie): boolean =>
      tie.form === 'title' && tie.organisation < tie.head && tie.head < tie.holder && tie.holder === link - 1
    return says(tokens[head], TOP_OFFICES) && spells(tokens[link], 'and') && ties.some(follows)
  }
  return findTitles(tokens)
    .filter(({ head }) => !hasOwnOrganisation(tokens, head) && (isOfStaff(head) || says(tokens[head], OFFICES)))
    .map((tie) =>
      isOfStaff(tie.head) || isAnnounced(passage, tokens, tie) || isConjoined(tie)
        ? { ...tie, form: 'title' }
        : isItsOffice(passage, tokens, tie.head)
          ? { ...tie, form: 'office' }
          : tie,
    )
}

/** A profile's title may hold no more than a name and an employer: "Mira Okafor - Acme | LinkedIn". */
function profileTitle({ block, sentence }: Passage, tokens: Token[]): Tie[] {
  const isPair =
    is(tokens[0], 'claimant') &&
    is(tokens[1], 'separator') &&
    is(tokens[2], 'organisation') &&
    (!tokens[3] || is(tokens[3], 'separator'))
  const isTitle = block.publisher.isProfile && sentence.start === 0
  // A student's title names her school.
  return isPair && isTitle && !isSchool(tokens[2])
    ? [{ relation: 'work', form: 'field', head: 1, holder: 0, organisation: 2 }]
    : []
}

export function namesOrganisation(sentence: Sentence | undefined): boolean {
  return sentence?.entities.some(({ tag }) => tag === 'organisation') ?? false
}

/** What the passage says of anybody and the organisation. */
export function parseForOrganisation(passage: Passage): ParsedPassage {
  const { block, sentence, previous } = passage
  const tokens = withReferences(passage, readSentence(block.text, sentence))
  const ties = [...findTies(tokens), ...profileTitle(passage, tokens)]
  const isNear = block.publisher.isOwnSite || namesOrganisation(sentence) || namesOrganisation(previous)
  const guesses = isNear
    ? bareTitles(passage, tokens, ties).filter(({ head }) => !ties.some((tie) => tie.head === head))
    : []
  return { tokens, ties: [...ties, ...guesses] }
}

/** What the passage says of anybody's work, wherever it was done. */
export function parseForAnyWork(passage: Passage): ParsedPassage {
  const tokens = readSentence(passage.block.text, passage.sentence)
  return {
    tokens,
    ties: [...findTitles(tokens).map((tie): Tie => ({ ...tie, form: 'title' })), ...findWork(tokens)],
  }
}

export function isHeldByClaimant({ isUnderName }: Passage, tokens: Token[], { holder }: Tie): boolean {
  if (holder === UNSTATED) return isUnderName || is(tokens[0], 'claimant')
  const speaks = isFirstPerson(tokens[holder]) && (isUnderName || tokens.some((token) => is(token, 'claimant')))
  return speaks || is(tokens[holder], 'claimant')
}
