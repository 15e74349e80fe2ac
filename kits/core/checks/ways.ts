import type { Site } from '#engine/base/diagnostic'
import { archetype } from '#engine/kit/documents/entities'
import { gameManifest } from '#engine/kit/documents/manifests'
import { playtest } from '#engine/kit/documents/playtest'
import { ownerOf, textIn } from '#engine/kit/place'
import type { Content, Way } from '#engine/pack/kit-checks'

function actionAt(action: string, site: Site): string {
  const owner = ownerOf(site).replace('sequence:', 'the sequence ')
  return `A "${action}" in ${owner}`
}

/** What actions give, take and spawn, and what is there from the start. Staging is not play. */
export function* coreWays(content: Content): Iterable<Way> {
  const inPlay = (action: string, field: string) =>
    content
      .picks('action', action)
      .filter(({ site }) => !content.get(playtest, ownerOf(site)))
      .map(({ site, value }) => ({
        site,
        what: actionAt(action, site),
        things: [textIn(value, field) ?? ''],
      }))

  for (const { things, ...way } of [...inPlay('give', 'item'), ...inPlay('spawn', 'arch')]) {
    yield { ...way, needs: [], gives: things }
  }
  for (const { things, ...way } of inPlay('take', 'item'))
    yield { ...way, needs: things, gives: [] }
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
