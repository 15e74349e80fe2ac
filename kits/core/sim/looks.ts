import { Scope } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { SurfaceDraft } from '#engine/surface/surface'
import type core from '../kit'

/** Puts each `look` on the surface. A part that fails is left as the archetype has it. */
export function publishLooks({ components }: KitContext<typeof core>, surface: SurfaceDraft): void {
  const scope = new Scope()
  components.look.eachHere((entity) => {
    const { model, tint, scale, visible, site } = components.look.params(entity)
    scope.self = entity
    const look = {
      model: model?.readOr(scope, '') || undefined,
      tint: tint?.readOr(scope, ''),
      scale: scale?.readOr(scope, 1),
      visible: visible?.readOr(scope, true),
    }
    surface.look(entity, look, tint?.site ?? site)
  })
}
