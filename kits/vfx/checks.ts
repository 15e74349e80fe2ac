import type { Problem } from '#engine/base/diagnostic'
import { own } from '#engine/base/json'
import { didYouMean } from '#engine/base/nearest'
import { typeOfScalar } from '#engine/kit/names'
import { defineChecks, error, type Content } from '#engine/pack/kit-checks'
import { effect, emitter, type Effect } from './effect'
import kit from './kit'
import { beam } from './pointing'

function* checkEffect(
  { id, on, at, match, squash, flash }: Effect,
  content: Content,
): Iterable<Problem> {
  const fields = content.names.eventFields(on) ?? {}
  const places = Object.keys(fields).filter((name) =>
    ['entity', 'vec3'].includes(fields[name] ?? ''),
  )
  if (at !== 'camera' && !places.includes(at)) {
    const message = `${on} has no entity or point called "${at}".`
    const hint = `Set "at" to ${[...places, 'camera'].map((name) => `"${name}"`).join(' or ')}.`
    yield error(`${id}#at`, 'vfx.no_place', message, hint)
  } else if ((squash || flash) && own(fields, at) === 'vec3') {
    const message = `"${at}" is a point, and only an entity can be squashed or flashed.`
    yield error(`${id}#at`, 'vfx.no_place', message, 'Leave out "squash" and "flash".')
  }
  for (const [name, wanted] of Object.entries(match)) {
    const [site, type] = [`${id}#match/${name}`, own(fields, name)]
    if (type === undefined) {
      const hint = didYouMean(name, Object.keys(fields))
      yield error(site, 'vfx.no_match', `${on} has no field "${name}".`, hint)
    } else if (typeOfScalar(wanted) !== (type === 'entity' ? 'string' : type)) {
      const message = `The field "${name}" has the type ${type}, so it is never ${JSON.stringify(wanted)}.`
      yield error(site, 'vfx.no_match', message)
    } else if (type === 'entity' && String(wanted).startsWith('arch.')) {
      const known = content.names.in('Archetype')
      if (known.has(String(wanted))) continue
      const hint = didYouMean(String(wanted), known.keys())
      yield error(site, 'vfx.no_match', `There is no Archetype "${wanted}".`, hint)
    }
  }
}

export default defineChecks({
  kit,
  codes: {
    'vfx.no_place': {
      meaning: "An Effect's `at` names no field of its event that can say where it happens.",
      mend: 'Name a field that is an entity or a point, or `camera`.',
    },
    'vfx.no_match': {
      meaning: "An Effect's `match` asks for something that its event can never hold.",
      mend: "Use one of the event's fields, with a value of its type.",
    },
  },
  L0: (content) => content.all(effect).flatMap((one) => [...checkEffect(one, content)]),
  *needs(content) {
    for (const { id, particles } of [...content.all(effect), ...content.all(emitter)]) {
      if (particles.length > 0)
        yield { site: `${id}#particles`, ability: 'particles', hasOtherLook: true }
    }
    for (const { id } of content.all(beam)) yield { site: `${id}#`, ability: 'beams' }
  },
})
