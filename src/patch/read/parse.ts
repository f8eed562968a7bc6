import { dividers, isChange, type EditHunk, type FileEdit } from './edits.js'
import { namePairAt, readHeader } from './headers.js'
import { readHunk } from './hunk.js'
import { looksLikePath, nameAlone, namesAbove } from './names.js'
import { ENVELOPE, FENCE, HUNK_HEADER, REPLACE, ReplyLines, SEARCH, WRAPPER_TAG } from './reply.js'
import { COLOURED, hidesSign } from './terminal-codes.js'

const ACTIONS = { Add: 'create', Update: 'edit', Delete: 'delete' } as const

/** Finds the edits in a reply, in order, whatever their formats and whatever surrounds them. */
export function parseEdits(text: string): FileEdit[] {
  return new Parser(new ReplyLines(text)).parse()
}

class Parser {
  private readonly edits: FileEdit[] = []
  private diff = 0
  /** Where the last edit ended. */
  private floor = 0
  /** Whether a hunk at the cursor belongs to the last file named. */
  private continuing = false
  private openEnvelope = false
  private coloured = false

  constructor(private readonly reply: ReplyLines) {}

  parse(): FileEdit[] {
    const { reply } = this
    while (reply.peek() !== undefined) {
      reply.unwrap()
      if (this.block() || this.envelope() || this.header() || this.hunk()) this.floor = reply.index
      else this.skip()
    }
    const hidden = (hunk: EditHunk): boolean => hunk.lines.some(line => line.bare && hidesSign(line.text, true))
    if (this.coloured || this.edits.some(edit => edit.hunks.some(hidden))) {
      return [{ action: 'edit', names: [], guessed: true, hunks: [], problem: COLOURED }]
    }
    const last = this.edits.at(-1)
    if (last && this.openEnvelope) last.problem = 'has a patch without "*** End Patch", so the reply may be cut off'
    return this.edits.filter(
      edit => edit.action !== 'edit' || edit.hunks.length > 0 || edit.executable !== undefined || edit.problem,
    )
  }

  private skip(): void {
    const line = this.reply.peek() ?? ''
    this.coloured ||= hidesSign(line, false)
    const boundary = FENCE.test(line) || WRAPPER_TAG.test(line)
    if (boundary) this.openEnvelope = false
    if (boundary && this.edits.at(-1)?.hunks.length) this.continuing = false
    this.reply.index++
  }

  private open(edit: FileEdit): void {
    this.edits.push(edit)
    this.continuing = true
    this.diff++
  }

  /** Starts an edit that has no header, by the names above it or else the file before it. */
  private openUnnamed(title?: string): FileEdit {
    const above = namesAbove(this.reply, this.floor)
    const name = title ?? above.title
    const previous = this.edits.at(-1)
    const inherited = previous?.target === undefined ? (previous?.names ?? []) : [previous.target]
    if (name !== undefined) this.open({ action: 'edit', names: [name], hunks: [] })
    else {
      const names = [...new Set([...above.mentions, ...inherited])].slice(0, 20)
      const guessed = above.mentions.length > 0 || (previous?.guessed ?? true)
      this.open({ action: 'edit', names, guessed, hunks: [] })
    }
    return this.edits.at(-1)!
  }

  private header(): boolean {
    const edit = readHeader(this.reply)
    if (!edit) return false
    this.open(edit)
    this.headlessHunk()
    return true
  }

  private envelope(): boolean {
    const { reply } = this
    const [, keyword, rest = ''] = ENVELOPE.exec(reply.peek() ?? '') ?? []
    if (keyword === undefined) return false
    reply.index++
    const action = ACTIONS[keyword.split(' ')[0] as keyof typeof ACTIONS] as FileEdit['action'] | undefined
    const last = this.edits.at(-1)
    if (keyword.endsWith('Patch')) this.openEnvelope = keyword === 'Begin Patch'
    else if (action) this.open({ action, names: [rest.trim()], hunks: [] })
    else if (keyword === 'Move to:' && last?.action === 'edit')
      Object.assign(last, { action: 'rename', target: rest.trim() })
    if (action && action !== 'delete') reply.index += namePairAt(reply)?.length ?? 0
    if (action || (keyword === 'Move to:' && last)) this.headlessHunk()
    return true
  }

  /** Changed lines right after a header need no `@@` line. */
  private headlessHunk(): void {
    if (HUNK_HEADER.test(this.reply.peek() ?? '')) return
    const start = this.reply.index
    const hunk = readHunk(this.reply, this.diff)
    if (hunk.lines.some(isChange)) this.edits.at(-1)!.hunks.push(hunk)
    else this.reply.index = start
  }

  private hunk(): boolean {
    const { reply } = this
    const line = reply.peek() ?? ''
    const start = reply.index
    const headed = HUNK_HEADER.test(line)
    const inDiffFence = /^(```+(diff|patch)\b|<diff>\s*$)/.test(reply.peek(-1) ?? '') && !FENCE.test(line)
    if (!headed && !inDiffFence) return false
    const hunk = readHunk(reply, this.diff)
    const end = reply.index
    reply.index = start
    if (!hunk.lines.some(isChange) && !(headed && this.continuing)) {
      while (HUNK_HEADER.test(reply.peek(1) ?? '')) reply.index++
      return false
    }
    const edit = this.continuing ? this.edits.at(-1)! : this.openUnnamed()
    edit.hunks.push({ ...hunk, diff: this.diff })
    reply.index = end
    return true
  }

  private block(): boolean {
    const { reply } = this
    const [, indent, trailer = ''] = SEARCH.exec(reply.peek() ?? '') ?? []
    if (indent === undefined) return false
    const trailing = trailer.length < 400 ? nameAlone(trailer.trim()) : undefined
    const last = this.edits.at(-1)
    const underHeader = this.continuing && last?.hunks.length === 0
    const edit = underHeader ? last : this.openUnnamed(trailing && looksLikePath(trailing) ? trailing : undefined)
    const first = reply.index++
    const { body, closed } = this.blockBody()
    const indented = body.every(line => line.startsWith(indent) || line.trim() === '')
    const block = indented ? body.map(line => line.slice(indent.length)) : body
    const hunk: EditHunk = { raw: reply.since(first), lines: [], block, headings: [], diff: this.diff }
    const startLine = /^:start_line: ?(\d+)$/.exec(block[0] ?? '')?.[1]
    const rule = /^:end_line: ?\d+$/.test(block[1] ?? '') ? 2 : 1
    if (startLine !== undefined && block[rule] === '-------') {
      Object.assign(hunk, { start: Number(startLine) - 1, block: block.slice(rule + 1) })
    }
    edit.hunks.push(hunk)
    if (!closed) edit.problem = 'has a SEARCH block without ">>>>>>> REPLACE", so the reply may be cut off'
    else if (dividers(block).length === 0) edit.problem = 'has a SEARCH block without its "=======" line'
    this.continuing = false
    return true
  }

  /** A whole block inside a block is content, as in a file that documents this format. */
  private blockBody(): { body: string[]; closed: boolean } {
    const body: string[] = []
    let depth = 1
    for (let line; (line = this.reply.peek()) !== undefined; body.push(line)) {
      this.reply.index++
      if (SEARCH.test(line)) depth++
      if (REPLACE.test(line) && --depth === 0) return { body, closed: true }
    }
    return { body, closed: false }
  }
}
