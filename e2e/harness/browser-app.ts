import type { BrowserContext, Page } from '@playwright/test'
import { type App, bareLabel, type Launch } from './app'
import { serving } from './command-line'

const startingWith = (label: string) =>
  new RegExp(`^${bareLabel(label).replace(/[^\w ]/g, '\\$&')}(…| Ctrl| Alt| Shift| F\\d| [⌘⌥⇧]|$)`)

export async function launchInBrowser(context: BrowserContext, launch: Launch): Promise<App> {
  const args = ['studio', ...(launch.pack ? [launch.pack] : []), '--browser', '--port', '0']
  if (launch.replay) args.push('--replay', launch.replay)
  const server = await serving(args, {
    GAMEWRIGHT_HOME: launch.home,
    ...(launch.inspect && { NODE_OPTIONS: '--inspect=127.0.0.1:0' }),
  })
  const pages: Page[] = []

  async function open(): Promise<Page> {
    const opened = await context.newPage()
    pages.push(opened)
    launch.watch(opened)
    await opened.goto(server.address)
    return opened
  }
  const closePages = () => Promise.all(pages.map((each) => each.close()))

  const page = await open().catch(async (error: unknown) => {
    await server.stop()
    throw error
  })
  return {
    host: 'browser',
    page,
    inspector: /ws:\/\/\S+/.exec(server.words())?.[0],
    secondWindow: open,
    async menu(...labels) {
      for (const [depth, label] of labels.entries()) {
        const within = depth === 0 ? page.getByRole('menubar') : page.getByRole('menu').last()
        const name = startingWith(label)
        await within
          .getByRole('menuitem', { name })
          .or(within.getByRole('menuitemcheckbox', { name }))
          .or(within.getByRole('menuitemradio', { name }))
          .click()
      }
    },
    async quit() {
      await closePages()
      await server.stop()
    },
    async crash() {
      await server.stop('SIGKILL')
      await closePages()
    },
  }
}
