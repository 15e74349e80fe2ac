import { folderSite, type Reply, replyFrom } from './site'

/** No script but the studio's own, and nothing from or to any other host. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  // Monaco styles its lines inline.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** One file of the built renderer, as both hosts serve it. */
export const studioReply = (renderer: string, pathname: string): Promise<Reply> =>
  replyFrom(folderSite(renderer), pathname, { 'Content-Security-Policy': POLICY })
