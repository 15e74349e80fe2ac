import type { Form } from '#engine/form/queries'
import { SlidersHorizontal } from 'lucide-react'
import { useCallback, useMemo } from 'react'
import { host } from '../../host'
import { useLanguage } from '../../state/ask-language'
import { useEditors } from '../../state/editors'
import { useBuffer } from '../../state/workspace'
import { Banner, EmptyState, Select, Toolbar } from '../../ui/controls'
import { Editing, EditingContext } from './editing'
import { Fields, Problems } from './fields'
import './form.css'

const MOST_SUGGESTED = 300

export function FormPanel() {
  const file = useEditors(({ active }) => active)
  const cursor = useEditors((editors) =>
    editors.cursor?.path === file ? editors.cursor : undefined,
  )
  const { line = 1, column = 1 } = cursor ?? {}
  const answer = useLanguage(
    useCallback(async () => {
      if (file === undefined) return undefined
      const form = await host.language.form(file, { line, column })
      return form && { file, form }
    }, [file, line, column]),
  )
  if (file === undefined || !answer || 'refusal' in answer.form) {
    return (
      <EmptyState icon={SlidersHorizontal} title="No form here">
        {answer && 'refusal' in answer.form
          ? answer.form.refusal
          : 'Open a document to change it field by field.'}
      </EmptyState>
    )
  }
  return (
    <DocumentForm
      key={`${answer.file} ${answer.form.index}`}
      file={answer.file}
      form={answer.form}
    />
  )
}

function DocumentForm({ file, form }: { file: string; form: Form }) {
  const readOnly = useBuffer(file)?.readOnly
  const isLocked = readOnly !== undefined
  const editing = useMemo(() => new Editing(file, form, isLocked), [file, form, isLocked])
  const { root, documents, index } = form
  const group = root.control.is === 'group' ? root.control : undefined
  return (
    <div className="panel form" role="form" aria-label={`Form for ${root.label}`} data-edits-pack>
      <Toolbar label="Form">
        {documents.length > 1 ? (
          <Select
            label="Document"
            value={index}
            onChange={({ target }) => editing.show(documents[Number(target.value)]?.at)}
          >
            {documents.map(({ label }, at) => (
              <option key={at} value={at}>
                {label}
              </option>
            ))}
          </Select>
        ) : (
          <span className="mono">{root.label}</span>
        )}
        <span className="muted ellipsis" title={root.description}>
          {group?.chosen}
        </span>
      </Toolbar>
      {readOnly && <Banner tone="info">{readOnly}</Banner>}
      <div className="panel-body">
        <EditingContext value={editing}>
          <Problems of={root} />
          <Fields fields={group?.fields ?? []} />
        </EditingContext>
      </div>
      <Menus of={form} />
    </div>
  )
}

/** The names that a form's fields suggest. */
export const Menus = ({ of: { menus } }: { of: Form }) =>
  Object.entries(menus).map(([key, options]) => (
    <datalist key={key} id={`form-${key}`}>
      {options.slice(0, MOST_SUGGESTED).map(({ id }) => (
        <option key={id} value={id} />
      ))}
    </datalist>
  ))
