import { Failure } from '#engine/base/failure'
import { useState } from 'react'
import { host } from '../../host'
import { showDialog } from '../../state/dialogs'
import { attempt } from '../../state/notices'
import { filesIn, usePack } from '../../state/pack'
import { playPlan, usePlayback } from '../../state/playback'
import type { Dispose } from '../../state/signal'
import { Select } from '../../ui/controls'
import { Dialog, Field } from '../../ui/dialog'

/** Plays a replay under the pack as it is now, and opens it where it parts from that, or at its end. */
async function openReplay(name: string, text: string): Promise<void> {
  const run = await host.runs.readReplay(text).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error
    throw new Error(`${name} cannot be opened. ${error.message} ${error.hint ?? ''}`)
  })
  await playPlan({ kind: 'replay', run, file: name })
}

/** It waits for the first live run, which would otherwise take its place on the timeline. */
export function openReplayNamedAtLaunch(): Dispose {
  const stop = usePlayback.subscribe(({ live }) => {
    if (!live) return
    stop()
    attempt(async () => {
      const named = await host.packs.takeReplay()
      if (named) await openReplay(named.name, named.text)
    })
  })
  return stop
}

export const chooseReplay = () => showDialog<never>((close) => <OpenReplay close={close} />)

function OpenReplay({ close }: { close: () => void }) {
  const inPack = filesIn(usePack(({ entries }) => entries)).filter((path) =>
    path.endsWith('.replay'),
  )
  const [path, setPath] = useState(inPack[0])
  const [file, setFile] = useState<File>()
  async function run() {
    const text = file ? await file.text() : path && (await host.files.read(path))?.text
    if (text === undefined) throw new Error('Choose a replay file.')
    await openReplay(file?.name ?? path ?? '', text)
    close()
  }
  return (
    <Dialog title="Open Replay" onCancel={() => close()} confirm={{ label: 'Open', run }}>
      {inPack.length > 0 && (
        <Field label="In this pack">
          <Select
            label="In this pack"
            disabled={!!file}
            value={path}
            onChange={({ target }) => setPath(target.value)}
          >
            {inPack.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
        </Field>
      )}
      <Field
        label="From a file"
        hint="A player's bug report, or a failure that the command line kept."
      >
        <input
          type="file"
          accept=".replay"
          aria-label="From a file"
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      </Field>
    </Dialog>
  )
}
