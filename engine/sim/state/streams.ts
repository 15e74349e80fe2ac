import { Random, type Wide } from '../../base/random'
import { entryOf } from '../../base/records'

export type StreamStates = Readonly<Record<string, Wide>>

/** The named random streams of one run. One that has not been drawn from is no part of the state. */
export class Streams {
  private readonly streams = new Map<string, { random: Random; start: Wide }>()

  constructor(private readonly seed: number) {}

  /** The same object for the life of the simulation, so it may be kept. */
  get(name: string): Random {
    const make = () => {
      const random = Random.named(this.seed, name)
      return { random, start: random.state }
    }
    return entryOf(this.streams, name, make).random
  }

  get states(): StreamStates {
    const moved: [string, Wide][] = []
    for (const [name, { random, start }] of this.streams) {
      const { state } = random
      if (state[0] !== start[0] || state[1] !== start[1]) moved.push([name, state])
    }
    return Object.fromEntries(moved)
  }

  set states(states: StreamStates) {
    for (const { random, start } of this.streams.values()) random.state = start
    for (const [name, state] of Object.entries(states)) this.get(name).state = state
  }
}
