import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, test } from './harness'
import { Studio } from './pages/studio'
import { Tests } from './pages/tests'

/** The player stands in the middle of a yard. Far to the east a bell rings, as often as the seed says. */
const yardIn = (profile, rig) => [
  {
    kind: 'GameManifest',
    id: 'game.a',
    template: { id: 'tpl.logic' },
    kits: ['kit.maps', 'kit.actors', ...(profile === 'flat_2d' ? ['kit.sprite'] : [])],
    world: 'map.yard',
    player: { arch: 'arch.hero', spawn: 'start' },
  },
  { kind: 'Style', id: 'style.a', profile, palette: [{ slot: 'grey', color: '#707070' }] },
  { kind: 'CameraRig', id: 'cam.a', rig, viewHeightM: 8 },
  { kind: 'Biome', id: 'biome.a', grounds: [{ id: 'stone', look: { palette: ['grey'] } }] },
  { kind: 'Archetype', id: 'arch.hero', components: [{ component: 'move' }] },
  {
    kind: 'Map',
    id: 'map.yard',
    biome: 'biome.a',
    legend: { '.': {} },
    tiles: Array.from({ length: 24 }, () => '.'.repeat(64)),
    places: [{ id: 'start', at: [12, 12] }],
  },
  {
    kind: 'RuleSet',
    id: 'rules.a',
    events: [{ id: 'bell.rang', fields: [{ name: 'at', type: 'vec3' }] }],
    rules: [
      {
        id: 'ring',
        on: 'game.tick',
        where: 'game.tick <= game.seed',
        do: [{ action: 'emit', event: 'bell.rang', fields: { at: 'vec(41, 0, 13)' } }],
      },
    ],
  },
  { kind: 'Playtest', id: 'test.a', ticks: 10 },
]

/** Whether the middle of the picture is grey, or else the colour that it has most of. */
async function hueOf(picture) {
  const { width, height, data } = PNG.sync.read(await picture.screenshot())
  const at = 4 * ((height >> 1) * width + (width >> 1))
  const [red, green, blue] = data.subarray(at, at + 3)
  if (Math.min(red, green) > blue + 50) return 'yellow'
  return Math.max(red, green, blue) - Math.min(red, green, blue) < 30 ? 'grey' : 'other'
}

for (const [profile, rig] of [
  ['lit_ortho3d', 'ortho3d'],
  ['flat_2d', 'topdown2d'],
]) {
  test(`a field and a heat map lie over a ${profile} preview`, async ({ launch, folder }) => {
    const [manifest, ...others] = yardIn(profile, rig)
    await writeFile(join(folder, 'game.json'), JSON.stringify(manifest))
    await writeFile(join(folder, 'yard.json'), JSON.stringify(others))
    const studio = await new Studio(await launch(folder)).ready()
    const { preview, page } = studio
    const pointedAt = preview.legend.getByRole('status', { name: 'Under the pointer' })
    const hue = () => hueOf(preview.game)
    await expect.poll(hue).toBe('grey')

    await preview.button('Overlay on the Preview').click()
    await preview.overlay.selectOption('Walkability')
    await expect.poll(hue).toBe('yellow')
    await preview.overlay.selectOption('Path flow')
    await preview.game.hover({ position: { x: 60, y: 100 } })
    await expect(pointedAt).toContainText(/east|south/)

    await studio.showPanel('Tests')
    const tests = new Tests(page)
    await tests.seeds.fill('1..4')
    await tests.eventToMap.selectOption('bell.rang')
    await expect(preview.legend).toContainText('bell.rang: 10 times in 4 runs')
    await expect.poll(hue).toBe('yellow')
    await preview.game.hover()
    await expect(pointedAt).toContainText(/^10 at 4[01]\.\d, 1[23]\.\d/)

    await preview.legend.getByRole('button', { name: "Back to the Game's Camera" }).click()
    await expect.poll(hue).toBe('grey')
    await preview.button('Overlay on the Preview').click()
    await expect(preview.legend).toBeHidden()
  })
}
