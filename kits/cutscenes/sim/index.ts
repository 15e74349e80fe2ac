import { Failure } from '#engine/base/failure'
import { sceneOf, vec3 } from '#engine/base/vec3'
import { NOBODY } from '#engine/expr/value'
import { present } from '#engine/sim/entities'
import { implement } from '#engine/sim/kit-sim'
import coreSim from '../../core/sim/index'
import { isAtLeisure } from '../../dialogue/sim/attention'
import dialogueSim from '../../dialogue/sim/index'
import moveSim from '../../move/sim/index'
import kit from '../kit'

const LONGEST_WATCH_SEC = 600

export default implement(kit, ({ sim, state, emit, use, provide }) => {
  const { entities } = sim
  const { playing, watched, spot, spotScene } = state
  const { runs } = use(coreSim)
  const bodies = use(moveSim)
  const talks = use(dialogueSim)
  const isPlaying = () => playing.value.length > 0

  function play(sequence: string): void {
    runs.start(sequence)
    if (playing.value.includes(sequence)) return
    playing.value = [...playing.value, sequence]
    if (isAtLeisure(bodies, sim.player)) bodies.stop(sim.player)
    emit['cutscene.began']({ sequence })
  }

  /** Says whether any cutscene has ended, for rules to answer. */
  function wrapUp(): boolean {
    if (playing.value.every((sequence) => runs.isRunning(sequence))) return false
    const over = playing.value.filter((sequence) => !runs.isRunning(sequence))
    playing.value = playing.value.filter((sequence) => !over.includes(sequence))
    // One that has ended the game leaves its last frame behind the ending.
    if (!isPlaying() && !sim.outcome) follow('')
    for (const sequence of over) emit['cutscene.ended']({ sequence })
    return true
  }

  function follow(id: string): void {
    watched.value = id
    spot.value = undefined
    spotScene.value = ''
  }

  function keepMarks(): void {
    if (!isPlaying()) return
    const { reason, restUntil } = bodies.state
    bodies.move.each((body) => {
      const wasSent = reason.get(body) === 'order' || reason.get(body) === 'thwarted'
      if (wasSent) restUntil.set(body, sim.tick + 1)
    })
  }

  return provide({
    systems: { marks: keepMarks },
    actions: {
      play_cutscene:
        ({ sequence }) =>
        () =>
          play(sequence),
      camera_to:
        ({ at }) =>
        (scope) => {
          const point = at.read(scope)
          follow('')
          spot.value = vec3(point.x, point.y, point.z)
          spotScene.value = sceneOf(point) ?? sim.scene.value
        },
      camera_follow:
        ({ target }) =>
        (scope) =>
          follow(entities.id.get(present(target.read(scope)))),
    },
    gameMembers: { cutscene: isPlaying },
    tourVerbs: {
      *watch({ line = Infinity }) {
        if (!isPlaying()) {
          const hint = 'Wait for it first, as with `await (game.cutscene) 5`.'
          throw new Failure('cutscene.none', 'No cutscene is under way.', hint)
        }
        let lines = 0
        for (let left = sim.game.ticks(LONGEST_WATCH_SEC); left > 0; left--) {
          if (!isPlaying() || sim.outcome || talks.isChoosing) return
          if (talks.current && ++lines >= line) return
          yield talks.current ? { commands: [{ command: 'next_line' }] } : {}
        }
        const message = `The cutscene ${playing.value.join(', ')} is not over after ${LONGEST_WATCH_SEC} s.`
        throw new Failure('cutscene.endless', message, 'See what its sequence is waiting for.')
      },
    },
    holdsInput: isPlaying,
    advance: wrapUp,
    publish(surface) {
      const followed = entities.find(watched.value)
      if (followed !== NOBODY && sim.isHere(followed)) surface.camera = { targetRow: followed }
      if (spot.value && spotScene.value === sim.scene.value) {
        surface.camera = { targetRow: -1, point: spot.value }
      }
    },
  })
})
