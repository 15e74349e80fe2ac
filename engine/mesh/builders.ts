import type { JsonObject } from '../base/json'
import type { ContentOf } from '../kit/field'
import type { Figure } from './figure'

/** Pure functions from a Model's `params`, by builder id. */
export type MeshBuilders = Readonly<Record<string, (params: JsonObject) => Figure>>

/** A function for each builder that a kit declares. One that is missing is a type error. */
export const meshBuilders = <Declared extends Record<string, { readonly params: unknown }>>(
  _kit: { readonly builders: Declared },
  builders: { [Id in keyof Declared]: (params: ContentOf<Declared[Id]['params']>) => Figure },
  // Bake has checked each Model's params against the declaration of its builder.
): MeshBuilders => builders as unknown as MeshBuilders
