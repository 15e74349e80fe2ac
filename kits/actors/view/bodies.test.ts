import { expect, test } from 'vitest'
import { jointsIn, stanceIn } from '#engine/mesh/stance'
import { Sketcher } from '#engine/present/sketcher'
import { arch, spawn } from '../../core/shorthand'
import { boot, play } from '../../rig'
import { views } from '../../views'

const SWAYING = {
  kind: 'Model',
  id: 'model.reed',
  builder: 'mesh.parts',
  palette: [{ slot: 'green', color: '#00ff00' }],
  params: {
    joints: [{ id: 'foot' }],
    parts: [{ id: 'stem', shape: 'box', color: 'green', joint: 'foot', sizeM: [0.1, 1, 0.1] }],
    poses: [
      {
        pose: 'idle',
        cycleSec: 2,
        keys: [{}, { share: 0.5, bends: [{ joint: 'foot', turnDeg: [0, 0, 40] }] }],
      },
    ],
  },
}

test('a crowd shares a few poses, each close to the one that a body alone would have', () => {
  const sim = boot(
    [
      { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' },
      SWAYING,
      arch('reed', { model: 'model.reed' }),
    ],
    { manifest: { kits: ['kit.actors'] } },
  )
  sim.stage(spawn('reed', { count: 700, at: 'vec(index % 25 / 5, 0, index / 140)' }))
  const sketcher = new Sketcher(views)
  sketcher.setGame(sim.game)
  sketcher.ticked(play(sim, 20).surface())
  const { things } = sketcher.sketch()

  expect([things.length, new Set(things.map(({ mesh }) => mesh)).size]).toEqual([700, 1])
  const poses = new Set(things.map(({ joints }) => joints)).size
  expect([poses > 40, poses < 70]).toEqual([true, true])
  const errors = things.map(({ mesh: { figure }, joints, acting: { pose, share, timeSec } }) => {
    const exact = jointsIn(figure, stanceIn(figure, pose, share, timeSec)).flat(2)
    return Math.max(...joints.flat(2).map((number, at) => Math.abs(number - exact[at])))
  })
  expect(Math.max(...errors)).toBeLessThan(0.02)
})
