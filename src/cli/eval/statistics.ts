export interface Share {
  count: number
  total: number
  /** The 95% Wilson interval. */
  low: number
  high: number
}

export interface Prediction {
  label: boolean
  verified: boolean
  confidence: number
}

export interface Bin {
  total: number
  confidence: number
  /** The share of the bin's rows that are true. */
  observed: number
}

export interface Scores {
  recall: Share
  false_accepts: Share
  calibration_error: number
}

const Z = 1.96
const BINS = 10

export function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): Share {
  const [count, total] = [items.filter(holds).length, items.length]
  if (total === 0) return { count, total, low: 0, high: 1 }
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2)
  const margin = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2)
  return { count, total, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) }
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length)
}

/** Ten bins of equal width, without the empty ones. */
export function reliabilityOf(predictions: Prediction[]): Bin[] {
  return Array.from({ length: BINS }, (_, bin) =>
    predictions.filter(({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)) === bin),
  )
    .filter(({ length }) => length > 0)
    .map((rows) => ({
      total: rows.length,
      confidence: mean(rows.map(({ confidence }) => confidence)),
      observed: mean(rows.map(({ label }) => Number(label))),
    }))
}

export function scoresOf(predictions: Prediction[]): Scores {
  const accepted = (label: boolean): Share =>
    shareOf(
      predictions.filter((row) => row.label === label),
      ({ verified }) => verified,
    )
  const gap = reliabilityOf(predictions).reduce(
    (sum, bin) => sum + bin.total * Math.abs(bin.confidence - bin.observed),
    0,
  )
  return {
    recall: accepted(true),
    false_accepts: accepted(false),
    calibration_error: gap / Math.max(1, predictions.length),
  }
}

export function shareWords({ count, total, low, high }: Share): string {
  const percent = (value: number): string => (100 * value).toFixed(1)
  return total === 0 ? 'no rows' : `${percent(count / total)}% (${count}/${total}; ${percent(low)} to ${percent(high)})`
}
