import { html } from 'hono/html'
import { renderPage } from './layout.ts'
import { REVIEW_SCRIPT } from './review-script.ts'

const STYLE = `
kbd { padding: 0 .375rem; border: 1px solid currentColor; border-radius: .25rem; font: .8125em ui-monospace, monospace }
button:disabled { opacity: .55; cursor: not-allowed }
#title:focus-visible { outline: none }
#title { margin-top: 0 }
#quotes { padding: 0; list-style: none }
#quotes blockquote { margin-bottom: .625rem }
#claim dd, #quotes { overflow-wrap: anywhere }
#news:empty, #trouble:empty { margin: 0; padding: 0 }
.bar { position: sticky; bottom: 0; padding: .75rem 0; border-top: 1px solid var(--line); background: var(--ground) }
.bar .hint { flex-basis: 100%; margin: 0 }
html { scroll-padding-bottom: 10rem }
`

/** An empty frame. Its script calls the API with the reviewer's key, so the page itself needs no session. */
export function reviewPage(): Promise<Response> {
  const body = html`<h1>Review claims</h1>
<noscript><p class="notice warn">This page needs JavaScript.</p></noscript>
<p id="news" class="notice good" role="status"></p>
<p id="trouble" class="notice bad" role="alert"></p>

<form id="sign-in" class="card" method="post">
  <div class="field">
    <label for="key">API key <span class="hint">It needs the scope review, and is forgotten when you close this tab.</span></label>
    <input id="key" type="password" autocomplete="off" required autofocus>
  </div>
  <button>Open the queue</button>
</form>

<section id="empty" class="card" hidden>
  <h2>Nothing is waiting</h2>
  <button id="reload" class="secondary">Look again</button>
</section>

<section id="item" aria-labelledby="title" hidden>
  <h2 id="title" tabindex="-1"></h2>
  <div class="card"><dl id="claim" class="facts"></dl></div>
  <p id="progress" class="muted" role="status"></p>
  <form id="paste" class="card" method="post" hidden>
    <div class="field">
      <label for="ticket">Ticket <span class="hint">The name and the claim are only in the ticket that your site keeps for this check.</span></label>
      <input id="ticket" autocomplete="off" spellcheck="false" required>
    </div>
    <button>Show the evidence</button>
  </form>
  <section id="evidence" aria-labelledby="evidence-title" hidden>
    <h3 id="evidence-title">Evidence, as found just now</h3>
    <ul id="quotes"></ul>
  </section>
  <div class="actions bar">
    <button id="approve" aria-keyshortcuts="A">Approve</button>
    <button id="reject" class="secondary" aria-keyshortcuts="R">Reject</button>
    <button id="skip" class="quiet" aria-keyshortcuts="N">Skip</button>
    <p class="hint"><kbd>A</kbd> approve, <kbd>R</kbd> reject or <kbd>N</kbd> skip, and then <kbd>Enter</kbd>. A decision is final.</p>
  </div>
</section>`
  return renderPage({ title: 'Review claims', body, wide: true, style: STYLE, script: REVIEW_SCRIPT })
}
