import { useState } from 'react'
import { MEDIA_KINDS, mediaKindOf } from '#engine/media/kinds'
import type { ImportChoices, Imported } from '#main/services/contract'
import { showDialog } from '../../state/dialogs'
import { Select, TextInput } from '../../ui/controls'
import { Dialog, Field } from '../../ui/dialog'
import { announce, bringIn, type Chosen } from './bring-in'
import './import.css'

/** What a glTF file may keep beside it. */
const COMPANIONS = ['bin', 'jpg', 'jpeg', 'webp']
const ACCEPTED = [...Object.values(MEDIA_KINDS).flat(), ...COMPANIONS]
  .map((one) => `.${one}`)
  .join()

type Use = readonly [as: ImportChoices['as'], label: string]

const PICTURE_USES: readonly Use[] = [
  ['icon', 'An icon'],
  ['picture', 'A picture for a Screen'],
  ['sheet', 'A sprite sheet'],
  ['tiles', 'Autotiles for a ground'],
]
const SOUND_USES: readonly Use[] = [
  ['sound', 'A sound'],
  ['music', 'Looping music'],
]
const WAYS = [undefined, 1, 4, 8] as const

function usesOf(chosen: readonly Chosen[]): readonly Use[] {
  const areAll = (kind: string) =>
    chosen.length > 0 && chosen.every(({ name }) => mediaKindOf(name) === kind)
  const uses = areAll('PNG file') ? PICTURE_USES : areAll('sound file') ? SOUND_USES : []
  return uses.length > 0 ? [[undefined, 'Whatever it seems to be'], ...uses] : []
}

function cellOf(text: string): ImportChoices['cellPx'] {
  if (text.trim() === '') return undefined
  const [, width, height = width] = /^\s*([1-9]\d*)\s*(?:[x×]\s*([1-9]\d*))?\s*$/i.exec(text) ?? []
  if (width === undefined) throw new Error('Give the frame size as width × height, such as 16x24.')
  return [Number(width), Number(height)]
}

export async function showImport(first: readonly Chosen[] = []): Promise<void> {
  const imported = await showDialog<Imported>((close) => <Import first={first} close={close} />)
  if (imported) announce(imported)
}

function Import({ first, close }: { first: readonly Chosen[]; close: (done?: Imported) => void }) {
  const [chosen, choose] = useState(first)
  const [use, setUse] = useState(0)
  const [cell, setCell] = useState('')
  const [ways, setWays] = useState(0)
  const uses = usesOf(chosen)
  const as = uses[use]?.[0]

  async function run() {
    if (chosen.length === 0) throw new Error('Choose a file first.')
    const sheet = as === 'sheet' && { cellPx: cellOf(cell), ways: WAYS[ways] }
    close(await bringIn(chosen, { as, ...sheet }))
  }

  return (
    <Dialog
      title="Import"
      description="Copies files to media/ and writes a document for each. You can also drop them on the studio."
      size="wide"
      onCancel={() => close()}
      confirm={{ label: 'Import', run }}
    >
      <Field
        label="Files"
        hint="glTF, GLB, PNG, WAV, Ogg, MP3 or a font. Choose a glTF, Aseprite's JSON or a Tiled tileset together with the files that it names."
      >
        <label className="import-files">
          <input
            type="file"
            multiple
            accept={ACCEPTED}
            aria-label="Files"
            onChange={({ target }) => {
              choose([...(target.files ?? [])].map((file) => ({ name: file.name, file })))
              setUse(0)
            }}
          />
          {chosen.map(({ name }) => name).join(', ') || 'Choose files…'}
        </label>
      </Field>
      {uses.length > 0 && (
        <Field label="Import as">
          <Select
            label="Import as"
            value={use}
            onChange={({ target }) => setUse(target.selectedIndex)}
          >
            {uses.map(([, label], index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {as === 'sheet' && (
        <Field
          label="Frames"
          hint="Each is guessed if you leave it. The document can mend a guess."
        >
          <TextInput
            label="Frame size"
            placeholder="Width × height"
            value={cell}
            onChange={({ target }) => setCell(target.value)}
          />
          <Select
            label="Ways"
            value={ways}
            onChange={({ target }) => setWays(target.selectedIndex)}
          >
            {WAYS.map((count, index) => (
              <option key={index} value={index}>
                {count ? `${count}-way` : 'Guess the ways'}
              </option>
            ))}
          </Select>
        </Field>
      )}
    </Dialog>
  )
}
