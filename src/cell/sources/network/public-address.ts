import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

const WEB_PORTS = new Set(['', '80', '443', '8080', '8443'])

/** Names that the public DNS never answers for, or that exist only to be examples. */
const RESERVED_NAMES = [
  ...['example', 'test', 'invalid', 'localhost', 'example.com', 'example.org', 'example.net'],
  ...['local', 'localdomain', 'internal', 'lan', 'home', 'corp', 'arpa', 'onion', 'alt'],
]

/** The host without IPv6 brackets or a final dot. `URL` has already turned octal, hex and short IPv4 into dotted form. */
export function hostOf(url: URL): string {
  const host = url.hostname
  if (host.startsWith('[')) return host.slice(1, -1)
  return host.endsWith('.') ? host.slice(0, -1) : host
}

export function isUnder(host: string, suffix: string): boolean {
  return host === suffix || host.endsWith(`.${suffix}`)
}

export function isLoopback(host: string): boolean {
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : isUnder(host, 'localhost')
}

/** IPv6 forms that wrap an IPv4 address (mapped, NAT64, 6to4, Teredo) never count, whatever they wrap. */
export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address)) return false
  const parsed = ipaddr.parse(address)
  if (parsed.range() !== 'unicast') return false
  // Azure's host agent has an address that looks public.
  if (parsed.kind() === 'ipv4') return address !== '168.63.129.16'
  return parsed.match(ipaddr.parseCIDR('2000::/3'))
}

/** All that can be told without a look-up. The addresses that a name resolves to are checked as well. */
export function looksPublic(url: URL): boolean {
  if (url.username || url.password || !WEB_PORTS.has(url.port)) return false
  const host = hostOf(url)
  if (isIP(host)) return isPublicAddress(host)
  const labels = host.split('.')
  return labels.length > 1 && !labels.includes('') && !RESERVED_NAMES.some((name) => isUnder(host, name))
}
