import type { FormField } from '#engine/form/queries'
import { Positions } from '#engine/pack/positions'
import { useCallback, useMemo } from 'react'
import { host } from '../../host'
import { useLanguage } from '../../state/ask-language'
import { useBuffer } from '../../state/workspace'
import { Editing, EditingContext } from '../form/editing'
import { Fields, Problems } from '../form/fields'
import { Menus } from '../form/form-panel'
import { tileOfProp, type Named } from './model/pieces'
import { characterAt } from './model/tiles'
import type { OpenMap } from './state'

/** Those of a Map's own fields that no tool sets. */
const OF_MAP = ['name', 'biome', 'interior']

/** These are set on the picture. */
const DRAGGED = ['at', 'sizeTiles', 'route']

const nameOf = ({ path }: FormField) => String(path.at(-1))

const partsOf = (field: FormField | undefined): readonly FormField[] => {
  const control = field?.control
  if (!control) return []
  return 'fields' in control ? control.fields : 'entries' in control ? control.entries : []
}

/** The form of what is selected or, with nothing selected, of the Map. A prop's is its legend entry's. */
export function Properties({ open, selected }: { open: OpenMap; selected: Named | undefined }) {
  const { file, text, path, map } = open
  const list = selected?.list === 'props' ? 'legend' : selected?.list
  const key = selected?.list === 'props' ? characterAt(map, tileOfProp(selected)) : selected?.id
  const step =
    list === undefined || list === 'legend' ? key : map[list].findIndex(({ id }) => id === key)
  const { line, column } = useMemo(() => {
    const positions = new Positions(file, text)
    return positions.between(positions.spanAt([...path, list ?? 'id', step ?? '']))
  }, [file, text, path, list, step])
  const answer = useLanguage(
    useCallback(() => host.language.form(file, { line, column }), [file, line, column]),
  )
  const form = answer && !('refusal' in answer) && answer.root.label === map.id ? answer : undefined
  const isLocked = useBuffer(file)?.readOnly !== undefined
  const editing = useMemo(() => form && new Editing(file, form, isLocked), [file, form, isLocked])
  if (!form) return null

  const named = (fields: readonly string[]) =>
    partsOf(form.root).filter((field) => fields.includes(nameOf(field)))
  const shown = list ? partsOf(named([list])[0]).find(({ label }) => label === key) : form.root
  if (!shown) return null
  return (
    <div key={key} className="form map-form" role="form" aria-label={`Form for ${shown.label}`}>
      <EditingContext value={editing}>
        <Problems of={shown} />
        <Fields
          fields={
            list
              ? partsOf(shown).filter((field) => !DRAGGED.includes(nameOf(field)))
              : named(OF_MAP)
          }
        />
      </EditingContext>
      <Menus of={form} />
    </div>
  )
}
