import type { Ollama } from 'ollama/browser'
import * as z from 'zod'
import { isCloudName } from '../../contract/model.ts'
import { ModelUnavailableError } from './model.ts'

/** `/api/show` is the longest reply: it lists every tensor and carries the licence. */
const MAX_REPLY_BYTES = 1024 * 1024
/** Long enough to load a large model from a slow disk, and shorter than the 300 s at which Node's fetch gives up. */
const CALL_TIMEOUT_MS = 240_000
/** Older servers ignore `truncate: false`, and drop the start of a long prompt: the instructions. */
const FIRST_WITHOUT_TRUNCATION = '0.12.4'
const FIRST_WITH_LOCAL_SUFFIX = '0.18.0'
/** What a build from source reports, whatever its age. */
const UNNUMBERED = '0.0.0'

type Fault = 'unreachable' | 'outdated' | 'missing' | 'cloud' | 'prompt_refused' | 'bad_reply'

/** Says what kind of thing went wrong and nothing else, since a server's error may quote the prompt. */
export class OllamaFault extends ModelUnavailableError {
  constructor(readonly fault: Fault) {
    super(fault)
  }
}

export function faultOf(error: unknown): Fault {
  return error instanceof OllamaFault ? error.fault : 'unreachable'
}

/** The package has no signal for a call that is not streamed, so ours goes in through `fetch`. */
export async function connect(host: string, signal: AbortSignal): Promise<Ollama> {
  // This entry point is the same client without the file system.
  const { Ollama } = await import('ollama/browser')
  return new Ollama({ host, fetch: (url, init) => guardedFetch(url, init, signal) })
}

async function guardedFetch(
  url: string | URL | Request,
  init: RequestInit | undefined,
  signal: AbortSignal,
): Promise<Response> {
  signal.throwIfAborted()
  const call = new AbortController()
  const hangUp = (): void => call.abort()
  const timer = setTimeout(hangUp, CALL_TIMEOUT_MS)
  signal.addEventListener('abort', hangUp)
  try {
    const response = await fetch(url, { ...init, signal: call.signal, redirect: 'error' })
    if (response.status === 404) throw new OllamaFault(String(url).endsWith('/version') ? 'unreachable' : 'missing')
    if (response.status === 400) throw new OllamaFault('prompt_refused')
    if (!response.ok) throw new OllamaFault('unreachable')
    return new Response(await readCapped(response))
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', hangUp)
    hangUp()
  }
}

async function readCapped(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    size += chunk.length
    if (size > MAX_REPLY_BYTES) throw new OllamaFault('bad_reply')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Present in a reply if the model, whatever it is called, is a stub for one on another machine. */
export function isRemote(reply: object): boolean {
  return ('remote_host' in reply && !!reply.remote_host) || ('remote_model' in reply && !!reply.remote_model)
}

export async function refuseStub(client: Ollama, name: string): Promise<void> {
  if (isRemote(await client.show({ model: name }))) throw new OllamaFault('cloud')
}

/** The name to send prompts to, once it is sure that this server will neither forward nor cut them. */
export async function localName(client: Ollama, name: string): Promise<string> {
  if (isCloudName(name)) throw new OllamaFault('cloud')
  const { version } = z.object({ version: z.string().regex(/^\d+\.\d+\.\d+/) }).parse(await client.version())
  if (isAtLeast(version, FIRST_WITH_LOCAL_SUFFIX)) return /:local$/i.test(name) ? name : `${name}:local`
  if (version !== UNNUMBERED && !isAtLeast(version, FIRST_WITHOUT_TRUNCATION)) throw new OllamaFault('outdated')
  await refuseStub(client, name)
  return name
}

function isAtLeast(version: string, minimum: string): boolean {
  const needed = minimum.split('.').map(Number)
  const differences = needed.map((part, index) => Number.parseInt(version.split('.')[index] ?? '0', 10) - part)
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0
}
