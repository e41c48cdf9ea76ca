import { html } from 'hono/html'
import { type Markup, renderPage } from '../layout.ts'
import { SCRIPT, STYLE } from './assets.ts'
import type { Visitor } from './visitor.ts'
import { NOTICES, type Notice, type Tone } from './words.ts'

/** By the name of the field at fault. `form` is for what is no one field's fault. */
export type Errors = Record<string, string>

interface Step {
  /** Also the page's title, which browsers keep in their history. So it never names a person or a company. */
  heading: string
  stage?: 1 | 2 | 3
  lead?: string | Markup
  notice?: Notice
  errors?: Errors
  status?: number
  headers?: Record<string, string>
}

export function stepPage(
  { heading, stage, lead, notice, errors = {}, status, headers }: Step,
  body: Markup,
): Promise<Response> {
  const hasErrors = Object.keys(errors).length > 0
  const [tone, text] = errors.form ? ['bad' as const, errors.form] : notice ? NOTICES[notice] : []
  return renderPage({
    title: hasErrors ? `Error: ${heading}` : heading,
    status: status ?? (hasErrors ? 400 : 200),
    headers,
    style: STYLE,
    script: SCRIPT,
    body: html`${stage && html`<p class="stage">Step ${stage} of 3</p>`}
      <h1>${heading}</h1>
      ${lead && html`<p class="lead">${lead}</p>`}
      ${text && html`<p class="notice ${tone}" role="alert">${text}</p>`}
      ${body}`,
  })
}

/**
 * Sends the browser to another site. A redirect would not do: browsers hold every hop after a posted form to the
 * content security policy, and where a provider or a host redirects next is not ours to know.
 */
export function leavingPage(heading: string, url: string): Promise<Response> {
  return stepPage(
    { heading, headers: { refresh: `0; url=${url}` } },
    html`<p><a class="button" href="${url}">Continue to ${new URL(url).host}</a></p>`,
  )
}

interface FormOptions {
  hidden?: Record<string, string | undefined>
  /** Shown while the answer is awaited. */
  progress?: string
  /** The browser then holds the form back while a `required` field is empty. */
  isCheckedByBrowser?: boolean
}

/** As a rule checked by the server alone, whose messages are the same in every browser. */
export function postForm(
  { base, formToken }: Visitor,
  step: string,
  { hidden, progress, isCheckedByBrowser }: FormOptions,
  body: Markup,
): Markup {
  const fields = Object.entries({ ...hidden, token: formToken }).filter(([, value]) => value)
  return html`<form method="post" action="${base}/${step}" data-progress="${progress}" ${!isCheckedByBrowser && html`novalidate`}>
    ${fields.map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`)}
    ${body}
    ${progress && html`<p class="progress" role="status"></p>`}
  </form>`
}

export interface Field {
  name: string
  label: string
  hint?: string
  required?: boolean
  autocomplete?: string
  inputmode?: 'email' | 'numeric' | 'url' | 'search'
  /** Makes it a text area. */
  rows?: number
}

/** Spell checking is off, since some browsers send the text to their maker for it. */
export function field(
  { name, label, hint, required, autocomplete = 'off', inputmode, rows }: Field,
  values: URLSearchParams,
  errors: Errors = {},
): Markup {
  const value = values.get(name) ?? ''
  const attributes = html`id="${name}" name="${name}" autocomplete="${autocomplete}" spellcheck="false"
    ${inputmode && html`inputmode="${inputmode}" autocapitalize="none"`} ${required && html`required`}
    ${errors[name] && html`aria-invalid="true" aria-describedby="${name}-error"`}`
  return html`<div class="field">
    <label for="${name}">${label} ${hint && html`<span class="hint">${hint}</span>`}</label>
    ${rows ? html`<textarea ${attributes} rows="${rows}">${value}</textarea>` : html`<input ${attributes} value="${value}">`}
    ${errors[name] && html`<span class="error" id="${name}-error">${errors[name]}</span>`}
  </div>`
}

export function headingRow(label: string, badge: string, tone: Tone): Markup {
  return html`<div class="heading-row"><h2>${label}</h2><span class="badge ${tone}">${badge}</span></div>`
}

export function facts(rows: Record<string, string>): Markup {
  return html`<dl class="facts">${Object.entries(rows).map(([term, text]) => html`<dt>${term}</dt><dd>${text}</dd>`)}</dl>`
}

export function choiceLink(href: string, label: string, hint: string): Markup {
  return html`<li><a class="choice" href="${href}">${label} <span class="hint">${hint}</span></a></li>`
}

export function choiceButton(name: string, value: string, label: string, hint?: string): Markup {
  return html`<button class="choice" name="${name}" value="${value}">${label} ${hint && html`<span class="hint">${hint}</span>`}</button>`
}

export function quietLink({ base }: Visitor, step: string, label: string): Markup {
  return html`<a class="button quiet" href="${step ? `${base}/${step}` : base}">${label}</a>`
}

/** The host, as the user knows it. */
export function siteName(returnUrl: string | null): string {
  return returnUrl ? new URL(returnUrl).host : 'the site that sent you here'
}
