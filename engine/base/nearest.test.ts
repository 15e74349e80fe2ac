import { expect, test } from 'vitest'
import { nearest } from './nearest'

test.each([
  ['arch.heor', ['arch.hero', 'arch.mat'], 'arch.hero'],
  ['arch.nell', ['arch.hero', 'arch.mat'], undefined],
  ['arch.hatch', ['arch.hero', 'arch.mat'], undefined],
  ['ach.hero', ['arch.hero', 'arch.mat'], 'arch.hero'],
  ['start', ['game.start', 'game.tick'], 'game.start'],
  ['enter', ['area.enter', 'touch.enter'], undefined],
])('%s among %j is taken for %s', (typed, known, meant) => {
  expect(nearest(typed, known)).toBe(meant)
})
