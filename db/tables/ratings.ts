import type { GeneratedAlways } from 'kysely'
import type { Category, Sentiment, Topic } from '../../src/contract/topics.ts'
import type { Assurance } from '../../src/contract/vocabulary.ts'

export interface StoredRating extends Record<Category, number | null> {
  user_id: string
  company_id: number
  overall: number
  topics: `${Topic}:${Sentiment}`[] | null
  assurance: Assurance | null
  is_held: boolean
  rated_on: string
  sequence: number
}

/** The two groups' overall scores, and what only the verified group has. */
export type FigureName = 'verified' | 'unverified' | 'assurance' | Category | `topic:${Topic}`

/** How many raters give each value, from 1 to 5. */
export type Tally = number[]

export interface StoredFigure {
  live: Tally
  released: Tally
  /** False before the first release, and while too few raters are left. */
  is_shown: boolean
  released_on: string | null
}

export interface StoredChange {
  /** Null once the rater is erased. */
  user_id: string | null
  /** What the rater gave in the last release, 0 for nothing. A merged company has two last releases. */
  released: number[]
  live: number
  /** Joined after an erasure, and so could be the erased rater. */
  may_be_back: boolean
}

interface OfFigure {
  company_id: number
  figure: FigureName
}

export interface RatingTables {
  company_ratings: StoredRating & { is_verified_rater: GeneratedAlways<boolean> }
  rating_figures: OfFigure & StoredFigure
  rating_changes: OfFigure & StoredChange & { id: GeneratedAlways<number> }
}
