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
interface Chunk {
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
  const chunks = new Map<string, Chunk>()
  function take(file: string): Chunk[] {
    if (chunks.has(file)) return []
    const chunk = required(player.chunks[file], `chunk ${file}`)
    chunks.set(file, chunk)
    return [chunk, ...chunk.imports.flatMap(take)]
  }
  const fileOf = (name: string) => required(player.parts[name], `part ${name} of the player`)
  const brought = new Map(names.map((name) => [name, take(fileOf(name))]))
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
