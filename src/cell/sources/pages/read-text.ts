import { tidyLine } from '../visible-characters.ts'
import { markdownToHtml } from './markdown.ts'
import type { Readable } from './read-html.ts'

export type TextFormat = 'text' | 'html' | 'markdown'

const HTML_TAG =
  /<(?:!doctype html|!--|\/?(?:html|body|div|p|span|table|li|h[1-6]|br|a|b|i|em|strong|script|style)[\s/>])/i
const MARKDOWN_SIGN = /^(?:#{1,6} |```|\|? ?:?-{3,9}:? ?\|)|\*\*\p{L}|\]\((?:https?:|[/#])/mu

const SHORTEST_WRAPPED_LINE = 40
const ENDS_MID_SENTENCE = / (?:an?|and|as|at|by|for|from|in|is|not|of|that|the|to|was|with|former)$/

/** The visible text of a page or a document. The HTML parser is loaded when it is first needed. */
export async function readText(source: string, format = sniffFormat(source)): Promise<Readable> {
  if (format === 'text') return { title: '', text: unwrap(source) }
  const { readHtml } = await import('./read-html.ts')
  if (format === 'html') return readHtml(source)
  const page = readHtml(markdownToHtml(source))
  return { ...page, text: unwrap(page.text) }
}

function sniffFormat(source: string): TextFormat {
  const hasTags = HTML_TAG.test(source)
  if (hasTags && /^\s*<(?!!--)/.test(source)) return 'html'
  // Markdown keeps the lines of plain text and obeys tags, so it is the safe reading of a mixture.
  return hasTags || MARKDOWN_SIGN.test(source) ? 'markdown' : 'text'
}

/** Mends sentences that were wrapped to a width, and leaves lists, addresses and rosters a line each. */
function unwrap(text: string): string {
  const pieces: string[] = []
  let previous = ''
  for (const line of text.split(/\r\n|[\n\r\f\u2028\u2029]/).map(tidyLine)) {
    if (line) pieces.push(continues(previous, line) ? ' ' : '\n', line)
    previous = line
  }
  return pieces.slice(1).join('')
}

function continues(previous: string, line: string): boolean {
  if (previous.length < SHORTEST_WRAPPED_LINE || /[.!?:]$/.test(previous)) return false
  return /^\p{Ll}/u.test(line) || (ENDS_MID_SENTENCE.test(previous) && /^[\p{L}\p{N}]/u.test(line))
}
