import type { Complaint, Problem, Site } from '../base/diagnostic'
import { Failure } from '../base/failure'

export interface Warning extends Problem {
  /** When it first happened. */
  readonly tick: number
}

/** A site in words: `rule "dawn" of rules.day`, `state "hunt" of sm.sentry`, `sequence "intro"`. */
export function describeSite(site: Site): string {
  const [owner = site, path = ''] = site.split('#')
  if (owner.startsWith('sequence:')) return `sequence "${owner.slice('sequence:'.length)}"`
  const [list = '', key] = path.split('/')
  if (key === undefined || !list.endsWith('s')) return owner
  const entry = /^\d+$/.test(key) ? Number(key) + 1 : `"${key}"`
  return `${list.slice(0, -1)} ${entry} of ${owner}`
}

/** What went wrong without stopping the run, once for each place. It is no part of the state. */
export class Warnings {
  readonly list: Warning[] = []
  private readonly sites = new Set<Site>()

  constructor(private readonly tick: { readonly value: number }) {}

  add(site: Site, { code, message, hint }: Complaint): void {
    if (this.sites.has(site)) return
    this.sites.add(site)
    const tick = this.tick.value
    const placed = `In ${describeSite(site)}, at tick ${tick}: ${message}`
    this.list.push({ severity: 'warning', code, message: placed, hint, site, tick })
  }

  /** Makes a warning of a Failure. Anything else that was thrown goes on its way. */
  absorb(site: Site, thrown: unknown): void {
    if (!(thrown instanceof Failure)) throw thrown
    this.add(site, thrown)
  }
}
