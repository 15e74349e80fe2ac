import { isList, isObject, own, type Json, type JsonObject } from '#engine/base/json'
import { JsonText } from '#engine/form/json-edits'
import { layoutOf, marginAt, written } from '#engine/form/json-layout'
import { COLUMN_TYPES, type ColumnType } from '#engine/kit/columns'
import { textIn } from '#engine/kit/place'
import type { Path } from '#engine/pack/origin'
import { JSON_OPTIONS, nodeAlong } from '#engine/pack/positions'
import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser'
import { applyEdits, fitEdits, type TextEdit } from '../../state/workspace/text-edit'

export interface Column {
  readonly id: string
  /** The rows' own ids are the first column. */
  readonly type: ColumnType | 'id'
  readonly usual?: Json | undefined
  readonly description?: string | undefined
}

/** New values by column. Undefined leaves a cell out. */
export type Cells = ReadonlyMap<string, Json | undefined>

const edited = (text: string, edits: readonly TextEdit[]) =>
  applyEdits(text, fitEdits(text, edits)).text

/** A Table as its file now has it. Each change gives the file's new text, alike in all else. */
export class Sheet {
  readonly columns: readonly Column[]
  readonly rows: readonly JsonObject[]

  private constructor(
    readonly text: string,
    private readonly node: Node,
    private readonly path: Path,
    private readonly table: JsonObject,
    lists: { columns: readonly JsonObject[]; rows: readonly JsonObject[] },
  ) {
    const declared = lists.columns.map((column) => ({
      id: textIn(column, 'id') ?? '',
      type: COLUMN_TYPES.find((type) => type === column.type) ?? 'number',
      usual: column.default,
      description: textIn(column, 'description'),
    }))
    this.columns = [{ id: 'id', type: 'id' }, ...declared]
    this.rows = lists.rows
  }

  /** Undefined unless the text parses, and has this Table with lists of objects in it. */
  static read(text: string, id: string): Sheet | undefined {
    const errors: ParseError[] = []
    const root = parseTree(text, errors, JSON_OPTIONS)
    if (!root || errors.length > 0) return undefined
    const nodes = root.type === 'array' ? (root.children ?? []) : [root]
    const index = nodes.findIndex((node) => nodeAlong(node, ['id']).node.value === id)
    const node = nodes[index]
    if (!node) return undefined
    const table: JsonObject = getNodeValue(node)
    const { columns = [], rows = [] } = table
    if (!isList(columns) || !columns.every(isObject)) return undefined
    if (!isList(rows) || !rows.every(isObject)) return undefined
    return new Sheet(text, node, node === root ? [] : [index], table, { columns, rows })
  }

  valueAt(row: number, column: Column): Json | undefined {
    return own(this.rows[row] ?? {}, column.id)
  }

  /** Where a cell's value is written, or for the row -1 its column's id. */
  offsetOf(row: number, column: number): number | undefined {
    const path =
      row < 0 ? ['columns', column - 1, 'id'] : ['rows', row, this.columns[column]?.id ?? '']
    const { node, isExact } = nodeAlong(this.node, path)
    return isExact ? node.offset : undefined
  }

  /** Changes rows from `top` down, and adds those that are not there yet. */
  withRows(top: number, changes: readonly Cells[]): string {
    const nodes = this.rowNodes()
    const edits = changes.flatMap((cells, at) => {
      const node = nodes[top + at]
      return node ? [this.rowEdit(node, cells)] : []
    })
    const added = changes.slice(Math.max(0, nodes.length - top))
    const text = edited(this.text, edits)
    return added.length === 0 ? text : this.again(text).withNewRows(added)
  }

  withoutRows(top: number, count: number): string {
    let { text } = this
    for (let row = top + count - 1; row >= top; row--) {
      text = edited(text, new JsonText(text).remove([...this.path, 'rows', row]))
    }
    return text
  }

  withRowSwappedWithNext(row: number): string {
    return this.by((json) => json.swapWithNext([...this.path, 'rows', row]))
  }

  withNewColumn(): string {
    const id = freshName('column', new Set(this.columns.map((column) => column.id)))
    return this.by((json) => json.append([...this.path, 'columns'], { id, type: 'number' }))
  }

  withType(column: number, type: string): string {
    return this.by((json) => json.set([...this.path, 'columns', column - 1, 'type'], type))
  }

  /** Its cells go with it. */
  withoutColumn(column: number): string {
    const cleared = new Map([[this.columns[column]?.id ?? '', undefined]])
    const text = this.withRows(
      0,
      this.rows.map(() => cleared),
    )
    return edited(text, new JsonText(text).remove([...this.path, 'columns', column - 1]))
  }

  private by(edits: (json: JsonText) => TextEdit[]): string {
    return edited(this.text, edits(new JsonText(this.text)))
  }

  private again(text: string): Sheet {
    return Sheet.read(text, textIn(this.table, 'id') ?? '') ?? this
  }

  private rowNodes(): readonly Node[] {
    const { node, isExact } = nodeAlong(this.node, ['rows'])
    return (isExact && node.children) || []
  }

  /** Each row is edited by itself, so that a large paste does not parse the file once a cell. */
  private rowEdit({ offset, length }: Node, cells: Cells): TextEdit {
    let content = this.text.slice(offset, offset + length)
    for (const [key, value] of cells) {
      const json = new JsonText(content)
      content = edited(content, value === undefined ? json.remove([key]) : json.set([key], value))
    }
    return { offset, length, content }
  }

  /** A row with no id is given one. */
  withNewRows(changes: readonly Cells[]): string {
    const ids = [...this.rows.map(({ id }) => id), ...changes.map((cells) => cells.get('id'))]
    const taken = new Set(ids)
    const [first = {}, ...others] = changes.map((cells) => {
      const id = cells.get('id') ?? freshName('row', taken)
      taken.add(id)
      return { id, ...Object.fromEntries([...cells].filter(([, value]) => value !== undefined)) }
    })
    const text = this.by((json) => json.append([...this.path, 'rows'], first))
    const { offset = 0, length = 0 } = this.again(text).rowNodes().at(-1) ?? {}
    const [margin, layout] = [marginAt(text, offset), layoutOf(text)]
    const content = others.map((row) => `,\n${margin}${written(row, margin, layout)}`).join('')
    return edited(text, [{ offset: offset + length, length: 0, content }])
  }
}

function freshName(stem: string, taken: ReadonlySet<unknown>): string {
  let number = Math.max(1, taken.size)
  while (taken.has(`${stem}_${number}`)) number++
  return `${stem}_${number}`
}
