import type { Complaint } from '../../base/diagnostic'
import { own } from '../../base/json'
import { iconSet, TOKENS } from '../../kit/documents/screen'
import { style } from '../../kit/documents/look'
import { font, picture } from '../../kit/documents/media'
import type { SessionView } from '../../session/screen-view'
import type { Game } from '../../sim/game'
import type { Media } from '../media'
import { layers } from './layout'
import { el, patch, type Markup } from './markup'
import mediaCss from './media.css?inline'
import screensCss from './screens.css?inline'
import storybookCss from './storybook.css?inline'
import type { Icon, Legend } from './widgets'
import widgetsCss from './widgets.css?inline'

/** What the pointer did to a screen. The overlay only reports it. */
export interface OverlayListener {
  hover(key: string): void
  choose(key: string): void
  press(action: string): void
}

function dataAt(event: Event, name: string): string | undefined {
  const { target } = event
  const holder = target instanceof Element ? target.closest(`[data-${name}]`) : null
  return holder?.getAttribute(`data-${name}`) ?? undefined
}

/** Draws screens over a game. They scale with `element`, and no style of the page reaches them. */
export class Overlay {
  readonly element = document.createElement('div')
  private readonly shadow = this.element.attachShadow({ mode: 'open' })
  private readonly root = document.createElement('div')
  private icons = new Map<string, Icon>()
  private focused: Element | null = null
  private game: Game | undefined

  constructor(
    listener?: OverlayListener,
    private readonly media?: Media,
  ) {
    this.addStyle(screensCss + widgetsCss + mediaCss + storybookCss)
    this.shadow.append(this.root)
    this.root.className = 'root'
    if (listener) this.listen(listener)
  }

  addStyle(css: string): void {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(css)
    this.shadow.adoptedStyleSheets = [...this.shadow.adoptedStyleSheets, sheet]
  }

  /** Takes the game's icons, and its Style's colours. */
  setGame(game: Game): void {
    this.game = game
    const icons = game.all(iconSet).flatMap((set) => set.icons)
    this.icons = new Map(icons.map((icon) => [icon.id, icon]))
    const { tokens = {}, manner } = game.find(style, game.manifest.style)?.ui ?? {}
    this.root.classList.toggle('storybook', manner === 'storybook')
    for (const name of TOKENS) this.root.style.setProperty(`--${name}`, own(tokens, name) ?? null)
  }

  draw(view: SessionView, controlOf: Legend['controlOf']): void {
    const pictureOf = (id: string) => this.pictureOf(id)
    this.drawMarkup(layers(view, { icons: this.icons, pictureOf, controlOf }))
  }

  /** For what is not one of the game's screens, and should look like one. See `addStyle`. */
  drawMarkup(children: readonly Markup[]): void {
    this.setFonts()
    patch(this.root, children)
    const focused = this.root.querySelector('.slate .choice[aria-current]')
    if (focused && focused !== this.focused) keepInSight(focused)
    this.focused = focused
  }

  /** Whether a slate lies over a point, in pixels from the top left. */
  covers(x: number, y: number): boolean {
    const slate = this.root.querySelector('.slate')?.getBoundingClientRect()
    if (!slate) return false
    const { left, top } = this.root.getBoundingClientRect()
    const [pageX, pageY] = [left + x, top + y]
    return pageX > slate.left && pageX < slate.right && pageY > slate.top && pageY < slate.bottom
  }

  /** Says why the game cannot go on, in place of its screens. */
  drawFault({ message, hint }: Omit<Complaint, 'code'>): void {
    const words = el(
      'div',
      { class: 'anchor center', role: 'alert' },
      el('h2', { class: 'label heading' }, 'The game has stopped'),
      el('p', { class: 'label body' }, message),
      el('p', { class: 'label aside dim' }, hint),
    )
    patch(this.root, [el('section', { class: 'screen menu fault' }, words)])
  }

  private pictureOf(id: string): ReturnType<Legend['pictureOf']> {
    const { game, media } = this
    const shown = game?.find(picture, id)
    const image = game && shown && media?.of(game, 'Picture', shown)
    return { src: image?.src, crisp: shown?.crisp ?? false }
  }

  private setFonts(): void {
    const { game, media } = this
    const [all = null, headings = null] = ['all', 'headings'].map((use) => {
      const chosen = game?.all(font).findLast(({ sets }) => sets === use)
      return game && chosen && media?.of(game, 'Font', chosen)?.family
    })
    for (const name of ['--serif', '--sans']) this.root.style.setProperty(name, all)
    this.root.style.setProperty('--headings', headings)
    this.root.toggleAttribute('data-own-headings', headings !== null)
  }

  private listen(listener: OverlayListener): void {
    this.root.addEventListener('pointermove', (event) => {
      const key = dataAt(event, 'choice')
      if (key !== undefined) listener.hover(key)
    })
    this.root.addEventListener('click', (event) => {
      const key = dataAt(event, 'choice')
      const action = dataAt(event, 'action')
      const tapped = dataAt(event, 'taps')
      if (key !== undefined) listener.choose(key)
      else if (action !== undefined) listener.press(action)
      else if (tapped !== undefined) listener.choose(tapped)
    })
  }
}

/** `scrollIntoView` would scroll the page around the game as well. */
function keepInSight(choice: Element): void {
  const page = choice.closest('.page')
  if (!page) return
  const inner = choice.getBoundingClientRect()
  const outer = page.getBoundingClientRect()
  page.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom))
}
