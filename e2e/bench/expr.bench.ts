// One condition of the foundry, linked, beside the same written by hand in JavaScript.
import { required } from '#engine/base/invariant'
import type { Bindings } from '#engine/expr/environment'
import { compileExpr, linkProgram } from '#engine/expr/index'
import { Scope, type Read } from '#engine/expr/value'

const ENTITIES = 1_000
const TICKS = 20
const ROUNDS = 400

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
  call: (_, [first]) => required(first, 'argument'),
  warn() {},
}

function linked(src: string): Read {
  const compiled = compileExpr(src)
  if ('error' in compiled) throw new Error(compiled.error.message)
  return linkProgram(compiled.program, bindings)
}

function nanoseconds(read: Read, rounds = ROUNDS): number {
  const scope = new Scope()
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now()
    for (tick.value = 0; tick.value < TICKS; tick.value++) {
      for (scope.self = 0; scope.self < ENTITIES; scope.self++) read(scope)
    }
    return performance.now() - start
  })
  return (Math.min(...times) * 1e6) / (TICKS * ENTITIES)
}

// A game has many Exprs, and an engine would specialise the linker's closures to a lone one.
for (const operand of ['self.phase', 'game.tick', 'f(0.5)', '-self.energy', '(self.phase / 3)']) {
  nanoseconds(linked(`${operand} < 9 or (${operand} + ${operand} * 2) % 5 == 0 and f(true)`), 10)
}

const CONDITIONS: [string, Read][] = [
  [
    'self.energy < tune.tired and (game.tick + self.phase) % 7 == 0',
    ({ self }) => (energy.data[self] ?? 0) < 30 && (tick.value + (phase.data[self] ?? 0)) % 7 === 0,
  ],
  [
    '(game.tick + self.phase * 13) % 45 == 0',
    ({ self }) => (tick.value + (phase.data[self] ?? 0) * 13) % 45 === 0,
  ],
]

console.log(`Nanoseconds a condition, over ${ENTITIES} entities, best of ${ROUNDS}`)
for (const [src, byHand] of CONDITIONS) {
  const [ours, native] = [linked(src), byHand].map((read) => nanoseconds(read).toFixed(1))
  console.log(`  ${src}: ${ours} (by hand ${native})`)
}
