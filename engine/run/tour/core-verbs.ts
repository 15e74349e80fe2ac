import { MOST_SEED } from '../../base/limits'
import type { TourArgument } from '../../kit/define-kit'
import { field } from '../../kit/field'
import type { Vocabulary } from '../../kit/vocabulary'

export type VerbArgument =
  | TourArgument
  /** Subjects with commas between them. */
  | { readonly type: 'subjects'; readonly description: string }
  /** A command of the vocabulary as JSON. */
  | { readonly type: 'command'; readonly description: string }

export interface Verb {
  readonly description: string
  readonly forms: readonly string[]
  readonly args?: { readonly [name: string]: VerbArgument }
  /** It takes no time. */
  readonly instant?: true
}

const FILE_NAME = '^[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*$'

const secs = field.number('Seconds of game time.', { min: 0 })
const action = field.ref('input', 'An action of the InputMap.')
const slot = field.string('The name of a save slot.', { pattern: FILE_NAME })
const what = { type: 'subject', description: 'An entity, an archetype or `KIND:NAME`.' } as const
const condition = {
  type: 'condition',
  description: 'A named condition, `event:ID`, or an Expr in parentheses.',
} as const
const x = field.number('Metres east.')
const z = field.number('Metres south.')
const east = field.number('The part of the direction that is east.', { min: -1, max: 1 })
const south = field.number('The part of the direction that is south.', { min: -1, max: 1 })

/** The verbs of every game. They work the Session, which no kit can reach, so the engine runs them. */
export const coreVerbs = {
  seed: {
    description: 'Sets the seed of the run. It comes before any step, and `--seed` overrides it.',
    forms: ['{seed}'],
    args: { seed: field.integer('The seed.', { min: 0, max: MOST_SEED }) },
    instant: true,
  },
  boot: {
    description: 'Starts a fresh game, or with `title` stops at the title screen.',
    forms: ['', 'game', 'title'],
    instant: true,
  },
  press: {
    description: 'Presses an input action for one tick.',
    forms: ['{action}'],
    args: { action },
  },
  hold: {
    description: 'Holds an input action down until `release`, or for a time. `move_up` goes north.',
    forms: ['{action}', '{action} {secs}'],
    args: { action, secs },
  },
  release: {
    description: 'Lets go of an input action, or of all that are held.',
    forms: ['', '{action}'],
    args: { action },
    instant: true,
  },
  steer: {
    description: 'Holds the stick in a direction on the ground, until `steer off`.',
    forms: ['off', '{east} {south}'],
    args: { east, south },
    instant: true,
  },
  point: {
    description: 'Keeps the pointer on something as it moves, or on a spot, or takes it away.',
    forms: ['off', 'at {what}', 'at {x} {z}'],
    args: { what, x, z },
    instant: true,
  },
  aim: {
    description: 'Aims round the player, as facings go: 0 is east and 90 is south.',
    forms: ['off', '{deg}', '{east} {south}'],
    args: { deg: field.number('Degrees.'), east, south },
    instant: true,
  },
  click: {
    description: 'Clicks once on something, or where the pointer is. The pointer stays there.',
    forms: ['', '{what}', '{what} at {x} {z}'],
    args: { what, x, z },
  },
  tap: {
    description:
      "Chooses a button, or a list's row, on the screen that holds the keys or else the HUD.",
    forms: ['{widget}', '{widget} {nth}', '{widget} {row}'],
    args: {
      widget: field.ref('.widget', 'A button or a list. Of a list alone, its first row.'),
      nth: field.integer('Which row, counting from 1.', { min: 1 }),
      row: field.string("The row's id."),
    },
  },
  send: {
    description: 'Puts a command in the next frame, as a button on a screen would.',
    forms: ['{command}'],
    args: { command: { type: 'command', description: 'As in `{"command": "toggle_lamp"}`.' } },
    instant: true,
  },
  wait: { description: 'Lets game time pass.', forms: ['{secs}'], args: { secs } },
  await: {
    description: 'Waits for a condition, and fails if it does not hold in time.',
    forms: ['{condition} {secs}'],
    args: { condition, secs },
  },
  until: {
    description: 'Waits for a condition, or until the time is up. It never fails.',
    forms: ['{condition} {secs}'],
    args: { condition, secs },
  },
  assert: {
    description: 'Fails unless an Expr holds, or unless the state is as it was at the last `save`.',
    forms: ['same-state', '{holds}'],
    args: { holds: field.expr('bool', 'What must hold.') },
    instant: true,
  },
  do: {
    description: 'Stages a situation by performing an action. The run records it as staging.',
    forms: ['{staged}'],
    args: { staged: { type: 'pick', family: 'action', description: 'An action as JSON.' } },
    instant: true,
  },
  shot: {
    description: 'Takes a picture of this tick, and fails if a subject is not to be seen in it.',
    forms: ['{name}', '{name} with {subjects}'],
    args: {
      name: field.string('Names the picture and its file.', { pattern: FILE_NAME }),
      subjects: { type: 'subjects', description: 'Subjects, with commas between them.' },
    },
    instant: true,
  },
  screen: {
    description: 'Holds a Screen open for the shots after it. Alone, it lets go.',
    forms: ['', '{screen}'],
    args: { screen: field.ref('Screen', 'A Screen.') },
    instant: true,
  },
  save: { description: 'Saves the game.', forms: ['{slot}'], args: { slot }, instant: true },
  load: { description: 'Loads a saved game.', forms: ['{slot}'], args: { slot }, instant: true },
  quit: { description: 'Leaves the game for the title.', forms: ['', 'title'], instant: true },
  repeat: {
    description: 'Plays the commands between `{` and `}` several times.',
    forms: ['{times}'],
    args: { times: field.integer('How many times.', { min: 0 }) },
    instant: true,
  },
} as const satisfies Record<string, Verb>

export type CoreVerb = keyof typeof coreVerbs

export const isCoreVerb = (verb: string): verb is CoreVerb => Object.hasOwn(coreVerbs, verb)

/** The conditions of every game. One with a `space` is written `ID:NAME`. */
export const coreConditions: Readonly<Record<string, { description: string; space?: string }>> = {
  control: { description: 'The player has control: no title or other screen holds the keys.' },
  won: { description: 'The game has been won.' },
  lost: { description: 'The game has been lost.' },
  event: { description: 'This event happened.', space: 'event' },
  screen: { description: 'This Screen is open.', space: 'Screen' },
}

/** Every verb of a game: the core's, then its kits'. */
export const verbsOf = (vocabulary: Vocabulary): ReadonlyMap<string, Verb> =>
  new Map<string, Verb>([...Object.entries(coreVerbs), ...vocabulary.tourVerbs])
