// The script inside an exported page. It is small, so that it can show progress while the player
// loads, and say what is wrong when the player does not.
import type { KitDeclaration } from '../../kit/define-kit'
import type { Views } from '../../present/stage'
import type { KitSim } from '../../sim/kit-sim'
import type { start } from '../start'
import { type Cargo, type CargoFile, ELEMENTS, PLAYER_GLOBAL } from './cargo'

declare global {
  interface Window {
    readonly [PLAYER_GLOBAL]?: {
      readonly start: typeof start
      readonly parts: readonly { kit?: KitDeclaration; sim?: KitSim; view?: Views[number] }[]
    }
  }
}

const RELOAD = 'Reload the page. If that does not help, this copy of the game is incomplete.'
const NEEDS_SERVER =
  'This game must be opened through a web server. To play from a disk, export it as a single file.'
const RETRY_PAUSES_MS = [250, 1000, 4000, 10_000]

function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector)
  if (!found) throw new Error(`This page is damaged. ${RELOAD}`)
  return found
}

const unreachable = (address: string) =>
  new Error(
    location.protocol === 'file:' ? NEEDS_SERVER : `${address} could not be loaded. ${RELOAD}`,
  )

async function fetchFile({ path, pieces }: CargoFile, advance?: (bytes: number) => void) {
  const chunks: Uint8Array<ArrayBuffer>[] = []
  for (const address of pieces) {
    try {
      const response = await fetch(address)
      const reader = response.ok ? response.body?.getReader() : undefined
      if (!reader) throw new Error(response.statusText)
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        chunks.push(read.value)
        advance?.(read.value.length)
      }
    } catch {
      throw unreachable(path)
    }
  }
  return [path, new Uint8Array(await new Blob(chunks).arrayBuffer())] as const
}

/** In mid-game a reload would cost the player their progress, so a bad connection gets time to mend. */
async function fetchPatiently(file: CargoFile, pausesMs = RETRY_PAUSES_MS): Promise<Uint8Array> {
  try {
    const [, bytes] = await fetchFile(file)
    return bytes
  } catch (error) {
    const [pauseMs, ...later] = pausesMs
    if (pauseMs === undefined) throw error
    await new Promise((resume) =>
      navigator.onLine
        ? setTimeout(resume, pauseMs)
        : addEventListener('online', resume, { once: true }),
    )
    return fetchPatiently(file, later)
  }
}

const runScript = (src: string) =>
  new Promise((onload, fail) => {
    const onerror = () => fail(unreachable(src))
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }))
  })

async function load(): Promise<void> {
  const { script, files: all }: Cargo = JSON.parse(element(`#${ELEMENTS.cargo}`).textContent)
  const files = all.filter(({ path }) => !path.startsWith('media/'))
  const bar = element(`#${ELEMENTS.loading} progress`)
  const total = files.reduce((sum, { bytes }) => sum + bytes, script?.bytes ?? 0)
  let loaded = 0
  const advance = (bytes: number) => bar.setAttribute('value', String((loaded += bytes) / total))
  const [fetched] = await Promise.all([
    Promise.all(files.map((file) => fetchFile(file, advance))),
    script && runScript(script.address).then(() => advance(script.bytes)),
  ])

  const player = window[PLAYER_GLOBAL]
  if (!player)
    throw new Error(`The player is damaged, or this browser is too old for it. ${RELOAD}`)
  await player.start(element(`#${ELEMENTS.game}`), {
    files: Object.fromEntries(fetched),
    async fetchMedium(path) {
      const file = all.find((each) => each.path === path)
      if (!file) throw unreachable(path)
      return fetchPatiently(file)
    },
    kits: player.parts.flatMap(({ kit }) => kit ?? []),
    sims: player.parts.flatMap(({ sim }) => sim ?? []),
    views: player.parts.flatMap(({ view }) => view ?? []),
  })
  element(`#${ELEMENTS.loading}`).remove()
}

load().catch((error: unknown) => {
  element(`#${ELEMENTS.loading} progress`).remove()
  element(`#${ELEMENTS.loading} p`).textContent = error instanceof Error ? error.message : RELOAD
})
