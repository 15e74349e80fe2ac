import { Layers } from 'lucide-react'
import { defineFeature } from '../../feature'
import { commandsChanged } from '../../state/commands'
import { useCurrentDocument } from '../../state/current-document'
import { editFieldCommand, overrideCommand } from './commands'
import { LayersPanel } from './layers-panel'
import { TemplateBanner } from './template-banner'

export default defineFeature({
  panels: [
    {
      id: 'layers',
      title: 'Layers',
      icon: Layers,
      area: 'bottom-right',
      order: 30,
      component: LayersPanel,
    },
  ],
  commands: [editFieldCommand, overrideCommand],
  banner: TemplateBanner,
  start: () => useCurrentDocument.subscribe(() => commandsChanged.emit()),
})
