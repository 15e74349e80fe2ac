import type { Codes } from '../catalogue'

export default {
  'media.missing': {
    meaning: 'A document or a glTF file names a file that is not in `media/`.',
    mend: 'Put the file there, or mend the path.',
  },
  'media.letter_case': {
    meaning: 'A path differs from the name on the disk only in its letter case.',
    mend: 'Spell the two alike. Some disks forgive the difference, and the web does not.',
  },
  'media.outside': {
    meaning: 'A path is a web address, or leads out of the pack.',
    mend: 'Import the file, which copies it to `media/`.',
  },
  'media.unsupported': {
    meaning: 'A file is of a kind, or uses a feature, that cannot be read where it is named.',
    mend: 'Save it in one of the forms that the message gives.',
  },
  'media.damaged': {
    meaning: 'A file is cut short, or is not what its extension says.',
    mend: 'Export it again from the program that made it.',
  },
  'media.too_large': {
    meaning: 'A media file is over 64 MiB, or a picture or a model is past its limit.',
    mend: 'Make it smaller.',
  },
  'media.misfit': {
    meaning: 'A document asks for a frame, a tag, a clip or a tile that its file does not have.',
    mend: 'Make the document say what is in the file, or export the file again.',
  },
  'media.not_loaded': {
    meaning: 'A file could not be fetched or decoded when the game first needed it.',
    mend: 'Reload the page. If that does not help, export the file again and then the game.',
  },
} satisfies Codes
