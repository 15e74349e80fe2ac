import { TextCursorInput } from 'lucide-react'
import { useMemo, useState } from 'react'
import { canonicalJson } from '#engine/base/json'
import { MOST_SEED } from '#engine/base/limits'
import { clamp } from '#engine/base/maths'
import { style } from '#engine/kit/documents/look'
import type { Game } from '#engine/sim/game'
import { map } from '#kits/maps/map'
import { stampsIn } from '#kits/maps/stamp'
import { biome as biomeKind } from '#kits/world_tiles/biome'
import { inOrder } from '#kits/world_tiles/gen/generate'
import { worldGen } from '#kits/world_tiles/world-gen'
import type { DocumentPreviewProps } from '../../feature'
import { revealSite, useBuild } from '../../state/build'
import { Checkbox, IconButton, Select, Slider, TextInput } from '../../ui/controls'
import { counted } from '../../ui/plural'
import { PROP_COLORS } from './paint'
import { useCharts } from './use-charts'
import { WorldMap } from './world-map'
import './world-preview.css'

const SEED_COUNTS = [1, 4, 9]

export function WorldPreview({ id }: DocumentPreviewProps) {
  const game = useBuild(({ good }) => good?.game)
  return game?.find(worldGen, id) && <Maps key={id} id={id} game={game} />
}

/** The same object for as long as the value is equal, so that other edits make no world again. */
function useSteady<Value>(value: Value): Value {
  const [steady, setSteady] = useState(value)
  const isSame = useMemo(() => canonicalJson(value) === canonicalJson(steady), [value, steady])
  if (!isSame) setSteady(value)
  return steady
}

function Maps({ id, game }: { id: string; game: Game }) {
  const gen = useSteady(game.get(worldGen, id))
  const biome = useSteady(game.get(biomeKind, game.get(worldGen, id).biome))
  const maps = useSteady(stampsIn([game.get(worldGen, id)]).map((pass) => game.get(map, pass.map)))
  const [firstSeed, setFirstSeed] = useState(game.manifest.rootSeed)
  const [seedCount, setSeedCount] = useState(4)
  const [chosenPass, choosePass] = useState<string>()
  const [showsChange, setShowsChange] = useState(false)
  const [pointedAt, setPointedAt] = useState('')

  const passes = useMemo(() => inOrder(gen), [gen])
  const shown = useMemo(
    () => passes.find((pass) => pass.id === chosenPass) ?? passes.at(-1),
    [passes, chosenPass],
  )
  const requests = useMemo(
    () =>
      Array.from({ length: seedCount }, (_, at) => ({
        gen,
        biome,
        maps,
        pass: shown?.id,
        seed: (firstSeed + at) >>> 0,
      })),
    [gen, biome, maps, shown, firstSeed, seedCount],
  )
  const charts = useCharts(requests)
  const palette = useMemo(
    () =>
      new Map(
        game.find(style, game.manifest.style)?.palette.map(({ slot, color }) => [slot, color]),
      ),
    [game],
  )

  return (
    <div className="world-preview">
      {shown && <PassControls id={id} passes={passes} shown={shown} choosePass={choosePass} />}
      <div className="world-controls">
        <Select
          label="How many seeds"
          value={seedCount}
          onChange={({ target }) => setSeedCount(Number(target.value))}
        >
          {SEED_COUNTS.map((count) => (
            <option key={count} value={count}>
              {counted(count, 'seed')} from
            </option>
          ))}
        </Select>
        <TextInput
          label="First seed"
          type="number"
          min={0}
          max={MOST_SEED}
          defaultValue={firstSeed}
          onChange={({ target }) =>
            setFirstSeed(clamp(Math.floor(target.valueAsNumber) || 0, 0, MOST_SEED))
          }
        />
        <Checkbox
          label="Only what this pass changed"
          checked={showsChange}
          onChange={({ target }) => setShowsChange(target.checked)}
        />
      </div>
      <div
        className="world-maps"
        style={{ gridTemplateColumns: `repeat(${Math.sqrt(seedCount)}, 1fr)` }}
      >
        {requests.map(({ seed }) => {
          const charted = charts.get(seed)
          if (!charted)
            return (
              <p key={seed} className="muted">
                Making seed {seed}…
              </p>
            )
          return (
            <WorldMap
              key={seed}
              charted={charted}
              palette={palette}
              showsChange={showsChange}
              onPoint={setPointedAt}
            />
          )
        })}
      </div>
      <div className="world-controls world-key muted">
        {pointedAt || (
          <>
            <i style={{ background: PROP_COLORS.blocks }} /> Blocks the way
            <i style={{ background: PROP_COLORS.gives }} /> Can be taken
            <i className="world-spawn" /> Entity
          </>
        )}
      </div>
    </div>
  )
}

type Pass = ReturnType<typeof inOrder>[number]

interface PassControlsProps {
  readonly id: string
  readonly passes: readonly Pass[]
  readonly shown: Pass
  readonly choosePass: (id: string | undefined) => void
}

function PassControls({ id, passes, shown, choosePass }: PassControlsProps) {
  return (
    <div className="world-controls">
      <Select
        label="Last pass shown"
        value={shown.id}
        onChange={({ target }) => choosePass(target.value)}
      >
        {passes.map((each, at) => (
          <option key={each.id} value={each.id}>
            {at + 1}. {each.id} ({each.pass})
          </option>
        ))}
      </Select>
      <Slider
        label="Passes run"
        min={1}
        max={passes.length}
        value={passes.indexOf(shown) + 1}
        onChange={({ target }) => choosePass(passes[target.valueAsNumber - 1]?.id)}
      />
      <IconButton
        icon={TextCursorInput}
        label="Go to This Pass"
        onClick={() => revealSite(`${id}#passes/${shown.id}`)}
      />
    </div>
  )
}
