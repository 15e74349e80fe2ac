import { LIMITS } from '#engine/base/limits'
import { JsonText } from '#engine/form/json-edits'
import { slugOf } from '#engine/pack/envelope'
import { GAME_FILE } from '#engine/pack/files'
import { Positions } from '#engine/pack/positions'
import { originOf } from '#engine/pack/source-map'
import { map as mapKind } from '#kits/maps/map'
import { sizeOf, type Size } from '#kits/maps/rows'
import { biome } from '#kits/world_tiles/biome'
import { useState } from 'react'
import { host } from '../../host'
import { useBuild, type GoodBuild } from '../../state/build'
import { showDialog } from '../../state/dialogs'
import { folderOf, listFiles } from '../../state/pack'
import { workspace } from '../../state/workspace'
import { isDirty } from '../../state/workspace/buffer'
import { Choices } from '../../ui/choices'
import { Select, TextInput } from '../../ui/controls'
import { Dialog, Field } from '../../ui/dialog'
import { newMapText, type Start } from './model/new-map'
import { resized } from './model/painting'
import { piecesOf } from './model/pieces'
import { commit, fileOf } from './open-map'
import { useMapEditor, type OpenMap } from './state'

const STARTS = [
  { id: 'land', name: 'Land', description: 'Level ground, out of doors.' },
  { id: 'sea', name: 'Sea', description: 'Water, to paint islands in.' },
  { id: 'room', name: 'Room', description: 'A floor and four walls, indoors.' },
] as const

function SizeField({ size, onChange }: { size: Size; onChange: (size: Size) => void }) {
  const side = (name: keyof Size, label: string) => (
    <TextInput
      label={label}
      type="number"
      required
      min={3}
      max={LIMITS.worldSideTiles}
      defaultValue={size[name]}
      onChange={({ target }) => onChange({ ...size, [name]: target.valueAsNumber })}
    />
  )
  return (
    <Field label="Width and depth, in tiles">
      {side('width', 'Width')}
      {side('depth', 'Depth')}
    </Field>
  )
}

/** A game with one scene need not name it, and one with two must. */
async function nameFirstScene({ game, sourceMap }: GoodBuild, id: string): Promise<void> {
  const buffer = await workspace.open(GAME_FILE)
  const world = originOf(sourceMap, `${game.manifest.id}#world`)?.path ?? []
  if (new Positions(GAME_FILE, buffer.text).has(world)) return
  const edits = new JsonText(buffer.text).set(world, game.manifest.world ?? id)
  workspace.edit([{ path: GAME_FILE, edits }])
  if (!isDirty(buffer)) await workspace.save(GAME_FILE)
}

function NewMap({ good, close }: { good: GoodBuild; close: (id?: string) => void }) {
  const { game } = good
  const biomes = game.all(biome)
  const [name, setName] = useState('')
  const [start, setStart] = useState<Start>('land')
  const [size, setSize] = useState<Size>({ width: 24, depth: 16 })
  const [chosen, choose] = useState(useMapEditor.getState().open?.biome.id ?? biomes[0]?.id ?? '')
  const [slug, neighbour] = [
    slugOf(name),
    (game.find(mapKind, game.manifest.world) ?? game.all(mapKind)[0])?.id,
  ]
  const folder = neighbour === undefined ? 'maps' : folderOf(fileOf(neighbour) ?? '')
  const [id, path] = [mapKind.prefix + slug, `${folder && `${folder}/`}${slug}.json`]

  async function create() {
    if (slug === '') throw new Error('Give it a name with a letter or a digit in it.')
    if (game.find(mapKind, id)) throw new Error(`The game has a ${id} already.`)
    await host.files.write(
      path,
      newMapText(id, game.get(biome, chosen), start, size.width, size.depth),
      null,
    )
    await nameFirstScene(good, id)
    await listFiles()
    close(id)
  }
  return (
    <Dialog
      title="New Map"
      size="wide"
      onCancel={() => close()}
      confirm={{ label: 'Create', run: create }}
    >
      <Field label="Name" hint={slug && `${id}, in ${path}`}>
        <TextInput
          label="Name"
          required
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Choices label="Start with" choices={STARTS} value={start} onChange={setStart} />
      <SizeField size={size} onChange={setSize} />
      {biomes.length > 1 && (
        <Field label="Biome">
          <Select label="Biome" value={chosen} onChange={({ target }) => choose(target.value)}>
            {biomes.map((each) => (
              <option key={each.id}>{each.id}</option>
            ))}
          </Select>
        </Field>
      )}
    </Dialog>
  )
}

/** Gives the id of the Map that was made, which the next build will hold. */
export async function askNewMap(): Promise<string | undefined> {
  const { good } = useBuild.getState()
  return good && showDialog<string>((close) => <NewMap good={good} close={close} />)
}

function Resize({ open: { map, biome: made }, close }: { open: OpenMap; close: () => void }) {
  const [size, setSize] = useState(sizeOf(map))
  function resize() {
    const isOff = (right: number, bottom: number) => right > size.width || bottom > size.depth
    const lost =
      piecesOf(map).find(({ rect }) => isOff(rect.left + rect.width, rect.top + rect.depth)) ??
      map.entities.find(({ route }) => route.some(([x = 0, z = 0]) => isOff(x + 1, z + 1)))
    if (lost) throw new Error(`"${lost.id}" would be off the edge. Move it or delete it first.`)
    commit(resized(map, made, size.width, size.depth))
    close()
  }
  return (
    <Dialog
      title={`Resize ${map.id}`}
      description="It grows and shrinks at its east and south edges."
      onCancel={close}
      confirm={{ label: 'Resize', run: resize }}
    >
      <SizeField size={size} onChange={setSize} />
    </Dialog>
  )
}

export async function resizeMap(): Promise<void> {
  const { open, refusal } = useMapEditor.getState()
  if (refusal !== undefined) throw new Error(refusal)
  if (open) await showDialog((close) => <Resize open={open} close={() => close()} />)
}
