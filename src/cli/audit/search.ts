import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { Needle } from './marker.ts'

const BLOCK_BYTES = 4 * 1024 * 1024
const ZEROS = Buffer.alloc(BLOCK_BYTES)

/** Counts the marker's copies, in whatever it is fed. */
export class Search {
  bytes = 0
  readonly copies = new Map<string, number>()
  readonly #needles: Needle[]
  readonly #overlap: number
  readonly #sharedRead = new Set<string>()

  constructor(needles: Needle[]) {
    this.#needles = needles
    this.#overlap = Math.max(...needles.map(({ bytes }) => bytes.length)) - 1
  }

  get total(): number {
    return [...this.copies.values()].reduce((sum, count) => sum + count, 0)
  }

  inText(text: string): this {
    const bytes = Buffer.from(text)
    this.#count(bytes, bytes.length)
    return this
  }

  inFile(path: string): this {
    this.#inRanges(path, [[0, Number.POSITIVE_INFINITY]])
    return this
  }

  inFolder(folder: string): this {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name)
      this.inText(entry.name)
      try {
        if (entry.isDirectory()) this.inFolder(path)
        else if (entry.isFile()) this.inFile(path)
      } catch (error) {
        // A database removes files as it goes.
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
      }
    }
    return this
  }

  /** All that the process could have written: its heap, stacks, arguments and environment. Throws if we may not look. */
  inMemoryOf(pid: number): this {
    const regions = readFileSync(`/proc/${pid}/smaps`, 'latin1').split(/^(?=[0-9a-f]+-[0-9a-f]+ )/m)
    const ranges = regions.flatMap((region) => this.#rangeToRead(region))
    this.#inRanges(`/proc/${pid}/mem`, ranges)
    return this
  }

  #rangeToRead(region: string): [number, number][] {
    const [, start = '', end = '', mode = '', file = ''] = /^(\w+)-(\w+) (\S+) (\S+ \S+ \d+)/.exec(region) ?? []
    const isUntouched = /^Rss: +0 /m.test(region) && /^Swap: +0 /m.test(region)
    const isReadOnlyFile = !file.endsWith(' 0') && mode[1] !== 'w'
    if (!start || isUntouched || isReadOnlyFile || /\[v(?:var|dso|syscall)/.test(region)) return []
    const range: [number, number] = [Number.parseInt(start, 16), Number.parseInt(end, 16)]
    // Every PostgreSQL process maps the same buffers, which need reading only once.
    const shared = `${file} ${range[1] - range[0]}`
    if (mode[3] !== 's') return [range]
    if (this.#sharedRead.has(shared)) return []
    this.#sharedRead.add(shared)
    return [range]
  }

  #inRanges(path: string, ranges: [number, number][]): void {
    const descriptor = openSync(path, 'r')
    const block = Buffer.alloc(BLOCK_BYTES + this.#overlap)
    try {
      for (const [start, end] of ranges) {
        for (let position = start; position < end; position += BLOCK_BYTES) {
          const length = readAt(descriptor, block, Math.min(block.length, end - position), position)
          if (length === 0 && end === Number.POSITIVE_INFINITY) break
          this.#count(block.subarray(0, length), Math.min(length, BLOCK_BYTES))
        }
      }
    } finally {
      closeSync(descriptor)
    }
  }

  /** Counts the copies that start within `length`. The bytes past it are the next block's. */
  #count(block: Buffer, length: number): void {
    this.bytes += length
    if (length <= BLOCK_BYTES && block.subarray(0, length).equals(ZEROS.subarray(0, length))) return
    for (const { spelling, bytes } of this.#needles) {
      for (let at = block.indexOf(bytes); at !== -1 && at < length; at = block.indexOf(bytes, at + 1)) {
        this.copies.set(spelling, (this.copies.get(spelling) ?? 0) + 1)
      }
    }
  }
}

/** A live process may give a region back while it is being read. */
function readAt(descriptor: number, block: Buffer, length: number, position: number): number {
  try {
    return readSync(descriptor, block, 0, length, position)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EIO') return 0
    throw error
  }
}
