import { DoubleSide, ShaderMaterial, type ShaderMaterialParameters } from 'three'
import { required } from '../../../base/invariant'
import { CLEAR_M, MOST_REVEALED, SPARK_LOOKS } from '../../sketch'
import { JOINTS_A_ROW } from './joint-texture'
import common from './shaders/common.glsl?raw'
import lampShader from './shaders/lamps.glsl?raw'
import lighting from './shaders/lighting.glsl?raw'
import shadowFragment from './shaders/shadow.frag?raw'
import solidFragment from './shaders/solid.frag?raw'
import solidVertex from './shaders/solid.vert?raw'
import sparkFragment from './shaders/spark.frag?raw'
import sparkVertex from './shaders/spark.vert?raw'
import texel from './shaders/texel.glsl?raw'
import waterFragment from './shaders/water.frag?raw'
import waterVertex from './shaders/water.vert?raw'
import { MOST_LAMPS, MOST_MARKS, type Uniforms } from './uniforms'

/** What falls on a surface. A software renderer pays for each loop even when it has no turns. */
export interface Needs {
  readonly lamps: boolean
  readonly marks: boolean
}

const IMPORTED = { defines: { THING: true, IMPORTED: true }, side: DoubleSide }
const BLENDED = { transparent: true, premultipliedAlpha: true, depthWrite: false }

/** Beams are drawn with the sparks, as a look of their own. */
export const BEAM = -1
/** How many times as wide as a beam its glow is. */
export const BEAM_GLOW = 2.5

const CONSTANTS = {
  BEAM,
  BEAM_GLOW,
  JOINTS_A_ROW,
  MOST_LAMPS,
  MOST_MARKS,
  MOST_REVEALED,
  CLEAR_M,
  ...Object.fromEntries(SPARK_LOOKS.map((look, index) => [look.toUpperCase(), index])),
}

/** Every shader that the profile has. None depends on the game, so no edit compiles another. */
export function newMaterials(uniforms: Uniforms) {
  const all: ShaderMaterial[] = []
  const material = (vertex: string, fragment: string, more: ShaderMaterialParameters) => {
    const [vertexShader, fragmentShader] = [common + vertex, common + texel + fragment]
    const defines = { ...CONSTANTS, ...more.defines }
    const made = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, ...more, defines })
    all.push(made)
    return made
  }
  const lit = (
    vertex: string,
    fragment: string,
    more: ShaderMaterialParameters,
    takesMarks = true,
  ) => {
    const variants = (takesMarks ? [false, true] : [false]).flatMap((MARKS) =>
      [false, true].map((LAMPS) =>
        material(lampShader + vertex, lampShader + lighting + fragment, {
          ...more,
          defines: { ...more.defines, MARKS, LAMPS },
        }),
      ),
    )
    return ({ lamps, marks }: Needs) =>
      required(variants[Number(lamps) + 2 * Number(marks)], 'such shader')
  }
  const shadow = (THING: boolean, isImported = false) =>
    material(solidVertex, shadowFragment, {
      defines: { THING, IMPORTED: isImported, SHADOW: true },
      colorWrite: false,
      side: DoubleSide,
    })
  return {
    all,
    // Blades of grass are single triangles.
    ground: lit(solidVertex, solidFragment, { side: DoubleSide }),
    thing: lit(solidVertex, solidFragment, { defines: { THING: true } }, false),
    imported: lit(solidVertex, solidFragment, IMPORTED, false),
    water: lit(waterVertex, waterFragment, BLENDED),
    groundShadow: shadow(false),
    thingShadow: shadow(true),
    importedShadow: shadow(true, true),
    spark: material(sparkVertex, sparkFragment, BLENDED),
  }
}

export type Materials = ReturnType<typeof newMaterials>
