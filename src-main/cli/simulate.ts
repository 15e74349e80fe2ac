import path from 'node:path'
import { hasErrors } from '#engine/base/diagnostic'
import { grouped } from '#engine/base/limits'
import { tourName, type Plan } from '#engine/run/plan'
import { play, playOut, Playthrough } from '#engine/run/playthrough'
import { writeReplay } from '#engine/run/replay/write-replay'
import { fieldsOf, type EngineResult, type Played } from '#engine/run/result'
import { TraceWriter } from '#engine/run/trace/trace-writer'
import { UsageError } from './command'
import { isWorthReplaying, keepFailure, sayHowToOpen } from './failure-replay'
import { writeLines } from './line-file'
import type { OpenedGame } from './open-game'
import type { BundleOption } from './pack-argument'
import { replayPlan, tourPlan } from './run-inputs'
import type { Terminal } from './terminal'
import { sayLastTick } from './text-shot'
import { writeOutput } from './write-output'

export interface SimOptions extends BundleOption {
  readonly seed?: number
  readonly ticks?: number
  readonly tour?: string
  readonly bot?: string
  readonly replay?: string
  readonly record?: string
  readonly trace?: string
}

export async function simulate(
  opened: OpenedGame,
  options: SimOptions,
  terminal: Terminal,
): Promise<Partial<EngineResult>> {
  const { record, trace } = options
  refuseOverwrites(options)
  const plan = await planOf(opened, options, terminal)
  const playthrough = new Playthrough(
    opened.game,
    plan,
    record === undefined ? 'nothing' : 'hashes',
  )
  const played = trace === undefined ? untraced(playthrough) : await traced(playthrough, trace)
  const files = trace === undefined ? [] : [path.resolve(trace)]

  if (played.stateHash !== null) terminal.say(summaryOf(played))
  if (plan.kind === 'tour' && !hasErrors(played.problems)) {
    terminal.print(`tour ${tourName(plan.file)} done`)
  }
  const hasFailed = isWorthReplaying(played.problems) && playthrough.recorder.started
  if (record !== undefined && playthrough.recorder.started) {
    files.push(await writeOutput(record, writeReplay(played.run)))
  }
  const kept = record ?? options.replay
  if (hasFailed) {
    const { run } = record === undefined ? play(opened.game, plan, 'hashes') : played
    const name = plan.kind === 'tour' ? tourName(plan.file) : (options.bot ?? 'idle')
    sayLastTick(opened, run, terminal)
    if (kept === undefined) files.push(...(await keepFailure(opened, name, run, terminal)))
    else sayHowToOpen(opened, kept, terminal)
  }
  const fields = fieldsOf(played, opened.locate)
  return { ...fields, files, diagnostics: [...opened.warnings, ...fields.diagnostics] }
}

function refuseOverwrites({ tour, replay, record, trace }: SimOptions): void {
  const isSame = (a?: string, b?: string) => a && b && path.resolve(a) === path.resolve(b)
  if (isSame(record, tour) || [tour, replay, record].some((other) => isSame(trace, other))) {
    throw new UsageError('--record and --trace each need a file of their own.')
  }
}

async function planOf(opened: OpenedGame, options: SimOptions, terminal: Terminal): Promise<Plan> {
  const { seed, ticks, tour, bot, replay } = options
  if (replay !== undefined) return replayPlan(opened, replay, ticks)
  if (tour !== undefined) return { ...(await tourPlan(opened, tour, terminal)), seed, ticks }
  if (bot !== undefined) return { kind: 'bot', bot, seed, ticks }
  return { kind: 'idle', seed, ticks: ticks ?? 0 }
}

function untraced(playthrough: Playthrough): Played {
  playOut(playthrough)
  return playthrough.finish()
}

const traced = (playthrough: Playthrough, file: string): Promise<Played> =>
  writeLines(file, (write) => {
    const writer = new TraceWriter(playthrough.recorder.run, write)
    playthrough.recorder.observe(writer)
    const played = untraced(playthrough)
    writer.end(played)
    return played
  })

function summaryOf({ run, ticks, outcome, stateHash }: Played): string {
  const ending = outcome === null ? '' : outcome === 'win' ? ', won' : ', lost'
  return `Seed ${run.seed}: tick ${grouped(ticks)}${ending}, state ${stateHash?.slice(0, 12)}.`
}
