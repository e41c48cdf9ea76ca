import { html } from 'hono/html'
import type { Offer } from '../../../contract/api/sessions.ts'
import type { ExplainedResult, Result } from '../../../contract/api/verifications.ts'
import { isAbout } from '../../../contract/subjects.ts'
import type { NextStep } from '../../../contract/vocabulary.ts'
import type { Markup } from '../layout.ts'
import { detailsForm, hiddenDetails } from './details.ts'
import { isHeldProof, rememberHold } from './held.ts'
import { emailItem } from './methods.ts'
import { choiceButton, choiceLink, facts, headingRow, postForm, quietLink, siteName, stepPage } from './parts.ts'
import { type Question, questionCard, questionOf } from './question.ts'
import { keyOf, type Subject } from './subjects.ts'
import type { Visit } from './visit.ts'
import {
  ASSURANCE_WORDS,
  HELD_WORDS,
  METHOD_WORDS,
  type Notice,
  REASON_WORDS,
  STATUS_WORDS,
  spellDay,
} from './words.ts'

export const QUEUED = 'queued'

const DETAIL_WORDS: Partial<Record<NextStep, string>> = {
  add_title: 'Add your job title.',
  add_period: 'Add the years.',
  add_link: 'Add a link to a page that mentions you.',
  add_badge_link: 'Add a link to your badge.',
  add_number: 'Add your certificate number.',
  add_other_name: 'Add another name that you have used.',
  rephrase_claim: 'Check the details that you gave, or leave them out.',
  retry_later: 'Try again in a few minutes.',
}

interface Extras {
  /** `QUEUED`, or the sealed ticket with which review can be asked for. */
  review?: string
  notice?: Notice
  /** For a result that was read back, and so has no evidence of its own. */
  question?: Question
}

/** Field by field, since an explained result also holds its evidence. */
export function noteResult({ request }: Visit, result: Result): Promise<void> {
  const { type, company_id, value, status, confidence, reason, route, method, assurance, next_steps = [] } = result
  const verdict = { status, confidence, reason, route, method, assurance, next_steps }
  return request.keeper('sessions.note', { type, company_id, value, ...verdict })
}

export async function concludeWith(visit: Visit, result: Result): Promise<Response> {
  await noteResult(visit, result)
  const subject = keyOf(result as Offer)
  if (!isHeldProof(result)) return visit.goTo('result', { subject })
  rememberHold(visit, subject, result.method)
  // The next page would show only the earlier pass.
  const hasPassed = visit.session.results.some((earlier) => earlier.verified && isAbout(earlier, result))
  return visit.goTo('result', { subject, notice: hasPassed ? 'proof_held' : undefined })
}

export function statusWordsOf(result: Result): (typeof STATUS_WORDS)[Result['status']] {
  return isHeldProof(result) ? HELD_WORDS : STATUS_WORDS[result.status]
}

export function lastResult({ session }: Visit, { offer }: Subject): Result | undefined {
  return session.results.find((result) => isAbout(result, offer))
}

export async function showResult(visit: Visit, subject: Subject): Promise<Response> {
  const result = lastResult(visit, subject)
  return result ? resultPage(visit, subject, result, { notice: visit.carried.notice }) : visit.goTo('kept')
}

export async function resultPage(
  visit: Visit,
  subject: Subject,
  result: ExplainedResult,
  extras: Extras,
): Promise<Response> {
  const { heading, badge, tone } = statusWordsOf(result)
  const frame = { stage: 3, heading, notice: extras.notice } as const
  const row = headingRow(subject.label, badge, tone)
  if (result.verified) return stepPage(frame, passOf(visit, row, result))

  const stored = await visit.request.keeper('users.verifications', { user_id: visit.session.user_id })
  const kept = stored.find((one) => isAbout(one, subject.offer))
  const review = kept?.verified ? undefined : extras.review
  const question = extras.question ?? questionOf(result)
  const isHeld = isHeldProof(result)
  const withdrawal = html`<button class="quiet">Withdraw this result</button>`
  return stepPage(
    frame,
    html`<section class="card">${row}
        ${isHeld ? heldText(visit, result) : html`<p>${REASON_WORDS[result.reason]}</p>`}
        ${kept?.verified && html`<p>Your earlier verification still stands.</p>`}
        ${review === QUEUED && html`<p>It has been passed to a reviewer.</p>`}
        ${result.next_steps?.includes('renew_credential') && html`<p>Once the issuer has renewed it, check again.</p>`}
        ${!isHeld && result.next_steps?.includes('contact_operator') && html`<p>If this seems wrong, contact ${siteName(visit.session.return_url)}.</p>`}
      </section>
      ${question && questionCard(visit, subject, question, review)}
      ${result.reason !== 'revoked' && nextSteps(visit, subject, result, review)}
      <div class="actions">
        <a class="button secondary" href="${visit.base}/kept">Finish here</a>
        ${kept && !kept.verified && !kept.revoked && postForm(visit, 'withdraw', { hidden: { row: subject.key } }, withdrawal)}
      </div>`,
  )
}

function passOf(visit: Visit, row: Markup, { assurance, method, expires_at }: Result): Markup {
  const { short, meaning } = ASSURANCE_WORDS[assurance]
  return html`<section class="card">${row}
      <p>${meaning}</p>
      ${facts({ 'Checked by': METHOD_WORDS[method], Strength: short, ...(expires_at && { Expires: spellDay(expires_at) }) })}
    </section>
    <div class="actions">
      <a class="button" href="${visit.base}/kept">See what was kept</a>
      ${assurance === 'name_match' && quietLink(visit, 'methods', 'Add another proof')}
      ${visit.session.claims.length !== 1 && quietLink(visit, '', 'Verify something else')}
    </div>`
}

function heldText({ session }: Visit, { method }: Result): Markup {
  const cause =
    method === 'email'
      ? 'The code was right, but this mailbox may have been used before'
      : 'The sign-in worked, but this account may have been used before'
  return html`<p>${cause}, or too many people are verifying at once.</p>
    <p><strong>Contact ${siteName(session.return_url)} to have it settled.</strong> It has not been passed to a reviewer.</p>`
}

function nextSteps(
  visit: Visit,
  subject: Subject,
  { next_steps: steps = [], status }: Result,
  review?: string,
): Markup {
  const page = steps.includes('check_official_page') && subject.credential?.officialPage
  const tips = steps.flatMap((step) => DETAIL_WORDS[step] ?? [])
  const appeal = postForm(
    visit,
    'review',
    { hidden: { ...hiddenDetails(visit.form), subject: subject.key, review }, progress: 'Passing it on…' },
    choiceButton(
      'ask',
      'review',
      'Ask for a review',
      'A person looks at the evidence, and sees your name while doing so.',
    ),
  )
  return html`<h2>What you can do next</h2>
    <ul class="choices">
      ${emailItem(visit, subject)}
      ${choiceLink(`${visit.base}/methods`, 'Try another way', 'See all the ways to show it.')}
      ${page && choiceLink(page, "Check the issuer's own page", 'See how your record reads there.')}
      ${review && review !== QUEUED && status !== 'unavailable' && html`<li>${appeal}</li>`}
    </ul>
    ${
      tips.length > 0 &&
      html`<details><summary>${status === 'unavailable' ? 'Search again' : 'Add details, and search again'}</summary>
        <ul>${tips.map((tip) => html`<li>${tip}</li>`)}</ul>
        ${detailsForm(visit, subject, {}, true)}
      </details>`
    }`
}
