import { hasErrors } from '#engine/base/diagnostic'
import { host } from '../../host'
import { useBuild } from '../../state/build'
import { openFile } from '../../state/editors'
import { notify } from '../../state/notices'
import { filesIn, listFiles, usePack } from '../../state/pack'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { askText } from '../../ui/ask'

interface Saving {
  readonly title: string
  readonly folder: string
  readonly ending: string
  readonly hint: string
  textOf(reel: Reel): Promise<string>
}

function freePath({ folder, ending }: Saving): string {
  const taken = filesIn(usePack.getState().entries)
  for (let count = 1; ; count++) {
    const path = `${folder}/run-${count}${ending}`
    if (!taken.includes(path)) return path
  }
}

/** Asks where in the pack to save the run on the timeline, and gives the path if it was saved. */
async function save(saving: Saving): Promise<string | undefined> {
  const { title, folder, ending, hint } = saving
  const { reel } = usePlayback.getState()
  if (!reel) return undefined
  playhead.pause()
  const initial = freePath(saving)
  const pathOf = (typed: string) =>
    typed.replaceAll('\\', '/') + (typed.endsWith(ending) ? '' : ending)
  const typed = await askText({
    title,
    label: 'Path in the pack',
    confirm: 'Save',
    hint,
    initial,
    selection: [folder.length + 1, initial.length - ending.length],
    async accept(text) {
      const path = pathOf(text)
      if (filesIn(usePack.getState().entries).includes(path))
        throw new Error(`${path} exists already.`)
      await host.files.write(path, await saving.textOf(reel), null)
      await listFiles()
    },
  })
  return typed === undefined ? undefined : pathOf(typed)
}

export async function saveAsReplay(): Promise<void> {
  const wasEdited = usePlayback.getState().reel?.run.marks.some(({ type }) => type === 'bundle')
  const path = await save({
    title: 'Save Run as Replay',
    folder: 'replays',
    ending: '.replay',
    hint: wasEdited
      ? 'The game was edited during this run, so the replay starts at the last edit.'
      : 'A replay repeats this very run, and tells when an edit changes it.',
    textOf: ({ run, source }) =>
      host.runs.writeReplay({
        run,
        bundles: Array.from(source.games.values(), ({ bundle }) => bundle),
      }),
  })
  if (path !== undefined) notify({ tone: 'success', text: `Saved ${path}.` })
}

export async function saveAsTour(): Promise<void> {
  if (hasErrors(useBuild.getState().diagnostics)) {
    throw new Error('A tour is played before it is saved, so mend the errors in Problems first.')
  }
  const path = await save({
    title: 'Save Run as Tour',
    folder: 'playtests',
    ending: '.tour',
    hint: 'It gives the same input, awaits what happened, and asserts how the run ended.',
    textOf: ({ run }) => host.runs.writeTour(run),
  })
  if (path !== undefined) openFile(path)
}
