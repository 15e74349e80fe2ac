import type { Site } from '#engine/base/diagnostic'
import { isObject } from '#engine/base/json'
import { archetype } from '#engine/kit/documents/entities'
import { gameManifest } from '#engine/kit/documents/manifests'
import { playtest } from '#engine/kit/documents/playtest'
import { ownerOf, textIn } from '#engine/kit/place'
import type { Content, Way } from '#engine/pack/kit-checks'
import { Choices } from './chosen'

function actionAt(action: string, site: Site): string {
  const owner = ownerOf(site).replace('sequence:', 'the sequence ')
  return `A "${action}" in ${owner}`
}

/** What actions give, take and spawn, and what is there from the start. Staging is not play. */
export function* coreWays(content: Content): Iterable<Way> {
  const choices = new Choices(content)
  const inPlay = (action: string, field: string, space: string) =>
    content
      .picks('action', action)
      .filter(({ site }) => !content.get(playtest, ownerOf(site)))
      .map(({ site, value }) => ({
        site,
        what: actionAt(action, site),
        things: choices.of(textIn(value, field) ?? '', space),
        holds: isObject(value.holds) ? Object.keys(value.holds) : [],
      }))

  for (const { things, holds, site, what } of [
    ...inPlay('give', 'item', 'Item'),
    ...inPlay('spawn', 'arch', 'Archetype'),
  ]) {
    yield { site, what, needs: [], gives: [...things, ...holds] }
  }
  for (const { things, site, what } of inPlay('take', 'item', 'Item')) {
    // One that may take any of several needs no one of them.
    if (things.length === 1) yield { site, what, needs: things, gives: [] }
  }
  for (const { id, player } of content.all(gameManifest)) {
    if (player)
      yield { site: `${id}#player`, what: 'The start of the game', needs: [], gives: [player.arch] }
  }
  for (const { id, holds } of content.all(archetype)) {
    if (holds.length === 0) continue
    yield {
      site: `${id}#holds`,
      what: `What ${id} starts with`,
      needs: [id],
      gives: holds.map(({ item }) => item),
    }
  }
}
