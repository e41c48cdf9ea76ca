// The stretches of a sentence that belong to one tie: its predicate, its title, its dates.

import type { Span } from '../../names/span.ts'
import { words } from './lexicon.ts'
import { phraseStart } from './phrases.ts'
import type { Tie } from './tie.ts'
import { is, isPerson, isVerb, says, skip, type Token } from './tokens.ts'

const LEAVING = words('left leaving retired retiring resigned resigning stayed remained staying remaining')

export function spanOf(tokens: Token[], first: number, last: number): Span {
  return { start: tokens[Math.max(first, 0)]?.start ?? 0, end: tokens[Math.min(last, tokens.length - 1)]?.end ?? 0 }
}

function firstOf({ head, organisation }: Tie): number {
  return organisation < 0 ? head : Math.min(head, organisation)
}

/** Where the predicate begins: at its verb's first helper or adverb, as in "has never been the CFO of". */
export function predicateStart(tokens: Token[], tie: Tie): number {
  let hasVerb = isVerb(tokens[firstOf(tie)])
  let index = firstOf(tie) - 1
  for (; index >= 0; index--) {
    const token = tokens[index]
    const isBoundary = is(token, 'separator', 'conjunction') && token?.word !== '-' && token?.word !== 'nor'
    if (index === tie.holder || is(token, 'stop', 'who') || (hasVerb && (isBoundary || is(token, 'subordinator'))))
      break
    hasVerb ||= isVerb(token)
  }
  return index + 1
}

/** Like `predicateStart`, but after any earlier post that shares the verb: "was CFO of Globex in 2010 and CEO of". */
export function ownStart(tokens: Token[], tie: Tie): number {
  const start = predicateStart(tokens, tie)
  for (let index = Math.max(tie.organisation, tie.head) - 1; index > start; index--) {
    const followsOtherPost =
      is(tokens[index - 1], 'name', 'stranger', 'number') &&
      tokens.slice(start, index).some((token) => is(token, 'preposition'))
    const opensTitle = index < tie.head || tie.listed
    if (
      is(tokens[index], 'separator', 'conjunction') &&
      followsOtherPost &&
      opensTitle &&
      !/^board$/.test(tokens[index - 1]?.word ?? '')
    )
      return index + 1
  }
  return start
}

/** The last token that is still about this tie, before another clause or another post. */
export function predicateEnd(tokens: Token[], tie: Tie): number {
  let index = Math.max(tie.head, tie.organisation) + 1
  for (; index < tokens.length; index++) {
    const token = tokens[index]
    const next = tokens[skip(tokens, index + 1, 1, 'adverb', 'conjunction')]
    const goesOn =
      is(next, 'number', 'as') ||
      says(next, LEAVING) ||
      /^(?:from|between|since|until|for|present)$/.test(next?.word ?? '') ||
      (next?.word === 'where' && index === tie.organisation + 1)
    if (
      is(token, 'stop', 'who') ||
      (token?.word === 'where' && index !== skip(tokens, tie.organisation + 1, 1, 'separator')) ||
      (isVerb(token) && !says(token, LEAVING) && !isPerson(tokens[index - 1]))
    )
      break
    if (isPerson(token) && index !== tie.holder && tokens[index - 1]?.word !== 'where') break
    const isNewPost = is(token, 'separator', 'conjunction') && index > tie.holder && tie.organisation >= 0
    if (
      isNewPost &&
      !goesOn &&
      !(is(next, 'name') && !is(tokens[index - 1], 'number') && token?.word === ',' && !tie.listed)
    )
      break
    if (/^(?:before|after)$/.test(token?.word ?? '') && !goesOn) break
  }
  return index - 1
}

/** The words that may hold the title or degree: those around the head, and any "as ..." after the organisation. */
export function titleSpans(tokens: Token[], tie: Tie): Span[] {
  const { head, organisation } = tie
  const end = predicateEnd(tokens, tie)
  if (is(tokens[head], 'verb') || organisation < 0 || tie.relation === 'study')
    return [spanOf(tokens, ownStart(tokens, tie), end)]
  let start = phraseStart(tokens, head)
  while (is(tokens[start - 1], 'conjunction', 'separator') && is(tokens[start - 2], 'role', 'post', 'name', 'word')) {
    const earlier = skip(tokens, start - 2, -1, 'name', 'word', 'post', 'article')
    const title = tokens[earlier]?.word === 'of' && is(tokens[start - 2], 'post', 'word') ? earlier - 1 : earlier
    if (!is(tokens[title], 'role')) break
    start = phraseStart(tokens, title)
  }
  if (head > organisation) {
    const last = skip(tokens, head + 1, 1, 'role', 'name', 'word', 'conjunction', 'preposition', 'article', 'post') - 1
    return [spanOf(tokens, skip(tokens, organisation + 1, 1, 'possessive'), last)]
  }
  const spans = [
    spanOf(tokens, start, Math.max(head, skip(tokens, organisation - 1, -1, 'article', 'preposition', 'separator'))),
  ]
  const as = tokens.findIndex((token, index) => index > organisation && index < end && is(token, 'as'))
  return as < 0 ? spans : [...spans, spanOf(tokens, as + 1, end)]
}
