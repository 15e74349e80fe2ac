import { hasTag, viewOf } from '#engine/media/bytes'
import { damaged, notA, unsupported } from '#engine/media/refusals'

// Browsers decode sound. This only walks a file's framing, to see that it is whole and how long.

const CUT_SHORT = 'it is cut short'
/** Integer and float PCM, A-law, μ-law, and the extensible form of those. */
const WAV_ENCODINGS = [1, 3, 6, 7, 0xfffe]

function wavSec(path: string, bytes: Uint8Array): number {
  const view = viewOf(bytes)
  let bytesPerSec = 0
  for (let at = 12; at + 8 <= bytes.length;) {
    const [stated, left] = [view.getUint32(at + 4, true), bytes.length - at - 8]
    if (hasTag(bytes, at, 'fmt ') && left >= 16) {
      if (!WAV_ENCODINGS.includes(view.getUint16(at + 8, true))) {
        throw unsupported(path, 'is a compressed WAV', 'Save it as 16-bit PCM, or as Ogg.')
      }
      if (view.getUint16(at + 22, true) > 32) {
        throw unsupported(path, 'is a 64-bit WAV', 'Save it with 16, 24 or 32 bits.')
      }
      bytesPerSec = view.getUint32(at + 16, true)
    } else if (hasTag(bytes, at, 'data') && bytesPerSec > 0) {
      // A program that writes to a pipe cannot go back to fill the length in.
      const size = stated >= 0x7fff_0000 ? left : stated
      if (size <= left) return size / bytesPerSec
    }
    at += 8 + stated + (stated % 2)
  }
  throw damaged(path, CUT_SHORT)
}

function oggSec(path: string, bytes: Uint8Array): number {
  const view = viewOf(bytes)
  let [at, samples, hasEnded] = [0, 0, false]
  while (hasTag(bytes, at, 'OggS')) {
    const segments = bytes[at + 26] ?? 0
    const lengths = bytes.subarray(at + 27, at + 27 + segments)
    const end = lengths.reduce((sum, length) => sum + length, at + 27 + segments)
    if (end > bytes.length) throw damaged(path, CUT_SHORT)
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)))
    hasEnded = (view.getUint8(at + 5) & 4) > 0
    at = end
  }
  if (!hasEnded && at < bytes.length) throw damaged(path, 'some of its pages are lost')
  const packet = 27 + (bytes[26] ?? 0)
  if (hasTag(bytes, packet, 'OpusHead')) return samples / 48_000
  if (hasTag(bytes, packet, '\x01vorbis')) return samples / view.getUint32(packet + 12, true)
  throw unsupported(path, 'holds neither Vorbis nor Opus', 'Save it as Ogg Vorbis.')
}

const MP3_KBPS = {
  first: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  later: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
}
const MP3_HZ = [44_100, 48_000, 32_000]
/** What each version of MPEG divides the rate by, in the order of its two bits. */
const MP3_SLOWING = [4, 0, 2, 1]
/** Some taggers leave this much padding outside their tag. */
const MOST_MP3_PADDING = 8192

function mp3FrameAt(bytes: Uint8Array, at: number): { size: number; sec: number } | undefined {
  const [sync = 0, kind = 0, rates = 0] = bytes.subarray(at, at + 3)
  const slowing = MP3_SLOWING[(kind >> 3) & 3]
  const kbps = MP3_KBPS[slowing === 1 ? 'first' : 'later'][rates >> 4]
  const hz = MP3_HZ[(rates >> 2) & 3]
  if (sync !== 0xff || (kind & 0xe6) !== 0xe2 || !slowing || !kbps || !hz) return undefined
  const samples = slowing === 1 ? 1152 : 576
  const size = Math.floor((samples * kbps * 125 * slowing) / hz) + ((rates >> 1) & 1)
  return { size, sec: (samples * slowing) / hz }
}

function mp3Sec(path: string, bytes: Uint8Array): number {
  let tagged = 0
  while (hasTag(bytes, tagged, 'ID3')) {
    tagged += 10 + bytes.subarray(tagged + 6, tagged + 10).reduce((sum, b) => sum * 128 + b, 0)
  }
  for (let start = tagged; start < tagged + MOST_MP3_PADDING; start++) {
    let [at, frames, sec] = [start, 0, 0]
    for (let frame = mp3FrameAt(bytes, at); frame; frame = mp3FrameAt(bytes, at)) {
      ;[at, frames, sec] = [at + frame.size, frames + 1, sec + frame.sec]
    }
    if (frames > 1 && at > bytes.length) throw damaged(path, CUT_SHORT)
    if (frames > 1) return sec
  }
  throw notA(path, bytes, 'a WAV, an Ogg or an MP3')
}

/** How long a recording is. Like a browser, it goes by the bytes and not by the extension. */
export function vetRecording(path: string, bytes: Uint8Array): number {
  if (hasTag(bytes, 0, 'RF64')) throw unsupported(path, 'is an RF64', 'Save it as a plain WAV.')
  const isWav = hasTag(bytes, 0, 'RIFF') && hasTag(bytes, 8, 'WAVE')
  const seconds = (isWav ? wavSec : hasTag(bytes, 0, 'OggS') ? oggSec : mp3Sec)(path, bytes)
  if (seconds > 0) return seconds
  throw damaged(path, 'it has no sound in it')
}
