import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { PNG } from 'pngjs'
import { afterAll, expect, test } from 'vitest'

const CLI = path.resolve('out/main/cli.cjs')
const TIDELINE = path.resolve('samples/tideline')
const SIZE = ['--size', '320x200']
const folder = mkdtempSync(path.join(tmpdir(), 'Bilder ü '))
afterAll(() => rmSync(folder, { recursive: true }))

function gamewright(args, env = {}) {
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...env } }
  const { status, stdout } = spawnSync(process.execPath, [CLI, ...args], options)
  const lines = stdout.trim().split('\n')
  return { status, lines, ...JSON.parse(lines.at(-1)) }
}

function tour(name, text, ...more) {
  writeFileSync(path.join(folder, `${name}.tour`), text)
  return gamewright(['tour', TIDELINE, '--tour', `${name}.tour`, '--shots', name, ...SIZE, ...more])
}

const compare = (a, b) => gamewright(['compare', a, b, '--threshold', '0']).status

test('a shot depends on its tick, and not on the shots before it', () => {
  const walk = (between) =>
    [
      'goto prop:driftwood',
      'use until taken:driftwood 5',
      'hour 21',
      'toggle lamp',
      'hold move_up 0.5',
    ]
      .join(`\n${between}\n`)
      .concat('\nshot last with player,light:lamp')
  const [many, one] = [tour('many', walk('shot early')), tour('one', walk(''))]
  const names = many.files.map((file) => path.basename(file, '.png'))
  expect(names).toEqual(['early', 'early-2', 'early-3', 'early-4', 'last'])
  expect(one.lines.at(-2)).toBe('tour one done')
  expect(compare('many/last.png', 'one/last.png')).toBe(0)
  expect(compare('many/early-4.png', 'one/last.png')).toBe(1)
  expect(many.stateHash).toBe(gamewright(['sim', TIDELINE, '--tour', 'one.tour']).stateHash)
})

test.each([
  ['shot a with arch.cairn', 'arch.cairn is out of frame'],
  ['shot a with light:lamp', 'light:lamp'],
  ['screen ui.make; shot a with player', 'player is behind a screen'],
])('`%s` fails at its line', (line, words) => {
  const { status, diagnostics, lines } = tour('unseen', `wait 0.1\n${line}`)
  expect(diagnostics).toMatchObject([{ line: 2, message: expect.stringContaining(words) }])
  expect([status, lines.length]).toEqual([1, 1])
})

test('`shot` stands the player where and when it is told', () => {
  const brightnessAt = (hour) => {
    const opening = ['--at', 'arch.cairn', '--hour', hour, '--with', 'arch.cairn']
    const { diagnostics, files } = gamewright([
      'shot',
      TIDELINE,
      ...opening,
      ...SIZE,
      '--out',
      'a.png',
    ])
    expect(diagnostics).toEqual([])
    const { width, height, data } = PNG.sync.read(readFileSync(files[0]))
    expect([width, height]).toEqual([320, 200])
    return data.reduce((sum, value, index) => (index % 4 === 1 ? sum + value : sum), 0)
  }
  expect(brightnessAt('12')).toBeGreaterThan(2 * brightnessAt('0'))
})

test('a place that the game lacks is refused, and laid to no file', () => {
  const { diagnostics } = gamewright(['shot', TIDELINE, '--at', 'headlnd', '--out', 'b.png'])
  expect(diagnostics).toMatchObject([{ file: '', hint: 'Did you mean "headland"?' }])
})

test('with no browser, `shot` says how to get one', () => {
  const env = { GAMEWRIGHT_CHROMIUM: path.join(folder, 'none') }
  expect(gamewright(['shot', TIDELINE, '--out', 'b.png'], env)).toMatchObject({
    status: 1,
    diagnostics: [{ code: 'shot.no_browser' }],
  })
})

test("Tideline's sound bank has no seam, and nothing in it clips", () => {
  const { status, files } = gamewright(['sounds', TIDELINE, '--out', 'bank'])
  const sheet = readFileSync(files.at(-1), 'utf8')
  expect(status).toBe(0)
  expect(sheet).toMatch(/snd.bed_night.wav .* none\n.*Nothing clips/s)
  expect(sheet).not.toContain('clicks')
  expect(files.map((file) => path.basename(file))).toContain('snd.step_sand-4.wav')
})
