import { own } from '../base/json'
import { entryOf } from '../base/records'
import type { Layer } from '../pack/resolve/layers'
import type { Game } from './game'
import { TextFile } from './text-file'

/** The text files of every layer, each read when it is first asked for. */
export class Pack {
  private readonly read = new Map<string, TextFile>()

  constructor(
    readonly game: Game,
    private readonly layers: readonly Layer[],
  ) {}

  textOf(path: string): string | undefined {
    return own(this.game.sourceMap.texts, path)
  }

  file(path: string): TextFile | undefined {
    const text = this.textOf(path)
    if (text === undefined) return undefined
    return entryOf(this.read, path, () => new TextFile(path, text, this.game))
  }

  /** Whether a file is the game's own, and not a library's or the template's. */
  isOfGame(path: string): boolean {
    return this.layers.every(({ of, prefix }) => of === 'game' || !path.startsWith(prefix))
  }

  /** The files whose text passes a test, from the highest layer down, and in each by path. */
  *filesWhere(test: (text: string) => boolean): Generator<TextFile> {
    for (const { file: path } of this.layers.toReversed().flatMap(({ files }) => files)) {
      const file = test(this.textOf(path) ?? '') ? this.file(path) : undefined
      if (file) yield file
    }
  }
}
