// One condition of the foundry, linked, beside three expression libraries and the same by hand.
import { Environment } from '@marcbachmann/cel-js'
import { Parser } from 'expr-eval'
import { compileExpression } from 'filtrex'
import { required } from '#engine/base/invariant'
import { mapValues } from '#engine/base/records'
import type { Bindings } from '#engine/expr/environment'
import { compileExpr, linkProgram } from '#engine/expr/index'
import { Operand } from '#engine/expr/operand'
import { Scope, type Read } from '#engine/expr/value'
import { sideBySide, timed } from './measure'
import { judge, shown } from './report'

const ENTITIES = 1_000
const TICKS = 70
const ROUNDS = 21

const column = (at: (slot: number) => number) => ({
  data: Float64Array.from({ length: ENTITIES }, (_, slot) => at(slot)),
})
const energy = column((slot) => slot % 60)
const phase = column((slot) => slot)
const tick = { value: 0 }

const bindings: Bindings = {
  global: (root) => (root === 'tune' ? { at: 'constant', value: 30 } : { at: 'cell', cell: tick }),
  isComponent: () => false,
  entityMember: ([name]) => ({ at: 'column', column: name === 'energy' ? energy : phase }),
  call: (_, [first]) => Operand.opaque(required(first, 'argument').read),
  warn() {},
}

function linked(src: string): Read {
  const compiled = compileExpr(src)
  if ('error' in compiled) throw new Error(compiled.error.message)
  return linkProgram(compiled.program, bindings)
}

/** Gives how often the condition held, so that all can be seen to do the same work. */
function sweep(read: (scope: Scope) => unknown): number {
  const scope = new Scope()
  let held = 0
  for (tick.value = 0; tick.value < TICKS; tick.value++) {
    for (scope.self = 0; scope.self < ENTITIES; scope.self++) if (read(scope) === true) held++
  }
  return held
}

// A game has many Exprs, and an engine would specialise the linker's closures to a lone one.
for (const operand of ['self.phase', 'game.tick', 'f(0.5)', '-self.energy', '(self.phase / 3)']) {
  sweep(linked(`${operand} < 9 or (${operand} + ${operand} * 2) % 5 == 0 and f(true)`))
}

/** The libraries read flat objects that are made beforehand, which is their quickest way. */
function overRows<Row>(
  evaluate: (row: Row) => unknown,
  rowOf: (slot: number, tick: number) => Row,
) {
  const rows = Array.from({ length: TICKS * ENTITIES }, (_, at) =>
    rowOf(at % ENTITIES, Math.floor(at / ENTITIES)),
  )
  return ({ self }: Scope) => evaluate(required(rows[tick.value * ENTITIES + self], 'row'))
}

const numbers = (slot: number, now: number) => ({
  energy: slot % 60,
  tired: 30,
  tick: now,
  phase: slot,
})
// CEL has `%` for its integers only.
const integers = (slot: number, now: number) =>
  mapValues(numbers(slot, now), (value) => BigInt(value))
const cel = new Environment()
for (const name of Object.keys(numbers(0, 0))) cel.registerVariable(name, 'int')
const exprEval = Parser.parse('energy < tired and (tick + phase) % 7 == 0')

const PEERS = {
  filtrex: overRows(compileExpression('energy < tired and (tick + phase) mod 7 == 0'), numbers),
  'cel-js': overRows(cel.parse('energy < tired && (tick + phase) % 7 == 0'), integers),
  'expr-eval': overRows((row) => exprEval.evaluate(row), numbers),
}
const ours = linked('self.energy < tune.tired and (game.tick + self.phase) % 7 == 0')
const byHand = ({ self }: Scope) =>
  (energy.data[self] ?? 0) < 30 && (tick.value + (phase.data[self] ?? 0)) % 7 === 0

const all = [ours, byHand, ...Object.values(PEERS)]
if (new Set(all.map(sweep)).size > 1) throw new Error('They do not agree on the condition.')
const [oursNs = NaN, byHandNs = NaN, ...peersNs] = sideBySide(
  ROUNDS,
  all.map((read) => () => (timed(() => sweep(read)) * 1e6) / (TICKS * ENTITIES)),
)
const peers = Object.keys(PEERS).map((name, index) => `${name} ${shown(peersNs[index] ?? NaN)}`)
judge(
  'One Expr condition: speed against the fastest library',
  Math.min(...peersNs) / oursNs,
  { least: 4, unit: '×' },
  `${shown(oursNs, ' ns')}; ${peers.join(', ')}, by hand ${shown(byHandNs)}`,
)
