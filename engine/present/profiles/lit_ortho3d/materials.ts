import { DoubleSide, ShaderMaterial, type ShaderMaterialParameters } from 'three'
import { CLEAR_M, MOST_REVEALED, SPARK_LOOKS } from '../../sketch'
import common from './shaders/common.glsl?raw'
import lighting from './shaders/lighting.glsl?raw'
import solidFragment from './shaders/solid.frag?raw'
import solidVertex from './shaders/solid.vert?raw'
import sparkFragment from './shaders/spark.frag?raw'
import sparkVertex from './shaders/spark.vert?raw'
import waterFragment from './shaders/water.frag?raw'
import waterVertex from './shaders/water.vert?raw'
import { MOST_LAMPS, MOST_MARKS, type Uniforms } from './uniforms'

const BLENDED = { transparent: true, premultipliedAlpha: true, depthWrite: false }

const CONSTANTS = {
  MOST_LAMPS,
  MOST_MARKS,
  MOST_REVEALED,
  CLEAR_M,
  ...Object.fromEntries(SPARK_LOOKS.map((look, index) => [look.toUpperCase(), index])),
}

/** Every shader that the profile has. None depends on the game, so no edit compiles another. */
export function newMaterials(uniforms: Uniforms) {
  const material = (vertex: string, fragment: string, more: ShaderMaterialParameters) =>
    new ShaderMaterial({
      uniforms,
      vertexShader: common + vertex,
      fragmentShader: common + fragment,
      ...more,
      defines: { ...CONSTANTS, ...more.defines },
    })
  const lit = (more: ShaderMaterialParameters) =>
    material(solidVertex, lighting + solidFragment, more)
  const shadow = (defines: Record<string, boolean>) =>
    material(solidVertex, 'void main() { gl_FragColor = vec4(1.0); }', {
      defines: { ...defines, SHADOW: true },
      colorWrite: false,
      side: DoubleSide,
    })
  return {
    // Blades of grass are single triangles.
    ground: lit({ side: DoubleSide }),
    thing: lit({ defines: { THING: true } }),
    groundShadow: shadow({}),
    thingShadow: shadow({ THING: true }),
    water: material(waterVertex, lighting + waterFragment, BLENDED),
    spark: material(sparkVertex, sparkFragment, BLENDED),
  }
}

export type Materials = ReturnType<typeof newMaterials>
