import { rowsInUse } from '../framed'
import type { Rows, Surface } from '../surface'
import { EVE, FILES, TRANSPORT, type Address } from './names'

const SCALARS = {
  int32: { bytes: 4, set: 'setInt32' },
  uint32: { bytes: 4, set: 'setUint32' },
  float32: { bytes: 4, set: 'setFloat32' },
  float3: { bytes: 4, set: 'setFloat32' },
  uint8: { bytes: 1, set: 'setUint8' },
} as const

interface Column {
  readonly semantic: string
  readonly scalarType: keyof typeof SCALARS
  /** A number of each for every row. */
  readonly parts: readonly ArrayLike<number>[]
  readonly more?: { readonly unit: string; readonly coordinateSpace?: string }
}

const indexesOf = ({ generation }: Rows) => Array.from(generation, (one, row) => (one ? row : -1))

/** The narrow ones come last, so that every number lies on a multiple of its size. */
function columnsOf(surface: Surface): Column[] {
  const { rows } = surface
  const metres = { unit: 'm', coordinateSpace: 'world' }
  const turn = { unit: 'rad', coordinateSpace: 'world.from-x-toward-z' }
  return [
    { semantic: 'entity.index', scalarType: 'int32', parts: [indexesOf(rows)] },
    { semantic: 'entity.generation', scalarType: 'uint32', parts: [rows.generation] },
    {
      semantic: 'transform.position',
      scalarType: 'float3',
      parts: [rows.x, rows.y, rows.z],
      more: metres,
    },
    {
      semantic: 'transform.rotation.radians',
      scalarType: 'float32',
      parts: [rows.facing],
      more: turn,
    },
    { semantic: 'render.scale', scalarType: 'float32', parts: [rows.scale] },
    { semantic: 'render.group.id', scalarType: 'uint32', parts: [rows.model] },
    { semantic: 'render.tint', scalarType: 'uint32', parts: [rows.tint] },
    { semantic: 'render.pose.share', scalarType: 'float32', parts: [rows.poseShare] },
    { semantic: 'render.attention', scalarType: 'float32', parts: [rows.attention] },
    { semantic: 'render.pose', scalarType: 'uint8', parts: [rows.pose] },
    { semantic: 'render.visibility', scalarType: 'uint8', parts: [rows.visible] },
  ]
}

function renderGroupsOf({ rows, models }: Surface) {
  const counts = models.map(() => 0)
  for (const row of rowsInUse(rows)) {
    const model = rows.model[row] ?? 0
    counts[model] = (counts[model] ?? 0) + 1
  }
  const groups = models.map((id, groupId) => ({
    groupId,
    meshAssetRef: id,
    materialAssetRef: '',
    instanceCount: counts[groupId] ?? 0,
    defaultScale: 1,
  }))
  return groups.filter(({ instanceCount }) => instanceCount > 0)
}

/** A tick's rows as one buffer, column after column and little-endian, with the document that maps it. */
export function entityView(surface: Surface, { providerId, viewId }: Address, nowUtc: string) {
  const { tick: generation, rows, dirty } = surface
  const strideOf = ({ scalarType, parts }: Column) => SCALARS[scalarType].bytes * parts.length
  const columns = columnsOf(surface)
  const buffer = new Uint8Array(columns.reduce((sum, one) => sum + strideOf(one) * rows.count, 0))
  const data = new DataView(buffer.buffer)
  let offset = 0
  const described = columns.map((column) => {
    const { semantic, scalarType, parts, more } = column
    const { bytes, set } = SCALARS[scalarType]
    const place = { byteOffset: offset, elementStride: strideOf(column), elementCount: rows.count }
    for (let row = 0; row < rows.count; row++) {
      for (const part of parts) {
        data[set](offset, part[row] ?? 0, true)
        offset += bytes
      }
    }
    return { columnId: semantic, semantic, bufferId: 'rows', scalarType, ...place, ...more }
  })
  const whole = { byteOffset: 0, byteLength: buffer.length, generation }
  const document = {
    schema: EVE.entityView,
    providerId,
    viewId,
    frameId: generation,
    generation,
    publishedAtUtc: nowUtc,
    backend: TRANSPORT,
    synchronizationMode: 'immutable-generation',
    buffers: [{ bufferId: 'rows', backend: TRANSPORT, location: FILES.entities, ...whole }],
    columns: described,
    dirtyRanges: described.flatMap(({ columnId }) =>
      dirty.map(([start, end]) => ({
        columnId,
        startIndex: start,
        count: end - start,
        generation,
      })),
    ),
    renderGroups: renderGroupsOf(surface),
  }
  return { document, buffer }
}
