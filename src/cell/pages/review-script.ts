/** Runs in the reviewer's browser. Claims and quotes come from strangers, so they reach the page only as text nodes. */
export const REVIEW_SCRIPT = String.raw`
const byId = (id) => document.getElementById(id)
const words = (code) => String(code).replaceAll('_', ' ')
const capital = (text) => text[0].toUpperCase() + text.slice(1)
const FINDINGS = {
  anchored: ['good', 'States the claim'],
  anchor_not_found: ['', 'No quote found'],
  claim_mismatch: ['bad', 'Says something else'],
  ambiguous: ['warn', 'Can be read two ways'],
  inferred: ['warn', 'Only implies it'],
  hearsay: ['warn', 'Hearsay'],
  outdated: ['warn', 'Out of date'],
}
let key = ''
let queue = []
let cursor = null
let current
let deciding = false

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

function link(url) {
  return /^https?:\/\//i.test(url) ? element('a', { href: url, target: '_blank', rel: 'noreferrer' }, url) : url
}

async function call(path, body) {
  const response = await fetch('v1/reviews' + path, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: 'Bearer ' + key, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => null)
  const answer = await response?.json().catch(() => null)
  if (response?.ok && answer) return answer
  throw { code: answer?.code, detail: answer?.detail ?? 'The service did not answer. Try again.' }
}

function on(id, type, act) {
  byId(id).addEventListener(type, (event) => {
    event.preventDefault()
    byId('trouble').textContent = ''
    act().catch((problem) => (byId('trouble').textContent = problem.detail))
  })
}

function showOnly(id) {
  for (const part of ['sign-in', 'empty', 'item']) byId(part).hidden = part !== id
}

function showFacts(facts) {
  const origin = current.appeal ? 'An appeal' : capital(words(current.reason))
  const all = [...facts, ['Queued for', origin], ['User', current.user_id], ['Check', current.ticket_id], ['Lapses', current.lapses_at]]
  const lines = all.filter(([, value]) => value).map(([term, value]) => [element('dt', {}, term), element('dd', {}, value)])
  byId('claim').replaceChildren(...lines.flat())
}

async function showNext() {
  if (queue.length === 0) ({ data: queue, next_cursor: cursor } = await call(cursor ? '?cursor=' + cursor : ''))
  const waiting = queue.length + (cursor ? ' or more' : '')
  current = queue.shift()
  byId('quotes').replaceChildren()
  byId('claim').replaceChildren()
  byId('ticket').value = ''
  showOnly(current ? 'item' : 'empty')
  if (!current) return byId('reload').focus()
  byId('title').textContent = capital(words(current.type)) + ' claim (' + waiting + ' waiting)'
  byId('title').focus()
  showFacts([['Company', current.company_id && 'No. ' + current.company_id], ['Claim', current.value]])
  await showEvidence()
}

async function showEvidence(ticket) {
  const review = current
  byId('approve').disabled = byId('paste').hidden = byId('evidence').hidden = true
  byId('progress').textContent = 'Looking for evidence…'
  const found = await call('/' + review.id + '/evidence', { ticket }).catch((problem) => problem)
  if (review !== current) return
  byId('progress').textContent = found.results?.map(describeResult).join(' ') ?? ''
  if (!found.results) {
    byId('paste').hidden = !found.code?.startsWith('ticket_')
    byId('ticket').focus()
    if (found.code === 'ticket_required') return
    throw found
  }
  const { name, other_names, location, links } = found.claimant
  showFacts([
    ['Name', name], ['Also known as', other_names.join(', ')], ['Location', location], ['Company', found.company],
    ...found.claims.map((claim) => ['Claim', describeClaim(claim)]),
    ...links.map((url) => ['Cited link', link(url)]),
    ...found.results.map(({ official_page }) => ['Check it at', official_page && link(official_page)]),
  ])
  const quotes = found.results.flatMap(({ evidence }) => evidence).map(showQuote)
  byId('quotes').replaceChildren(...(quotes.length > 0 ? quotes : [element('li', { className: 'card' }, 'None was found.')]))
  byId('approve').disabled = byId('evidence').hidden = false
  if (ticket) byId('title').focus()
}

function describeClaim(claim) {
  if (typeof claim === 'string') return claim
  const { type, company_id, route, ...details } = claim
  return [capital(words(type)), ...Object.entries(details).map(([field, value]) => field + ': ' + value)].join(' · ')
}

function describeResult({ status, reason, confidence, calculation = '', interpretations = [] }) {
  if (status === 'unavailable') return 'A source could not be reached, so this is not all the evidence. Skip it for now.'
  const verdict = 'The fresh check says ' + words(status) + ' (' + words(reason) + '), with confidence ' + confidence + '.'
  return [verdict, calculation, ...interpretations].join(' ')
}

function showQuote({ url, anchor, finding }) {
  const [tone, label] = FINDINGS[finding]
  const source = element('p', {}, element('span', { className: 'badge ' + tone }, label), ' ', link(url))
  return element('li', { className: 'card' }, ...(anchor ? [element('blockquote', {}, anchor)] : []), source)
}

async function decide(decision, done) {
  if (deciding) return
  deciding = true
  await call('/' + current.id + '/decision', { decision }).finally(() => (deciding = false))
  byId('news').textContent = done + ' the claim of user ' + current.user_id + '.'
  await showNext()
}

on('sign-in', 'submit', async () => {
  key = byId('key').value.trim()
  byId('key').value = ''
  await showNext()
})
on('paste', 'submit', () => showEvidence(byId('ticket').value))
on('approve', 'click', () => decide('approve', 'Approved'))
on('reject', 'click', () => decide('reject', 'Rejected'))
on('skip', 'click', showNext)
on('reload', 'click', showNext)

// A letter only moves the focus, so that a stray one decides nothing.
addEventListener('keydown', (event) => {
  const id = { a: 'approve', r: 'reject', n: 'skip' }[event.key?.toLowerCase()]
  if (!id || event.ctrlKey || event.metaKey || event.altKey || event.target.matches('input')) return
  byId(byId(id).disabled ? 'title' : id).focus()
})
`
