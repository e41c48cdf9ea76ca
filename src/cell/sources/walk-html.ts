import { Parser } from 'htmlparser2'

export type Attributes = Record<string, string | undefined>

export interface HtmlVisitor {
  open?(tag: string, attributes: Attributes): void
  text?(text: string): void
  close?(tag: string): void
}

/** The parser's cost for each tag grows with the depth. Browsers stop nesting at the same figure. */
const MAX_DEPTH = 512

/** Visits tags and text in order, in linear time. False if it stopped early, at markup that is nested too deeply. */
export function walkHtml(html: string, visitor: HtmlVisitor): boolean {
  let depth = 0
  let complete = true
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (++depth > MAX_DEPTH) {
        complete = false
        parser.pause()
      }
      visitor.open?.(tag, attributes)
    },
    ontext: (text) => visitor.text?.(text),
    onclosetag(tag) {
      // A tag that is cut off by the end of the input is closed without having been opened.
      if (depth === 0) return
      depth--
      visitor.close?.(tag)
    },
  })
  parser.end(html)
  return complete
}

export function classesOf(attributes: Attributes): string[] {
  return attributes.class?.split(/\s+/) ?? []
}
