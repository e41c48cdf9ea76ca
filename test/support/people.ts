/** An invented person and her employer, and a search result that states the job plainly. */
export const NAME = 'Orsolya Quillfeather'
export const COMPANY = { name: 'Brindlewick Capital', domains: ['brindlewick.example'] }
export const PLAIN_HIT = {
  url: 'https://ledger-news.example/appointments',
  title: 'Appointments this week',
  text: `${NAME} is a vice president at ${COMPANY.name}, where she leads the credit desk.`,
}

export function employmentAt(companyId: number, userId: string, extra: object = {}) {
  return { user_id: userId, name: NAME, claims: [{ type: 'employment', company_id: companyId }], ...extra }
}
