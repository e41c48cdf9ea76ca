import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { startOllamaStandIn } from '../../../test/support/ollama-stand-in.ts'
import { DEFAULT_MODEL } from '../../contract/model.ts'
import { modelCommand } from './command.ts'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

async function standIn(behaviour) {
  const server = await startOllamaStandIn(behaviour)
  onTestFinished(server.close)
  return server
}

async function setup(servers, args = [], model = '') {
  vi.stubEnv('OLLAMA_HOST', servers.map(({ url }) => url.replace('http://', '')).join(', '))
  vi.stubEnv('VTF_MODEL', model)
  const printed = { out: '', err: '' }
  const into = (stream) => (text) => Object.assign(printed, { [stream]: printed[stream] + text })
  vi.spyOn(console, 'log').mockImplementation(into('out'))
  vi.spyOn(console, 'error').mockImplementation(into('err'))
  vi.spyOn(process.stderr, 'write').mockImplementation(into('err'))
  await modelCommand().parseAsync(['setup', ...args], { from: 'user' })
  const status = process.exitCode ?? 0
  process.exitCode = undefined
  return { ...printed, status }
}

const pulled = ({ requests }) =>
  requests.filter(({ path }) => path === '/api/pull').map(({ body }) => JSON.parse(body).model)

test('it pulls the default model with a progress bar, and probes it', async () => {
  const server = await standIn('missing')
  const { out, err, status } = await setup([server])
  expect(pulled(server)).toEqual([DEFAULT_MODEL])
  expect(err).toContain('[############------------] 1 MB of 2 MB')
  expect(out).toMatch(/passed its probe.*Nothing more to set/s)
  expect(status).toBe(0)
})

test('it says what to set for another model', async () => {
  expect((await setup([await standIn()], ['--name', 'mistral:7b'])).out).toContain('set VTF_MODEL=mistral:7b')
})

test('every host gets the model, and one failed probe fails the command', async () => {
  const servers = [await standIn(), await standIn('always_yes')]
  const { out, status } = await setup(servers, ['--json'], 'mistral:7b')
  expect(servers.map(pulled)).toEqual([['mistral:7b'], ['mistral:7b']])
  expect(JSON.parse(out).hosts.map(({ state }) => state)).toEqual(['trusted', 'failed_probe'])
  expect(status).toBe(1)
})

test.each([
  [[{ status: 'pulling manifest' }, { error: 'file does not exist' }], 'file does not exist'],
  [[{ status: 'pulling manifest' }], 'stopped before the end'],
])('a pull that fails after its 200 is a failure', async (pullLines, cause) => {
  const { err, status } = await setup([Object.assign(await standIn(), { pullLines })])
  expect(err).toContain(cause)
  expect(status).toBe(1)
})

test.each([
  [['--name', 'big:cloud'], 'local model'],
  [['--name', 'two words'], 'cannot be the name'],
  [['--quantize', 'q8_0'], 'needs --from'],
  [['--from', './no/such/folder'], '--from must be a folder'],
  [['--from', import.meta.dirname], 'no model.safetensors'],
])('%j is refused', async (args, cause) => {
  const server = await standIn()
  const { out, status } = await setup([server], [...args, '--json'])
  expect(JSON.parse(out).error).toContain(cause)
  expect(pulled(server)).toEqual([])
  expect(status).toBe(1)
})

test('a server that is not Ollama is named, with the remedy', async () => {
  const url = `${(await standIn()).url}/not-here`
  expect((await setup([{ url }])).err).toMatch(/not-here: Ollama did not answer.*ollama serve/)
})
