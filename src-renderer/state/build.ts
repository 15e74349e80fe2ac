import type { Diagnostic, Location, Site } from '#engine/base/diagnostic'
import type { Bundle } from '#engine/pack/bundle'
import { openBundle } from '#engine/pack/open-bundle'
import { locate, type SourceMap } from '#engine/pack/source-map'
import { loadGame, type Game } from '#engine/sim/game'
import { kits } from '#kits/index'
import { kitSims } from '#kits/sims'
import type { Baked } from '#main/services/contract'
import { create } from 'zustand'
import { host } from '../host'
import { reveal } from './editors'
import { attempt, notify } from './notices'

export interface GoodBuild extends Baked {
  readonly bundle: Bundle
  /** The same object for as long as the hash is. */
  readonly game: Game
}

interface BuildState {
  /** The revision of the text that the diagnostics are for. Undefined until the first check. */
  readonly revision: number | undefined
  readonly diagnostics: readonly Diagnostic[]
  /** What went wrong in the run that is on the timeline. */
  readonly runDiagnostics: readonly Diagnostic[]
  /** The last build that had no error. It stays while the text is broken. */
  readonly good: GoodBuild | undefined
}

export const useBuild = create<BuildState>(() => ({
  revision: undefined,
  diagnostics: [],
  runDiagnostics: [],
  good: undefined,
}))

export const forgetBuild = (): void => useBuild.setState(useBuild.getInitialState())

function takeBaked(baked: Baked): void {
  const { good } = useBuild.getState()
  if (good?.hash === baked.hash) return useBuild.setState({ good: { ...good, ...baked } })
  const bundle = openBundle(baked.files)
  useBuild.setState({ good: { ...baked, bundle, game: loadGame(bundle, { kits, sims: kitSims }) } })
}

export function followBuilds(): void {
  host.on('checked', (checked) => useBuild.setState(checked))
  host.on('baked', (baked) => attempt(() => takeBaked(baked)))
  host.on('buildFailed', (why) =>
    notify({ tone: 'error', text: `The checker stopped and was started again: ${why}` }),
  )
}

/** Where a site was in the text of the last good build. */
function locationOf(site: Site): Location | undefined {
  const sourceMap: SourceMap | undefined = useBuild.getState().good?.sourceMap
  return sourceMap && locate(sourceMap, site)
}

export function revealSite(site: Site): void {
  const location = locationOf(site)
  if (location) reveal(location)
}
