import { randomBytes, randomInt } from 'node:crypto'

/**
 * Everything that the audit sends as a claimant holds `word`, or, where only hexadecimal fits, `digits`.
 * Both are new for each run, so a find cannot be left over from another.
 */
export interface Marker {
  word: string
  digits: string
}

export function newMarker(): Marker {
  const pick = (letters: string): string => letters.charAt(randomInt(letters.length))
  // It alternates consonants and vowels, so that it reads as part of a name.
  const word = Array.from({ length: 6 }, () => pick('bdfgklmnprstvz') + pick('aeiou')).join('')
  return { word, digits: randomBytes(6).toString('hex') }
}

export interface Needle {
  spelling: string
  bytes: Buffer
}

export function needlesFor({ word, digits }: Marker): Needle[] {
  const needle = (spelling: string, bytes: Buffer | string): Needle => ({ spelling, bytes: Buffer.from(bytes) })
  return [
    ...[word, word.toUpperCase(), digits].flatMap((text) => [
      needle('UTF-8', text),
      // Without its last zero byte, this matches both byte orders.
      needle('UTF-16', Buffer.from(text, 'utf16le').subarray(0, -1)),
    ]),
    ...[word, digits].flatMap((text) => [
      // An ordinary URL keeps letters as they are, so UTF-8 finds those. These are for an encoder that escapes all.
      ...[...new Set([percentEncoded(text), percentEncoded(text).toUpperCase()])].map((escaped) =>
        needle('URL', escaped),
      ),
      ...base64Spellings(text).map((encoded) => needle('base64', encoded)),
      needle('hex', Buffer.from(text).toString('hex')),
    ]),
  ]
}

function percentEncoded(text: string): string {
  return Buffer.from(text).toString('hex').replace(/../g, '%$&')
}

/** Base64 spells a text in three ways, by where it starts. Only the groups that lie wholly inside it are certain. */
function base64Spellings(text: string): string[] {
  const cores = [0, 1, 2].map((skip) => Buffer.from(text.slice(skip, text.length - ((text.length - skip) % 3))))
  return [...new Set(cores.flatMap((core) => [core.toString('base64'), core.toString('base64url')]))]
}
