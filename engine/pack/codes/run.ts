import type { Codes } from '../catalogue'

export default {
  'run.unknown': {
    meaning: 'The game has no such tour, bot or playtest.',
    mend: 'Correct the name.',
  },
  'run.too_long': {
    meaning: 'A run would pass 10,000,000 ticks.',
    mend: 'Make it shorter, or ask for more with `--ticks`.',
  },
  'run.worker_died': {
    meaning: 'The thread that played a run stopped, as when it runs out of memory.',
    mend: 'Run it again: another thread has taken its place. If it dies again, report a bug.',
  },
  'run.watch': {
    meaning: 'A watched Expr gives an entity or a point, which cannot be plotted.',
    mend: 'Watch a member of it, such as `.x` or `.health`.',
  },
  'run.no_tour': {
    meaning: 'A run cannot be written as a tour, as when it goes on from a save made outside it.',
    mend: 'Save it as a replay, which holds any run.',
  },
  'run.fault': {
    meaning:
      'The engine broke one of its own rules, or a page was given a tour that was never checked.',
    mend: 'Check the pack and the tour. If they are sound, report a bug with the replay.',
  },
  'run.sweep': {
    meaning: 'The Tests panel was given seeds that are no range, or asked for too many runs.',
    mend: 'Write a range such as `1..100`. For more than 50,000 runs, use `gamewright test`.',
  },
  'run.cancelled': {
    meaning: 'A run was stopped before it ended.',
    mend: 'Start it again.',
  },
} satisfies Codes
