import { inkOf, mixInk, opacityOf, scaleInk, TILE_PX, type Ink } from '../../../mesh/raster'
import type { Sketch, Standee, Thing } from '../../sketch'
import { isWater } from './ground'
import { artPointOf, type Page } from './page'
import { isTall, Placing } from './placing'

/** The most that a shadow takes from each channel, which leaves it cool. */
const SHADOW = [0.3, 0.26, 0.15] as const
/** How much of a body that wades is under water. */
const WADING_PX = 3
/** How strongly a hidden body shows through. */
const THROUGH = 0.6

const groundPointOf = (thing: Thing) => artPointOf({ ...thing, y: 0 })

const wades = ({ plots }: Sketch, { thing }: Standee) =>
  thing.footM !== undefined &&
  thing.y === 0 &&
  isWater(plots, Math.round(thing.x * TILE_PX), Math.round(thing.z * TILE_PX))

/** Shadows that overlap are no darker than one. */
export function paintShadows(page: Page, sketch: Sketch): void {
  const { notes, pixels } = page
  notes.fill(0)
  const shade = (at: number, depth: number) => {
    const more = (depth - (notes[at] ?? 0)) / 2
    if (more <= 0) return
    const [red, green, blue] = SHADOW
    pixels[at] = scaleInk(pixels[at] ?? 0, 1 - red * more, 1 - green * more, 1 - blue * more)
    notes[at] = depth
  }
  for (const standee of sketch.standees) {
    const { thing, sprite } = standee
    if (sprite.shadow) {
      const placing = new Placing(sprite.shadow, groundPointOf(thing))
      const { left, top, right, bottom } = placing
      page.within(left, top, right, bottom, (at, x, y) => shade(at, placing.covers(x, y) ? 2 : 0))
    } else if (!wades(sketch, standee)) {
      const radiusPx = (thing.footM ?? thing.mesh.radiusM / 2) * thing.scale * TILE_PX + 1.5
      page.around(groundPointOf(thing), radiusPx, (at, east, south) => {
        const away = Math.hypot(east, 2 * (south - 0.5)) / radiusPx
        shade(at, away < 0.8 ? 2 : away < 1 ? 1 : 0)
      })
    }
  }
}

function colored(ink: Ink, { tint, flash }: Thing): Ink {
  const tinted = tint ? scaleInk(ink, ...tint) : ink
  return flash ? mixInk(tinted, inkOf(flash.color), 0.85 * flash.share) : tinted
}

function paintStandee(page: Page, sketch: Sketch, standee: Standee): void {
  const { thing, sprite } = standee
  const placing = Placing.of(standee)
  const waterline = wades(sketch, standee) ? placing.feetY - WADING_PX : Infinity
  const hides = Number(isTall(standee) && !isRevealed(sketch, standee))
  const leastGlow = 255 * (thing.flash?.share ?? 0)
  // What can move stands out from the night, so that a player can find themselves.
  const noticed = thing.footM === undefined ? 0 : 50
  page.within(placing.left, placing.top, placing.right, placing.bottom, (at, x, y) => {
    const from = placing.indexAt(x, y)
    const ink = sprite.pixels[from] ?? 0
    if (!opacityOf(ink)) return
    const share = opacityOf(ink) * (y < waterline ? 1 : 0.25)
    const own = y === waterline ? (sketch.plots[0]?.foam ?? ink) : colored(ink, thing)
    page.pixels[at] = mixInk(page.pixels[at] ?? 0, own, y === waterline ? 0.9 : share)
    page.glows[at] = Math.max(sprite.glows?.[from] ?? 0, leastGlow, noticed)
    page.notes[at] = hides
  })
}

export const isRevealed = ({ revealed }: Sketch, { thing }: Standee): boolean =>
  revealed.some(({ x, z }) => x === thing.x && z === thing.z)

/** Draws them in order, and then each body that must be seen through whatever tall thing hides it. */
export function paintStandees(page: Page, sketch: Sketch): void {
  page.notes.fill(0)
  for (const standee of sketch.standees) paintStandee(page, sketch, standee)
  for (const standee of sketch.standees.filter((one) => isRevealed(sketch, one))) {
    const placing = Placing.of(standee)
    page.within(placing.left, placing.top, placing.right, placing.bottom, (at, x, y) => {
      if (!page.notes[at] || !placing.covers(x, y)) return
      const ink = colored(standee.sprite.pixels[placing.indexAt(x, y)] ?? 0, standee.thing)
      page.pixels[at] = mixInk(page.pixels[at] ?? 0, ink, THROUGH)
    })
  }
}
