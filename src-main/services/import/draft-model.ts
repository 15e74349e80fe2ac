import { required } from '#engine/base/invariant'
import { beside } from '#engine/media/kinds'
import type { Point } from '#engine/mesh/affine'
import type { Figure } from '#engine/mesh/figure'
import { figureOf } from '#kits/gltf/read/figure'
import { outlineOf } from '#kits/gltf/read/outline'
import { vetModel } from '#kits/gltf/read/soundness'
import type { Draft, Intake } from './draft'
import { guessPoses } from './poses'

/** glTF is meant to be in metres, and a model whose longest side is within these is believed. */
const LIKELY_M = { least: 0.1, most: 30 }

const ONE_PIXEL = { width: 1, height: 1, rgba: new Uint8ClampedArray(4) }

function boxOf({ variants }: Figure): { low: number; high: number }[] {
  const corners = variants.flat().flatMap(({ triangles }) => triangles.flat())
  return ([0, 1, 2] as const).map((axis) => ({
    low: corners.reduce((least, at: Point) => Math.min(least, at[axis]), Infinity),
    high: corners.reduce((most, at: Point) => Math.max(most, at[axis]), -Infinity),
  }))
}

/** A scale that makes it about a body's size, and a move that stands it on the origin. */
function guessPlacing(figure: Figure) {
  const box = boxOf(figure)
  const longest = Math.max(...box.map(({ low, high }) => high - low)) || 1
  const isMetres = longest >= LIKELY_M.least && longest <= LIKELY_M.most
  const scale = isMetres ? 1 : Number(`1e${Math.round(Math.log10(1.5 / longest))}`)
  const offsetM = box.map(({ low, high }, axis) => {
    const isAstray = axis === 1 ? Math.abs(low) > 0.05 * longest : low > 0 || high < 0
    const move = isAstray ? -(axis === 1 ? low : (low + high) / 2) : 0
    return Math.round(move * scale * 1000) / 1000
  })
  return { scale, ...(offsetM.some(Boolean) && { offsetM }) }
}

export async function draftModel({ file, companions, placement }: Intake): Promise<Draft> {
  const outline = outlineOf(file.name, file.bytes)
  const named = [...outline.named].map(([uri, name]) => ({
    uri,
    path: beside('', name),
    bytes: required(companions.get(name), name).bytes,
  }))
  vetModel(file.name, outline, new Map(named.map((each) => [each.uri, each])))
  const poses = guessPoses(outline.clips).map(({ pose, name }) => ({ pose, clip: name }))
  const figure = await figureOf(
    {
      file: file.name,
      scale: 1,
      faces: '+z',
      offsetM: [0, 0, 0],
      tint: undefined,
      material: undefined,
      poses: poses.map((pose) => ({ ...pose, cycleSec: undefined })),
    },
    outline,
    Object.fromEntries(named.map(({ uri, bytes }) => [uri, bytes])),
    // Its size is all that is wanted here.
    async () => ONE_PIXEL,
  )
  const path =
    named.length === 0
      ? placement.medium(file)
      : placement.folder(file, new Map(named.map((each) => [each.path, each.bytes])))
  const slug = placement.slug(file.name, 'models', ['model.'])
  const id = `model.${slug}`
  const params = { file: path, ...guessPlacing(figure), ...(poses.length > 0 && { poses }) }
  const budget = { tris: 100 * Math.ceil(outline.triangles / 100) }
  return {
    folder: 'models',
    slug,
    kit: 'kit.gltf',
    documents: [{ kind: 'Model', id, builder: 'mesh.gltf', params, budget }],
    advice: `Give an Archetype or a prop "model": "${id}".`,
  }
}
