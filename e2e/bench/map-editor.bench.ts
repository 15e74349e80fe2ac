// One step of the Map editor's brush on a 256 by 256 Map, and the text edit that ends a stroke.
import { required } from '#engine/base/invariant'
import { vec3 } from '#engine/base/vec3'
import { Sketcher } from '#engine/present/sketcher'
import { gameOfFiles } from '#kits/rig'
import { views } from '#kits/views'
import { biome } from '#kits/world_tiles/biome'
import { readPack } from '#main/services/pack/read-pack'
import { templates } from '#templates'
import { newMapText } from '../../src-renderer/features/map-editor/model/new-map'
import { BARE } from '../../src-renderer/features/map-editor/model/painting'
import { readMap } from '../../src-renderer/features/map-editor/model/read-map'
import { surfaceOf } from '../../src-renderer/features/map-editor/model/scene'
import { brushing } from '../../src-renderer/features/map-editor/model/strokes'
import { textEdits } from '../../src-renderer/features/map-editor/model/text-edits'
import { applyEdits, fitEdits } from '../../src-renderer/state/workspace/text-edit'
import { median, sample } from './measure'
import { ms, report } from './report'

const SIDE = 256
const STEPS = 21
const ID = 'map.large'

const medianMs = (work: (step: number) => void) => ms(median(sample(STEPS, work)))

const adventure = required(
  templates.find(({ id }) => id === 'tpl.adventure'),
  'adventure template',
)
const packs = { '3D': adventure.starterFiles, flat: await readPack('samples/larkmead') }

for (const [name, files] of Object.entries(packs)) {
  const game = gameOfFiles(files)
  const made = required(game.all(biome)[0], 'Biome')
  const source = readMap(newMapText(ID, made, 'land', SIDE, SIDE), ID, game)
  if ('refusal' in source) throw new Error(source.refusal)
  const sketcher = new Sketcher(views)
  sketcher.setGame(game)
  sketcher.annotate({ camera: { point: vec3(SIDE / 2, 0, SIDE / 2), zoom: 0.5 } })
  const bench = { map: source.map, biome: made, game, sizeTiles: 3, selected: undefined }
  const brush = brushing(bench, () => ({ ...BARE, ground: 'path' }))
  let { map } = source
  const show = () => {
    sketcher.ticked(surfaceOf(map, made, game))
    sketcher.sketch()
  }
  show()
  const step = medianMs((at) => {
    map = brush({ x: (SIDE - STEPS) / 2 + at, z: SIDE / 2 + (at % 4) }).map
    show()
  })
  const end = medianMs(() => {
    const edits = fitEdits(source.text, textEdits(source, map))
    readMap(applyEdits(source.text, edits).text, ID, game)
  })
  report(
    `A 3 × 3 brush on a ${SIDE} × ${SIDE} Map, ${name}, drawing aside`,
    `${step} a step, ${end} to end the stroke`,
  )
}
