import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { runCli } from './run-cli'
import { Terminal } from './terminal'

const scratch = mkdtempSync(path.join(tmpdir(), 'jeux d’été '))
afterAll(() => rmSync(scratch, { recursive: true }))

async function gamewright(argv, { isTTY = false } = {}) {
  const [stdout, stderr] = [[], []]
  const stream = (lines) => ({ isTTY, write: (text) => lines.push(text) })
  const status = await runCli(argv, new Terminal(stream(stdout), stream(stderr), { NO_COLOR: '1' }))
  const last = stdout.at(-1) ?? ''
  return {
    status,
    said: stderr.join(''),
    result: last.startsWith('{') ? JSON.parse(last) : undefined,
  }
}

function packWith(text = '[]') {
  const dir = mkdtempSync(path.join(scratch, 'pack '))
  const manifest = { kind: 'GameManifest', id: 'game.test', template: { id: 'tpl.logic' } }
  writeFileSync(path.join(dir, 'game.json'), JSON.stringify(manifest))
  writeFileSync(path.join(dir, 'more.json'), text)
  return dir
}

const MISSPELT = `[{"kind": "Stats", "id": "stats.a", "vars": [{"id": "score", "default": 0}]},
\t{"kind": "RuleSet", "id": "rules.a", "name": "雨", "rules": [
\t\t{"id": "a", "on": "game.tick", "where": "var.scor > 3"}]}]`

test('a new pack checks, bakes, and plays from its bundle to the same state', async () => {
  const dir = path.join(scratch, 'My game')
  expect((await gamewright(['new', dir, '--template', 'tpl.logic'])).status).toBe(0)
  expect((await gamewright(['verify', dir, '--level', 'L1'])).result.diagnostics).toEqual([])
  const { result: baked } = await gamewright(['bake', dir])
  const bundle = path.join(dir, '.gamewright', 'build', baked.bundle)
  expect(baked.files).toContain(path.join(bundle, 'content.json'))
  const hashOf = async (...source) =>
    (await gamewright(['sim', ...source, '--ticks', '90'])).result.stateHash
  expect(await hashOf('--bundle', bundle)).toBe(await hashOf(dir))
})

test('a problem shows its line with the place underlined, and the status is 1', async () => {
  const { status, said, result } = await gamewright(['check', packWith(MISSPELT)])
  expect([status, result.ok]).toEqual([1, false])
  expect(said).toMatchInlineSnapshot(`
    "more.json:3:48: error: "var" has no "scor". [expr.unknown_member]
      3 |   {"id": "a", "on": "game.tick", "where": "var.scor > 3"}]}]
        |                                                ^^^^
      hint: Did you mean "score"?

    1 error.
    "
  `)
})

test('a terminal gets the engine result only when it asks, and a file may have it too', async () => {
  const [dir, file] = [packWith(), path.join(scratch, 'new folder', 'result.json')]
  expect((await gamewright(['check', dir], { isTTY: true })).result).toBeUndefined()
  const { result } = await gamewright(['check', dir, '--json', '--result', file], { isTTY: true })
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(result)
})

test('a command that fails still writes its result file', async () => {
  const file = path.join(scratch, 'failed.json')
  await gamewright(['sim', path.join(scratch, 'nowhere'), '--ticks', '1', '--result', file])
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ ok: false, command: 'sim' })
})

test.each([
  [[], 'Name a command'],
  [['chekc'], 'Did you mean check?'],
  [['check', '--fast'], "unknown option '--fast'"],
  [['check', 'a', 'b'], 'too many arguments'],
  [['sim', '--ticks', '1.5'], 'whole number'],
  [['sim', '--ticks', '1', '--seed', '4294967296'], '4,294,967,295'],
  [['verify', '--level', 'L3'], 'L0, L1, L2'],
  [['new', 'a', '--answer', 'fast'], 'QUESTION=NUMBER'],
])('%j is wrong usage', async (argv, words) => {
  const { status, result } = await gamewright(argv)
  expect([status, result.ok]).toEqual([2, false])
  expect(result.diagnostics).toMatchObject([
    { code: 'cli.usage', message: expect.stringContaining(words) },
  ])
})

test('schemas are written even for a pack with errors, which are still reported', async () => {
  const { status, result } = await gamewright(['schema', packWith(MISSPELT)])
  expect([status, result.files.length > 0, result.files.every(existsSync)]).toEqual([1, true, true])
})

test("an author's text gives the terminal no orders", async () => {
  const { said } = await gamewright([
    'check',
    packWith('{"kind": "\\u001b[2J\u001b[2J", "id": "a"}'),
  ])
  expect(said).toContain('error')
  expect(said).not.toContain('\u001b')
})
