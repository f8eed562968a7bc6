export const FENCE = /^\s*(`{3,}|~{3,})/
export const WRAPPER_TAG = /^\s*(<\/?(diff|patch|change|changes|edit|answer|solution|output)(\s[^<>]*)?>|\]\]>)/i
export const HUNK_HEADER = /^@@+(\s|$|-\d|\.\.)/
export const SEARCH = /^(\s*)(?:<{5,9}|-{7}) ?(?:SEARCH|ORIGINAL)\b>?(.*)$/
export const REPLACE = /^\s*(?:>{5,9}|\+{7}) ?(?:REPLACE|UPDATED)\b/
export const ENVELOPE = /^\*\*\* (Begin Patch|End Patch|End of File|(?:Add|Update|Delete) File:|Move to:)(.*)$/

const STARTS_EDIT = /^(diff --git |--- |\*\*\* Begin Patch|@@ |<{7} SEARCH)/
const OPENING_TAGS = /^\s*(?:<[a-z]+(?:\s[^<>]*)?>\s*|<!\[CDATA\[\s*){1,4}/i

/** A cursor over the lines of a reply. */
export class ReplyLines {
  index = 0
  private readonly lines: string[]

  constructor(text: string) {
    this.lines = text.replace(/^\ufeff/, '').split('\n')
    if (this.lines.at(-1) === '') this.lines.pop()
  }

  /** The line at an offset from the cursor, without its carriage return. */
  peek(offset = 0): string | undefined {
    const line = this.lines[this.index + offset]
    return line?.endsWith('\r') ? line.slice(0, -1) : line
  }

  hasCarriageReturn(offset = 0): boolean {
    return this.lines[this.index + offset]?.endsWith('\r') ?? false
  }

  /** The text from an earlier position up to the cursor. */
  since(index: number): string {
    return this.lines.slice(index, this.index).join('\n').trimEnd()
  }

  /** Frees an edit that starts at the cursor from the tags on its first and last lines, and from a common indent. */
  unwrap(): void {
    const line = this.lines[this.index]!
    const tags = OPENING_TAGS.exec(line)?.[0]
    if (tags && STARTS_EDIT.test(line.slice(tags.length))) this.lines[this.index] = line.slice(tags.length)
    const name = tags && /<(diff|patch)\b/.exec(tags)?.[1]
    if (name && (this.lines[this.index] !== line || line.length === tags.length)) this.detachClosingTag(name)
    const indent = /^[ \t]+(?=diff --git |--- \S|\*\*\* Begin Patch)/.exec(line)?.[0]
    if (indent) this.outdent(indent)
  }

  private detachClosingTag(name: string): void {
    const closing = new RegExp(`(\\]\\]>)?</${name}>(</change>)?\\r?$`)
    let last = -1
    for (let at = this.index; at < this.lines.length; at++) {
      const line = this.lines[at]!
      if (line.startsWith(`</${name}>`) || line.startsWith(']]>')) return
      if (at > this.index && OPENING_TAGS.exec(line)?.[0].includes(`<${name}`)) break
      if (closing.test(line)) last = at
    }
    if (last < 0) return
    const rest = this.lines[last]!.replace(closing, '')
    if (rest.trim() === '') this.lines[last] = `</${name}>`
    else this.lines.splice(last, 1, rest, `</${name}>`)
  }

  private outdent(indent: string): void {
    this.lines[this.index] = this.lines[this.index]!.slice(indent.length)
    if (!this.peek(1)?.startsWith(indent)) return
    for (let at = this.index + 1; at < this.lines.length; at++) {
      const line = this.lines[at]!
      if (line.startsWith(indent)) this.lines[at] = line.slice(indent.length)
      else if (line.trim() === '') this.lines[at] = ''
      else return
    }
  }
}
