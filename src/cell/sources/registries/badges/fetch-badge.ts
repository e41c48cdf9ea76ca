import type { BadgePin } from '../../../../contract/registries/file.ts'
import type { RegistryContext } from '../adapter.ts'
import { fetchAccredibleBadge } from './accredible.ts'
import type { BadgeAnswer } from './badge.ts'
import { fetchCredlyBadge } from './credly.ts'
import type { BadgeReference } from './link.ts'
import { fetchOpenBadge, pinnedIssuers } from './open-badges.ts'

export function fetchBadge(
  reference: BadgeReference,
  pins: BadgePin[],
  context: RegistryContext,
): Promise<BadgeAnswer> {
  switch (reference.platform) {
    case 'credly':
      return fetchCredlyBadge(reference.id, context)
    case 'accredible':
      return fetchAccredibleBadge(reference.id, context)
    case 'open_badges': {
      const issuers = pinnedIssuers(
        pins.filter((pin) => pin.platform === 'open_badges'),
        context,
      )
      return fetchOpenBadge(reference.url, issuers)
    }
  }
}
