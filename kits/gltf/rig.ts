import { Document, WebIO, type GLTF } from '@gltf-transform/core'
import { makePng } from '../media/rig'

// For tests: a small model, made on the spot.

export interface Post {
  /** How many of the file's units make a metre. */
  readonly unit?: number
  /** The colour of its texture. */
  readonly rgb?: readonly [number, number, number]
}

/** Anticlockwise from outside. Bits 0, 1 and 2 of a corner's index put it at +X, on top and at +Z. */
const BOX = [4, 5, 7, 6, 1, 0, 2, 3, 5, 1, 3, 7, 0, 4, 6, 2, 6, 7, 3, 2, 0, 1, 5, 4]

/**
 * A textured post, 1 m wide, 0.5 m deep and 2 m tall, whose top is skinned to a joint halfway up.
 * `Idle` stands still, and `Walk` takes 1 s to bow the top a quarter turn toward +Z and back.
 */
export function postModel({ unit = 1, rgb = [255, 0, 255] }: Post = {}): Document {
  const model = new Document()
  const buffer = model.createBuffer()
  const numbers = (
    type: GLTF.AccessorType,
    values: number[],
    Kind: Float32ArrayConstructor | Uint16ArrayConstructor = Float32Array,
  ) => model.createAccessor('', buffer).setType(type).setArray(new Kind(values))
  const each = (of: (x: number, y: number, z: number) => number[]) =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((at) => of(at & 1, (at >> 1) & 1, at >> 2))
  const indices = BOX.flatMap((_, at) =>
    at % 4 ? [] : [0, 1, 2, 0, 2, 3].map((k) => BOX[at + k] ?? 0),
  )
  const png = new Uint8Array(makePng(2, 2, () => [...rgb, 255]))
  const texture = model
    .createTexture()
    .setImage(png)
    .setMimeType('image/png')
    .setURI('paint job.png')
  const primitive = model
    .createPrimitive()
    .setIndices(numbers('SCALAR', indices, Uint16Array))
    .setAttribute(
      'POSITION',
      numbers(
        'VEC3',
        each((x, y, z) => [x - 0.5, 2 * y, z / 2 - 0.25].map((m) => m * unit)),
      ),
    )
    .setAttribute(
      'TEXCOORD_0',
      numbers(
        'VEC2',
        each((x, y) => [x, y]),
      ),
    )
    .setAttribute(
      'JOINTS_0',
      numbers(
        'VEC4',
        each((_, y) => [y, 0, 0, 0]),
        Uint16Array,
      ),
    )
    .setAttribute(
      'WEIGHTS_0',
      numbers(
        'VEC4',
        each(() => [1, 0, 0, 0]),
      ),
    )
    .setMaterial(model.createMaterial().setBaseColorTexture(texture))

  const waist = model.createNode('waist').setTranslation([0, unit, 0])
  const foot = model.createNode('foot').addChild(waist)
  const lowered = (y: number) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1]
  const bound = numbers('MAT4', [...lowered(0), ...lowered(unit)])
  const skin = model.createSkin().addJoint(foot).addJoint(waist).setInverseBindMatrices(bound)
  const body = model.createNode('body').setMesh(model.createMesh().addPrimitive(primitive))
  model.createScene().addChild(foot).addChild(body.setSkin(skin))

  const [upright, bowed] = [
    [0, 0, 0, 1],
    [Math.SQRT1_2, 0, 0, Math.SQRT1_2],
  ]
  for (const [name, middle] of Object.entries({ Idle: upright, Walk: bowed })) {
    const sampler = model
      .createAnimationSampler()
      .setInput(numbers('SCALAR', [0, 0.5, 1]))
      .setOutput(numbers('VEC4', [...upright, ...middle, ...upright]))
    const channel = model.createAnimationChannel().setTargetNode(waist).setTargetPath('rotation')
    model.createAnimation(name).addSampler(sampler).addChannel(channel.setSampler(sampler))
  }
  return model
}

export const glbOf = (model: Document): Promise<Uint8Array> => new WebIO().writeBinary(model)

export const makeGlb = (post?: Post): Promise<Uint8Array> => glbOf(postModel(post))
