import { Failure } from '#engine/base/failure'
import { grouped } from '#engine/base/limits'
import { didYouMean } from '#engine/base/nearest'
import { model } from '#engine/kit/documents/look'
import { beside } from '#engine/media/kinds'
import { Misfit } from '#engine/media/refusals'
import { absentMedium } from '#engine/pack/check/media'
import { defineChecks, warning, type Content } from '#engine/pack/kit-checks'
import { mediaProblems, readOnce, type Open } from '#engine/pack/media-checks'
import kit, { type GltfParams } from './kit'
import { outlineOf, type Outline } from './read/outline'
import { vetModel, type Companions } from './read/soundness'

const readOutline = readOnce(outlineOf)

/** The companions with which each model was last found sound. */
const vetted = new WeakMap<Outline, Companions>()

const importedIn = (content: Content) =>
  content
    .all(model)
    .filter(({ builder }) => builder === 'mesh.gltf')
    // The params have been checked against the declaration of the builder.
    .map((document) => ({ ...document, params: document.params as GltfParams }))

function companionsOf(file: string, { named }: Outline, content: Content, open: Open): Companions {
  const companions = [...named].map(([uri, name]) => {
    const path = beside(file, name)
    if (content.names.has('media', path)) {
      return [uri, open('params/file', path, (_, bytes) => ({ path, bytes }))] as const
    }
    const { code, message } = absentMedium(path, content.names)
    const hint = `Put the file beside "${file}", spelled as it is there, or export one GLB.`
    throw new Failure(code, `"${file}" needs "${name}". ${message}`, hint)
  })
  return new Map(companions)
}

function check({ file, poses }: GltfParams, content: Content, open: Open): void {
  const outline = open('params/file', file, readOutline)
  const companions = companionsOf(file, outline, content, open)
  const before = vetted.get(outline)
  if (!before || [...companions].some(([uri, { bytes }]) => before.get(uri)?.bytes !== bytes)) {
    vetModel(file, outline, companions)
    vetted.set(outline, companions)
  }
  const unknown = poses.find(({ clip }) => !outline.clips.includes(clip))
  if (!unknown) return
  const hint = didYouMean(unknown.clip, outline.clips) ?? 'Export it with that animation.'
  const message = `"${file}" has no clip "${unknown.clip}".`
  throw new Misfit(`params/poses/${unknown.pose}/clip`, message, hint)
}

export default defineChecks({
  kit,
  codes: {
    'gltf.over_budget': {
      meaning: "A glTF file has more triangles than its Model's `budget` allows.",
      mend: 'Decimate it, or raise the budget.',
    },
  },
  *L0(content) {
    for (const { id, params } of importedIn(content)) {
      yield* mediaProblems(content, id, (open) => check(params, content, open))
    }
  },
  *L1(content) {
    for (const { id, params, budget } of importedIn(content)) {
      const bytes = content.medium(params.file)
      const triangles = bytes ? readOutline(params.file, bytes).triangles : 0
      if (triangles <= budget.tris) continue
      const message = `${id} has ${grouped(triangles)} triangles, and a budget of ${grouped(budget.tris)}.`
      const hint = 'Decimate it, or raise "budget.tris".'
      yield warning(`${id}#budget/tris`, 'gltf.over_budget', message, hint)
    }
  },
  needs: (content) =>
    importedIn(content).map(({ id }) => ({ site: `${id}#builder`, ability: 'meshFiles' })),
})
