import { Failure } from '../base/failure'
import { Scope } from '../expr/value'
import { Playthrough } from '../run/playthrough'
import { resultOf, type Played } from '../run/result'
import { mistakesInTour } from '../run/tour/check-loaded'
import { subjectCalled } from '../run/tour/hands'
import type { Shot } from '../run/tour/shot'
import { openingIn, stageOpening } from '../session/opening'
import type { QaHooks, TourRequest } from '../session/qa-hooks'
import type { Player } from './player'

const UNNAMED = 'page.tour'

function playthroughOf(player: Player, request: TourRequest): Playthrough {
  const { file, text, seed } = request
  const { game } = player.session.recorder
  const mistakes = text === undefined ? [] : mistakesInTour(text, game)
  const play = new Playthrough(game, { kind: 'tour', file, text, seed, mistakes })
  play.recorder.observe({
    marked: (_, { type }) => {
      if (type === 'boot') stageOpening(play.session, request)
    },
  })
  return play
}

/** Draws a shot, and tells it of each subject that a viewer would not find there. */
async function frame(player: Player, shot: Shot): Promise<void> {
  await player.drawWhole()
  if (player.fault) shot.faults.push(player.fault.message)
  for (const name of shot.subjects) {
    const subject = player.session.sim.subject(name)
    const sighting = subject ? player.picture.sighting(subject) : 'not in the game'
    if (sighting !== 'seen') shot.hide(name, sighting)
  }
}

async function playTour(
  player: Player,
  request: TourRequest,
  shutter?: (name: string) => Promise<unknown>,
): Promise<Played> {
  const play = playthroughOf(player, request)
  player.pause()
  for (const beat of play.beats()) {
    if (beat === 'step') continue
    player.takeOver(play.session)
    await frame(player, beat)
    await shutter?.(beat.name)
  }
  if (play.recorder.started) player.takeOver(play.session)
  return play.finish()
}

/** A tour's steps, one at a time. If it fails, that stops the game with its message. */
function* atGameRate(play: Playthrough): Generator<void> {
  for (const beat of play.beats()) if (beat === 'step') yield
  const [error] = play.finish().problems.filter(({ severity }) => severity === 'error')
  if (error) throw new Failure(error.code, error.message, error.hint)
}

function hooksOf(player: Player): QaHooks {
  return {
    runTour: async (text) => resultOf(await playTour(player, { file: UNNAMED, text }), 'tour'),
    playTour: (request, shutter) => playTour(player, request, shutter),
    look: (src) => player.session.sim.look(src).read(new Scope()),
    pixelOf: (name) => player.picture.stage?.toScreen(subjectCalled(player.session.sim, name).pos),
    state: () => {
      const { sim, phase, openScreen: screen = null } = player.session
      return { tick: sim.tick, hash: sim.hash(), phase, screen, sounding: player.sounds.sounding }
    },
    pause: () => player.pause(),
    play: () => player.play(),
    step: (count = 1) => {
      for (let i = 0; i < count; i++) player.stepOnce()
    },
  }
}

/** Offers the test hooks, and plays the opening or the tour that the address asks for. */
export function openQa(player: Player, query: URLSearchParams): void {
  const opening = openingIn(query)
  const text = query.get('tour')
  if (text !== null) {
    const play = playthroughOf(player, { ...opening, file: UNNAMED, text })
    const script = atGameRate(play)
    script.next()
    player.takeOver(play.session, script)
  } else if (Object.values(opening).some((value) => value !== undefined)) {
    const { seed, screen, ...staged } = opening
    const isUnstaged = Object.values({ ...staged, screen }).every((value) => value === undefined)
    const { title } = player.session.recorder.game.manifest.flow
    player.restart({ seed, title: isUnstaged || screen === title })
    stageOpening(player.session, staged)
    if (screen !== undefined && screen !== title) player.session.open(screen)
  }
  Object.assign(window, { gamewright: hooksOf(player) })
  if (!query.has('paused')) player.play()
}
