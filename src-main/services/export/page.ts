import { type Cargo, ELEMENTS } from '#engine/player/page/cargo'

export interface PageParts {
  readonly title: string
  /** The path of its icon among the cargo's files. */
  readonly icon?: string | undefined
  readonly cargo: Cargo
  /** Run in order. */
  readonly scripts: readonly string[]
  /** Kept in the page as data, where no file can go beside it. */
  readonly release?: unknown
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

/** Inside a script element only `</script` and `<!--` mean anything, and both start with `<`. */
const dataBlock = (id: string, data: unknown) =>
  `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`

const scriptBlock = (code: string) =>
  `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`

/** The title's first letter on a tile. */
function iconFor(title: string): string {
  const letter = /[\p{L}\p{N}]/u.exec(title)?.[0].toUpperCase() ?? '▶'
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
    '<rect width="32" height="32" rx="7" fill="#16202c"/>' +
    `<text x="16" y="24" text-anchor="middle" font-family="Georgia,serif" font-size="23" fill="#f2b45a">${letter}</text></svg>`
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`
}

const STYLE = `
html, body { height: 100%; margin: 0; overflow: hidden; background: #0d131a; color: #dfe6ec }
#${ELEMENTS.game}, #${ELEMENTS.loading} { position: fixed; inset: 0 }
#${ELEMENTS.loading} { display: grid; place-content: center; justify-items: center; gap: 20px; padding: 24px;
  background: #0d131a; font: 16px/1.5 system-ui, sans-serif; text-align: center }
#${ELEMENTS.loading} h1 { margin: 0; font: 32px Georgia, serif; letter-spacing: .04em; overflow-wrap: anywhere }
#${ELEMENTS.loading} p { margin: 0; max-width: 32em }
#${ELEMENTS.loading} progress { width: 220px; accent-color: #f2b45a }
`

export function pageOf({ title, icon, cargo, scripts, release }: PageParts): string {
  const iconAddress = cargo.files.find(({ path }) => path === icon)?.pieces[0] ?? iconFor(title)
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="Gamewright">
<meta name="color-scheme" content="dark">
<title>${escaped(title)}</title>
<link rel="icon" href="${iconAddress}">
<style>${STYLE}</style>
</head>
<body>
<main id="${ELEMENTS.game}"></main>
<div id="${ELEMENTS.loading}">
<h1>${escaped(title)}</h1>
<progress aria-label="Loading"></progress>
<p role="alert"><noscript>This game needs JavaScript.</noscript></p>
</div>
${[
  dataBlock(ELEMENTS.cargo, cargo),
  ...(release ? [dataBlock('release', release)] : []),
  ...scripts.map(scriptBlock),
].join('\n')}
</body>
</html>
`
}

/** Whether a file's text is a page that an export wrote. */
export const isExportedPage = (text: string): boolean =>
  text.includes('<meta name="generator" content="Gamewright">')
