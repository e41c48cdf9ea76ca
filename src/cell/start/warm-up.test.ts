import { expect, test } from 'vitest'
import { warmUp } from './warm-up.ts'

test('each invented claim finds an anchor, so every step has run', async () => {
  const verdicts = await warmUp(() => true)
  expect(verdicts.map(({ explanation }) => Boolean(explanation.evidence[0]?.anchor))).toEqual([true, true, true, true])
})

test('it gives way once the cell listens', async () => {
  let checks = 0
  expect(await warmUp(() => checks++ === 0)).toHaveLength(1)
})
