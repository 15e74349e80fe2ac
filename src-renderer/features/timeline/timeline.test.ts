import { Recorder } from '#engine/run/recorder'
import { PointLane, SpanLane } from '#engine/run/trace/lanes'
import { ListLane, TraceIndex } from '#engine/run/trace/trace-index'
import { NO_INPUT } from '#engine/sim/input-frame'
import { arch, at, spawn, tell, ruleSet } from '#kits/core/shorthand'
import { gameOf } from '#kits/rig'
import { describe, expect, test } from 'vitest'
import { hitIn } from './hit'
import { lanesOf } from './lanes'
import { paintLane } from './paint/lanes'
import { endingChanges } from './summary'
import { around, clockOf, panned, ruleEvery, Scale, showing, wholeSpan, zoomed } from './viewport'

describe('the view', () => {
  const whole = { from: 0, to: 1000 }

  test('zooms about a step, no closer than a few ticks and no wider than the run', () => {
    expect(zoomed(whole, whole, 4, 200)).toEqual({ from: 150, to: 400 })
    expect(zoomed(whole, whole, 1e6, 0)).toEqual({ from: 0, to: 12 })
    expect(zoomed({ from: 0, to: 600 }, whole, 0.5, 0)).toBeUndefined()
    expect(around({ from: 100, to: 200 }, whole)).toEqual({ from: 85, to: 215 })
  })

  test('stays within the run as it pans and follows the playhead', () => {
    const span = { from: 100, to: 200 }
    expect(panned(span, whole, 5000)).toEqual({ from: 900, to: 1000 })
    expect(showing(span, whole, 150)).toBe(span)
    expect(showing(span, whole, 500)).toEqual({ from: 490, to: 590 })
  })

  test('of a growing run holds still until the run outgrows it', () => {
    expect(wholeSpan(0, true)).toEqual(wholeSpan(600, true))
    expect(wholeSpan(601, true).to).toBeGreaterThan(1200)
  })

  test('is ruled in round times', () => {
    const every = (steps) => ruleEvery(new Scale({ from: 0, to: steps }, 720), 60)
    expect([12, 700, 216_000, 1e7].map(every)).toEqual([2, 120, 36_000, 1_080_000])
    expect([clockOf(3599, 60, 2), clockOf(3600, 60), clockOf(65, 60, 2)]).toEqual([
      '0:59.98',
      '1:00',
      '0:01.08',
    ])
  })
})

describe('the lanes', () => {
  const rules = ruleSet([at(10, spawn('wolf'), tell('Howl')), at(50, tell('Quiet'), tell('Still'))])
  const recorder = new Recorder(gameOf([arch('wolf'), rules]))
  const index = new TraceIndex()
  recorder.observe(index)
  recorder.boot(1)
  for (let step = 0; step < 100; step++) recorder.step(NO_INPUT)
  const lanes = (options = {}) =>
    lanesOf(index, new ListLane(), [], { eventsBy: 'kind', filter: '', collapsed: [], ...options })
  const labels = (options) => lanes(options).map(({ label }) => label)

  test('are only those that have something, by kind or by entity', () => {
    expect(labels()).toEqual(['Events', 'entity.spawned', 'game.start', 'message.shown'])
    expect(labels({ eventsBy: 'entity' })).toEqual(['Events', 'wolf.0'])
    expect(labels({ collapsed: ['Events'] })).toEqual(['Events'])
  })

  test('are filtered by name, under one of the events that were found', () => {
    expect(labels({ filter: 'SPAWN', collapsed: ['Events'] })).toEqual([
      'Found',
      'Events',
      'entity.spawned',
    ])
    const [found] = lanes({ filter: 'message howl' })
    expect(found.track.points.count).toBe(1)
  })

  test('tell what is under the pointer', () => {
    const under = (x) => hitIn(lanes().at(-1), index, new Scale({ from: 0, to: 100 }, 1000), x)
    expect(under(504)).toMatchObject({
      step: 50,
      words: 'Tick 50: message.shown text: Quiet, and 1 more',
    })
    expect(under(520)).toBeUndefined()
  })
})

test('a lane of a million things is drawn with a few strokes for each pixel', () => {
  const [points, spans] = [new PointLane(), new SpanLane()]
  for (let step = 0; step < 1_000_000; step++) {
    points.add(step, step)
    spans.begin(step, 'busy')
  }
  for (const track of [
    { type: 'events', points, kind: 'busy' },
    { type: 'spans', spans },
  ]) {
    for (const to of [100, 10_000, 1_000_000]) {
      let strokes = 0
      const stroke = () => ++strokes
      const pen = new Proxy({}, { get: () => stroke })
      const painter = {
        pen,
        scale: new Scale({ from: 0, to }, 1000),
        inks: { series: [] },
        steps: 1e6,
      }
      paintLane(painter, { track, label: 'busy', heightPx: 20 })
      expect(strokes).toBeGreaterThan(99)
      expect(strokes).toBeLessThan(2500)
    }
  }
})

test('a summary has only what ended differently, the outcome first', () => {
  const before = { ticks: 1200, outcome: 'win', vars: { gold: 1, day: 2 }, stats: { health: 4 } }
  const after = { ticks: 1200, outcome: 'lose', vars: { gold: 0, day: 2 }, stats: {} }
  expect(endingChanges({ before, after })).toEqual([
    { path: 'outcome', before: 'won', after: 'lost' },
    { path: 'player.health', before: 4, after: null },
    { path: 'var.gold', before: 1, after: 0 },
  ])
})
