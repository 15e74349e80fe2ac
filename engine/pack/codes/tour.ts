import type { Codes } from '../catalogue'

export default {
  'tour.tap': {
    meaning: '`tap` names a button or a row that is not showing, or that is greyed.',
    mend: 'Open its screen first, or wait for it with `await screen:ID SECS`.',
  },
  'tour.syntax': {
    meaning: 'A brace or a parenthesis is never closed, closes nothing, or is nested too deep.',
    mend: 'Pair it up. An Expr ends on the line where it starts.',
  },
  'tour.unknown_verb': {
    meaning: 'A command starts with a word that is no verb of the core or of a kit in this game.',
    mend: 'Correct it, or add the kit that has the verb.',
  },
  'tour.form': {
    meaning: 'The words after a verb fit none of its forms.',
    mend: 'Write it in one of the forms that the hint lists.',
  },
  'tour.value': {
    meaning: 'A number is out of range, or a name has characters that it may not.',
    mend: 'Give what the message asks for. A name has letters, digits, `_`, `-` and `.`.',
  },
  'tour.late_seed': {
    meaning: '`seed` comes after a step, inside a `repeat`, or twice.',
    mend: 'Keep one, at the top.',
  },
  'tour.unknown_name': {
    meaning:
      'A command names an input action, an event, a document or a place that the game lacks.',
    mend: 'Correct the name, or define it.',
  },
  'tour.unknown_condition': {
    meaning: 'A condition is not a named one, or lacks the name that it needs.',
    mend: 'Use a named condition, `event:ID`, or an Expr in parentheses.',
  },
  'tour.unknown_subject': {
    meaning: 'In `KIND:NAME`, no kit of the game has that kind of subject.',
    mend: 'Correct it, or add the kit that has it.',
  },
  'tour.command': {
    meaning: 'What `send` is given is no command of the game, or has the wrong arguments.',
    mend: 'Write it as the vocabulary lists it.',
  },
  'tour.no_save': {
    meaning: '`load` or `assert same-state` has no `save` above it.',
    mend: 'Save first. A tour starts with every slot empty.',
  },
  'tour.timeout': {
    meaning: 'The condition of an `await` did not hold in time.',
    mend: 'Open the replay to see what happened instead. If it may never happen, use `until`.',
  },
  'tour.assert': {
    meaning: 'An `assert` did not hold. The message gives the values that it read.',
    mend: 'Open the replay, and ask why the value is what it is.',
  },
  'tour.game_over': {
    meaning: 'The game was won or lost while a command still had time to pass.',
    mend: 'Wait for the end with `await won SECS`, or use `until`, which just stops.',
  },
  'tour.no_control': {
    meaning: "A kit's verb was played while the title or another screen held the keys.",
    mend: 'Leave the screen first, as with `press confirm` or `press back`.',
  },
  'tour.missing_subject': {
    meaning: 'What a command names is not in the game at that tick.',
    mend: 'Correct the name, or wait until it is there.',
  },
  'tour.no_pointer': {
    meaning: '`click` names nothing, and the pointer is nowhere.',
    mend: 'Name what to click, or `point at` it first.',
  },
  'tour.shot': {
    meaning: 'A subject of a shot was out of frame or hidden.',
    mend: 'Move the player so that it shows, or leave it out of `with`.',
  },
  'tour.no_step': {
    meaning: 'A tour ran 100,000 commands and `repeat` passes without taking a step.',
    mend: 'Put a `wait` in the loop, or repeat it fewer times.',
  },
  'tour.out_of_ticks': {
    meaning: "A tour was still going at a playtest's `ticks`, or at `--ticks`.",
    mend: 'Allow more ticks, or shorten the tour.',
  },
} satisfies Codes
