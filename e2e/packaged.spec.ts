import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { _electron } from '@playwright/test'
import { sandboxSwitches } from '../src-main/desktop/runtime'
import { expect, gamewright, ROOT, test } from './harness'
import { Studio } from './pages/studio'

test('the packaged app opens a replay by itself, copies a sample and exports it', async ({
  hostKind,
  folder,
  home,
  newPack,
  pageErrors,
}) => {
  test.skip(hostKind !== 'electron' || process.platform !== 'linux', 'It is the Linux build.')
  await promisify(execFile)('npm', ['run', 'package', '--', '--dir'], { cwd: ROOT })
  const pack = await newPack()
  const replay = join(pack, 'a bug.replay')
  const { stateHash } = await gamewright('sim', pack, '--ticks', '90', '--record', replay)

  const electron = await _electron.launch({
    executablePath: join(ROOT, 'dist/linux-unpacked/gamewright'),
    args: [...sandboxSwitches(), '--use-gl=angle', '--use-angle=swiftshader', replay],
    env: { ...process.env, GAMEWRIGHT_HOME: home },
  })
  try {
    const page = await electron.firstWindow()
    pageErrors.watch(page)
    // Playwright cannot reach the main process, and so the native menu, of a packaged app on an old runtime.
    const studio = await new Studio({ page, menu: (_, title) => studio.command(title) }).ready()
    await expect(studio.timeline.tick).toHaveValue('90')
    await expect(studio.timeline.hash).toHaveText(stateHash)

    await studio.command('Close Pack')
    await page.getByRole('button', { name: /^Tideline/ }).click()
    await studio.ready()
    await studio.exportTo(join(folder, 'web'))
    expect(await readdir(join(folder, 'web'))).toContain('index.html')
  } finally {
    const exited = once(electron.process(), 'exit')
    electron.process().kill()
    await exited
  }
})
