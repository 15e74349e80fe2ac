import { ENGINE_VERSION, SCHEMA_VERSION } from '#engine/base/version'
import { defineCommand } from '../command'

export default defineCommand({
  name: 'version',
  summary: 'print the versions of the engine and of the document format',
  run({ terminal }) {
    terminal.print(`Gamewright ${ENGINE_VERSION}, for documents of format ${SCHEMA_VERSION}`)
    return Promise.resolve({})
  },
})
