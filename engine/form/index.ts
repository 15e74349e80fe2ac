import type { Pack } from '../language/pack'
import type { Compilation } from '../pack/compilation'
import { formOf } from './form'
import { freshAt } from './fresh'
import type { FormQueries } from './queries'
import { resolvedDocument } from './resolved'
import { supplyOf } from './supply'
import { editField, editFieldAt, override } from './takeover'

const NO_FORM = { refusal: 'This file holds no documents or sequences.' }

export function formQueries(pack: Pack, compilation: Compilation): FormQueries {
  const jsonFile = (path: string) => {
    const file = pack.file(path)
    return file?.isTour ? undefined : file
  }
  return {
    form(path, at) {
      const file = jsonFile(path)
      return file ? formOf(file, file.offsetAt(at)) : NO_FORM
    },
    freshValue(path, within, choice) {
      const file = jsonFile(path)
      return file && freshAt(file, within, choice)
    },
    resolved: (id) => resolvedDocument(compilation, id),
    override: (id) => override(compilation, id),
    editField: (id, path) => editField(pack, compilation, id, path),
    editFieldAt(path, at) {
      const file = jsonFile(path)
      return file ? editFieldAt(pack, compilation, file, file.offsetAt(at)) : NO_FORM
    },
    supply: (item) => supplyOf(compilation, item),
  }
}
