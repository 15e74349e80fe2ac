import { MonitorPlay } from 'lucide-react'
import { defineFeature } from '../../feature'
import { commandsChanged } from '../../state/commands'
import { useOverlay } from '../../state/overlay'
import { usePlayback } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { annotateStage } from './annotations'
import { toggleOverlay, transport } from './commands'
import { followEdits } from './follow-edits'
import { playFromHere, stopChoosing } from './play-from-here'
import { BuildStatus, PreviewPanel } from './preview-panel'
import { listRunProblems } from './run-problems'

export default defineFeature({
  panels: [
    {
      id: 'preview',
      title: 'Preview',
      icon: MonitorPlay,
      area: 'right',
      order: 0,
      keys: 'Mod+2',
      component: PreviewPanel,
    },
  ],
  commands: [...Object.values(transport), playFromHere, toggleOverlay],
  status: BuildStatus,
  start: () =>
    disposeAll(
      listRunProblems(),
      followEdits(),
      annotateStage(),
      stopChoosing,
      useOverlay.subscribe(() => commandsChanged.emit()),
      usePlayback.subscribe(() => commandsChanged.emit()),
    ),
})
