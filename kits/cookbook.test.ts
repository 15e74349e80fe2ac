import { expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import page from '../docs/cookbook.md?raw'
import { gameOfFiles } from './rig'

const fence = (text, kind) => new RegExp(`^\`\`\`${kind}\\n([^]*?)^\`\`\``, 'm').exec(text)?.[1]
const [yard, ...recipes] = page
  .split(/^## /m)
  .slice(1)
  .map((text) => ({
    title: text.split('\n')[0],
    json: fence(text, 'json'),
    tour: fence(text, 'tour'),
  }))

test.each(recipes)('$title does what its tour says', ({ json, tour }) => {
  const game = gameOfFiles({ 'game.json': yard.json, 'recipe.json': json, 'recipe.tour': tour })
  expect(tour).toMatch(/^(assert|await) /m)
  const { problems } = play(game, { kind: 'tour', file: 'recipe.tour' })
  expect(problems.map(({ message }) => message)).toEqual([])
})
