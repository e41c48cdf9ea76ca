import { type Firmness, MAX_YEARS_OF_EXPERIENCE, type Route } from '../../contract/vocabulary.ts'
import { splitWords } from '../names/words.ts'
import type { Directory } from './claim.ts'
import { type Clause, isBare, PAINTED } from './clause.ts'
import { findCompanies } from './companies-in-text.ts'
import { findLanguages, SPEAKS } from './languages-in-text.ts'
import { MANUAL, NOT_CHECKABLE, readClause } from './read-clause.ts'
import { splitClauses } from './split-clauses.ts'
import { type Said, type Statement, USUAL_ROUTES } from './statement.ts'
import { HEDGE, NEGATION, NOT_A_FACT, OPINION, OR_ABOVE } from './wording.ts'

/** What each text says, in order. Every text gives at least one statement. */
export async function readFreeText(given: string[], directory: Directory, now: Date): Promise<Statement[][]> {
  const texts = given.map(tidy)
  const companies = await findCompanies(texts, directory)
  return texts.map((text, index) => {
    const statements = readClauses(splitClauses(text, companies[index] ?? [], directory.credentials), now)
    const distinct = new Map(statements.map((statement) => [JSON.stringify(statement), statement]))
    return distinct.size > 0 ? [...distinct.values()] : [{ ...NOT_CHECKABLE, firmness: 'firm', route: 'manual' }]
  })
}

function readClauses(clauses: Clause[], now: Date): Statement[] {
  const statements: Statement[] = []
  let previous: Said | undefined
  let isHedged = false
  for (const clause of clauses) {
    const continues = !/[;.!?\n]|but/i.test(clause.joint)
    isHedged = HEDGE.test(clause.painted) || (isHedged && continues)
    // A hedge that stands alone is about its neighbours: "VP at Example, I think".
    if (isHedged && !/[^\s\p{P}]/u.test(clause.painted.replace(HEDGE, ''))) {
      const last = statements.at(-1)
      if (last && continues) last.firmness = 'hedged'
      continue
    }
    const said = readInContext(clause, continues ? previous : undefined, now)
    const isOpinion = said.length === 0 && OPINION.test(clause.painted)
    for (const each of said.length > 0 ? said : [isOpinion ? NOT_CHECKABLE : MANUAL]) {
      const firmness: Firmness = isOpinion
        ? 'opinion'
        : isHedged
          ? 'hedged'
          : isApproximate(each)
            ? 'approximate'
            : 'firm'
      statements.push({ ...each, firmness, route: routeOf(each, clause) })
    }
    previous = said[0]
  }
  return statements
}

function readInContext(clause: Clause, previous: Said | undefined, now: Date): Said[] {
  const { painted } = clause
  if (NEGATION.test(painted) || NOT_A_FACT.test(painted)) return [NOT_CHECKABLE]
  if (isOpinionOnly(painted)) return []
  const mayNameLanguage = SPEAKS.test(painted) || (previous?.type === 'language' && splitWords(painted).length <= 2)
  const languages = mayNameLanguage ? findLanguages(painted) : []
  if (languages.length > 0) return languages.map((language) => ({ type: 'language', language }))
  const said = readClause(clause, now)
  const listed = previous && asListed(clause, previous, said)
  return listed ? [listed] : said
}

function isOpinionOnly(painted: string): boolean {
  if (/\b(?:love|like|hate)s? \ue000|\ue000 is\b/i.test(painted)) return true
  return OPINION.test(painted) && !new RegExp(String.raw`[${PAINTED}]|\w (?:at|@) ?\p{Lu}`, 'u').test(painted)
}

/** A bare name in a list is claimed in the way of the one before it: "studied at A and B", "never at A or B". */
function asListed(clause: Clause, previous: Said, said: Said[]): Said | undefined {
  const { text, painted, joint, companies, degrees, durations, periods } = clause
  const [, years] = /^ ?(\d\d?) at \ue000+$/.exec(painted) ?? []
  const isUnknownName = said.length === 0 && /and/i.test(joint) && /^(?: \p{Lu}[\p{L}&.-]*){1,4}$/u.test(painted)
  const organisation = isUnknownName ? text.trim() : companies[0]?.organisation
  if (previous.type === 'years_experience' && Number(years) > 0 && Number(years) <= MAX_YEARS_OF_EXPERIENCE) {
    return { type: previous.type, years: Number(years), comparison: 'at_least', organisation }
  }
  if (/then/i.test(joint) || degrees.length + durations.length > 0 || !(isUnknownName || isBare(clause)))
    return undefined
  if (previous === NOT_CHECKABLE && /or|and/i.test(joint)) return previous
  if (!organisation || periods.length > 0 || /\d/.test(painted)) return undefined
  if (previous.type === 'education' && /and|&/i.test(joint)) return { type: previous.type, organisation }
  if (previous.type !== 'employment' || said[0]?.type === 'education') return undefined
  return { type: previous.type, organisation, current: previous.current === false ? false : undefined }
}

function isApproximate(said: Said): boolean {
  return 'comparison' in said && said.comparison === 'about'
}

function routeOf(said: Said, { painted, periods }: Clause): Route {
  if (said.type === 'career_level' && OR_ABOVE.test(painted)) return 'comparative'
  if (said.type === 'employment' && said.from && periods[0]?.ongoing) return 'comparative'
  return USUAL_ROUTES[said.type]
}

/** Private-use characters go because clauses are painted with them. */
function tidy(text: string): string {
  return text
    .replace(/[®™]|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(/(?:[^\S\n]|[\p{Co}\p{Cs}]|[^\P{Cc}\n])+/gu, ' ')
}
