import type { JsonObject } from '#engine/base/json'
import { Compiler } from '#engine/pack/compiler'
import type { PackFiles } from '#engine/pack/files'
import { loadGame, type Game } from '#engine/sim/game'
import { NO_INPUT, type InputFrame } from '#engine/sim/input-frame'
import { Sim } from '#engine/sim/sim'
import { readSave } from '#engine/sim/state/save'
import { templates } from '#templates'
import { checks } from './checks'
import { kits } from './index'
import { kitSims } from './sims'

// For tests: documents in, a running simulation out, through the real compiler.

export interface Setting {
  /** Fields of the GameManifest, which is on `tpl.logic` unless they say otherwise. */
  readonly manifest?: JsonObject
  readonly files?: PackFiles
  readonly seed?: number
}

const compiler = new Compiler({ kits, templates, checks })

export function gameOf(documents: readonly JsonObject[], setting: Setting = {}): Game {
  const manifest = { kind: 'GameManifest', id: 'game.test', template: { id: 'tpl.logic' } }
  return gameOfFiles({
    'game.json': JSON.stringify({ ...manifest, ...setting.manifest }),
    'documents.json': JSON.stringify(documents),
    ...setting.files,
  })
}

export function gameOfFiles(files: PackFiles): Game {
  const { bundle, diagnostics } = compiler.compile(files)
  if (bundle) return loadGame(bundle, { kits, sims: kitSims })
  const lines = diagnostics.map(({ file, message, hint = '' }) => `${file}: ${message} ${hint}`)
  throw new Error(`The pack does not bake.\n${lines.join('\n')}`)
}

export function boot(documents: readonly JsonObject[], setting: Setting = {}): Sim {
  const sim = new Sim(gameOf(documents, setting), setting.seed ?? 1)
  sim.boot()
  return sim
}

export function play(sim: Sim, ticks: number, input: Partial<InputFrame> = {}): Sim {
  for (let i = 0; i < ticks; i++) sim.step({ ...NO_INPUT, ...input })
  return sim
}

/** A new simulation from a save that has been through JSON, perhaps under another game. */
export function reloaded(sim: Sim, game = sim.game): { sim: Sim; dropped: string[] } {
  const loaded = new Sim(game, sim.seed)
  return { sim: loaded, dropped: loaded.load(readSave(JSON.parse(JSON.stringify(sim.save())))) }
}

/**
 * Plays frames straight through, beside a twin that is saved and loaded every so many ticks. Gives
 * the first tick at which the two differ, as they will if a kit keeps state that it did not declare.
 */
export function firstDrift(sim: Sim, frames: readonly InputFrame[], every = 1): number | undefined {
  let twin = reloaded(sim).sim
  for (const [index, frame] of frames.entries()) {
    sim.step(frame)
    twin.step(frame)
    if (twin.hash() !== sim.hash()) return sim.tick
    if (index % every === 0) twin = reloaded(twin).sim
  }
  return undefined
}

/** Every message from the latest tick through so many more, each as `TICK TEXT`. */
export function told(sim: Sim, ticks = 0): string[] {
  const latest = () =>
    sim.events.emitted
      .filter(({ id }) => id === 'message.shown')
      .map(({ fields: { text } }) => `${sim.tick} ${typeof text === 'string' ? text : ''}`)
  const messages = latest()
  for (let i = 0; i < ticks; i++) {
    play(sim, 1)
    messages.push(...latest())
  }
  return messages
}
