export type RequestFailureCode =
  /** Not an http(s) address, or a header that cannot be sent. */
  | 'invalid_request'
  /** A claimant's address that is not on the public web. */
  | 'address_refused'
  | 'unknown_host'
  /** The resolver could not say whether there is such a host. */
  | 'unresolved'
  | 'unreachable'
  | 'timed_out'
  | 'aborted'
  | 'too_large'
  | 'too_many_redirects'
  /** A compression that is unknown or broken. */
  | 'unreadable'

/** Has no cause and no text but its code: Node's own errors repeat the address, and an address can hold a name. */
export class RequestFailure extends Error {
  override readonly name = 'RequestFailure'
  readonly code: RequestFailureCode

  constructor(code: RequestFailureCode) {
    super(code)
    this.code = code
  }

  /** Whether asking again later could go better. */
  get mayPass(): boolean {
    return ['unresolved', 'unreachable', 'timed_out', 'aborted'].includes(this.code)
  }
}
