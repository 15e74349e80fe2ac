import { sortedBy } from '#engine/base/order'
import type { Bundle } from '#engine/pack/bundle'
import { Command as Cmdk, defaultFilter } from 'cmdk'
import { Box } from 'lucide-react'
import { Dialog, VisuallyHidden } from 'radix-ui'
import { useMemo, useRef, useState, type ReactNode } from 'react'
import type { Command } from '../../feature'
import { revealSite, useBuild } from '../../state/build'
import { isEnabled } from '../../state/commands'
import { showDialog } from '../../state/dialogs'
import { openFile } from '../../state/editors'
import { filesIn, folderOf, nameOf, usePack } from '../../state/pack'
import { FileIcon } from '../../ui/file-icon'
import { showKeys } from '../../ui/keys'
import { useAvailability } from './availability'
import './palette.css'

interface Entry {
  /** What the typed text is matched against. No two are alike. */
  readonly text: string
  readonly label: string
  readonly detail?: string | undefined
  readonly icon?: ReactNode
  readonly keys?: string | undefined
  readonly run: () => unknown
}

const MOST_SHOWN = 120

/** Finds a file or a document or, after `>`, a command. */
export async function showPalette(commands: readonly Command[], typed: string): Promise<void> {
  const chosen = await showDialog<Entry>((close) => (
    <Palette commands={commands} typed={typed} close={close} />
  ))
  await chosen?.run()
}

const commandEntries = (commands: readonly Command[]): Entry[] =>
  commands.filter(isEnabled).map(({ title, menu, keys, run }) => {
    return {
      text: `${title} ${menu?.[0] ?? ''}`.trim(),
      label: title,
      detail: menu?.[0],
      keys,
      run,
    }
  })

function placeEntries(
  inPack: Parameters<typeof filesIn>[0],
  inBundle: Bundle['documents'] = [],
): Entry[] {
  const files = filesIn(inPack).map((path) => ({
    text: path,
    label: nameOf(path),
    detail: folderOf(path),
    icon: <FileIcon path={path} />,
    run: () => openFile(path),
  }))
  const documents = inBundle.map(({ id, kind }) => ({
    text: `${id} ${kind}`,
    label: id,
    detail: kind,
    icon: <Box aria-hidden className="muted" />,
    run: () => revealSite(`${id}#id`),
  }))
  return [...files, ...documents]
}

function best(entries: readonly Entry[], query: string): Entry[] {
  const scored = entries.map((entry) => ({
    entry,
    score: query ? defaultFilter(entry.text, query) : 1,
  }))
  const found = scored.filter(({ score }) => score > 0)
  return sortedBy(found, ({ score }) => -score)
    .slice(0, MOST_SHOWN)
    .map(({ entry }) => entry)
}

interface PaletteProps {
  readonly commands: readonly Command[]
  readonly typed: string
  readonly close: (entry?: Entry) => void
}

function Palette({ commands, typed, close }: PaletteProps) {
  const [text, setText] = useState(typed)
  const [selected, setSelected] = useState('')
  const input = useRef<HTMLInputElement>(null)
  const wantsCommand = text.startsWith('>')
  useAvailability()
  const files = usePack(({ entries }) => entries)
  const documents = useBuild(({ good }) => good?.bundle.documents)
  const places = useMemo(
    () => (wantsCommand ? [] : best(placeEntries(files, documents), text.trim())),
    [files, documents, wantsCommand, text],
  )
  const shown = wantsCommand ? best(commandEntries(commands), text.slice(1).trim()) : places

  return (
    <Dialog.Root open onOpenChange={() => close()}>
      <Dialog.Portal>
        <Dialog.Content
          className="palette"
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            event.preventDefault()
            input.current?.focus()
          }}
        >
          <VisuallyHidden.Root>
            <Dialog.Title>Palette</Dialog.Title>
          </VisuallyHidden.Root>
          <Cmdk
            label="Find a file, a document or a command"
            shouldFilter={false}
            loop
            value={selected || shown[0]?.text}
            onValueChange={setSelected}
          >
            <Cmdk.Input
              ref={input}
              className="input"
              placeholder="A file or a document's id, or > and a command"
              value={text}
              onValueChange={(now) => {
                setText(now)
                setSelected('')
              }}
            />
            {/* A new list for each text starts at its top, where the best match is. */}
            <Cmdk.List key={text}>
              <Cmdk.Empty className="muted">Nothing matches. Try fewer letters.</Cmdk.Empty>
              {shown.map((entry) => (
                <Cmdk.Item key={entry.text} value={entry.text} onSelect={() => close(entry)}>
                  {entry.icon}
                  <span>{entry.label}</span>
                  <span className="muted ellipsis spacer">{entry.detail}</span>
                  {entry.keys && <kbd>{showKeys(entry.keys)}</kbd>}
                </Cmdk.Item>
              ))}
            </Cmdk.List>
          </Cmdk>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
