import { defineDocument } from '../define-document'
import { field } from '../field'

const each = (prefix: string, endings: string) => endings.split('').map((end) => prefix + end)
const sides = (keys: string) => keys.split(' ').flatMap((key) => [`${key}Left`, `${key}Right`])

/** Values of `KeyboardEvent.code`, which name a key by where it lies on a US keyboard. */
const KEYS = [
  ...each('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...each('Digit', '0123456789'),
  ...each('Numpad', '0123456789'),
  ...sides('Arrow Shift Control Alt Bracket'),
  ...'ArrowUp ArrowDown Space Enter NumpadEnter Escape Tab Backspace Delete Insert'.split(' '),
  ...'Home End PageUp PageDown Backquote Minus Equal Backslash Semicolon Quote'.split(' '),
  ...'Comma Period Slash NumpadAdd NumpadSubtract'.split(' '),
]

/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['left', 'middle', 'right'] as const

/** In the order of the standard gamepad's buttons. */
export const PAD_BUTTONS = 'a b x y lb rb lt rt select start ls rs up down left right'.split(' ')

export const inputMap = defineDocument({
  kind: 'InputMap',
  prefix: 'input.',
  description:
    'The actions that a player has, and the controls for each. `move_up`, `move_down`, `move_left` and `move_right` steer, and with `confirm`, `back` and `pause` they work the screens.',
  fields: {
    actions: field.list(
      field.object(
        {
          id: field.name('input', 'What rules, screens and tours call it.', { many: true }),
          description: field.string('What it does, for the player.', { default: '' }),
          keys: field.list(field.enum(KEYS, 'A key, by where it lies on a US keyboard.'), 'Keys.', {
            key: true,
          }),
          mouse: field.list(field.enum(MOUSE_BUTTONS, 'A mouse button.'), 'Mouse buttons.', {
            key: true,
          }),
          pad: field.list(
            field.enum(PAD_BUTTONS, 'A button of the standard gamepad. `a` is the lowest of four.'),
            'Gamepad buttons.',
            { key: true },
          ),
          touch: field.optional(
            field.string(
              'The word on its button on a touch screen. Left out, it is the id. Empty, there is no button.',
            ),
          ),
        },
        'An action.',
      ),
      'The actions.',
      { key: 'id' },
    ),
    pointerAims: field.optional(
      field.bool(
        'Whether the mouse goes on aiming while the player steers. Left out, steering puts it away until it next moves.',
      ),
    ),
  },
})
