import path from 'node:path'
import type { Diagnostic } from '#engine/base/diagnostic'
import { Failure } from '#engine/base/failure'
import type { Baked } from '#engine/pack/bake'
import type { Level } from '#engine/pack/compilation'
import { BundleRefused } from '#engine/pack/open-bundle'
import { locate, type SourceMap } from '#engine/pack/source-map'
import type { Locate } from '#engine/run/result'
import type { Game } from '#engine/sim/game'
import { readBundle, writeBundle } from '../services/pack/bundles'
import { gameOf } from '../services/runs/games'
import { Refusal } from './command'
import type { BundleOption } from './pack-argument'
import type { Terminal } from './terminal'

export interface OpenedGame extends Baked {
  readonly game: Game
  /** A bundle that stands in for a pack has neither a folder nor a source map. */
  readonly dir?: string
  readonly sourceMap?: SourceMap
  readonly warnings: readonly Diagnostic[]
  readonly locate: Locate
}

/** The game that a command is to work on, freshly baked. A pack with errors is a Refusal. */
export function openGame(
  pack: string | undefined,
  { bundle }: BundleOption,
  terminal: Terminal,
  level: Level = 'L0',
): Promise<OpenedGame> {
  return bundle === undefined ? fromPack(pack ?? '.', level, terminal) : fromBundle(bundle)
}

async function fromPack(dir: string, level: Level, terminal: Terminal): Promise<OpenedGame> {
  const { compilePack } = await import('./compile-pack')
  const { bundle, files, sourceMap, diagnostics } = await compilePack(dir, level, terminal)
  if (!bundle) throw new Refusal(diagnostics)
  // The bundle is in memory by now, so a pack that may not be written to still runs.
  await writeBundle(dir, { bundle, files }).catch((thrown: unknown) => {
    if (!(thrown instanceof Failure)) throw thrown
    terminal.say(thrown.message)
  })
  return {
    bundle,
    files,
    game: gameOf(bundle),
    dir: path.resolve(dir),
    sourceMap,
    warnings: diagnostics,
    locate: (site) => locate(sourceMap, site),
  }
}

async function fromBundle(dir: string): Promise<OpenedGame> {
  const startOf = (file: string) => ({ file, line: 1, column: 1 })
  try {
    const baked = await readBundle(dir)
    return {
      ...baked,
      game: gameOf(baked.bundle),
      warnings: [],
      locate: () => startOf('content.json'),
    }
  } catch (thrown) {
    if (!(thrown instanceof BundleRefused)) throw thrown
    const { code, message, hint, file } = thrown
    throw new Refusal([{ severity: 'error', code, message, hint, ...startOf(file) }])
  }
}
