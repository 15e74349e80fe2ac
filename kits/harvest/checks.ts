import { item } from '#engine/kit/documents/entities'
import { defineChecks } from '#engine/pack/kit-checks'
import { anyTool } from '../inventory/tools'
import { map } from '../maps/map'
import { biome } from '../world_tiles/biome'
import kit from './kit'

export default defineChecks({
  kit,

  *ways(content) {
    const placed = new Set([
      ...content.picks('pass', 'scatter').map(({ value }) => value.prop),
      ...content.all(map).flatMap(({ legend }) => Object.values(legend).map(({ prop }) => prop)),
    ])
    for (const { id: owner, props } of content.all(biome)) {
      for (const { id, take } of props) {
        if (!take || !placed.has(id)) continue
        yield {
          site: `${owner}#props/${id}/take`,
          what: `The prop ${id}`,
          needs: take.hardness > 0 ? [anyTool(content.all(item), take)] : [],
          gives: take.yields.map((given) => given.item),
        }
      }
    }
  },
})
