import { hasErrors } from '#engine/base/diagnostic'
import { grouped } from '#engine/base/limits'
import {
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Footprints,
  Scan,
  ZoomIn,
  ZoomOut,
} from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { useBuild } from '../../state/build'
import { attempt } from '../../state/notices'
import { playhead, playPlan, usePlayback, type Reel } from '../../state/playback'
import { CommandButton } from '../../ui/command-button'
import { Badge, Button, Progress, Select, Toolbar } from '../../ui/controls'
import '../../ui/menu.css'
import { timelineCommands as commands } from './commands'
import { Readout } from './readout'

export function TimelineBar({ reel }: { reel: Reel }) {
  const reels = usePlayback((playback) => playback.reels)
  function choose(place: number) {
    const chosen = reels[place]
    if (chosen) playhead.open(chosen, chosen.source.played?.openAt ?? chosen.run.steps)
  }
  return (
    <Toolbar label="Timeline">
      <Select
        label="Run"
        value={reels.indexOf(reel)}
        onChange={(e) => choose(Number(e.target.value))}
      >
        {reels.map(({ source }, place) => (
          <option key={place} value={place}>
            {source.title}
          </option>
        ))}
      </Select>
      <Verdict reel={reel} />
      <TourMenu />
      <hr />
      <CommandButton command={commands.start} icon={ChevronFirst} />
      <CommandButton command={commands.previous} icon={ChevronLeft} />
      <CommandButton command={commands.next} icon={ChevronRight} />
      <CommandButton command={commands.end} icon={ChevronLast} />
      <Readout reel={reel} />
      <span className="spacer" />
      <Awaited />
      <CommandButton command={commands.zoomOut} icon={ZoomOut} />
      <CommandButton command={commands.zoomIn} icon={ZoomIn} />
      <CommandButton command={commands.fit} icon={Scan} />
    </Toolbar>
  )
}

function Verdict({ reel: { source } }: { reel: Reel }) {
  if (!source.played || source.byHand) return null
  const failed = hasErrors(source.played.problems)
  return (
    <output aria-label="Verdict">
      <Badge tone={failed ? 'error' : 'success'}>{failed ? 'failed' : 'passed'}</Badge>
    </output>
  )
}

function TourMenu() {
  const tours = Object.keys(useBuild(({ good }) => good?.bundle.tours) ?? {})
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button look="quiet" icon={Footprints}>
          Run Tour
          <ChevronDown aria-hidden className="muted" />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start">
          {tours.map((file) => (
            <DropdownMenu.Item
              key={file}
              className="menu-item"
              onSelect={() => attempt(() => playPlan({ kind: 'tour', file }))}
            >
              {file}
            </DropdownMenu.Item>
          ))}
          {tours.length === 0 && (
            <DropdownMenu.Item className="menu-item" disabled>
              This pack has no tour. Make a file whose name ends in .tour.
            </DropdownMenu.Item>
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

function Awaited() {
  const awaited = usePlayback((playback) => playback.awaited)
  if (!awaited) return null
  return (
    <span className="awaited">
      <Progress label={`Playing ${awaited.title}`} />
      {awaited.steps > 0 && <span className="muted">{grouped(awaited.steps)}</span>}
      <Button look="quiet" onClick={awaited.cancel}>
        Cancel
      </Button>
    </span>
  )
}
