import type { Capture } from '../sources/capture.ts'
import type { CaseFile } from './case-file.ts'
import type { Decision } from './decide.ts'
import { EFFORT } from './policy.ts'
import type { Reading } from './statement.ts'
import type { StepTrace } from './step-chain.ts'
import type { Explanation, ShownEvidence } from './verdict.ts'

function show({ capture, anchor, finding, agreement }: Reading): ShownEvidence {
  const shortfall =
    agreement === 'outdated'
      ? 'outdated'
      : agreement === 'conflicts' || agreement === 'differs'
        ? 'claim_mismatch'
        : finding
  return {
    url: capture.url,
    anchor: anchor?.quote ?? null,
    location: anchor?.location ?? null,
    finding: finding === 'anchored' ? shortfall : finding,
  }
}

function onePerCapture(readings: Reading[]): Reading[] {
  const seen = new Set<Capture>()
  return readings.filter(({ capture }) => !seen.has(capture) && seen.add(capture))
}

function ranked({ basis, readings }: Decision): Reading[] {
  return [
    ...basis,
    ...readings.toSorted(
      (one, other) => Number(other.anchor !== null) - Number(one.anchor !== null) || other.support - one.support,
    ),
  ]
}

/** Every step counts captures, so that each one's input is the output of the one before. */
export function traceOf({ captures, intact, bound }: CaseFile, decision: Decision): StepTrace {
  const digests = (list: Iterable<Capture>): string[] => [...list].map(({ sha256 }) => sha256)
  const anchored = ranked(decision).filter(({ finding }) => finding === 'anchored')
  const quotes = (readings: Reading[]): unknown[] =>
    onePerCapture(readings).map(({ capture, anchor }) => [capture.sha256, anchor])
  return {
    capture: { input: captures.map(({ citedUrl }) => citedUrl), output: digests(captures) },
    integrity: { input: digests(captures), output: digests(intact) },
    binding: { input: digests(intact), output: digests(bound) },
    meaning: { input: digests(bound), output: quotes(anchored) },
    numbers: { input: quotes(anchored), output: quotes(anchored.filter(({ agreement }) => agreement === 'agrees')) },
  }
}

function interpretationsOf({ reason, basis: [best] }: Decision): string[] | undefined {
  if (reason !== 'ambiguous' && reason !== 'inferred') return undefined
  if (best?.needsMailbox) return ['The badge is this person’s.', 'The badge is genuine, and someone else’s.']
  if (best?.finding === 'anchored' || best?.publisher.method === 'registry') {
    return ['The source is about this person.', 'The source is about someone else of the same name.']
  }
  const name = best?.organisation?.name
  return name
    ? [
        `The person worked or studied at ${name}.`,
        `The person dealt with ${name}, or with a related body, from outside.`,
      ]
    : ['The passage says this of the person.', 'The passage mentions it without saying that it is true of the person.']
}

export function explain(decision: Decision): Pick<Explanation, 'evidence' | 'calculation' | 'interpretations'> {
  return {
    evidence: onePerCapture(ranked(decision)).slice(0, EFFORT.shownEvidence).map(show),
    calculation: decision.basis.find(({ calculation }) => calculation)?.calculation,
    interpretations: interpretationsOf(decision),
  }
}
