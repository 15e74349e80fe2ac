import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Licence } from '../services/export/player-parts'

/** The folder of the installed package that a module is from. */
export const packageOf = (module: string): string | undefined =>
  /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(module)?.[0]

export function licenceOf(folder: string): Licence {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))
  if (!file) throw new Error(`${name} would be in every export, and it has no licence file.`)
  return { name, version, licence: license, text: readFileSync(join(folder, file), 'utf8') }
}
