import type { Site } from '../../base/diagnostic'
import { Failure } from '../../base/failure'
import { Scope, type Entity, type Read, type Value } from '../../expr/value'
import type { Expr } from '../../kit/linked'
import type { Warnings } from '../warnings'

/** It links when it is first read, by when every kit has provided its functions. */
export class LinkedExpr<T extends Value> implements Expr<T> {
  read: Read<T>
  private readonly ownScope = new Scope()
  /** A kit's member may be worked out from the very parameter that reads it. */
  private isBeingRead = false

  constructor(
    readonly site: Site,
    link: () => Read<T>,
    private readonly nothing: T,
    private readonly warnings: Warnings,
  ) {
    let linked: Read<T> | undefined
    this.read = (scope) => {
      this.read = linked ??= link()
      return linked(scope)
    }
  }

  readOr(scope: Scope, fallback: T): T {
    try {
      return this.read(scope)
    } catch (thrown) {
      this.warnings.absorb(this.site, thrown)
      return fallback
    }
  }

  of(self: Entity): T {
    if (this.isBeingRead) {
      const hint = 'Work it out from something else.'
      throw new Failure('expr.circular', 'This Expr needs its own value.', hint)
    }
    this.ownScope.self = self
    this.isBeingRead = true
    const value = this.readOr(this.ownScope, this.nothing)
    this.isBeingRead = false
    return value
  }
}

export class ConstantExpr<T extends Value> implements Expr<T> {
  constructor(
    readonly site: Site,
    private readonly value: T,
  ) {}

  read(): T {
    return this.value
  }

  readOr(): T {
    return this.value
  }

  of(): T {
    return this.value
  }
}
