import { field } from '#engine/kit/field'

// The arguments that many Expr functions take.

export const number = <Name extends string>(name: Name) =>
  [name, field.number('A number.')] as const
export const entity = <Name extends string>(name: Name) =>
  [name, field.entity('An entity.')] as const
export const point = <Name extends string>(name: Name) => [name, field.vec3('A point.')] as const
export const tag = ['tag', field.ref('tag', 'A tag.')] as const
