import { lookup } from 'node:dns/promises'
import { connect, isIP, type Socket } from 'node:net'

/** The two ways in which a request touches the network. Tests of the address guard replace both. */
export interface Network {
  /** Empty if there is no such name. Rejects if the resolver could not say. */
  resolve(host: string): Promise<string[]>
  /** Connects to one of these addresses, with no look-up of its own. */
  connect(addresses: string[], port: number): Socket
}

export const systemNetwork: Network = {
  async resolve(host) {
    try {
      return (await lookup(host, { all: true })).map(({ address }) => address)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOTFOUND') return []
      throw error
    }
  },

  connect(addresses, port) {
    const candidates = addresses.map((address) => ({ address, family: isIP(address) }))
    // Node tries several addresses only when it gets them from a look-up, so it is given one that knows the answer.
    return connect({
      host: 'resolved.invalid',
      port,
      noDelay: true,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: 1000,
      lookup: (_host, _options, answer) => setImmediate(answer, null, candidates),
    })
  },
}
