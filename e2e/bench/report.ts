// Each figure is one row of a Markdown table: work, target, figure, and whether the target is met.

type Target = { readonly unit: string } & ({ readonly most: number } | { readonly least: number })

/** To three significant digits, which is more than a run repeats. */
export const shown = (value: number, unit = ''): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 }) + unit

export const ms = (value: number): string => shown(value, ' ms')

export function report(work: string, figure: string): void {
  console.log(`| ${work} | | ${figure} | |`)
}

export function judge(work: string, value: number, target: Target, detail?: string): void {
  const [aim, isMet] =
    'most' in target
      ? [`≤ ${shown(target.most, target.unit)}`, value <= target.most]
      : [`≥ ${shown(target.least, target.unit)}`, value >= target.least]
  const figure = shown(value, target.unit) + (detail ? ` (${detail})` : '')
  console.log(`| ${work} | ${aim} | ${figure} | ${isMet ? 'yes' : 'no'} |`)
}
