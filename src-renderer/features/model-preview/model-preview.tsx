import { Palette, Pause, Play } from 'lucide-react'
import { useCallback, useEffect, useMemo, useState } from 'react'
import { grouped } from '#engine/base/limits'
import { model, style } from '#engine/kit/documents/look'
import { costOf } from '#engine/mesh/figure'
import { Look, workshopOf } from '#engine/present/look'
import type { Turn } from '#engine/present/turntable'
import { POSES } from '#engine/surface/surface'
import type { DocumentPreviewProps } from '../../feature'
import { useBuild } from '../../state/build'
import { useRemadeOnArrival, views } from '../../state/media'
import { Checkbox, EmptyState, IconButton, Select, Slider } from '../../ui/controls'
import { counted } from '../../ui/plural'
import './model-preview.css'
import { Turntable } from './turntable'

const TURN_DEG_A_SEC = 30

export function ModelPreview({ id }: DocumentPreviewProps) {
  const game = useBuild(({ good }) => good?.game)
  const [workshop] = useState(() => workshopOf(views))
  const lookAfresh = useCallback(() => {
    const chosen = game?.find(style, game.manifest.style)
    return game && chosen && new Look(game, chosen, workshop)
  }, [game, workshop])
  const look = useRemadeOnArrival(lookAfresh)
  if (!look) {
    return (
      <EmptyState icon={Palette} title="This game has no Style">
        A Model takes its light and materials from one. Add a Style document to see it.
      </EmptyState>
    )
  }
  return look.game.find(model, id) && <Showing id={id} look={look} />
}

/** Calls `advance` with the seconds since the last frame, for as long as it is given one. */
function useFrames(advance: ((seconds: number) => void) | undefined): void {
  useEffect(() => {
    if (!advance) return undefined
    let lastMs: number | undefined
    let request = requestAnimationFrame(function frame(nowMs) {
      advance((nowMs - (lastMs ?? nowMs)) / 1000)
      lastMs = nowMs
      request = requestAnimationFrame(frame)
    })
    return () => cancelAnimationFrame(request)
  }, [advance])
}

const wrapped = (value: number, range: number) => value - range * Math.floor(value / range)

function Showing({ id, look }: { id: string; look: Look }) {
  const [chosen, setTurn] = useState<Turn>({
    model: id,
    variant: 0,
    pose: 'idle',
    share: 0,
    angleDeg: 15,
    isNight: false,
  })
  const [isMoving, setMoving] = useState(false)
  const { figure } = useMemo(() => look.mesh(id), [look, id])
  const poses = POSES.filter((pose) => figure.clips[pose])
  // An edit may have taken away the pose or the variant that was chosen.
  const turn = useMemo(() => {
    const pose = figure.clips[chosen.pose]
      ? chosen.pose
      : (POSES.find((one) => figure.clips[one]) ?? 'idle')
    return { ...chosen, pose, variant: Math.min(chosen.variant, figure.variants.length - 1) }
  }, [chosen, figure])
  const change = (part: Partial<Turn>) => setTurn((last) => ({ ...last, ...part }))
  const cycleSec = figure.clips[turn.pose]?.cycleSec ?? 0.9
  const advance = useMemo(
    () => (seconds: number) =>
      setTurn((last) => ({
        ...last,
        share: wrapped(last.share + seconds / cycleSec, 1),
        angleDeg: wrapped(last.angleDeg + seconds * TURN_DEG_A_SEC, 360),
      })),
    [cycleSec],
  )
  useFrames(isMoving ? advance : undefined)

  return (
    <div className="model-preview">
      <Turntable
        look={look}
        turn={turn}
        isMoving={isMoving}
        onTurn={(byDeg) =>
          setTurn((last) => ({ ...last, angleDeg: wrapped(last.angleDeg + byDeg, 360) }))
        }
      />
      <div className="model-controls">
        <IconButton
          icon={isMoving ? Pause : Play}
          label={isMoving ? 'Stop Turntable' : 'Start Turntable'}
          onClick={() => setMoving(!isMoving)}
        />
        {poses.length > 0 && (
          <>
            <Select
              label="Pose"
              value={turn.pose}
              onChange={({ target }) => change({ pose: poses[target.selectedIndex] })}
            >
              {poses.map((pose) => (
                <option key={pose}>{pose}</option>
              ))}
            </Select>
            <Slider
              label="How far through the pose"
              min={0}
              max={1}
              step={0.01}
              value={turn.share}
              onChange={({ target }) => change({ share: target.valueAsNumber })}
            />
          </>
        )}
        {figure.variants.length > 1 && (
          <Select
            label="Variant"
            value={turn.variant}
            onChange={({ target }) => change({ variant: target.selectedIndex })}
          >
            {figure.variants.map((_, index) => (
              <option key={index} value={index}>
                Variant {index + 1}
              </option>
            ))}
          </Select>
        )}
        <Checkbox
          label="Night"
          checked={turn.isNight}
          onChange={({ target }) => change({ isNight: target.checked })}
        />
      </div>
      <Budget id={id} look={look} />
    </div>
  )
}

function Budget({ id, look }: { id: string; look: Look }) {
  const { figure, heightM } = look.mesh(id)
  const { budget } = look.game.get(model, id)
  const cost = costOf(figure)
  const line = (what: 'tris' | 'draws', noun: string) => (
    <span className={cost[what] > budget[what] ? 'tone-warning' : 'muted'}>
      {grouped(cost[what])} of {counted(budget[what], noun)}
      {cost[what] > budget[what] && ': over budget'}
    </span>
  )
  return (
    <div className="model-controls" role="status" aria-label="Budget">
      {line('tris', 'triangle')}
      {line('draws', 'draw call')}
      <span className="muted">{heightM.toFixed(2)} m tall</span>
    </div>
  )
}
