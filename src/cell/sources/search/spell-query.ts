import type { Query } from '../source.ts'
import { tidyLine } from '../visible-characters.ts'

/** Brave's limits, which are the tightest. */
const MAX_CHARACTERS = 400
const MAX_WORDS = 50

/** A word keeps the punctuation inside it (O'Neil, Smith-Jones, AT&T). No operator can be spelled with that. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’.&-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*/gu
const BARE_WORD = /^[\p{L}\p{M}\p{N}]+$/u
const BOOLEAN_OPERATOR = /^(?:AND|OR|NOT|NEAR)$/
const HOST = /^[a-z0-9][a-z0-9./_-]*$/i

/**
 * Spells a query so that its parts are only ever text: to a web engine, to SearXNG, and to a full-text index behind it.
 * Empty if there is nothing to search for. What does not fit is left off the end.
 */
export function spellQuery({ phrases, words = [], site }: Query, { hasSiteOperator = true } = {}): string {
  const terms = [
    ...phrases.map((phrase) => wordsOf(phrase).join(' ')).map((phrase) => phrase && `"${phrase}"`),
    ...words.flatMap(wordsOf).map((word) => (BARE_WORD.test(word) ? word : `"${word}"`)),
  ].filter(Boolean)
  const where = site && HOST.test(site) ? [hasSiteOperator ? `site:${site}` : `"${site}"`] : []
  const kept: string[] = []
  for (const term of terms) {
    const longer = [...kept, term, ...where].join(' ')
    if (longer.length > MAX_CHARACTERS || longer.split(' ').length > MAX_WORDS) break
    kept.push(term)
  }
  return kept.length > 0 ? [...kept, ...where].join(' ') : ''
}

function wordsOf(text: string): string[] {
  return (tidyLine(text).match(WORD) ?? []).map((word) => (BOOLEAN_OPERATOR.test(word) ? word.toLowerCase() : word))
}
