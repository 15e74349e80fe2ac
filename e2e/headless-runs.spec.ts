import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { XMLParser } from 'fast-xml-parser'
import { expect, gamewright, test } from './harness'
import { spawnGamewright } from './harness/command-line'

async function attempt(...args: string[]) {
  const child = spawnGamewright(args)
  const [out, words] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  return { ...JSON.parse(out.trim().split('\n').at(-1) ?? ''), status: child.exitCode, words }
}

test('failing playtests give one error, a JUnit report and replays @no-studio', async ({
  newPack,
  folder,
}) => {
  const dir = await newPack()
  const assert = ["game.seed % 2 == 0 and '<&>' != ''"]
  await writeFile(
    join(dir, 'odd.json'),
    JSON.stringify({ kind: 'Playtest', id: 'test.odd', ticks: 70, assert }),
  )
  const junit = join(folder, 'out/report.xml')
  const result = await attempt('test', dir, '--seeds', '1..8', '--junit', junit)

  expect(result.status).toBe(1)
  expect(result.tests.filter(({ ok }) => !ok).map(({ id, seed }) => id + seed)).toEqual(
    [1, 3, 5, 7].map((seed) => `test.odd${seed}`),
  )
  expect(result.diagnostics).toMatchObject([
    { file: 'odd.json', message: expect.stringContaining('also fails on seeds 3, 5, 7') },
  ])
  const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(
    await readFile(junit, 'utf8'),
  )
  expect(testsuites).toMatchObject({ '@_tests': '16', '@_failures': '4' })
  expect(testsuites.testsuite[0].testcase[0].failure['@_message']).toContain("'<&>'")

  const [replay] = result.files
  expect(result.words).toContain(`gamewright studio '${dir}' --replay '${replay}'`)
  expect(await gamewright('sim', dir, '--replay', replay)).toMatchObject({ seed: 1, ticks: 70 })
})

test('a tour from outside the pack is checked, and its failure is kept @no-studio', async ({
  newPack,
  folder,
}) => {
  const dir = await newPack()
  const tour = join(folder, 'loose.tour')
  await writeFile(tour, '\uFEFFwait 1\r\nassert var.hony > 0\r\n')
  expect(await attempt('sim', dir, '--tour', tour)).toMatchObject({
    ticks: null,
    diagnostics: [
      { file: '../loose.tour', line: 2, column: 12, hint: expect.stringContaining('honey') },
    ],
  })
  await writeFile(tour, 'wait 1\nassert var.honey > 0\n')
  expect(await attempt('sim', dir, '--tour', tour)).toMatchObject({
    status: 1,
    diagnostics: [{ code: 'tour.assert', line: 2 }],
    files: [join(dir, '.gamewright/failures/loose-1.replay')],
  })
})

test('options that make no sense together are wrong usage @no-studio', async () => {
  const misuses = [
    ['sim'],
    ['sim', '--tour', 'a', '--bot', 'idle'],
    ['sim', '--replay', 'a', '--seed', '1'],
    ['test', '--seeds', '5..1'],
    ['test', '--shard', '0/2'],
  ]
  const results = await Promise.all(misuses.map((args) => attempt(...args)))
  expect(results.map(({ status }) => status)).toEqual(misuses.map(() => 2))
})
