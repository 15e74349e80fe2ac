import { siteIn } from '../base/diagnostic'
import { own } from '../base/json'
import type { FieldShape } from '../kit/field-shape'
import type { Place } from '../kit/place'
import type { Game } from '../language/game'
import { spotsIn, UNDECLARED, type Spot } from '../language/spots'
import { nameOf } from '../language/json-tree'
import type { Step } from '../pack/origin'

/** The place that a value would have inside another, were it written. */
export const placeIn = (parent: Place, field: FieldShape, step: Step): Place => ({
  field,
  value: undefined,
  site: siteIn(parent.site, step),
  parent,
  step,
})

/** What is written inside a spot, by key or position. */
export const writtenIn = (spot: Spot, game: Game): Map<Step, Spot> =>
  new Map(
    spotsIn(spot, game).map((inner, index) => [
      inner.entry?.key ? nameOf(inner.entry) : index,
      inner,
    ]),
  )

/** The spot at a key or a position, whether or not anything is written there. */
export function spotIn(parent: Spot, step: Step, game: Game): Spot {
  const { field } = parent.place
  const inner =
    field.type === 'list' || field.type === 'map'
      ? field.of
      : own(game.shapes.fieldsAt(parent.place), String(step))
  return (
    writtenIn(parent, game).get(step) ?? {
      place: placeIn(parent.place, inner ?? UNDECLARED, step),
      node: undefined,
      parent,
    }
  )
}
