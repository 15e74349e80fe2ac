import { resolve } from 'node:path'
import { normalizePath, type Plugin, runnerImport, Visitor } from 'vite'

const DECLARATIONS = ['./kits/index.ts', './engine/run/tour/core-verbs.ts']

/** Every string in the declarations: those under a `description` key, and the others. */
function wordsIn(declarations: unknown) {
  const descriptions = new Set<string>()
  const others = new Set<string>()
  JSON.stringify(declarations, (key, value: unknown) => {
    if (typeof value === 'string') (key === 'description' ? descriptions : others).add(value)
    return value
  })
  return { descriptions: [...descriptions].join('\n'), others: [...others].join('\n') }
}

/**
 * Empties the sentences that kits declare for authors, which a player never shows. They are found
 * by their words and not their position, since declarations pass them through helpers of their own.
 */
export function blankDescriptions(): Plugin {
  let declaring = new Set<string>()
  let words = wordsIn([])

  /** `pieces` are the fixed parts of a string, around whatever it has filled in. */
  const isDescription = (pieces: readonly string[]) =>
    pieces.some((piece) => /\w \w/.test(piece) && !words.others.includes(piece)) &&
    pieces.every((piece) => words.descriptions.includes(piece)) &&
    pieces.join('').endsWith('.')

  return {
    name: 'blank-descriptions',
    async buildStart() {
      const loaded = await Promise.all(DECLARATIONS.map((file) => runnerImport<object>(file)))
      const files = [...DECLARATIONS, ...loaded.flatMap(({ dependencies }) => dependencies)]
      declaring = new Set(files.map((file) => normalizePath(resolve(file))))
      words = wordsIn(loaded.map(({ module }) => ({ ...module })))
    },
    transform(code, id) {
      if (!declaring.has(id)) return undefined
      const spans: { start: number; end: number }[] = []
      const note = (node: (typeof spans)[number], pieces: readonly string[]) => {
        if (node.start >= (spans.at(-1)?.end ?? 0) && isDescription(pieces)) spans.push(node)
      }
      new Visitor({
        Literal: (node) => note(node, typeof node.value === 'string' ? [node.value] : []),
        TemplateLiteral: (node) =>
          note(
            node,
            node.quasis.map(({ value }) => value.cooked ?? ''),
          ),
      }).visit(this.parse(code))
      const blanked = spans.reduceRight(
        (text, { start, end }) => `${text.slice(0, start)}''${text.slice(end)}`,
        code,
      )
      return { code: blanked, map: null }
    },
  }
}
