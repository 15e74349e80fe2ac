// The processor time that it takes to build each of Tideline's slowest sounds, from cold.
import { sound } from '#engine/kit/documents/sound'
import { buildTake } from '#engine/present/audio/takes'
import { gameOfFiles } from '#kits/rig'
import { synthBuilders } from '#kits/synth/builders/index'
import { readPack } from '#main/services/pack/read-pack'

const game = gameOfFiles(await readPack('samples/tideline'))
const timed = game.all(sound).map((recipe) => {
  const began = process.cpuUsage()
  buildTake(recipe, 0, synthBuilders)
  return { id: recipe.id, ms: process.cpuUsage(began).user / 1000 }
})
for (const { id, ms } of timed.toSorted((a, b) => b.ms - a.ms).slice(0, 8)) {
  console.log(`${id.padEnd(18)} ${ms.toFixed(0).padStart(5)} ms`)
}
