// Invented badges, in the shapes that the platforms are reported to use.
import { createHash } from 'node:crypto'

export const BADGE_ID = '11111111-aaaa-4aaa-8aaa-111111111111'
export const CREDLY_LINK = `https://www.credly.com/badges/${BADGE_ID}/public_url`
export const CREDLY_PIN = {
  platform: 'credly',
  issuer_id: '22222222-bbbb-4bbb-8bbb-222222222222',
  class_id: '33333333-cccc-4ccc-8ccc-333333333333',
}
export const CREDLY_ASSERTION = `/api/v1/obi/v2/badge_assertions/${BADGE_ID}`
export const CREDLY_HOLDER = `/api/v1/public_badges/${BADGE_ID}`

export const hashed = (text: string) => `sha256$${createHash('sha256').update(text).digest('hex')}`

export function credlyReplies(assertion = {}, holder = {}, { issuer_id, class_id } = CREDLY_PIN) {
  const classPath = `/api/v1/obi/v2/issuers/${issuer_id}/badge_classes/${class_id}`
  const recipient = { type: 'email', hashed: true, identity: hashed('mira@quillby.example') }
  return {
    [CREDLY_ASSERTION]: {
      json: { type: 'Assertion', badge: `https://www.credly.com${classPath}`, recipient, ...assertion },
    },
    [CREDLY_HOLDER]: { json: { data: { issued_to: 'Mira Okafor', state: 'accepted', ...holder } } },
    [classPath]: { json: { name: 'Invented Project Badge', issuer: { name: 'Quillby Institute' } } },
  }
}

export const ACCREDIBLE_LINK = `https://credentials.quillby.example/${BADGE_ID}#acc.x1`
export const ACCREDIBLE_PIN = {
  platform: 'accredible',
  host: 'credentials.quillby.example',
  issuer: 'Quillby Institute',
  name: 'Quillby Charter',
}

export function accredibleReplies(changes = {}) {
  const data = {
    name: 'Quillby Charter',
    url: `https://credentials.quillby.example/${BADGE_ID}`,
    expired_on: null,
    expired: false,
    revoked_at: null,
    private: false,
    recipient: { name: 'Mira Okafor' },
    issuer: { name: 'Quillby Institute' },
    group: { course_name: 'Quillby Charter' },
  }
  return { [`/v1/credential-net/credentials/${BADGE_ID}`]: { json: { data: { ...data, ...changes } } } }
}
