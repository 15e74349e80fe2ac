import type { Sim } from './sim'

/** Fills a new game: each kit's own state, then the player, then everyone else. */
export function startGame(sim: Sim): void {
  const { handlers, witness } = sim
  witness?.enter({ kind: 'boot' })
  for (const hook of handlers.each('boot')) hook()
  const { player } = sim.game.manifest
  if (player) {
    const at = handlers.each('startOf')[0]?.(player.spawn)
    sim.spawner.spawn(player.arch, { id: 'player', at })
  }
  for (const hook of handlers.each('populate')) hook()
  sim.events.emit('game.start', {})
  witness?.leave()
}
