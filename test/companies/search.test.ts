import { afterAll, beforeAll, expect, test } from 'vitest'
import { type Service, startService } from '../support/service.ts'

let service: Service

beforeAll(async () => {
  service = await startService()
  for (const company of [
    { name: 'Brindlewick Capital AG', aliases: ['BWC'], domains: ['brindlewick.example'] },
    { name: 'Brindlewick Capital Partners' },
    { name: 'Société Générale des Tuiles S.A.' },
    { name: 'J.P. Marrow & Co.' },
    { name: 'Oxbow Corporation' },
    { name: 'The First Bank of Quillmoor' },
    { name: '青岚湾银行' },
  ])
    await service.addCompany(company)
})
afterAll(() => service.stop())

async function search(text) {
  const { body } = await service.request('GET', `/v1/companies?q=${encodeURIComponent(text)}`)
  return body.data.map(({ name }) => name)
}

test.each([
  ['BRINDLEWICK capital, Inc.', 'Brindlewick Capital AG'],
  ['b', 'Brindlewick Capital AG'],
  ['brindlewick capital p', 'Brindlewick Capital Partners'],
  ['rbindlewick captial', 'Brindlewick Capital AG'],
  ['vrindlewik', 'Brindlewick Capital AG'],
  ['Brindlewick Capital Group', 'Brindlewick Capital AG'],
  ['bwc', 'Brindlewick Capital AG'],
  ['https://www.brindlewick.example/team', 'Brindlewick Capital AG'],
  ['societe generale', 'Société Générale des Tuiles S.A.'],
  ['jpmarrow', 'J.P. Marrow & Co.'],
  ['oxbow corpor', 'Oxbow Corporation'],
  ['oxbw', 'Oxbow Corporation'],
  ['quilmoor bank', 'The First Bank of Quillmoor'],
  ['银行', '青岚湾银行'],
])('"%s" finds %s first', async (text, name) => {
  expect((await search(text))[0]).toBe(name)
})

test.each(['Orsolya Quillfeather', 'Brindlewick Shipping', '%', "' or 1=1 --"])('"%s" finds nothing', async (text) => {
  expect(await search(text)).toEqual([])
})
