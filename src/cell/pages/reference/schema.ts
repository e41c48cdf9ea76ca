import { html } from 'hono/html'
import type { Markup } from '../layout.ts'

/** As much of JSON Schema as our own document uses. */
export interface Schema {
  $ref?: string
  type?: string | string[]
  description?: string
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  required?: string[]
  items?: Schema
  anyOf?: Schema[]
  oneOf?: Schema[]
  enum?: unknown[]
  const?: unknown
  default?: unknown
  format?: string
  minimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
}

/** A bound this large is the integer type's own, and tells the reader nothing. */
const HUGE = 2 ** 31 - 1

/** Descriptions mark code with backticks. */
export function prose(text = ''): Markup {
  return html`${text.split('`').map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`
}

/** A schema in full: a named one as a link, and any other with all its fields. */
export function describeSchema(schema: Schema): Markup {
  return schema.properties ? fieldList(schema) : html`<p>${typeOf(schema)}</p>${innerFields(schema)}`
}

export function fieldList({ properties = {}, required = [] }: Schema): Markup {
  const rows = Object.entries(properties).map(
    ([name, schema]) => html`<div>
      <dt><code>${name}</code> ${required.includes(name) && html`<span class="hint">required</span>`}</dt>
      <dd><span class="muted">${typeOf(schema)}${defaultOf(schema)}</span>
        ${schema.description && html`<br>${prose(schema.description)}`}</dd>
      ${hasInnerFields(schema) && html`<dd class="inner">${innerFields(schema)}</dd>`}
    </div>`,
  )
  return html`${rows.length > 0 && html`<dl class="fields">${rows}</dl>`}`
}

function branchesOf({ anyOf, oneOf }: Schema): Schema[] | undefined {
  return (anyOf ?? oneOf)?.flatMap((branch) => branchesOf(branch) ?? branch)
}

function objectsIn(schema: Schema): Schema[] {
  if (Object.keys(schema.properties ?? {}).length > 0) return [schema]
  return (branchesOf(schema) ?? (schema.items ? [schema.items] : [])).flatMap(objectsIn)
}

function hasInnerFields(schema: Schema): boolean {
  return objectsIn(schema).length > 0
}

function innerFields(schema: Schema): Markup {
  const objects = objectsIn(schema)
  const folded = (object: Schema, index: number): Markup => {
    const [name, tag] = Object.entries(object.properties ?? {}).find(([, field]) => 'const' in field) ?? []
    return html`<details><summary>${tag ? `${name}: ${tag.const}` : `Shape ${index + 1}`}</summary>${fieldList(object)}</details>`
  }
  return html`${objects.map(objects.length > 1 ? folded : fieldList)}`
}

function typeOf(schema: Schema): Markup {
  const name = schema.$ref?.split('/').at(-1)
  if (name) return html`<a href="#schema-${name}">${name}</a>`
  const values = 'const' in schema ? [schema.const] : schema.enum
  if (values)
    return joined(
      values.map((value) => html`<code>${String(value)}</code>`),
      ', ',
    )
  const branches = branchesOf(schema)?.filter(
    (branch, index, all) => !branch.properties || all.findIndex((other) => other.properties) === index,
  )
  if (branches) return joined(branches.map(typeOf), ', or ')
  if (schema.items) return html`list${schema.maxItems && ` (up to ${schema.maxItems})`} of ${typeOf(schema.items)}`
  return html`${schema.format ?? [schema.type ?? 'any'].flat().join(' or ')}${boundsOf(schema)}`
}

function boundsOf({ minimum = -HUGE, maximum = HUGE, maxLength }: Schema): string {
  if (maxLength) return ` of up to ${maxLength} characters`
  return `${minimum > -HUGE ? ` from ${minimum}` : ''}${maximum < HUGE ? ` to ${maximum}` : ''}`
}

function defaultOf(schema: Schema): Markup | undefined {
  return schema.default === undefined ? undefined : html`; by default <code>${JSON.stringify(schema.default)}</code>`
}

function joined(parts: Markup[], separator: string): Markup {
  return html`${parts.map((part, index) => html`${index > 0 && separator}${part}`)}`
}
