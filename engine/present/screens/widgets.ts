import type { DocumentOf } from '../../kit/define-document'
import type { iconSet } from '../../kit/documents/screen'
import type { ChoiceView, WidgetView } from '../../session/screen-view'
import { el, type Markup } from './markup'

export type Icon = DocumentOf<typeof iconSet>['icons'][number]

/** What drawing takes from outside the view. */
export interface Legend {
  readonly icons: ReadonlyMap<string, Icon>
  /** A Picture, by its id. It has no address until its file has arrived. */
  readonly pictureOf: (id: string) => { src: string | undefined; crisp: boolean }
  /** The name of an action's control on the device in use, if it has one there. */
  readonly controlOf: (action: string) => string | undefined
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`

function image(id: string, legend: Legend, classes: string, style?: string): Markup {
  const { src, crisp } = legend.pictureOf(id)
  const attributes = { class: `${classes} ${crisp ? 'crisp' : ''}`, style, src }
  return el('img', { ...attributes, alt: '', decoding: 'sync', draggable: 'false' })
}

function icon(id: string | undefined, legend: Legend, style?: string): Markup {
  const drawing = legend.icons.get(id ?? '')
  if (drawing?.picture) return image(drawing.picture, legend, 'icon', style)
  const parts = (['shade', 'glow', 'line'] as const).map(
    (part) => !!drawing?.[part] && el('path', { class: part, d: drawing[part] }),
  )
  const attributes = { class: `icon ${drawing?.tone ?? ''}`, viewBox: '0 0 24 24', style }
  return el('svg', { ...attributes, 'aria-hidden': 'true' }, ...parts)
}

export function keyCap(action: string | undefined, legend: Legend): Markup | undefined {
  const control = action === undefined ? undefined : legend.controlOf(action)
  return control === undefined ? undefined : el('kbd', {}, control)
}

export const hint = (action: string, text: string, legend: Legend): Markup =>
  el(
    'button',
    { class: 'hint', tabindex: '-1', 'data-action': action },
    keyCap(action, legend),
    el('span', {}, text),
  )

function choice(view: ChoiceView, legend: Legend, kind: 'row' | 'button'): Markup {
  const { key, label, detail, note, count, reason, focused } = view
  return el(
    'button',
    {
      class: 'choice',
      tabindex: '-1',
      'data-choice': key,
      'aria-current': focused ? 'true' : undefined,
      'aria-disabled': reason === undefined ? undefined : 'true',
    },
    kind === 'row' && icon(view.icon, legend),
    el('span', { class: 'words' }, el('b', {}, label), !!detail && el('small', {}, detail)),
    reason !== undefined && el('span', { class: 'reason' }, reason),
    !!note && el('span', { class: 'note' }, note),
    count !== undefined && el('span', { class: 'count' }, `×${count}`),
  )
}

function meter(view: WidgetView & { tone: string }, shares: readonly number[]): Markup {
  const total = shares.reduce((sum, share) => sum + share, 0)
  return el(
    'div',
    {
      class: `${view.type} ${view.tone}`,
      role: 'meter',
      'aria-label': view.id,
      'aria-valuenow': total.toFixed(2),
      'aria-valuemax': String(shares.length),
    },
    ...shares.map((share) => el('span', {}, el('i', { style: `width:${percent(share)}` }))),
  )
}

function content(view: WidgetView, legend: Legend): Markup {
  switch (view.type) {
    case 'frame': {
      const { flow, align, gapEm, widthEm, plate, taps, children } = view
      const width = widthEm === undefined ? '' : `width:${widthEm}em`
      const style = `align-items:${align};gap:${gapEm}em;${width}`
      const inside = children.map((child) => widget(child, legend))
      const classes = `frame ${flow} ${plate ? 'plate' : ''}`
      return el('div', { class: classes, style, 'data-taps': taps }, ...inside)
    }
    case 'label': {
      const tag = view.style === 'title' ? 'h1' : view.style === 'heading' ? 'h2' : 'p'
      return el(tag, { class: `label ${view.style} ${view.tone}` }, view.text)
    }
    case 'bar':
      return meter(view, [view.share])
    case 'cells':
      return meter(view, view.shares)
    case 'list': {
      const rows = view.rows.map((row) => choice(row, legend, 'row'))
      const empty = rows.length === 0 && el('p', { class: 'label aside dim' }, view.empty)
      return el('div', { class: `list ${view.layout}` }, ...rows, empty)
    }
    case 'icon':
      return el('span', { class: view.tone }, icon(view.icon, legend, `width:${view.sizeEm}em`))
    case 'picture':
      return view.fills
        ? image(view.picture, legend, 'backdrop')
        : image(view.picture, legend, 'picture', `width:${view.widthEm}em`)
    case 'hint':
      return hint(view.action, view.text, legend)
    case 'button':
      return choice(view.choice, legend, 'button')
    case 'message':
      return el('p', { class: 'message', role: 'status' }, view.text)
  }
}

export function widget(view: WidgetView, legend: Legend): Markup {
  const markup = content(view, legend)
  return { ...markup, attributes: { ...markup.attributes, 'data-id': view.id } }
}
