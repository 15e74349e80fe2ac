import { Failure } from '../../base/failure'
import type { Game } from '../../sim/game'
import { readSave, type Save } from '../../sim/state/save'

export const SAVE_ENDING = '.save'

export const saveText = (save: Save): string => JSON.stringify(save)

/** The save in a file or a stored record. One that is damaged, newer or no save is refused by name. */
export function parseSave(text: string): Save {
  if (!text.includes('"gamewright.save"') || text.includes('"gamewright.replay"')) {
    const hint = `Choose a file that was exported from this game. Its name ends in ${SAVE_ENDING}.`
    throw new Failure('save.foreign', 'This is not a saved game.', hint)
  }
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    // What is cut short is refused below, as damaged.
  }
  return readSave(json)
}

/** A file's save, if it is one of this game, under its id or a former one. */
export function importSave(text: string, { manifest }: Game): Save {
  const save = parseSave(text)
  if ([manifest.id, ...manifest.formerIds].includes(save.game)) return save
  throw new Failure('save.foreign', `This save is of another game, ${save.game}.`, 'Open it there.')
}
