import { readFile } from 'node:fs/promises'
import type { ModelFile } from './model-files.ts'

/** Ollama's templates are Go's and a model's own is Jinja, so the family is told from the token that opens a turn. */
const FAMILIES = [
  {
    marker: '<|im_start|>',
    stop: '<|im_end|>',
    template:
      '{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n',
  },
  {
    marker: '<|start_header_id|>',
    stop: '<|eot_id|>',
    template:
      '{{ range .Messages }}<|start_header_id|>{{ .Role }}<|end_header_id|>\n\n{{ .Content }}<|eot_id|>{{ end }}' +
      '<|start_header_id|>assistant<|end_header_id|>\n\n',
  },
  {
    marker: '<start_of_turn>',
    stop: '<end_of_turn>',
    template:
      '{{ range .Messages }}<start_of_turn>{{ if eq .Role "assistant" }}model{{ else }}user{{ end }}\n' +
      '{{ .Content }}<end_of_turn>\n{{ end }}<start_of_turn>model\n',
  },
  {
    marker: '<|end|>',
    stop: '<|end|>',
    template: '{{ range .Messages }}<|{{ .Role }}|>\n{{ .Content }}<|end|>\n{{ end }}<|assistant|>\n',
  },
]

/** The fields of a create request that give the model its chat template, if its family is known. */
export async function chatTemplateFor(files: ModelFile[]): Promise<object | undefined> {
  const sources = files.filter(({ name }) => name === 'chat_template.jinja' || name === 'tokenizer_config.json')
  const text = (await Promise.all(sources.map(({ path }) => readFile(path, 'utf8')))).join('\n')
  const family = FAMILIES.find(({ marker }) => text.includes(marker))
  return family && { template: family.template, parameters: { stop: [family.stop] } }
}
