import { openBundle } from '#engine/pack/open-bundle'
import type { Bundle } from '#engine/pack/bundle'
import { withKnob } from '#engine/run/knobs'
import type { Baked } from '../build/contract'
import { withoutMedia } from '../build/media-shelf'
import type { RunService } from './contract'
import { Runner } from './runner'
import { spawnRunWorker } from './spawn'

export function createRunService(
  latest: () => Promise<Baked>,
): RunService & { dispose(): Promise<void> } {
  const runner = new Runner(() => spawnRunWorker({}))
  let opened: Bundle | undefined

  async function newest(): Promise<Bundle> {
    const { hash, files } = await latest()
    if (opened?.hash !== hash) opened = openBundle(withoutMedia(files))
    return opened
  }

  return {
    async play({ knob, ...plan }, job) {
      return runner.ask(
        'play',
        { bundle: withKnob(await newest(), knob), plan, keep: 'input' },
        job,
      )
    },
    async replayUnderEdit(earlier, job) {
      return runner.ask('replayUnderEdit', { ...earlier, bundle: await newest() }, job)
    },
    writeReplay: (carried) => runner.ask('writeReplay', carried),
    readReplay: (text) => runner.ask('readReplay', text),
    writeTour: async (run) => runner.ask('writeTour', { run, bundle: await newest() }),
    test: async (cases, job) => runner.test(await newest(), cases, job),
    dispose: () => runner.dispose(),
  }
}
