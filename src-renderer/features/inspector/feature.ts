import { ScanSearch } from 'lucide-react'
import { defineFeature } from '../../feature'
import { showPanel } from '../../state/editors'
import { playhead, usePlayback } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { InspectorPanel } from './inspector-panel'
import { ask, dismissInquiry } from './inquiry'

const followPicks = () =>
  usePlayback.subscribe(({ reel, entity, event }, last) => {
    if (reel !== last.reel || entity !== last.entity) dismissInquiry()
    if (reel && event !== undefined && event !== last.event) {
      const { step, id } = reel.index.eventAt(event)
      ask(step, { about: 'event', id, place: reel.index.placeInStep(event) })
      showPanel('inspector')
    } else if (entity !== undefined && entity !== last.entity) showPanel('inspector')
  })

export default defineFeature({
  panels: [
    {
      id: 'inspector',
      title: 'Inspector',
      icon: ScanSearch,
      area: 'bottom-right',
      order: 0,
      keys: 'Mod+4',
      component: InspectorPanel,
    },
  ],
  commands: [
    {
      id: 'inspector.rules',
      title: 'Explain the Rules of This Tick',
      menu: ['Run', 4],
      enabled: () => playhead.step > 0,
      run() {
        ask(playhead.step, { about: 'event', id: 'game.tick', place: 'game.tick' })
        showPanel('inspector', { focus: true })
      },
    },
  ],
  start: () => disposeAll(followPicks(), dismissInquiry),
})
