import type { Vec3 } from '../base/vec3'
import { archetype } from '../kit/documents/entities'
import type { Game } from '../sim/game'
import { newRows } from './publisher'
import { modelsOf } from './row-look'
import type { Daylight, Layer, Surface } from './surface'

export interface Figurant extends Vec3 {
  readonly id: string
  readonly arch: string
  readonly facing: number
}

export interface Setting<Data> {
  readonly scene: string
  readonly daylight: Daylight
  readonly layer: Layer<Data>
  readonly data: Data
}

/** A surface that no simulation is behind: some archetypes standing still, as an editor shows them. */
export function tableau<Data>(
  game: Game,
  setting: Setting<Data>,
  cast: readonly Figurant[],
): Surface {
  const archetypes = game.all(archetype).map(({ id }) => id)
  const models = modelsOf(game)
  const rows = newRows(cast.length)
  for (const [row, { arch, x, y, z, facing }] of cast.entries()) {
    const kind = archetypes.indexOf(arch)
    rows.generation[row] = row + 1
    rows.archetype[row] = Math.max(0, kind)
    rows.model[row] = models.ofArchetype[kind] ?? 0
    rows.visible[row] = Number(kind >= 0)
    rows.x[row] = x
    rows.y[row] = y
    rows.z[row] = z
    rows.facing[row] = facing
  }
  const layers = new Map<string, unknown>([[setting.layer.id, setting.data]])
  return {
    tick: 1,
    tickHz: game.tickHz,
    scene: setting.scene,
    archetypes,
    models: models.ids,
    ids: cast.map(({ id }) => id),
    rows,
    before: rows,
    dirty: [[0, rows.count]],
    playerRow: -1,
    camera: { targetRow: -1 },
    aim: undefined,
    beams: [],
    daylight: setting.daylight,
    lights: [],
    events: [],
    chart: undefined,
    field: () => undefined,
    layer: <Wanted>({ id }: Layer<Wanted>) => layers.get(id) as Wanted | undefined,
  }
}
