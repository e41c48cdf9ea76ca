import { Hono } from 'hono'
import { html } from 'hono/html'
import { sha256 } from '../contract/digests.ts'
import { BADGE_ISSUER, badgeLink, type Page, type World } from './world.ts'

export interface InventedWeb {
  app: Hono
  /** Awaited before each search is answered. */
  beforeSearch?: () => Promise<void>
}

/** Three search providers, the sites that they find, two badge platforms and a directory, all on one server. */
export function inventedWeb(world: World): InventedWeb {
  const app = new Hono()
  const web: InventedWeb = { app }

  const search = async (query: unknown): Promise<Page[]> => {
    await web.beforeSearch?.()
    const [, name = ''] = /"([^"]+)"/.exec(String(query)) ?? []
    const found = world.pages.filter(
      ({ text, unlisted }) => !unlisted && name && text.toLowerCase().includes(name.toLowerCase()),
    )
    return found.map((page) => ({ ...page, text: page.snippet ?? page.text }))
  }

  app.post('/search', async (http) => {
    const pages = await search((await http.req.parseBody()).q)
    const results = pages.map(({ url, title, text }) => ({ url, title, content: text }))
    return http.json({ results, unresponsive_engines: [] })
  })
  app.post('/brave', async (http) => {
    const pages = await search((await http.req.json()).q)
    return http.json({
      type: 'search',
      web: { results: pages.map(({ url, title, text }) => ({ url, title, description: text })) },
    })
  })
  app.post('/duckduckgo', async (http) => {
    const pages = await search((await http.req.parseBody()).q)
    const rows = pages.map(
      ({ url, title, text }) =>
        html`<div class="result web-result"><a class="result__a" href="${url}">${title}</a><a class="result__snippet">${text}</a></div>`,
    )
    return http.html(
      html`<div id="links">${rows.length > 0 ? rows : html`<div class="no-results">No results.</div>`}</div>`,
    )
  })

  app.get('/accredible/v1/credential-net/credentials/:id', (http) => {
    const badge = world.badges.find(({ id, platform }) => id === http.req.param('id') && platform === 'accredible')
    if (!badge) return http.json({}, 404)
    const data = {
      name: BADGE_ISSUER.charter,
      url: badgeLink(badge),
      expired: badge.standing === 'expired',
      revoked_at: badge.standing === 'revoked' ? '2024-01-01' : null,
      recipient: { name: badge.holder },
      issuer: { name: BADGE_ISSUER.name },
    }
    return http.json({ data })
  })
  app.get('/credly/api/v1/obi/v2/badge_assertions/:id', (http) => {
    const badge = world.badges.find(({ id, platform }) => id === http.req.param('id') && platform === 'credly')
    if (!badge?.email) return http.json({}, 404)
    const { issuerId, classId } = BADGE_ISSUER
    return http.json({
      badge: `/issuers/${issuerId}/badge_classes/${classId}`,
      recipient: { identity: `sha256$${sha256(badge.email)}` },
    })
  })
  app.get('/directory', (http) =>
    http.json({ holders: world.directory.filter(({ name }) => name === http.req.query('name')) }),
  )

  app.get('*', (http) => {
    const page = world.pages.find(({ url }) => url === `https://${http.req.header('host')}${http.req.path}`)
    if (page?.isDown) return http.json({}, 503)
    return page ? http.html(html`<title>${page.title}</title><p>${page.text}</p>`) : http.json({}, 404)
  })
  return web
}

/** What an operator would write in VTF_REGISTRIES for the invented issuers. */
export function registriesAt(url: string, roster: string): object {
  const { host, name, charter, issuerId, classId } = BADGE_ISSUER
  return {
    registries: {
      accredible: { base_url: `${url}/accredible`, rate: 1000 },
      credly: { base_url: `${url}/credly`, rate: 1000 },
    },
    certifications: {
      CFA: { badges: [{ platform: 'accredible', host, issuer: name, name: charter }] },
      PMP: { badges: [{ platform: 'credly', issuer_id: issuerId, class_id: classId }] },
      FRM: {
        directory: {
          url: `${url}/directory?name={name}`,
          format: 'json',
          rows: 'holders',
          fields: { name: 'name', number: 'number' },
          rate: 1000,
        },
      },
      CPA: { roster },
    },
  }
}
