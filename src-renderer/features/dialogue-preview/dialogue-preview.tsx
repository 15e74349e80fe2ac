import type { Sim } from '#engine/sim/sim'
import { dialogue } from '#kits/dialogue/dialogue'
import dialogueSim from '#kits/dialogue/sim/index'
import { useMemo } from 'react'
import type { DocumentPreviewProps } from '../../feature'
import { revealSite, useBuild } from '../../state/build'
import { useAtPlayhead } from '../../state/playback'
import { Graph } from '../../ui/graph/graph'
import { chartOf } from './chart'

const talkIn = (sim: Sim) => sim.api(dialogueSim)?.current

export function DialoguePreview({ id }: DocumentPreviewProps) {
  const document = useBuild(({ good }) => good?.game)?.find(dialogue, id)
  const chart = useMemo(() => document && chartOf(document), [document])
  const talk = useAtPlayhead(talkIn)
  if (!chart) return null

  const isOn = talk?.dialogue === id
  return (
    <Graph
      chart={chart}
      name={`Nodes of ${id}`}
      caption={isOn ? 'The player is at the lit node.' : 'It is not under way at the playhead.'}
      occupants={new Map(isOn ? [[talk.node, [talk.partner]]] : [])}
      reveal={revealSite}
    />
  )
}
