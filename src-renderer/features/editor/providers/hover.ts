import { grouped } from '#engine/base/limits'
import type { Hover, Watch } from '#engine/language/queries'
import { host } from '../../../host'
import { playhead, usePlayback } from '../../../state/playback'
import { askAbout } from '../ask-about'
import { fromPosition, toRange } from '../coordinates'
import { LANGUAGES } from '../grammars'
import { code, prose } from '../markdown'
import { monaco } from '../monaco'
import { watchedValues } from '../watch-values'

const NEW_LINE = '  \n'

function atPlayhead(watch: Watch | undefined): string {
  const { sim } = playhead
  const values = watch && sim ? watchedValues(watch, sim, usePlayback.getState().entity) : []
  if (!sim || values.length === 0) return ''
  const shown = values.map(
    ({ self, shown }) => `${code(shown)}${self ? ` for ${prose(self)}` : ''}`,
  )
  return `**At tick ${grouped(sim.tick)}:** ${shown.join(', ')}`
}

const sectionsOf = ({ title, documentation, facts, watch }: Hover): string[] => [
  [...title.split('\n').map((line) => `**${prose(line)}**`), prose(documentation)].join(NEW_LINE),
  facts.map(([name, value]) => `${prose(name)}: ${code(value)}`).join(NEW_LINE),
  atPlayhead(watch),
]

export function provideHover(): void {
  monaco.languages.registerHoverProvider(LANGUAGES, {
    async provideHover(model, position) {
      const at = fromPosition(position)
      const hover = await askAbout(model, (path) => host.language.hover(path, at))
      if (!hover) return undefined
      const sections = sectionsOf(hover).filter(Boolean)
      return { range: toRange(hover.range), contents: sections.map((value) => ({ value })) }
    },
  })
}
