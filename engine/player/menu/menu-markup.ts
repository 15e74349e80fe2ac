import { el, type Markup } from '../../present/screens/markup'
import { turnKey, type Menu, type Row } from './menu'

const SLIDERS =
  'M3 7h8m4 0h6M3 17h4m4 0h10M11 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0'

const cap = (name: string | undefined) => name !== undefined && el('kbd', {}, name)

function valueOf(row: Row): Markup | undefined {
  const { value, turn } = row
  if (value === undefined) return undefined
  const arrow = (by: -1 | 1, label: string, sign: string) =>
    !!turn &&
    el('span', { role: 'button', 'aria-label': label, 'data-choice': turnKey(row, by) }, sign)
  return el(
    'span',
    { class: 'value' },
    arrow(-1, 'Less', '−'),
    ...(typeof value === 'string' ? [el('output', {}, value)] : value.map(cap)),
    arrow(1, 'More', '+'),
  )
}

const rowOf = (row: Row, isFocused: boolean) =>
  el(
    row.turn ? 'div' : 'button',
    {
      class: 'choice',
      tabindex: '-1',
      'data-choice': row.key,
      'aria-current': isFocused ? 'true' : undefined,
      'aria-disabled': row.reason === undefined ? undefined : 'true',
    },
    el(
      'span',
      { class: 'words' },
      el('b', {}, row.label),
      !!row.detail && el('small', {}, row.detail),
    ),
    valueOf(row),
  )

/** The open page on a slate, as the game's own slates are. `backCap` names the control that leaves it. */
export function menuMarkup(menu: Menu, backCap: string | undefined): Markup | undefined {
  const view = menu.view()
  if (!view) return undefined
  const { heading, words = [], smallPrint = [], rows, focused } = view
  const leave = menu.capture ? 'Cancel' : menu.depth > 1 ? 'Back' : 'Close'
  const slate = el(
    'div',
    { class: 'slate' },
    el('header', {}, el('h2', { class: 'tab', 'aria-current': 'true' }, heading)),
    el(
      'div',
      { class: 'page', 'data-id': heading },
      ...words.map((text) => el('p', { class: 'said' }, text)),
      el('div', { class: 'list' }, ...rows.map((row) => rowOf(row, row === focused))),
      ...smallPrint.map((text) => el('small', { class: 'said' }, text)),
    ),
    el(
      'footer',
      {},
      el('p', { class: 'notice', role: 'status' }, menu.notice || focused?.reason),
      el(
        'button',
        { class: 'hint', tabindex: '-1', 'data-action': 'back' },
        cap(backCap),
        el('span', {}, leave),
      ),
    ),
  )
  return el(
    'section',
    { class: 'screen menu on-slate own', role: 'dialog', 'aria-label': heading },
    slate,
  )
}

export const cornerMarkup = (capName: string | undefined): Markup =>
  el(
    'button',
    { class: 'corner hint', tabindex: '-1', 'data-action': 'options' },
    cap(capName) ||
      el('svg', { class: 'icon', viewBox: '0 0 24 24' }, el('path', { class: 'line', d: SLIDERS })),
    el('span', {}, 'Options'),
  )

export const bannerMarkup = (words: string): Markup =>
  el('p', { class: 'banner', role: 'alert' }, words)
