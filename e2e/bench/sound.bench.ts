// The time that it takes to build each of Tideline's slowest sounds, from cold.
import { sound } from '#engine/kit/documents/sound'
import { buildTake } from '#engine/present/audio/takes'
import { gameOfFiles } from '#kits/rig'
import { synthBuilders } from '#kits/synth/builders/index'
import { readPack } from '#main/services/pack/read-pack'
import { timed } from './measure'
import { ms, report } from './report'

const game = gameOfFiles(await readPack('samples/tideline'))
const slowest = game
  .all(sound)
  .map((recipe) => ({ id: recipe.id, takenMs: timed(() => buildTake(recipe, 0, synthBuilders)) }))
  .toSorted((a, b) => b.takenMs - a.takenMs)
  .slice(0, 3)
report(
  "Building Tideline's slowest sounds, once each",
  slowest.map(({ id, takenMs }) => `${id} ${ms(takenMs)}`).join(', '),
)
