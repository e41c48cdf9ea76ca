import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

const WIDTH = 64
const SPECIAL_TOKENS = ['<|im_start|>', '<|im_end|>']

/** Byte-level tokenizers spell each byte as a printable character: itself if it is one, else the next from U+0100. */
function byteTokens() {
  let spare = 256
  const isPrintable = (byte) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173)
  return Array.from({ length: 256 }, (_, byte) => String.fromCodePoint(isPrintable(byte) ? byte : spare++))
}

function safetensors(shapes) {
  let seed = 1
  const random = () => {
    seed = (seed * 48271) % 2147483647
    return seed / 2147483647 - 0.5
  }
  const header = {}
  const tensors = []
  let offset = 0
  for (const [name, shape] of Object.entries(shapes)) {
    const length = shape.reduce((product, size) => product * size)
    const values = Float32Array.from({ length }, () => (name.includes('norm') ? 1 : random() / 5))
    header[name] = { dtype: 'F32', shape, data_offsets: [offset, offset + values.byteLength] }
    offset += values.byteLength
    tensors.push(Buffer.from(values.buffer))
  }
  const json = Buffer.from(JSON.stringify(header))
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...tensors])
}

/** Writes a one-layer Llama with seeded random weights, in Hugging Face's layout. */
export async function writeTinyLlama(folder) {
  const tokens = [...byteTokens(), 'no', ...SPECIAL_TOKENS]
  const id = (token) => tokens.indexOf(token)
  const square = ['self_attn.q', 'self_attn.k', 'self_attn.v', 'self_attn.o', 'mlp.gate', 'mlp.up', 'mlp.down']
  const files = {
    'model.safetensors': safetensors({
      'model.embed_tokens.weight': [tokens.length, WIDTH],
      'model.layers.0.input_layernorm.weight': [WIDTH],
      'model.layers.0.post_attention_layernorm.weight': [WIDTH],
      ...Object.fromEntries(square.map((part) => [`model.layers.0.${part}_proj.weight`, [WIDTH, WIDTH]])),
      'model.norm.weight': [WIDTH],
      'lm_head.weight': [tokens.length, WIDTH],
    }),
    'config.json': JSON.stringify({
      architectures: ['LlamaForCausalLM'],
      vocab_size: tokens.length,
      hidden_size: WIDTH,
      intermediate_size: WIDTH,
      num_hidden_layers: 1,
      num_attention_heads: 1,
      num_key_value_heads: 1,
      max_position_embeddings: 4096,
      rms_norm_eps: 1e-5,
      rope_theta: 10_000,
    }),
    'tokenizer.json': JSON.stringify({
      added_tokens: SPECIAL_TOKENS.map((content) => ({ id: id(content), content, special: true })),
      model: { type: 'BPE', vocab: Object.fromEntries(tokens.map((token) => [token, id(token)])), merges: ['n o'] },
    }),
    // No chat template, so an import has to add one.
    'tokenizer_config.json': JSON.stringify({ bos_token: SPECIAL_TOKENS[0], eos_token: SPECIAL_TOKENS[1] }),
  }
  await mkdir(folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content)
  return folder
}
