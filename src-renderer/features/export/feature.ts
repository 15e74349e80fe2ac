import { defineFeature } from '../../feature'
import { showExport } from './export-dialog'

export default defineFeature({
  commands: [
    {
      id: 'export.web',
      title: 'Export Web Build…',
      menu: ['File', 5],
      keys: 'Mod+Shift+B',
      run: showExport,
    },
  ],
})
