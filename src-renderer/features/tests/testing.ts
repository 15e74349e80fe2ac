import { hasErrors } from '#engine/base/diagnostic'
import { playtest } from '#engine/kit/documents/playtest'
import type { TestRun } from '#engine/run/test-cases'
import { create } from 'zustand'
import { host } from '../../host'
import { useBuild } from '../../state/build'
import { sayIsBroken } from '../../state/playback/plans'
import { attempt } from '../../state/notices'
import { useSettings } from '../../state/settings'
import { disposeAll, type Dispose } from '../../state/signal'
import { lastRevision, workspace } from '../../state/workspace'
import { mapRuns } from './heat-map'
import { casesOfSweep, type Sweep } from './sweep'

export interface Results {
  /** The hash of the build that was tested. */
  readonly bundle: string
  readonly runs: readonly TestRun[]
  /** How many were asked for. Fewer have ended while they go on, or after a cancel. */
  readonly total: number
}

interface Tests extends Sweep {
  /** By the playtest's id. */
  readonly results: ReadonlyMap<string, Results>
  /** The event of which runs make a heat map, or nothing. */
  readonly maps: string
  readonly selected: string | undefined
  readonly running: { readonly done: number; readonly total: number; cancel(): void } | undefined
}

export const useTests = create<Tests>(() => ({
  seeds: '',
  knob: '',
  maps: '',
  results: new Map(),
  selected: undefined,
  running: undefined,
}))

export const AGAIN_ON_SAVE = 'tests.againOnSave'
const REDRAW_MS = 100

/** Which playtests were last asked for, or nothing for all of them. */
let lastAsked: readonly string[] | undefined

export const playtestsOf = (good = useBuild.getState().good) => good?.game.all(playtest) ?? []

export function forgetTests(): void {
  useTests.getState().running?.cancel()
  useTests.setState(useTests.getInitialState())
  lastAsked = undefined
}

/** Plays these playtests, or all of them, in place of any that are under way. */
export async function runTests(only?: readonly string[]): Promise<void> {
  const { good, diagnostics } = useBuild.getState()
  if (!good || hasErrors(diagnostics)) return sayIsBroken('Playtests')
  const ids = playtestsOf(good).flatMap(({ id }) => ((only?.includes(id) ?? true) ? [id] : []))
  const { maps, ...sweep } = useTests.getState()
  const cases = casesOfSweep(good.game, ids, sweep).map((each) => (maps ? { ...each, maps } : each))
  useTests.getState().running?.cancel()
  lastAsked = only

  const stop = new AbortController()
  const ended = new Map(ids.map((id): [string, TestRun[]] => [id, []]))
  const running = { done: 0, total: cases.length, cancel }
  const show = (goesOn: boolean) => {
    const results = new Map(useTests.getState().results)
    const total = cases.length / ids.length
    for (const [id, runs] of ended) results.set(id, { bundle: good.hash, runs: [...runs], total })
    useTests.setState({ results, running: goesOn ? { ...running } : undefined })
  }
  const redraws = setInterval(() => show(true), REDRAW_MS)
  function cancel() {
    if (stop.signal.aborted) return
    stop.abort()
    clearInterval(redraws)
    show(false)
    mapRuns(maps, [...ended.values()].flat())
  }

  show(true)
  try {
    const runs = await host.runs.test(cases, {
      signal: stop.signal,
      onProgress({ done, fresh }) {
        running.done = done
        for (const run of fresh) ended.get(run.id)?.push(run)
      },
    })
    for (const id of ids)
      ended.set(
        id,
        runs.filter((run) => run.id === id),
      )
  } catch (error) {
    if (!stop.signal.aborted) throw error
  } finally {
    cancel()
  }
}

/** After a save, and once the saved text has been checked. A pack with errors just waits. */
export function runAgainOnSave(): Dispose {
  let isDue = false
  const runIfDue = () => {
    const { good, diagnostics } = useBuild.getState()
    if (!isDue || hasErrors(diagnostics) || (good?.revision ?? -1) < lastRevision()) return
    isDue = false
    attempt(() => runTests(lastAsked))
  }
  return disposeAll(
    useBuild.subscribe(runIfDue),
    workspace.saved.on(() => {
      isDue = useSettings.getState()[AGAIN_ON_SAVE] === true
      runIfDue()
    }),
  )
}
