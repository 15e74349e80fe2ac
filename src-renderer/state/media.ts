import { useMemo, useSyncExternalStore } from 'react'
import { required } from '#engine/base/invariant'
import { mediaIn, withMedia } from '#engine/present/view'
import { views as drawing } from '#kits/views'
import { host } from '../host'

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
