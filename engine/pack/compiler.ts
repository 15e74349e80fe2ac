import { hasErrors, type Problem } from '../base/diagnostic'
import { required } from '../base/invariant'
import { entryOf } from '../base/records'
import type { KitDeclaration } from '../kit/define-kit'
import { Baker } from './bake'
import { GameCheck } from './check/game'
import { Memory } from './check/memory'
import type { Compilation, Level } from './compilation'
import type { PackFiles } from './files'
import type { BakedContent, KitChecks } from './kit-checks'
import { contentOf } from './meaning/content'
import { gapsIn } from './meaning/gaps'
import { unobtainable } from './meaning/obtainable'
import { DocumentReader } from './read/documents'
import { Sources } from './read/sources'
import { Report } from './report'
import { resolve, type Resolver } from './resolve/resolve'
import { locate } from './source-map'
import type { Template } from './template'
import { Toolkit } from './toolkit'

export interface CompilerParts {
  readonly kits: readonly KitDeclaration[]
  readonly templates: readonly Template[]
  readonly checks: readonly KitChecks[]
}

/** Pack files in, diagnostics and a bundle out. Each compile redoes only what has changed. */
export class Compiler {
  private readonly resolver: Resolver
  private readonly baker = new Baker()
  private memory: Memory | undefined
  private slowWork = new Map<string, unknown>()

  constructor(private readonly parts: CompilerParts) {
    const toolkit = new Toolkit(parts.kits)
    const reader = new DocumentReader(toolkit.kinds)
    this.resolver = { toolkit, reader, templates: parts.templates, sources: new Sources() }
  }

  compile(files: PackFiles, { level = 'L0' }: { level?: Level } = {}): Compilation {
    const report = new Report()
    this.resolver.sources.turn()
    const resolved = resolve(files, this.resolver, report)
    const { vocabulary, template, layers } = resolved
    if (this.memory?.vocabulary !== vocabulary) this.memory = new Memory(vocabulary)
    const game = new GameCheck(resolved, this.resolver, this.memory, report)

    const tours = Object.fromEntries([...game.tours].map(([name, { file }]) => [name, file]))
    const sourceMap = { texts: report.texts, owners: game.owners, tours }
    const content = contentOf(game, layers, sourceMap)
    const checks = this.parts.checks.filter(({ kit }) =>
      vocabulary.kits.some(({ id }) => id === kit.id),
    )
    const ways = () => checks.flatMap((kit) => [...(kit.ways?.(content) ?? [])])
    const raise = (problems: Iterable<Problem> = []) => {
      for (const problem of problems)
        report.addAt(locate(sourceMap, problem.site, problem), problem)
    }
    // What a kit says at the manifest is about the game as a whole, such as that it has no world.
    const isCertain = ({ site }: Problem) => !report.isInDoubt || !site.startsWith('game.')
    for (const kit of checks) raise([...(kit.L0?.(content) ?? [])].filter(isCertain))
    const needs = checks.flatMap((kit) => [...(kit.needs?.(content) ?? [])])
    raise(gapsIn(content, needs))

    const { names, environments } = game.context
    const known = {
      sourceMap,
      template,
      layers,
      documents: game.documents,
      names,
      environments,
      content,
      ways,
    }
    const diagnostics = report.diagnostics()
    if (hasErrors(diagnostics)) return { ...known, diagnostics }
    const baked = this.baker.bake(game, required(template, 'template'))
    if (level === 'L0') return { ...known, ...baked, diagnostics }

    const meant = { ...content, bundle: baked.bundle, remember: this.nextRemember() }
    for (const kit of checks) raise(kit.L1?.(meant))
    raise(unobtainable(content, ways()))
    return { ...known, ...baked, diagnostics: report.diagnostics() }
  }

  /** Work that one round of checks does not ask for again is forgotten. */
  private nextRemember(): BakedContent['remember'] {
    const earlier = this.slowWork
    const kept = (this.slowWork = new Map())
    return (key, work) => entryOf(kept, key, () => (earlier.has(key) ? earlier.get(key) : work()))
  }
}
