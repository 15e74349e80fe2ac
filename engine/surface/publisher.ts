import type { Sim } from '../sim/sim'
import { modelsOf, setLook } from './row-look'
import { NO_TINT, POSES, type Layer, type Rows, type Surface, type SurfaceDraft } from './surface'

const COLUMNS = [
  'generation',
  'archetype',
  'x',
  'y',
  'z',
  'facing',
  'pose',
  'poseShare',
  'attention',
  'model',
  'tint',
  'scale',
  'visible',
] as const

export function newRows(count: number): Rows {
  const floats = () => new Float32Array(count)
  return {
    count,
    generation: new Uint32Array(count),
    archetype: new Uint16Array(count),
    x: floats(),
    y: floats(),
    z: floats(),
    facing: floats(),
    pose: new Uint8Array(count),
    poseShare: floats(),
    attention: floats(),
    model: new Uint16Array(count),
    tint: new Uint32Array(count).fill(NO_TINT),
    scale: floats().fill(1),
    visible: new Uint8Array(count),
  }
}

/** Publishes a simulation's surface when it is asked for, and at most once for each change. */
export class Publisher {
  private latest: Surface | undefined = undefined
  private isFresh = false

  constructor(private readonly sim: Sim) {}

  surface(): Surface {
    const { sim, latest } = this
    if (latest && this.isFresh) return latest
    this.latest = publish(sim, latest?.scene === sim.scene.value ? latest.rows : undefined)
    this.isFresh = true
    return this.latest
  }

  changed(): void {
    this.isFresh = false
  }

  /** The state was replaced, so the next surface does not follow from the last. */
  forget(): void {
    this.latest = undefined
  }
}

/** How the simulation looks now. `before` is the rows as last published, if they lead to these. */
function publish(sim: Sim, before: Rows | undefined): Surface {
  const { entities } = sim
  const rows = newRows(entities.rowCount)
  const models = modelsOf(sim.game)
  const ids = Array.from({ length: rows.count }, () => '')
  entities.all.each((row) => {
    if (!sim.isHere(row)) return
    ids[row] = entities.id.get(row)
    rows.generation[row] = entities.serialOf(row)
    const kind = entities.kindOf(row).index
    rows.archetype[row] = kind
    rows.model[row] = models.ofArchetype[kind] ?? 0
    rows.visible[row] = 1
    rows.x[row] = entities.x.get(row)
    rows.y[row] = entities.y.get(row)
    rows.z[row] = entities.z.get(row)
    rows.facing[row] = entities.facing.get(row)
  })

  const layers = new Map<string, unknown>()
  const draft: SurfaceDraft = {
    rows,
    camera: { targetRow: sim.player },
    aim: undefined,
    beams: [],
    chart: undefined,
    daylight: { hour: 12, nightfall: 0 },
    lights: [],
    pose(row, pose, share = 0) {
      rows.pose[row] = POSES.indexOf(pose)
      rows.poseShare[row] = share
    },
    look: (row, look, site) => setLook(sim, rows, row, look, site),
    put: (layer, data) => void layers.set(layer.id, data),
  }
  for (const hook of sim.handlers.each('publish')) hook(draft)

  return {
    tick: sim.tick,
    tickHz: sim.tickHz,
    scene: sim.scene.value,
    archetypes: [...entities.kinds.keys()],
    models: models.ids,
    ids,
    rows,
    before: before ?? rows,
    dirty: before ? dirtyRanges(rows, before) : [[0, rows.count]],
    playerRow: sim.player,
    camera: draft.camera,
    aim: draft.aim,
    beams: draft.beams,
    daylight: draft.daylight,
    lights: draft.lights,
    events: sim.happenings(),
    chart: draft.chart,
    field: (id) => sim.handlers.find('fields', id)?.(),
    layer: <Data>({ id }: Layer<Data>) => layers.get(id) as Data | undefined,
  }
}

function dirtyRanges(rows: Rows, before: Rows): [number, number][] {
  const ranges: [number, number][] = []
  const differs = new Uint8Array(rows.count)
  for (const column of COLUMNS) {
    const [now, then] = [rows[column], before[column]]
    for (let row = 0; row < rows.count; row++) if (now[row] !== then[row]) differs[row] = 1
  }
  for (let row = 0; row < rows.count; row++) {
    if (!differs[row]) continue
    const last = ranges.at(-1)
    if (last?.[1] === row) last[1]++
    else ranges.push([row, row + 1])
  }
  return ranges
}
