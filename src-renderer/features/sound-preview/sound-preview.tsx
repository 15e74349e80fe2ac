import { Play, Square } from 'lucide-react'
import { useEffect, useMemo, useRef, useState } from 'react'
import { sound } from '#engine/kit/documents/sound'
import { Bank } from '#engine/present/audio/bank'
import type { Samples } from '#engine/present/audio/builders'
import { peakOf } from '#engine/present/audio/levels'
import { Speaker } from '#engine/present/audio/speaker'
import type { Sound } from '#engine/present/audio/takes'
import { soundBuildersIn } from '#engine/present/view'
import type { Game } from '#engine/sim/game'
import { measured } from '#kits/synth/bank'
import type { DocumentPreviewProps } from '../../feature'
import { useBuild } from '../../state/build'
import { media, useArrivals, views } from '../../state/media'
import { Button, Select } from '../../ui/controls'
import './sound-preview.css'
import { Waveform } from './waveform'

const bank = new Bank(soundBuildersIn(views), media)

function loudestChannel(take: AudioBuffer | undefined): Samples {
  if (!take) return new Float32Array(1)
  const [left, right] = [take.getChannelData(0), take.getChannelData(take.numberOfChannels - 1)]
  return peakOf(right) > peakOf(left) ? right : left
}

export function SoundPreview({ id }: DocumentPreviewProps) {
  // As text, so that an edit to any other document builds nothing again.
  const text = useBuild(({ good }) => JSON.stringify(good?.game.find(sound, id) ?? null))
  const recipe = useMemo<Sound | null>(() => JSON.parse(text), [text])
  const game = useBuild(({ good }) => good?.game)
  return game && recipe && <Takes game={game} recipe={recipe} />
}

/** Plays a sound once, or keeps a loop going through edits until it is stopped. */
function useSpeaker(game: Game, recipe: Sound, take: AudioBuffer | undefined) {
  const speaker = useRef<Speaker>(undefined)
  const [isLooping, setLooping] = useState(false)
  useEffect(() => () => speaker.current?.dispose(), [])
  useEffect(() => {
    const loops = isLooping && recipe.loop && take ? [{ sound: recipe, gain: 1, pan: 0 }] : []
    speaker.current?.loop(game, new Map(loops.map((heard) => [recipe.id, heard])))
  }, [isLooping, game, recipe, take])
  const toggle = (variant: number) => {
    speaker.current ??= new Speaker(bank)
    if (recipe.loop) setLooping(!isLooping)
    else speaker.current.cue(game, { sound: recipe, gain: 1, pan: 0 }, variant)
  }
  return { isLooping: isLooping && recipe.loop, toggle }
}

function Takes({ game, recipe }: { game: Game; recipe: Sound }) {
  useArrivals()
  const [chosen, choose] = useState(0)
  const variant = Math.min(chosen, recipe.variants - 1)
  const take = bank.take(game, recipe, variant)
  const samples = useMemo(() => loudestChannel(take), [take])
  const { peakDb, rmsDb } = useMemo(() => measured(samples), [samples])
  const { isLooping, toggle } = useSpeaker(game, recipe, take)
  if (!take) return <p className="sound-preview muted">Loading {recipe.id}…</p>
  return (
    <div className="sound-preview">
      <Waveform samples={samples} label={`Waveform of ${recipe.id}`} />
      <div className="sound-controls">
        <Button icon={isLooping ? Square : Play} look="primary" onClick={() => toggle(variant)}>
          {isLooping ? 'Stop Sound' : 'Play Sound'}
        </Button>
        {recipe.variants > 1 && (
          <Select
            label="Variant"
            value={variant}
            onChange={({ target }) => choose(Number(target.value))}
          >
            {Array.from({ length: recipe.variants }, (_, index) => (
              <option key={index} value={index}>
                Variant {index + 1}
              </option>
            ))}
          </Select>
        )}
        <span className="spacer" />
        <span className="muted">
          {take.duration.toFixed(2)} s · peak {peakDb.toFixed(1)} dB · RMS {rmsDb.toFixed(1)} dB
        </span>
      </div>
    </div>
  )
}
