import { own } from '../base/json'
import type { DocumentOf } from '../kit/define-document'
import { inputMap } from '../kit/documents/input-map'
import type { Game } from '../sim/game'
import { isSteering } from '../sim/input-frame'

/** On a touch screen, a control is named for its action. */
export type Device = 'keys' | 'mouse' | 'pad' | 'touch'
export type Rebindable = 'keys' | 'pad'

type Declared = DocumentOf<typeof inputMap>['actions'][number]
export type Action = Omit<Declared, Rebindable> & Readonly<Record<Rebindable, readonly string[]>>

/** The controls that a player has chosen in place of the InputMap's, by device and then action. */
export type Bindings = Readonly<Record<Rebindable, Readonly<Record<string, readonly string[]>>>>
export const UNCHANGED: Bindings = { keys: {}, pad: {} }

export const isForScreens = (id: string): boolean => id === 'confirm' || id === 'back'

/** What works only on screens may share a control with what works only in the game. */
const clash = (a: string, b: string) =>
  isSteering(a) || isSteering(b) || isForScreens(a) === isForScreens(b)

const KEY_NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  BracketLeft: '[',
  BracketRight: ']',
  Backquote: '`',
  Backslash: '\\',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
}

/** `layout` says what is printed on the player's keys. */
export const keyName = (code: string, layout?: ReadonlyMap<string, string>): string =>
  layout?.get(code)?.toUpperCase() ??
  own(KEY_NAMES, code) ??
  code.replace(/^Key|^Digit|Left$|Right$/, '').replace('Numpad', 'Num ')

export const padName = (button: string): string =>
  button.length <= 2 && button !== 'up' ? button.toUpperCase() : button

/** A game's InputMap, looked at from either end. */
export class Controls {
  readonly actions: readonly Action[]

  constructor(
    declared: readonly Action[],
    private readonly bindings = UNCHANGED,
    readonly pointerAims = false,
  ) {
    this.actions = declared.map((action) => ({
      ...action,
      keys: own(bindings.keys, action.id) ?? action.keys,
      pad: own(bindings.pad, action.id) ?? action.pad,
    }))
  }

  static of(game: Game, bindings?: Bindings): Controls {
    const { actions = [], pointerAims } = game.find(inputMap, game.manifest.input) ?? {}
    return new Controls(actions, bindings, pointerAims)
  }

  /** The bindings with a control as an action's first. An action that had it takes the old one. */
  rebound(id: string, device: Rebindable, control: string): Bindings {
    const had = this.actions.find((action) => action.id === id)?.[device] ?? []
    const isItsOwn = had.includes(control)
    const given = had.slice(0, 1)
    const swapped = this.actions
      .filter((other) => !isItsOwn && other[device].includes(control) && clash(id, other.id))
      .map(
        (other) => [other.id, other[device].flatMap((c) => (c === control ? given : c))] as const,
      )
    const changes = [...swapped, [id, [control, ...had.slice(isItsOwn ? 0 : 1)]] as const]
    const changed = Object.fromEntries(changes.map(([each, all]) => [each, [...new Set(all)]]))
    return { ...this.bindings, [device]: { ...this.bindings[device], ...changed } }
  }

  actionsOf(device: Device, control: string): string[] {
    if (device === 'touch') return [control]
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

  /** What to call an action's first control. */
  nameOf(id: string, onPad = false, layout?: ReadonlyMap<string, string>): string | undefined {
    const {
      keys: [key] = [],
      mouse: [button] = [],
      pad: [pad] = [],
    } = this.actions.find((action) => action.id === id) ?? {}
    if (onPad && pad !== undefined) return padName(pad)
    if (key !== undefined) return keyName(key, layout)
    return button === undefined ? undefined : `${button} click`
  }
}
