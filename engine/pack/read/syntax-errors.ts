import { printParseErrorCode, type ParseErrorCode } from 'jsonc-parser'
import { own } from '../../base/json'
import { quoted } from '../words'
import type { Fault } from './text'

type Words = readonly [message: string, hint: string]

/** Mistakes that show in the text itself, which say more than the parser's state does. */
const CAUSES: readonly (readonly [RegExp, Words])[] = [
  [
    /^[^\s"]*[“”„‘’«»]/,
    [
      'This is a curly ("smart") quote, as word processors type them.',
      'JSON takes only the straight double quote: ".',
    ],
  ],
  [
    /^(<{7}|={7}|>{7})/,
    ['This is a marker from a merge conflict.', 'Keep one side, and delete the markers.'],
  ],
  [
    /^[^\s"]*[\u00A0\u2000-\u200F\u2028\u2029\u202F\u2060\u3000\uFEFF]/,
    [
      'There is an invisible character here, such as a no-break space from a web page.',
      'Delete it, and type a plain space.',
    ],
  ],
  [
    /^```/,
    ['This is a code fence from Markdown.', 'Delete this line, and the one that closes it.'],
  ],
  [/^'/, ['JSON has no single quotes.', 'Put keys and text in double quotes.']],
  [/^#/, ['JSON has no # comments.', 'Start a comment with //.']],
  [/^(True|False|TRUE|FALSE|None)\b/, ['JSON does not know this word.', 'Write true or false.']],
  [/^-?(NaN|Infinity)\b/, ['A number must be finite.', 'Write it in digits.']],
  [/^[−–—]\d/, ['This dash is not a minus sign.', 'Type a plain hyphen: -.']],
  [/^(-?\.|\+)\d/, ['A number starts with a digit or a minus sign.', 'Write 0.5, not .5 or +0.5.']],
]

const ESCAPE: Words = [
  'This text has a backslash that escapes nothing.',
  'Write a backslash as \\\\.',
]

const STATES: Readonly<Record<string, Words>> = {
  CommaExpected: [
    'A comma is missing before this.',
    'Put a comma after the value that comes before.',
  ],
  ColonExpected: ['A colon is missing before this.', 'Write each field as "name": value.'],
  ValueExpected: [
    'A value is missing here.',
    'Add one, or look for a comma or a bracket too many.',
  ],
  PropertyNameExpected: [
    'The name of a field, in double quotes, should come here.',
    'Look for a missing } above, or a decimal comma: write 1.5, not 1,5.',
  ],
  CloseBraceExpected: ['The file ends inside an object.', 'Close it with }.'],
  CloseBracketExpected: ['The file ends inside a list.', 'Close it with ].'],
  EndOfFileExpected: [
    'There is more here, after the end of the JSON.',
    'Put several documents in one list: [{…}, {…}].',
  ],
  UnexpectedEndOfComment: ['This comment never ends.', 'Close it with */.'],
  UnexpectedEndOfString: [
    'This text has no closing quote on its line.',
    'Close it with a straight ", and write a line break as \\n.',
  ],
  UnexpectedEndOfNumber: ['This number is not finished.', 'Write 1.0 or 1, not 1.'],
  InvalidUnicode: ESCAPE,
  InvalidEscapeCharacter: ESCAPE,
  InvalidCharacter: ['This text holds a tab or another control character.', 'Write a tab as \\t.'],
}

function wordsFor(state: string, text: string, offset: number, length: number): Words {
  const token = text.slice(offset, offset + length)
  const cause = CAUSES.find(([pattern]) => pattern.test(text.slice(offset, offset + length + 8)))
  if (cause) return cause[1]
  if (state === 'UnexpectedEndOfString' && /[“”]/.test(token)) return wordsFor('', '”', 0, 1)
  if (length === 0 && state === 'ValueExpected' && !/[[{]/.test(text)) {
    return ['This file holds no JSON.', 'Write a document in it, or [] for none.']
  }
  if (/^\d/.test(token) && text[offset - 1] === '0') {
    return ['A number has no zero in front.', 'Write 7, not 07.']
  }
  if (state === 'CommaExpected' && /^[\]}]$/.test(token)) {
    return [`This ${token} does not match the bracket that is open.`, 'Close the open one first.']
  }
  return (
    own(STATES, state) ?? [
      `JSON does not know ${quoted(token)}.`,
      'Put keys and text in double quotes.',
    ]
  )
}

/** Says what the parser tripped over in an author's terms. */
export function syntaxFault(
  error: ParseErrorCode,
  text: string,
  offset: number,
  length: number,
): Fault {
  const [message, hint] = wordsFor(printParseErrorCode(error), text, offset, length)
  return { code: 'json.syntax', message, hint, span: { start: offset, end: offset + length } }
}
