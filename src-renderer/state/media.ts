import { useMemo, useSyncExternalStore } from 'react'
import { required } from '#engine/base/invariant'
import type { Loads } from '#engine/present/media'
import { mediaIn, withMedia } from '#engine/present/view'
import type { Game } from '#engine/sim/game'
import { views as drawing } from '#kits/views'
import { host } from '../host'
import { useBuild } from './build'

/** What the studio draws and sounds with. Files come from the host when they are first needed. */
export const views = withMedia(drawing, { fetch: (file) => host.build.medium(file) })

export const media = required(mediaIn(views), 'media')

let arrivals = 0
media.onArrival(() => arrivals++)

const follow = (listener: () => void) => media.onArrival(listener)

/** Renders again whenever a file arrives. The number changes each time. */
export const useArrivals = (): number => useSyncExternalStore(follow, () => arrivals)

/** What `make` gives, made again whenever a file arrives. A Look needs this to show the file. */
export function useRemadeOnArrival<Made>(make: () => Made): Made {
  const count = useArrivals()
  return useMemo(() => ({ count, made: make() }), [count, make]).made
}

/** A document of the last good build, with what its files give, once they have arrived. */
export function useLoaded<Kind extends keyof Loads>(
  kind: Kind,
  find: (game: Game) => Loads[Kind][0] | undefined,
): readonly [document: Loads[Kind][0], loaded: Loads[Kind][1]] | readonly [] {
  useArrivals()
  const game = useBuild(({ good }) => good?.game)
  const document = game && find(game)
  const loaded = game && document && media.of(game, kind, document)
  return document && loaded ? [document, loaded] : []
}
