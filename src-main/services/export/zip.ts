import { type Zippable, zipSync } from 'fflate'
import { Failure } from '#engine/base/failure'
import { grouped } from '#engine/base/limits'
import type { WebFiles } from './web-build'

/** What itch.io takes in an HTML game. No file nears its limit for one, since large ones are split. */
export const ITCH_LIMITS = { files: 1_000, pathCharacters: 240, bytes: 500_000_000 } as const

function refuseOverLimit(files: WebFiles): void {
  const measures = [
    [files.size, ITCH_LIMITS.files, 'files'],
    [[...files.values()].reduce((sum, { length }) => sum + length, 0), ITCH_LIMITS.bytes, 'bytes'],
    [
      [...files.keys()].reduce((most, { length }) => Math.max(most, length), 0),
      ITCH_LIMITS.pathCharacters,
      'characters in a path',
    ],
  ] as const
  for (const [has, limit, unit] of measures) {
    if (has <= limit) continue
    throw new Failure(
      'export.too_large',
      `The zip would have ${grouped(has)} ${unit}, and itch.io takes ${grouped(limit)} at most.`,
      'Remove media that the game does not use, or export a folder for another host.',
    )
  }
}

/** A zip keeps local time, so a date made in local time gives the same bytes in every zone. */
const fixedDate = () => new Date(2000, 0, 1, 12)

export function zipOf(files: WebFiles): Uint8Array {
  refuseOverLimit(files)
  const entries: Zippable = {}
  for (const [path, bytes] of files) {
    // Media are compressed already.
    entries[path] = [bytes, { level: path.includes('/media/') ? 0 : 9 }]
  }
  return zipSync(entries, { mtime: fixedDate() })
}
