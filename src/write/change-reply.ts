import type { LookUp, LookUps } from '../context/look-up.js'
import type { FollowUp, Parsed, Reply } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import type { Description } from '../core/types.js'
import { containsEdit, doubtfulToken } from '../patch/index.js'

/** A change as the model wrote it, before it is placed. A bare diff has an empty summary. */
export interface WrittenChange extends Description {
  /** Empty where a script is all of it. */
  edit: string
  /** Shell commands, whose effect on the files is part of the change. They run after the edit is applied. */
  script?: string
  /** A command that runs the flaky test which the change mends. */
  repeat?: string
  /** The positions in the reply, from 1, of the changes that it cannot do without. */
  dependsOn: number[]
}

export type ChangeReply =
  /** `unfinished` is the change in which the reply broke off. It is never applied. `more` promises another reply. */
  | { kind: 'changes'; changes: WrittenChange[]; unfinished?: WrittenChange; more?: true }
  /** The goal is already met. */
  | { kind: 'no-change'; reason: string }
  /** The goal is not met, and cannot be. */
  | { kind: 'give-up'; reason: string }

/** A reply may ask for a look-up instead. */
type WriterSays = ChangeReply | ({ kind: 'look-up' } & LookUp)

/** A reply with more is a model in a loop, and is read as if it broke off there. */
const MOST_CHANGES = 500
const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.'
const NOT_CLOSED =
  'The change has no diff that ends in </diff>, and no script that ends in </script>, so it may be incomplete. Answer again, closing every tag.'

/** Reads a reply, and hands a look-up in it to `lookUp`. */
export function changesOrLookUp(reply: Reply, lookUp: LookUps): Parsed<ChangeReply> | FollowUp {
  const parsed = parseChangeReply(reply)
  if ('problem' in parsed) return parsed
  return parsed.value.kind === 'look-up' ? lookUp(parsed.value) : { value: parsed.value }
}

export function parseChangeReply({ text: raw, cutOff }: Reply): Parsed<WriterSays> {
  const { text, more } = splitOffMore(raw.replaceAll('\r\n', '\n'))
  const lookUp = lookUpIn(text)
  // A command may hold anything, a diff included, so what comes first decides.
  const opensWithRun =
    /^[ \t]*<(run>|change[\s>])|^(?:--- |diff --git|<{5})/im.exec(text)?.[1]?.toLowerCase() === 'run>'
  const blocks = blocksIn(opensWithRun ? text.replace(RUN, '') : text)
  if (blocks.length > 0) {
    const last = blocks.at(-1)
    // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
    const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined
    const changes = blocks.filter(block => block !== unfinished).map(toChange)
    if (changes.length === 0) return { problem: cutOff ? CUT_OFF : NOT_CLOSED }
    if (changes.some(change => change.script || containsEdit(change.edit))) {
      return { value: { kind: 'changes', changes, unfinished: unfinished && toChange(unfinished), more } }
    }
    return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' }
  }
  if (opensWithRun && !lookUp) return { problem: 'The <run> has no end. Answer again, closing it with </run>.' }
  if (containsEdit(text) && !opensWithRun) {
    const token = doubtfulToken(text)
    if (token) return { problem: `The diff ends in ${token}. Answer again, with the diff between <diff> and </diff>.` }
    return cutOff
      ? { problem: CUT_OFF }
      : { value: { kind: 'changes', changes: [toChange({ fields: {}, diffs: [text] })], more } }
  }
  if (lookUp) return { value: { kind: 'look-up', ...lookUp } }
  for (const kind of ['give-up', 'no-change'] as const) {
    const reason = contentsOf(kind, text)[0]?.content
    if (reason !== undefined || new RegExp(`<${kind}\\s*/>`, 'i').test(text))
      return { value: { kind, reason: shorten(reason?.trim() ?? '', 4000) } }
  }
  return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <give-up>.' }
}

const RUN = /<run>([^]*?)(?:<\/run>|$)/gi

function lookUpIn(text: string): LookUp | undefined {
  const run = [...text.matchAll(RUN)].flatMap(
    ([whole, command]) => (/<\/run>$/i.test(whole) && bareScript(command!)) || [],
  )
  const rest = text.replace(/<run>(?:(?!<run>)[^])*?<\/run>/gi, '')
  const search = contentsOf('search', rest).flatMap(({ attributes, content }) => {
    const glob = /\bin\s*=\s*(["']?)(.+?)\1\s*$/.exec(attributes)?.[2]
    return linesOf(content).map(line => ({ text: line.trim().replace(/^`([^`]+)`$/, '$1'), in: glob }))
  })
  const files = contentsOf('need-files', rest).flatMap(({ content }) => linesOf(content).map(barePath).filter(Boolean))
  return search.length + files.length + run.length > 0 ? { search, files, run } : undefined
}

/** Without the fence or the CDATA section that a model may put around it. */
function bareScript(text: string): string {
  return text
    .trim()
    .replace(/^```\w*\n([^]*)\n```$|^<!\[CDATA\[([^]*)\]\]>$/, '$1$2')
    .replaceAll('\0', '')
    .trim()
}

/** `<more>` counts only after the last diff, and where a line of a diff could not start. The reply may end within the tag. */
function splitOffMore(text: string): { text: string; more?: true } {
  // In a bare diff, `</diff>` is a line of some file.
  const tagsEnd = blocksIn(text).length > 0 ? Math.max(text.lastIndexOf('</diff>'), text.lastIndexOf('</script>')) : 0
  const diffsEnd = Math.max(tagsEnd, text.lastIndexOf('>>>>> REPLACE'), 0)
  const tag = (diffsEnd > 0 ? /<more\s*\/?>|<m(?:o(?:re?)?)?$/i : /^<more\s*\/?>/im).exec(text.slice(diffsEnd))
  return tag ? { text: text.slice(0, diffsEnd + tag.index), more: true } : { text }
}

/** What stands between each opening tag of this name and its closing tag. */
function contentsOf(name: string, text: string): { attributes: string; content: string }[] {
  const closed = text.split(new RegExp(`</${name}>`, 'i')).slice(0, -1)
  return closed.flatMap(part => {
    const [attributes, content] = part
      .split(new RegExp(`<${name}((?: [^<>\\n]*)?)>`, 'i'))
      .slice(1)
      .slice(-2)
    return content === undefined ? [] : { attributes: attributes!, content }
  })
}

function linesOf(content: string): string[] {
  return content.split('\n').filter(line => line.trim())
}

function barePath(line: string): string {
  return line.trim().replace(/^[-*]\s+|[`"]/g, '')
}

interface Block {
  fields: Record<string, string>
  diffs: string[]
  closed?: boolean
  /** It has no diff yet, or its diff has no end. */
  broken?: boolean
}

function toChange({ fields, diffs }: Block): WrittenChange {
  return {
    summary: shorten(oneLine(fields.summary ?? ''), 200),
    category: shorten(oneLine(fields.category ?? '').toLowerCase(), 30) || 'other',
    why: shorten(fields.why?.trim() ?? '', 2000),
    edit: diffs.map(diff => diff.replace(/^\s*<!\[CDATA\[([^]*)\]\]>\s*$/, '$1')).join('\n'),
    ...(fields.script?.trim() && { script: bareScript(fields.script) }),
    ...(fields.repeat?.trim() && { repeat: bareScript(fields.repeat) }),
    dependsOn: (fields['depends-on']?.match(/\d+/g) ?? []).map(Number),
  }
}

function blocksIn(text: string): Block[] {
  const blocks: Block[] = []
  // A model may loop on a tag that it never closes, and a search for the end of each would take minutes.
  const lastClosed = new Map([...text.matchAll(/<\/([\w-]+)>/g)].map(match => [match[1]!, match.index]))
  const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi
  for (let end = 0, left = MOST_CHANGES, match; (match = opening.exec(text)); left--) {
    if (left === 0) return [...blocks, { fields: {}, diffs: [], broken: true }]
    // Within a bare diff or a SEARCH block, the tag is a line of some file.
    const before = text.slice(end, match.index)
    const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE')
    const isContent = inSearch || (!before.endsWith('\n') && containsEdit(before))
    if (isContent && blocks.length === 0) break
    if (isContent) continue
    const block: Block = { fields: {}, diffs: [] }
    end = opening.lastIndex = readBlock(text, opening.lastIndex, block, lastClosed)
    blocks.push(block)
  }
  return blocks
}

/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text: string, from: number, block: Block, lastClosed: ReadonlyMap<string, number>): number {
  const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g
  next.lastIndex = from
  for (let match; (match = next.exec(text));) {
    const [, slash, written = ''] = match
    const name = written.toLowerCase()
    if (name === 'change') {
      block.closed = Boolean(slash)
      return slash ? next.lastIndex : match.index
    }
    const isEdit = name === 'diff' || name === 'script'
    if (slash || (!isEdit && (lastClosed.get(written) ?? -1) < match.index)) continue
    const end =
      name === 'diff'
        ? endOfDiff(text, match.index, next.lastIndex)
        : name === 'script'
          ? endOfScript(text, next.lastIndex)
          : endOfField(text, written, next.lastIndex)
    if (name === 'diff') block.diffs.push(text.slice(next.lastIndex, end))
    else if (name === 'script')
      block.fields.script = joinScripts([block.fields.script, text.slice(next.lastIndex, end)]) ?? ''
    else if (end !== undefined) block.fields[name] = text.slice(next.lastIndex, end)
    if (end !== undefined) next.lastIndex = end
    else if (isEdit) {
      block.broken = true
      return text.length
    }
  }
  block.broken = block.diffs.length === 0 && !block.fields.script
  return text.length
}

/** A script that edits HTML has closing tags of its own, so its end is the one that another of our tags follows. */
function endOfScript(text: string, from: number): number | undefined {
  const end = text.slice(from).search(/<\/script>\s*(?:<\/?(?:change|diff|summary|category|why|repeat|depends-on)>|$)/i)
  return end < 0 ? undefined : from + end
}

function joinScripts(scripts: readonly (string | undefined)[]): string | undefined {
  return scripts.filter(Boolean).join('\n') || undefined
}

/** One change that does all that these do, described as the first is. */
function asOne(changes: readonly WrittenChange[]): WrittenChange {
  const script = joinScripts(changes.map(change => change.script))
  return { ...changes[0]!, edit: changes.map(change => change.edit).join('\n'), ...(script && { script }) }
}

/** A field that was never closed must not swallow the diff after it. */
function endOfField(text: string, name: string, from: number): number | undefined {
  const end = text.indexOf(`</${name}>`, from)
  return end < 0 || /^<\/diff>/m.test(text.slice(from, end)) ? undefined : end
}

/** A line of a diff starts with a marker, and a SEARCH block has its own end, so content never closes the tag. */
function endOfDiff(text: string, tagStart: number, from: number): number | undefined {
  const before = text.slice(text.lastIndexOf('\n', tagStart) + 1, tagStart)
  const indent = before.trim() === '' ? before : ''
  const lines = /^.*$/gm
  lines.lastIndex = from
  let end: number | undefined
  for (let inSearch = false, match; end === undefined && (match = lines.exec(text)); lines.lastIndex++) {
    const [line] = match
    if (/^<{5,} *SEARCH/.test(line)) inSearch = true
    else if (/^>{5,} *REPLACE/.test(line)) inSearch = false
    else if (inSearch) continue
    else if (line.startsWith('</diff>') || line.startsWith(`${indent}</diff>`)) return match.index
    else if (line.startsWith('</change>')) end = match.index
  }
  // The tag was written at the end of the last line, or left out.
  const body = text.slice(from, end)
  const closing = /(?<![ \t])[ \t]*<\/diff>\s*(?:(?:<\/change>\s*)?$|<\/change>\s*(?=\n<change>))/.exec(body)
  return closing ? from + closing.index : end
}

/** A reply that was asked for one change, as one, however many it holds. Nothing when part of it is missing. */
export function soleChange(reply: ChangeReply): WrittenChange | undefined {
  if (reply.kind !== 'changes' || reply.unfinished) return undefined
  return asOne(reply.changes)
}

/** Joins a reply to the changes that ended in `<more>`. Its first change goes on with the last of them. */
export function continued(before: readonly WrittenChange[], reply: ChangeReply): ChangeReply {
  const last = before.at(-1)
  if (!last || reply.kind === 'give-up') return reply
  if (reply.kind === 'no-change') return { kind: 'changes', changes: [...before] }
  const [first, ...others] = reply.changes
  const renumbered = others.map(change => ({
    ...change,
    dependsOn: change.dependsOn.map(at => at + before.length - 1),
  }))
  return { ...reply, changes: [...before.with(-1, asOne([last, first!])), ...renumbered] }
}
