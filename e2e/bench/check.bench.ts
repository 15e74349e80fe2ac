// `gamewright check` as a whole process.
import { CLI, runNode, sideBySide } from './measure'
import { packOf, scratchPack } from './packs'
import { judge, ms } from './report'

const checking = (dir: string) => () => runNode(CLI, 'check', dir).ms

const [bare = NaN, tideline = NaN] = sideBySide(11, [
  () => runNode('-e', '0').ms,
  checking('samples/tideline'),
])
judge(
  '`gamewright check` on Tideline: time against `node -e 0`',
  tideline / bare,
  { most: 8, unit: '×' },
  `${ms(tideline)} against ${ms(bare)}`,
)

const [small = NaN, large = NaN] = sideBySide(
  3,
  [2000, 20_000].map((documents) => checking(scratchPack(packOf(documents, 4)))),
)
judge(
  '`gamewright check`: 20,000 documents against 2,000',
  large / small,
  { most: 12, unit: '×' },
  `${ms(large)} against ${ms(small)}`,
)
