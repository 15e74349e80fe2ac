import type { Syntax } from './syntax'

/** The parts of an Expr that may be its result: itself, or the arms of its choices. */
export const resultsOf = (node: Syntax): Syntax[] =>
  node.is === 'if' ? [...resultsOf(node.yes), ...resultsOf(node.no)] : [node]
