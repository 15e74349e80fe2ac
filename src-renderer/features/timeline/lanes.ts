import type { Problem } from '#engine/base/diagnostic'
import { sortedBy } from '#engine/base/order'
import type { PointLane, SpanLane } from '#engine/run/trace/lanes'
import type { ListLane, TraceIndex } from '#engine/run/trace/trace-index'
import { eventsMatching } from './search'
import type { TimelineView } from './view'
import type { Watch } from './watch'

/** What a lane draws. */
type Track =
  | { readonly type: 'events'; readonly points: PointLane; readonly kind?: string }
  | { readonly type: 'changes'; readonly points: TraceIndex['changes'] }
  | { readonly type: 'problems'; readonly points: ListLane<Problem> }
  | { readonly type: 'shots'; readonly points: ListLane<string> }
  | { readonly type: 'tour' | 'spans'; readonly spans: SpanLane }
  | { readonly type: 'watch'; readonly watch: Watch }
  /** Stands for the lanes of a group that is closed. */
  | { readonly type: 'overview'; readonly all: readonly SpanLane[] }
  | { readonly type: 'none' }

export interface Lane {
  readonly id: string
  readonly label: string
  readonly track: Track
  /** Set on the lane that heads a group: how many it has, and whether they are shown. */
  readonly group?: { readonly size: number; readonly isOpen: boolean }
  readonly isInGroup?: boolean
  /** The entity that the lane is about. */
  readonly entity?: string | undefined
  readonly topPx: number
  readonly heightPx: number
}

type Unplaced = Omit<Lane, 'topPx' | 'heightPx' | 'id'>
type Options = Pick<TimelineView, 'eventsBy' | 'filter' | 'collapsed'>

const HEIGHTS_PX: Partial<Record<Track['type'], number>> = { shots: 44, tour: 24, watch: 32 }
const LANE_PX = 20
/** An overview of more lanes than this would be a solid bar, and slow to draw. */
const MOST_IN_OVERVIEW = 24

const wordsOf = (filter: string): string[] => filter.toLowerCase().split(/\s+/).filter(Boolean)

const hasAny = (spans: SpanLane) => spans.after(-1) !== undefined

/** Lanes that a run has one of at most are left out while they are empty. */
function single(label: string, track: Track, least = 1): Unplaced[] {
  const isEmpty =
    'points' in track ? track.points.count < least : 'spans' in track && !hasAny(track.spans)
  return isEmpty ? [] : [{ label, track }]
}

function group<Of>(
  label: string,
  members: ReadonlyMap<string, Of>,
  { filter, collapsed }: Options,
  laneOf: (name: string, member: Of) => Omit<Unplaced, 'label'>,
  overview: (members: Of[]) => Track,
): Unplaced[] {
  const words = wordsOf(filter)
  const shown = sortedBy(members, ([name]) => (name === 'player' ? '' : name)).filter(
    ([name]) => words.length === 0 || words.some((word) => name.toLowerCase().includes(word)),
  )
  if (shown.length === 0) return []
  const isOpen = words.length > 0 || !collapsed.includes(label)
  const track: Track = isOpen ? { type: 'none' } : overview(shown.map(([, member]) => member))
  const lanes = isOpen ? shown : []
  return [
    { label, track, group: { size: shown.length, isOpen } },
    ...lanes.map(([name, member]) => ({ ...laneOf(name, member), label: name, isInGroup: true })),
  ]
}

/** The lanes of a run, top to bottom. */
export function lanesOf(
  index: TraceIndex,
  problems: ListLane<Problem>,
  watches: readonly Watch[],
  options: Options,
): Lane[] {
  const spanGroup = (label: string, members: ReadonlyMap<string, SpanLane>, ofEntities = false) =>
    group(
      label,
      members,
      options,
      (name, spans) => ({ track: { type: 'spans', spans }, entity: ofEntities ? name : undefined }),
      (all) => ({ type: 'overview', all: all.slice(0, MOST_IN_OVERVIEW) }),
    )
  const byKind = options.eventsBy === 'kind'
  const events = group(
    'Events',
    byKind ? index.byKind : index.byEntity,
    options,
    (name, points) =>
      byKind
        ? { track: { type: 'events', points, kind: name } }
        : { track: { type: 'events', points }, entity: name },
    () => ({ type: 'events', points: index.events }),
  )
  const found = eventsMatching(index, options.filter)
  return placed([
    ...single('Tour', { type: 'tour', spans: index.lines }),
    ...single('Shots', { type: 'shots', points: index.shots }),
    ...single('Problems', { type: 'problems', points: problems }),
    ...watches.map((watch): Unplaced => ({ label: watch.src, track: { type: 'watch', watch } })),
    ...(found === index.events ? [] : single('Found', { type: 'events', points: found }, 0)),
    ...events,
    ...spanGroup('Input', index.inputs),
    ...spanGroup('States', index.states, true),
    ...spanGroup('Sequences', index.sequences),
    ...single('Screens', { type: 'spans', spans: index.screens }),
    // Every run begins with one.
    ...single('Loads and staging', { type: 'changes', points: index.changes }, 2),
  ])
}

function placed(lanes: readonly Unplaced[]): Lane[] {
  let topPx = 0
  let heading = ''
  return lanes.map((lane) => {
    const heightPx = HEIGHTS_PX[lane.track.type] ?? LANE_PX
    if (!lane.isInGroup) heading = lane.label
    topPx += heightPx
    const id = lane.isInGroup ? `${heading}/${lane.label}` : lane.label
    return { ...lane, id, heightPx, topPx: topPx - heightPx }
  })
}

/** Changes whenever `lanesOf` would give other lanes for the same options. */
export const laneCensus = (index: TraceIndex): string =>
  [
    ...[index.byKind, index.byEntity, index.inputs, index.states, index.sequences].map(
      (m) => m.size,
    ),
    ...[index.shots.count, index.changes.count - 1].map(Math.sign),
    index.warnings.count,
    ...[index.lines, index.screens].map(hasAny),
  ].join()
