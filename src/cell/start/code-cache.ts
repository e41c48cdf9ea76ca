import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Script } from 'node:vm'

const SEAL_BYTES = 32

/** V8 itself compares little more than the source's length, and would run the old code of an edited bundle. */
function sealOf(source: Buffer, compiled: Buffer): Buffer {
  return createHash('sha256').update(`${process.version} ${process.arch}`).update(source).update(compiled).digest()
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const cache = readFileSync(path)
    const compiled = cache.subarray(SEAL_BYTES)
    return sealOf(source, compiled).equals(cache.subarray(0, SEAL_BYTES)) ? compiled : undefined
  } catch {
    return undefined
  }
}

/**
 * Runs a bundle, with the bytecode in `PATH.cache` if that was made from this very text by this very Node. Without
 * it the bundle only starts more slowly. Gives a function that makes such a cache of all that has run by then.
 */
export function runBundle(path: string): () => Buffer {
  // The wrapper adds no line, so that a fault's line numbers are those of the file.
  const source = Buffer.concat([Buffer.from('(function (require) {'), readFileSync(path), Buffer.from('\n})')])
  const script = new Script(source.toString(), {
    filename: path,
    cachedData: readCache(`${path}.cache`, source),
  })
  script.runInThisContext()(createRequire(path))
  return () => {
    const compiled = script.createCachedData()
    return Buffer.concat([sealOf(source, compiled), compiled])
  }
}
