import { useCallback } from 'react'
import { screensOf } from '#engine/session/screens'
import type { Sim } from '#engine/sim/sim'
import type { DocumentPreviewProps } from '../../feature'
import { useAtPlayhead } from '../../state/playback/index'
import { DrawnScreen } from './drawn-screen'

/** A Screen by itself, with the values that it has at the playhead. */
export function ScreenPreview({ id }: DocumentPreviewProps) {
  const look = useCallback(
    (sim: Sim) => ({ game: sim.game, view: screensOf(sim).specimen(id) }),
    [id],
  )
  const seen = useAtPlayhead(look)
  return seen && <DrawnScreen game={seen.game} view={seen.view} />
}
