import { onOneLine } from '#engine/form/json-layout'
import type { Biome } from '#kits/world_tiles/biome'
import { deepLevels, groundsFor, wallLevels } from './materials'

export type Start = 'land' | 'sea' | 'room'

function legendOf(start: Start, biome: Biome) {
  if (start === 'room') {
    const [[ground], { high, low }] = [groundsFor(biome, 'wall'), wallLevels(biome)]
    const floor = { ground: groundsFor(biome, 'floor')[0] }
    return { '.': floor, '#': { ground, wall: high }, '=': { ground, wall: low } }
  }
  const land = { '.': { ground: groundsFor(biome, 'turf')[0] } }
  const sea = { ground: groundsFor(biome, 'bed')[0], water: deepLevels(biome) }
  return start === 'land' ? land : { ...land, '~': sea }
}

/** A room's south wall is low, so that it hides nothing. */
function rowsOf(start: Start, width: number, depth: number): string[] {
  return Array.from({ length: depth }, (_, row) => {
    if (start !== 'room') return (start === 'sea' ? '~' : '.').repeat(width)
    if (row === 0 || row === depth - 1) return (row === 0 ? '#' : '=').repeat(width)
    return `#${'.'.repeat(width - 2)}#`
  })
}

/** The text of a file that holds one new Map. */
export function newMapText(
  id: string,
  biome: Biome,
  start: Start,
  width: number,
  depth: number,
): string {
  const block = (open: string, lines: string[], close: string) =>
    `${open}\n${lines.map((line) => `    ${line}`).join(',\n')}\n  ${close}`
  const legend = Object.entries(legendOf(start, biome)).map(
    ([key, meaning]) => `"${key}": ${onOneLine(meaning)}`,
  )
  const fields = [
    '"kind": "Map"',
    `"id": "${id}"`,
    `"biome": "${biome.id}"`,
    ...(start === 'room' ? ['"interior": {}'] : []),
    `"legend": ${block('{', legend, '}')}`,
    `"tiles": ${block(
      '[',
      rowsOf(start, width, depth).map((row) => `"${row}"`),
      ']',
    )}`,
  ]
  return `{\n${fields.map((line) => `  ${line}`).join(',\n')}\n}\n`
}
