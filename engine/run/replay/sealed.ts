import { required } from '../../base/invariant'
import type { Game } from '../../sim/game'
import { inputOf } from '../plan'
import { Playback } from '../playback'
import { play } from '../playthrough'
import { frameAt, type Mark, type Run, type Save } from '../run'

/**
 * A run fit for a replay file, with all its hashes. A file holds one bundle, so of a run that was
 * edited as it went this is the part since the last edit, from a save of that moment.
 */
export function sealed(run: Run, games: ReadonlyMap<string, Game>): Run {
  const edit = run.marks.findLast((mark) => mark.type === 'bundle')
  if (!edit && run.last) return run
  const whole = edit ? since(run, edit, games) : run
  const game = required(games.get(whole.bundle), `game with the bundle ${whole.bundle}`)
  return { ...play(game, inputOf(whole), 'hashes').run, source: run.source }
}

function since(run: Run, edit: Mark & { bundle: string }, games: ReadonlyMap<string, Game>): Run {
  const { step: cut, bundle } = edit
  let save: Save | undefined
  new Playback(run, games).playTo(cut, {
    marked: (sim, mark) => {
      if (mark === edit) save = sim.save()
    },
  })
  const start: Mark = { type: 'load', step: 0, save: required(save, 'state at the edit') }
  const later = run.marks.slice(run.marks.indexOf(edit) + 1)
  const starts = cut < run.steps ? [cut + 1, ...run.starts.filter((step) => step > cut + 1)] : []
  return {
    bundle,
    source: run.source,
    seed: start.save.seed,
    steps: run.steps - cut,
    frames: starts.map((step) => frameAt(run, step)),
    starts: starts.map((step) => step - cut),
    marks: [start, ...later.map((mark) => ({ ...mark, step: mark.step - cut }))],
    checkpoints: [],
  }
}
