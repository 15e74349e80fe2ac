import type { DocumentOf } from '../kit/define-document'
import type { screen, TONES } from '../kit/documents/screen'

// Screens as plain data, with every Expr worked out. Whatever draws them decides nothing.

type Screen = DocumentOf<typeof screen>
type Placed = Screen['widgets'][number]
export type Widget<Type = string> = Placed['widget'] & { readonly type: Type }
type Tone = (typeof TONES)[number]

/** A button or a row of a list. */
export interface ChoiceView {
  /** The button's id, or the list's and the row's with `/` between. */
  readonly key: string
  readonly label: string
  readonly detail?: string
  readonly note?: string
  readonly count?: number
  readonly icon?: string
  /** Why it cannot be chosen now. */
  readonly reason?: string
  readonly focused: boolean
}

export type WidgetContent =
  | (Widget<'frame'> & { readonly children: readonly WidgetView[] })
  | (Pick<Widget<'label'>, 'type' | 'style' | 'tone'> & { readonly text: string })
  | { readonly type: 'bar'; readonly share: number; readonly tone: Tone }
  /** How full each cell is, from 0 to 1. */
  | { readonly type: 'cells'; readonly shares: readonly number[]; readonly tone: Tone }
  | (Pick<Widget<'list'>, 'type' | 'layout' | 'empty'> & { readonly rows: readonly ChoiceView[] })
  | { readonly type: 'icon'; readonly icon: string; readonly sizeEm: number; readonly tone: Tone }
  | Pick<Widget<'picture'>, 'type' | 'picture' | 'widthEm' | 'fills'>
  | { readonly type: 'hint'; readonly action: string; readonly text: string }
  | { readonly type: 'button'; readonly choice: ChoiceView }
  | { readonly type: 'message'; readonly text: string }

export type WidgetView = WidgetContent & Pick<Placed, 'id' | 'anchor'>

interface TabView {
  readonly screen: string
  readonly heading: string
  /** The input action that opens it, if one does. */
  readonly action?: string
}

export interface ScreenView {
  readonly id: string
  readonly frame: Screen['frame']
  /** The headings on its slate, its own among them. */
  readonly tabs: readonly TabView[]
  readonly widgets: readonly WidgetView[]
  /** What `confirm` would do, if anything. */
  readonly verb?: string | undefined
  /** Why the choice with the focus cannot be made. */
  readonly reason?: string | undefined
  readonly canClose: boolean
}

export interface SessionView {
  readonly hud?: ScreenView
  /** The screen that holds the keys. */
  readonly menu?: ScreenView
  /** What the session itself has to say, such as that the game was saved. */
  readonly notice?: string
}
