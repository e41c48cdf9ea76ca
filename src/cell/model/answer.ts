import * as z from 'zod'
import { isRemote, OllamaFault } from './connection.ts'
import type { Answer, Question } from './model.ts'

/** First tokens that can only begin a denial. The empty one is the closing quote. */
const DENIAL_TOKENS = ['none', 'no', 'unknown', '']
const DENIAL = /^\W*(?:$|(?:none|no|not|never|nothing|null|n\/a|un(?:known|clear|stated|specif\w*))\b)/i

const Candidate = z.object({ token: z.string(), logprob: z.number() })
type Candidate = z.infer<typeof Candidate>
const Token = Candidate.extend({ top_logprobs: z.array(Candidate).nullish() })
type Token = z.infer<typeof Token>

const FinishedReply = z.object({
  done: z.literal(true),
  done_reason: z.literal('stop'),
  message: z.object({
    content: z
      .string()
      .trim()
      .regex(/^"(?:[^"\\]|\\.)*"$/),
  }),
  logprobs: z.array(Token).catch([]),
})

export function readAnswer<Label extends string>(
  reply: object,
  { labels, open }: Pick<Question<Label>, 'labels' | 'open'>,
): Answer<Label> {
  if (isRemote(reply)) throw new OllamaFault('cloud')
  const finished = FinishedReply.safeParse(reply).data
  if (!finished) throw new OllamaFault('bad_reply')
  const written = finished.message.content.slice(1, -1)
  const first = firstToken(finished.logprobs, written)
  return open ? openAnswer(written, first, open) : closedAnswer(written, first, labels)
}

/** The candidates ignore the schema, so those that begin a label are summed by label and the rest are dropped. */
function closedAnswer<Label extends string>(
  written: string,
  first: Token | undefined,
  labels: readonly Label[],
): Answer<Label> {
  const label = labels.find((each) => each === written)
  if (label === undefined) throw new OllamaFault('bad_reply')
  const weight = (each: Label): number => chance(first, (start) => start !== '' && each.toLowerCase().startsWith(start))
  const total = labels.reduce((sum, each) => sum + weight(each), 0)
  if (!(total > 0 && Number.isFinite(total))) return { label }
  const shares = Object.fromEntries(labels.map((each) => [each, weight(each) / total]))
  return { label, probabilities: shares as Record<Label, number> }
}

function openAnswer<Label extends string>(
  written: string,
  first: Token | undefined,
  { words, none }: { words: Label; none: Label },
): Answer<Label> {
  const denies = DENIAL.test(written)
  const label = denies ? none : words
  if (!first?.top_logprobs?.length) return { label }
  const denials = denies ? [...DENIAL_TOKENS, letters(first)] : DENIAL_TOKENS
  const denied = Math.min(
    chance(first, (start) => denials.includes(start)),
    1,
  )
  return { label, probabilities: { [none]: denied, [words]: 1 - denied } as Record<Label, number> }
}

/** The token in which the answer starts. Searched from the end, since a model's thoughts may come before it. */
function firstToken(tokens: Token[], written: string): Token | undefined {
  const quote = tokens
    .map(({ token }) => token)
    .join('')
    .lastIndexOf(`"${written}`)
  if (quote < 0) return undefined
  let end = 0
  return tokens.find(({ token }) => {
    end += token.length
    return end > quote + 1
  })
}

function chance(token: Token | undefined, counts: (start: string) => boolean): number {
  const candidates = (token?.top_logprobs ?? []).filter((candidate) => counts(letters(candidate)))
  return candidates.reduce((sum, { logprob }) => sum + Math.exp(logprob), 0)
}

function letters({ token }: Candidate): string {
  return token.replaceAll('"', '').trim().toLowerCase()
}
