import { isObject } from '../base/json'
import { required } from '../base/invariant'
import { withDefaults } from '../kit/defaults'
import type { DocumentOf } from '../kit/define-document'
import { template } from '../kit/documents/manifests'
import { Names } from '../kit/names'
import { documentPlace, textIn } from '../kit/place'
import { vocabularyOf } from '../kit/vocabulary'
import { parseJson } from './read/json'

/** What lies under a game. Its files are by their paths from `defaults/` and `starter/`. */
export type Template = DocumentOf<typeof template> & {
  readonly defaultFiles: Readonly<Record<string, string>>
  readonly starterFiles: Readonly<Record<string, string>>
}

/** A template from the files of its folder. Templates ship with the engine, and tests check them. */
export function templateOf(files: Readonly<Record<string, string>>): Template {
  const { value } = parseJson(required(files['template.json'], 'template.json'))
  const id = required(textIn(value, 'id'), 'id in template.json')
  const place = documentPlace(template, { ...(isObject(value) ? value : {}), id })
  const under = (folder: string) =>
    Object.fromEntries(
      Object.entries(files)
        .filter(([path]) => path.startsWith(folder))
        .map(([path, text]) => [path.slice(folder.length), text]),
    )
  const defaultFiles = under('defaults/')
  return {
    ...(withDefaults(place, new Names(vocabularyOf([]), [])) as DocumentOf<typeof template>),
    get defaults() {
      const documents = Object.values(defaultFiles).flatMap((text) =>
        [parseJson(text).value].flat(),
      )
      return documents.flatMap((document) => textIn(document, 'id') ?? [])
    },
    defaultFiles,
    starterFiles: under('starter/'),
  }
}

/** Whether a version is one that a pin allows: `1` allows every 1.x.y, and `1.2` every 1.2.y. */
export const fitsPin = (version: string, pin: string): boolean =>
  `${version}.`.startsWith(`${pin}.`)
