import type { Sim } from '#engine/sim/sim'
import { stateMachine } from '#kits/brain_fsm/state-machine'
import { useCallback, useMemo } from 'react'
import type { DocumentPreviewProps } from '../../feature'
import { revealSite, useBuild } from '../../state/build'
import { useAtPlayhead, usePlayback } from '../../state/playback'
import { Graph } from '../../ui/graph/graph'
import { chartOf } from './chart'
import { occupantsOf } from './live'

function useOccupants(machine: string) {
  const read = useCallback((sim: Sim) => [...occupantsOf(sim, machine)], [machine])
  return useAtPlayhead(read) ?? []
}

export function MachinePreview({ id }: DocumentPreviewProps) {
  const machine = useBuild(({ good }) => good?.game)?.find(stateMachine, id)
  const chart = useMemo(() => machine && chartOf(machine), [machine])
  const all = useOccupants(id)
  const picked = usePlayback(({ entity }) => entity) ?? ''
  if (!chart) return null

  const pickedIn = all.find(([, ids]) => ids.includes(picked))?.[0]
  const count = all.reduce((sum, [, ids]) => sum + ids.length, 0)
  const caption =
    pickedIn !== undefined
      ? `Following ${picked}, whose state is highlighted.`
      : count > 0
        ? `${count} running it at the playhead. Pick one in the preview to follow it.`
        : 'Nothing is running it at the playhead.'
  return (
    <Graph
      chart={chart}
      name={`States of ${id}`}
      caption={caption}
      occupants={new Map(pickedIn === undefined ? all : [[pickedIn, [picked]]])}
      reveal={revealSite}
    />
  )
}
