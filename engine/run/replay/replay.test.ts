import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addVar, vars } from '#kits/core/shorthand'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { Failure } from '../../base/failure'
import { NO_INPUT } from '../../sim/input-frame'
import { play } from '../playthrough'
import { Recorder } from '../recorder'
import { readReplay } from './read-replay'
import { sealed } from './sealed'
import { vetted } from './vetted'
import { checksumOf, writeReplay } from './write-replay'

const game = yard()
const record = (under, text) => play(under, { kind: 'tour', file: 'a.tour', text }, 'hashes')
const recorded = record(game, YARD_TOUR)
const text = writeReplay(recorded.run)
const replay = (file, under = game, ticks) =>
  play(under, vetted({ kind: 'replay', run: readReplay(file), file: 'a.replay', ticks }, under))

/** The replay after a change by someone who knows to mend the checksum. */
function forged(change) {
  const body = JSON.parse(text)
  delete body.checksum
  change(body)
  return JSON.stringify({ ...body, checksum: checksumOf(body) })
}

function refusalOf(file) {
  try {
    return void readReplay(file)
  } catch (error) {
    if (error instanceof Failure) return error.code
    throw error
  }
}

describe('playing', () => {
  test('a replay holds the whole run, loads and staging included, and repeats it', () => {
    expect(readReplay(text)).toEqual(recorded.run)
    expect(JSON.parse(text).frames.length).toBeLessThan(20)
    expect(replay(text)).toMatchObject({ problems: [], stateHash: recorded.stateHash })
  })

  test.each([
    ['CRLF and a BOM', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['reformatting', JSON.stringify(JSON.parse(text), null, 4)],
  ])('%s does it no harm', (_, saved) => {
    expect(readReplay(saved)).toEqual(recorded.run)
  })

  test('under its own bundle, a mismatch is an error that stops it there', () => {
    const result = replay(forged((body) => (body.frames[0].frame = { down: ['dig'] })))
    expect(result).toMatchObject({
      ticks: 60,
      openAt: 60,
      problems: [{ severity: 'error', code: 'replay.mismatch' }],
    })
  })

  test('the last tick is checked, though it is no 60th', () => {
    const result = replay(forged((body) => (body.last.hash = '0'.repeat(64))))
    expect(result.problems[0].message).toContain(`tick ${recorded.ticks}`)
  })

  test('under another bundle it plays to the end, and warns of the first tick that differs', () => {
    const result = replay(text, yard({ bite: 3 }))
    expect(result.run.steps).toBe(recorded.run.steps)
    expect(result.problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('tick 120') },
    ])
  })

  test('staging that an edit has outdated is a warning', () => {
    const before = yard({ documents: [{ ...vars({ gone: 0 }), id: 'stats.more' }] })
    const { run } = record(before, `do ${JSON.stringify(addVar('gone'))}\nsave a; load a; wait 1`)
    const codes = replay(writeReplay(run)).problems.map(
      ({ severity, code }) => `${severity} ${code}`,
    )
    expect(codes).toEqual([
      'warning replay.dropped',
      'warning replay.dropped',
      'warning replay.parted',
    ])
  })

  test('of a run that was edited as it went, the part since the edit is kept', () => {
    const edited = yard({ bite: 9 })
    const recorder = new Recorder(game)
    recorder.boot(2)
    for (let step = 0; step < 200; step++) {
      if (step === 70) recorder.rebundle(edited)
      recorder.step({ ...NO_INPUT, down: ['dig'], pressed: step === 90 ? ['shout'] : [] })
    }
    const result = replay(writeReplay(sealed(recorder.run, recorder.games)), edited)
    expect(result).toMatchObject({
      problems: [],
      ticks: 200,
      stateHash: recorder.sim.hash(),
      run: { steps: 130 },
    })
  })
})

test('a replay of format 1, as it was first written, still opens and plays whole', async () => {
  const { default: frozen } = await import('./fixtures/yard-1.replay?raw')
  const { problems, ticks, vars: values } = replay(frozen, yard({ bite: 3 }))
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  expect([ticks, values.gold, values.dug]).toEqual([392, 5, 0])
})

describe('refusing', () => {
  test.each([
    ['an empty file', '', 'replay.not_a_replay'],
    ['other JSON', '{"kind": "Stats"}', 'replay.not_a_replay'],
    ['half a file', text.slice(0, text.length / 2), 'replay.damaged'],
    ['one changed digit', text.replace('"steps":90', '"steps":91'), 'replay.damaged'],
    ['a newer format', text.replace('"version": 1', '"version": 2'), 'replay.newer'],
    ['no start', forged((body) => body.marks.shift()), 'replay.damaged'],
    ['marks out of order', forged((body) => body.marks.reverse()), 'replay.damaged'],
    [
      'a changed save',
      forged((body) => body.marks.find(({ save }) => save).save.state.cells.tick++),
      'save.damaged',
    ],
  ])('%s', (_, file, code) => {
    expect(refusalOf(file)).toBe(code)
  })

  test('one that is longer than any run may be', () => {
    const { problems } = replay(forged((body) => (body.frames.at(-1).steps = 1e12)))
    expect(problems).toMatchObject([{ code: 'run.too_long' }])
  })
})

test('any mutation of its text is refused, or changes nothing', () => {
  const property = fc.property(
    fc.nat(text.length),
    fc.nat(8),
    fc.string({ maxLength: 3 }),
    (at, cut, put) => {
      const mutated = text.slice(0, at) + put + text.slice(at + cut)
      expect(refusalOf(mutated) ? recorded.run : readReplay(mutated)).toEqual(recorded.run)
    },
  )
  fc.assert(property, { seed: 11, numRuns: 300 })
})

test('any mutation of its values, checksum mended, gives a result or a diagnostic', () => {
  const placesIn = (value, path = []) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [
          [...path, key],
          ...placesIn(value[key], [...path, key]),
        ])
      : []
  const places = placesIn(JSON.parse(text)).filter(
    ([key]) => key !== 'checksum' && key !== 'hashes',
  )
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(700),
    fc.constantFrom('constructor', 'player', undefined),
  )
  const property = fc.property(fc.constantFrom(...places), values, (path, value) => {
    const file = forged(
      (body) => (path.slice(0, -1).reduce((held, key) => held[key], body)[path.at(-1)] = value),
    )
    const codes = refusalOf(file) ? [] : replay(file, game, 1000).problems.map(({ code }) => code)
    expect(codes).not.toContain('run.fault')
  })
  fc.assert(property, { seed: 12, numRuns: 400 })
})
