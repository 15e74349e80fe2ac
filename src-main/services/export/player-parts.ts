import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Failure } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { PLAYER_GLOBAL } from '#engine/player/page/cargo'
import { unlessMissing } from '../files/disk-failure'

export const PARTS_FILE = 'parts.json'

export interface Licence {
  readonly name: string
  readonly version: string
  /** Its SPDX id. */
  readonly licence: string
  readonly text: string
}

/** Minified CommonJS, which requires other chunks as `./NAME`. */
export interface Chunk {
  readonly code: string
  readonly imports: readonly string[]
  readonly licences: readonly Licence[]
}

/** What the build leaves for export. */
export interface PlayerParts {
  /** The chunk behind `loader`, `core`, each `kit.NAME` and each `profile.NAME`. */
  readonly parts: Readonly<Record<string, string>>
  readonly chunks: Readonly<Record<string, Chunk>>
}

export async function readPlayerParts(dir: string): Promise<PlayerParts> {
  const text = await unlessMissing(readFile(join(dir, PARTS_FILE), 'utf8'))
  if (text !== undefined) return JSON.parse(text)
  const hint = 'Run `npm run build`, or install Gamewright again.'
  throw new Failure('export.no_player', 'This copy of Gamewright has no player to export.', hint)
}

export interface Joined {
  readonly script: string
  /** The chunks that each part brought, and that no part before it had. */
  readonly brought: ReadonlyMap<string, readonly Chunk[]>
}

const REQUIRE = 'const l={},r=n=>(l[n]||m[n](l[n]={},r),l[n]);'

function joinParts(
  player: PlayerParts,
  names: string[],
  ending: (parts: string[]) => string,
): Joined {
  const fileOf = (name: string) => required(player.parts[name], `part ${name} of the player`)
  /** Adds a chunk and all that it needs, and gives those that were not there yet. */
  function take(file: string, into: Map<string, Chunk>): Chunk[] {
    if (into.has(file)) return []
    const chunk = required(player.chunks[file], `chunk ${file}`)
    into.set(file, chunk)
    return [chunk, ...chunk.imports.flatMap((each) => take(each, into))]
  }
  // Core and profile first, and then a kit before those that build on it, so that each brings its own code.
  const rank = (name: string) => (name === 'core' ? 0 : take(fileOf(name), new Map()).length)
  const isKit = (name: string) => Number(name.startsWith('kit.'))
  const inOrder = names.toSorted((a, b) => isKit(a) - isKit(b) || rank(a) - rank(b))
  const chunks = new Map<string, Chunk>()
  const brought = new Map(inOrder.map((name) => [name, take(fileOf(name), chunks)]))
  const table = [...chunks].map(([file, { code }]) => `"./${file}"(exports,require){${code}\n}`)
  const end = ending(names.map((name) => `r("./${fileOf(name)}")`))
  return {
    script: `(m=>{${REQUIRE}${end}})((()=>{"use strict";return{${table.join()}}})());\n`,
    brought,
  }
}

export const joinLoader = (player: PlayerParts): Joined => joinParts(player, ['loader'], String)

/** One plain script that holds the core and these parts, and nothing else. */
export const joinPlayer = (player: PlayerParts, names: readonly string[]): Joined =>
  joinParts(
    player,
    ['core', ...names],
    ([core, ...parts]) =>
      `globalThis.${PLAYER_GLOBAL}={start:${core}.start,parts:[${parts.join()}]}`,
  )
