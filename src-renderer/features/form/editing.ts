import type { Json } from '#engine/base/json'
import { JsonText } from '#engine/form/json-edits'
import type { Form, FormField } from '#engine/form/queries'
import type { Path } from '#engine/pack/origin'
import { createContext, useContext } from 'react'
import { required } from '#engine/base/invariant'
import { host } from '../../host'
import { askUntilAnswered } from '../../state/ask-language'
import { reveal } from '../../state/editors'
import { attempt } from '../../state/notices'
import { renameAt } from '../../state/rename'
import { workspace } from '../../state/workspace'

/** Each change that a form makes to its file, as one small edit in the workspace. */
export class Editing {
  /** Whether entries have come, gone or moved since the form was drawn, so that its paths are off. */
  private hasShifted = false

  constructor(
    readonly file: string,
    readonly form: Form,
    readonly isLocked: boolean,
  ) {}

  /** Undefined leaves the field out. Changes in a row with one `group` are one undo. */
  set(path: Path, value: Json | undefined, group?: string): void {
    this.edit((json) => (value === undefined ? json.remove(path) : json.set(path, value)), group)
  }

  /** A name that others use is changed wherever it is used. */
  rename({ path, at }: FormField, name: string): void {
    attempt(async () => {
      const target = at && (await askUntilAnswered(() => host.language.renameTarget(this.file, at)))
      if (!at || !target || 'refusal' in target) return this.set(path, name)
      await renameAt(this.file, at, name)
    })
  }

  /** Gives an object that is left out its least value, or makes it another of its forms. */
  make(path: Path, choice?: string): void {
    this.withFresh(path, choice, (json, value) => json.set(path, value))
  }

  append(list: Path, choice?: string): void {
    this.withFresh(list, choice, (json, value) => json.append(list, value))
  }

  addKey(map: Path, key: string): void {
    this.withFresh(map, key, (json, value) => json.set([...map, key], value))
  }

  /** These say whether they did it. A second click before the form is drawn again does nothing. */
  remove(path: Path): boolean {
    return this.shift((json) => json.remove(path))
  }

  swapWithNext(path: Path): boolean {
    return this.shift((json) => json.swapWithNext(path))
  }

  show(at: FormField['at']): void {
    if (at) reveal({ file: this.file, ...at }, { focus: false })
  }

  private shift(edits: Parameters<Editing['edit']>[0]): boolean {
    if (this.hasShifted) return false
    this.edit(edits)
    return (this.hasShifted = true)
  }

  private withFresh(
    path: Path,
    choice: string | undefined,
    edits: (json: JsonText, value: Json) => ReturnType<JsonText['set']>,
  ): void {
    attempt(async () => {
      const value = await askUntilAnswered(() => host.language.freshValue(this.file, path, choice))
      if (value !== undefined) this.edit((json) => edits(json, value))
    })
  }

  private edit(edits: (json: JsonText) => ReturnType<JsonText['set']>, group?: string): void {
    const { file } = this
    attempt(() => {
      if (this.hasShifted) return
      const json = new JsonText(required(workspace.get(file), `buffer for ${file}`).text)
      workspace.edit([{ path: file, edits: edits(json) }], { group })
    })
  }
}

export const EditingContext = createContext<Editing | undefined>(undefined)

export const useEditing = (): Editing =>
  required(useContext(EditingContext), 'form around this field')
