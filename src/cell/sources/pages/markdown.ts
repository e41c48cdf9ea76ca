/** Code fences, rules, underlines of headings, the rule of a table, and definitions of links. */
const LINE_WITHOUT_TEXT = /^(?:```|~~~|[-=*_|: ]+$|\[[^\]]{1,200}\]: ?(?:[#</]|https?:))/
const LINE_MARKERS = /^(?:> ?|#{1,6} |[-*+] |\d{1,3}[.)] |\[[ x]\] |\| ?){1,20}/
const LINE_END_MARKER = /(?: #{1,6}|\||\\)$/

// No pattern can run past the character that starts its next match, which keeps the time linear.
const LINK = /(!?)\[([^[\]]*)\](?:\([^()[\]]*(?:\([^()[\]]*\)[^()[\]]*)?\)|\[[^[\]]*\])/g
const BARE_LINK = /<((?:https?:|[\w.+-]{1,64}@)[^<>\s]*)>/g
const STRUCK_OUT = /~~[^~]+~~/g
const ESCAPE_OR_EMPHASIS = /\\([!-/:-@[-`{-~])|`|\*(?! )|(?<! )\*|(?<![\p{L}\p{N}])_{1,3}|_{1,3}(?![\p{L}\p{N}])/gu

/**
 * Takes Markdown's marks away and keeps its lines. Any HTML in it stays, so that hidden text is found out as on a page.
 * A full parser would take seconds over a hostile megabyte, and only the words matter here.
 */
export function markdownToHtml(markdown: string): string {
  const lines = markdown.split(/\r\n?|\n/).map((line) => line.trim())
  return `<pre>${lines.map(withoutMarks).join('\n')}`
}

function withoutMarks(line: string): string {
  if (LINE_WITHOUT_TEXT.test(line)) return ''
  return line
    .replace(LINE_MARKERS, '')
    .replace(LINE_END_MARKER, '')
    .replace(LINK, (_link, isPicture, text) => (isPicture ? '' : text))
    .replace(BARE_LINK, '$1')
    .replace(STRUCK_OUT, '')
    .split(/(?<!\\)(<[^<>]*>)/)
    .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(ESCAPE_OR_EMPHASIS, escapedCharacter)))
    .join('')
}

function escapedCharacter(_mark: string, character?: string): string {
  return character ? `&#${character.charCodeAt(0)};` : ''
}
