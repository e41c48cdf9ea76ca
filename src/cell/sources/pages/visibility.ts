import type { Attributes } from '../walk-html.ts'
import type { Style } from './stylesheet.ts'

/** How an element's text appears. A child can undo any of it but `removed`. */
export interface Appearance {
  removed: boolean
  invisible?: boolean
  tiny?: boolean
  colour?: string
  background?: string
}

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/))

/** Not shown, not the page's own statement (menus, side bars, what was typed into a form), or struck out. */
const UNREAD_TAGS = wordSet(`script style template noscript title svg iframe object canvas audio video noembed noframes
  rt rp nav aside search select textarea datalist output del s strike`)
const UNREAD_ROLES = wordSet('navigation complementary search searchbox textbox menu menubar')
/** As a class or an id. Readers' comments are anybody's word, whoever's page they are on. */
const SIDE_NAMES = 'sidebar side-bar navbar nav breadcrumb comments comment-list comments-area comment-body'
  .split(' ')
  .flatMap((name) => [`.${name}`, `#${name}`])

/** The common frameworks' classes, whose stylesheets we do not fetch. */
const HIDING_CLASSES = ['.hidden', '.d-none', '.is-hidden', '.sr-only', '.visually-hidden', '.screen-reader-text']
const SHOWN_WHEN_WIDE = /^\.(?:(?:sm|md|lg|xl):|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)/

const OFF_SCREEN_PIXELS = 999
const PIXELS_PER_UNIT: Record<string, number> = { em: 16, rem: 16, '%': 0.16, vw: 12, vh: 12, in: 96, cm: 38 }
const OFFSETS = ['left', 'top', 'right', 'bottom', 'margin-left', 'margin-top', 'text-indent']
const COLOUR_NAMES: Record<string, string> = { white: '255,255,255', black: '0,0,0' }

export const BLANK_PAGE: Appearance = { removed: false, background: COLOUR_NAMES.white }

export interface StyledElement {
  tag: string
  attributes: Attributes
  names: Set<string>
  style: Style
}

export function appearanceOf(element: StyledElement, parent: Appearance): Appearance {
  const { tag, attributes, style } = element
  const background = style.get('background-image') ?? style.get('background-color') ?? style.get('background')
  const colours = {
    colour: colourOf(style.get('color') ?? (tag === 'font' ? attributes.color : undefined)) ?? parent.colour,
    background: colourOf(background ?? attributes.bgcolor) ?? parent.background,
  }
  // Pages hide themselves whole until their scripts have run.
  if (tag === 'html' || tag === 'body') return { ...parent, ...colours }
  const visibility = style.get('visibility')
  const fontSize = style.get('font-size') ?? style.get('font')
  const isRelative = fontSize === undefined || /^inherit|\d(?:em|%)/.test(fontSize)
  return {
    removed: isUnread(element) || isHiddenByStyle(style),
    invisible: visibility ? visibility === 'hidden' || visibility === 'collapse' : parent.invisible,
    tiny: pixels(fontSize) <= 2 || (isRelative && parent.tiny),
    ...colours,
  }
}

export function isLegible({ removed, invisible, tiny, colour, background }: Appearance): boolean {
  return !removed && !invisible && !tiny && colour !== 'transparent' && (!colour || colour !== background)
}

function isUnread({ tag, attributes, names }: StyledElement): boolean {
  if (UNREAD_TAGS.has(tag) || UNREAD_ROLES.has(attributes.role?.toLowerCase() ?? '')) return true
  if (attributes.hidden !== undefined || attributes['aria-hidden']?.toLowerCase() === 'true') return true
  if (tag === 'dialog' && attributes.open === undefined) return true
  if (names.size === 1) return false
  if (tag !== 'main' && tag !== 'article' && SIDE_NAMES.some((name) => names.has(name))) return true
  return HIDING_CLASSES.some((name) => names.has(name)) && ![...names].some((name) => SHOWN_WHEN_WIDE.test(name))
}

function isHiddenByStyle(style: Style): boolean {
  if (style.size === 0) return false
  const value = (property: string): string => style.get(property) ?? ''
  const clips = /hidden|clip/.test(value('overflow') + value('overflow-x') + value('overflow-y'))
  const isFlat = (side: string): boolean => pixels(value(side)) <= 1 || pixels(value(`max-${side}`)) <= 1
  return (
    value('display') === 'none' ||
    value('content-visibility') === 'hidden' ||
    Number.parseFloat(value('opacity')) < 0.05 ||
    (clips ? isFlat('width') || isFlat('height') : isFlat('width') && isFlat('height')) ||
    OFFSETS.some((offset) => pixels(value(offset)) <= -OFF_SCREEN_PIXELS) ||
    pixels(value('left')) >= 5 * OFF_SCREEN_PIXELS ||
    /^rect\((?:[01](?:px)?[ ,]{0,3}){4}\)/.test(value('clip')) ||
    /^(?:inset\((?:50|100)%\)|circle\(0(?:px|%)?\))/.test(value('clip-path')) ||
    /scale[xy]?\(0[,)]|translate[xy]?\(-\d{4}/.test(value('transform'))
  )
}

/** Roughly. Not a number if the value is not a length, so that every comparison fails. */
function pixels(length = ''): number {
  const [, amount, unit = ''] = /^(-?[\d.]+)([a-z%]{0,3})/.exec(length) ?? []
  return Number(amount) * (PIXELS_PER_UNIT[unit] ?? 1)
}

/** One spelling for each colour, as far as that is easy. */
function colourOf(value: string | undefined): string | undefined {
  const colour = value?.toLowerCase().trim()
  if (!colour || colour === 'inherit' || colour === 'none') return undefined
  if (/^#(?:[\da-f]{3}){1,2}$/.test(colour)) {
    const digits = colour.length === 4 ? colour.slice(1).replace(/./g, '$&$&') : colour.slice(1)
    return Buffer.from(digits, 'hex').join()
  }
  if (!colour.startsWith('rgb')) return Object.hasOwn(COLOUR_NAMES, colour) ? COLOUR_NAMES[colour] : colour
  const [red, green, blue, alpha] = colour.match(/[\d.]+/g) ?? []
  return Number(alpha) === 0 ? 'transparent' : [red, green, blue].join()
}
