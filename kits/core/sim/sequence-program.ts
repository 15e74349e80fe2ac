import { siteIn, type Site } from '#engine/base/diagnostic'
import type { Action, Expr } from '#engine/kit/linked'
import {
  actionOfStep,
  exprOfCondition,
  sequenceSite,
  type ActionStep,
  type ConditionStep,
  type Sequence,
  type Step,
} from '#engine/kit/sequences'
import type { Sim } from '#engine/sim/sim'

/** Where a run goes when it has nothing more to do. */
export const END = -1

/** Each says where to go on, so that one number is all that a run needs to keep its place. */
export type Instruction = { readonly site: Site; readonly next: number } & (
  | { readonly op: 'wait'; readonly ticks: number }
  | { readonly op: 'act'; readonly action: Action; readonly onFailure: number | undefined }
  | {
      readonly op: 'test'
      readonly condition: Expr<boolean>
      readonly otherwise: number
      readonly onFailure: number | undefined
    }
)

export interface SequenceProgram {
  readonly first: number
  readonly instructions: readonly Instruction[]
}

/** Flattens a sequence's tree of steps, last step first, so that each knows its successor. */
export function programOf(sequence: Sequence, sim: Sim): SequenceProgram {
  const root = sequenceSite(sequence.name)
  const instructions: Instruction[] = []

  const listed = (steps: readonly Step[], site: Site, after: number): number =>
    steps.reduceRight(
      (next, step, i) => instructions.push(instructionOf(step, siteIn(site, i), next)) - 1,
      after,
    )

  const rescue = ({ onFailure }: ActionStep | ConditionStep, site: Site) =>
    onFailure && listed(onFailure, siteIn(site, 'onFailure'), END)

  function instructionOf(step: Step, site: Site, next: number): Instruction {
    if ('waitFrames' in step) return { op: 'wait', site, next, ticks: step.waitFrames }
    const args = siteIn(site, 'args')
    const onFailure = rescue(step, site)
    if ('action' in step) {
      const action = sim.linker.action(actionOfStep(step), args, root)
      return { op: 'act', site, next, action, onFailure }
    }
    const src = exprOfCondition(step, sim.game.vocabulary)
    return {
      op: 'test',
      site,
      condition: sim.linker.expr(src, args, root, false),
      next: listed(step.then, siteIn(site, 'then'), next),
      otherwise: listed(step.else ?? [], siteIn(site, 'else'), next),
      onFailure,
    }
  }

  return { first: listed(sequence.steps, siteIn(root, 'steps'), END), instructions }
}
