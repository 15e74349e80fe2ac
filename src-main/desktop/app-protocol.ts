import { protocol } from 'electron'
import { plainReply } from '../services/web/site'
import { studioReply } from '../services/web/studio-page'

const SCHEME = 'app'
const HOST = 'studio'

/** Under `npm run dev` the page comes from Vite's server. */
export const PAGE_URL = process.env.ELECTRON_RENDERER_URL ?? `${SCHEME}://${HOST}/`

/** By protocol and host, since Node gives every `app:` URL the origin `null`. */
export function isOurPage(url: string | undefined): boolean {
  try {
    const [asked, ours] = [new URL(url ?? ''), new URL(PAGE_URL)]
    return asked.protocol === ours.protocol && asked.host === ours.host
  } catch {
    return false
  }
}

/** Once, before the app is ready. */
export const declareScheme = (): void =>
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])

export const serveRenderer = (renderer: string): void =>
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url)
    const { status, headers, body } =
      host === HOST ? await studioReply(renderer, pathname) : plainReply(404, 'No such host.')
    return new Response(body, { status, headers })
  })
