import type Type from 'typebox'
import { Compile } from 'typebox/compile'
import { Failure } from '../../base/failure'
import { isObject, type JsonObject } from '../../base/json'
import { NO_INPUT, type InputFrame } from '../../sim/input-frame'
import { readSave } from '../../sim/state/save'
import { keptFrame } from '../frames'
import { emptyRun, isChange, type Mark, type Run } from '../run'
import { replaySchema } from '../schemas'
import { checksumOf, REPLAY_FORMAT, REPLAY_VERSION } from './write-replay'

type Replay = Type.Static<typeof replaySchema>

const shape = Compile(replaySchema)

const damaged = (how: string) =>
  new Failure(
    'replay.damaged',
    `The replay is damaged: ${how}.`,
    'Get it again, or record it again.',
  )

/** The run in a `.replay` file. One that is damaged, newer or no replay is refused by name. */
export function readReplay(text: string): Run {
  const json = parsed(text)
  if (typeof json.version === 'number' && json.version > REPLAY_VERSION) {
    const message = `The replay has format ${json.version}, and this engine reads up to ${REPLAY_VERSION}.`
    throw new Failure('replay.newer', message, 'Open it with a newer version of Gamewright.')
  }
  if (!hasItsChecksum(json)) throw damaged('it does not match its checksum')
  if (!shape.Check(json)) throw damaged('it does not have the shape of one')
  const run = runOf(json)
  const isInOrder = (list: readonly { step: number }[]) =>
    list.every(({ step }, index) => step >= (list[index - 1]?.step ?? 0) && step <= run.steps)
  if (!isInOrder(run.marks) || !isInOrder(run.checkpoints))
    throw damaged('its steps are out of order')
  const first = run.marks.find(isChange)
  if (first?.step !== 0 || first.type === 'stage') throw damaged('it has no start')
  return run
}

function parsed(text: string): JsonObject {
  const foreign = new Failure(
    'replay.not_a_replay',
    'This is not a Gamewright replay.',
    'Make one with `gamewright sim --record FILE`, or with Save Replay in the studio.',
  )
  let json: unknown
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    throw text.includes(REPLAY_FORMAT) ? damaged('it is cut short, or is not JSON') : foreign
  }
  if (!isObject(json) || json.format !== REPLAY_FORMAT) throw foreign
  return json
}

function hasItsChecksum({ checksum, ...body }: JsonObject): boolean {
  try {
    return checksum === checksumOf(body)
  } catch {
    // JSON can spell what has no canonical form: a number that is not finite, half a character.
    return false
  }
}

function runOf({ game, bundle, seed, source, frames, marks, hashes, last }: Replay): Run {
  const run = { ...emptyRun(bundle, source, game), seed, checkpoints: hashes, last }
  for (const { steps, frame } of frames) {
    // The schema has checked that each pair has two numbers, which its type does not show.
    run.frames.push(keptFrame(frame as Partial<InputFrame>, run.frames.at(-1) ?? NO_INPUT))
    run.starts.push(run.steps + 1)
    run.steps += steps
  }
  const whole = (mark: Replay['marks'][number]): Mark =>
    mark.type === 'load' ? { ...mark, save: readSave(mark.save) } : mark
  return { ...run, marks: marks.map(whole) }
}
