import { expect, test } from 'vitest'
import { arch, vars } from '#kits/core/shorthand'
import { gameOf } from '#kits/rig'
import { play } from '../playthrough'
import { mistakesInTour } from './check-loaded'

const game = gameOf([vars({ score: 0 }), arch('wolf', { tags: ['foe'] })])

function played(line) {
  const text = `wait 1\n${line}`
  return play(game, { kind: 'tour', file: 'a.tour', text, mistakes: mistakesInTour(text, game) })
}

test.each([
  ['until (var.scor > 1) 1', 'expr.unknown_member'],
  ['until (var.score) 1', 'expr.type'],
  ["assert count('fo') == 0", 'expr.unknown_name'],
  ['until event:game.tik 1', 'tour.unknown_name'],
])('`%s` is refused before any step', (line, code) => {
  const { problems, ticks } = played(line)
  expect([problems.map((problem) => problem.code), ticks]).toEqual([[code], 0])
})

test('a sound tour is played', () => {
  expect(played("assert count('foe') == var.score")).toMatchObject({ problems: [], ticks: 60 })
})
