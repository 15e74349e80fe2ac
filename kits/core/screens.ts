import { field } from '#engine/kit/field'

const screen = field.ref('Screen', 'Which screen.')
const widget = field.string('The id of a button or a list on it.')
const row = field.string("The id of a list's row.", { default: '' })

/** What lets rules open screens, and screens act. */
export const screenWords = {
  actions: {
    open_screen: {
      description: 'Opens a screen over any others, and gives it the keys. A save keeps it open.',
      params: {
        screen,
        pause: field.optional(
          field.bool("Whether the game waits behind it. Left out, the Screen's `pauses` says."),
        ),
        closable: field.bool('Whether `back` closes it. If not, an action must.', {
          default: true,
        }),
      },
    },
    close_screen: {
      description: 'Closes a screen, if it is open.',
      params: {
        screen: field.optional(
          field.ref('Screen', 'Left out, the one that was tapped, or else the last one opened.'),
        ),
      },
    },
    save_game: {
      description: 'Saves the game as it stands at the end of this tick, unless it has ended.',
      params: {
        slot: field.name('save', 'Which save slot.', {
          default: 'slot1',
          spelling: 'dotted',
          many: true,
        }),
      },
    },
  },
  functions: {
    screen_open: {
      description: 'Whether `open_screen` has opened a screen, and it is open still.',
      args: [['screen', screen]],
      returns: 'bool',
    },
  },
  commands: {
    tap: {
      description: "Runs the `do` of a button or of a list's row, if it is showing and enabled.",
      args: { screen, widget, row },
    },
    close_screen: {
      description: 'Closes the screen that `open_screen` opened last, if the player may.',
      args: { screen },
    },
  },
  events: {
    'screen.opened': { description: '`open_screen` opened a screen.', fields: { screen } },
    'screen.closed': { description: 'A screen that it had opened was closed.', fields: { screen } },
    'screen.tapped': {
      description: 'The player chose a button or a row that has a `do`.',
      fields: { screen, widget, row },
    },
    'game.saved': {
      description: '`save_game` asked for a save.',
      fields: { slot: field.string('Which save slot.') },
    },
  },
} as const
