// From a key going down in the studio's editor to the changed words in Tideline's preview.
import { Editor } from '../pages/editor'
import { Preview } from '../pages/preview'
import { median } from './measure'
import { scratchPack } from './packs'
import { judge } from './report'
import { inStudio } from './studio'

const KEYS = 'abcdefghijklmnopqrstu'
const FILE = 'probe.json'

const probes = ['ui.title', 'ui.hud'].map((target) => ({
  kind: 'Edit',
  id: `edit.probe_${target.slice('ui.'.length)}`,
  target,
  edits: [
    {
      op: 'add',
      path: 'widgets',
      value: { id: 'probe', anchor: 'top', widget: { type: 'label', text: `On ${target}:` } },
    },
  ],
}))

/** In the page: the time from the next key to when the screens, in their shadow root, show these words. */
function watch(label: HTMLElement, words: string) {
  const screens = label.getRootNode()
  let downMs = NaN
  addEventListener('keydown', ({ timeStamp }) => (downMs = timeStamp), {
    capture: true,
    once: true,
  })
  const takenMs = new Promise<number>((done, fail) => {
    setTimeout(() => fail(new Error(`The preview never showed "${words}".`)), 30_000)
    const observer = new MutationObserver(() => {
      if (!screens.textContent?.includes(words)) return
      observer.disconnect()
      done(performance.now() - downMs)
    })
    observer.observe(screens, { subtree: true, childList: true, characterData: true })
  })
  return { takenMs }
}

const dir = scratchPack({ [FILE]: JSON.stringify(probes, null, 2) }, 'samples/tideline')
await inStudio(dir, async (page) => {
  const label = new Preview(page).game.getByText(/^On ui\./)
  let words = (await label.textContent()) ?? ''
  await page.getByRole('treeitem', { name: FILE }).click()
  await new Editor(page, FILE).goAfter(words)
  const times: number[] = []
  for (const key of KEYS) {
    words += key
    const watching = await label.evaluateHandle(watch, words)
    await page.keyboard.press(key)
    times.push(await watching.evaluate(({ takenMs }) => takenMs))
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle, { timeout: 500 })))
  }
  judge('Keystroke to changed preview, Tideline', median(times), { most: 150, unit: ' ms' })
})
