import { sortedBy } from '../../base/order'
import { entryOf } from '../../base/records'
import type { CodeEntry } from '../catalogue'
import { code, page, table } from './markdown'

export function diagnosticsPage(catalogue: ReadonlyMap<string, CodeEntry>): string {
  const areas = new Map<string, string[][]>()
  for (const [id, { meaning, mend }] of sortedBy(catalogue, ([each]) => each)) {
    entryOf(areas, id.slice(0, id.indexOf('.')), () => []).push([code(id), meaning, mend])
  }
  return page('Diagnostics', [
    'Every problem that Gamewright reports has one of these codes. The message and its hint say more about the case at hand. Programs should go by the code, since the words may change.',
    [...areas.keys()].map((area) => `[${area}](#${area})`).join(' · '),
    ...[...areas].flatMap(([area, rows]) => [
      `## ${area}`,
      table(['Code', 'Meaning', 'Mend'], rows),
    ]),
  ])
}
