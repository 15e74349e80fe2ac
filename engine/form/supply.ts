import { listed } from '../base/words'
import { ownerOf } from '../kit/place'
import type { Compilation } from '../pack/compilation'
import type { Way } from '../pack/kit-checks'
import { locate } from '../pack/source-map'
import type { Supply, SupplyRow } from './queries'

const wordsFor = (need: Way['needs'][number]) => (typeof need === 'string' ? need : need.what)

export function supplyOf({ content, sourceMap, ways: allWays }: Compilation, item: string): Supply {
  const ways = allWays()
  const yielding = ways.filter(({ gives }) => gives.includes(item))
  const needing = ways.filter(({ needs }) =>
    needs.some((need) => (typeof need === 'string' ? [need] : need.anyOf).includes(item)),
  )
  const row = ({ what, site }: Way, detail: string): SupplyRow => ({
    what,
    detail,
    location: locate(sourceMap, site),
  })

  const explained = [...yielding, ...needing].map(({ site }) => site.replace(/#id$/, '#'))
  const mentions = content
    .uses('Item', item)
    .filter(({ site }) => !explained.some((way) => site.startsWith(way)))
    .map(({ site }): SupplyRow => {
      const owner = ownerOf(site)
      const tour = owner.startsWith('tour:')
        ? sourceMap.tours[owner.slice('tour:'.length)]
        : undefined
      const location =
        tour === undefined ? locate(sourceMap, site) : { file: tour, line: 1, column: 1 }
      return { what: tour ?? owner, detail: site.slice(owner.length + 1), location }
    })
  return {
    yields: yielding.map((way) =>
      row(way, way.needs.length > 0 ? `needs ${listed(way.needs.map(wordsFor))}` : ''),
    ),
    needs: needing.map((way) => {
      const role = way.needs.includes(item) ? '' : 'as a tool, '
      return row(way, way.gives.length > 0 ? `${role}for ${listed(way.gives)}` : '')
    }),
    mentions: [...new Map(mentions.map((each) => [`${each.what} ${each.detail}`, each])).values()],
  }
}
