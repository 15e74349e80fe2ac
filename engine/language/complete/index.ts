import type { Completion } from '../queries'
import type { TextFile } from '../text-file'
import { offersInExpr } from './in-expr'
import { offersInJson } from './in-json'
import { offersInTour } from './in-tour'
import type { Offers } from './offer'

function offersAt(file: TextFile, offset: number): Offers | undefined {
  if (file.isInComment(offset)) return undefined
  const expr = file.exprAt(offset)
  if (expr) return offersInExpr(expr, offset, file.game)
  const spot = file.spotAt(offset)
  if (spot) return offersInJson(spot, file, offset)
  return file.isTour ? offersInTour(file, offset) : undefined
}

export function completions(file: TextFile, offset: number): Completion[] {
  const found = offersAt(file, offset)
  if (!found) return []
  const { span, offers, commaAt } = found
  const range = file.rangeOf(span)
  if (commaAt === undefined) return offers.map((offer) => ({ ...offer, range }))
  const also = { ...file.rangeOf({ start: commaAt, end: commaAt }), content: ',' }
  return offers.map((offer) => ({ ...offer, range, also }))
}
