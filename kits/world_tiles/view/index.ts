import type { KitView } from '#engine/present/view'
import kit from '../kit'
import type { Surface } from '#engine/surface/surface'
import { worldLayer } from '../layer'
import { FlatScene } from './flat/scene'
import { TileScene } from './scene'

export default {
  kit,
  view(look) {
    const Scene = look.isFlat ? FlatScene : TileScene
    let scene: FlatScene | TileScene | undefined
    const sceneOf = (surface: Surface) => {
      const terrain = surface.layer(worldLayer)?.terrain
      if (terrain !== scene?.terrain) scene = terrain && new Scene(terrain, look)
      return scene
    }
    return {
      land: (surface) => sceneOf(surface)?.land,
      draw({ surface }, sketch) {
        const world = surface.layer(worldLayer)
        if (world) sceneOf(surface)?.draw(world.stagesLeft, sketch)
      },
    }
  },
} satisfies KitView
