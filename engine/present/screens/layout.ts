import { ANCHORS } from '../../kit/documents/screen'
import type { ScreenView, SessionView } from '../../session/screen-view'
import { el, type Markup } from './markup'
import { hint, keyCap, widget, type Legend } from './widgets'

function anchored({ widgets }: ScreenView, legend: Legend): Markup[] {
  return ANCHORS.flatMap((anchor) => {
    const here = widgets.filter((view) => view.anchor === anchor)
    const attributes = { class: `anchor ${anchor.replace('_', ' ')}`, 'data-id': anchor }
    return here.length > 0
      ? [el('div', attributes, ...here.map((view) => widget(view, legend)))]
      : []
  })
}

function slate(screen: ScreenView, legend: Legend, notice: string | undefined): Markup {
  const tabs = screen.tabs.map(({ screen: id, heading, action }) =>
    id === screen.id
      ? el('h2', { class: 'tab', 'aria-current': 'true' }, heading)
      : el(
          'button',
          { class: 'tab', tabindex: '-1', 'data-action': action },
          heading,
          keyCap(action, legend),
        ),
  )
  return el(
    'div',
    { class: 'slate' },
    el('header', {}, ...tabs),
    el('div', { class: 'page' }, ...screen.widgets.map((view) => widget(view, legend))),
    el(
      'footer',
      {},
      el(
        'p',
        { class: notice ? 'notice' : 'notice refusal', role: 'status' },
        notice ?? screen.reason,
      ),
      !!screen.verb && hint('confirm', screen.verb, legend),
      screen.canClose && hint('back', 'Close', legend),
    ),
  )
}

function layer(screen: ScreenView, role: 'hud' | 'menu', legend: Legend, notice?: string): Markup {
  const { id, frame, tabs, widgets } = screen
  const lean = widgets[0]?.anchor.includes('left') ? 'from-left' : ''
  return el(
    'section',
    {
      class: `screen ${role} on-${frame ?? 'game'} ${lean}`,
      role: role === 'menu' ? 'dialog' : undefined,
      'aria-label': tabs.find((tab) => tab.screen === id)?.heading || id,
      'data-screen': id,
    },
    ...(frame === 'slate' ? [slate(screen, legend, notice)] : anchored(screen, legend)),
    frame !== 'slate' && !!notice && el('p', { class: 'notice', role: 'status' }, notice),
  )
}

/** The HUD, and over it the screen that holds the keys. */
export function layers({ hud, menu, notice }: SessionView, legend: Legend): Markup[] {
  return [
    hud ? layer(hud, 'hud', legend, menu ? undefined : notice) : el('div', {}),
    menu ? layer(menu, 'menu', legend, notice) : el('div', {}),
  ]
}
