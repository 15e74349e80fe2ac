import { required } from '#engine/base/invariant'
import type { JsonObject } from '#engine/base/json'
import { style } from '#engine/kit/documents/look'
import type { PackFiles } from '#engine/pack/files'
import { compile, manifest } from '#engine/pack/tests/rig'
import { Look, workshopOf } from '#engine/present/look'
import { withMedia } from '#engine/present/view'
import { loadGame } from '#engine/sim/game'
import { kits } from '../../index'
import { views } from '../../views'
import { pixelsOfPng } from '../rig'

// For tests: documents and their files in, what is drawn from them out.

const STYLE = {
  kind: 'Style',
  id: 'style.test',
  profile: 'lit_ortho3d',
  palette: [{ slot: 'lemon', color: '#ffff00' }],
}

const compiled = (documents: readonly JsonObject[], files: PackFiles) =>
  compile({
    'game.json': manifest('"kits": ["kit.media", "kit.gltf"]'),
    'documents.json': JSON.stringify([STYLE, ...documents]),
    ...files,
  })

/** Each diagnostic, as `CODE MESSAGE HINT`. */
export const said = (documents: readonly JsonObject[], files: PackFiles): string[] =>
  compiled(documents, files).diagnostics.map(
    ({ code, message, hint = '' }) => `${code} ${message} ${hint}`,
  )

/** A game whose media are fetched from `served`. Each `edit` adds its files to that. */
export function lookingAt(documents: readonly JsonObject[], files: PackFiles) {
  const served: Record<string, Uint8Array> = {}
  const fetched: string[] = []
  const fetch = async (file: string) => {
    fetched.push(file)
    return required(served[file], file)
  }
  const workshop = workshopOf(withMedia(views, { fetch, pixels: pixelsOfPng }))
  const gameOf = (...pack: Parameters<typeof compiled>) => {
    const baked = compiled(...pack)
    if (!baked.bundle) throw new Error(JSON.stringify(baked.diagnostics))
    Object.assign(served, baked.files)
    return loadGame(baked.bundle, { kits, sims: [] })
  }
  let game = gameOf(documents, files)
  const look = () => new Look(game, game.get(style, STYLE.id), workshop)
  return {
    served,
    fetched,
    look,
    edit: (...pack: Parameters<typeof compiled>) => (game = gameOf(...pack)),
    /** What `ask` gives once its files have arrived. */
    async whole<Answer>(ask: (look: Look) => Answer): Promise<Answer> {
      ask(look())
      await workshop.media?.arrivals()
      return ask(look())
    },
  }
}
