import { SAMPLE_HZ, type Samples, type SoundBuilders } from '#engine/present/audio/builders'
import { decibelsOf, peakOf } from '#engine/present/audio/levels'
import { buildTake, type Sound } from '#engine/present/audio/takes'
import { CUES_AT_ONCE, loudestMoment, type Soundscape } from './headroom'

/** One variant of one Sound, built and measured. */
export interface BankEntry {
  readonly file: string
  readonly sound: Sound
  readonly samples: Samples
  readonly peakDb: number
  readonly rmsDb: number
  /** The jump from its end to its start, as a share of the largest between any other two samples. */
  readonly seam: number
}

export function measured(samples: Samples): Pick<BankEntry, 'peakDb' | 'rmsDb' | 'seam'> {
  const jumps = samples.map((sample, i) => sample - (samples.at(i - 1) ?? 0))
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length
  return {
    peakDb: decibelsOf(peakOf(samples)),
    rmsDb: decibelsOf(Math.sqrt(power)),
    seam: Math.abs(jumps[0] ?? 0) / (peakOf(jumps.subarray(1)) || 1),
  }
}

export function bankOf(sounds: readonly Sound[], builders: SoundBuilders): BankEntry[] {
  return sounds.flatMap((sound) =>
    Array.from({ length: sound.variants }, (_, variant) => {
      const samples = buildTake(sound, variant, builders)
      const file = `${sound.id}${sound.variants > 1 ? `-${variant + 1}` : ''}.wav`
      return { file, sound, samples, ...measured(samples) }
    }),
  )
}

const HEADER_BYTES = 44

/** 16-bit mono PCM. */
export function wavOf(samples: Samples): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length)
  const view = new DataView(bytes.buffer)
  const tags = { 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' }
  const oneChannelOfPcm = 0x0001_0001
  const sixteenBitsInTwoBytes = 0x0010_0002
  const words = {
    4: bytes.length - 8,
    16: 16,
    20: oneChannelOfPcm,
    24: SAMPLE_HZ,
    28: 2 * SAMPLE_HZ,
    32: sixteenBitsInTwoBytes,
    40: 2 * samples.length,
  }
  for (const [at, tag] of Object.entries(tags)) {
    bytes.set(
      Uint8Array.from(tag, (letter) => letter.charCodeAt(0)),
      Number(at),
    )
  }
  for (const [at, word] of Object.entries(words)) view.setUint32(Number(at), word, true)
  samples.forEach((sample, i) =>
    view.setInt16(HEADER_BYTES + 2 * i, Math.round(sample * 32_767), true),
  )
  return bytes
}

function table(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const cell = (text: string, column: number) =>
    column < 2 ? text.padEnd(widthOf(column)) : text.padStart(widthOf(column))
  return rows.map((row) => row.map(cell).join('  ').trimEnd())
}

/** Each take's length and levels, and how near to clipping the loudest moment of `all` comes. */
export function mixSheet(
  bank: readonly BankEntry[],
  scapes: readonly Soundscape[],
  all = [...new Set(bank.map(({ sound }) => sound))],
): string {
  const { peak, sounds } = loudestMoment(all, scapes)
  const rows = bank.map(({ file, sound, samples, peakDb, rmsDb, seam }) => [
    file,
    sound.category,
    (samples.length / SAMPLE_HZ).toFixed(2),
    peakDb.toFixed(1),
    rmsDb.toFixed(1),
    sound.loop ? (seam > 1.01 ? 'clicks' : 'none') : '',
  ])
  return [
    ...table([['Take', 'Category', 'Seconds', 'Peak dB', 'RMS dB', 'Seam'], ...rows]),
    '',
    `Every bed and hum, with the ${CUES_AT_ONCE} loudest cues: ${sounds.map(({ id }) => id).join(', ')}.`,
    `Together they peak at ${decibelsOf(peak).toFixed(1)} dB at most. ${peak > 1 ? 'That can clip.' : 'Nothing clips.'}`,
    '',
  ].join('\n')
}
