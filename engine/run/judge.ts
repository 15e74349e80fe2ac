import { siteIn, type Problem } from '../base/diagnostic'
import { Failure } from '../base/failure'
import { showValue } from '../expr/text'
import { Scope } from '../expr/value'
import type { DocumentOf } from '../kit/define-document'
import type { playtest } from '../kit/documents/playtest'
import { error } from '../pack/kit-checks'
import type { Sim } from '../sim/sim'
import { inWords, Reader } from './readings'
import type { TestResult } from './result'

export type Playtest = DocumentOf<typeof playtest>

/** The assertions of a playtest that do not hold as the game stands. */
export function failedAssertions({ id, assert }: Playtest, sim: Sim): Problem[] {
  return assert.map(String).flatMap((src) => {
    const site = siteIn(`${id}#assert`, src)
    if (sim.look(src, site).readOr(new Scope(), false) === true) return []
    const instead = inWords(new Reader(sim, new Scope()).readings(src))
    const message = `${src} does not hold at the end, at tick ${sim.tick}. ${instead}`
    return [error(site, 'playtest.assert', message.trimEnd())]
  })
}

/** A playtest's metrics as the game stands, and those that are out of bounds. */
export function measure(
  test: Playtest,
  sim: Sim,
): { metrics: TestResult['metrics']; problems: Problem[] } {
  const problems: Problem[] = []
  const metrics = test.metrics.map(({ id, value: src, min = -Infinity, max = Infinity }) => {
    const at = (field: string) => `${test.id}#metrics/${id}/${field}`
    const fail = (field: string, what: string) =>
      problems.push(error(at(field), 'playtest.metric', `The metric "${id}" ${what}`))
    try {
      const value = Number(
        typeof src === 'number' ? src : sim.look(src, at('value')).read(new Scope()),
      )
      if (value < min) fail('min', `is ${shownBeside(value, min)}, under its least of ${min}.`)
      if (value > max) fail('max', `is ${shownBeside(value, max)}, over its most of ${max}.`)
      return [id, value] as const
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown
      fail('value', `cannot be read. ${thrown.message}`)
      return [id, null] as const
    }
  })
  return { metrics: Object.fromEntries(metrics), problems }
}

/** Rounded, unless that would hide how it differs from the bound. */
const shownBeside = (value: number, bound: number) =>
  showValue(value) === showValue(bound) ? String(value) : showValue(value)
