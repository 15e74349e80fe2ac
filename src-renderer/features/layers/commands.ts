import { isTemplateFile, libraryFolder } from '#engine/pack/files'
import type { Command } from '../../feature'
import { host } from '../../host'
import { useBuild } from '../../state/build'
import { useCurrentDocument } from '../../state/current-document'
import { useEditors } from '../../state/editors'
import { takeOver } from './take-over'

function isInLowerLayer(): boolean {
  const path = useCurrentDocument.getState().current?.path
  if (path === undefined) return false
  const libraries = useBuild.getState().good?.game.manifest.packs ?? []
  return (
    isTemplateFile(path) ||
    libraries.some((written) => path.startsWith(`${libraryFolder(written)}/`))
  )
}

export const overrideCommand: Command = {
  id: 'layers.override',
  title: 'Override',
  menu: ['Edit', 5],
  enabled: isInLowerLayer,
  run() {
    const { current } = useCurrentDocument.getState()
    return current && takeOver(() => host.language.override(current.id))
  },
}

export const editFieldCommand: Command = {
  id: 'layers.editField',
  title: 'Edit This Field',
  menu: ['Edit', 5],
  enabled: isInLowerLayer,
  run() {
    const { active, cursor } = useEditors.getState()
    const { line, column } = cursor && cursor.path === active ? cursor : { line: 1, column: 1 }
    return (
      active !== undefined && takeOver(() => host.language.editFieldAt(active, { line, column }))
    )
  },
}
