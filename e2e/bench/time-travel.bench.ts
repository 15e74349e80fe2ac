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
import { heldMb, median, percentile, sample, timed } from './measure'
import { CHARM } from './packs'
import { judge, ms, report, shown } from './report'

const HOUR = 216_000
const MINUTE = 3_600

const gamesOf = (game: Game) => new Map([[game.bundle.hash, game]])

const game = gameOfFiles({
  ...(await readPack('samples/tideline')),
  'charm.json': JSON.stringify(CHARM),
})

function seeking(): void {
  const before = heldMb()
  const { run } = play(game, { kind: 'bot', bot: 'random', ticks: HOUR })
  const scrubber = new Scrubber(run, gamesOf(game))
  const index = new TraceIndex()
  const survey = timed(() => scrubber.playback().playTo(run.steps, index))
  const random = Random.named(1, 'seeks')
  const seeks = sample(1000, () => scrubber.seek(random.below(HOUR)))
  if (run.steps < HOUR) throw new Error('The run did not last an hour.')
  judge(
    'A seek in an hour of Tideline, 95th percentile',
    percentile(seeks, 0.95),
    { most: 16, unit: ' ms' },
    `median ${ms(median(seeks))}`,
  )
  judge("That hour's run, snapshots, index and world", heldMb() - before, {
    most: 100,
    unit: ' MB',
  })
  report('Reading that hour once, before seeks are quick', shown(survey / 1000, ' s'))

  const why = new Why(scrubber)
  const asks = sample(101, () => {
    const event = random.below(index.events.count)
    answerOf(why.event(index.eventAt(event).step, index.placeInStep(event)))
  })
  report('Asking why an event happened', ms(median(asks)))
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
  for (const [title, again] of [
    ['recorded input', undefined],
    ['the tour run again', plan],
  ] as const) {
    const times = sample(15, (index) => {
      const edited = gameOfBundle(
        withKnob(game.bundle, { id: 'sentry_windup', value: windUp + (index + 1) / 200 }),
      )
      const { played } = replayUnderEdit({ run, games: gamesOf(game), plan: again }, edited)
      if (played.run.steps !== MINUTE) throw new Error('The run did not last a minute.')
    })
    judge(`A minute replayed under an edit: ${title}`, median(times), { most: 200, unit: ' ms' })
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
  new Scrubber(run, gamesOf(hive)).playback().playTo(run.steps, index)
  const lane = required(index.byKind.get('buzz'), 'lane')
  const drawn = median(sample(101, () => lane.density(0, run.steps, 1500)))
  const searched = median(sample(11, () => index.search('bee.42')))
  report(
    `An index of ${shown(index.events.count)} events`,
    `${shown(index.bytes / 1e6, ' MB')}, ${ms(drawn)} a lane of 1,500 pixels, ${ms(searched)} a search`,
  )
}

seeking()
underEdit()
millionEvents()
