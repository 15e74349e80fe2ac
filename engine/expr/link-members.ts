import { required } from '../base/invariant'
import { own } from '../base/json'
import type { Bindings, Storage } from './environment'
import { missing, Operand, SELF } from './operand'
import { NOBODY, type Entity, type Read } from './value'

const present = (entity: Entity, member: string) => (entity === NOBODY ? missing(member) : entity)

// A closure each, since a property read by a variable key is several times slower.
const SCOPE_ROOTS: Readonly<Record<string, Operand>> = {
  self: SELF,
  target: Operand.scalar((scope) => scope.target),
  source: Operand.scalar((scope) => scope.source),
  other: Operand.scalar((scope) => scope.other),
  it: Operand.scalar((scope) => scope.it),
  index: Operand.scalar((scope) => scope.index),
}

function stored(storage: Storage): Operand {
  if (storage.at === 'constant') return Operand.constant(storage.value)
  return storage.at === 'cell' ? Operand.cell(storage.cell) : Operand.opaque(storage.get)
}

export function linkGet(root: string, path: readonly string[], bindings: Bindings): Operand {
  const scoped = own(SCOPE_ROOTS, root)
  if (scoped) return linkMembers(scoped, path, bindings)
  if (root === 'nobody') return linkMembers(Operand.constant(NOBODY), path, bindings)
  if (root === 'player') return linkMembers(stored(bindings.global(root)), path, bindings)
  const name = required(path[0], `member of ${root}`)
  if (root === 'row') return Operand.opaque((scope) => required(scope.row[name], 'such column'))
  const first =
    root === 'event'
      ? Operand.opaque((scope) => required(scope.event[name], 'such field of the event'))
      : stored(bindings.global(root, name))
  return linkMembers(first, path.slice(1), bindings)
}

export function linkMembers(owner: Operand, path: readonly string[], bindings: Bindings): Operand {
  const [name] = path
  if (name === undefined) return owner
  const length = bindings.isComponent(name) ? 2 : 1
  const member =
    !owner.isScalar && (name === 'x' || name === 'y' || name === 'z')
      ? coordinate(owner, name, bindings)
      : ofEntity(owner, path.slice(0, length), bindings)
  return linkMembers(member, path.slice(length), bindings)
}

function getterOf(path: readonly string[], bindings: Bindings) {
  const storage = bindings.entityMember(path)
  if (storage.at === 'getter') return storage.get
  return (entity: Entity) => storage.column.data[entity] ?? 0
}

/** Entities and vec3s both have these, and only the value says which the owner is. */
function coordinate({ read }: Operand, axis: 'x' | 'y' | 'z', bindings: Bindings): Operand {
  const get = getterOf([axis], bindings)
  return Operand.opaque((scope) => {
    const owner = read(scope)
    return typeof owner === 'object' ? owner[axis] : get(present(Number(owner), axis))
  })
}

function ofEntity(owner: Operand, path: readonly string[], bindings: Bindings): Operand {
  const storage = bindings.entityMember(path)
  const what = path.join('.')
  const entity = owner.read as Read<Entity>
  if (storage.at === 'getter') {
    const { get } = storage
    return Operand.opaque((scope) => get(present(entity(scope), what)))
  }
  const { column } = storage
  if (owner === SELF) return Operand.ownColumn(column, what)
  return Operand.scalar((scope) => (column.data[entity(scope)] ?? missing(what)) + 0)
}
