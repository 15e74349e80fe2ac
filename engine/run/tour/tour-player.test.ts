import { describe, expect, test } from 'vitest'
import { yard } from '#kits/core/yard'
import { play, Playthrough } from '../playthrough'
import { resultOf } from '../result'
import { frameAt } from '../run'

const game = yard()
const played = (text, more = {}) => play(game, { kind: 'tour', file: 'a.tour', text, ...more })

function passes(text, more) {
  const result = played(text, more)
  expect(result.problems).toEqual([])
  return result
}

function failure(text, more) {
  const { diagnostics } = resultOf(played(text, more), 'sim')
  expect(diagnostics).toMatchObject([{ severity: 'error', file: 'a.tour' }])
  return diagnostics[0]
}

describe('time', () => {
  test('seconds become ticks, rounded up, and a condition that holds takes none', () => {
    expect(passes('wait 0.1; wait 0.001; await (true) 9; until (false) 0.5').ticks).toBe(37)
  })

  test('a timeout names its line and what was the case', () => {
    expect(failure("wait 1\n  await (var.gold > 3 or count('guard') == 0) 2")).toMatchObject({
      code: 'tour.timeout',
      line: 2,
      column: 3,
      message: expect.stringMatching(/^At tick 180: .* var.gold was 0, count\('guard'\) was 1\.$/),
    })
  })

  test('an assertion says what it read', () => {
    expect(failure('assert player.health < 10').message).toContain('player.health was 50')
  })

  test("the game's end fails a wait and an await, and stops an until", () => {
    expect(failure('press yield\nwait 1')).toMatchObject({ code: 'tour.game_over', line: 2 })
    expect(failure('press yield\nawait won 1').message).toContain('has been lost')
    expect(passes('press yield; until (false) 5; await lost 1; wait 0').ticks).toBe(1)
  })

  test('the seed is the plan’s, else the tour’s, else the game’s', () => {
    const seeds = [passes('seed 4', { seed: 9 }), passes('boot\nseed 4'), passes('')]
    expect(seeds.map(({ run }) => run.seed)).toEqual([9, 4, 1])
  })
})

describe('events', () => {
  test('one counts from when the last stepping command began', () => {
    expect(passes('await event:game.start 0; press shout; save a; await event:alarm 0').ticks).toBe(
      1,
    )
    expect(failure('press shout; wait 0.1; await event:alarm 0').code).toBe('tour.timeout')
  })

  test('an await uses it up, and an until does not', () => {
    passes('press shout; until event:alarm 1; await event:alarm 0')
    expect(failure('press shout\nawait event:alarm 0\nawait event:alarm 0').line).toBe(3)
  })

  test('staging gives events too, and each is counted', () => {
    const staged = 'wait 1; do {"action": "spawn", "arch": "arch.guard", "count": 2,}\n'
    passes(`${staged}repeat 2 { await event:entity.spawned 0 }`)
    failure(`${staged}repeat 3 { await event:entity.spawned 0 }`)
  })
})

describe('input', () => {
  test('presses in a row each count', () => {
    expect(passes('repeat 3 { press jump }').vars.jumps).toBe(3)
  })

  test('a hold lasts until its release, or for its time', () => {
    expect(passes('hold dig; wait 1; release dig; wait 1; hold dig 0.5; wait 1').vars.dug).toBe(90)
    expect(passes('hold dig; hold jump; wait 0.5; release; wait 1').vars).toMatchObject({
      dug: 30,
      jumps: 1,
    })
  })

  test('a hold that is released before any step is a tap', () => {
    const { run } = passes('hold dig; release dig; wait 0.1')
    expect(frameAt(run, 1)).toMatchObject({ down: [], pressed: ['dig'], released: ['dig'] })
  })

  test('steering and aim are in world terms', () => {
    const { run } = passes(
      'hold move_up 0.01; steer 1 1; aim 90; wait 0.01; steer off; aim off; wait 0.01',
    )
    expect(frameAt(run, 1).move).toEqual([0, -1])
    expect(frameAt(run, 2).move[1]).toBeCloseTo(Math.SQRT1_2)
    expect(frameAt(run, 2).aim).toEqual([0, 1])
    expect(frameAt(run, 3)).toMatchObject({ move: [0, 0], aim: [0, 0] })
  })

  test('a click is once, on the grid, and the pointer stays until it is taken away', () => {
    const { run } = passes(
      'do {"action": "spawn", "arch": "arch.hero", "id": "twin", "at": "vec(1.003, 0, 2)"}\n' +
        'click twin; wait 0.01; point off; wait 0.01',
    )
    expect(frameAt(run, 1)).toMatchObject({ clicked: true, target: 'twin', point: [1, 2] })
    expect(frameAt(run, 2)).toEqual({ ...frameAt(run, 3), point: [1, 2] })
    expect(failure('click').code).toBe('tour.no_pointer')
    expect(failure('click gaurd.0').hint).toContain('guard.0')
  })
})

describe('saves and staging', () => {
  test('a load goes on as the run would have, while its steps only go up', () => {
    const loaded = passes(
      'wait 1; save a; press shout; wait 4; quit; load a; assert same-state; wait 2',
    )
    expect(loaded.stateHash).toBe(passes('wait 3').stateHash)
    expect([loaded.ticks, loaded.run.steps]).toEqual([180, 421])
    expect(failure('save a; wait 1; assert same-state').code).toBe('tour.assert')
    expect(failure('save a; press shout; assert same-state').hint).toMatch(/^var\.\w+ differs/)
  })

  test('staging that fails, fails the tour', () => {
    const text = 'wait 1\ndo {"action": "despawn", "target": "entity(\'nobody\')"}'
    expect(failure(text)).toMatchObject({ code: 'expr.missing_entity', line: 2 })
  })

  test('a warning is given once, though loads replace the simulation', () => {
    const text = "save a; repeat 2 { until (entity('x').health > 0) 0.1; load a }"
    expect(resultOf(played(text), 'sim').diagnostics).toMatchObject([
      { severity: 'warning', column: 26 },
    ])
  })
})

describe('shots', () => {
  test('whoever draws is told of each, and may fail it', () => {
    const playthrough = new Playthrough(game, {
      kind: 'tour',
      file: 'a.tour',
      text: 'wait 1\nshot a with player, guard.0',
    })
    for (const beat of playthrough.beats())
      if (beat !== 'step') beat.hide(beat.subjects[1], 'out of frame')
    expect(playthrough.finish().problems[0].message).toBe(
      'At tick 60: In the shot "a", guard.0 is out of frame.',
    )
  })
})

describe('limits', () => {
  test('commands without a step', () => {
    expect(failure('repeat 1000000000 { }')).toMatchObject({
      code: 'tour.no_step',
      message: expect.stringContaining('100,000'),
    })
    passes('repeat 2 { repeat 30000 { release }; wait 0.01 }')
  })

  test('a wait past the limit of a run is refused before it begins', () => {
    const result = played('wait 1e9')
    expect(result).toMatchObject({ ticks: 0, problems: [{ code: 'run.too_long' }] })
  })

  test('a tour must end within the ticks allowed', () => {
    passes('wait 1', { ticks: 60 })
    expect(failure('wait 1\nwait 1', { ticks: 100 })).toMatchObject({
      code: 'tour.out_of_ticks',
      line: 2,
    })
  })
})
