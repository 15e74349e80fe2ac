import { defineFeature } from '../../feature'
import { openFile } from '../../state/editors'
import { workspace } from '../../state/workspace'
import { compareWithDisk } from './compare'
import { ConflictBanner } from './conflict-banner'

const firstConflict = () => workspace.all().find(({ conflict }) => conflict)

export default defineFeature({
  banner: ConflictBanner,
  commands: [
    {
      id: 'file.compare_with_disk',
      title: 'Compare with Disk…',
      menu: ['File', 3],
      enabled: () => firstConflict() !== undefined,
      async run() {
        const path = firstConflict()?.path
        if (path === undefined) return
        openFile(path, { focus: false })
        await compareWithDisk(path)
      },
    },
  ],
})
