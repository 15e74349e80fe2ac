import type { Problem } from '#engine/base/diagnostic'
import { canonicalJson, own } from '#engine/base/json'
import { grouped } from '#engine/base/limits'
import type { DocumentOf } from '#engine/kit/define-document'
import { model, style } from '#engine/kit/documents/look'
import { ownerOf } from '#engine/kit/place'
import { costOf } from '#engine/mesh/figure'
import { defineChecks, error, warning, type BakedContent } from '#engine/pack/kit-checks'
import { builders } from './builders/index'
import { mostTrisOf } from './builders/parts'
import kit from './kit'
import type { PartsParams } from './parts'

type Model = DocumentOf<typeof model>

/** Repeats multiply, so a few lines could otherwise ask for more than a page can build. */
export const MOST_TRIS = 50_000

function* overBudget({ id, builder, params, budget }: Model, content: BakedContent) {
  const build = own(builders, builder)
  if (!build) return
  const { tris, draws } = content.remember(canonicalJson([builder, params]), () =>
    costOf(build(params)),
  )
  if (tris > budget.tris) {
    const message = `${id} has ${grouped(tris)} triangles, and a budget of ${grouped(budget.tris)}.`
    const hint = 'Give it fewer parts or sides, or raise "budget.tris".'
    yield warning(`${id}#budget/tris`, 'actors.over_budget', message, hint)
  }
  if (draws > budget.draws) {
    const message = `${id} takes ${draws} draw calls, and has a budget of ${budget.draws}.`
    const hint = 'Give it fewer variants, or raise "budget.draws".'
    yield warning(`${id}#budget/draws`, 'actors.over_budget', message, hint)
  }
}

/** Uses of a colour that only some other Model's palette has. */
function* borrowedColors(content: BakedContent): Iterable<Problem> {
  const shared = content.all(style).flatMap(({ palette }) => palette)
  for (const name of content.names.in('color').keys()) {
    const has = (palette: Model['palette'] = []) => palette.some(({ slot }) => slot === name)
    if (has(shared)) continue
    for (const { site } of content.uses('color', name)) {
      if (has(content.get(model, ownerOf(site))?.palette)) continue
      const message = `The colour "${name}" is only in the palette of another Model.`
      yield warning(site, 'actors.borrowed_color', message, "Add it to the Style's palette.")
    }
  }
}

export default defineChecks({
  kit,
  codes: {
    'actors.too_many_triangles': {
      meaning: `A Model's parts come to more than ${grouped(MOST_TRIS)} triangles.`,
      mend: 'Give it fewer parts, sides or repeats.',
    },
    'actors.over_budget': {
      meaning: 'A Model costs more to draw than its `budget` allows.',
      mend: 'Simplify it, or raise its budget.',
    },
    'actors.borrowed_color': {
      meaning: "A colour is in no Style's palette, so it is taken from an unrelated Model.",
      mend: "Add it to the Style's palette, or to that of the Model that uses it.",
    },
  },
  *L0(content) {
    for (const { id, builder, params } of content.all(model)) {
      // The params have been checked against the declaration of the builder.
      if (builder !== 'mesh.parts' || mostTrisOf(params as PartsParams) <= MOST_TRIS) continue
      const message = `${id} would have more than the ${grouped(MOST_TRIS)} triangles that a Model may.`
      const hint = 'Give it fewer parts, sides or repeats.'
      yield error(`${id}#params/parts`, 'actors.too_many_triangles', message, hint)
    }
  },
  needs: (content) =>
    content
      .all(model)
      .filter(({ builder }) => own(builders, builder))
      .map(({ id }) => ({ site: `${id}#builder`, ability: 'models' })),
  *L1(content) {
    for (const one of content.all(model)) yield* overBudget(one, content)
    yield* borrowedColors(content)
  },
})
