import { keyName, padName, UNCHANGED, type Action, type Rebindable } from '../controls'
import { wordsOf } from '../words'
import type { Context } from './context'
import type { Page, Row } from './menu'

const labelOf = ({ id, description }: Action) => description || wordsOf(id)

function rebind(context: Context, action: Action, device: Rebindable, control: string): void {
  const before = context.controls
  context.change({ bindings: before.rebound(action.id, device, control) })
  const { controls, layout, menu } = context
  const holders = controls.actionsOf(device, control)
  const robbed = controls.actions.filter(
    ({ id }) => before.actionsOf(device, control).includes(id) && !holders.includes(id),
  )
  const nowOn = ({ [device]: [first] }: Action) =>
    first === undefined ? 'nothing' : device === 'pad' ? padName(first) : keyName(first, layout)
  menu.say(robbed.map((other) => `“${labelOf(other)}” is now on ${nowOn(other)}.`).join(' '))
}

function rowOf(context: Context, action: Action): Row {
  const { menu, onPad, layout } = context
  const key = `action/${action.id}`
  const keys = [...action.keys.map((code) => keyName(code, layout)), ...action.mouse.map(clickName)]
  const caps = [...new Set(onPad ? action.pad.map(padName) : keys)]
  const waiting = onPad ? 'Press a button…' : 'Press a key…'
  return {
    key,
    label: labelOf(action),
    value: menu.capture?.row === key ? waiting : caps.length > 0 ? caps : 'None',
    choose() {
      menu.capture = {
        row: key,
        take: (device, control) => rebind(context, action, device, control),
      }
    },
  }
}

const clickName = (button: string) => `${button} click`

export const controlsPage =
  (context: Context): Page =>
  () => ({
    heading: 'Controls',
    rows: [
      ...context.controls.actions.map((action) => rowOf(context, action)),
      {
        key: 'reset',
        label: 'Reset the controls',
        choose() {
          context.change({ bindings: UNCHANGED })
          context.menu.say('The controls are as the game has them.')
        },
      },
    ],
  })
