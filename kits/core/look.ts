import { field } from '#engine/kit/field'

const looks = { scope: { looksOnly: true } }

export const look = {
  description: 'Changes how it is drawn as the game goes. Each Expr is live, and none is state.',
  params: {
    model: field.optional(field.refOrExpr('Model', "Drawn in place of its archetype's.", looks)),
    tint: field.optional(
      field.colorOrExpr('Multiplies its colours. White changes nothing.', looks),
    ),
    scale: field.optional(field.tunable('Multiplies its size as drawn.', { min: 0, ...looks })),
    visible: field.optional(field.expr('bool', 'Whether it is drawn at all.', looks)),
  },
} as const
