export const BADGE_PLATFORMS = ['credly', 'accredible', 'open_badges'] as const
export type BadgePlatform = (typeof BADGE_PLATFORMS)[number]

/** The outside services that have an adapter. Each pace stays under the limit that the service publishes, if it does. */
export const SERVICES = {
  credly: { baseUrl: 'https://www.credly.com', perSecond: 2, isSentName: false },
  accredible: { baseUrl: 'https://api.accredible.com', perSecond: 2, isSentName: false },
  // Each pinned issuer has its own address.
  open_badges: { baseUrl: '', perSecond: 5, isSentName: false },
  orcid: { baseUrl: 'https://pub.orcid.org/v3.0', perSecond: 8, isSentName: true },
  wikidata: { baseUrl: 'https://www.wikidata.org/w/api.php', perSecond: 3, isSentName: true },
  companies_house: { baseUrl: 'https://api.company-information.service.gov.uk', perSecond: 1.8, isSentName: false },
  fca: { baseUrl: 'https://register.fca.org.uk/services/V0.1', perSecond: 4, isSentName: true },
  nppes: { baseUrl: 'https://npiregistry.cms.hhs.gov/api/', perSecond: 2, isSentName: true },
} as const
export type ServiceId = keyof typeof SERVICES
