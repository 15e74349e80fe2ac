import { XMLBuilder } from 'fast-xml-parser'
import type { Diagnostic } from '#engine/base/diagnostic'
import type { TestResult } from '#engine/run/result'

export interface ReportedTest extends TestResult {
  readonly errors: readonly Diagnostic[]
}

/** XML has no way at all to write these. */
const legal = (text: string) =>
  text.replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')

const totals = (tests: readonly ReportedTest[]) => ({
  '@_tests': tests.length,
  '@_failures': tests.filter(({ ok }) => !ok).length,
})

function testCase({ id, seed, metrics, errors }: ReportedTest) {
  const property = Object.entries(metrics).map(([name, value]) => ({
    '@_name': name,
    '@_value': String(value),
  }))
  const [first] = errors
  const lines = errors.map(
    ({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`,
  )
  return {
    '@_classname': id,
    '@_name': `${id} seed ${seed}`,
    ...(property.length > 0 && { properties: { property } }),
    ...(first && {
      failure: {
        '@_type': first.code,
        '@_message': legal(first.message),
        '#text': legal(lines.join('\n')),
      },
    }),
  }
}

/** A JUnit report, with a suite for each playtest and a case for each seed. */
export function junitOf(game: string, tests: readonly ReportedTest[]): string {
  const testsuite = [...new Set(tests.map(({ id }) => id))].map((id) => {
    const own = tests.filter((test) => test.id === id)
    return { '@_name': id, ...totals(own), testcase: own.map(testCase) }
  })
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  })
  const testsuites = { '@_name': game, ...totals(tests), testsuite }
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build({ testsuites })}`
}
