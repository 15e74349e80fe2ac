import type { ChoiceView, ScreenView, SessionView, WidgetView } from './screen-view'

function choiceWords({ label, count, reason, focused }: ChoiceView): string {
  const words = `${label}${count === undefined ? '' : ` x${count}`}`
  return `[${focused ? '> ' : ''}${words}${reason === undefined ? '' : `: ${reason}`}]`
}

function wordsOf(widget: WidgetView): string[] {
  if (widget.type === 'frame') return widget.children.flatMap(wordsOf)
  if (widget.type === 'label' || widget.type === 'message') return [widget.text]
  if (widget.type === 'bar') return [`${widget.id} ${Math.round(widget.share * 100)}%`]
  if (widget.type === 'button') return [choiceWords(widget.choice)]
  if (widget.type === 'list') {
    return widget.rows.length > 0 ? widget.rows.map(choiceWords) : [widget.empty]
  }
  if (widget.type !== 'cells') return []
  const full = widget.shares.reduce((sum, share) => sum + share, 0)
  return [`${widget.id} ${Number(full.toFixed(1))}/${widget.shares.length}`]
}

function lineOf({ id, widgets }: ScreenView): string[] {
  const words = widgets.flatMap(wordsOf).filter((text) => text.trim() !== '')
  return words.length > 0 ? [`${id}: ${words.join(' | ').replace(/\s+/g, ' ')}`] : []
}

/** What the screens say, a line for each. */
export const screenWords = ({ hud, menu }: SessionView): string[] =>
  [hud, menu].flatMap((screen) => (screen ? lineOf(screen) : []))
