import { vetFont } from '#kits/media/read/font'
import { vetRecording } from '#kits/media/read/recording'
import type { Draft, Intake } from './draft'

/** A recording this long is taken for music. */
const MUSIC_SEC = 15

export function draftSound({ file, choices, placement }: Intake): Draft {
  const seconds = vetRecording(file.name, file.bytes)
  const isMusic = choices.as === 'music' || (choices.as !== 'sound' && seconds >= MUSIC_SEC)
  const slug = placement.slug(file.name, 'sounds', ['snd.', 'scape.'])
  const id = `snd.${slug}`
  const sound = {
    kind: 'Sound',
    id,
    builder: 'sound.file',
    params: { file: placement.medium(file) },
  }
  const draft = { folder: 'sounds', slug, kit: 'kit.media' }
  if (!isMusic) {
    const advice = `Play it with "cue": "${id}" in a play_cue action or a Soundscape.`
    return { ...draft, documents: [sound], advice }
  }
  return {
    ...draft,
    documents: [
      { ...sound, category: 'music', levelDb: -18, loop: true },
      { kind: 'Soundscape', id: `scape.${slug}`, beds: [{ id: 'music', cue: id }] },
    ],
    advice: `It loops throughout the game. The "gain" of its bed can say when it is heard.`,
  }
}

export function draftFont({ file, placement }: Intake): Draft {
  vetFont(file.name, file.bytes)
  const slug = placement.slug(file.name, 'fonts', ['font.'])
  return {
    folder: 'fonts',
    slug,
    kit: 'kit.media',
    documents: [{ kind: 'Font', id: `font.${slug}`, file: placement.medium(file), sets: 'all' }],
    advice: 'Every Screen is now set in it. For headings alone, say "sets": "headings".',
  }
}
