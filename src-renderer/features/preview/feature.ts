import { MonitorPlay } from 'lucide-react'
import { defineFeature } from '../../feature'
import { commandsChanged } from '../../state/commands'
import { usePlayback } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { annotateStage } from './annotations'
import { transport } from './commands'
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
  commands: [...Object.values(transport), playFromHere],
  status: BuildStatus,
  start: () =>
    disposeAll(
      listRunProblems(),
      followEdits(),
      annotateStage(),
      stopChoosing,
      usePlayback.subscribe(() => commandsChanged.emit()),
    ),
})
