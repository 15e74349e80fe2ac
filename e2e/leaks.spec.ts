import { expect, test } from './harness'
import { hostHoldings } from './harness/host-probe'
import { tallyGl } from './pages/gl-tally'
import { LongDay } from './pages/long-day'
import { Studio } from './pages/studio'

/**
 * A buffer is made when it is first drawn, so a count differs by one or two with the frames that
 * happened to be drawn. Each kind of edit and switch comes ten times or more, and so would its leak.
 */
const LEEWAY = { gpuObjects: 4 }

/** Whatever a lost context held has gone with it. */
function onTheGpu() {
  const held = [...window.gl.held.values()].filter((context) => !context.isContextLost())
  return { contexts: new Set(held).size, gpuObjects: held.length }
}

test('300 edits and 20 pack switches leave no more GPU objects, workers or watchers @slow', async ({
  launch,
  samplePack,
  folder,
}) => {
  test.setTimeout(1_200_000)
  await Promise.all([samplePack('tideline'), samplePack('larkmead')])
  const studio = new Studio(await launch(undefined, { inspect: true }))
  const { page, app } = studio
  await page.evaluate(tallyGl)
  const day = new LongDay(studio, folder)

  async function census() {
    const { threads, watchers } = await hostHoldings(app)
    const pageWorkers = page.workers().length
    return { ...(await page.evaluate(onTheGpu)), pageWorkers, threads, watchers }
  }
  /** What is being closed may take a moment to go. */
  async function expectNoMoreThan(before, when) {
    const grown = async () =>
      Object.entries(await census()).flatMap(([what, count]) =>
        count > before[what] + (LEEWAY[what] ?? 0)
          ? `${what}: ${before[what]} before, and ${count} now`
          : [],
      )
    await expect.poll(grown, { message: when }).toEqual([])
  }

  await day.begin()
  const lit = await census()
  expect(Math.min(lit.gpuObjects, lit.threads, lit.watchers), 'each is seen').toBeGreaterThan(0)
  await day.edit(150)
  await expectNoMoreThan(lit, 'after edits in 3D')

  await day.switchPack()
  await day.edit(1)
  const flat = await census()
  await day.edit(150)
  await expectNoMoreThan(flat, 'after edits in flat 2D')

  for (let left = 21; left > 0; left--) await day.switchPack()
  await expectNoMoreThan(lit, 'after the switches')
})
