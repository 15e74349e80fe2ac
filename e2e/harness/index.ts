import { cp, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import type { App, HostKind } from './app'
import { launchInBrowser } from './browser-app'
import { gamewright, ROOT } from './command-line'
import { launchInElectron } from './electron-app'
import { PageErrors } from './page-errors'
import { serveStatic } from './static-server'

export { expect, gamewright, ROOT, type App }

interface Fixtures {
  hostKind: HostKind
  /** Empty, and with a space and letters beyond ASCII in its name. */
  folder: string
  /** The studio's settings, drafts and history. Every launch in one journey has the same. */
  home: string
  /** Any that a journey does not allow fail it. */
  pageErrors: PageErrors
  /** Each gives the folder of a pack that the journey may change. */
  newPack: (template?: string) => Promise<string>
  samplePack: (sample?: string) => Promise<string>
  /** Starts the studio on this project's host. It is ended with the journey. */
  launch: (pack?: string, options?: { replay?: string; inspect?: boolean }) => Promise<App>
  /** Gives a folder's address on a plain static server. Open it with Playwright's own `page`. */
  serve: (dir: string) => Promise<string>
}

async function withTemporary(prefix: string, use: (dir: string) => Promise<void>): Promise<void> {
  const dir = await realpath(await mkdtemp(join(tmpdir(), prefix)))
  await use(dir)
  await rm(dir, { recursive: true, force: true, maxRetries: 5 })
}

/**
 * A journey written with this runs on both hosts, unless its title holds `@no-studio`. `npm run
 * test:browser` and `npm run test:electron` pass Playwright whatever follows `--`.
 */
export const test = base.extend<Fixtures>({
  hostKind: ['browser', { option: true }],
  folder: ({ hostKind }, use) => withTemporary(`Spēles ģ 遊戲 ${hostKind} `, use),
  home: ({ hostKind }, use) => withTemporary(`gamewright-home-${hostKind}-`, use),

  pageErrors: async ({ hostKind }, use) => {
    const errors = new PageErrors()
    await use(errors)
    expect(errors.unexpected(), `errors in the page, on the ${hostKind} host`).toEqual([])
  },

  page: async ({ page, pageErrors }, use) => {
    pageErrors.watch(page)
    await use(page)
  },

  newPack: ({ folder }, use) =>
    use(async (template = 'tpl.logic') => {
      const dir = join(folder, 'My game')
      await gamewright('new', dir, '--template', template)
      return dir
    }),

  samplePack: ({ folder }, use) =>
    use(async (sample = 'tideline') => {
      await cp(join(ROOT, 'samples', sample), join(folder, sample), { recursive: true })
      return join(folder, sample)
    }),

  // It names `folder` so that the studio has ended before that is removed.
  launch: async ({ hostKind, context, home, folder: _, pageErrors }, use, info) => {
    const apps: App[] = []
    await use(async (pack, options) => {
      const launch = { ...options, pack, home, watch: pageErrors.watch }
      const app = await (hostKind === 'electron'
        ? launchInElectron(launch)
        : launchInBrowser(context, launch))
      apps.push(app)
      return app
    })
    for (const [index, app] of apps.entries()) {
      if (info.status !== info.expectedStatus && !app.page.isClosed()) {
        await app.page.screenshot({ path: info.outputPath(`studio-${index}.png`) }).catch(() => {})
      }
      await app.quit()
    }
  },

  serve: async ({ folder: _ }, use) => {
    const servers: { close(): void }[] = []
    await use(async (dir) => {
      const server = await serveStatic(dir)
      servers.push(server)
      return server.address
    })
    for (const server of servers) server.close()
  },
})
