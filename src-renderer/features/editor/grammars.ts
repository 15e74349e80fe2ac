import { roleOf } from '#engine/pack/files'
import { nameOf } from '../../state/pack'
import { monaco } from './monaco'

// These colour what the spelling alone tells. The host's highlights are laid over them.

export const JSON_LANGUAGE = 'gamewright-json'
export const TOUR_LANGUAGE = 'gamewright-tour'
export const LANGUAGES = [JSON_LANGUAGE, TOUR_LANGUAGE]

export function languageOf(path: string): string {
  const role = roleOf(nameOf(path))
  return role === undefined ? 'plaintext' : role === 'tour' ? TOUR_LANGUAGE : JSON_LANGUAGE
}

type Rules = monaco.languages.IMonarchLanguageRule[]

const JSON_VALUES: Rules = [
  [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'key'],
  [/"(?:[^"\\]|\\.)*"?/, 'string'],
  [/-?\d[\d.eE+-]*/, 'number'],
  [/\b(?:true|false|null)\b/, 'keyword'],
  [/[{}[\]:,]/, 'operator'],
]

const JSON_GRAMMAR: monaco.languages.IMonarchLanguage = {
  tokenizer: {
    root: [[/\/\/.*/, 'comment'], [/\/\*/, 'comment', '@comment'], ...JSON_VALUES],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/./, 'comment'],
    ],
  },
}

const TOUR_GRAMMAR: monaco.languages.IMonarchLanguage = {
  includeLF: true,
  tokenizer: {
    root: [
      [/#.*/, 'comment'],
      [/repeat\b/, 'keyword'],
      [/\d+/, 'number'],
      [/[;{}]/, 'operator'],
      [/[^\s;{}#(]+/, 'verb', '@command'],
    ],
    command: [
      [/[\n;}]/, 'operator', '@pop'],
      [/#.*/, 'comment'],
      [/\{/, 'operator', '@json'],
      [/'(?:[^'\\\n]|\\.)*'?/, 'string'],
      [/[-+]?[\d.]+(?![^\s;}#])/, 'number'],
      [/[^\s;{}#(,:']+:/, 'function'],
      [/[^\s;{}#(,']+/, 'name'],
    ],
    json: [[/\{/, 'operator', '@push'], [/\}/, 'operator', '@pop'], ...JSON_VALUES],
  },
}

const PAIRS = ['{}', '[]', '()', '""', "''"].map((pair) => ({
  open: pair.charAt(0),
  close: pair.charAt(1),
}))

const EDITING: monaco.languages.LanguageConfiguration = {
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
  colorizedBracketPairs: [],
  autoClosingPairs: PAIRS,
  // An Expr's own brackets and quotes are typed just before the quote that ends its string.
  autoCloseBefore: '",:;})] \n\t',
}

export function registerGrammars(): void {
  const { languages } = monaco
  for (const id of LANGUAGES) languages.register({ id })
  languages.setMonarchTokensProvider(JSON_LANGUAGE, JSON_GRAMMAR)
  languages.setMonarchTokensProvider(TOUR_LANGUAGE, TOUR_GRAMMAR)
  languages.setLanguageConfiguration(JSON_LANGUAGE, {
    ...EDITING,
    comments: { lineComment: '//', blockComment: ['/*', '*/'] },
  })
  languages.setLanguageConfiguration(TOUR_LANGUAGE, { ...EDITING, comments: { lineComment: '#' } })
}
