/** The ids of Eve's documents, as `schema` gives them. */
export const EVE = {
  surface: 'gamecult.eve.surface.v1',
  entityView: 'gamecult.eve.entity_soa_view.v1',
  advertisement: 'gamecult.eve.provider_advertisement.v1',
  command: 'gamecult.eve.command.v1',
  invocation: 'gamecult.eve.command_invocation.v1',
  receipt: 'gamecult.eve.command_receipt.v1',
} as const

/** What is written. The documents point to each other by these names. */
export const FILES = {
  surface: 'surface.json',
  entityView: 'entity-view.json',
  advertisement: 'advertisement.json',
  entities: 'entities.bin',
  fields: 'fields.bin',
} as const

export const TRANSPORT = 'file'

/** How a game is known to Eve, from the id of its manifest. */
export const addressOf = (game: string) => ({
  providerId: game,
  surfaceId: `${game}.world`,
  viewId: `${game}.entities`,
  commandBoundary: `${game}.commands`,
})

export type Address = ReturnType<typeof addressOf>
