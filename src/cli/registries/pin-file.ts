import { readFile, writeFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { isMap, isScalar, parseDocument } from 'yaml'
import type { BadgePin } from '../../contract/registries/file.ts'

/** Adds a pin to a registries file, which need not exist, and keeps its comments. False if it was there already. */
export async function addPin(file: string, id: string, pin: BadgePin): Promise<boolean> {
  const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return ''
    throw error
  })
  const document = parseDocument(text)
  if (document.errors.length > 0) throw new Error(`${file} cannot be edited. Save it as UTF-8, or add the pin by hand.`)
  if (!isMap(document.get('certifications'))) document.set('certifications', document.createNode({}))
  const certifications = document.get('certifications')
  const keys = isMap(certifications) ? certifications.items.map(({ key }) => (isScalar(key) ? key.value : key)) : []
  const path = ['certifications', keys.find((key) => String(key).toUpperCase() === id) ?? id, 'badges']

  const plain = JSON.parse(JSON.stringify(pin))
  const pins: unknown[] = document.toJS().certifications[String(path[1])]?.badges ?? []
  if (pins.some((other) => isDeepStrictEqual(other, plain))) return false
  if (document.hasIn(path)) document.addIn(path, document.createNode(plain))
  else document.setIn(path, document.createNode([plain]))
  const isJson = file.endsWith('.json') || text.trimStart().startsWith('{')
  await writeFile(file, isJson ? `${JSON.stringify(document, null, 2)}\n` : document.toString({ lineWidth: 0 }))
  return true
}
