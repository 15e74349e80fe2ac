import { defineDocument } from '../define-document'
import { field } from '../field'
import type { ScopeChange } from '../field-shape'

export const ANCHORS = [
  'top_left',
  'top',
  'top_right',
  'left',
  'center',
  'right',
  'bottom_left',
  'bottom',
  'bottom_right',
] as const

/** The colours that widgets may name. */
export const TONES = ['ink', 'dim', 'accent', 'cold', 'danger'] as const

/** Every colour that a Style's `ui.tokens` may set. */
export const TOKENS = [...TONES, 'slate', 'edge'] as const

const tone = (fallback: (typeof TONES)[number]) =>
  field.enum(TONES, "Its colour, from the Style's `ui.tokens`.", { default: fallback })

const slot = field.string('Which save slot.', { default: 'slot1' })

const effect = (description: string) =>
  field.variant(
    'type',
    {
      start: { description: 'Starts a new game.', fields: {} },
      close: { description: 'Closes this screen.', fields: {} },
      open: {
        description: 'Opens another screen over this one.',
        fields: { screen: field.ref('Screen', 'Which screen.') },
      },
      save: { description: 'Saves the game.', fields: { slot } },
      load: {
        description: 'Loads a save, paused. It is greyed while there is none.',
        fields: { slot },
      },
      continue: {
        description: 'Loads the newest save, be it the autosave. It is greyed while there is none.',
        fields: {},
      },
      options: {
        description: "Opens the player's own menu: saves, controls, volume and the rest.",
        fields: {},
      },
      quit: { description: 'Leaves the game for the title.', fields: {} },
      command: {
        description: 'Asks the game for something. It is greyed while that would be refused.',
        fields: {
          command: field.ref('command', 'Which command.'),
          args: field.map(
            field.string('An argument.'),
            field.scalar('Its value.'),
            'Its arguments.',
          ),
        },
      },
    },
    description,
  )

/** What lets a button or the rows of a list act. */
const acting = (scope: ScopeChange) => ({
  do: field.actions('What choosing it does to the game, in the next tick.', {
    scope: { ...scope, looksOnly: false, ownStream: true },
  }),
  enabled: field.expr('bool', 'While this is false it is greyed, and refused.', {
    scope,
    default: true,
  }),
  reason: field.text('Why it is greyed.', { scope, default: 'Not now.' }),
})

const withRow = { scope: { rowBeside: true } }

const widget = field.variant(
  'type',
  {
    frame: {
      description: 'Lays out the widgets that name it as their `parent`, in order.',
      fields: {
        flow: field.enum(['column', 'row'], 'Which way they run.', { default: 'column' }),
        align: field.enum(['start', 'center', 'end', 'stretch'], 'How they line up across it.', {
          default: 'stretch',
        }),
        gapEm: field.number('The space between them.', { min: 0, max: 20, default: 0.5 }),
        widthEm: field.optional(field.number('Left out, it fits them.', { min: 1, max: 60 })),
        plate: field.bool('Puts a dark plate behind them.', { default: false }),
        taps: field.optional(
          field.ref('.widget', 'A button that a click anywhere on it chooses, while that shows.'),
        ),
      },
    },
    label: {
      description:
        "Words, or else the number in `bind`. A `title` with neither is the game's name.",
      fields: {
        text: field.optional(field.text('The words, in which each `{Expr}` is filled in.')),
        style: field.enum(['title', 'heading', 'body', 'aside', 'caption'], 'How it is set.', {
          default: 'body',
        }),
        tone: tone('ink'),
      },
    },
    bar: {
      description: 'Shows `bind` as a share of `max`.',
      fields: {
        max: field.tunable('The value that fills it.', { default: 1 }),
        tone: tone('accent'),
      },
    },
    cells: {
      description: 'Shows `bind` as a row of cells, of which the last may be part full.',
      fields: {
        max: field.tunable('The value that fills them all.'),
        perCell: field.number('How much one cell stands for.', { min: 0.001, default: 1 }),
        tone: tone('danger'),
      },
    },
    list: {
      description:
        'Rows from a kit, a Table or the entities with a tag. Its Exprs read each as `row`.',
      fields: {
        rows: field.optional(
          field.ref('list', "A kit's rows. With no `do`, each sends its command."),
        ),
        table: field.optional(field.ref('Table', 'The rows of a table.')),
        hand: field.optional(
          field.ref('hand', 'Of `table`, only those last drawn into this hand.'),
        ),
        tag: field.optional(field.ref('tag', 'A row for each entity with this tag, as `it`.')),
        where: field.expr('bool', 'Only the rows for which this holds.', {
          ...withRow,
          default: true,
        }),
        label: field.optional(field.text("A row's name. Left out, its kit's or its id.", withRow)),
        detail: field.optional(field.text('Smaller words under the name.', withRow)),
        note: field.optional(field.text('Words at the end of a row, such as a price.', withRow)),
        count: field.optional(field.tunable('How many a row stands for.', withRow)),
        icon: field.optional(field.expr('string', "The id of a row's icon.", withRow)),
        ...acting(withRow.scope),
        layout: field.enum(
          ['rows', 'cards', 'icons'],
          'One under another, side by side, or only icons and counts, for a HUD.',
          {
            default: 'rows',
          },
        ),
        empty: field.text('What it says when there are none.', { default: '' }),
        verb: field.text('What the slate calls choosing a row.', { default: 'Choose' }),
        closes: field.bool('Closes the screen once a row is chosen.', { default: false }),
      },
    },
    icon: {
      description: 'A drawing from an IconSet.',
      fields: {
        icon: field.optional(field.ref('icon', 'Which icon.')),
        item: field.optional(
          field.expr('string', "An Item's id. Its icon takes the place of `icon`."),
        ),
        sizeEm: field.number('Its height.', { min: 0.5, max: 20, default: 1.5 }),
        tone: tone('ink'),
      },
    },
    picture: {
      description: "A Picture from the pack's media.",
      fields: {
        picture: field.ref('Picture', 'Which picture.'),
        widthEm: field.number('Its width.', { min: 0.5, max: 60, default: 12 }),
        fills: field.bool('Covers the whole screen instead, behind the other widgets.', {
          default: false,
        }),
      },
    },
    hint: {
      description: 'The control for an action, with words. It hides when they are empty.',
      fields: {
        action: field.ref('input', 'The action. Clicking the hint presses it.'),
        text: field.text('What the control does now.'),
      },
    },
    button: {
      description: 'Something to choose.',
      fields: {
        text: field.text('Its words.'),
        effect: field.optional(effect('What choosing it does to the screens and the saves.')),
        ...acting({}),
      },
    },
    message: {
      description: 'The last thing that the player was told, for a while.',
      fields: { holdSec: field.number('How long it stays.', { min: 0.1, default: 5 }) },
    },
  },
  'What it is.',
)

export const screen = defineDocument({
  kind: 'Screen',
  prefix: 'ui.',
  description: 'Widgets drawn over the game: a HUD, a title, a menu.',
  scope: { looksOnly: true },
  fields: {
    frame: field.optional(
      field.enum(
        ['slate', 'veil'],
        'A slate to lay the widgets on, or a veil over the whole game.',
      ),
    ),
    heading: field.optional(field.text('The words at the top of its slate.')),
    opensWith: field.optional(
      field.ref(
        'input',
        'The action that opens and closes it. Such slates are tabs of one another.',
      ),
    ),
    openWhile: field.optional(
      field.expr('bool', 'It is open, and holds the keys, for as long as this holds.'),
    ),
    onBack: field.optional(effect('What `back` does here, in place of closing it.')),
    pauses: field.bool('Whether the game waits while it is open.', { default: false }),
    widgets: field.list(
      field.object(
        {
          id: field.name('.widget', 'Names the widget.'),
          parent: field.optional(field.ref('.widget', 'The frame that it lies in.')),
          widget,
          anchor: field.enum(ANCHORS, 'Where it lies, if it has no parent and no slate.', {
            default: 'center',
          }),
          bind: field.optional(field.tunable('The number that a bar, cells or a label shows.')),
          visible: field.expr('bool', 'Whether it is shown.', { default: true }),
        },
        'A widget.',
      ),
      'The widgets.',
      { key: 'id', maxItems: 256 },
    ),
  },
})

const path = (description: string) =>
  field.string(`${description} It is SVG path data, in a square of 24.`, {
    pattern: '^([Mm][MmLlHhVvCcSsQqTtAaZz0-9eE\\s,.+-]*)?$',
    default: '',
  })

export const iconSet = defineDocument({
  kind: 'IconSet',
  prefix: 'icons.',
  description: 'Drawings for screens and items. All of these count together.',
  scope: { looksOnly: true },
  fields: {
    icons: field.list(
      field.object(
        {
          id: field.name('icon', 'What widgets and items call it.'),
          picture: field.optional(field.ref('Picture', 'A picture, in place of the paths.')),
          line: path('What is drawn with a pen.'),
          shade: path('What is faintly filled.'),
          glow: path('What is filled with the colour of `tone`.'),
          tone: tone('accent'),
        },
        'An icon.',
      ),
      'The icons.',
      { key: 'id' },
    ),
  },
})
