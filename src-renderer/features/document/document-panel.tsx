import { Eye } from 'lucide-react'
import { features } from '../../shell/features'
import { useBuild } from '../../state/build'
import { useCurrentDocument } from '../../state/current-document'
import { Boundary } from '../../ui/boundary'
import { EmptyState, Toolbar } from '../../ui/controls'

/** Shows the document under the cursor with whichever feature has a preview for its kind. */
export function DocumentPanel() {
  const { current } = useCurrentDocument()
  const isBuilt = useBuild(({ good }) =>
    good?.bundle.documents.some(({ id }) => id === current?.id),
  )
  const previews = features.flatMap((feature) => feature.previews ?? [])
  const Preview = previews.find(({ kind }) => kind === current?.kind)?.component
  if (!current || !Preview) {
    return (
      <EmptyState icon={Eye} title={current ? `${current.id} has no preview` : 'No document here'}>
        Put the cursor in one of these to see it by itself:{' '}
        {previews.map(({ kind }) => kind).join(', ')}.
      </EmptyState>
    )
  }
  if (!isBuilt) {
    return (
      <EmptyState icon={Eye} title={`${current.id} is not built yet`}>
        Mend the errors in Problems, and it will show here.
      </EmptyState>
    )
  }
  return (
    <div className="panel">
      <Toolbar label="Document">
        <span className="mono">{current.id}</span>
        <span className="muted">{current.kind}</span>
      </Toolbar>
      <div className="panel-body">
        <Boundary key={current.id} name={`The preview of ${current.id}`}>
          <Preview id={current.id} />
        </Boundary>
      </div>
    </div>
  )
}
