import type { Problem } from '#engine/base/diagnostic'
import { locate } from '#engine/pack/source-map'
import { LOOKED_AT } from '#engine/run/readings'
import { diagnosticOf } from '#engine/run/result'
import { useBuild } from '../../state/build'
import { onPlayhead, playhead, usePlayback } from '../../state/playback'
import { disposeAll, type Dispose } from '../../state/signal'

/** A live run's are those since its last edit, so that one which has been mended goes away. */
function problemsOfRun(): readonly Problem[] {
  const { reel, live } = usePlayback.getState()
  const { player } = playhead
  if (reel !== live || !player)
    return reel?.source.played?.problems ?? reel?.index.warnings.list ?? []
  const warnings = player.session.sim.problems.filter(({ site }) => site !== LOOKED_AT)
  if (player.fault?.site === undefined) return warnings
  const { code, message, hint, site } = player.fault
  return [{ severity: 'error', code, message, hint, site }, ...warnings]
}

/** Lists what went wrong in the shown run among the pack's problems. */
export function listRunProblems(): Dispose {
  let listed: readonly unknown[] = []
  function update() {
    const sourceMap = useBuild.getState().good?.sourceMap
    const problems = sourceMap ? problemsOfRun() : []
    const now = [sourceMap, ...problems.map(({ message }) => message)]
    if (now.length === listed.length && now.every((each, at) => each === listed[at])) return
    listed = now
    if (!sourceMap) return
    const runDiagnostics = problems.map((each) => diagnosticOf(each, (at) => locate(sourceMap, at)))
    useBuild.setState({ runDiagnostics })
  }
  return disposeAll(onPlayhead(update), useBuild.subscribe(update))
}
