import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'

test("the manual's Models bake, within their budgets", async () => {
  const fences = [...readFileSync('docs/look.md', 'utf8').matchAll(/```json\n(.+?)```/gs)]
  const examples = fences.filter(([text]) => /"kind": "(Style|Model)"/.test(text))
  const files = Object.fromEntries(examples.map(([, text], index) => [`${index}.json`, text]))
  const tideline = await readPack('samples/tideline')
  const { diagnostics } = createCompiler().compile({ ...tideline, ...files }, { level: 'L1' })
  expect(examples).toHaveLength(2)
  expect(
    diagnostics.filter(({ code, severity }) => severity === 'error' || code.startsWith('actors.')),
  ).toEqual([])
})
