interface About {
  type: string
  company_id?: number
  value?: string
}

/** The company's id for a job or a school, and otherwise the value from a closed list. */
export function subjectKey({ type, company_id, value }: About): string {
  return String(type === 'employment' || type === 'education' ? company_id : value)
}

/** Whether an offer, a result or a stored row is about the same thing as another. */
export function isAbout(one: About, other: About): boolean {
  return one.type === other.type && subjectKey(one) === subjectKey(other)
}
