import { defineChecks } from '#engine/pack/kit-checks'
import { layoutErrors } from './checks/layout'
import { reachWarnings } from './checks/reach'
import { stampErrors } from './checks/stamps'
import kit from './kit'
import { map } from './map'

export default defineChecks({
  kit,
  codes: {
    'map.legend': {
      meaning: "A key of a Map's legend is not one character, or what it stands for cannot be.",
      mend: 'Use one letter, digit or sign other than a space, and make a tile water or wall, not both.',
    },
    'map.unknown_tile': {
      meaning: 'A row of a Map has a character that its legend lacks, or a height that is none.',
      mend: 'Add it to the legend, or use one that is there. Heights are `0` to `9`, then `a` to `z`.',
    },
    'map.uneven': {
      meaning:
        "A Map's rows are not all of one length, or its `heights` are not the size of its `tiles`.",
      mend: 'Make them even. A space in `tiles` is no tile, so it can fill a row out.',
    },
    'map.outside': {
      meaning: 'An entity, place, area, door or stop of a route lies beyond the edge of its Map.',
      mend: 'Move it, or make the Map larger. Columns and rows count from 0.',
    },
    'map.reserved_id': {
      meaning: "A Map's entity has an id that the player, or a door's own entity, has.",
      mend: 'Rename it.',
    },
    'map.stamp': {
      meaning: 'A `stamp` pass lays a Map that is too large, of another Biome, or laid already.',
      mend: "Give the Map its world's Biome, keep it within the world's size, and lay it once.",
    },
    'map.blocked': {
      meaning: 'A door, its doorstep, a walker or a stop of its route is where no body can stand.',
      mend: 'Move it, or clear the tile. A wide prop leaves a doorway only if it has `facingDeg`.',
    },
    'map.out_of_reach': {
      meaning:
        'No walk from the start, through any doors, leads to a scene or to something in one.',
      mend: 'Open a way or link a door to it, and put each key on this side of its lock.',
    },
    'map.door_shut': {
      meaning:
        'A tour must go through a door that is locked, barred by its `when`, or leads nowhere.',
      mend: 'Fetch its key first. To test that it stays shut, use `try_door`.',
    },
  },

  *L0(content) {
    for (const each of content.all(map)) yield* layoutErrors(each, content)
    yield* stampErrors(content)
  },

  L1: reachWarnings,

  *ways(content) {
    for (const { id, entities, doors } of content.all(map)) {
      for (const { id: entity, arch, holds } of entities) {
        const held = Object.keys(holds).filter((item) => holds[item] !== 0)
        const what = `The entity ${entity} of ${id}`
        yield { site: `${id}#entities/${entity}`, what, needs: [], gives: [arch, ...held] }
      }
      for (const { id: door, arch, key } of doors) {
        const way = { site: `${id}#doors/${door}`, what: `The door ${door}`, needs: [], gives: [] }
        if (arch !== undefined) yield { ...way, gives: [arch] }
        if (key !== undefined) yield { ...way, needs: [key] }
      }
    }
  },
})
