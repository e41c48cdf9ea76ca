// All that is kept of a review. The database checks these lists too, so a new topic needs a migration.

export const TOPICS = [
  'management',
  'compensation',
  'benefits',
  'culture',
  'growth',
  'worklife',
  'job_security',
  'work',
  'general',
] as const
export type Topic = (typeof TOPICS)[number]

/** Lowest first. */
export const SENTIMENTS = ['negative', 'mixed', 'positive'] as const
export type Sentiment = (typeof SENTIMENTS)[number]

export type Opinions = Partial<Record<Topic, Sentiment>>

export const CATEGORIES = ['culture', 'management', 'compensation', 'growth', 'worklife'] as const
export type Category = (typeof CATEGORIES)[number]

export const TOPIC_NAMES: Record<Topic, string> = {
  management: 'management',
  compensation: 'compensation',
  benefits: 'benefits',
  culture: 'culture',
  growth: 'career growth',
  worklife: 'work-life balance',
  job_security: 'job security',
  work: 'day-to-day work',
  general: 'overall',
}

/** Made of our own words alone, so it cannot carry a name, a date or an incident. */
export function summarise(opinions: Opinions): string {
  const parts = TOPICS.filter((topic) => opinions[topic]).map(
    (topic) => `${opinions[topic]} ${TOPIC_NAMES[topic]} experience`,
  )
  return (parts.join('; ') || 'general comments').replace(/^./, (letter) => letter.toUpperCase())
}
