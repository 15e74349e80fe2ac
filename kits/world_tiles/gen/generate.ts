import { Failure, Halt } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { own, type JsonObject } from '#engine/base/json'
import type { Biome } from '../biome'
import { ANY_WAY, columnOf, rowOf, type Terrain } from '../terrain'
import type { WorldGen } from '../world-gen'
import { ground, scatter } from './cover'
import { Draft, NoRoom } from './draft'
import { place, spawns, trail } from './places'
import { cliffBand, height, terraces } from './relief'
import { beach, sea, tarn } from './waters'

export const ownPasses = {
  height,
  sea,
  cliff_band: cliffBand,
  terraces,
  tarn,
  beach,
  ground,
  place,
  trail,
  scatter,
  spawns,
}

export type Pass = JsonObject & { pass: string; id: string; after: readonly string[] }

export interface GenerateOptions {
  /** The documents that those other passes read. */
  readonly reads?: readonly JsonObject[]
  /** Runs a pass that another kit declares. */
  readonly runOther?: (pass: Pass, draft: Draft) => void
  /** These see the world on either side of each pass. Each try has a draft of its own. */
  readonly beforePass?: (pass: Pass, draft: Draft) => void
  readonly afterPass?: (pass: Pass, draft: Draft) => void
}

/** A world that has no room for something is begun again, with other random numbers. */
const MOST_TRIES = 8

/** The world of a seed. Throws a Halt, at the pass to blame, if it cannot be made. */
export function generate(
  gen: WorldGen,
  biome: Biome,
  seed: number,
  options: GenerateOptions = {},
): Terrain {
  const [width = 0, depth = 0] = gen.sizeTiles
  const passes = inOrder(gen)
  for (let attempt = 1; ; attempt++) {
    const draft = new Draft(width, depth, biome, seed, `${gen.id}/${attempt}`)
    const stop = runAll(passes, draft, options)
    if (!stop) return finish(gen, draft)
    const { pass, failure } = stop
    if (failure instanceof NoRoom && attempt < MOST_TRIES) continue
    const message = `The pass "${pass.id}" stops the world of seed ${seed}. ${failure.message}`
    throw new Halt(failure.code, message, `${gen.id}#passes/${pass.id}`, failure.hint)
  }
}

function runAll(
  passes: readonly Pass[],
  draft: Draft,
  { runOther, beforePass, afterPass }: GenerateOptions,
): { pass: Pass; failure: Failure } | undefined {
  for (const pass of passes) {
    const run = own<(params: never, draft: Draft) => void>(ownPasses, pass.pass) ?? runOther
    beforePass?.(pass, draft)
    draft.begin(pass.id)
    try {
      // Checking has held the pass to the parameters that its id declares.
      required(run, `code for the pass ${pass.pass}`)(pass as never, draft)
    } catch (failure) {
      if (failure instanceof Failure) return { pass, failure }
      throw failure
    }
    afterPass?.(pass, draft)
  }
  return undefined
}

/** As written, except that each waits for those in its `after`. Checking has ruled out a cycle. */
export function inOrder(gen: WorldGen): Pass[] {
  const waiting = [...(gen.passes as readonly Pass[])]
  const isReady = ({ after }: Pass) => !waiting.some(({ id }) => after.includes(id))
  return gen.passes.flatMap(() => waiting.splice(waiting.findIndex(isReady), 1))
}

export function finish(
  { id, chunkTiles }: Pick<WorldGen, 'id' | 'chunkTiles'>,
  draft: Draft,
): Terrain {
  const {
    width,
    depth,
    biome,
    levels,
    waters,
    grounds,
    walls,
    ways,
    propAt,
    places,
    spawns: spawned,
    stamps,
  } = draft
  const count = draft.props.length
  const props = {
    count,
    kind: new Uint8Array(count),
    tile: new Int32Array(count),
    x: new Float32Array(count),
    z: new Float32Array(count),
    variant: new Uint8Array(count),
    facingDeg: new Int16Array(count),
  }
  draft.props.forEach(({ kind, tile, east, south, variant, facingDeg = ANY_WAY }, prop) => {
    props.kind[prop] = kind
    props.tile[prop] = tile
    props.x[prop] = columnOf(draft, tile) + (8 + east) / 16
    props.z[prop] = rowOf(draft, tile) + (8 + south) / 16
    props.variant[prop] = variant
    props.facingDeg[prop] = facingDeg
  })
  const land = { width, depth, biome, levels, waters, grounds, walls, ways }
  return { ...land, id, chunkTiles, props, propAt, places, spawns: spawned, stamps }
}
