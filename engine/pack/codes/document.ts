import type { Codes } from '../catalogue'

export default {
  'document.shape': {
    meaning: 'A file holds something other than a document or a list of them.',
    mend: 'Make each an object with a `kind` and an `id`, or move the file to `media/`.',
  },
  'document.skipped': {
    meaning: 'An object has no `kind`, so it is no part of the game.',
    mend: 'Give it its `kind`, or move the file out of the pack.',
  },
  'document.kind': {
    meaning: 'No kit has a kind of document of that name.',
    mend: 'Take the name from the hint.',
  },
  'document.id': {
    meaning:
      "A document has no `id`, or one that is not its kind's prefix and a lower-case ASCII slug.",
    mend: 'Take the id from the hint.',
  },
  'document.version': {
    meaning: "A document's `schemaVersion` is not one that this Gamewright reads.",
    mend: 'Update Gamewright, or leave the field out.',
  },
  'document.repeated': {
    meaning: 'One layer has two documents with the same id.',
    mend: 'Rename or delete one. The message names both files.',
  },
  'document.misplaced': {
    meaning:
      'A GameManifest is outside `game.json`, a PackManifest outside the `pack.json` of a listed library pack, or a Template in a pack.',
    mend: 'Move it, or list its folder in `packs`.',
  },
} satisfies Codes
