import { canonicalJson } from '#engine/base/json'
import { DoorOpen, MapPin, SquareDashed } from 'lucide-react'
import { useCallback, useEffect, useMemo, useRef, useState, type KeyboardEvent } from 'react'
import { useRemadeOnArrival } from '../../state/media'
import { TextInput } from '../../ui/controls'
import { DRAGGED_SWATCH } from './hands'
import { groundsFor } from './model/materials'
import { shelvesOf, type Swatch } from './model/swatches'
import { INKS } from './overlay'
import { useMapEditor, type OpenMap } from './state'
import { subjectOf, THUMBNAIL_PX, Thumbnails, type Subject } from './thumbnails'
import { choose } from './tools'

export const ICONS = { doors: DoorOpen, places: MapPin, areas: SquareDashed }

/** Drawn once it has been scrolled into view. */
function Thumbnail({ subject, thumbnails }: { subject: Subject; thumbnails: Thumbnails }) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const key = canonicalJson({ ...subject })
  useEffect(() => {
    const onto = canvas.current
    let callOff: (() => void) | undefined
    const watcher = new IntersectionObserver((seen) => {
      const like = useMapEditor.getState().open?.map
      if (onto && like && seen.at(-1)?.isIntersecting)
        callOff ??= thumbnails.draw(onto, JSON.parse(key), like)
    })
    if (onto) watcher.observe(onto)
    return () => {
      watcher.disconnect()
      callOff?.()
    }
  }, [key, thumbnails])
  return <canvas ref={canvas} width={THUMBNAIL_PX} height={THUMBNAIL_PX} aria-hidden />
}

function Marker({ swatch }: { swatch: Swatch }) {
  if ('paint' in swatch || swatch.list === 'entities') return null
  const Icon = ICONS[swatch.list]
  return (
    <span className="map-marker" style={{ color: INKS[swatch.list] }}>
      <Icon aria-hidden />
    </span>
  )
}

/** The arrows go from swatch to swatch as they lie, and choose each. */
function onArrow({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): boolean {
  const all = [...currentTarget.querySelectorAll<HTMLElement>('[role=radio]')]
  const from = all.find((each) => each === target)
  if (!from || !key.startsWith('Arrow')) return false
  const [index, isOnward] = [all.indexOf(from), key === 'ArrowRight' || key === 'ArrowDown']
  const beyond = isOnward ? all.slice(index + 1) : all.slice(0, index).toReversed()
  const nextRow = beyond.find(({ offsetTop }) => offsetTop !== from.offsetTop)?.offsetTop
  const aside = ({ offsetLeft }: HTMLElement) => Math.abs(offsetLeft - from.offsetLeft)
  const inRow = beyond
    .filter(({ offsetTop }) => offsetTop === nextRow)
    .sort((a, b) => aside(a) - aside(b))
  const [next] = key === 'ArrowUp' || key === 'ArrowDown' ? inRow : beyond
  next?.focus()
  next?.click()
  return true
}

export function Palette({ open: { map, biome, scenery } }: { open: OpenMap }) {
  const [filter, setFilter] = useState('')
  const chosen = useMapEditor(({ swatch }) => swatch)
  const thumbnails = useRemadeOnArrival(
    useCallback(() => new Thumbnails(scenery, biome), [scenery, biome]),
  )
  useEffect(() => () => thumbnails.rest(), [thumbnails])
  const all = useMemo(() => shelvesOf(map, biome, scenery), [map, biome, scenery])
  const fits = ({ label }: Swatch) => label.toLowerCase().includes(filter.trim().toLowerCase())
  const shelves = all
    .map(({ title, swatches }) => ({ title, swatches: swatches.filter(fits) }))
    .filter(({ swatches }) => swatches.length > 0)
  const keys = shelves.flatMap(({ swatches }) => swatches.map(({ key }) => key))
  const checked = chosen ?? all[0]?.swatches[0]?.key
  const stop = keys.find((key) => key === checked) ?? keys[0]
  const [usual] = groundsFor(biome, 'turf')

  const list = useRef<HTMLDivElement>(null)
  useEffect(() => {
    list.current
      ?.querySelector(`[data-key="${CSS.escape(chosen ?? '')}"]`)
      ?.scrollIntoView({ block: 'nearest' })
  }, [chosen])

  return (
    <aside className="map-palette">
      <TextInput
        label="Filter the Palette"
        placeholder="Filter"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      <div
        ref={list}
        role="radiogroup"
        aria-label="Palette"
        tabIndex={-1}
        onKeyDown={(event) => onArrow(event) && event.preventDefault()}
      >
        {shelves.length === 0 && <p className="muted">Nothing is called that.</p>}
        {shelves.map(({ title, swatches }) => (
          <section key={title} role="group" aria-label={title}>
            <h3>{title}</h3>
            {swatches.map((swatch) => {
              const { key, label } = swatch
              const subject = subjectOf(swatch, usual)
              return (
                <button
                  key={key}
                  type="button"
                  role="radio"
                  className="map-swatch"
                  data-key={key}
                  title={label}
                  aria-checked={key === checked}
                  tabIndex={key === stop ? 0 : -1}
                  draggable
                  onClick={() => choose(key)}
                  onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_SWATCH, key)}
                >
                  {subject ? (
                    <Thumbnail subject={subject} thumbnails={thumbnails} />
                  ) : (
                    <Marker swatch={swatch} />
                  )}
                  <span className="ellipsis">{label}</span>
                </button>
              )
            })}
          </section>
        ))}
      </div>
    </aside>
  )
}
