import type { Codes } from '../catalogue'

export default {
  'file.failed': {
    meaning: 'The system refused to read or write a file. A file that was there is unchanged.',
    mend: 'Remove the cause that the message names, such as a full disk, and try again.',
  },
  'file.outside': {
    meaning: 'A path, or a link on the way, leads out of the open pack and its library packs.',
    mend: 'Move the file into the pack, or list its library pack under `packs`.',
  },
  'file.changed': {
    meaning: 'A save was refused, because the file changed on disk after it was opened.',
    mend: 'Choose File > Compare with Disk.',
  },
  'file.exists': {
    meaning: 'A new or renamed file would replace one that is there.',
    mend: 'Choose another name.',
  },
  'file.not_text': {
    meaning: 'A file is not UTF-8 text, or is too large to edit.',
    mend: 'Save it as UTF-8 in the editor that made it, or split it.',
  },
  'file.no_version': {
    meaning: 'The local history or the bin no longer has what was asked for.',
    mend: 'Choose another version.',
  },
} satisfies Codes
