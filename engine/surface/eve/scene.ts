import { cameraRig } from '../../kit/documents/look'
import { RIGS } from '../../kit/profiles'
import type { Game } from '../../sim/game'
import { extentAround, rowsInUse } from '../framed'
import { POSES, type Surface } from '../surface'
import { EVE, FILES, type Address } from './names'

type Prop = string | number | boolean | undefined

export interface Component {
  readonly id: string
  readonly kind: string
  readonly props: Readonly<Record<string, string>>
  readonly children: readonly Component[]
}

/** Every prop is a string, and one with no value is left out. */
export function component(
  id: string,
  kind: string,
  props: Readonly<Record<string, Prop>>,
  children: readonly Component[] = [],
): Component {
  const given = Object.entries(props).filter(([, value]) => value !== undefined)
  const strings = given.map(([name, value]) => [name, String(value)] as const)
  return { id, kind, props: Object.fromEntries(strings), children }
}

const CAMERA_PROPS = {
  yawDeg: 'cameraYawDegrees',
  pitchDeg: 'cameraPitchDegrees',
  viewHeightM: 'cameraViewHeight',
  distanceM: 'cameraDistance',
  fovDeg: 'cameraVerticalFieldOfViewDegrees',
  targetScreenX: 'cameraTargetScreenX',
  targetScreenY: 'cameraTargetScreenY',
  nearM: 'cameraNearClipPlane',
  farM: 'cameraFarClipPlane',
  followRate: 'cameraPositionDamping',
  snapTexels: 'cameraSnapsToTexels',
  occlusion: 'cameraOcclusion',
} as const

function cameraProps(game: Game, { camera: { point, targetRow }, ids }: Surface) {
  const rig = game.find(cameraRig, game.manifest.camera)
  const lens = rig ? RIGS[rig.rig].map((name) => [CAMERA_PROPS[name], rig[name]] as const) : []
  return {
    cameraRig: rig?.rig,
    cameraTargetEntityId: point ? undefined : ids[targetRow],
    cameraTargetPosition: point && [point.x, point.y, point.z].join(),
    ...Object.fromEntries(lens),
  }
}

function pointing({ aim, beams, ids }: Surface): Component[] {
  const rays = beams.map(({ id, row, toward, power, threshold, radiusM, lengthM, color }) =>
    component(`${id}/${ids[row]}`, 'beam.presentation', {
      sourceEntityId: ids[row],
      directionMode: toward ? 'toward-position.v1' : 'source-forward.v1',
      targetPosition: toward && [toward.x, toward.y, toward.z].join(),
      assetRole: id,
      power,
      activationThreshold: threshold,
      radius: radiusM,
      maximumDistance: lengthM,
      renderChannel: 'world.effects',
      color,
    }),
  )
  if (!aim) return rays
  const marker = component('aim', 'aim.presentation', {
    controlledEntityId: ids[aim.row],
    convergenceTargetEntityId: ids[aim.targetRow ?? -1],
    minimumConvergenceDistance: aim.minDistanceM,
    viewDotRole: 'aim.marker',
    viewDotRadius: aim.radiusM,
    color: aim.color,
  })
  return [marker, ...rays]
}

/** Names for the rows. Where each is, only the entity view says. */
const entities = ({ rows, ids, archetypes }: Surface): Component[] =>
  rowsInUse(rows).map((row) =>
    component(`entity/${ids[row]}`, 'world.entity3d', {
      entityId: ids[row],
      entityIndex: row,
      entityKind: archetypes[rows.archetype[row] ?? 0],
    }),
  )

const FIELD_SIDE_M = 64

/** Each field round the camera, a sample a metre, as float32. NaN is no value. */
function fields(game: Game, surface: Surface) {
  const { left, top, widthM, depthM } = extentAround(surface, FIELD_SIDE_M, FIELD_SIDE_M)
  const numbers: number[] = []
  const components = Array.from(game.vocabulary.fields).flatMap(([id, { name, unit }]) => {
    const field = surface.field(id)
    if (!field) return []
    const byteOffset = 4 * numbers.length
    for (let z = top + 0.5; z < top + depthM; z++) {
      for (let x = left + 0.5; x < left + widthM; x++) {
        if (field.type === 'scalar') numbers.push(field.at(x, z) ?? Number.NaN)
        else numbers.push(...(field.at(x, z) ?? [Number.NaN, Number.NaN]))
      }
    }
    return component(`field/${id}`, `field.${field.type}2d`, {
      label: name,
      unit,
      ...(field.type === 'scalar' && { minimum: field.min, maximum: field.max }),
      origin: [left, top].join(),
      size: [widthM, depthM].join(),
      location: FILES.fields,
      byteOffset,
    })
  })
  const data = new DataView(new ArrayBuffer(4 * numbers.length))
  numbers.forEach((number, at) => data.setFloat32(4 * at, number, true))
  return { components, buffer: new Uint8Array(data.buffer) }
}

/** The `world.scene3d` of a tick, and the buffer of its fields. */
export function sceneOf(game: Game, surface: Surface, { viewId }: Address, canMove: boolean) {
  const { rows, ids, playerRow, daylight } = surface
  const sampled = fields(game, surface)
  const props = {
    scene: surface.scene,
    entityViewPointerId: FILES.entityView,
    entityViewSchema: EVE.entityView,
    entityBodyId: viewId,
    poses: POSES.join(),
    playerEntityId: ids[playerRow],
    subjectVisible: Boolean(rows.visible[playerRow]),
    movementEnabled: canMove,
    presentationMode: 'world',
    ...cameraProps(game, surface),
    hour: daylight.hour,
    nightfall: daylight.nightfall,
  }
  const children = [...pointing(surface), ...sampled.components, ...entities(surface)]
  return { scene: component('world', 'world.scene3d', props, children), buffer: sampled.buffer }
}
