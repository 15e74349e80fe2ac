import { join } from 'node:path'
import type { Compilation } from '#engine/pack/compilation'
import { editorSchemas, schemaText } from '#engine/pack/schemas/files'
import { onDisk } from '../files/disk-failure'
import { writeWhole } from '../files/write-whole'

/** Where a new pack's editor settings look for its schemas. */
export const SCHEMAS_FOLDER = '.gamewright/schemas'

/** Writes the schemas of a game, broken or not, and gives their paths. */
export const writeSchemas = (out: string, { content }: Compilation): Promise<string[]> =>
  onDisk(`write the schemas to ${out}`, () =>
    Promise.all(
      Object.entries(editorSchemas(content)).map(async ([name, schema]) => {
        await writeWhole(join(out, name), schemaText(schema))
        return join(out, name)
      }),
    ),
  )
