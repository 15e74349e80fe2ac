import { describe, expect, test } from 'vitest'
import { scan } from '#engine/pack/check/scan'
import { CheckContext } from '#engine/pack/check/context'
import { Gathered } from '#engine/pack/check/gathered'
import { wholePlace } from '#engine/pack/envelope'
import { compile } from '#engine/pack/tests/rig'
import { Toolkit } from '#engine/pack/toolkit'
import { template as templateKind } from '#engine/kit/documents/manifests'
import { kits } from '#kits/index'
import { templates } from './index'

describe.each(templates)('$id', ({ starterFiles, defaultFiles, ...template }) => {
  const starter = compile(starterFiles, 'L1')

  test('is a sound Template, of kits that exist', () => {
    const context = new CheckContext(starter.names, new Toolkit(kits))
    expect(scan(wholePlace(templateKind, template), context, new Gathered())).toEqual([])
    expect(kits.map(({ id }) => id)).toEqual(expect.arrayContaining(template.kits))
  })

  test('has a starter game with nothing to warn of', () => {
    expect(starter.diagnostics).toEqual([])
  })

  test('lists the defaults, knobs and playtests that it has', () => {
    const defaults = Object.keys(defaultFiles).map((path) => `${template.id}:defaults/${path}`)
    const { owners } = compile({ 'game.json': starterFiles['game.json'] }).sourceMap
    const supplied = Object.keys(owners).filter((id) => defaults.includes(owners[id].origin.file))
    expect(template.defaults.toSorted()).toEqual(supplied.toSorted())

    const knobs = [...template.knobs, ...template.questions.map(({ knob }) => knob)]
    expect(knobs.filter((knob) => !starter.names.has('knob', knob))).toEqual([])
    expect(template.acceptance.toSorted()).toEqual(
      [...starter.names.in('Playtest').keys()].toSorted(),
    )
  })
})
