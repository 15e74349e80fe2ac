import { showJson } from '#engine/run/why/link'
import type { Sim } from '#engine/sim/sim'
import { Ghost, ScanSearch } from 'lucide-react'
import { useCallback } from 'react'
import { useAtPlayhead, usePlayback } from '../../state/playback'
import { EmptyState, Select, Toolbar } from '../../ui/controls'
import { useInquiry } from './inquiry'
import { sheetOfEntity, sheetOfGame, type Row } from './sheet'
import { SheetView } from './sheet-view'
import { WhyView } from './why-view'
import './inspector.css'

/** A longer list is no way to choose. Any other can be picked in the preview or on the timeline. */
const MOST_LISTED = 200

function eventRows(sim: Sim, step: number): Row[] {
  const index = usePlayback.getState().reel?.index
  const rows = (index?.events.between(step, step, MOST_LISTED) ?? []).flatMap(
    (item, place): Row[] => {
      if (!index) return []
      const { id, fields } = index.eventAt(item)
      const shown = showJson(fields).slice(1, -1)
      const site = sim.game.names.in('event').get(id)?.site
      return [{ name: id, shown, site, question: { about: 'event', id, place } }]
    },
  )
  const tick = { about: 'event', id: 'game.tick', place: 'game.tick' } as const
  return step === 0
    ? rows
    : [{ name: 'game.tick', shown: String(sim.tick), question: tick }, ...rows]
}

export function InspectorPanel() {
  const picked = usePlayback(({ entity }) => entity)
  const question = useInquiry((inquiry) => inquiry.question)
  const read = useCallback(
    (sim: Sim, step: number) => ({
      tick: sim.tick,
      ids: sim.entities.all
        .living()
        .slice(0, MOST_LISTED)
        .map((entity) => sim.entities.id.get(entity)),
      sections:
        picked === undefined ? sheetOfGame(sim, eventRows(sim, step)) : sheetOfEntity(sim, picked),
    }),
    [picked],
  )
  const seen = useAtPlayhead(read)
  if (question) return <WhyView question={question} />
  if (!seen) {
    return (
      <EmptyState icon={ScanSearch} title="Nothing to inspect yet">
        Once the game is in the preview, click anything in it to see its state here.
      </EmptyState>
    )
  }
  const { tick, ids, sections } = seen
  return (
    <div className="panel">
      <Toolbar label="Inspector">
        <Select
          label="Inspect"
          data-first-stop
          value={picked ?? ''}
          onChange={({ target }) => usePlayback.setState({ entity: target.value || undefined })}
        >
          <option value="">The game</option>
          {[...new Set([...ids, ...(picked === undefined ? [] : [picked])])].map((id) => (
            <option key={id}>{id}</option>
          ))}
        </Select>
        <span className="muted">at tick {tick}</span>
      </Toolbar>
      {sections.length > 0 ? (
        <SheetView key={picked} sections={sections} />
      ) : (
        <EmptyState icon={Ghost} title={`${picked} is not in the game at this tick`}>
          Move the playhead to when it was, or choose something else.
        </EmptyState>
      )}
    </div>
  )
}
