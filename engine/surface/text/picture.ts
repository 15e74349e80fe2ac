import { degrees, TAU } from '../../base/maths'
import { sortedBy } from '../../base/order'
import { distance, type Vec3 } from '../../base/vec3'
import { twoDigits } from '../../base/words'
import type { Extent } from '../fields'
import { extentAround, framedPoint, isWithin, placeOfRow, rowsInUse } from '../framed'
import { POSES, type Surface } from '../surface'
import { Glyphs } from './glyphs'

const WIDTH = 80
const GUTTER = 6
const LABEL_EVERY_M = 5
const MOST_LISTED = 12
const FACINGS = ['>', 'v', '<', '^']

/** A metre is two characters wide, so that it comes out about square. */
export const textExtent = (surface: Surface): Extent =>
  extentAround(surface, (WIDTH - GUTTER) / 2, 21)

const shown = ({ x, z }: Vec3) => `${x.toFixed(1)}, ${z.toFixed(1)}`

function heading({ tick, scene, daylight: { hour, nightfall, indoors }, chart }: Surface): string {
  const time = indoors ? 'indoors' : `${twoDigits(hour)}:${twoDigits((hour * 60) % 60)}`
  const where = chart ? ` in ${scene}, ${time}${nightfall > 0.5 ? ', dark' : ''}` : ''
  return `Tick ${tick}${where}. x runs right and z down, in metres.`
}

function signOf(surface: Surface, row: number, glyphs: Glyphs): string {
  const { rows, archetypes, playerRow } = surface
  const quarter = Math.round(((rows.facing[row] ?? 0) / TAU) * 4) & 3
  const who = row === playerRow ? '@' : glyphs.ofBody(archetypes[rows.archetype[row] ?? 0] ?? '')
  return `${who}${FACINGS[quarter]}`
}

function describe(surface: Surface, row: number): string {
  const { rows, ids, archetypes, lights, beams } = surface
  const pose = POSES[rows.pose[row] ?? 0]
  const attention = rows.attention[row] ?? 0
  const shining = beams.filter(
    (one) => one.row === row && one.power > 0 && one.power >= one.threshold,
  )
  const facts = [
    `${ids[row]} (${archetypes[rows.archetype[row] ?? 0]}) at ${shown(placeOfRow(rows, row))}`,
    `facing ${((Math.round(degrees(rows.facing[row] ?? 0)) % 360) + 360) % 360}`,
    pose !== 'idle' && pose,
    attention >= 1 ? 'aware' : attention > 0 && `${Math.ceil(attention * 100)}% suspicious`,
    lights.some((light) => light.row === row) && 'lit',
    ...shining.map(({ id }) => id),
    !rows.visible[row] && 'hidden',
  ]
  return facts.filter(Boolean).join(', ')
}

function grid(surface: Surface, extent: Extent, bodies: readonly number[], glyphs: Glyphs) {
  const { left, top, widthM, depthM } = extent
  const signs = new Map<string, string>()
  // The first listed is drawn last, and so on top.
  for (const row of bodies.filter((one) => surface.rows.visible[one]).toReversed()) {
    const { x, z } = placeOfRow(surface.rows, row)
    signs.set(`${Math.floor(x)} ${Math.floor(z)}`, signOf(surface, row, glyphs))
  }
  const signAt = (x: number, z: number) => {
    const square = surface.chart?.at(x + 0.5, z + 0.5)
    return signs.get(`${x} ${z}`) ?? (square ? glyphs.ofSquare(square) : '  ')
  }
  const columns = Array.from({ length: widthM }, (_, at) => left + at)
  const ruler = columns.reduce(
    (line, x) => (x % LABEL_EVERY_M ? line : line.padEnd(GUTTER + 2 * (x - left)) + x),
    '',
  )
  const lines = Array.from({ length: depthM }, (_, at) => {
    const z = top + at
    const label = z % LABEL_EVERY_M ? '' : String(z)
    return `${label.padStart(GUTTER - 1)} ${columns.map((x) => signAt(x, z)).join('')}`.trimEnd()
  })
  return [ruler, ...lines]
}

/** Entries side by side, on as few lines as they fit. */
function flowed(entries: readonly string[]): string[] {
  const lines: string[] = []
  for (const entry of entries) {
    const last = lines.at(-1)
    if (last === undefined || last.length + entry.length + 3 > WIDTH) lines.push(entry)
    else lines[lines.length - 1] = `${last}   ${entry}`
  }
  return lines
}

/** A tick as lines of plain text: a map round what the camera frames, and who is on it. */
export function textPicture(surface: Surface): string[] {
  const { rows, playerRow, chart } = surface
  const glyphs = new Glyphs()
  const extent = textExtent(surface)
  const middle = framedPoint(surface)
  const all = rowsInUse(rows)
  const bodies = sortedBy(
    all.filter((row) => row === playerRow || isWithin(extent, placeOfRow(rows, row))),
    (row) => (row === playerRow ? -1 : distance(middle, placeOfRow(rows, row))),
  )
  const listed = bodies.slice(0, MOST_LISTED)
  const lines = listed.map((row) => `${signOf(surface, row, glyphs)} ${describe(surface, row)}`)
  if (all.length > listed.length) lines.push(`   and ${all.length - listed.length} further off`)
  // With no ground, and no one apart from the rest, a map would say nothing.
  const isSpread = bodies.some((row) => distance(middle, placeOfRow(rows, row)) >= 1)
  if (!chart && !isSpread) return [`Tick ${surface.tick}.`, ...lines]
  const map = grid(surface, extent, bodies, glyphs)
  return [heading(surface), ...map, ...flowed(glyphs.legend()), ...lines]
}
