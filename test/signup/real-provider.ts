import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { exportJWK, generateKeyPair } from 'jose'
import Provider from 'oidc-provider'

const CLIENT = { client_id: 'vtf', client_secret: 'an-invented-client-secret' }

/**
 * A certified OpenID provider on loopback, under another host name than the service's, so that cookies cross sites.
 * Anyone may sign in. A login that starts with `staff` is in the group of that name, which only userinfo says.
 */
export async function startRealProvider() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`
  const { privateKey } = await generateKeyPair('RS256', { extractable: true })
  const key = await exportJWK(privateKey)
  return {
    settings: { type: 'oidc', issuer, ...CLIENT },
    /** The service's address is known only once it has started with the settings above. */
    admit(serviceUrl: string) {
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [`${serviceUrl}/sign-in/callback`] }],
        jwks: { keys: [key] },
        cookies: { keys: ['an-invented-cookie-key'] },
        // Its own pages load a web font.
        features: { devInteractions: { enabled: false } },
        claims: { openid: ['sub'], groups: ['groups'] },
        ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 600, Session: 600 },
        findAccount: (_: unknown, sub: string) => ({
          accountId: sub,
          claims: () => ({ sub, groups: sub.startsWith('staff') ? ['staff'] : ['customers'] }),
        }),
      })
      const answer = provider.callback()
      server.on('request', async (request, response) => {
        if (!request.url?.startsWith('/interaction/')) return answer(request, response)
        if (request.method === 'GET') {
          response.setHeader('content-type', 'text/html')
          return response.end(
            '<form method="post"><label>Login <input name="login"></label><button>Sign in</button></form>',
          )
        }
        const accountId = new URLSearchParams(await text(request)).get('login')
        const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id })
        grant.addOIDCScope('openid groups')
        await provider.interactionFinished(request, response, {
          login: { accountId },
          consent: { grantId: await grant.save() },
        })
      })
    },
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
