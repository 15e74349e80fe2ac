import type { Problem } from '#engine/base/diagnostic'
import { LIMITS } from '#engine/base/limits'
import { compileExpr } from '#engine/expr/compile'
import { stats } from '#engine/kit/documents/entities'
import { playtest } from '#engine/kit/documents/playtest'
import { textIn } from '#engine/kit/place'
import { error, warning, type Content } from '#engine/pack/kit-checks'

export function* soundStats(content: Content): Iterable<Problem> {
  const oneTooMany = [...content.names.in('stat').values()][LIMITS.stats]?.site
  if (oneTooMany) {
    const message = `With this one, the game is over the limit of ${LIMITS.stats} stats.`
    yield error(oneTooMany, 'limit.stats', message, 'A value of the whole game can be a variable.')
  }
  for (const document of content.all(stats)) {
    for (const { id, min = -Infinity, max = Infinity } of document.stats) {
      if (min <= max) continue
      yield error(
        `${document.id}#stats/${id}/min`,
        'field.range',
        `The stat ${id} has a "min" of ${min}, above its "max" of ${max}.`,
      )
    }
  }
}

/** A name is of no use if an Expr could not read it. */
export function* soundNames({ names, environments }: Content): Iterable<Problem> {
  const fixed = environments.fixedMembers()
  for (const [space, root] of Object.entries({
    stat: 'self',
    value: 'self',
    var: 'var',
    knob: 'tune',
  })) {
    for (const [name, { site = '' }] of names.in(space)) {
      if (root === 'self' && (fixed.has(name) || (space === 'value' && names.has('stat', name)))) {
        yield error(
          site,
          'name.reserved',
          `Every entity has a member "${name}" already, so no ${space} may be called that.`,
          'Choose another name.',
        )
      } else if (/^[A-Za-z]{2,5}$/.test(name) && 'error' in compileExpr(`${root}.${name}`)) {
        yield error(
          site,
          'name.reserved',
          `"${name}" is a word of Expr, so no Expr could read it.`,
          'Choose another name.',
        )
      }
    }
  }
}

export function* addsToNumbers(content: Content): Iterable<Problem> {
  for (const { value, site } of content.picks('action', 'add_var')) {
    const name = textIn(value, 'var') ?? ''
    const type = content.names.varType(name) ?? 'number'
    if (type === 'number') continue
    yield error(
      `${site}/var`,
      'field.type',
      `add_var adds to a number, and the variable ${name} holds a ${type}.`,
      'Use set_var.',
    )
  }
}

export function* waitsInSequences(content: Content): Iterable<Problem> {
  for (const { site } of content.picks('action', 'wait_until')) {
    if (site.startsWith('sequence:')) continue
    yield error(
      `${site}/action`,
      'sequence.cannot_wait',
      'Only a sequence can wait, and a list of actions is done all at once.',
      'Put this and what follows it in a sequence, and start that with run_sequence.',
    )
  }
}

export function* fieldsAgree(content: Content): Iterable<Problem> {
  for (const { value, site } of content.picks('action', 'for_each')) {
    if ((value.near === undefined) === (value.radiusM === undefined)) continue
    const [has, lacks] = value.near === undefined ? ['radiusM', 'near'] : ['near', 'radiusM']
    const hint = 'Give both, as in "near": "player", "radiusM": 3.'
    yield error(`${site}/${has}`, 'field.missing', `"${has}" needs "${lacks}" beside it.`, hint)
  }
  for (const { value, site } of content.picks('action', 'spawn')) {
    if (value.facing !== undefined && value.facingDeg !== undefined) {
      const message = 'This spawn has both "facing" and "facingDeg".'
      yield error(`${site}/facing`, 'field.conflict', message, 'Take one out.')
    } else if (/^\s*angle_to\(/.test(textIn(value, 'facing') ?? '')) {
      const message = '"facing" is in radians, and angle_to gives degrees.'
      yield warning(`${site}/facing`, 'field.conflict', message, 'Call the field "facingDeg".')
    }
  }
}

export function* playtestsPlay(content: Content): Iterable<Problem> {
  for (const { id, tour, bot, ticks } of content.all(playtest)) {
    if (tour !== undefined && bot !== undefined) {
      yield error(
        `${id}#bot`,
        'field.conflict',
        `${id} has both a "tour" and a "bot", and only one can play.`,
        'Take one out.',
      )
    } else if (tour === undefined && bot === undefined && ticks === undefined) {
      yield error(
        `${id}#`,
        'field.missing',
        `${id} needs a "tour", a "bot" or "ticks".`,
        'With "ticks" alone, it idles that long.',
      )
    }
  }
}
