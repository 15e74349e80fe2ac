import { defineFeature } from '../../feature'
import { DropVeil, takeDrops } from './drops'
import { showImport } from './import-dialog'

export default defineFeature({
  commands: [{ id: 'import.files', title: 'Import…', menu: ['File', 5], run: () => showImport() }],
  banner: DropVeil,
  start: takeDrops,
})
