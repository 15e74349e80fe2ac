import { map as mapKind } from '#kits/maps/map'
import { terrainOfMap } from '#kits/maps/lay'
import { startTile } from '#kits/world_tiles/start'
import { centreOf } from '#kits/world_tiles/terrain'
import { Check, Grid3x3, Play, Plus, Redo2, Scan, Undo2, ZoomIn, ZoomOut } from 'lucide-react'
import { Fragment } from 'react'
import { useBuild } from '../../state/build'
import { attempt } from '../../state/notices'
import { redo, undo } from '../files/undo'
import { CommandButton } from '../../ui/command-button'
import { Button, IconButton, Select, Toolbar } from '../../ui/controls'
import type { Board } from './board'
import { editMap, newMap, playFrom, stopEditing } from './commands'
import { zoom, ZOOM_STEP } from './hands'
import { BRUSH_SIZES, useMapEditor } from './state'
import { takeUp, TOOL_GROUPS, TOOLS } from './tools'

/** At the selected place or else the Map's first, or failing those near its middle. */
function playHere(): void {
  const { open, selected } = useMapEditor.getState()
  if (!open) return
  const terrain = terrainOfMap(open.map, open.biome)
  const place = selected?.list === 'places' ? selected.id : open.map.places[0]?.id
  attempt(() => playFrom(centreOf(terrain, startTile(terrain, place))))
}

export function MapToolbar({ board }: { board: Board | undefined }) {
  const { id, tool, sizeTiles, showsGrid } = useMapEditor()
  const game = useBuild(({ good }) => good?.game)
  return (
    <Toolbar label="Map tools">
      <Select label="Map" value={id} onChange={({ target }) => editMap(target.value)}>
        {game?.all(mapKind).map((each) => (
          <option key={each.id}>{each.id}</option>
        ))}
      </Select>
      <CommandButton command={newMap} icon={Plus} />
      {TOOL_GROUPS.map((group) => (
        <Fragment key={group[0]}>
          <hr />
          {group.map((each) => {
            const { icon, label, key } = TOOLS[each]
            return (
              <IconButton
                key={each}
                icon={icon}
                label={label}
                title={`${label} (${key})`}
                aria-keyshortcuts={key}
                aria-pressed={each === tool}
                onClick={() => takeUp(each)}
              />
            )
          })}
        </Fragment>
      ))}
      <hr />
      <Select
        label="Brush Size"
        title="Brush Size ([ and ])"
        value={sizeTiles}
        onChange={({ target }) => useMapEditor.setState({ sizeTiles: Number(target.value) })}
      >
        {BRUSH_SIZES.map((size) => (
          <option key={size} value={size}>
            {size} × {size}
          </option>
        ))}
      </Select>
      <hr />
      <CommandButton command={undo} icon={Undo2} />
      <CommandButton command={redo} icon={Redo2} />
      <span className="spacer" />
      <IconButton
        icon={Grid3x3}
        label="Grid"
        title="Grid (G)"
        aria-pressed={showsGrid}
        onClick={() => useMapEditor.setState({ showsGrid: !showsGrid })}
      />
      <IconButton
        icon={ZoomOut}
        label="Zoom Out"
        title="Zoom Out (-)"
        onClick={() => board && zoom(board, 1 / ZOOM_STEP)}
      />
      <IconButton
        icon={ZoomIn}
        label="Zoom In"
        title="Zoom In (+)"
        onClick={() => board && zoom(board, ZOOM_STEP)}
      />
      <IconButton
        icon={Scan}
        label="Fit the Map"
        title="Fit the Map (0)"
        onClick={() => board?.fit()}
      />
      <hr />
      <Button
        icon={Play}
        title="Play from the selected place, or the Map's first"
        onClick={playHere}
      >
        Play Here
      </Button>
      <Button look="primary" icon={Check} title="Back to the game (F4)" onClick={stopEditing}>
        Done
      </Button>
    </Toolbar>
  )
}
