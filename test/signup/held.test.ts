import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { accessibilityViolations, launchBrowser, noBrowser, openPage } from '../support/browser.ts'
import { type Mailpit, noMailpit, startMailpit } from '../support/mailpit.ts'
import { COMPANY, NAME, PLAIN_HIT } from '../support/people.ts'
import { type SearchServer, startSearchServer } from '../support/search-servers.ts'
import { type Service, searchAt, startService } from '../support/service.ts'
import { providerFile } from './provider-file.ts'
import { type StandIn, startProviderStandIn } from './provider-stand-in.ts'
import { type Visitor, visitorAt } from './visitor.ts'

describe.skipIf(noMailpit)('the hosted page with the mailbox guard on', () => {
  let search: SearchServer
  let mail: Mailpit
  let google: StandIn
  let service: Service

  beforeAll(async () => {
    search = await startSearchServer('searxng', [PLAIN_HIT])
    mail = await startMailpit()
    google = await startProviderStandIn('google')
    const file = providerFile([google.settings])
    const settings = { ...searchAt(search), ...mail.environment, VTF_OIDC: file.path, VTF_MAILBOX_GUARD: 'on' }
    service = await startService(settings).finally(file.remove)
    await service.addCompany({ ...COMPANY, company_id: 47 })
  })
  afterAll(() => Promise.all([service.stop(), search.close(), mail.close(), google.close()]))

  async function linkFor(user_id: string): Promise<string> {
    const body = { user_id, claims: [{ type: 'employment', company_id: 47 }], return_url: 'https://host.example/back' }
    return (await service.request('POST', '/v1/sessions', body)).body.url
  }

  async function started(userId: string): Promise<Visitor> {
    const visitor = visitorAt(await linkFor(userId))
    await visitor.start()
    return visitor
  }

  async function proveMailbox(visitor: Visitor, email: string) {
    await visitor.post('email', { email })
    return visitor.post('code', { code: await mail.codeFor(email) })
  }

  test.skipIf(noBrowser)('Withdraw warns, and proving again leads to the site and not to another code', async () => {
    const email = 'orsolya@brindlewick.example'
    const browser = await launchBrowser()
    try {
      const { page, complaints } = await openPage(browser)
      const press = (name: string | RegExp) => page.getByRole('button', { name }).click()
      const follow = (name: string | RegExp) => page.getByRole('link', { name }).click()
      const prove = async () => {
        await follow(/Get a code/)
        await page.getByLabel('Work e-mail address').fill(email)
        await press('Send me a code')
        await page.getByLabel('6-digit code').waitFor()
        await page.getByLabel('6-digit code').fill(await mail.codeFor(email))
        await press('Confirm')
      }
      await page.goto(await linkFor('withdrawer'))
      await press('Start')
      await prove()
      await follow('See what was kept')
      await page.getByText('cannot be used again for this company').waitFor()
      expect(await accessibilityViolations(page)).toEqual([])
      await press(/^Withdraw/)
      await follow('Verify something')
      await press(/Work at/)
      await prove()
      await page.getByRole('heading', { name: 'We could not count this' }).waitFor()
      expect(await accessibilityViolations(page)).toEqual([])
      const text = await page.locator('main').innerText()
      expect(text).toContain('Contact host.example')
      expect(text).not.toMatch(/closer look|Get a code/)
      expect(await service.query('select id from reviews')).toEqual([])
      await follow(/Try another way/)
      await page.getByText('Sign in with Google').waitFor()
      expect(await page.getByText('Get a code').count()).toBe(0)
      expect(complaints).toEqual([])
    } finally {
      await browser.close()
    }
  })

  test('a held sign-in is not offered again either, and neither hold is forgotten', async () => {
    const email = 'mira@brindlewick.example'
    await proveMailbox(await started('first'), email)
    const visitor = await started('second')
    await proveMailbox(visitor, email)
    google.claims = { hd: 'brindlewick.example', email, email_verified: true }
    const { headers } = await visitor.post('sign-in', { provider: '0' })
    const callback = await google.signIn(headers.get('refresh')?.replace('0; url=', '') as string)
    expect((await visitor.load(callback)).text).toMatch(/The sign-in worked.*Contact host\.example/)
    expect((await visitor.open()).text).toContain('Not counted')
    expect((await visitor.open('methods')).text).not.toMatch(/Sign in with|Get a code/)
  })

  test('a pass by name does not hide a hold, and gets no warning', async () => {
    const email = 'tamsin@brindlewick.example'
    await proveMailbox(await started('holder'), email)
    const visitor = await started('named')
    await visitor.post('search', { name: NAME })
    expect((await proveMailbox(visitor, email)).text).toMatch(/You are verified.*could not count it.*Contact the site/)
    expect((await visitor.open('methods')).text).not.toContain('Get a code')
    expect((await visitor.open('kept')).text).not.toContain('If you withdraw this')
  })
})
