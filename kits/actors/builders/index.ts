import { meshBuilders } from '#engine/mesh/builders'
import kit from '../kit'
import { buildParts } from './parts'
import { buildRock } from './rock'
import { buildTree } from './tree'

export const builders = meshBuilders(kit, {
  'mesh.parts': buildParts,
  'mesh.tree': buildTree,
  'mesh.rock': buildRock,
})
