import { Failure } from '#engine/base/failure'
import { LIMITS } from '#engine/base/limits'
import { listed } from '#engine/base/words'
import type { ImportChoices, Imported } from '#main/services/contract'
import { host } from '../../host'
import { reveal, showPanel } from '../../state/editors'
import { notify } from '../../state/notices'

/** A file that the author chose, with any folders that it was dropped in. */
export interface Chosen {
  readonly name: string
  readonly file: File
}

const MOST_MIB = LIMITS.mediaBytes / 1024 / 1024

function refuseTooMuch(chosen: readonly Chosen[]): void {
  const large = chosen.find(({ file }) => file.size > LIMITS.mediaBytes)
  if (large)
    throw new Error(`"${large.name}" is over the limit of ${MOST_MIB} MiB for a media file.`)
  if (chosen.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.mediaBytes) {
    throw new Error(`These files come to more than ${MOST_MIB} MiB. Import a few at a time.`)
  }
}

export async function bringIn(
  chosen: readonly Chosen[],
  choices: ImportChoices = {},
): Promise<Imported> {
  refuseTooMuch(chosen)
  const files = await Promise.all(
    chosen.map(async ({ name, file }) => ({
      name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  )
  return host.imports.add({ ...choices, files }).catch((error: unknown) => {
    const hint = error instanceof Failure && error.hint
    throw hint ? new Error(`${error.message} ${hint}`) : error
  })
}

/** Opens what an import wrote, and says how to use it. */
export function announce({ documents, skipped }: Imported): void {
  for (const { id, at, advice } of documents) {
    reveal(at)
    notify({ tone: 'success', text: `Imported ${id}. ${advice}` })
  }
  showPanel('document')
  if (skipped.length > 0) {
    notify({ tone: 'info', text: `These are no media, and were left out: ${listed(skipped)}.` })
  }
}
