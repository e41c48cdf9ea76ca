import { Hono } from 'hono'
import { exportJWK, generateKeyPair, SignJWT } from 'jose'
import type { World } from './world.ts'

export const SIGN_IN_CLIENT = { client_id: 'sandbox', client_secret: 'sandbox' }

/** Just enough of an OpenID provider: it asks for no password, and signs in `world.signedIn`. */
export async function inventedSignIn(world: World): Promise<Hono> {
  const { privateKey, publicKey } = await generateKeyPair('RS256')
  const keys = [{ ...(await exportJWK(publicKey)), alg: 'RS256' }]
  const issuerOf = (address: string): string => `${new URL(address).origin}/sign-in`
  return new Hono()
    .get('/.well-known/openid-configuration', (http) => {
      const issuer = issuerOf(http.req.url)
      return http.json({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        jwks_uri: `${issuer}/keys`,
      })
    })
    .get('/keys', (http) => http.json({ keys }))
    .get('/authorize', (http) => {
      const { redirect_uri = '', state = '', nonce = '' } = http.req.query()
      // The code is the nonce, which saves keeping any state.
      return http.redirect(`${redirect_uri}?${new URLSearchParams({ state, code: nonce })}`)
    })
    .post('/token', async (http) => {
      const { name, email } = world.signedIn
      const idToken = await new SignJWT({ name, email, email_verified: true, nonce: (await http.req.parseBody()).code })
        .setProtectedHeader({ alg: 'RS256' })
        .setIssuer(issuerOf(http.req.url))
        .setAudience(SIGN_IN_CLIENT.client_id)
        .setSubject(email)
        .setIssuedAt()
        .setExpirationTime('5m')
        .sign(privateKey)
      return http.json({ access_token: `token-of-${email}`, token_type: 'Bearer', id_token: idToken })
    })
}
