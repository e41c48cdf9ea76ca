import type { Person } from '../../claims/claim.ts'
import { compareNames } from '../../names/compare-names.ts'
import { namesOf, parseName, readingsOf } from '../../names/person-name.ts'
import { splitWords } from '../../names/words.ts'

/** `initials` is too little by itself: M. Okafor is also Musa. */
export type HolderMatch = 'same' | 'initials' | undefined

const LONGEST_NAME = 300

/** Tells whether a name in a registry is this person's. */
export function holderMatcher(person: Person): (listed: string | null | undefined) => HolderMatch {
  const names = namesOf(person)
  return (listed) => {
    if (!listed || listed.length > LONGEST_NAME) return undefined
    const likenesses = readingsOf(listed).flatMap((one) => names.flatMap((other) => compareNames(one, other) ?? []))
    if (likenesses.length === 0) return undefined
    return likenesses.every((likeness) => likeness === 'initials') ? 'initials' : 'same'
  }
}

export interface SearchName {
  name: string
  first: string
  last: string
}

/** The names to search by: each may cost a request, so only the first few. Titles and letters are left off. */
export function searchNames({ name, otherNames }: Person): SearchName[] {
  return [...new Set([name, ...otherNames])].slice(0, 3).map((written) => {
    const words = splitWords(written)
    const pieces = parseName(written).parts.flatMap(({ key, hyphenated }) => {
      const word = words.find((each) => parseName(each.text).parts[0]?.key === key)
      return word ? [`${hyphenated ? '-' : ' '}${word.text}`] : []
    })
    const plain = pieces.join('').trim() || written
    const [first = '', ...rest] = plain.split(' ')
    return { name: plain, first, last: rest.at(-1) ?? first }
  })
}
