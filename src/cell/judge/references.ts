// When "the company" and "its" mean the organisation.

import type { Passage, Sentence } from '../evidence/binding.ts'
import { ORGANISATION_NOUNS, TITLE_WORDS } from './grammar/lexicon.ts'
import { isSaying } from './grammar/phrases.ts'
import { is, isPerson, isVerb, says, skip, spells, type Token } from './grammar/tokens.ts'

function opensWithOrganisation(sentence: Sentence | undefined): boolean {
  const [first] = sentence?.entities ?? []
  return sentence !== undefined && first?.tag === 'organisation' && first.start - sentence.start <= 'The '.length
}

/** "On Monday, Acme said", "shares of Acme fell". */
function isSubject(tokens: Token[], index: number): boolean {
  const opens = spells(tokens[index - 1], ',') || spells(tokens[index - 2], 'shares')
  return opens && isVerb(tokens[skip(tokens, index + 1, 1, 'adverb')])
}

/** Whether this sentence, or else the one before, has the organisation for its subject. */
export function isTopic({ sentence, previous }: Passage, tokens: Token[]): boolean {
  const isSubjectHere = tokens.some((token, index) => is(token, 'organisation') && isSubject(tokens, index))
  return isSubjectHere || opensWithOrganisation(sentence) || opensWithOrganisation(previous)
}

function isReference(tokens: Token[], index: number, isOwnSite: boolean): boolean {
  const [before, token, next] = [tokens[index - 1], tokens[index], tokens[index + 1]]
  if (is(token, 'possessive')) return false
  if (spells(token, 'whose'))
    return is(tokens[skip(tokens, index + 1, 1, 'word', 'name')], 'role') && !tokens.slice(0, index).some(isPerson)
  if (
    spells(token, 'its') ||
    (spells(token, 'it') && (index === 0 || isSaying(before))) ||
    (isOwnSite && spells(token, 'our us'))
  )
    return true
  return says(token, ORGANISATION_NOUNS) && spells(before, 'the') && !is(next, 'name', 'word') && !spells(next, 'of')
}

/** They do from where a sentence opens with it, or all over its own site, until another name comes between. */
export function withReferences({ block, sentence, previous }: Passage, tokens: Token[]): Token[] {
  const { isOwnSite } = block.publisher
  let holds = isOwnSite || opensWithOrganisation(previous) || opensWithOrganisation(sentence)
  return tokens.map((token, index) => {
    if (is(token, 'organisation') && isSubject(tokens, index)) holds = true
    // In "hired Globex executive Tom Reed as its CFO", Globex only describes him.
    const describesPerson = isPerson(tokens[skip(tokens, index, 1, 'name', 'role')]) && index > 0
    const isPlace = spells(tokens[skip(tokens, index, -1, 'name', 'separator')], 'in a an')
    const isDate = is(tokens[index + 1], 'number') || token.word.endsWith('day')
    if (is(token, 'name') && index > 0 && !says(token, TITLE_WORDS) && !isDate && !isPlace && !describesPerson)
      holds = false
    return holds && isReference(tokens, index, isOwnSite)
      ? { ...token, tag: 'organisation', isReference: !isOwnSite }
      : token
  })
}
