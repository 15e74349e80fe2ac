// What every supported browser has, and the bare shells lack. None of it does any arithmetic.
// oxlint-disable no-extend-native

globalThis.TextEncoder ??= class {
  encode(text) {
    return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0))
  }
}

// SpiderMonkey 102 is older than ES2023.
for (const [name, value] of Object.entries({
  findLastIndex(test) {
    let at = this.length - 1
    while (at >= 0 && !test(this[at], at, this)) at--
    return at
  },
  findLast(test) {
    return this[this.findLastIndex(test)]
  },
  toReversed() {
    return [...this].reverse()
  },
  toSorted(order) {
    return [...this].sort(order)
  },
  toSpliced(...args) {
    const copy = [...this]
    copy.splice(...args)
    return copy
  },
  with(at, entry) {
    return this.toSpliced(at, 1, entry)
  },
})) {
  if (!(name in [])) Object.defineProperty(Array.prototype, name, { value })
}
