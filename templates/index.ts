import { entryOf } from '#engine/base/records'
import { templateOf, type Template } from '#engine/pack/template'

const embedded = import.meta.glob<string>('./*/**/*.{json,tour}', {
  eager: true,
  query: '?raw',
  import: 'default',
})

const folders = new Map<string, Record<string, string>>()
for (const [path, text] of Object.entries(embedded)) {
  const [, folder = '', ...rest] = path.split('/')
  entryOf(folders, folder, (): Record<string, string> => ({}))[rest.join('/')] = text
}

/** Every template. One joins by having a folder here with a `template.json`. */
export const templates: readonly Template[] = [...folders.values()]
  .filter((files) => 'template.json' in files)
  .map(templateOf)
