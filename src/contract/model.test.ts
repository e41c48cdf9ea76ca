import { expect, test } from 'vitest'
import { isCloudName, ollamaHosts } from './model.ts'

test.each(['big:cloud', 'big:120b-cloud', 'BIG:CLOUD', 'team/big:7b:cloud', 'big:120b-cloud:local', 'big:cloud '])(
  '%s is a cloud name',
  (name) => expect(isCloudName(name)).toBe(true),
)

test.each(['mistral:7b', 'cloud', 'word-cloud:7b', 'cloud/model:latest', 'registry.test:5000/word-cloud'])(
  '%s is a local name',
  (name) => expect(isCloudName(name)).toBe(false),
)

test.each([
  [undefined, ['http://127.0.0.1:11434']],
  [' , ', ['http://127.0.0.1:11434']],
  ['gpu-1', ['http://gpu-1:11434']],
  ['gpu-1:80', ['http://gpu-1']],
  [':11500', ['http://127.0.0.1:11500']],
  ['0.0.0.0', ['http://127.0.0.1:11434']],
  ['[::]:11500', ['http://[::1]:11500']],
  ['[::1]', ['http://[::1]:11434']],
  ['https://models.test/ollama/', ['https://models.test/ollama']],
  ['gpu-1, gpu-2:9000,gpu-1,', ['http://gpu-1:11434', 'http://gpu-2:9000']],
])('OLLAMA_HOST=%s', (setting, hosts) => expect(ollamaHosts(setting)).toEqual(hosts))

test.each(['ftp://gpu-1', 'gpu 1', 'http://user:secret@gpu-1', 'gpu-1:99999', 'https://ollama.com'])(
  'OLLAMA_HOST=%s is refused by name',
  (setting) => expect(() => ollamaHosts(setting)).toThrow(/^OLLAMA_HOST must/),
)
