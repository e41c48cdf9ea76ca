import { existsSync, readFileSync } from 'node:fs'
import { test } from 'vitest'
import { setupFrom, startRegistry } from './support.ts'

const FIXTURES = '../shared/fixtures/registries'
export const withCaptures = test.skipIf(!existsSync(FIXTURES))
export const capture = (name) => JSON.parse(readFileSync(`${FIXTURES}/${name}.json`, 'utf8'))

export const server = await startRegistry()
export const SETTINGS = {
  orcid: { key: 'token' },
  wikidata: { email: 'ops@host.example' },
  companies_house: { key: 'sesame' },
  fca: { email: 'ops@host.example', key: 'sesame' },
  nppes: {},
}
export const only = (id) => setupFrom({ registries: { [id]: { base_url: server.url, ...SETTINGS[id] } } })
export const JOB = { at: 'Quillby' }
