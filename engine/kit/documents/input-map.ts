import { defineDocument } from '../define-document'
import { field } from '../field'

const controls = (each: string, description: string) =>
  field.list(field.string(each), description, { key: true })

export const inputMap = defineDocument({
  kind: 'InputMap',
  prefix: 'input.',
  description:
    'The actions that a player has, and the controls for each. `move_up`, `move_down`, `move_left` and `move_right` steer.',
  fields: {
    actions: field.list(
      field.object(
        {
          id: field.name('input', 'What rules, screens and tours call it.', { many: true }),
          description: field.string('What it does, for the player.', { default: '' }),
          keys: controls('A physical key, such as `KeyW` or `Space`.', 'Keys.'),
          mouse: controls('`left`, `middle` or `right`.', 'Mouse buttons.'),
          pad: controls('A button of the standard gamepad.', 'Gamepad buttons.'),
        },
        'An action.',
      ),
      'The actions.',
      { key: 'id' },
    ),
  },
})
