import { own } from '../base/json'
import { entryOf } from '../base/records'
import { isTemplateFile } from '../pack/files'
import type { Game } from './game'
import { TextFile } from './text-file'

/** The text files of every layer, each read when it is first asked for. */
export class Pack {
  private readonly read = new Map<string, TextFile>()

  constructor(readonly game: Game) {}

  textOf(path: string): string | undefined {
    return own(this.game.sourceMap.texts, path)
  }

  file(path: string): TextFile | undefined {
    const text = this.textOf(path)
    if (text === undefined) return undefined
    return entryOf(this.read, path, () => new TextFile(path, text, this.game))
  }

  /** The files whose text passes a test: the game's by path, then libraries', then the template's. */
  *filesWhere(test: (text: string) => boolean): Generator<TextFile> {
    const rank = (path: string) => (isTemplateFile(path) ? 2 : path.startsWith('../') ? 1 : 0)
    const { texts } = this.game.sourceMap
    for (const path of Object.keys(texts)
      .sort()
      .sort((a, b) => rank(a) - rank(b))) {
      const file = test(texts[path] ?? '') ? this.file(path) : undefined
      if (file) yield file
    }
  }
}
