import type { Command } from '../../feature'
import { showPanel } from '../../state/editors'
import { playtestsOf, runTests, useTests } from './testing'

export const testCommands = {
  runAll: {
    id: 'tests.runAll',
    title: 'Run All Playtests',
    menu: ['Run', 4],
    keys: 'Mod+F6',
    enabled: () => playtestsOf().length > 0,
    run() {
      showPanel('tests')
      return runTests()
    },
  },
  cancel: {
    id: 'tests.cancel',
    title: 'Cancel Playtests',
    menu: ['Run', 4],
    enabled: () => useTests.getState().running !== undefined,
    run: () => useTests.getState().running?.cancel(),
  },
} satisfies Record<string, Command>
