import { html } from 'hono/html'
import type { Company } from '../../contract/api/companies.ts'
import type { PublishedRatings } from '../../contract/api/ratings.ts'
import type { RatedCompany } from '../../contract/calls/ratings.ts'
import { CATEGORIES, type Sentiment, TOPIC_NAMES, type Topic } from '../../contract/topics.ts'
import { ASSURANCES, type Assurance } from '../../contract/vocabulary.ts'
import { type Markup, renderPage } from './layout.ts'

type Verified = NonNullable<PublishedRatings['verified']>

const STYLE = `
h1 { overflow-wrap: anywhere; margin-bottom: .25rem }
.card h2 { font-size: 1rem }
.score { display: flex; flex-wrap: wrap; gap: .25rem .875rem; align-items: center; margin-bottom: .375rem }
.stars { fill: var(--line) }
.stars svg { fill: var(--muted) }
.verified { border-color: var(--accent) }
.verified .stars svg, .bar .filled { fill: var(--accent) }
.gap { font-size: 1.0625rem }
.bar { display: block; width: 100%; height: .625rem; fill: var(--line) }
.rows :is(th, td) { vertical-align: middle }
.rows th { width: 9.5rem; font-weight: 400 }
.rows td:last-child { padding-right: 0; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.rows .value { width: 2.25rem; font-weight: 600 }
.rows tr:last-child > * { border-bottom: 0; padding-bottom: 0 }
`

const STAR = 'l3.1 7 7.6.7-5.7 5.1 1.7 7.4-6.7-3.9-6.7 3.9 1.7-7.4-5.7-5.1 7.6-.7z'
const STAR_WIDTH = 24
const FIVE_STARS = [0, 1, 2, 3, 4].map((index) => `M${(index + 0.5) * STAR_WIDTH} 1.5${STAR}`).join('')

const BADGES: Record<Sentiment, string> = { positive: 'good', mixed: 'warn', negative: 'bad' }
const ASSURED: Record<Assurance, string> = {
  name_match: 'gave a name that public sources tie to this employer',
  reviewed: 'were confirmed by a reviewer',
  possession: 'proved a work mailbox or sign-in',
}

export function companyPage({ company, ratings }: RatedCompany, minimum: number): Promise<Response> {
  const body = html`<h1><bdi>${company.name}</bdi></h1>
    <p class="lead">${about(company)}</p>
    ${ratings.all ? figures(ratings, minimum) : tooFew(minimum)}
    <p class="hint">${ratings.as_of && `As of ${spellDay(ratings.as_of)}. `}Figures change only after
      ${plural(minimum, 'rater')} have joined, left or edited, so that no one rating can be worked out. Review text is
      never kept.</p>`
  return renderPage({ title: company.name, body, wide: true, style: STYLE })
}

export function missingCompanyPage(): Promise<Response> {
  const body = html`<h1>There is no such page</h1>
    <p class="lead">The company is not listed here, or its ratings are not public.</p>`
  return renderPage({ title: 'Not found', body, status: 404 })
}

function about({ industry, size_category, headquarters_country }: Company): string {
  return [industry, size_category, headquarters_country].filter(Boolean).join(' · ') || 'Employee ratings'
}

function tooFew(minimum: number): Markup {
  return html`<section class="card"><h2>Too few ratings to show yet</h2>
    <p class="muted">Ratings appear once ${plural(minimum, 'verified employee')}, or ${plural(minimum, 'other rater')}, have
      given one. With fewer, an average could give a person's rating away.</p></section>`
}

function figures({ verified, all, gap }: PublishedRatings, minimum: number): Markup {
  const waiting = html`<p class="muted">Too few verified ratings to show yet. It takes ${minimum}.</p>`
  return html`<div class="columns">
      <section class="card verified"><h2>Verified employees</h2>${verified ? score(verified) : waiting}</section>
      <section class="card"><h2>All ratings</h2>${all && score(all)}</section>
    </div>
    ${verified && html`<p class="notice gap">${gapSentence(gap ?? 0, verified.count === all?.count)}</p>${details(verified)}`}`
}

function score({ average, count }: { average: number; count: number }): Markup {
  return html`<p class="score"><span class="figure">${average.toFixed(1)}</span>
      <svg class="stars" width="${5 * STAR_WIDTH}" height="24" role="img" aria-label="${average.toFixed(1)} out of 5 stars">
        <path d="${FIVE_STARS}"/><svg width="${Math.round(average * STAR_WIDTH)}"><path d="${FIVE_STARS}"/></svg></svg></p>
    <p class="muted">${plural(count, 'rating')}</p>`
}

function gapSentence(gap: number, isAllVerified: boolean): Markup {
  if (isAllVerified) return html`All the ratings shown are from verified employees.`
  if (gap === 0) return html`Verified employees rate the same as all raters.`
  return html`Verified employees rate ${Math.abs(gap).toFixed(1)} points ${gap < 0 ? 'lower' : 'higher'} than all raters.`
}

function details({ categories, topics, assurance }: Verified): Markup {
  const mentions = topics.map(
    ({ topic, sentiment, count }) => html`<tr><th scope="row">${nameOf(topic)}</th>
      <td><span class="badge ${BADGES[sentiment]}">${sentiment}</span></td><td class="muted">${plural(count, 'review')}</td></tr>`,
  )
  const held = ASSURANCES.filter((name) => assurance[name]).map(
    (name) => `At least ${assurance[name]?.toLocaleString('en')} ${ASSURED[name]}. `,
  )
  return html`<div class="columns">
      <section class="card"><h2>How verified employees score it</h2>
        <table class="rows">${CATEGORIES.map((category) => bar(nameOf(category), categories[category]))}</table></section>
      <section class="card"><h2>What their reviews mention</h2>
        ${mentions.length > 0 ? html`<table class="rows">${mentions}</table>` : html`<p class="muted">No topic has enough reviews yet.</p>`}
      </section>
    </div>
    ${held.length > 0 && html`<p class="hint">How they were verified: ${held.reverse()}</p>`}`
}

function bar(name: string, average: number | null): Markup {
  const cells = average
    ? html`<td><svg class="bar" aria-hidden="true"><rect width="100%" height="100%" rx="5"/>
        <rect class="filled" width="${Math.round(average * 20)}%" height="100%" rx="5"/></svg></td>
      <td class="value">${average.toFixed(1)}</td>`
    : html`<td colspan="2" class="muted">Too few answers</td>`
  return html`<tr><th scope="row">${name}</th>${cells}</tr>`
}

function nameOf(topic: Topic): string {
  return TOPIC_NAMES[topic].replace(/^./, (letter) => letter.toUpperCase())
}

function plural(count: number, thing: string): string {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`
}

function spellDay(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
}
