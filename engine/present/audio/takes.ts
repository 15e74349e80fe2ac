import { required } from '../../base/invariant'
import { own } from '../../base/json'
import { Random } from '../../base/random'
import type { DocumentOf } from '../../kit/define-document'
import type { sound } from '../../kit/documents/sound'
import type { Samples, SoundBuilders } from './builders'
import { gainOf, normalise } from './levels'

export type Sound = DocumentOf<typeof sound>

/** One variant of a Sound, with its peak at the Sound's level. It depends on nothing else. */
export function buildTake(recipe: Sound, variant: number, builders: SoundBuilders): Samples {
  const build = required(own(builders, recipe.builder), `builder ${recipe.builder}`)
  const random = Random.named(variant, 'sound')
  return normalise(build(recipe.params as never, { variant, random }), gainOf(recipe.levelDb))
}
