import Type, { type TSchema } from 'typebox'
import { BUNDLE_FORMAT, BUNDLE_PARTS } from '../bundle'
import { closed, DIALECT } from './fields'
import { versionSchema } from './registration'

const sha256 = (description: string) => Type.String({ pattern: '^[0-9a-f]{64}$', description })
const versioned = closed({ id: Type.String(), version: versionSchema })
const ids = Type.Array(Type.String())

export const bundleSchema: TSchema = {
  $schema: DIALECT,
  title: 'Gamewright bundle manifest',
  description:
    "bundle.json. The bundle's hash is the first twelve hex digits of this file's SHA-256.",
  ...closed({
    format: Type.Literal(BUNDLE_FORMAT),
    game: Type.String({ description: "The id of the game's manifest." }),
    engine: Type.String({
      pattern: '^>=\\d+\\.\\d+\\.\\d+$',
      description: 'The engines that may play it.',
    }),
    schemaVersion: Type.String({ description: 'The format of its documents.' }),
    template: versioned,
    kits: Type.Array(versioned),
    entry: Type.Literal('content.json'),
    hashes: closed(Object.fromEntries(BUNDLE_PARTS.map((part) => [part, sha256(`Of ${part}.`)]))),
    media: Type.Array(
      closed({
        path: Type.String({ description: 'What documents call it.' }),
        file: Type.String({ pattern: '^media/[0-9a-f]{64}\\.[a-z0-9]+$' }),
        bytes: Type.Integer({ minimum: 0 }),
      }),
    ),
    world: closed({ sim: Type.Integer(), rootSeed: Type.Integer(), worldgen: ids, biomes: ids }),
    worldStamp: sha256(
      'Of the canonical JSON of {sim, kits, worldgen, biomes, rootSeed}, with the documents whole, and any others that the world is made from, such as `maps`.',
    ),
  }),
}
