import type { Bin } from './statistics.ts'

const SIZE = 300
const MARGIN = 50

/** Each bin's mean confidence against the share of its rows that are true. A dot's area grows with its rows. */
export function reliabilityPlot(bins: Bin[]): string {
  const x = (value: number): number => Math.round(MARGIN + value * SIZE)
  const y = (value: number): number => Math.round(MARGIN / 2 + (1 - value) * SIZE)
  const most = Math.max(...bins.map(({ total }) => total))
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].map(
    (tick) =>
      `<text x="${x(tick)}" y="${y(0) + 16}">${tick}</text><text x="${x(0) - 16}" y="${y(tick) + 4}">${tick}</text>`,
  )
  const dots = bins.map(
    ({ confidence, observed, total }) =>
      `<circle cx="${x(confidence)}" cy="${y(observed)}" r="${(2 + 10 * Math.sqrt(total / most)).toFixed(1)}" fill="#1f5fa8" opacity="0.7"><title>${total} rows</title></circle>`,
  )
  const side = SIZE + 1.5 * MARGIN
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" font-family="sans-serif" font-size="12" text-anchor="middle">`,
    '<title>Reliability of the confidence</title>',
    `<rect width="${side}" height="${side}" fill="white"/>`,
    `<rect x="${x(0)}" y="${y(1)}" width="${SIZE}" height="${SIZE}" fill="none" stroke="#444"/>`,
    `<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#999" stroke-dasharray="4"/>`,
    ...ticks,
    ...dots,
    `<text x="${x(0.5)}" y="${y(0) + 36}">Confidence</text>`,
    `<text transform="translate(14 ${y(0.5)}) rotate(-90)">Share of rows that are true</text>`,
    '</svg>\n',
  ].join('\n')
}
