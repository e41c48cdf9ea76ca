import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe } from 'vitest'
import { importModel } from '../../src/cli/model/import-model.ts'
import { filesInFolder } from '../../src/cli/model/model-files.ts'
import { findProgram, lacks } from './needs.ts'
import { writeTinyLlama } from './ollama-tiny-llama.ts'

/** `describe` for a suite that needs the `ollama` program. */
export function describeWithOllama(title, suite) {
  if (lacks('Ollama', findProgram('ollama'))) describe.skip(`${title} (skipped: ollama is not on PATH)`, suite)
  else describe(title, suite)
}

/** A real `ollama serve` on a free loopback port, with its cloud off and a home of its own. */
export async function startOllama({ models = undefined, env = {} } = {}) {
  const home = await mkdtemp(join(tmpdir(), 'vtf-ollama-'))
  const server = spawn('ollama', ['serve'], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      OLLAMA_HOST: '127.0.0.1:0',
      OLLAMA_MODELS: models ?? join(home, 'models'),
      OLLAMA_NO_CLOUD: '1',
      // The folder may be another server's too, with an import under way.
      OLLAMA_NOPRUNE: '1',
      ...env,
    },
  })
  const exited = once(server, 'exit')
  const kill = () => server.kill()
  process.once('exit', kill)

  let log = ''
  const address = await new Promise((resolve, reject) => {
    for (const output of [server.stdout, server.stderr]) {
      output.on('data', (chunk) => {
        log += chunk
        const listening = /Listening on (127\.0\.0\.1:\d+) /.exec(log)
        if (listening) resolve(listening[1])
      })
    }
    exited.then(() => reject(new Error(`ollama serve ended:\n${log}`)), reject)
  })
  const url = `http://${address}`
  await fetch(`${url}/api/version`)

  return {
    url,
    pid: server.pid,
    home,
    log: () => log,
    /** Imports a model with random weights: it answers in the right form, and fails the probe. */
    async addTinyModel(name = 'tiny') {
      const files = await filesInFolder(await writeTinyLlama(join(home, 'tiny-llama')))
      await importModel(url, { name, files }, { show() {}, end() {} })
      return name
    },
    async stop() {
      process.off('exit', kill)
      kill()
      await exited
      await rm(home, { recursive: true, force: true })
    },
  }
}
