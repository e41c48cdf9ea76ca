import { is, isPerson, isVerb, skip, spells, type Token } from './tokens.ts'

const LONGEST_OTHER_NAME = 6
const QUOTED = /^[:,]? (?:["“][^"”]+["”]|['‘].+?['’](?!\p{L}))/u

/** "(NYSE: ACM)" and "(now Acme)" give another name for what stands before the bracket. */
function isOtherName(aside: Token[]): boolean {
  return (
    aside.length <= LONGEST_OTHER_NAME &&
    !aside.some((token) => is(token, 'role', 'preposition', 'degree') || spells(token, 'a an'))
  )
}

/** Whether the words before `name` give it as another name: "born", "known as", "German:". */
function introducesAlias(tokens: Token[], name: number): boolean {
  const last = skip(tokens, name - 1, -1, 'adverb')
  const isKnownAs =
    is(tokens[last], 'as') && tokens.slice(Math.max(0, last - 3), last).some((token) => spells(token, 'known referred'))
  return isKnownAs || spells(tokens[last], 'born née nee aka alias')
}

/** In "Tom Reed (born Tom Okafor)" and "Acme Research (ARI)", the bracket names what stands before it. */
function aliasIn(aside: Token[], before: Token | undefined): Token | undefined {
  const first = aside.findIndex((token) => is(token, 'claimant'))
  const isIntroduced = skip(aside, 0, 1, 'name', 'separator', 'word', 'adverb', 'article') === first && first <= 2
  if (is(aside[first], 'claimant') && is(before, 'stranger') && !is(aside[first + 1], 'possessive', 'verb', 'copula')) {
    return aside[first]?.capitalised && (isIntroduced || introducesAlias(aside, first)) ? aside[first] : undefined
  }
  return is(before, 'name') && isOtherName(aside) ? aside.find((token) => is(token, 'organisation')) : undefined
}

function keptOf(aside: Token[], before: Token | undefined, brackets: [Token, Token]): Token[] {
  const organisation = aside.find((token) => token.tag === 'organisation')
  if (organisation && isOtherName(aside) && !isPerson(before)) return is(before, 'organisation') ? [] : [organisation]
  const matters = organisation || aside.some((token) => token.tag === 'claimant' && !isPerson(before))
  return matters ? [brackets[0], ...aside, brackets[1]] : []
}

/** Takes out brackets that say nothing of the two parties, such as dates of birth, so that the sentence reads on. */
export function withoutAsides(tokens: Token[]): Token[] {
  const kept: Token[] = []
  const openings: number[] = []
  for (const token of tokens) {
    const opening = token.word === ')' ? openings.pop() : undefined
    if (token.word === '(') openings.push(kept.length)
    if (opening === undefined) {
      if (token.word !== ')') kept.push(token)
      continue
    }
    const [bracket = token, ...aside] = kept.splice(opening)
    const alias = aliasIn(aside, kept.at(-1))
    if (alias) {
      kept.splice(skip(kept, kept.length - 2, -1, 'name') + 1, Infinity, alias)
      continue
    }
    kept.push(...keptOf(aside, kept.at(-1), [bracket, token]))
  }
  return kept
}

/** Reads "Thomas Reed, better known as Tom Okafor, was" as one name, which is the claimant's if either is. */
export function withoutAliases(tokens: Token[]): Token[] {
  const name = tokens.findIndex(isPerson)
  const alias = tokens.findIndex((token, index) => index > name && isPerson(token))
  const between = tokens.slice(name + 1, alias)
  const isAlias =
    alias > 0 &&
    between.length <= LONGEST_OTHER_NAME &&
    introducesAlias(tokens, alias) &&
    between.every(
      (token) => is(token, 'separator', 'adverb', 'word', 'as', 'conjunction') || spells(token, 'born referred to by'),
    )
  if (!isAlias || is(tokens[alias + 1], 'possessive')) return tokens
  const rest = skip(tokens, alias + 1, 1, 'separator')
  const kept = tokens[is(tokens[alias], 'claimant') ? alias : name] as Token
  return [...tokens.slice(0, name), kept, ...tokens.slice(isVerb(tokens[rest]) ? rest : alias + 1)]
}

/** Takes out the name of a work, whose words play no part in the sentence: "a thesis titled 'Women and the land' at". */
export function withoutQuotedTitles(text: string, tokens: Token[]): Token[] {
  let end = 0
  return tokens.filter((token) => {
    const quoted = spells(token, 'titled entitled') ? QUOTED.exec(text.slice(token.end, token.end + 200)) : null
    if (quoted) end = token.end + quoted[0].length
    return token.start >= end
  })
}
