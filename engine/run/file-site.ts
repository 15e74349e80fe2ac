import type { Location, Site } from '../base/diagnostic'

// A tour or a replay is no document, so a site in one carries its own line and column.

export const fileSite = ({ file, line, column }: Location): Site => `file:${file}#${line}:${column}`

export function locationOfFileSite(site: Site): Location | undefined {
  const [, file, line, column] = /^file:(.*)#(\d+):(\d+)/s.exec(site) ?? []
  return file === undefined ? undefined : { file, line: Number(line), column: Number(column) }
}
