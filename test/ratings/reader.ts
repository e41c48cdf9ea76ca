import { deepStrictEqual, ok } from 'node:assert'
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'

const MINIMUM = 5
const GROUPS = ['verified', 'unverified']
const FIGURES = [...GROUPS, 'assurance', 'culture', 'topic:management']

const user = fc.integer({ min: 1, max: 13 }).map((number) => `u${number}`)
const company = fc.constantFrom(0, 0, 0, 1, 1)
const score = fc.constantFrom(1, 2, 5)
const write = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), user, company, ...fields })

/** Few users and few values, so that raters often undo their own changes. A merge leaves a new second company. */
export function writes(length: number, { plain = false } = {}) {
  const rate = write('rate', {
    overall: score,
    culture: fc.option(score, { freq: 3 }),
    sentiment: fc.constantFrom(null, 'negative', 'positive'),
  })
  const one = fc.oneof(
    { weight: 24, arbitrary: rate },
    { weight: 12, arbitrary: write('verify', { assurance: fc.constantFrom('name_match', 'possession') }) },
    { weight: 5, arbitrary: write('delete') },
    { weight: 5, arbitrary: write('withdraw') },
    { weight: 4, arbitrary: write('hold', { held: fc.constantFrom(true, false, false) }) },
    { weight: plain ? 0 : 3, arbitrary: write('erase') },
    { weight: plain ? 0 : 1, arbitrary: write('merge') },
  )
  return fc.array(one, { minLength: length, maxLength: length })
}

/** By user, the values that stand behind a figure. After a merge a user may have two. */
type Behind = Map<string, number[]>

function behind(figure: string, ratings): Behind {
  const counted = ratings.filter(({ is_held, assurance }) => !is_held && (figure === 'unverified') === !assurance)
  const valueIn = ({ overall, culture, topics, assurance }) =>
    ({
      assurance: { name_match: 1, possession: 3 }[assurance],
      culture,
      'topic:management': { 'management:negative': 1, 'management:positive': 3 }[topics?.[0]],
    })[figure] ??
    (GROUPS.includes(figure) && overall)
  return new Map(counted.filter(valueIn).map((rating) => [rating.user_id, [valueIn(rating)]]))
}

function joined(parts: Behind[]): Behind {
  const users = parts.flatMap((part) => [...part.keys()])
  return new Map(users.map((id) => [id, parts.flatMap((part) => part.get(id) ?? []).sort()]))
}

function tallyOf(values: Behind): number[] {
  return [1, 2, 3, 4, 5].map((score) => [...values.values()].flat().filter((value) => value === score).length)
}

function ratersBetween(one: Behind, other: Behind): number {
  return [...new Set([...one.keys(), ...other.keys()])].filter((id) => String(one.get(id)) !== String(other.get(id)))
    .length
}

/**
 * Watches one company after every write, and is told the truth to compare with. It sees more than any real reader:
 * the exact tallies of each release. Each write has a day of its own, which is how it tells that there was one.
 */
export class Reader {
  releases = 0
  #last = new Map<string, { values: Behind; isShown: boolean }>()
  #published: unknown

  /** `absorbed` watched a company that this write merged in. `isPrompt` also demands each release that is due. */
  see({ figures, published, ratings, day }, { absorbed = undefined as Reader | undefined, isPrompt = false } = {}) {
    const allBefore = this.#all()
    let hasNews = absorbed !== undefined || this.#published === undefined
    for (const name of FIGURES) {
      const sides = [this.#last.get(name), absorbed ? absorbed.#last.get(name) : undefined].filter(Boolean)
      const shown = sides.filter(({ isShown }) => isShown)
      const known = joined((shown.length > 0 ? shown : sides).map(({ values }) => values))
      const { released = [0, 0, 0, 0, 0], is_shown: isShown = false, released_on } = figures.get(name) ?? {}
      const now = behind(name, ratings)
      const isFresh = released_on === day
      const values = isFresh ? now : known

      deepStrictEqual(released, tallyOf(values), `${name} is not what its raters gave`)
      ok(!isShown || values.size >= MINIMUM, `${name} is shown for too few`)
      const isTakenDown = shown.length > 0 && !isShown
      for (const earlier of isFresh || isTakenDown ? [known, ...sides.map((side) => side.values)] : [])
        ok(ratersBetween(earlier, now) >= MINIMUM, `too few changed ${name}`)
      if (isPrompt && !GROUPS.includes(name) && now.size >= MINIMUM)
        ok(ratersBetween(values, now) < MINIMUM, `${name} is overdue`)

      hasNews ||= isFresh || isShown !== shown.length > 0
      this.releases += Number(isFresh)
      if (released_on) this.#last.set(name, { values, isShown })
    }
    const all = this.#all()
    if (!isDeepStrictEqual(tallyOf(all), tallyOf(allBefore)))
      ok(ratersBetween(allBefore, all) >= MINIMUM, 'too few changed all ratings')
    deepStrictEqual(published.all?.count ?? 0, [...all.values()].flat().length)
    if (!hasNews) deepStrictEqual(published, this.#published, 'what is shown changed between two releases')
    this.#published = published
  }

  #all(): Behind {
    return joined(GROUPS.map((name) => this.#last.get(name)).flatMap((last) => (last?.isShown ? [last.values] : [])))
  }
}
