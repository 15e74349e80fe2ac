import type { Game } from '../../sim/game'
import type { Surface } from '../surface'
import { entityView } from './entity-view'
import { addressOf, EVE, FILES, TRANSPORT, type Address } from './names'
import { component, sceneOf } from './scene'

/** What is known of a tick beside its surface. */
export interface Moment {
  readonly nowUtc: string
  readonly canMove: boolean
  /** What the screens say, a line for each. */
  readonly words: readonly string[]
}

const PROVIDER_KIND = 'game'

const titleOf = ({ manifest }: Game) => manifest.name || manifest.id

const commandsOf = ({ vocabulary }: Game, { surfaceId, providerId }: Address) =>
  Array.from(vocabulary.commands, ([command, { description, args = {} }]) => ({
    schema: EVE.command,
    command,
    label: description,
    surfaceId,
    transport: TRANSPORT,
    authority: providerId,
    result: EVE.receipt,
    captureBindings: Object.keys(args),
  }))

function advertisement(game: Game, address: Address, nowUtc: string) {
  const { providerId, surfaceId, commandBoundary } = address
  const worldInteraction = {
    projectionKind: 'provider-authored-world-surface',
    stateSchemas: [EVE.entityView],
    commandBoundary,
    receiptSchema: EVE.receipt,
    loweringTargets: ['web', 'tui'],
    ownership:
      'The simulation owns all state and assets, accepts or denies each command, and writes its receipt. A renderer only draws.',
  }
  return {
    schema: EVE.advertisement,
    providerId,
    serviceId: 'gamewright',
    verseId: providerId,
    title: titleOf(game),
    kind: PROVIDER_KIND,
    updatedAtUtc: nowUtc,
    freshness: { state: 'snapshot', lastSeenAtUtc: nowUtc },
    schemas: Object.values(EVE),
    witnesses: [{ kind: 'bundle', ref: game.bundle.hash }],
    surfaces: [
      {
        surfaceId,
        schema: EVE.surface,
        url: FILES.surface,
        transport: TRANSPORT,
        surfaceKind: 'interactive-world',
        worldInteraction,
      },
    ],
    commands: commandsOf(game, address).map(({ command, transport, label }) => ({
      command,
      transport,
      summary: label,
    })),
  }
}

/** A tick as Eve's documents and their buffers, by the names of their files. */
export function eveFiles(game: Game, surface: Surface, moment: Moment): Record<string, object> {
  const { nowUtc, canMove, words } = moment
  const address = addressOf(game.manifest.id)
  const title = titleOf(game)
  const view = entityView(surface, address, nowUtc)
  const { scene, buffer } = sceneOf(game, surface, address, canMove)
  const screens = words.map((text, at) => component(`screen/${at}`, 'text', { text }))
  const root = component('root', 'surface', { title }, [scene, ...screens])
  return {
    [FILES.surface]: {
      type: 'surface-state',
      schema: EVE.surface,
      providerId: address.providerId,
      providerKind: PROVIDER_KIND,
      title,
      version: surface.tick,
      updatedAtUtc: nowUtc,
      surface: { id: address.surfaceId, title, root, styles: {} },
      commands: commandsOf(game, address),
    },
    [FILES.entityView]: view.document,
    [FILES.entities]: view.buffer,
    ...(buffer.length > 0 && { [FILES.fields]: buffer }),
    [FILES.advertisement]: advertisement(game, address, nowUtc),
  }
}
