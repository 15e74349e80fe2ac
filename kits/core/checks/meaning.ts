import type { Problem, Site } from '#engine/base/diagnostic'
import { stats, tuning } from '#engine/kit/documents/entities'
import type { Use } from '#engine/kit/field-shape'
import { warning, type Content } from '#engine/pack/kit-checks'

/** The names that documents define in a space, and that nothing uses in a certain way. */
function* lacking(
  content: Content,
  space: string,
  wanted: Use,
): Iterable<[name: string, site: Site]> {
  for (const [name, { site }] of content.names.in(space)) {
    if (site && !content.uses(space, name).some(({ use }) => use === wanted)) yield [name, site]
  }
}

export function* neverEmitted(content: Content): Iterable<Problem> {
  for (const [name, site] of lacking(content, 'event', 'emits')) {
    const waiting = content.uses('event', name).find((use) => content.isOwn(use.site))
    const at = content.isOwn(site) ? site : waiting?.site
    if (at === undefined) continue
    const so = waiting ? ', so what waits for it waits for ever' : ''
    yield warning(
      at,
      'meaning.never_emitted',
      `Nothing emits the event ${name}${so}.`,
      'Add an "emit" action, or delete the event.',
    )
  }
}

export function* neverRead(content: Content): Iterable<Problem> {
  for (const [name, site] of lacking(content, 'var', 'reads')) {
    if (!content.isOwn(site)) continue
    const hint = `Read var.${name} in a rule, on a screen or in a playtest, or delete it.`
    yield warning(site, 'meaning.never_read', `Nothing reads the variable ${name}.`, hint)
  }
}

export function* neverRun(content: Content): Iterable<Problem> {
  for (const [name, site] of lacking(content, 'sequence', 'enters')) {
    if (!content.isOwn(site)) continue
    yield warning(
      site,
      'meaning.never_run',
      `Nothing runs the sequence ${name}.`,
      'Add a "run_sequence" action, or delete it.',
    )
  }
}

export function* clampedDefaults(content: Content): Iterable<Problem> {
  for (const document of content.all(stats)) {
    for (const { id, default: start, min = -Infinity, max = Infinity } of document.stats) {
      // One that is left out is 0, and is meant to start at whichever end is nearer.
      if (start === 0 || (start >= min && start <= max)) continue
      yield warning(
        `${document.id}#stats/${id}/default`,
        'meaning.stat_range',
        `The stat ${id} starts at ${start < min ? min : max}, since its "default" of ${start} is out of range.`,
        'Change the default, or widen the range.',
      )
    }
  }
}

export function* outOfRange(content: Content): Iterable<Problem> {
  for (const document of content.all(tuning)) {
    for (const { id, value, min = -Infinity, max = Infinity } of document.knobs) {
      if (value >= min && value <= max) continue
      const past = value < min ? `below its "min" of ${min}` : `above its "max" of ${max}`
      yield warning(
        `${document.id}#knobs/${id}/value`,
        'meaning.knob_range',
        `The knob ${id} is ${value}, ${past}.`,
        'Turn it back, or widen its range.',
      )
    }
  }
}
