import { CircleAlert, Link2, Loader } from 'lucide-react'
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react'
import { openFile } from '../../state/editors'
import { Banner, Button, EmptyState } from '../../ui/controls'
import { Board } from './board'
import { listen, shortcutOf } from './hands'
import { Inspector } from './inspector'
import './map-editor.css'
import { levelAt, meaningAt } from './model/painting'
import { NOUNS, piecesAt } from './model/pieces'
import { describe } from './model/swatches'
import { isOn, tileUnder } from './model/tiles'
import { fileOf } from './open-map'
import { Palette } from './palette'
import { useMapEditor, type OpenMap } from './state'
import { MapToolbar } from './toolbar'
import { TOOLS } from './tools'

const KEYS =
  'The arrows move the cursor, and Shift makes them leap. Enter clicks. Space starts a drag, and ends it.'

function underCursor({ cursor, map, isPressed }: Board, { biome }: OpenMap): string {
  const tile = cursor && tileUnder(cursor)
  if (!cursor || !tile || !isOn(map, tile)) return ''
  const meaning = meaningAt(map, tile)
  const things = piecesAt(map, biome, cursor).filter(({ list }) => list !== 'props')
  return [
    tile.join(', '),
    ...(meaning ? [describe(meaning, biome), `level ${levelAt(map, tile)}`] : ['no tile']),
    ...things.map(({ list, id }) => `${NOUNS[list]} ${id}`),
    ...(isPressed ? ['dragging'] : []),
  ].join(' · ')
}

function StatusLine({ board, open }: { board: Board; open: OpenMap }) {
  const output = useRef<HTMLOutputElement>(null)
  const tool = useMapEditor((editor) => TOOLS[editor.tool])
  useEffect(
    () =>
      board.drawn.on(() => {
        const text = underCursor(board, open)
        if (output.current && output.current.value !== text) output.current.value = text
      }),
    [board, open],
  )
  return (
    <footer className="map-status">
      <output ref={output} aria-label="Under the cursor" />
      <span className="muted ellipsis" title={tool.hint}>
        {tool.label}: {tool.hint}
      </span>
    </footer>
  )
}

function Notices() {
  const { id = '', refusal, linkFrom } = useMapEditor()
  const file = fileOf(id)
  if (refusal !== undefined) {
    return (
      <Banner tone="warning">
        <CircleAlert aria-hidden />
        <span className="spacer">
          <strong>{id} cannot be edited here now.</strong> {refusal}
        </span>
        {file && <Button onClick={() => openFile(file)}>Show the Text</Button>}
      </Banner>
    )
  }
  if (!linkFrom) return null
  return (
    <Banner tone="info">
      <Link2 aria-hidden />
      <span className="spacer">
        Click where <strong>{linkFrom.door}</strong> leads. It may be in another Map.
      </span>
      <Button onClick={() => useMapEditor.setState({ linkFrom: undefined })}>Cancel</Button>
    </Banner>
  )
}

/** The preview's edit mode. */
export function MapEditor() {
  const { id, open, refusal, tool } = useMapEditor()
  const holder = useRef<HTMLDivElement>(null)
  const [board, setBoard] = useState<Board>()
  const keysId = useId()
  // The board outlasts a change of Map, even to one that cannot be drawn.
  const [hasOpened, setOpened] = useState(false)
  if (open && !hasOpened) setOpened(true)

  useEffect(() => {
    const [element, first] = [holder.current, useMapEditor.getState().open]
    if (!hasOpened || !element || !first) return undefined
    const made = new Board(element, first)
    const stopListening = listen(element, made)
    setBoard(made)
    element.focus()
    return () => {
      stopListening()
      made.dispose()
    }
  }, [hasOpened])

  function onKeyDown(event: KeyboardEvent): void {
    const { target, currentTarget, ctrlKey, metaKey, altKey, nativeEvent } = event
    // A form's menu is drawn outside the editor, and React still brings its keys here.
    const isInside = target instanceof Element && currentTarget.contains(target)
    const isTyped = !isInside || target.closest('input, select, textarea, [role=form]')
    const act =
      board && !isTyped && !ctrlKey && !metaKey && !altKey && shortcutOf(board, nativeEvent)
    if (!act) return
    event.preventDefault()
    act()
  }

  return (
    <div
      className="panel map-editor"
      role="presentation"
      data-edits-pack={open?.file}
      onKeyDown={onKeyDown}
    >
      <MapToolbar board={board} />
      <div className="map-body">
        {open && <Palette open={open} />}
        <div className="map-middle">
          <div className="map-view">
            <div
              ref={holder}
              className="map-board"
              role="application"
              aria-label={`Tiles of ${id}`}
              aria-describedby={keysId}
              tabIndex={0}
              data-first-stop
              data-tool={tool}
              hidden={!open && refusal !== undefined}
            />
            <p id={keysId} className="map-keys">
              {KEYS}
            </p>
            <Notices />
            {!hasOpened && refusal === undefined && (
              <EmptyState icon={Loader} title={`Opening ${id}`}>
                It will appear here in a moment.
              </EmptyState>
            )}
          </div>
          {board && open && <StatusLine board={board} open={open} />}
        </div>
        {board && open && <Inspector board={board} open={open} />}
      </div>
    </div>
  )
}
