import { Ajv2020 } from 'ajv/dist/2020'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { yard, YARD_TOUR } from '#kits/core/yard'
import { playOut, Playthrough } from '../playthrough'
import { resultOf } from '../result'
import { engineResultSchema, traceLineSchema } from '../schemas'
import { Scrubber } from '../scrubber'
import { checkWatch, WatchTrack } from '../watch'
import { PointLane, SpanLane } from './lanes'
import { Series } from './series'
import { TraceIndex } from './trace-index'
import { TraceWriter } from './trace-writer'

const game = yard()
const text = `${YARD_TOUR}until (entity('x').alive) 0\n`
const playthrough = new Playthrough(game, { kind: 'tour', file: 'a.tour', text }, 'hashes')
const { recorder } = playthrough
const lines = []
const writer = new TraceWriter(recorder.run, (line) => lines.push(JSON.parse(line)))
const index = new TraceIndex()
const health = new WatchTrack('player.health')
const angry = new WatchTrack("entity('guard.0').brain_fsm.state == 'angry'")
for (const observer of [writer, index, health, angry]) recorder.observe(observer)
playOut(playthrough)
const played = playthrough.finish()
writer.end(played)

const brief = (lane) =>
  lane.between(0, Infinity).map(({ from, to, label }) => `${label} ${from}-${to}`)

describe('a trace file', () => {
  test('has lines of the published shapes, as the result has', () => {
    const ajv = new Ajv2020()
    const isLine = ajv.compile(traceLineSchema)
    expect(lines.filter((line) => !isLine(line))).toEqual([])
    expect(isLine({ type: 'hash', t: 60 })).toBe(false)
    expect(
      ajv.validate(engineResultSchema, JSON.parse(JSON.stringify(resultOf(played, 'sim')))),
    ).toBe(true)
  })

  test('tells the run from its header to its footer', () => {
    const ofType = (type) => lines.filter((line) => line.type === type)
    expect(lines[0]).toMatchObject({
      type: 'header',
      seed: 5,
      source: { kind: 'tour', name: 'a.tour' },
    })
    expect(ofType('boot')).toMatchObject([
      { t: 0, from: 'fresh' },
      { t: 91, from: 'save' },
    ])
    expect(ofType('hash').map(({ hash }) => hash)).toEqual(
      played.run.checkpoints.map(({ hash }) => hash),
    )
    expect(ofType('tick')[1]).toMatchObject({
      t: 91,
      frame: { pressed: ['shout'] },
      player: { health: 50 },
      events: [{ id: 'input.pressed' }, { id: 'alarm', fields: { loud: 3 } }],
    })
    expect(ofType('warning')).toMatchObject([{ code: 'expr.missing_entity' }])
    expect(lines.at(-1)).toMatchObject({ type: 'footer', ok: true, stateHash: played.stateHash })
  })
})

describe('the index', () => {
  const eventsOf = (some, lane = some.events) =>
    lane.between(0, Infinity).map((item) => some.eventAt(item))

  test('holds the events that the trace file has, and a playback in slices finds the same', () => {
    const written = lines.flatMap(({ events = [] }) => events)
    expect(eventsOf(index).map(({ id, fields }) => ({ id, fields }))).toEqual(written)
    const replayed = new TraceIndex()
    const playback = new Scrubber(played.run, recorder.games).playback()
    while (playback.step < played.run.steps)
      playback.playTo(Math.min(playback.step + 77, played.run.steps), replayed)
    expect(eventsOf(replayed)).toEqual(eventsOf(index))
  })

  test('has lanes by kind and by entity, and finds words', () => {
    expect(eventsOf(index, index.byKind.get('alarm')).map(({ step }) => step)).toEqual([91, 485])
    expect(eventsOf(index, index.byEntity.get('guard.2'))).toMatchObject([
      { id: 'entity.spawned', step: 211 },
    ])
    expect(index.search('PRESSED jum').count).toBe(3)
  })

  test('has states, sequences and input as spans', () => {
    expect(brief(index.states.get('guard.0')).slice(0, 3)).toEqual([
      'calm 0-92',
      'angry 92-152',
      'calm 152-305',
    ])
    expect(brief(index.states.get('guard.1'))).toEqual(['calm 211-304'])
    expect(brief(index.sequences.get('toll'))).toEqual(['toll 91-291', 'toll 304-504'])
    expect(brief(index.inputs.get('dig'))).toEqual(['dig 92-212'])
  })

  test('leads from steps to ticks and tour lines, and back', () => {
    expect([303, 304, 305].map((step) => index.tickAt(step))).toEqual([303, 91, 92])
    expect([index.stepOfTick(100, 0), index.stepOfTick(100), index.stepOfTick(9999)]).toEqual([
      100,
      313,
      undefined,
    ])
    expect([index.lineAt(90), index.lineAt(91)]).toEqual([2, 3])
    expect(index.stepsOfLine(6)).toEqual([91])
  })
})

describe('a watch', () => {
  test('follows a number, and knows when a condition turned true', () => {
    expect([91, 92, 304].map((step) => health.numbers.at(step))).toEqual([50, 48, 50])
    expect(angry.rises.between(0, Infinity)).toEqual([92, 305, 486])
  })

  test('must give a plain value, and may not roll dice', () => {
    expect(checkWatch(game, 'var.gold > 1')).toEqual({ type: 'bool' })
    expect(checkWatch(game, 'player.pos').problem.code).toBe('run.watch')
    expect(checkWatch(game, 'random()').problem).toBeDefined()
  })
})

test('lanes and series answer as a plain scan would', () => {
  const entries = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: -50, max: 50 })), {
    minLength: 600,
    maxLength: 900,
  })
  const property = fc.property(
    entries,
    fc.nat(1200),
    fc.integer({ min: 1, max: 900 }),
    (pairs, from, length) => {
      const [points, spans, series] = [new PointLane(), new SpanLane(), new Series()]
      let step = 0
      const rows = pairs.map(([gap, value]) => ({ step: (step += gap + 1), value }))
      for (const row of rows) {
        points.add(row.step, 0)
        spans.begin(row.step, String(row.value))
        series.set(row.step, row.value)
      }
      const inside = rows.filter((row) => row.step >= from && row.step < from + length)
      expect(points.density(from, from + length, 7).reduce((a, b) => a + b)).toBe(inside.length)
      const standing = rows.findLast((row) => row.step <= from)
      expect(spans.at(from)?.label).toBe(standing && String(standing.value))
      const values = [...inside, ...(standing ? [standing] : [])].map(({ value }) => value)
      expect(series.extent(from, from + length - 1)).toEqual(
        values.length > 0 ? [Math.min(...values), Math.max(...values)] : undefined,
      )
      expect(spans.between(from, from + length, length / 10).length).toBeLessThanOrEqual(24)
    },
  )
  fc.assert(property, { seed: 3, numRuns: 40 })
})
