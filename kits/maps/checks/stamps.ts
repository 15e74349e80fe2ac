import type { Problem } from '#engine/base/diagnostic'
import { error, type Content } from '#engine/pack/kit-checks'
import { worldGen } from '../../world_tiles/world-gen'
import { map } from '../map'
import { sizeOf } from '../rows'
import { stampsIn } from '../stamp'

/** A Map can be stamped once, where it fits, and is then no scene. */
export function* stampErrors(content: Content): Iterable<Problem> {
  const worlds = new Map<string, string>()
  for (const { gen, map: id, site } of stampsIn(content.all(worldGen))) {
    const laid = content.get(map, id)
    if (!laid) continue
    const { width, depth } = sizeOf(laid)
    const [across = 0, down = 0] = gen.sizeTiles
    const refuse = (message: string, hint: string) =>
      error(`${site}/map`, 'map.stamp', message, hint)
    if (worlds.has(id)) {
      const hint = 'Its entities and doors have ids, so it can be in one place only. Copy it.'
      yield refuse(`${id} is stamped on ${worlds.get(id)} already.`, hint)
    } else if (laid.biome !== gen.biome) {
      const message = `${id} is made of ${laid.biome}, and ${gen.id} of ${gen.biome}.`
      yield refuse(message, 'Give them one Biome.')
    } else if (width > across || depth > down) {
      const message = `${id} is ${width} by ${depth} tiles, and ${gen.id} only ${across} by ${down}.`
      yield refuse(message, 'Make the world larger.')
    }
    worlds.set(id, gen.id)
  }
  for (const [id, world] of worlds) {
    for (const { site } of content.uses('scene', id)) {
      const message = `${id} is stamped on ${world}, so it is no scene of its own.`
      yield error(site, 'world.no_such_scene', message, `Name ${world}.`)
    }
  }
}
