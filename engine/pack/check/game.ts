import type { Site } from '../../base/diagnostic'
import { required } from '../../base/invariant'
import { isObject, type Json } from '../../base/json'
import { LIMITS } from '../../base/limits'
import { entryOf } from '../../base/records'
import { withDefaults } from '../../kit/defaults'
import { definitionsIn, Names, type AnyDocument } from '../../kit/names'
import { ownerOf } from '../../kit/place'
import { sequenceSite } from '../../kit/sequences'
import { mediaKindOf } from '../../media/kinds'
import { wholePlace } from '../envelope'
import { isUnread } from '../files'
import type { Origin, Path } from '../origin'
import type { Entry } from '../read/documents'
import type { Source, Sources } from '../read/sources'
import { remembered } from '../remembered'
import type { Report } from '../report'
import type { LayerFile } from '../resolve/layers'
import type { Resolved, Resolver } from '../resolve/resolve'
import { positionsIn, type OwnerSource } from '../source-map'
import { CheckContext } from './context'
import { define } from './definitions'
import { Gathered } from './gathered'
import { oversized } from './media'
import type { Memory } from './memory'
import { scan } from './scan'
import { checkSequences, namesInSequence, sequencesIn } from './sequences'
import { checkTourText } from './tours'

/** A game after its checks, whatever they found. */
export interface CheckedGame {
  readonly context: CheckContext
  /** With defaults filled, by id and in id order. */
  readonly documents: ReadonlyMap<string, AnyDocument>
  /** Those of the documents that have no error. */
  readonly sound: ReadonlyMap<string, AnyDocument>
  readonly sequences: ReadonlyMap<string, Json>
  readonly tours: ReadonlyMap<string, Source>
  readonly media: ReadonlyMap<string, LayerFile>
  /** Of documents and sequences, which are baked, and of tours, whose Exprs are not. */
  readonly gathered: { readonly baked: readonly Gathered[]; readonly tours: readonly Gathered[] }
  readonly owners: Readonly<Record<string, OwnerSource>>
}

const entriesByOwner = new WeakMap<Gathered, Map<string, Record<string, Path>>>()

function byOwner(entries: ReadonlyMap<Site, Path>): Map<string, Record<string, Path>> {
  const owners = new Map<string, Record<string, Path>>()
  for (const [site, path] of entries) {
    const owner = ownerOf(site)
    entryOf(owners, owner, (): Record<string, Path> => ({}))[site.slice(owner.length + 1)] = path
  }
  return owners
}

/** Checks all of a resolved game, redoing only what has changed or uses a name that has. */
export class GameCheck implements CheckedGame {
  readonly context: CheckContext
  readonly documents = new Map<string, AnyDocument>()
  readonly sound = new Map<string, AnyDocument>()
  readonly sequences = new Map<string, Json>()
  readonly tours = new Map<string, Source>()
  readonly media = new Map<string, LayerFile>()
  readonly gathered = { baked: [] as Gathered[], tours: [] as Gathered[] }
  readonly owners: Record<string, OwnerSource> = {}
  private readonly names: Names
  private readonly sequenceFiles: Source[] = []
  private readonly sequenceOrigins = new Map<string, Origin>()

  constructor(
    resolved: Resolved,
    { toolkit, templates, sources }: Resolver,
    private readonly memory: Memory,
    private readonly report: Report,
  ) {
    this.names = new Names(resolved.vocabulary, [])
    for (const [space, choices] of Object.entries({ kit: toolkit.kits, template: templates })) {
      for (const { id, description } of choices)
        this.names.define(space, id, { holder: { description } })
    }
    // A name is reported where it is declared again, which should be the higher layer.
    for (const entry of resolved.inLayerOrder) this.defineNames(entry)
    for (const file of resolved.layers.flatMap((layer) => layer.files)) this.takeFile(file, sources)
    this.context = new CheckContext(this.names, toolkit)
    for (const entry of resolved.documents.values()) this.takeDocument(entry)
    for (const entry of resolved.spent) this.checkDocument(entry)
    for (const source of this.sequenceFiles) this.checkSequenceFile(source)
    for (const [name, source] of this.tours) this.checkTour(name, source)
  }

  private kindOf({ kind }: AnyDocument) {
    return required(this.names.vocabulary.documents.get(kind), `kind ${kind}`)
  }

  private defineNames({ value, origin, isBroken }: Entry): void {
    const defined = this.memory.definitions(value, () =>
      definitionsIn(this.kindOf(value), value, this.names),
    )
    for (const each of defined) {
      const repeated = define(each, this.names)
      if (repeated && !isBroken) this.report.add(origin, repeated)
    }
  }

  private takeFile(layerFile: LayerFile, sources: Sources): void {
    const { file, path, role, content } = layerFile
    if (role === 'documents') return
    if (role === 'media') this.takeMedium(layerFile, sources)
    else if (role === 'tour') this.tours.set(path, sources.read(file, content, role, this.report))
    else return this.takeSequences(sources.read(file, content, role, this.report))
    this.names.define(role, path, {})
  }

  private takeMedium(layerFile: LayerFile, sources: Sources): void {
    const { file, path, content } = layerFile
    const kind = mediaKindOf(path)
    this.media.set(path, layerFile)
    if (kind) this.names.define(kind, path, {})
    if (isUnread(content) && content.unread === 'failed')
      sources.read(file, content, 'media', this.report)
    else if (isUnread(content) || content.length > LIMITS.mediaBytes)
      this.report.addAt({ file, line: 1, column: 1 }, oversized(file))
  }

  private takeSequences(source: Source): void {
    if (!source.isBroken) this.sequenceFiles.push(source)
    for (const { name, sequence, path } of sequencesIn(source)) {
      const origin = { file: source.file, path }
      const first = this.sequenceOrigins.get(name)
      if (!first) {
        this.sequences.set(name, sequence)
        this.sequenceOrigins.set(name, origin)
        this.names.define('sequence', name, { site: `${sequenceSite(name)}name`, holder: sequence })
        for (const each of namesInSequence(name, sequence, this.names))
          this.names.define(each.space, each.name, each)
      } else if (!source.isBroken) {
        const message = `The sequence "${name}" is declared twice: here, and in ${first.file}.`
        this.report.add(origin, {
          code: 'name.repeated',
          path: ['name'],
          message,
          hint: 'Rename one of them.',
        })
      }
    }
  }

  private takeDocument(entry: Entry): void {
    const { value } = entry
    const whole = this.memory.whole(value, () => {
      const filled = withDefaults(wholePlace(this.kindOf(value), value), this.names)
      const { $schema: _, ...kept } = isObject(filled) ? filled : value
      return { ...kept, kind: value.kind, id: value.id }
    })
    this.documents.set(value.id, whole)
    const gathered = this.checkDocument(entry)
    if (gathered) this.gathered.baked.push(gathered)
    if (gathered?.isSound) this.sound.set(value.id, whole)
  }

  private checkDocument({ value, origin, isBroken, isPartial }: Entry): Gathered | undefined {
    const gathered = isBroken
      ? undefined
      : this.memory.check(value, this.names, () => {
          const made = new Gathered()
          for (const finding of scan(wholePlace(this.kindOf(value), value), this.context, made))
            made.add(finding)
          return made
        })
    this.own(value.id, origin, gathered)
    for (const finding of gathered?.findings ?? []) {
      if (!isPartial || finding.code !== 'field.missing') this.report.add(origin, finding)
    }
    for (const rejected of gathered?.doubted ?? []) this.report.doubt(rejected)
    return gathered
  }

  private checkSequenceFile(source: Source): void {
    const gathered = this.memory.check(source, this.names, () =>
      checkSequences(source, this.context),
    )
    this.gathered.baked.push(gathered)
    for (const finding of gathered.findings)
      this.report.add({ file: source.file, path: [] }, finding)
    for (const rejected of gathered.doubted) this.report.doubt(rejected)
    for (const { name, path } of sequencesIn(source)) {
      this.own(ownerOf(sequenceSite(name)), { file: source.file, path }, gathered)
    }
  }

  private checkTour(name: string, source: Source): void {
    if (source.isBroken) return
    const gathered = this.memory.check(source, this.names, () =>
      checkTourText(name, source.text, this.context),
    )
    this.gathered.tours.push(gathered)
    for (const finding of gathered.findings) {
      const location = positionsIn(this.report.texts, source.file).between(
        required(finding.span, 'span'),
      )
      this.report.addAt(location, finding)
    }
  }

  private own(owner: string, origin: Origin, gathered: Gathered | undefined): void {
    const entries =
      gathered && remembered(entriesByOwner, gathered, () => byOwner(gathered.entries)).get(owner)
    if (owner !== '__proto__') this.owners[owner] = { origin, entries: entries ?? {} }
  }
}
