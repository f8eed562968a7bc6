import { unquotePath } from '../paths.js'
import type { FileEdit } from './edits.js'
import { HUNK_HEADER, type ReplyLines } from './reply.js'

const OLD_NAME = /^-{3,4} +(\S.*)$/
const NEW_NAME = /^\+{3,4} +(\S.*)$/
const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|index|(?:dis)?similarity index|Binary files|GIT binary patch) ?(.*)$/
const NOTHING = /^([ab]\/)?\/?dev\/null$/
const BACKUP = /(\.(orig|original|old|bak|new|modified|fixed)|~)$/

/** The `---` and `+++` lines of a file. Either may be missing when a hunk follows. */
export interface NamePair {
  before: string
  after: string
  length: number
}

export function namePairAt(reply: ReplyLines, offset = 0): NamePair | undefined {
  const line = reply.peek(offset) ?? ''
  const next = reply.peek(offset + 1) ?? ''
  const before = OLD_NAME.exec(line)?.[1]
  const after = NEW_NAME.exec(before === undefined ? line : next)?.[1]
  if (before !== undefined && after !== undefined) {
    return { before: cleanName(before), after: cleanName(after), length: 2 }
  }
  const only = before ?? after
  if (only === undefined || !HUNK_HEADER.test(next)) return undefined
  return { before: cleanName(only), after: cleanName(only), length: 1 }
}

/** Whether the names are more than two lines of content that happen to start with `--` and `++`. */
export function isConventional({ before, after, length }: NamePair): boolean {
  if (length === 1) return /^[ab]\/\S+$/.test(before)
  const prefixed = before.startsWith('a/') && after.startsWith('b/')
  return prefixed || NOTHING.test(before) || NOTHING.test(after) || (before === after && /^\S*[./]\S+$/.test(before))
}

/** Reads the header of a unified diff at the cursor, with or without git's fields. */
export function readHeader(reply: ReplyLines): FileEdit | undefined {
  const git = /^diff --git (.+)$/.exec(reply.peek()!)?.[1]
  const fields = new Map<string, string>()
  if (git !== undefined || /^(rename from|new file mode \d|deleted file mode \d)/.test(reply.peek()!)) {
    if (git !== undefined) reply.index++
    for (let field; (field = GIT_FIELD.exec(reply.peek() ?? '')); reply.index++) fields.set(field[1]!, field[2]!.trim())
  }
  const declared = git === undefined ? undefined : gitNames(git.trim())
  let pair = namePairAt(reply)
  // A header without hunks, such as a pure rename, may be followed by the plain diff of another file.
  const mentioned = (name: string): boolean =>
    [declared?.before, declared?.after].map(bareName).includes(bareName(name))
  if (
    pair &&
    declared &&
    fields.size > 0 &&
    !fields.has('index') &&
    !mentioned(pair.before) &&
    !mentioned(pair.after)
  ) {
    pair = undefined
  }
  reply.index += pair?.length ?? 0
  const names = pair ?? declared
  if (!names && git === undefined && fields.size === 0) return undefined
  const edit = describe(names?.before ?? '', names?.after ?? '', fields, declared)
  const mode = fields.get('new mode') ?? fields.get('new file mode')
  if (mode !== undefined) edit.executable = /7\d\d$/.test(mode)
  const modes = ['old mode', 'new mode', 'new file mode', 'deleted file mode', 'index'].map(key => fields.get(key))
  if (modes.some(value => /(^| )1[26]0000$/.test(value ?? ''))) {
    edit.problem = 'is a symbolic link or a submodule in the diff, and only regular files can be edited'
  }
  if (fields.has('Binary files') || fields.has('GIT binary patch')) {
    edit.problem = 'is a binary file in the diff, and only text can be edited'
  }
  return edit
}

function describe(before: string, after: string, fields: Map<string, string>, declared?: NamePair): FileEdit {
  for (const action of ['rename', 'copy'] as const) {
    const from = fields.get(`${action} from`)
    const to = fields.get(`${action} to`)
    if (from && to) return { action, names: [unquotePath(from)], target: unquotePath(to), hunks: [] }
  }
  if (NOTHING.test(after) || fields.has('deleted file mode')) {
    return { action: 'delete', names: readings(before), hunks: [] }
  }
  if (NOTHING.test(before) || fields.has('new file mode'))
    return { action: 'create', names: [bareName(after)], hunks: [] }
  if (before === after) return { action: 'edit', names: readings(after).reverse(), hunks: [] }
  const [from, to] = [bareName(before), bareName(after)]
  const withoutRoot = (name: string): string => name.slice(name.indexOf('/') + 1)
  if (from.replace(BACKUP, '') === to) return { action: 'edit', names: [to], hunks: [] }
  if (from === to.replace(BACKUP, '')) return { action: 'edit', names: [from], hunks: [] }
  if (from === before && to === after && withoutRoot(from) === withoutRoot(to)) {
    return { action: 'edit', names: [to, withoutRoot(to)], hunks: [] }
  }
  if (declared?.before === before && declared.after === after) {
    return { action: 'rename', names: [from], target: to, hunks: [] }
  }
  const problem = `has a header that also names ${to}. To rename it, add "rename from" and "rename to" lines`
  return { action: 'edit', names: [from], hunks: [], problem }
}

function bareName(name = ''): string {
  return name.replace(/^[ab]\//, '')
}

/** A leading `a/` or `b/` is git's prefix, unless a folder has that name. */
function readings(name: string): string[] {
  return [...new Set([bareName(name), name])]
}

function cleanName(text: string): string {
  const name = text
    .split('\t')[0]!
    .replace(/ (\d{4}-\d\d-\d\d \d\d:.*|\((original|modified|revision \d+|working copy)\))$/, '')
  return unquotePath(name.trim())
}

function gitNames(text: string): NamePair | undefined {
  const middle = (text.length - 1) / 2
  const halves = [text.slice(0, middle), text.slice(middle + 1)]
  const twice = text[middle] === ' ' && bareName(halves[0]) === bareName(halves[1])
  const cut = twice ? middle : Math.max(text.lastIndexOf(' "'), text.lastIndexOf(' b/'))
  const space = cut < 0 ? text.indexOf(' ') : cut
  if (space < 0) return undefined
  return { before: unquotePath(text.slice(0, space)), after: unquotePath(text.slice(space + 1)), length: 0 }
}
