import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DAY_MS } from '../src/contract/days.ts'
import { startSandbox } from '../src/sandbox/sandbox.ts'
import { badgeLink, inventWorld } from '../src/sandbox/world.ts'
import { visitorAt } from './signup/visitor.ts'
import { freePort } from './support/ports.ts'
import { clientOf } from './support/service.ts'
import { createStore } from './support/stores.ts'

test('the example host does signup, a certificate, a rating and a renewal', async () => {
  const [port, store, world] = [await freePort(), await createStore(), inventWorld()]
  onTestFinished(store.remove)
  const host = `http://127.0.0.1:${port}`
  const VTF_WEBHOOK_SECRET = `whsec_${btoa('an invented secret, 32 bytes long')}`
  const environment = {
    ...store.environment,
    VTF_WEBHOOK_SECRET,
    VTF_WEBHOOK_URL: `${host}/vtf`,
    VTF_TICKET_URL: `${host}/vtf`,
  }
  const sandbox = await startSandbox({ world, environment, onOutput: () => {} })
  onTestFinished(sandbox.stop)
  const operator = clientOf(sandbox.url, sandbox.key)
  const env = {
    VTF_URL: sandbox.url,
    VTF_KEY: await operator.addKey('verify', 'read', 'rate'),
    VTF_WEBHOOK_SECRET,
    HOST_PORT: String(port),
  }
  const child = spawn(process.execPath, ['docs/example/host.mjs'], { env, stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill())
  await once(child.stdout, 'data')
  const post = async (path: string, body: object) =>
    (await fetch(host + path, { method: 'POST', body: JSON.stringify(body) })).json()
  const me = async () => (await fetch(`${host}/me?user=7`)).json()

  const visitor = visitorAt((await fetch(`${host}/signup?user=7`, { redirect: 'manual' })).headers.get('location'))
  await visitor.start()
  await visitor.post('search', { subject: 'employment/47', name: 'Orsolya Quillfeather' })
  const [job] = (await me()).verifications
  expect(job).toMatchObject({ company_id: 47, verified: true })

  const certificate = { name: 'Anselm Gladewater', certification: 'CFA', link: badgeLink(world.badges[0]) }
  expect(await post('/certificate?user=8', certificate)).toMatchObject({ verified: true, method: 'registry' })
  expect(await post('/rating?user=7', { company_id: 47, overall: 4, review: 'Great pay.' })).toMatchObject({
    is_verified_rater: true,
  })

  await sandbox.keeper.order('advance', 720 * DAY_MS)
  expect((await operator.request('POST', '/v1/sweeps')).body).toMatchObject({ renewed: 2, expired: 0 })
  await vi.waitFor(async () => expect((await me()).notices).toContain('verification.renewed'), 30_000)
  expect((await me()).verifications[0].expires_at > job.expires_at).toBe(true)
})
