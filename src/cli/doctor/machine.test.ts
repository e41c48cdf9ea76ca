import { expect, test } from 'vitest'
import { examineMachine } from './machine.ts'

const HEADER = 'Filename Type Size Used Priority\n'

async function levels(files: Record<string, string>) {
  return Object.fromEntries(
    (await examineMachine(async (path) => files[path])).map(({ subject, level }) => [subject, level]),
  )
}

test.each([
  [
    { '/proc/swaps': HEADER, '/proc/sys/kernel/core_pattern': 'core\n' },
    { swap: 'ok', 'core dumps': 'ok' },
  ],
  [{ '/proc/swaps': `${HEADER}/swapfile file 1 0 -2\n` }, { swap: 'risk' }],
  [{ '/proc/swaps': `${HEADER}/dev/zram0 partition 1 0 100\n` }, { swap: 'ok' }],
  [{ '/proc/swaps': `${HEADER}/swapfile file 1 0 -2\n`, '/sys/fs/cgroup/memory.swap.max': '0\n' }, { swap: 'ok' }],
  [{ '/proc/swaps': HEADER, '/proc/sys/kernel/core_pattern': '|/usr/share/apport/apport\n' }, { 'core dumps': 'risk' }],
  [{}, { machine: 'note' }],
])('%j', async (files, expected) => {
  expect(await levels(files)).toMatchObject(expected)
})
