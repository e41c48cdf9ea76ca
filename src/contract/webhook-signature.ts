import { Webhook } from 'standardwebhooks'

/** The headers of a request to the host, to the Standard Webhooks specification, with one signature for each secret. */
export function signedHeaders(secrets: string[], id: string, body: string): Record<string, string> {
  // The real time, whatever the keeper's clock says: the receiver compares it with its own.
  const now = new Date()
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
  }
}
