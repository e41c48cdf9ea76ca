// Ties that one phrase gives to several people, or that pass from one person to another.

import * as lexicon from './lexicon.ts'
import type { Tie } from './tie.ts'
import { is, isPerson, says, skip, spells, type Token } from './tokens.ts'

const LISTING_VERBS = lexicon.words('include includes included including are were')
const SUCCEEDING_VERBS = lexicon.words('succeeds succeeded succeeding replaces replaced replacing')

/** The people in a list that begins at `start`, whatever titles they carry, but not those who only describe one of them. */
export function peopleListedFrom(tokens: Token[], start: number): number[] {
  const people: number[] = []
  for (let index = start; index < tokens.length; index++) {
    if (is(tokens[index], 'verb', 'copula', 'auxiliary', 'stop', 'who', 'subordinator')) break
    const before = skip(tokens, index - 1, -1, 'name', 'role', 'word', 'article')
    const isItem =
      before < start || is(tokens[before], 'separator', 'conjunction', 'possessive', 'relative', 'organisation')
    const isSubject = before >= start && is(tokens[index + 1], 'verb', 'copula', 'auxiliary')
    if (isPerson(tokens[index]) && isItem && !isSubject && !is(tokens[index + 1], 'possessive')) people.push(index)
  }
  return people
}

/** The people after the "by" of a passive verb: "was founded in 1990 by". */
export function agentsOf(tokens: Token[], verb: number): number[] {
  const by = tokens.findIndex(
    (token, index) => index > verb && (token.word === 'by' || is(token, 'verb', 'copula', 'stop')),
  )
  return tokens[by]?.word === 'by' && by - verb <= 10 ? peopleListedFrom(tokens, by + 1) : []
}

/** "Its directors include" and "alumni of Acme include" give the tie to each person listed. */
export function listedMembers(tokens: Token[], tie: Tie): Tie[] {
  const verb = skip(tokens, Math.max(tie.head, tie.organisation) + 1, 1, 'adverb', 'auxiliary', 'separator')
  const isGroup =
    is(tokens[tie.head], 'role', 'student', 'post') && /(?:s|ni|nae|staff|faculty)$/.test(tokens[tie.head]?.word ?? '')
  const isAmong = spells(tokens[verb], 'among such') && spells(tokens[verb + 1], 'them whom as')
  if (!isGroup || !(isAmong || says(tokens[verb], LISTING_VERBS))) return []
  return peopleListedFrom(tokens, verb + (isAmong ? 2 : 1)).map((holder) => ({ ...tie, holder, listed: true }))
}

/** Whoever succeeds someone in a post, or is succeeded in it, holds it too. */
export function successions(tokens: Token[], tie: Tie): Tie[] {
  if (tie.relation !== 'work' || tie.form !== 'title' || !isPerson(tokens[tie.holder])) return []
  return tokens.flatMap((token, head): Tie[] => {
    if (!says(token, SUCCEEDING_VERBS)) return []
    const [agent] = agentsOf(tokens, head)
    const holder = agent ?? skip(tokens, head + 1, 1, 'name', 'word', 'role', 'verb', 'article')
    const isOther = isPerson(tokens[holder]) && !is(tokens[holder + 1], 'possessive') && holder !== tie.holder
    return isOther ? [{ ...tie, form: 'succession', holder }] : []
  })
}
