import { gainOf, peakOf } from '#engine/present/audio/levels'

const RECORDING_HZ = 48_000

/** A recording with all its channels, and its peak at a level, as a built Sound's is. */
export async function decodeRecording(bytes: Uint8Array, levelDb: number): Promise<AudioBuffer> {
  // Decoding empties the buffer that it is given.
  const { buffer } = bytes.slice()
  const take = await new OfflineAudioContext(1, 1, RECORDING_HZ).decodeAudioData(buffer)
  const channels = Array.from({ length: take.numberOfChannels }, (_, at) => take.getChannelData(at))
  const gain = gainOf(levelDb) / (Math.max(...channels.map(peakOf)) || 1)
  for (const samples of channels) {
    for (let at = 0; at < samples.length; at++) samples[at] = (samples[at] ?? 0) * gain
  }
  return take
}

const addresses = new FinalizationRegistry<string>((address) => URL.revokeObjectURL(address))

/** An image that is ready to draw. Its `src` is good for as long as it is kept. */
export async function imageOf(png: Uint8Array<ArrayBuffer>): Promise<HTMLImageElement> {
  const image = new Image()
  image.src = URL.createObjectURL(new Blob([png], { type: 'image/png' }))
  addresses.register(image, image.src)
  await image.decode()
  return image
}
