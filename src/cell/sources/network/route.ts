import type { Agent } from 'node:http'
import type { RequestOptions } from 'node:https'
import { isIP } from 'node:net'
import { getProxyForUrl } from 'proxy-from-env'
import type { Network } from './network.ts'
import { hostOf, isLoopback, isPublicAddress, looksPublic } from './public-address.ts'
import { RequestFailure } from './request-failure.ts'

/** Who chose an address. A `claimant` may reach the public web only; so may anything that the web links to. */
export type Trust = 'operator' | 'claimant'

/** Decides where the connection for one hop goes. The address that is checked here is the one that is dialled. */
export async function routeTo(url: URL, trust: Trust, network: Network, signal: AbortSignal): Promise<RequestOptions> {
  if (trust === 'claimant' && !looksPublic(url)) throw new RequestFailure('address_refused')
  const host = hostOf(url)
  const secure = url.protocol === 'https:'
  const port = Number(url.port) || (secure ? 443 : 80)
  const servername = isIP(host) ? undefined : host
  const target = { protocol: url.protocol, host, port, servername }

  const proxy = isLoopback(host) ? '' : getProxyForUrl(url.href)
  if (proxy && trust === 'operator') return { ...target, agent: await proxyAgent(proxy, secure, signal) }

  const addresses = isIP(host) ? [host] : await network.resolve(host).catch(() => undefined)
  if (!addresses) throw new RequestFailure('unresolved')
  // Behind a proxy, the local resolver may know no outside name at all.
  if (addresses.length === 0) throw new RequestFailure(proxy ? 'unresolved' : 'unknown_host')
  if (trust === 'claimant' && !addresses.every(isPublicAddress)) throw new RequestFailure('address_refused')

  if (proxy) {
    // Given the name, the proxy would resolve it again and could get another answer. So even plain HTTP is tunnelled.
    const checked = addresses.find((address) => isIP(address) === 4) ?? addresses[0]
    return { ...target, host: checked, agent: await proxyAgent(proxy, true, signal) }
  }
  if (!secure) return { ...target, createConnection: () => network.connect(addresses, port) }
  const tls = await import('node:tls')
  return {
    ...target,
    createConnection: () => tls.connect({ socket: network.connect(addresses, port), host, servername }),
  }
}

async function proxyAgent(proxy: string, tunnel: boolean, signal: AbortSignal): Promise<Agent> {
  if (tunnel) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, { signal })
  return new (await import('http-proxy-agent')).HttpProxyAgent(proxy, { signal })
}
