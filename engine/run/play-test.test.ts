import { describe, expect, test } from 'vitest'
import { addVar } from '#kits/core/shorthand'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { kits } from '#kits/index'
import { kitSims } from '#kits/sims'
import { loadGame } from '../sim/game'
import { withKnob } from './knobs'
import { playTest, verifyTest } from './play-test'
import { casesOf, readSeeds, shardOf } from './test-cases'

const gameWith = (fields, tour = YARD_TOUR) =>
  yard({ documents: [{ kind: 'Playtest', id: 'test.a', ...fields }], files: { 'a.tour': tour } })
const tested = (fields, seed, tour) => playTest(gameWith(fields, tour), { id: 'test.a', seed })
const metric = (value, more) => ({ metrics: [{ id: 'm', value, ...more }] })

describe('a playtest', () => {
  test('idles for its ticks after its setup, and is judged at the end', () => {
    const run = tested({
      ticks: 30,
      setup: [addVar('gold', 4)],
      assert: ['game.tick == 30'],
      ...metric('var.gold'),
    })
    expect(run).toMatchObject({ ok: true, ticks: 30, metrics: { m: 4 } })
  })

  test('stages its setup in each fresh game of its tour', () => {
    const fields = { tour: 'a.tour', setup: [addVar('gold', 4)], ...metric('var.gold') }
    expect(tested(fields, 1, 'wait 1; boot; wait 1').metrics).toEqual({ m: 4 })
  })

  test('takes the seed asked for, else its own, else its tour’s', () => {
    const runs = [
      tested({ tour: 'a.tour', seed: 8 }, 9),
      tested({ tour: 'a.tour', seed: 8 }),
      tested({ tour: 'a.tour' }),
    ]
    expect(runs.map(({ seed }) => seed)).toEqual([9, 8, 5])
  })

  test('names each assertion and metric that fails, with the values', () => {
    const { ok, problems } = tested({
      ticks: 1,
      assert: ['var.gold > 0'],
      ...metric('player.health', { max: 49.9999 }),
    })
    expect(ok).toBe(false)
    expect(problems).toMatchObject([
      { site: 'test.a#assert/var.gold > 0', message: expect.stringContaining('var.gold was 0') },
      { site: 'test.a#metrics/m/max', message: 'The metric "m" is 50, over its most of 49.9999.' },
    ])
  })

  test('fails on a metric that cannot be read', () => {
    expect(tested({ ticks: 1, ...metric("entity('x').health") })).toMatchObject({
      ok: false,
      metrics: { m: null },
    })
  })

  test('whose tour fails is measured, and blamed for that alone', () => {
    const run = tested(
      { tour: 'a.tour', assert: ['false'], ...metric('game.tick') },
      1,
      'await won 1',
    )
    expect(run).toMatchObject({ metrics: { m: 60 }, problems: [{ code: 'tour.timeout' }] })
  })

  test('with the random bot goes by its seed, and stops at its ticks or the end of the game', () => {
    const game = gameWith({ bot: 'random', ticks: 600, ...metric('var.jumps + var.dug') })
    const runs = [1, 1, 2, 3, 4].map((seed) => playTest(game, { id: 'test.a', seed }))
    expect(runs[0]).toEqual(runs[1])
    expect(new Set(runs.map(({ metrics }) => metrics.m)).size).toBeGreaterThan(2)
    for (const { ticks, outcome } of runs) expect(ticks === 600 || outcome === 'lose').toBe(true)
    expect(tested({ bot: 'idle', ticks: 50 })).toMatchObject({ ok: true, ticks: 50 })
  })

  test('can be played with a knob turned', () => {
    const { bundle } = gameWith(
      { tour: 'a.tour', ...metric('player.health') },
      'press shout; wait 1',
    )
    const turned = withKnob(bundle, { id: 'bite', value: 30 })
    expect(turned.hash).not.toBe(bundle.hash)
    expect(playTest(loadGame(turned, { kits, sims: kitSims }), { id: 'test.a' }).metrics).toEqual({
      m: 20,
    })
  })
})

describe('verifying', () => {
  const { bundle } = gameWith({ tour: 'a.tour' }, 'wait 5')

  /** The game, with a kit that adds to the gold whatever `leak` gives at each tick. */
  function leaking(leakOf) {
    const spoil = ({ kit, setUp }) => ({
      kit,
      setUp(context) {
        const leak = leakOf()
        context.sim.events.on(
          'game.tick',
          () => (context.sim.variables.cell('gold').value += leak()),
        )
        return setUp(context)
      },
    })
    const sims = kitSims.map((each) => (each.kit.id === 'kit.core' ? spoil(each) : each))
    return verifyTest(loadGame(bundle, { kits, sims }), { id: 'test.a' }).problems.map(
      ({ code }) => code,
    )
  }

  test('passes a sound game', () => {
    expect(verifyTest(gameWith({ tour: 'a.tour' }), { id: 'test.a' })).toMatchObject({
      ok: true,
      problems: [],
    })
  })

  test('catches a kit that keeps state which it did not declare', () => {
    expect(
      leaking(
        (count = 0) =>
          () =>
            count++,
      ),
    ).toEqual(['playtest.reload'])
  })

  test('catches a kit that depends on something outside the run', () => {
    let count = 0
    expect(leaking(() => () => count++)).toEqual(['playtest.replay'])
  })
})

test('seeds are read as people write them, and shards split the cases evenly', () => {
  expect(['7', '1..3', ' 1 .. 3 ', '3..1', '1-3', '', '0..4294967296'].map(readSeeds)).toEqual([
    [7, 7],
    [1, 3],
    [1, 3],
    undefined,
    undefined,
    undefined,
    undefined,
  ])
  const shards = [1, 2].map((index) => shardOf(casesOf(['a', 'b'], [1, 3]), index, 2))
  expect(shards.map((shard) => shard.map(({ id, seed }) => id + seed))).toEqual([
    ['a1', 'a3', 'b2'],
    ['a2', 'b1', 'b3'],
  ])
})
