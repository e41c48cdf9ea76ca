import { ROBOT_NAME } from '../http.ts'

export type RobotRules = (url: URL) => boolean

/** What RFC 9309 asks a crawler to read at least. */
const MAX_CHARACTERS = 500 * 1024
/** Matching costs the length of the rules times that of the address. Beyond this we stay away instead. */
const MAX_MATCHING_STEPS = 50_000_000

export async function readRobots(origin: string, text: string): Promise<RobotRules> {
  const { default: parse } = await import('robots-parser')
  const rules = withoutOtherRobots(text.slice(0, MAX_CHARACTERS))
  const robots = parse(`${origin}/robots.txt`, rules)
  return (url) =>
    rules.length * url.href.length <= MAX_MATCHING_STEPS && robots.isAllowed(url.href, ROBOT_NAME) === true
}

/** The parser copies each rule for every robot that its group names, which a file could make quadratic. */
function withoutOtherRobots(text: string): string {
  const kept: string[] = []
  let agents = new Set<string>()
  let isOurs = false
  for (const line of text.split(/[\r\n]/).map((each) => each.trim())) {
    const agent = /^user-agent\s*:\s*([^\s/#]*)/i.exec(line)?.[1]?.toLowerCase()
    if (agent !== undefined) {
      if (agents.size === 0) isOurs = false
      if (!agents.has(agent) && (agent === '*' || agent === ROBOT_NAME.toLowerCase())) {
        isOurs = true
        kept.push(line)
      }
      agents.add(agent)
    } else if (/^(?:(?:dis)?allow|crawl-delay)\s*:/i.test(line)) {
      if (agents.size > 0) agents = new Set()
      if (isOurs) kept.push(line)
    }
  }
  return kept.join('\n')
}
