import { defineFeature } from '../../feature'
import { hasRun } from '../../state/playback'
import { chooseReplay, openReplayNamedAtLaunch } from './open-replay'
import { saveAsReplay, saveAsTour } from './save-run'

export default defineFeature({
  commands: [
    {
      id: 'run.openReplay',
      title: 'Open Replay…',
      menu: ['Run', 5],
      enabled: hasRun,
      run: chooseReplay,
    },
    {
      id: 'run.saveReplay',
      title: 'Save Run as Replay…',
      menu: ['Run', 5],
      enabled: hasRun,
      run: saveAsReplay,
    },
    {
      id: 'run.saveTour',
      title: 'Save Run as Tour…',
      menu: ['Run', 5],
      enabled: hasRun,
      run: saveAsTour,
    },
  ],
  start: openReplayNamedAtLaunch,
})
