import type { Complaint } from '../../base/diagnostic'
import { LIMITS } from '../../base/limits'
import { didYouMean } from '../../base/nearest'
import { listed, withArticle } from '../../base/words'
import type { Names } from '../../kit/names'
import { beside, leadsOutside, MEDIA_KINDS, type MediaKind } from '../../media/kinds'

export const oversized = (file: string): Complaint => ({
  code: 'media.too_large',
  message: `"${file}" is over the limit of ${LIMITS.mediaBytes / 1024 / 1024} MiB for a media file.`,
  hint: 'Make it smaller. Music takes far less room as Ogg or MP3 than as WAV.',
})

const folded = (path: string) => path.normalize('NFC').toLowerCase()

/** Why a path is no media file of the game. `kind` narrows what is suggested in its place. */
export function absentMedium(path: string, names: Names, kind = 'media'): Complaint {
  if (leadsOutside(beside('', path))) {
    const message = `"${path}" is outside the pack.`
    return { code: 'media.outside', message, hint: 'Import the file, which copies it to media/.' }
  }
  const paths = [...names.in('media').keys()]
  const twin = paths.find((known) => folded(known) === folded(path))
  if (twin !== undefined) {
    return {
      code: 'media.letter_case',
      message: `"${path}" is spelled "${twin}" on the disk, and letter case counts on the web.`,
      hint: `Did you mean "${twin}"?`,
    }
  }
  const known = [...names.in(kind).keys()]
  const moved = known.find((each) => folded(each).endsWith(`/${folded(beside('', path))}`))
  return {
    code: 'media.missing',
    message: `There is no media file "${path}".`,
    hint:
      didYouMean(moved ?? beside('', path), known) ??
      'Put it in the pack\'s media folder, and write its path from "media/" on.',
  }
}

/** What is wrong with a path that is not among the files of a kind. */
export function unfitMedium(kind: MediaKind, path: string, names: Names): Complaint {
  if (!names.has('media', path)) return absentMedium(path, names, kind)
  const extensions = MEDIA_KINDS[kind].map((extension) => `.${extension}`)
  return {
    code: 'media.unsupported',
    message: `"${path}" is not ${withArticle(kind)}, which this field needs.`,
    hint: `Save it as ${listed(extensions, 'or')}, and name that file.`,
  }
}
