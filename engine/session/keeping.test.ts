import { expect, test } from 'vitest'
import { gameOf } from '#kits/rig'
import { inputOf } from '../run/plan'
import { Playback } from '../run/playback'
import { play } from '../run/playthrough'
import { Recorder } from '../run/recorder'
import { readReplay } from '../run/replay/read-replay'
import { writeReplay } from '../run/replay/write-replay'
import { writeTour } from '../run/to-tour/write-tour'
import { keptInMemory } from './keeping'
import { Session } from './session'

const game = gameOf([
  {
    kind: 'Stats',
    id: 'stats.all',
    vars: [
      { id: 'score', default: 0 },
      { id: 'best', default: 0, keep: true },
      { id: 'games', default: 0, keep: true },
      { id: 'name', default: 'Ada', keep: true },
    ],
  },
  {
    kind: 'RuleSet',
    id: 'rules.all',
    rules: [
      { id: 'count', on: 'game.start', do: [{ action: 'add_var', var: 'games', value: 1 }] },
      {
        id: 'score',
        on: 'game.tick',
        do: [
          { action: 'add_var', var: 'score', value: 1 },
          { action: 'set_var', var: 'best', value: 'max(var.best, var.score)' },
        ],
      },
    ],
  },
])

function begun(kept = {}) {
  const session = new Session(new Recorder(game, { keep: 'hashes' }), new Map(), keptInMemory(kept))
  session.begin(1, { title: false })
  return session
}

function wait(session, ticks) {
  for (let i = 0; i < ticks; i++) session.advance({})
  return session
}

test('a kept variable outlives the game, and only what play changed is stored', () => {
  const session = wait(begun(), 5)
  session.quit()
  expect(wait(session, 2).sim.vars()).toEqual({ score: 2, best: 5, games: 2, name: 'Ada' })
  expect(session.kept.get()).toEqual({ best: 5, games: 2 })
})

test('loading an older save does not take it back', () => {
  const session = wait(begun(), 2)
  session.save('a')
  wait(session, 7).load('a')
  expect(session.sim.vars()).toMatchObject({ score: 2, best: 9 })
})

test('what does not fit the game is passed over, and stays in the store', () => {
  const stored = { score: 9, best: 'high', games: Infinity, name: 'Bo', gone: 1 }
  const session = begun(stored)
  expect(session.sim.vars()).toEqual({ score: 0, best: 0, games: 1, name: 'Bo' })
  expect(wait(session, 1).kept.get()).toEqual({ ...stored, best: 1, games: 1 })
})

test('a run holds the values that it began and loaded with, so it replays and scrubs anywhere', () => {
  const session = wait(begun({ best: 40, name: 'Bo' }), 30)
  session.save('a')
  wait(session, 40).load('a')
  const run = wait(session, 5).recorder.seal()
  const replayed = play(game, inputOf(readReplay(writeReplay(run))), 'hashes')
  expect([replayed.problems, replayed.run.last]).toEqual([[], run.last])
  const playback = new Playback(run, session.recorder.games)
  expect([playback.seek(3).vars().best, playback.seek(75).vars().best]).toEqual([40, 70])
})

test('as a tour, it stages them', () => {
  const { run } = wait(begun({ best: 40, name: "B'o" }), 3).recorder
  expect(writeTour(run, game)).toContain('assert var.best == 40')
})
