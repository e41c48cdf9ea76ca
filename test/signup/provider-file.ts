import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A file for VTF_OIDC. Text is written as it is, and a list of providers as JSON. */
export function providerFile(content: string | object[]) {
  const directory = mkdtempSync(join(tmpdir(), 'vtf-oidc-'))
  const path = join(directory, 'providers.yaml')
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify({ providers: content }))
  return { path, remove: () => rmSync(directory, { recursive: true, force: true }) }
}
