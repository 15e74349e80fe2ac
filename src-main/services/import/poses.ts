import { sortedBy } from '#engine/base/order'
import { POSES, type Pose } from '#engine/surface/surface'
import { snakeCased } from '#kits/media/read/aseprite'

/** How the words of a clip's name start, likeliest first. */
const WORDS: Readonly<Record<Pose, readonly string[]>> = {
  idle: ['idle', 'stand', 'survey', 'breath', 'rest'],
  walk: ['walk', 'run', 'jog', 'trot', 'move', 'fly', 'swim'],
  work: ['work', 'gather', 'interact', 'pick', 'dig', 'eat'],
  windup: ['windup', 'charge', 'prepare'],
  swing: ['swing', 'attack', 'slash', 'punch', 'bite', 'shoot'],
  dodge: ['dodge', 'roll', 'dash'],
  hurt: ['hurt', 'hit', 'damage', 'flinch'],
  down: ['death', 'die', 'dead', 'dying', 'defeat'],
}

/** The clip or tag for each pose that one seems meant for. If none does, the first is `idle`. */
export function guessPoses(names: readonly string[]): { pose: Pose; name: string }[] {
  const plainestFirst = sortedBy(names, ({ length }) => length)
  const guesses = POSES.flatMap((pose) => {
    const [name] = WORDS[pose].flatMap((word) =>
      plainestFirst.filter((each) => `_${snakeCased(each)}`.includes(`_${word}`)),
    )
    return name === undefined ? [] : { pose, name }
  })
  const [first] = names
  return guesses.length > 0 || first === undefined ? guesses : [{ pose: 'idle', name: first }]
}
