import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { compile, expectMarked, manifest } from './rig'

const style = (profile) => `{"kind": "Style", "id": "style.a", "profile": "${profile}"}`
const camera = (fields) => `{"kind": "CameraRig", "id": "cam.a", ${fields}}`

test.each([
  [
    'lit_ortho3d',
    '"rig": ⟦"topdown2d"⟧',
    /look.gap: .*topdown2d rig. Set "rig" to "ortho3d" or .*"flat_2d"/,
  ],
  ['flat_2d', '"rig": ⟦"planar.top-down-follow.v1"⟧', /look.gap: .*Set "rig" to "topdown2d"/],
  [
    'lit_ortho3d',
    '"rig": "ortho3d", "fovDeg": ⟦60⟧',
    /look.unread: The ortho3d rig has no "fovDeg"/,
  ],
  [
    'lit_ortho3d',
    '"rig": "planar.top-down-follow.v1", "farM": 9, "distanceM": ⟦10⟧',
    /look.clipped/,
  ],
  ['lit_ortho3d', '"rig": "planar.top-down-follow.v1", "fovDeg": 60', []],
])('%s with %s', (profile, fields, said) => {
  expectMarked({ 'style.json': style(profile), 'camera.json': camera(fields) }, said)
})

test('only the Style and the CameraRig that the manifest names must suit each other', () => {
  const files = {
    'game.json': manifest('"style": "style.a", "camera": "cam.a"'),
    'used.json': `[${style('flat_2d')}, ${camera('"rig": "topdown2d"')}]`,
    'spare.json': `[${style('lit_ortho3d')}, ${camera('"rig": "ortho3d"')}]`.replaceAll(
      '.a"',
      '.b"',
    ),
  }
  expectMarked(files, [])
})

test('art that a profile cannot draw is a gap, and art that is missing is an error', () => {
  const said = (
    profile,
    archetype,
    media = { 'media/a.png': PNG.sync.write(new PNG({ width: 8, height: 8 })) },
  ) => {
    const documents = [
      {
        kind: 'SpriteSheet',
        id: 'sprite.a',
        file: 'media/a.png',
        cut: { by: 'grid', widthPx: 8, heightPx: 8 },
      },
      {
        kind: 'Model',
        id: 'model.a',
        builder: 'mesh.rock',
        palette: [{ slot: 'red', color: '#ff0000' }],
        params: { stone: { color: 'red' } },
      },
      { kind: 'Archetype', id: 'arch.a', sprite: 'sprite.a', ...archetype },
    ]
    const { diagnostics } = compile({
      'game.json': manifest('"kits": ["kit.media", "kit.sprite"]'),
      'style.json': style(profile),
      'art.json': JSON.stringify(documents),
      ...media,
    })
    return diagnostics.map(({ severity, code }) => `${severity} ${code}`)
  }
  expect(said('flat_2d', {})).toEqual([])
  expect(said('lit_ortho3d', {})).toEqual(['error look.gap'])
  expect(said('lit_ortho3d', { model: 'model.a' })).toEqual(['warning look.gap'])
  expect(said('flat_2d', {}, {})).toEqual(['error media.missing'])
  expect(said('flat_2d', { model: 'model.b' })).toEqual(['error name.unknown'])
})
