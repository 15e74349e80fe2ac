import type { JsonObject } from '../../base/json'
import type { FieldShape, Range } from '../../kit/field-shape'

export const SPELLINGS = {
  identifier: '^[A-Za-z_][A-Za-z0-9_]*$',
  dotted: '^[A-Za-z0-9_][A-Za-z0-9_.-]*$',
} as const

const COLOR = '^#[0-9a-fA-F]{6}$'

const SCALAR = ['number', 'boolean', 'string']
const NUMBER = { type: 'number' }

const within = ({ min, max }: Range) => ({ minimum: min, maximum: max })

/**
 * The JSON Schema of a field's own value, less whatever lies inside it. The compiler checks each
 * place against its piece, and the published schemas are these pieces put together.
 */
export function pieceOf(field: FieldShape): JsonObject {
  switch (field.type) {
    case 'number':
      return { type: field.integer ? 'integer' : 'number', ...within(field) }
    case 'bool':
      return { type: 'boolean' }
    case 'color':
      return { type: 'string', pattern: field.orExpr ? `${COLOR}|^[^#]` : COLOR }
    case 'string':
      return { type: 'string', pattern: field.pattern }
    case 'name':
      return { type: 'string', pattern: SPELLINGS[field.spelling] }
    case 'ref':
    case 'text':
    case 'entity':
      return { type: 'string' }
    case 'enum':
      return { enum: field.values }
    case 'scalar':
      return { type: SCALAR }
    case 'json':
      return {}
    case 'vec3':
      return {
        type: 'object',
        properties: { x: NUMBER, y: NUMBER, z: NUMBER },
        required: ['x', 'y', 'z'],
        additionalProperties: false,
      }
    case 'expr':
      if (field.result === 'number') return { type: ['number', 'string'], ...within(field) }
      if (field.result === 'bool') return { type: ['boolean', 'string'] }
      return { type: typeof field.result === 'string' ? 'string' : SCALAR }
    case 'list':
      return { type: 'array', minItems: field.minItems, maxItems: field.maxItems }
    default:
      return { type: 'object' }
  }
}
