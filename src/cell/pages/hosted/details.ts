import { html } from 'hono/html'
import { TypedClaim } from '../../../contract/api/claims.ts'
import { Claimant } from '../../../contract/api/verifications.ts'
import { LIMITS } from '../../../contract/limits.ts'
import { nameRecipients } from '../../../contract/registries/setup.ts'
import type { Markup } from '../layout.ts'
import { claimOf } from '../offers.ts'
import { type Errors, type Field, field, postForm, quietLink, siteName } from './parts.ts'
import type { Subject } from './subjects.ts'
import type { Visit } from './visit.ts'

// The form for a search by name. What is typed into it goes from page to page in the form itself, and nowhere else.

const TOO_LONG = `Use one line of at most ${LIMITS.nameCharacters} characters.`
const YEAR = 'Enter a year, such as 2019.'
const YEARS_REVERSED = 'Enter a year that is not before the first.'
const NO_END = /^(?:(?:the |to )?(?:present(?: day)?|date)|now|today|current(?:ly)?|ongoing)\.?$/i

const FIELDS = {
  name: {
    label: 'Full name',
    hint: 'As public pages write it',
    autocomplete: 'name',
    required: true,
    error: 'Enter your name, in at most 200 characters.',
  },
  title: { label: 'Job title', error: TOO_LONG },
  from: { label: 'From (year)', inputmode: 'numeric', error: YEAR },
  to: { label: 'To (year)', inputmode: 'numeric', error: `${YEAR} If you still work there, leave it empty.` },
  degree: { label: 'Degree', error: TOO_LONG },
  link: { label: 'Link to your badge', inputmode: 'url', error: "Paste the web address of your badge's page." },
  number: { label: 'Certificate number', error: 'Use at most 64 characters.' },
  links: {
    label: 'Pages that mention you',
    hint: 'A team page or an article. One web address on each line',
    inputmode: 'url',
    rows: 2,
    error: `Give at most ${LIMITS.links} web addresses, one on each line.`,
  },
  other_names: { label: 'Another name that you have used', error: 'Enter a name, in at most 200 characters.' },
  location: { label: 'Town or country', hint: 'It tells you apart from others of your name', error: TOO_LONG },
} satisfies Record<string, Omit<Field, 'name'> & { error: string }>
type FieldName = keyof typeof FIELDS

const CLAIM_FIELDS: Record<string, FieldName[]> = {
  employment: ['title', 'from', 'to'],
  education: ['degree'],
  certification: ['link', 'number'],
}

const ENGINES = {
  duckduckgo: 'DuckDuckGo',
  brave: 'Brave Search',
  searxng: 'our search server and the engines that it asks',
}

/** People paste addresses without their scheme. */
export function withScheme(address: string): string {
  return /^[\w-]+\.[^\s:@/]+(?:[/?#]|$)/.test(address) ? `https://${address}` : address
}

export function readDetails(form: URLSearchParams, { offer }: Subject): { claimant?: Claimant; errors: Errors } {
  const text = (name: FieldName): string | undefined => form.get(name)?.replace(/\s+/g, ' ').trim() || undefined
  const detail = (name: FieldName, typed = text(name)): unknown => {
    if (typed && name === 'link') return withScheme(typed)
    if (typed && name === 'to' && NO_END.test(typed)) return undefined
    return typed && (name === 'from' || name === 'to') && /^\d{4}$/.test(typed) ? Number(typed) : typed
  }
  const details = Object.fromEntries((CLAIM_FIELDS[offer.type] ?? []).map((name) => [name, detail(name)]))
  const claim = TypedClaim.safeParse({ ...claimOf(offer), ...details })
  const person = Claimant.omit({ claims: true }).safeParse({
    name: text('name'),
    other_names: [text('other_names') ?? []].flat(),
    location: text('location'),
    links: text('links')?.split(' ').map(withScheme),
  })
  if (claim.success && person.success) return { claimant: { ...person.data, claims: [claim.data] }, errors: {} }
  const errors: Errors = {}
  for (const { path, code } of [claim, person].flatMap(({ error }) => error?.issues ?? [])) {
    const name = path[0] as FieldName
    errors[name] ??= name === 'to' && code === 'custom' ? YEARS_REVERSED : FIELDS[name].error
  }
  return { errors }
}

/** For a form that must carry the details on without showing them. */
export function hiddenDetails(form: URLSearchParams): Record<string, string | undefined> {
  return Object.fromEntries(Object.keys(FIELDS).map((name) => [name, form.get(name) ?? undefined]))
}

export function detailsForm(visit: Visit, subject: Subject, errors: Errors = {}, isRetry = false): Markup {
  const input = (name: FieldName): Markup => field({ ...FIELDS[name], name }, visit.form, errors)
  const ofClaim = CLAIM_FIELDS[subject.offer.type] ?? []
  const optional: FieldName[] = [...ofClaim, 'links', 'other_names', 'location']
  const isOpen = optional.some((name) => errors[name] || visit.form.get(name))
  const inputs = optional.map((name) =>
    name === 'from' ? html`<div class="inline">${input('from')}${input('to')}</div>` : name !== 'to' && input(name),
  )
  const folded = html`<details ${isOpen && html`open`}><summary>Details that help (optional)</summary>${inputs}</details>`
  const seconds = Math.ceil(visit.request.settings.deadlineMs / 1000)
  return postForm(
    visit,
    'search',
    { hidden: { subject: subject.key }, progress: 'Searching, and reading what we find…' },
    html`${input('name')}
      ${isRetry ? inputs : folded}
      ${whoSeesTheName(visit, subject)}
      <div class="actions"><button>Search</button>${!isRetry && quietLink(visit, 'methods', 'Choose another way')}</div>
      <p class="hint">It can take up to ${seconds} seconds.</p>`,
  )
}

function whoSeesTheName({ request: { settings }, session }: Visit, { credential }: Subject): Markup {
  const engines = settings.search.map(({ provider }) => ENGINES[provider])
  const registries = nameRecipients({ ...settings.registries, credentials: credential ? [credential] : [] })
  const site = siteName(session.return_url)
  return html`<section class="notice">
    <h2>Who will see your name</h2>
    <ul>
      ${engines.length > 0 && html`<li>It is sent, with what you claim, to ${engines.join(', or ')}.</li>`}
      ${registries.length > 0 && html`<li>These registries may be asked for it: ${registries.join(', ')}.</li>`}
      <li>A site whose page we read can see that we came.</li>
      ${settings.model && html`<li>Our own language model reads passages, with your name taken out.</li>`}
      <li>We do not store it, and ${site} does not see it.</li>
      ${session.ticket && html`<li>That site is given a sealed copy which it cannot open. We can, to renew the result or for a reviewer, who then sees your name.</li>`}
    </ul>
  </section>`
}
