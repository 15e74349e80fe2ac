import { expect, test } from 'vitest'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import { Playthrough } from '../run/playthrough'
import { earOf } from './ear'

test('a game of Tideline from title to win sets off its sounds', async () => {
  const game = gameOfFiles(await readPack('samples/tideline'))
  const play = new Playthrough(game, { kind: 'playtest', id: 'test.win' }, 'nothing')
  const heard = new Set()
  for (const beats = play.beats(); !beats.next().done;) {
    const { sim, menuSound } = play.session
    const ear = earOf(sim)
    const loops = sim.tick % 60 === 0 ? ear.loops().values() : []
    for (const each of [...ear.cues(), ...loops, menuSound && ear.menu(menuSound)])
      heard.add(each?.sound.id)
  }
  const wanted =
    'bed_day step_sand step_heath gather made fire sentry_hum sentry_call sentry_tell hit won ui_click'
  expect([...heard]).toEqual(expect.arrayContaining(wanted.split(' ').map((name) => `snd.${name}`)))
})
