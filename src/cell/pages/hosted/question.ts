import { html } from 'hono/html'
import type { ExplainedResult } from '../../../contract/api/verifications.ts'
import type { Markup } from '../layout.ts'
import { seal, unseal } from './cookies.ts'
import { hiddenDetails } from './details.ts'
import { postForm } from './parts.ts'
import type { Subject } from './subjects.ts'
import type { Visit } from './visit.ts'

/** A passage and its readings. The only evidence that the page ever shows, or it would be a way to look people up. */
export interface Question {
  readings: string[]
  quote?: string
  host?: string
}

export function questionOf({
  reason,
  interpretations,
  evidence: [passage] = [],
}: ExplainedResult): Question | undefined {
  if (!interpretations || (reason !== 'ambiguous' && reason !== 'inferred')) return undefined
  return {
    readings: interpretations,
    quote: passage?.anchor ?? undefined,
    host: passage && URL.parse(passage.url)?.host,
  }
}

/** Nothing stores a question, so it rides in its own form in case it has to be asked again. */
export function postedQuestion({ session, form }: Visit): Question | undefined {
  return unseal<Question>(session.cookie_key, 'question', form.get('question') ?? '')
}

export function questionCard(visit: Visit, subject: Subject, question: Question, review?: string): Markup {
  const { readings, quote, host } = question
  const options = readings.map(
    (text, index) =>
      html`<label class="option"><input type="radio" name="reading" value="${index}" required> ${text}</label>`,
  )
  const form = html`<fieldset><legend>Which is right?</legend>${options}</fieldset><button class="secondary">Answer</button>`
  const sealed = seal(visit.session.cookie_key, 'question', question)
  const hidden = { ...hiddenDetails(visit.form), subject: subject.key, review, question: sealed }
  return html`<section class="card">
    <h2>What we found</h2>
    ${quote && html`<blockquote>${quote} <span class="hint">${host}</span></blockquote>`}
    ${postForm(visit, 'reading', { hidden, isCheckedByBrowser: true }, form)}
  </section>`
}
