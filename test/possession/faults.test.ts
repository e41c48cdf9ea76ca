import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { type Mailpit, noMailpit, startMailpit } from '../support/mailpit.ts'
import { COMPANY } from '../support/people.ts'
import { type Service, startService } from '../support/service.ts'
import { ask, challenge, confirm } from './support.ts'

describe.skipIf(noMailpit)('when mail fails', () => {
  let mail: Mailpit
  let service: Service
  let company_id: number
  const of = (user_id: string) => ({ user_id, company_id, email: `quillfeather.${user_id}@brindlewick.example` })
  const fail = (step?: string, ErrorCode?: number) =>
    mail.api('chaos', { method: 'PUT', body: JSON.stringify(step ? { [step]: { ErrorCode, Probability: 100 } } : {}) })

  beforeAll(async () => {
    const login = ['--smtp-auth-accept-any', '--smtp-auth-allow-insecure']
    mail = await startMailpit(['--enable-chaos', '--smtp-allowed-recipients', '^[^0]+$', ...login])
    service = await startService({
      SMTP_URL: mail.environment.SMTP_URL.replace('//', '//codes:p%40ss@'),
      VTF_RATE_LIMITS: 'on',
      VTF_LIMIT_USER_CODES: '2/day',
      VTF_LIMIT_MAILBOX_CODES: '2/day',
    })
    company_id = await service.addCompany(COMPANY)
  })
  afterEach(() => fail())
  afterAll(() => Promise.all([service.stop(), mail.close()]))

  test.each([
    ['Sender', 451, 'message_refused'],
    ['Recipient', 554, 'message_refused'],
    ['Authentication', 535, 'login_refused'],
  ])('a refused %s is a 503 that costs no turn, no code and no Idempotency-Key', async (step, status, cause) => {
    const earlier = await challenge(service, mail, of(step))
    const key = { 'idempotency-key': step }
    await fail(step, status)
    for (let turn = 0; turn < 3; turn++) {
      const reply = await ask(service, of(step), key)
      expect(reply).toMatchObject({ status: 503, headers: { 'retry-after': '30' }, body: { code: 'mail_unavailable' } })
    }
    expect(service.logs.at(-1)).toContain(cause)
    await fail()
    expect((await confirm(service, earlier.id, { code: earlier.code })).body.verified).toBe(true)
    expect([(await ask(service, of(step), key)).status, (await ask(service, of(step))).status]).toEqual([201, 429])
  })

  test('an address that the server does not know is the user’s to mend, and does cost a turn', async () => {
    const replies = [await ask(service, of('0')), await ask(service, of('0')), await ask(service, of('0'))]
    expect(replies.map(({ body }) => body.code)).toEqual(['mailbox_unknown', 'mailbox_unknown', 'rate_limited'])
    expect(JSON.stringify([replies, service.logs])).not.toMatch(/quillfeather/)
  })
})
