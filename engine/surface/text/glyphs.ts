import { entryOf } from '../../base/records'
import type { Square } from '../fields'

const FIXED = { shallows: '~ ', deep: '~~', cliff: '^^', wall: '##' } as const
const GROUNDS = ['.', ',', ':', "'", '`', '_', '-', '"', ';', '=']
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
const UNNAMED = '?'

/** Hands out signs of two characters, each the same for a name throughout a picture. */
export class Glyphs {
  private readonly meanings = new Map<string, Set<string>>()
  private readonly signs = new Map<string, string>()

  ofSquare({ sort, name }: Square): string {
    if (sort === 'ground') return this.noted(`${this.sign('ground', name, GROUNDS)} `, name)
    if (sort === 'prop') return this.noted(`${this.letter('prop', name)} `, name)
    if (sort !== 'obstacle') return this.noted(FIXED[sort], name)
    return this.noted(this.letter('prop', name).repeat(2), `${name} (solid)`)
  }

  /** A capital for each archetype. */
  ofBody(archetype: string): string {
    return this.letter('body', archetype.slice(archetype.indexOf('.') + 1)).toUpperCase()
  }

  /** What each square's sign stands for. */
  legend(): string[] {
    return Array.from(this.meanings, ([sign, names]) => `${sign.trim()} ${[...names].join('/')}`)
  }

  /** The first letter of its own name that is free, or else any. */
  private letter(family: string, name: string): string {
    const own = name.split('').filter((letter) => LETTERS.includes(letter))
    return this.sign(family, name, [...own, ...LETTERS])
  }

  private sign(family: string, name: string, choices: readonly string[]): string {
    return entryOf(this.signs, `${family} ${name}`, () => {
      const taken = [...this.signs].filter(([key]) => key.startsWith(`${family} `))
      return choices.find((choice) => taken.every(([, sign]) => sign !== choice)) ?? UNNAMED
    })
  }

  private noted(sign: string, name: string): string {
    entryOf(this.meanings, sign, () => new Set()).add(name)
    return sign
  }
}
