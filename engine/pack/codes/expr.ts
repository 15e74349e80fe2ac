import type { Codes } from '../catalogue'

export default {
  'expr.cell': {
    meaning:
      'The type of what `lookup` gives cannot be told, as its table or column is worked out.',
    mend: 'Write the name in single quotes.',
  },
  'expr.syntax': {
    meaning: 'An Expr cannot be read: something is missing, left over or never closed.',
    mend: 'The message says what was expected at the marked token.',
  },
  'expr.spelling': {
    meaning: "An Expr uses another language's spelling, such as `&&`, `True` or double quotes.",
    mend: 'The hint gives ours: `and`, `true`, single quotes.',
  },
  'expr.chained_comparison': {
    meaning: 'Two comparisons follow each other, as in `a < b < c`.',
    mend: 'Write `a < b and b < c`.',
  },
  'expr.too_long': {
    meaning: 'An Expr has more than 2,000 characters.',
    mend: 'Work out a part of it beforehand, in a variable.',
  },
  'expr.too_many_steps': {
    meaning: 'The longest way through an Expr takes more than 256 instructions.',
    mend: 'Work out a part of it beforehand, in a variable.',
  },
  'expr.brace': {
    meaning: 'Words have a `{` that is never closed, or a `}` that closes nothing.',
    mend: 'Put an Expr between `{` and `}`. For a brace itself, write it twice.',
  },
  'expr.unknown_name': {
    meaning:
      'An Expr starts a path with a word that is no root, or gives a function a name that the game lacks.',
    mend: 'Start from a root, as in `var.score` or `self.health`. Put text in single quotes.',
  },
  'expr.root_unavailable': {
    meaning: 'An Expr reads a root, such as `self` or `it`, that its place does not provide.',
    mend: "Give the rule a `for`, or name the entity with `player` or `entity('id')`.",
  },
  'expr.unknown_member': {
    meaning: 'What follows a dot is no variable, knob, stat, event field or other member.',
    mend: 'Correct the name, or declare it.',
  },
  'expr.unknown_function': {
    meaning: "An Expr calls a function that none of the game's kits has.",
    mend: 'Correct the name, or add the kit that has it.',
  },
  'expr.arguments': {
    meaning: 'A function is given too many arguments, or too few.',
    mend: 'The hint lists the arguments that it takes.',
  },
  'expr.type': {
    meaning: 'A value has a type that its operator, function or field does not take.',
    mend: 'Nothing is converted by itself. Write `x != 0` for a bool, or `1 if x else 0` for a number.',
  },
  'expr.draws': {
    meaning: '`random()` is in a field that only looks, such as a HUD binding or an assertion.',
    mend: 'Roll it into a variable with `set_var`, and read that.',
  },
  'expr.division_by_zero': {
    meaning: 'In a run, `/` or `%` had zero on its right. The result counted as 0.',
    mend: 'Guard it, as in `a / b if b != 0 else 0`.',
  },
  'expr.not_finite': {
    meaning:
      'In a run, a result was too large or was no number, as `sqrt(-1)` is. It counted as 0.',
    mend: 'Keep the operands in range with `clamp`, `min` or `max`.',
  },
  'expr.circular': {
    meaning:
      "In a run, a parameter read something that is worked out from it, as when an inventory's `capacity` reads `self.bulk_max`. It counted as nothing.",
    mend: 'Work it out from something else.',
  },
  'expr.missing_entity': {
    meaning:
      'In a run, an Expr read a member of an entity that is not there. Its condition was false, or its action did nothing.',
    mend: "Ask first, as in `exists('boss') and entity('boss').health < 3`.",
  },
} satisfies Codes
