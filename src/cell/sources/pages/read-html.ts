import { readDay } from '../published-day.ts'
import { tidyLine } from '../visible-characters.ts'
import { type Attributes, walkHtml } from '../walk-html.ts'
import { LineWriter } from './line-writer.ts'
import { namesOf, Stylesheet } from './stylesheet.ts'
import { type Appearance, appearanceOf, BLANK_PAGE, isLegible } from './visibility.ts'

export interface Readable {
  title: string
  /** A line for each block. The cells of a table's row share a line, with ` | ` between them. */
  text: string
  publishedOn?: string
}

const DATE_LABEL =
  /^(?:(?:og:)?(?:article:)?published_time|datepublished|(?:pub|publish-?|dc\.)?date|dcterms\.issued)$/i
const DATE_IN_JSON = /"datePublished"\s{0,9}:\s{0,9}"([^"]{10,40})"/

/** What a person who opened the page would read in its main part. Takes time in proportion to the page's size. */
export function readHtml(html: string): Readable {
  // A stylesheet also hides what comes before it, so the text has to wait for a second pass.
  const { title, publishedOn, stylesheet, linksStylesheet } = readAboutPage(html)
  const page = linksStylesheet ? { ...BLANK_PAGE, background: undefined } : BLANK_PAGE
  return { title, text: readVisibleText(html, stylesheet, page), publishedOn }
}

interface AboutPage extends Omit<Readable, 'text'> {
  stylesheet: Stylesheet
  linksStylesheet: boolean
}

function readAboutPage(html: string): AboutPage {
  const about: AboutPage = { title: '', stylesheet: new Stylesheet(), linksStylesheet: false }
  let inert = 0
  let content: string | undefined
  const isInert = (tag: string): boolean => tag === 'svg' || tag === 'template' || tag === 'noscript'
  walkHtml(html, {
    open(tag, attributes) {
      if (isInert(tag)) inert++
      if (inert > 0) return
      const isStyle = tag === 'style' && attributes.media !== 'print'
      content = tag === 'title' || isStyle || attributes.type === 'application/ld+json' ? '' : undefined
      about.linksStylesheet ||= tag === 'link' && attributes.rel === 'stylesheet'
      about.publishedOn ??= publishedDay(attributes)
    },
    text(text) {
      if (content !== undefined) content += text
    },
    close(tag) {
      if (isInert(tag)) inert--
      if (content === undefined) return
      if (tag === 'title') about.title ||= tidyLine(content)
      if (tag === 'style') about.stylesheet.add(content)
      if (tag === 'script') about.publishedOn ??= readDay(DATE_IN_JSON.exec(content)?.[1])
      content = undefined
    },
  })
  return about
}

/** A bare `<time>` is passed over: it is as likely to date an event, a comment or another article. */
function publishedDay({ property, name, itemprop, pubdate, content, datetime }: Attributes): string | undefined {
  const isLabelled = pubdate !== undefined || DATE_LABEL.test(property ?? itemprop ?? name ?? '')
  return isLabelled ? readDay(content ?? datetime) : undefined
}

function readVisibleText(html: string, stylesheet: Stylesheet, page: Appearance): string {
  const writer = new LineWriter()
  const open: { appearance: Appearance; names: Iterable<string> }[] = []
  const ancestorsNamed = new Map<string, number>()
  const isAbove = (name: string): boolean => Boolean(ancestorsNamed.get(name))
  const count = (names: Iterable<string>, change: number): void => {
    for (const name of names) ancestorsNamed.set(name, (ancestorsNamed.get(name) ?? 0) + change)
  }
  const current = (): Appearance => open.at(-1)?.appearance ?? page

  walkHtml(html, {
    open(tag, attributes) {
      const parent = current()
      if (parent.removed) return void open.push({ appearance: parent, names: [] })
      const names = namesOf(tag, attributes)
      const style = stylesheet.styleOf(names, isAbove, attributes.style)
      open.push({ appearance: appearanceOf({ tag, attributes, names, style }, parent), names })
      count(names, 1)
      writer.open(tag)
    },
    text(text) {
      if (isLegible(current())) writer.write(text)
      // White space still parts words where it has no size or colour.
      else if (!current().removed) writer.write(' ')
    },
    close(tag) {
      count(open.pop()?.names ?? [], -1)
      if (!current().removed) writer.close(tag)
    },
  })
  return writer.finish()
}
