import type { JudgeTools } from '../judge/verdict.ts'
import type { FetchPage, Search } from '../sources/source.ts'

/** The sources of one request. Each query is sent once and each page fetched once, however many claims want it. */
export interface Gatherer {
  search: Search | null
  fetchPage: FetchPage
}

function once<Parameters extends unknown[], Result>(
  ask: (...parameters: Parameters) => Result,
): (...parameters: Parameters) => Result {
  const answers = new Map<string, Result>()
  return (...parameters) => {
    const key = JSON.stringify(parameters)
    if (!answers.has(key)) answers.set(key, ask(...parameters))
    return answers.get(key) as Result
  }
}

export function shareSources({ search, fetchPage }: JudgeTools): Gatherer {
  return { search: search && once(search), fetchPage: once(fetchPage) }
}
