import { leadsOn, type Piece, STRENGTH, strengthOf } from './pieces.ts'

/** A job has one of each, as a rule, so a second one hints that the next job has begun. */
const SLOTS: Partial<Record<Piece['kind'], string>> = { title: 'title', degree: 'title', period: 'time' }
const COST = { repeat: 1.5, brokenPhrase: 10, lesserHabit: 0.1 }

/** Shares out all the pieces among those of one kind, in order. With none of that kind there is one group. */
export function divide(pieces: Piece[], kind: Piece['kind']): Piece[][] {
  const heads = pieces.flatMap((piece, index) => (piece.kind === kind ? [index] : []))
  const groups: Piece[][] = []
  let start = 0
  for (const [turn, next] of heads.slice(1).entries()) {
    const head = heads[turn] ?? 0
    const end = turn + 2 === heads.length ? pieces.length : next + 1
    const cut = start + bestCut(pieces.slice(start, end), head - start, next - start)
    groups.push(pieces.slice(start, cut))
    start = cut
  }
  return [...groups, pieces.slice(start)]
}

/** Where the group of `next` begins: at the firmest gap that leaves each side with one title and one period. */
function bestCut(pieces: Piece[], head: number, next: number): number {
  const [left, right] = [new Map<string, number>(), new Map<string, number>()]
  const count = (side: Map<string, number>, piece: Piece | undefined, change: number): void => {
    const slot = piece && SLOTS[piece.kind]
    if (slot) side.set(slot, (side.get(slot) ?? 0) + change)
  }
  const repeats = (side: Map<string, number>): number =>
    [...side.values()].reduce((sum, n) => sum + Math.max(0, n - 1), 0)
  for (const [index, piece] of pieces.entries()) count(index <= head ? left : right, piece, 1)
  // Details follow their company, unless it was introduced: in "ex-Example, CFO, Other" the title is not Example's.
  const wantsTitle = !leadsOn(pieces[head - 1])
  let [best, lowest, habit] = [next, Number.POSITIVE_INFINITY, 0]
  for (const [offset, piece] of pieces.slice(head + 1, next + 1).entries()) {
    const cut = head + 1 + offset
    const strength = strengthOf(piece)
    const followsLabel = /^: ?$/.test(piece.gap) && /^(?:filler|name)$/.test(pieces[cut - 1]?.kind ?? '')
    const breaksPhrase =
      followsLabel || (strength === STRENGTH.space && leadsOn(pieces[cut - 1])) || /^as /i.test(piece.typed)
    const cost =
      (repeats(left) + repeats(right)) * COST.repeat + (breaksPhrase ? COST.brokenPhrase : 0) + habit - strength
    if (cost < lowest) [best, lowest] = [cut, cost]
    count(left, piece, 1)
    count(right, piece, -1)
    const staysLeft =
      SLOTS[piece.kind] === 'title' ? wantsTitle : !/^(?:ex|former|previous|now|currently)/i.test(piece.typed)
    habit += staysLeft ? -COST.lesserHabit : COST.lesserHabit
  }
  return best
}
