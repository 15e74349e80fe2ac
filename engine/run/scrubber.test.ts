import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addVar, act, ruleSet } from '#kits/core/shorthand'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { NO_INPUT } from '../sim/input-frame'
import { Playback } from './playback'
import { play } from './playthrough'
import { Recorder } from './recorder'
import { Scrubber } from './scrubber'
import { Snapshots } from './snapshots'

const games = [yard(), yard({ bite: 7 })]
const tap = (action) => ({ ...NO_INPUT, pressed: [action], released: [action] })
const idle = (recorder, steps) => {
  for (let i = 0; i < steps; i++) recorder.step(NO_INPUT)
}

const MOVES = {
  idle: (recorder, size) => idle(recorder, size),
  shout: (recorder) => recorder.step(tap('shout')),
  spawn: (recorder, size) => recorder.stage(act('spawn', { arch: 'arch.guard', count: size % 40 })),
  cull: (recorder) =>
    recorder.stage(
      act('for_each', {
        tag: 'guard',
        where: 'random() < 0.7',
        do: [act('despawn', { target: 'it' })],
      }),
    ),
  save: (recorder, _, saves) => saves.push(recorder.sim.save()),
  load: (recorder, size, saves) => saves.length > 0 && recorder.load(saves[size % saves.length]),
  boot: (recorder, size) => recorder.boot(size % 2),
  edit: (recorder, size) => recorder.rebundle(games[size % 2]),
}

test('seeking in any order gives the hashes and events of straight play', () => {
  const move = fc.tuple(fc.constantFrom('idle', 'idle', ...Object.keys(MOVES)), fc.nat(200))
  const property = fc.property(
    fc.array(move, { minLength: 8, maxLength: 20 }),
    fc.array(fc.nat(), { minLength: 15, maxLength: 25 }),
    fc.boolean(),
    (moves, seeks, watchesLive) => {
      const recorder = new Recorder(games[0])
      const scrubber = new Scrubber(recorder.run, recorder.games)
      const straight = []
      const note = (sim) => straight.push([sim.hash(), sim.happenings(), sim.game])
      recorder.observe({ leaving: note })
      if (watchesLive) recorder.observe(scrubber)
      recorder.boot(3)
      const saves = []
      for (const [name, size] of moves) MOVES[name](recorder, size, saves)
      note(recorder.sim)

      const steps = [
        ...seeks.map((seek) => seek % straight.length),
        ...recorder.run.marks.map(({ step }) => step),
      ]
      for (const step of steps) {
        const sim = scrubber.seek(step)
        expect([sim.hash(), sim.happenings()]).toEqual(straight[step].slice(0, 2))
        expect(sim.game).toBe(straight[step][2])
      }
    },
  )
  fc.assert(property, { seed: 6, numRuns: 25 })
})

test('a seek sees marks made at its step since the last one', () => {
  const recorder = new Recorder(games[0])
  const scrubber = new Scrubber(recorder.run, recorder.games)
  recorder.boot(1)
  idle(recorder, 5)
  scrubber.seek(5)
  recorder.stage(addVar('gold', 9))
  expect(scrubber.seek(5).vars().gold).toBe(9)
  expect(scrubber.seek(4).vars().gold).toBe(0)
})

test('taking over goes on from a step, and leaves the old run as it was', () => {
  const { run, stateHash } = play(games[0], { kind: 'tour', file: '', text: YARD_TOUR })
  const scrubber = new Scrubber(run, new Map([[run.bundle, games[0]]]))
  const recorder = scrubber.takeOver(250)
  expect(recorder.sim.hash()).toBe(scrubber.seek(250).hash())
  recorder.step(tap('jump'))
  idle(recorder, 10)
  expect(recorder.run.steps).toBe(261)
  expect(new Scrubber(recorder.run, recorder.games).seek(261).hash()).toBe(recorder.sim.hash())
  expect(scrubber.seek(Infinity).hash()).toBe(stateHash)
})

test('snapshots thin out to stay within their budget, and seeks stay exact', () => {
  const { run } = play(games[0], { kind: 'idle', ticks: 6000 }, 'hashes')
  const snapshots = new Snapshots(10_000)
  const playback = new Playback(run, new Map([[run.bundle, games[0]]]), snapshots)
  playback.playTo(6000)
  expect(snapshots.bytes).toBeLessThanOrEqual(10_000)
  expect(snapshots.before(6000).step).toBeGreaterThan(3000)
  expect(playback.seek(4020).hash()).toBe(run.checkpoints[66].hash)
})

test('a run that ended in a halt can be scrubbed to its end', () => {
  const loop = [
    { on: 'game.tick', where: 'game.tick == 3', do: [act('emit', { event: 'echo' })] },
    { on: 'echo', do: [act('emit', { event: 'echo' })] },
  ]
  const game = yard({ documents: [{ ...ruleSet(loop, [{ id: 'echo' }]), id: 'rules.loop' }] })
  const { run, problems, stateHash } = play(game, { kind: 'idle', ticks: 10 })
  expect([run.steps, problems.length, stateHash]).toEqual([3, 1, null])
  expect(new Scrubber(run, new Map([[run.bundle, game]])).seek(3).tick).toBe(3)
})

test('after an edit that only looks, seeks give the new game in the same state', () => {
  const { run } = play(games[0], { kind: 'idle', ticks: 300 })
  const scrubber = new Scrubber(run, new Map([[run.bundle, games[0]]]))
  const hash = scrubber.seek(200).hash()
  const restyled = yard({ documents: [{ kind: 'Playtest', id: 'test.new', ticks: 1 }] })
  scrubber.restyle(restyled)
  expect(scrubber.seek(200).game).toBe(restyled)
  expect(scrubber.seek(200).hash()).toBe(hash)
  scrubber.restyle(games[1])
  expect(scrubber.seek(200).game).not.toBe(games[1])
})

test('a Recorder keeps equal frames once, and hashes only when asked', () => {
  const record = (keep) => {
    const recorder = new Recorder(games[0], { keep })
    recorder.boot(1)
    for (let i = 0; i < 130; i++) recorder.step({ ...NO_INPUT, move: i < 100 ? [-0, 0] : [1, 0] })
    return recorder.run
  }
  expect(record('input')).toMatchObject({
    starts: [1, 101],
    frames: [{ move: [0, 0] }, { move: [1, 0] }],
    checkpoints: [],
  })
  expect(record('hashes').checkpoints.map(({ tick }) => tick)).toEqual([60, 120])
  expect(record('nothing')).toMatchObject({ steps: 130, frames: [], marks: [] })
})
