import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'

test('the examples in the manual bake, within their budgets', async () => {
  const examples = [...readFileSync('docs/look.md', 'utf8').matchAll(/```json\n(.+?)```/gs)]
  const files = Object.fromEntries(examples.map(([, text], index) => [`${index}.json`, text]))
  const tideline = await readPack('samples/tideline')
  const { diagnostics } = createCompiler().compile({ ...tideline, ...files }, { level: 'L1' })
  expect(examples.length).toBeGreaterThan(2)
  expect(
    diagnostics.filter(({ code, severity }) => severity === 'error' || code.startsWith('actors.')),
  ).toEqual([])
})
