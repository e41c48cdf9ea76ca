import { html } from 'hono/html'
import { type Markup, renderPage } from '../layout.ts'
import { describeSchema, fieldList, prose, type Schema } from './schema.ts'

type Content = Record<string, { schema?: Schema }>

interface Operation {
  summary: string
  description: string
  tags: [string]
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[]
  requestBody?: { content: Content }
  responses: Record<string, { content?: Content }>
}

interface OpenApi {
  info: { version: string }
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Record<string, Schema> }
}

type Endpoint = Operation & { method: string; path: string }

const STYLE = `
nav ul { display: flex; flex-wrap: wrap; gap: .375rem 1.25rem; padding: 0; list-style: none }
nav li + li { margin: 0 }
h2 { margin-top: 2.5rem }
details.card { margin-bottom: .5rem; padding: 0 1rem }
details.card[open] { padding-bottom: 1rem }
details.card > summary { padding: .75rem 0; color: var(--ink); overflow-wrap: anywhere }
details.card > summary .hint { margin: .125rem 0 0 1.0625rem }
.badge { min-width: 4rem; margin-right: .25rem; text-align: center }
.fields { margin: 0; font-size: .9375rem }
.fields > div { display: grid; gap: 0 1rem; padding: .5rem 0; border-top: 1px solid var(--line) }
.fields :is(dt, dd) { margin: 0; min-width: 0 }
.fields dt { font-weight: 600 }
.fields dt .hint { display: inline }
.fields dd.inner { grid-column: 1 / -1; margin-top: .5rem; padding-left: .875rem; border-left: 2px solid var(--line) }
.fields details { margin: 0 }
@media (min-width: 40rem) { .fields > div { grid-template-columns: 14rem 1fr } }
`

const TONES: Record<string, string> = { get: 'good', post: 'warn', put: 'warn', patch: 'warn', delete: 'bad' }

/** The OpenAPI document as one page with no script. */
export function referencePage(document: object, publicUrl: string): Promise<Response> {
  const { info, paths, components } = document as OpenApi
  const endpoints = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]): Endpoint => ({ ...operation, method, path })),
  )
  const groups = [...new Set(endpoints.map(({ tags }) => tags[0]))]
  const sections = groups.map(
    (group) => html`<h2 id="${group}">${titleOf(group)}</h2>
      ${endpoints.filter(({ tags }) => tags[0] === group).map(endpointCard)}`,
  )
  const shapes = Object.entries(components.schemas)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(
      ([name, schema]) =>
        // A browser opens the fold when a link points inside it.
        html`<details class="card"><summary>${name}</summary><div id="schema-${name}">${describeSchema(schema)}</div></details>`,
    )
  const body = html`<h1>API reference</h1>
    <p class="lead">Version ${info.version}. Also as <a href="${publicUrl}/openapi.json">OpenAPI 3.1</a>.</p>
    ${conventions(publicUrl)}
    <nav aria-label="Sections"><ul>
      ${[...groups, 'shapes'].map((group) => html`<li><a href="#${group}">${titleOf(group)}</a></li>`)}
    </ul></nav>
    ${sections}
    <h2 id="shapes">Shapes</h2>
    ${shapes}`
  return renderPage({ title: 'API reference', wide: true, style: STYLE, body })
}

function titleOf(group: string): string {
  return group.replace(/^./, (letter) => letter.toUpperCase()).replaceAll('-', ' ')
}

function conventions(publicUrl: string): Markup {
  return html`<pre>curl ${publicUrl}/v1/verifications \\
  -H "Authorization: Bearer $KEY" -H 'Content-Type: application/json' \\
  -d '{"user_id": "123", "name": "Mira Okafor", "claims": ["CFA charterholder"]}'</pre>
    <ul>
      <li>A key has scopes, and <code>admin</code> holds them all.</li>
      <li>An error is a <a href="#schema-Problem">Problem</a> (RFC 9457) with a stable <code>code</code>. It never
        repeats a value. 429 and 503 come with <code>Retry-After</code>.</li>
      <li>A POST may carry an <code>Idempotency-Key</code> header. A repeat within a day gets the first answer.</li>
      <li>A list takes <code>limit</code> and <code>cursor</code>, and gives <code>next_cursor</code>.</li>
    </ul>`
}

function endpointCard({ method, path, summary, description, parameters, requestBody, responses }: Endpoint): Markup {
  const parametersIn = (place: string, heading: string): Markup | undefined => {
    const found = parameters.filter((parameter) => parameter.in === place)
    const properties = Object.fromEntries(found.map(({ name, schema }) => [name, schema]))
    const required = found.filter((parameter) => parameter.required).map(({ name }) => name)
    return found.length > 0 ? html`<h3>${heading}</h3>${fieldList({ properties, required })}` : undefined
  }
  const answers = Object.entries(responses).filter(([status]) => status !== 'default')
  return html`<details class="card">
    <summary><span class="badge ${TONES[method]}">${method.toUpperCase()}</span> <code>${path}</code>
      <span class="hint">${prose(summary)}</span></summary>
    <p>${prose(description)}</p>
    ${parametersIn('path', 'Path')} ${parametersIn('query', 'Query')}
    ${requestBody && html`<h3>Body</h3>${describeContent(requestBody.content)}`}
    ${answers.map(([status, { content }]) => html`<h3>Answer ${status}</h3>${describeContent(content)}`)}
  </details>`
}

function describeContent(content?: Content): Markup {
  const schema = content?.['application/json']?.schema
  if (schema && schema.type !== 'string') return describeSchema(schema)
  return html`<p>${content ? html`<code>${Object.keys(content).join(', ')}</code>` : 'No body.'}</p>`
}
