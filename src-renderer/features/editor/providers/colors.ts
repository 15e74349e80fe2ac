import { HIGHLIGHTS, type Highlight } from '#engine/language/queries'
import { host } from '../../../host'
import { useBuild } from '../../../state/build'
import { askAbout } from '../ask-about'
import { fromRange, toRange } from '../coordinates'
import { LANGUAGES } from '../grammars'
import { monaco, type Model } from '../monaco'

/** Five numbers for each, its place counted from the one before. */
function encoded(answer: readonly Highlight[], model: Model): Uint32Array {
  // The host sees a change on the disk before the model does, and Monaco throws at what overshoots.
  const highlights = answer.filter(
    ({ line, column, length }) =>
      line <= model.getLineCount() && column + length <= model.getLineMaxColumn(line),
  )
  const numbers = highlights.flatMap(({ line, column, length, as }, at) => {
    const before = highlights[at - 1] ?? { line: 1, column: 1 }
    const from = line === before.line ? before.column : 1
    return [line - before.line, column - from, length, HIGHLIGHTS.indexOf(as), 0]
  })
  return Uint32Array.from(numbers)
}

/** A longer text is coloured only where it is in view. */
const MOST_COLORED_WHOLE = 100_000

const getLegend = () => ({ tokenTypes: [...HIGHLIGHTS], tokenModifiers: [] })

function provideHighlights(): void {
  // What a string is may rest on another file: on the manifest's kits, or an event's fields.
  const rebuilt = new monaco.Emitter<void>()
  useBuild.subscribe((now, before) => now.diagnostics !== before.diagnostics && rebuilt.fire())
  monaco.languages.registerDocumentSemanticTokensProvider(LANGUAGES, {
    onDidChange: rebuilt.event,
    getLegend,
    async provideDocumentSemanticTokens(model) {
      const isShort = model.getValueLength() <= MOST_COLORED_WHOLE
      const highlights =
        isShort && (await askAbout(model, (path) => host.language.highlights(path)))
      // This word tells Monaco to keep the colours that it has, where no answer would clear them.
      if (!highlights) throw new Error('busy')
      return { data: encoded(highlights, model) }
    },
    releaseDocumentSemanticTokens() {},
  })
  monaco.languages.registerDocumentRangeSemanticTokensProvider(LANGUAGES, {
    getLegend,
    async provideDocumentRangeSemanticTokens(model, range) {
      const highlights = await askAbout(model, (path) =>
        host.language.highlights(path, fromRange(range)),
      )
      return highlights && { data: encoded(highlights, model) }
    },
  })
}

const channel = (color: string, at: number) => Number.parseInt(color.slice(at, at + 2), 16) / 255

const hex = (share: number) =>
  Math.round(share * 255)
    .toString(16)
    .padStart(2, '0')

function provideSwatches(): void {
  monaco.languages.registerColorProvider(LANGUAGES, {
    async provideDocumentColors(model) {
      const swatches = await askAbout(model, (path) => host.language.swatches(path))
      return swatches?.map(({ range, color }) => ({
        range: toRange(range),
        color: {
          red: channel(color, 1),
          green: channel(color, 3),
          blue: channel(color, 5),
          alpha: 1,
        },
      }))
    },
    provideColorPresentations: (_model, { color: { red, green, blue } }) => [
      { label: `#${hex(red)}${hex(green)}${hex(blue)}` },
    ],
  })
}

export function provideColors(): void {
  provideHighlights()
  provideSwatches()
}
