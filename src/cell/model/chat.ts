import type { ChatRequest, Message } from 'ollama/browser'
import type { Question } from './model.ts'

/** Only the start of an open answer is read, and the schema closes it here. */
const OPEN_CHARACTERS = 12

/** The same on every call, because Ollama reloads the model when the window or `shift` changes. */
const FIXED_SETTINGS = {
  stream: false,
  think: false,
  truncate: false,
  shift: false,
  logprobs: true,
  top_logprobs: 20,
  options: { temperature: 0, seed: 0, num_ctx: 4096, num_predict: 64 },
} as const

/** Everything before the last message is constant, so Ollama reads it once and serves it from its cache. */
export function chatRequest(model: string, question: Question<string>): ChatRequest & { stream: false } {
  const turn = (text: string, ask = question.ask): Message => ({
    role: 'user',
    content: [`Passage: ${asPlainLine(text)}`, ask].filter(Boolean).join('\n'),
  })
  const examples = (question.examples ?? []).flatMap(({ text, ask, label }) => [
    turn(text, ask),
    { role: 'assistant', content: JSON.stringify(label) },
  ])
  return {
    model,
    messages: [{ role: 'system', content: question.instructions }, ...examples, turn(question.text)],
    // A bare string and not an object: each token of a wrapper would cost as much time as the answer.
    format: question.open ? { type: 'string', maxLength: OPEN_CHARACTERS } : { type: 'string', enum: question.labels },
    ...FIXED_SETTINGS,
  }
}

/** Ollama reads `<|im_end|>` or `[INST]` in a message as the real thing, so a page could write turns of its own. */
function asPlainLine(text: string): string {
  return text
    .replace(/[<[]/g, '(')
    .replace(/[>\]]/g, ')')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}
