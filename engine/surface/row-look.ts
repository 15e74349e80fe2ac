import type { Site } from '../base/diagnostic'
import { didYouMean } from '../base/nearest'
import { archetype } from '../kit/documents/entities'
import { model } from '../kit/documents/look'
import type { Game } from '../sim/game'
import type { Sim } from '../sim/sim'
import type { RowLook, Rows } from './surface'

/** A game's Models, numbered from 1. */
interface Models {
  readonly ids: readonly string[]
  readonly numbers: ReadonlyMap<string, number>
  readonly ofArchetype: readonly number[]
}

const known = new WeakMap<Game, Models>()

export function modelsOf(game: Game): Models {
  const found = known.get(game)
  if (found) return found
  const ids = ['', ...game.all(model).map(({ id }) => id)]
  const numbers = new Map(ids.map((id, number) => [id, number]))
  const ofArchetype = game.all(archetype).map((one) => numbers.get(one.model ?? '') ?? 0)
  known.set(game, { ids, numbers, ofArchetype })
  return { ids, numbers, ofArchetype }
}

const COLOR = /^#[\da-f]{6}$/i

export function setLook(sim: Sim, rows: Rows, row: number, look: RowLook, site: Site): void {
  const { model: id, tint, scale, visible } = look
  if (visible !== undefined) rows.visible[row] = Number(visible)
  if (scale !== undefined) rows.scale[row] = Math.max(0, scale)
  if (tint !== undefined && COLOR.test(tint)) rows.tint[row] = Number.parseInt(tint.slice(1), 16)
  else if (tint) {
    const message = `The tint "${tint}" is not a colour.`
    sim.warnings.add(site, { code: 'look.bad_tint', message, hint: "Write it as '#rrggbb'." })
  }
  if (id === undefined) return
  const { ids, numbers } = modelsOf(sim.game)
  rows.model[row] = numbers.get(id) ?? 0
  if (numbers.has(id)) return
  const message = `There is no Model "${id}", so ${sim.entities.id.get(row)} is not drawn.`
  sim.warnings.add(site, { code: 'look.no_model', message, hint: didYouMean(id, ids.slice(1)) })
}
