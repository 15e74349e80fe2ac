import { own } from '../base/json'
import type { DocumentOf } from '../kit/define-document'
import { inputMap } from '../kit/documents/input-map'
import type { Game } from '../sim/game'

export type Device = 'keys' | 'mouse' | 'pad'
type Action = DocumentOf<typeof inputMap>['actions'][number]

const KEY_NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  BracketLeft: '[',
  BracketRight: ']',
}

const keyName = (code: string) =>
  own(KEY_NAMES, code) ?? code.replace(/^Key|^Digit|Left$|Right$/, '')
const padName = (button: string) => (button.length <= 2 ? button.toUpperCase() : button)

/** A game's InputMap, looked at from either end. */
export class Controls {
  constructor(private readonly actions: readonly Action[]) {}

  static of(game: Game): Controls {
    return new Controls(game.find(inputMap, game.manifest.input)?.actions ?? [])
  }

  actionsOf(device: Device, control: string): string[] {
    const isBound = (action: Action) => action[device].some((bound) => bound === control)
    return this.actions.filter(isBound).map(({ id }) => id)
  }

  /** What a hint shows. `move_up` stands for all four steering actions, as in `WASD`. */
  capOf(id: string, onPad = false, layout?: ReadonlyMap<string, string>): string | undefined {
    if (id !== 'move_up') return this.nameOf(id, onPad, layout)
    const ways = ['up', 'left', 'down', 'right']
    return onPad
      ? 'stick'
      : ways.map((way) => this.nameOf(`move_${way}`, false, layout)).join('') || undefined
  }

  /** What to call an action's first control. `layout` says what is printed on the player's keys. */
  nameOf(id: string, onPad = false, layout?: ReadonlyMap<string, string>): string | undefined {
    const {
      keys: [key] = [],
      mouse: [button] = [],
      pad: [pad] = [],
    } = this.actions.find((action) => action.id === id) ?? {}
    if (onPad && pad !== undefined) return padName(pad)
    if (key !== undefined) return layout?.get(key)?.toUpperCase() ?? keyName(key)
    return button === undefined ? undefined : `${button} click`
  }
}
