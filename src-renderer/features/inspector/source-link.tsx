import type { Site } from '#engine/base/diagnostic'
import { locationOfFileSite } from '#engine/run/file-site'
import { STAGED_BY_HAND } from '#engine/run/recorder'
import type { ReactNode } from 'react'
import { revealSite } from '../../state/build'
import { reveal } from '../../state/editors'

function goTo(site: Site): void {
  const inTour = locationOfFileSite(site)
  if (inTour) reveal(inTour)
  else revealSite(site)
}

/** Words that lead to where something is written, if it is written anywhere. */
export function SourceLink({ site, children }: { site: Site | undefined; children: ReactNode }) {
  if (site === undefined || site === STAGED_BY_HAND) return children
  return (
    <button
      type="button"
      className="source-link"
      title="Go to its source"
      onClick={() => goTo(site)}
    >
      {children}
    </button>
  )
}
