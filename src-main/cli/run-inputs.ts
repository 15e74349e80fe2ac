import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { hasErrors, type Complaint } from '#engine/base/diagnostic'
import { Failure } from '#engine/base/failure'
import { own } from '#engine/base/json'
import { didYouMean } from '#engine/base/nearest'
import { Positions } from '#engine/pack/positions'
import { decode } from '#engine/pack/read/text'
import type { Plan } from '#engine/run/plan'
import { kits } from '#kits/index'
import { onDisk, unlessMissing } from '../services/files/disk-failure'
import { Refusal } from './command'
import type { OpenedGame } from './open-game'
import type { Terminal } from './terminal'

const bytesOf = (file: string) => onDisk(`read ${file}`, () => unlessMissing(readFile(file)))

const refusal = ({ code, message, hint }: Complaint, where: { file: string }) =>
  new Refusal([{ severity: 'error', code, message, hint, line: 1, column: 1, ...where }])

const slashed = (file: string) => file.split(path.sep).join('/')

/** The tour that `--tour` names: from the current folder, or else in the pack. It has been checked. */
export async function tourPlan(
  { dir = '.', bundle }: OpenedGame,
  named: string,
  terminal: Terminal,
): Promise<Plan & { readonly kind: 'tour'; readonly text: string }> {
  const here = await bytesOf(named)
  const inBundle = here ? undefined : own(bundle.tours, path.posix.normalize(slashed(named)))
  const bytes = here ?? inBundle ?? (await bytesOf(path.resolve(dir, named)))
  if (bytes === undefined) {
    const hint = didYouMean(slashed(named), Object.keys(bundle.tours))
    throw new Failure('run.unknown', `There is no tour "${named}", here or in the pack.`, hint)
  }
  const file = slashed(path.relative(dir, here ? named : path.resolve(dir, named)))
  const { text, fault } = decode(bytes)
  terminal.know({ [file]: text })
  if (fault) throw refusal(fault, new Positions(file, text).between(fault.span))
  if (own(bundle.tours, file) !== text) {
    const { checkLooseTour } = await import('#engine/pack/check/tours')
    const diagnostics = checkLooseTour(bundle, kits, file, text)
    if (hasErrors(diagnostics)) throw new Refusal(diagnostics)
  }
  return { kind: 'tour', file, text }
}

export async function replayPlan(
  { game }: OpenedGame,
  named: string,
  ticks?: number,
): Promise<Plan> {
  const { vetted } = await import('#engine/run/replay/vetted')
  const { readReplay } = await import('#engine/run/replay/read-replay')
  const text = await onDisk(`read ${named}`, () => readFile(named, 'utf8'))
  const file = slashed(named)
  try {
    return vetted({ kind: 'replay', run: readReplay(text), file, ticks }, game)
  } catch (error) {
    throw error instanceof Failure ? refusal(error, { file }) : error
  }
}
