import { middleOf } from '#kits/maps/shapes'
import { Box, RotateCw, Scaling, Trash2, TriangleAlert } from 'lucide-react'
import { useMemo } from 'react'
import { useBuild } from '../../state/build'
import { reveal } from '../../state/editors'
import { attempt } from '../../state/notices'
import { IconButton } from '../../ui/controls'
import { List } from '../../ui/list'
import type { Board } from './board'
import { resizeMap } from './dialogs'
import { goTo } from './hands'
import { Minimap } from './minimap'
import { find, isSame, NOUNS, piecesOf, type Piece } from './model/pieces'
import { ICONS } from './palette'
import { Properties } from './properties'
import { useMapEditor, type OpenMap } from './state'
import { deleteSelected, takeUp, turnSelected } from './tools'

const MOST_PROBLEMS = 5

function Row({ piece: { list, id, rect } }: { piece: Piece }) {
  const Icon = list === 'entities' || list === 'props' ? Box : ICONS[list]
  return (
    <>
      <Icon aria-hidden />
      <span className="ellipsis spacer">{id}</span>
      <span className="muted">
        {rect.left}, {rect.top}
      </span>
    </>
  )
}

/** The Problems panel may be out of sight while the editor has the whole window. */
function FileProblems({ file }: { file: string }) {
  const all = useBuild(({ diagnostics }) => diagnostics).filter((each) => each.file === file)
  return (
    <ul className="map-problems" aria-label="Problems in this file">
      {all.slice(0, MOST_PROBLEMS).map((problem) => (
        <li key={`${problem.line} ${problem.message}`}>
          <button type="button" title={problem.hint} onClick={() => reveal(problem)}>
            <TriangleAlert aria-hidden className={`tone-${problem.severity}`} />
            {problem.message}
          </button>
        </li>
      ))}
    </ul>
  )
}

export function Inspector({ board, open }: { board: Board; open: OpenMap }) {
  const { map, biome, file } = open
  const selected = find(
    map,
    biome,
    useMapEditor((editor) => editor.selected),
  )
  const pieces = useMemo(() => piecesOf(map), [map])
  function select(piece: Piece): void {
    useMapEditor.setState({ selected: piece })
    goTo(board, middleOf(piece.rect))
  }
  function remove(): void {
    takeUp('select')
    deleteSelected()
  }
  return (
    <aside className="map-inspector" data-selects={selected !== undefined}>
      <div className="map-overview">
        <Minimap board={board} open={open} />
      </div>
      <div className="map-pieces">
        {pieces.length === 0 ? (
          <p className="muted">Drag an entity or a marker from the palette onto the Map.</p>
        ) : (
          <List
            label="Things in the Map"
            rows={pieces}
            selected={pieces.findIndex((piece) => isSame(piece, selected))}
            onSelect={select}
            onOpen={select}
            rowProps={({ list, id }) => ({ 'aria-label': `${NOUNS[list]} ${id}` })}
          >
            {(piece) => <Row piece={piece} />}
          </List>
        )}
      </div>
      <header>
        <span className="mono ellipsis">{selected?.label ?? map.id}</span>
        <span className="muted spacer">
          {selected ? NOUNS[selected.list] : `${map.tiles[0]?.length} × ${map.tiles.length}`}
        </span>
        {selected?.facingDeg !== undefined && (
          <IconButton
            icon={RotateCw}
            label="Turn"
            title="Turn (T)"
            onClick={() => turnSelected(1)}
          />
        )}
        {selected ? (
          <IconButton icon={Trash2} label="Delete" onClick={remove} />
        ) : (
          <IconButton icon={Scaling} label="Resize Map" onClick={() => attempt(resizeMap)} />
        )}
      </header>
      <div className="panel-body">
        {selected?.list === 'props' && (
          <p className="muted">This is its legend entry, which all like it share.</p>
        )}
        <Properties open={open} selected={selected} />
      </div>
      <FileProblems file={file} />
    </aside>
  )
}
