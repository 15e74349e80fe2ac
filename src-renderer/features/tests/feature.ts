import { FlaskConical } from 'lucide-react'
import { defineFeature } from '../../feature'
import { disposeAll } from '../../state/signal'
import { testCommands } from './commands'
import { forgetTests, runAgainOnSave } from './testing'
import { TestCount, TestsPanel } from './tests-panel'

export default defineFeature({
  panels: [
    {
      id: 'tests',
      title: 'Tests',
      icon: FlaskConical,
      area: 'bottom',
      order: 20,
      keys: 'Mod+5',
      component: TestsPanel,
      badge: TestCount,
    },
  ],
  commands: Object.values(testCommands),
  start: () => disposeAll(runAgainOnSave(), forgetTests),
})
