import { app, session } from 'electron'
import { isOurPage } from './app-protocol'

const GRANTED = new Set(['clipboard-read', 'clipboard-sanitized-write', 'fullscreen'])

/** Keeps every window on the studio's own page, with no more rights than it needs. */
export function lockDown(): void {
  const { defaultSession } = session
  // With either handler missing, Electron grants everything.
  defaultSession.setPermissionRequestHandler((_, permission, grant, { requestingUrl }) =>
    grant(GRANTED.has(permission) && isOurPage(requestingUrl)),
  )
  defaultSession.setPermissionCheckHandler(
    (_, permission, origin) => GRANTED.has(permission) && isOurPage(origin),
  )
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event, url) => {
      if (url !== contents.getURL()) event.preventDefault()
    })
  })
}
