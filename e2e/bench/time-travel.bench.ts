// Seeking in an hour of Tideline, replaying a minute under an edit, asking why, and a large index.
import { required } from '#engine/base/invariant'
import { Random } from '#engine/base/random'
import { tuning } from '#engine/kit/documents/entities'
import { replayUnderEdit } from '#engine/run/edit/replay-under-edit'
import { withKnob } from '#engine/run/knobs'
import { play } from '#engine/run/playthrough'
import { runUpTo } from '#engine/run/run'
import { Scrubber } from '#engine/run/scrubber'
import { TraceIndex } from '#engine/run/trace/trace-index'
import { answerOf, Why } from '#engine/run/why/why'
import type { Game } from '#engine/sim/game'
import { act, arch, at, ruleSet, spawn } from '#kits/core/shorthand'
import { gameOf, gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import { gameOf as gameOfBundle } from '#main/services/runs/games'

const HOUR = 216_000
const MINUTE = 3_600

function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

const sample = (count: number, work: (index: number) => unknown) =>
  Array.from({ length: count }, (_, index) => timed(() => work(index))).toSorted((a, b) => a - b)
const ms = (times: number[], share = 0.5) =>
  `${times[Math.floor(times.length * share)]?.toFixed(1)} ms`
const gamesOf = (game: Game) => new Map([[game.bundle.hash, game]])

function heldMb(): number {
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

// The random bot would not last an hour, so a rule keeps healing it.
const heal = act('set_stat', { target: 'player', stat: 'health', value: 10 })
const charm = ruleSet([{ on: 'game.tick', cooldownSec: 1, do: [heal] }])
const game = gameOfFiles({
  ...(await readPack('samples/tideline')),
  'charm.json': JSON.stringify(charm),
})

function seeking(): void {
  const before = heldMb()
  const { run, ticks } = play(game, { kind: 'bot', bot: 'random', ticks: HOUR })
  const scrubber = new Scrubber(run, gamesOf(game))
  const index = new TraceIndex()
  const survey = timed(() => scrubber.survey(HOUR, index))
  const random = Random.named(1, 'seeks')
  const seeks = sample(1000, () => scrubber.seek(random.below(HOUR)))
  console.log(`An hour of Tideline by the random bot: ${ticks} ticks, ${index.events.count} events`)
  console.log(`  reading it once, for snapshots and index: ${(survey / 1000).toFixed(1)} s`)
  console.log(`  1,000 seeks: median ${ms(seeks)}, 95th percentile ${ms(seeks, 0.95)}`)
  console.log(`  held by run, snapshots, index and world: ${(heldMb() - before).toFixed(0)} MB`)

  const why = new Why(scrubber)
  const asks = sample(101, () => {
    const event = random.below(index.events.count)
    answerOf(why.event(index.eventAt(event).step, index.placeInStep(event)))
  })
  console.log(`  why an event happened, median of 101: ${ms(asks)}`)
}

function underEdit(): void {
  // The title takes one step of the tour.
  const plan = { kind: 'playtest', id: 'test.win', ticks: MINUTE + 1 } as const
  const run = runUpTo(play(game, plan).run, MINUTE)
  const knobs = game.all(tuning).flatMap((document) => document.knobs)
  const windUp = required(
    knobs.find(({ id }) => id === 'sentry_windup'),
    'such knob',
  ).value
  console.log('A minute of the winning tour under an edit, median of 15')
  for (const [title, again] of [
    ['recorded input', undefined],
    ['the tour run again', plan],
  ] as const) {
    const used = process.cpuUsage()
    const times = sample(15, (index) => {
      const edited = gameOfBundle(
        withKnob(game.bundle, { id: 'sentry_windup', value: windUp + (index + 1) / 200 }),
      )
      const { played } = replayUnderEdit({ run, games: gamesOf(game), plan: again }, edited)
      if (played.run.steps !== MINUTE) throw new Error('The run did not last a minute.')
    })
    const { user, system } = process.cpuUsage(used)
    const cpuMs = (user + system) / 1000 / times.length
    console.log(`  ${title}: ${ms(times)} (mean CPU ${cpuMs.toFixed(0)} ms, all threads)`)
  }
}

function millionEvents(): void {
  const fields = [
    { name: 'self', type: 'entity' },
    { name: 'loud', type: 'number' },
  ]
  const buzz = act('emit', { event: 'buzz', fields: { self: 'self', loud: 'random()' } })
  const rules = [at(0, spawn('bee', { count: 100 })), { on: 'game.tick', for: 'bee', do: [buzz] }]
  const hive = gameOf([arch('bee'), ruleSet(rules, [{ id: 'buzz', fields }])])
  const { run } = play(hive, { kind: 'idle', ticks: 10_000 })
  const index = new TraceIndex()
  new Scrubber(run, gamesOf(hive)).survey(run.steps, index)
  const lane = required(index.byKind.get('buzz'), 'lane')
  console.log(`An index of ${index.events.count} events: ${(index.bytes / 1e6).toFixed(0)} MB`)
  console.log(
    `  a lane across 1,500 pixels: ${ms(sample(101, () => lane.density(0, run.steps, 1500)))}`,
  )
  console.log(`  a search of them all: ${ms(sample(11, () => index.search('bee.42')))}`)
}

seeking()
underEdit()
millionEvents()
