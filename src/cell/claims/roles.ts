import { divide } from './divide.ts'
import { looksLikeTitle } from './phrases.ts'
import { leadsOn, ofKind, type Piece, STRENGTH, strengthOf } from './pieces.ts'
import { isManagingDirector } from './read-study.ts'
import { PAST, PRESENT, STUDIED } from './wording.ts'

/** One job at a company. */
export interface Role {
  title?: string
  from?: number
  to?: number
  current?: boolean
  /** Its period is open: "since 2015". */
  ongoing?: boolean
}

const LONGEST_TITLE = 200
const STEP = /\b(?:now|currently|previously|formerly|former|ex|later|then|promoted|became|before)\b|→|->/i

/** The jobs that the pieces around one company tell of, and the pieces that are in none of them. */
export function rolesIn(entry: Piece[]): { roles: Role[]; unread: Piece[] } {
  const pieces = withWholeTitles(withTitle(withoutSidelines(withTowns(entry.map(withStudyUnread)))))
  const roles: Role[] = []
  const unread = ofKind(pieces, 'name', 'prose', 'unread_time', 'degree')
  // Titles that do not follow one another were held together: "Analyst at Example (acting CFO), 2010-2012".
  const dates = ofKind(pieces, 'period')
  const isShared = dates.length === 1 && !pieces.some(isStep)
  for (const group of divide(pieces, 'title')) {
    const words = ofKind(group, 'title', 'department').sort(
      (a, b) => Number(b.kind === 'title') - Number(a.kind === 'title'),
    )
    const title =
      words
        .map(({ text }) => text)
        .join(', ')
        .slice(0, LONGEST_TITLE) || undefined
    const typed = ofKind(group, 'filler', 'title', 'department').map(introductionOf).join(', ')
    const periods = periodsIn(isShared ? dates : group)
    for (const [index, period] of periods.entries()) {
      roles.push({ title, ...period, current: currentOf(typed, period, index === periods.length - 1) })
    }
  }
  return { roles, unread }
}

/** A "Current Accounts Manager" says nothing of time by the words inside the title. */
function introductionOf({ typed, text }: Piece): string {
  return text ? typed.replace(text, ' ') : typed
}

function isStep(piece: Piece): boolean {
  return STEP.test(`${piece.gap} ${introductionOf(piece)}`)
}

function currentOf(typed: string, { to, ongoing }: Role, isLast: boolean): boolean | undefined {
  if (ongoing) return true
  if (PAST.test(typed)) return false
  if (isLast && /\b(?:current(?:ly)?|present(?:ly)?|ongoing|still)\b/i.test(typed)) return true
  return (!to && PRESENT.test(typed.replace(/\bwork(?:ing)? experience|\b(?:was|were) working/i, ''))) || undefined
}

/** At least one, perhaps with no years. A start and a later end are one period: "joined in 2010, left in 2012". */
function periodsIn(group: Piece[]): Role[] {
  const periods: Role[] = []
  for (const { from, to, ongoing } of group.flatMap(({ period }) => period ?? [])) {
    const last = periods.at(-1)
    if (last?.from && !last.to && !from && to && to >= last.from) Object.assign(last, { to, ongoing: false })
    else periods.push({ from, to, ongoing })
  }
  return periods.length > 0 ? periods : [{}]
}

/** Words of study say nothing new of a school, but beside a job they do: "working student". */
function withStudyUnread(piece: Piece): Piece {
  return piece.kind === 'filler' && STUDIED.test(piece.typed) ? { ...piece, kind: 'prose' } : piece
}

/** A name before a known place or the letters of a state is a town: "Tarnby, Denmark", "Austin, TX". */
function withTowns(entry: Piece[]): Piece[] {
  const isState = (index: number): boolean =>
    /^(?!HR|IT|QA|UX)[A-Z]{2}$/.test(entry[index]?.text ?? '') &&
    /^(?:name|degree)$/.test(entry[index]?.kind ?? '') &&
    /^(?:name|place)$/.test(entry[index - 1]?.kind ?? '') &&
    entry[index]?.gap.trim() === ','
  const company = entry.findIndex(({ kind }) => kind === 'company')
  return entry.map((piece, index) => {
    const next = entry[index + 1]
    const isBeforePlace = isState(index + 1) || (next?.kind === 'place' && next.gap.trim() === ',')
    const isTown = piece.kind === 'name' && index > company && isBeforePlace && !looksLikeTitle(piece.text)
    return isTown || isState(index) ? { ...piece, kind: 'place' } : piece
  })
}

/** In "CFO at Example | Investor | Fintech" only the first column is about the company. */
function withoutSidelines(entry: Piece[]): Piece[] {
  const company = entry.findIndex(({ kind }) => kind === 'company')
  const isTitled = entry[company - 1]?.kind === 'title' && leadsOn(entry[company - 1])
  let count = 0
  const columns = entry.map((piece) =>
    strengthOf(piece) >= STRENGTH.column && !STEP.test(piece.gap) ? ++count : count,
  )
  const dated = new Set(columns.filter((_, index) => entry[index]?.period || STEP.test(entry[index]?.typed ?? '')))
  const titled = new Set(columns.filter((_, index) => entry[index]?.kind === 'title'))
  return entry.map((piece, index) => {
    const column = columns[index] ?? 0
    if (column === columns[company] || dated.has(column)) return piece
    const isAfterTitle = titled.size > 0 && index > company && !titled.has(column)
    const isSideline =
      (piece.kind === 'title' && isTitled) || (piece.kind === 'department' && (isTitled || isAfterTitle))
    return isSideline ? { ...piece, kind: 'prose' } : piece
  })
}

/** Where no known title is given, an unknown one may be. */
function withTitle(entry: Piece[]): Piece[] {
  if (ofKind(entry, 'title').length > 0) return entry
  const title = entry.find(
    (piece) => isManagingDirector(piece) || (piece.kind === 'name' && looksLikeTitle(piece.text)),
  )
  return entry.map((piece) => (piece === title ? { ...piece, kind: 'title' } : piece))
}

/** Joins the parts of a title: "Founder and CEO", "VP, Engineering", "Mergers and Acquisitions Analyst". */
function withWholeTitles(entry: Piece[]): Piece[] {
  const company = entry.findIndex(({ kind }) => kind === 'company')
  const pieces: Piece[] = []
  for (const [index, piece] of entry.entries()) {
    const last = pieces.at(-1)
    const and = /\band\b|&/i.exec(piece.gap)?.[0]
    const isPart = ({ kind }: Piece): boolean =>
      kind === 'title' || kind === 'department' || (kind === 'name' && (index < company || and !== undefined))
    const isNear = strengthOf(piece) < STRENGTH.column || (piece.kind !== 'title' && index < company)
    const hasTitle = last?.kind === 'title' || (piece.kind === 'title' && and !== undefined)
    if (last && hasTitle && isPart(last) && isPart(piece) && isNear && !isStep(piece)) {
      const text = last.text + (and ? ` ${and} ` : ', ') + piece.text
      pieces[pieces.length - 1] = {
        ...last,
        kind: 'title',
        text,
        typed: `${introductionOf(last)} ${introductionOf(piece)}`,
      }
    } else pieces.push(piece)
  }
  return pieces
}
