import { isUtf8 } from 'node:buffer'

const PRESCAN_BYTES = 4096
const CHARSET = /charset {0,3}= {0,3}["']?([\w:.-]{1,40})/i
const XML_ENCODING = /^<\?xml [^>]{0,100}encoding=["']([\w:.-]{1,40})/

/** Text from bytes, by the byte order mark, else the header, else a `<meta>`, else what the bytes look like. */
export function decodeText(bytes: Uint8Array, contentType = ''): string {
  const decoder = new TextDecoder(markedEncoding(bytes) ?? likelyEncoding(bytes, contentType))
  // Without `stream`, some releases of Node read windows-1252 as Latin-1, and lose Š, Ž, Œ and curly apostrophes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined
}

function likelyEncoding(bytes: Uint8Array, contentType: string): string {
  const declared = encodingOf(CHARSET.exec(contentType)?.[1]) ?? declaredInside(bytes)
  if (declared && declared !== 'utf-8' && declared !== 'windows-1252') return declared
  const [first, second, third, fourth] = bytes
  if (first && third && second === 0 && fourth === 0) return 'utf-16le'
  if (second && fourth && first === 0 && third === 0) return 'utf-16be'
  // Servers name these two by default and often wrongly, while accented text is next to never valid UTF-8 by chance.
  return isUtf8(bytes) || isMostlyUtf8(bytes) ? 'utf-8' : 'windows-1252'
}

/** One cut-off or stray character should not garble the rest of a page. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, '')
  return beyondAscii.replaceAll('\ufffd', '').length * 2 >= beyondAscii.length
}

function declaredInside(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, PRESCAN_BYTES))
  const meta = start.split('<').find((tag) => /^meta\s/i.test(tag) && CHARSET.test(tag))
  const encoding = encodingOf((meta ? CHARSET.exec(meta) : XML_ENCODING.exec(start))?.[1])
  // A declaration that could be read as ASCII is not in UTF-16.
  return encoding?.startsWith('utf-16') ? undefined : encoding
}

function encodingOf(label: string | undefined): string | undefined {
  try {
    return label ? new TextDecoder(label).encoding : undefined
  } catch {
    return undefined
  }
}
