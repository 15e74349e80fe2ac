import Type, { type TProperties } from 'typebox'
import { MOST_SEED } from '../base/limits'

// The shapes of what runs give to other programs. Each is written to `schemas/v1`.

const closed = <Properties extends TProperties>(properties: Properties, description: string) =>
  Type.Object(properties, { additionalProperties: false, description })

const orNull = <Schema extends Type.TSchema>(schema: Schema) => Type.Union([schema, Type.Null()])
const count = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER })
const fromOne = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER })
const seed = Type.Integer({ minimum: 0, maximum: MOST_SEED })
const sha256 = Type.String({ pattern: '^[0-9a-f]{64}$' })
const bundle = Type.String({ pattern: '^[0-9a-f]{12}$' })
const scalar = Type.Union([Type.Number(), Type.Boolean(), Type.String()])
const outcome = orNull(Type.Enum(['win', 'lose']))
const anyObject = Type.Record(Type.String(), Type.Unknown())
const ground = Type.Array(Type.Number(), { minItems: 2, maxItems: 2 })
const actions = Type.Array(Type.String())

const frame = closed(
  {
    move: Type.Optional(ground),
    aim: Type.Optional(ground),
    down: Type.Optional(actions),
    pressed: Type.Optional(actions),
    released: Type.Optional(actions),
    point: Type.Optional(ground),
    clicked: Type.Optional(Type.Boolean()),
    target: Type.Optional(Type.String()),
    commands: Type.Optional(
      Type.Array(Type.Object({ command: Type.String() }, { additionalProperties: scalar })),
    ),
  },
  'An input frame. What is left out is no input.',
)

const source = closed(
  {
    kind: Type.Enum(['live', 'idle', 'tour', 'bot', 'playtest', 'replay']),
    name: Type.Optional(Type.String()),
  },
  'What gave the input.',
)

const staged = Type.Object({ action: Type.String() })

const diagnostic = closed(
  {
    severity: Type.Enum(['error', 'warning']),
    code: Type.String(),
    message: Type.String(),
    hint: Type.Optional(Type.String()),
    file: Type.String({ description: 'Relative to the pack. Empty if the problem is in no file.' }),
    line: fromOne,
    column: fromOne,
    endLine: Type.Optional(fromOne),
    endColumn: Type.Optional(fromOne),
  },
  'One problem, at the key or value that has it.',
)

const testResult = closed(
  {
    id: Type.String(),
    seed,
    ok: Type.Boolean(),
    metrics: Type.Record(Type.String(), orNull(Type.Number())),
  },
  'One playtest on one seed.',
)

export const engineResultSchema = Type.Object(
  {
    ok: Type.Boolean(),
    command: Type.String(),
    bundle: orNull(bundle),
    seed: orNull(seed),
    ticks: orNull(count),
    stateHash: orNull(sha256),
    worldDigest: orNull(Type.String()),
    outcome,
    vars: Type.Record(Type.String(), scalar),
    tests: Type.Array(testResult),
    diagnostics: Type.Array(diagnostic),
    files: Type.Array(Type.String()),
  },
  { description: 'The last line that a command prints. Later versions may add fields.' },
)

const line = <Kind extends string, Properties extends TProperties>(
  type: Kind,
  description: string,
  properties: Properties,
) => closed({ type: Type.Literal(type), ...properties }, description)

const t = count

export const traceLineSchema = Type.Union(
  [
    line('header', 'The first line.', {
      version: fromOne,
      engine: Type.String(),
      bundle,
      seed,
      source,
    }),
    line('boot', 'A game began, fresh or from a save.', {
      t,
      seed,
      from: Type.Enum(['fresh', 'save']),
    }),
    line('staged', 'An action was performed from outside the game.', { t, action: staged }),
    line('tick', 'Events happened.', {
      t,
      frame,
      player: orNull(Type.Record(Type.String(), Type.Number())),
      events: Type.Array(closed({ id: Type.String(), fields: anyObject }, 'An event.')),
    }),
    line('hash', 'The state at every 60th tick.', { t, hash: sha256 }),
    line('command', 'A command of the tour began.', { t, line: fromOne, text: Type.String() }),
    line('shot', 'The tour came to a shot.', { t, name: Type.String() }),
    line('screen', 'A screen opened, or the last one closed.', {
      t,
      screen: orNull(Type.String()),
    }),
    line('warning', 'Something failed, and the game went on.', {
      t,
      code: Type.String(),
      message: Type.String(),
      site: Type.String(),
    }),
    line('footer', 'The last line.', {
      t,
      ok: Type.Boolean(),
      outcome,
      stateHash: orNull(sha256),
      counters: closed({ steps: count, events: count, warnings: count }, 'Totals.'),
    }),
  ],
  { description: 'One line of a trace. `t` is the tick.' },
)

const step = count
const checkpoint = closed({ step, tick: count, hash: sha256 }, 'The hash of a state.')

const kept = Type.Optional(
  Type.Record(Type.String(), scalar, { description: 'What the kept variables began with.' }),
)

const mark = Type.Union([
  line('boot', 'A fresh game.', { step, seed, kept }),
  line('load', 'A game from a save.', { step, save: anyObject, kept }),
  line('stage', 'An action from outside the game.', { step, action: staged, site: Type.String() }),
  line('screen', 'The open screen changed.', { step, screen: orNull(Type.String()) }),
  line('line', 'A command of the tour began.', { step, line: fromOne, text: Type.String() }),
  line('shot', 'The tour came to a shot.', { step, name: Type.String() }),
])

export const replaySchema = closed(
  {
    format: Type.Literal('gamewright.replay'),
    version: Type.Literal(1),
    engine: Type.String(),
    game: Type.Optional(Type.String()),
    bundle,
    seed,
    source,
    frames: Type.Array(closed({ steps: fromOne, frame }, 'A frame, and how long it lasts.')),
    marks: Type.Array(mark),
    hashes: Type.Array(checkpoint),
    last: Type.Optional(checkpoint),
    checksum: sha256,
  },
  'A run as a file. `checksum` is the SHA-256 of all the rest as canonical JSON.',
)
