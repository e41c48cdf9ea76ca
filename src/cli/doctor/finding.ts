/** `note` is a fact to know, `risk` a setting that could leak or lose something, and `fault` stops part of the service. */
export interface Finding {
  subject: string
  level: 'ok' | 'note' | 'risk' | 'fault'
  says: string
  remedy?: string
}
