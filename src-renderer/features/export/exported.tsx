import { grouped } from '#engine/base/limits'
import type { ExportReport } from '#main/services/contract'
import { host } from '../../host'
import { attempt } from '../../state/notices'
import { Button } from '../../ui/controls'
import { Dialog } from '../../ui/dialog'
import './exported.css'

const kilobytes = (bytes: number) => `${grouped(Math.max(1, Math.round(bytes / 1000)))} kB`

async function play(): Promise<void> {
  const address = await host.exports.play()
  if (address !== undefined) open(address, '_blank', 'noopener')
}

/** Where the build went, and what its size is made of. */
export function Exported({ report, close }: { report: ExportReport; close: () => void }) {
  const { window } = host
  const total = report.shares.reduce((sum, { gzipBytes }) => sum + gzipBytes, 0)
  return (
    <Dialog
      title="Exported"
      description={`${report.out} is ready. A player downloads about ${kilobytes(total)}.`}
      size="wide"
      onCancel={() => close()}
      actions={
        <>
          <Button look="primary" onClick={() => attempt(play)}>
            Play It
          </Button>
          {window && (
            <Button onClick={() => attempt(() => window.showInFolder(report.out))}>
              Show in Folder
            </Button>
          )}
        </>
      }
    >
      <table className="export-shares" aria-label="Gzipped size of each part">
        <tbody>
          {report.shares.map(({ name, gzipBytes }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td aria-hidden>
                <div style={{ width: `${(100 * gzipBytes) / total}%` }} />
              </td>
              <td className="mono muted">{kilobytes(gzipBytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  )
}
