import type { SearchProvider } from './vocabulary.ts'

export type SearchSetting = {
  provider: SearchProvider
  /** DuckDuckGo's or Brave's endpoint, or the address of a SearXNG instance. */
  url: string
  apiKey?: string
}

export const DEFAULT_SEARCH_URLS: Record<SearchProvider, string> = {
  duckduckgo: 'https://html.duckduckgo.com/html/',
  searxng: 'http://127.0.0.1:8080',
  brave: 'https://api.search.brave.com/res/v1/web/search',
}

/** Queries a second, and how many may go at once after a pause. A rate of 0 is unpaced. */
export const SEARCH_RATES: Record<SearchProvider, { perSecond: number; burst: number }> = {
  // DuckDuckGo publishes no limit, and is reported to block an address after some 20 quick queries.
  duckduckgo: { perSecond: 0.5, burst: 4 },
  // The instance is the operator's own, and suspends an engine that objects.
  searxng: { perSecond: 0, burst: 1 },
  // The smallest plan.
  brave: { perSecond: 1, burst: 1 },
}
