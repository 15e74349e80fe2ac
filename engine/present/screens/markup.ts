/** An element to be. A string among its children is always text, never markup. */
export interface Markup {
  readonly tag: string
  readonly attributes: Readonly<Record<string, string | undefined>>
  readonly children: readonly (Markup | string)[]
}

type Child = Markup | string | undefined | false

export const el = (
  tag: string,
  attributes: Markup['attributes'],
  ...children: Child[]
): Markup => ({
  tag,
  attributes,
  children: children.filter((child) => child !== undefined && child !== false),
})

const SVG = 'http://www.w3.org/2000/svg'
const drawn = new WeakMap<Node, Markup>()

function create(tag: string): HTMLElement | SVGElement {
  const isDrawing = tag === 'svg' || tag === 'path'
  return isDrawing ? document.createElementNS(SVG, tag) : document.createElement(tag)
}

function update(element: HTMLElement | SVGElement, markup: Markup): void {
  const before = drawn.get(element)?.attributes ?? {}
  for (const name of Object.keys({ ...before, ...markup.attributes })) {
    const value = markup.attributes[name]
    if (value === before[name]) continue
    // A strict content policy refuses the style attribute, and allows the property.
    if (name === 'style') element.style.cssText = value ?? ''
    else if (value === undefined) element.removeAttribute(name)
    else element.setAttribute(name, value)
  }
  drawn.set(element, markup)
  patch(element, markup.children)
}

function nodeFor(wanted: Markup | string, old: Node | undefined): Node {
  if (typeof wanted === 'string') {
    return old instanceof Text && old.data === wanted ? old : new Text(wanted)
  }
  const isElement = old instanceof HTMLElement || old instanceof SVGElement
  const isSame =
    isElement &&
    old.localName === wanted.tag &&
    drawn.get(old)?.attributes['data-id'] === wanted.attributes['data-id']
  const element = isSame ? old : create(wanted.tag)
  update(element, wanted)
  return element
}

/** Makes a node's children match, keeping the elements it can, so that a click survives a redraw. */
export function patch(parent: Node, children: readonly (Markup | string)[]): void {
  const olds = [...parent.childNodes]
  children.forEach((wanted, index) => {
    const old = olds[index]
    const node = nodeFor(wanted, old)
    if (!old) parent.appendChild(node)
    else if (node !== old) old.replaceWith(node)
  })
  for (const extra of olds.slice(children.length)) extra.remove()
}
