import type { BadgePin } from '../../../../contract/registries/file.ts'

/** All that is kept of a pasted link. Credly and Accredible are then asked at their own, fixed addresses. */
export type BadgeReference =
  { platform: 'credly' | 'accredible'; id: string } | { platform: 'open_badges'; url: string }

const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}'
const CREDLY_HOST = /(?:^|\.)(?:credly|youracclaim)\.com$/
const CREDLY_PATH = new RegExp(`^/(?:badges|earner/earned/badge|(?:api/)?v1/obi/v2/badge_assertions)/(${UUID})(?:/|$)`)
const ACCREDIBLE_HOST = /(?:^|\.)(?:credential\.net|accredible\.com)$/
const ACCREDIBLE_PATH = new RegExp(`^/(?:embed/)?(${UUID}|\\d{1,12})/?$`)

/** The badge that a link points to, if it lies on a platform where one of these pins could match. */
export function readBadgeLink(link: string, pins: BadgePin[]): BadgeReference | undefined {
  const url = URL.parse(link)
  if (!url || url.username || url.password) return undefined
  for (const pin of pins) {
    const isOnPlatform =
      pin.platform === 'open_badges'
        ? pin.origins.includes(url.origin)
        : pin.platform === 'credly'
          ? CREDLY_HOST.test(url.hostname)
          : url.hostname === pin.host || ACCREDIBLE_HOST.test(url.hostname)
    const reference = isOnPlatform ? referenceOn(pin.platform, url) : undefined
    if (reference) return reference
  }
  return undefined
}

/** For an operator's link, when nothing is pinned yet: what it may be, the likeliest first. */
export function guessBadgeLink(url: URL): BadgeReference[] {
  const platforms: BadgePin['platform'][] = CREDLY_HOST.test(url.hostname)
    ? ['credly']
    : ACCREDIBLE_HOST.test(url.hostname)
      ? ['accredible']
      : ['open_badges', 'accredible']
  return platforms.flatMap((platform) => referenceOn(platform, url) ?? [])
}

function referenceOn(platform: BadgePin['platform'], url: URL): BadgeReference | undefined {
  if (platform === 'open_badges') return { platform, url: url.origin + url.pathname + url.search }
  const id = (platform === 'credly' ? CREDLY_PATH : ACCREDIBLE_PATH).exec(url.pathname.toLowerCase())?.[1]
  return id ? { platform, id } : undefined
}
