import { Play, Square } from 'lucide-react'
import { useEffect, useMemo, useRef, useState } from 'react'
import { sound } from '#engine/kit/documents/sound'
import { Bank } from '#engine/present/audio/bank'
import { SAMPLE_HZ } from '#engine/present/audio/builders'
import { Speaker } from '#engine/present/audio/speaker'
import { buildTake, type Sound } from '#engine/present/audio/takes'
import { measured } from '#kits/synth/bank'
import { synthBuilders } from '#kits/synth/builders/index'
import type { DocumentPreviewProps } from '../../feature'
import { useBuild } from '../../state/build'
import { Button, Select } from '../../ui/controls'
import './sound-preview.css'
import { Waveform } from './waveform'

export function SoundPreview({ id }: DocumentPreviewProps) {
  // As text, so that an edit to any other document builds nothing again.
  const text = useBuild(({ good }) => JSON.stringify(good?.game.find(sound, id) ?? null))
  const recipe = useMemo<Sound | null>(() => JSON.parse(text), [text])
  return recipe && <Takes recipe={recipe} />
}

/** Plays a sound once, or keeps a loop going through edits until it is stopped. */
function useSpeaker(recipe: Sound) {
  const speaker = useRef<Speaker>(undefined)
  const [isLooping, setLooping] = useState(false)
  useEffect(() => () => speaker.current?.dispose(), [])
  useEffect(() => {
    const loops = isLooping && recipe.loop ? [{ sound: recipe, gain: 1, pan: 0 }] : []
    speaker.current?.loop(new Map(loops.map((heard) => [recipe.id, heard])))
  }, [isLooping, recipe])
  const toggle = (variant: number) => {
    speaker.current ??= new Speaker(new Bank(synthBuilders))
    if (recipe.loop) setLooping(!isLooping)
    else speaker.current.cue({ sound: recipe, gain: 1, pan: 0 }, variant)
  }
  return { isLooping: isLooping && recipe.loop, toggle }
}

function Takes({ recipe }: { recipe: Sound }) {
  const [chosen, choose] = useState(0)
  const variant = Math.min(chosen, recipe.variants - 1)
  const samples = useMemo(() => buildTake(recipe, variant, synthBuilders), [recipe, variant])
  const { peakDb, rmsDb } = useMemo(() => measured(samples), [samples])
  const { isLooping, toggle } = useSpeaker(recipe)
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
          {(samples.length / SAMPLE_HZ).toFixed(2)} s · peak {peakDb.toFixed(1)} dB · RMS{' '}
          {rmsDb.toFixed(1)} dB
        </span>
      </div>
    </div>
  )
}
