import { sha256 } from '../../base/hash'
import { canonicalJson } from '../../base/json'
import { ENGINE_VERSION } from '../../base/version'
import { briefFrame } from '../frames'
import type { Run } from '../run'

export const REPLAY_FORMAT = 'gamewright.replay'
export const REPLAY_VERSION = 1

/** Over values and not bytes, so that line ends and reformatting do a replay no harm. */
export const checksumOf = (body: object): string => sha256(canonicalJson(body))

/** A sealed run under one bundle as the text of a `.replay` file, an entry of a list a line. */
export function writeReplay(run: Run): string {
  const { game, bundle, seed, source, steps, starts, marks, checkpoints, last } = run
  if (marks.some(({ type }) => type === 'bundle')) {
    throw new Error('A replay holds one bundle: cut the run with `sealed` first.')
  }
  const frames = run.frames.map((frame, index) => ({
    steps: (starts[index + 1] ?? steps + 1) - (starts[index] ?? 0),
    frame: briefFrame(frame),
  }))
  const header = { format: REPLAY_FORMAT, version: REPLAY_VERSION, engine: ENGINE_VERSION }
  const body = { ...header, game, bundle, seed, source, frames, marks, hashes: checkpoints, last }
  const entries = Object.entries({ ...body, checksum: checksumOf(body) }).flatMap(([key, value]) =>
    value === undefined ? [] : [`"${key}": ${laidOut(value)}`],
  )
  return `{\n${entries.join(',\n')}\n}\n`
}

const laidOut = (value: unknown) =>
  Array.isArray(value) && value.length > 0
    ? `[\n${value.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`
    : JSON.stringify(value)
