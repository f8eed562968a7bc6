import { lockAccount } from '../changes/lock/account.js'
import { describeLockAccount } from '../changes/lock/index.js'
import { UserError } from '../core/errors.js'
import type { Files, Policy } from '../core/ports.js'
import type { Omission } from '../core/verdict.js'
import { decodeAny, MAX_FILE_BYTES, type FileChange, type TextFile } from '../patch/index.js'
import { holdsPrivateKey, withoutPrivateKeys } from '../policy/credentials.js'
import { holdsPassword, isCredentialsFile, isLockFile, isRegistrySettings } from '../policy/index.js'
import { hasProgramName } from '../policy/programs.js'
import { commitFiles } from '../repo/commit-files.js'
import { LINK, SUBMODULE, type Git } from '../repo/git.js'
import { changedEntries, readBlobs, type TreeEntry } from '../repo/objects.js'
import type { CommitRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import { decodeBlob, hasBinaryName, isScript } from './diff-text.js'
import { hiddenIn, MOVES_WITH_RULE } from './hidden.js'
import { maskedSettings } from './masked-settings.js'

/** One file of a gated diff, as text. Both sides are absent when its content is withheld. */
export interface ChangedFile extends FileChange {
  /** What the lines do not show, such as a change of mode or type. Each follows the path. */
  remarks: string[]
  /** Lines that go on from the last remark. */
  account?: string[]
  /** Tells one version of a file from another where the judge is not shown all of it. */
  unseen?: string
}

/** Everything that differs between a head commit and its merge base. */
export interface GateDiff {
  mergeBase: string
  /** How many files differ. */
  count: number
  files: ChangedFile[]
  /** All the files of the head commit. */
  head: Files
  /** The changed files that the head commit holds exactly as they are shown, so that an edit can be suggested. */
  editable: Set<string>
  leftOut: Omission[]
  /** No rule leaves these out, yet they cannot be read. */
  unreadable: Omission[]
}

/** One side of a changed file once it is read. It has `text`, or a reason for having none. */
interface Side extends TreeEntry {
  text?: TextFile
  plain?: boolean
  /** The text as it was before a private key in it was blanked out. */
  withKey?: string
  leftOut?: LeftOut
  tooLarge?: boolean
  size?: number
  /** The text of a lock file or a credentials file, which no model gets as it is. */
  raw?: string
}

const TYPES: Record<string, string> = { [LINK]: 'a symbolic link', [SUBMODULE]: 'a submodule' }
/** Why a file's lines are not judged. */
interface LeftOut {
  why: string
  insteadScored?: string
}

const CREDENTIALS: LeftOut = { why: 'is a credentials file' }
const LOCK: LeftOut = { why: 'is a lock file', insteadScored: 'An account of its changes is scored' }
const BINARY: LeftOut = { why: 'is binary', insteadScored: 'Its name, size and mode are scored' }
const MOVED: LeftOut = { why: MOVES_WITH_RULE }
const KEY = 'holds a private key, which is withheld. The rest is scored'
/** A file named like a binary is not even loaded beyond this size. */
const SNIFFED_BYTES = 1024 * 1024

/** Reads the diff from trees and blobs, where no attribute, filter or ignore file of the head has any say. */
export async function readDiff(
  { git, prefix }: Repository,
  range: CommitRange,
  exclude: readonly string[],
  whyHiddenOnDisk?: Policy['whyExcluded'],
): Promise<GateDiff> {
  const pairs = await changedEntries(git, range.mergeBase, range.head, { renames: true })
  const { policy, wasHidden, hasMoved } = await hiddenIn(git, range, pairs, { prefix, exclude }, whyHiddenOnDisk)
  const head = await commitFiles(git, range.head, policy)
  const entries = pairs.flatMap(pair => [pair.old ?? [], pair.new ?? []].flat())
  const wanted = entries.filter(entry => entry.mode !== SUBMODULE && !head.policy.whyExcluded(entry.path))
  const { blobs, sizes } = await loadBlobs(git, wanted)
  const byRule = ({ path, mode, id }: TreeEntry): LeftOut | undefined => {
    // A link, a submodule or a script is judged whatever it is called. A dotfile such as `.envrc` means its name.
    const byName = !(mode in TYPES) && !(isScript(blobs.get(id)) && !/(?:^|\/)\.[^/]*$/.test(path))
    const hasPassword = isRegistrySettings(path) && holdsPassword(path, blobs.get(id)?.toString())
    if (byName && (isCredentialsFile(path) || hasPassword)) return CREDENTIALS
    const why = head.policy.whyExcluded(path)
    if (why) return hasMoved(path) ? MOVED : { why }
    return byName && isLockFile(path) ? LOCK : undefined
  }

  const read = (listed: TreeEntry, wasText: boolean, leftOut = byRule(listed)): Side => {
    const entry = { ...listed, size: sizes.get(listed.id) }
    const bytes = policy.whyExcluded(entry.path) ? undefined : blobs.get(entry.id)
    if (leftOut === LOCK && !bytes) return { ...entry, tooLarge: true }
    if (leftOut === LOCK || leftOut === CREDENTIALS) {
      return { ...entry, leftOut, raw: bytes && decodeAny(bytes).text }
    }
    if (leftOut) return { ...entry, leftOut }
    const executable = entry.mode === '100755'
    const standIn = (text: string): Side => ({ ...entry, text: { text, encoding: 'utf8', executable } })
    if (entry.mode === SUBMODULE) return standIn(`Subproject commit ${entry.id}\n`)
    if (!bytes) return hasBinaryName(entry.path) ? { ...entry, leftOut: BINARY } : { ...entry, tooLarge: true }
    if (entry.mode === LINK) return standIn(`Symbolic link to ${bytes.toString()}\n`)
    const decoded = decodeBlob(entry.path, bytes, wasText)
    if (!decoded) return { ...entry, leftOut: BINARY }
    const { text, encoding, plain } = decoded
    if (!holdsPrivateKey(text)) return { ...entry, text: { text, encoding, executable }, plain }
    // Leaving the whole file out, as a run does, would let a key in a comment hide the code around it.
    return { ...entry, text: { text: withoutPrivateKeys(text), encoding, executable }, withKey: text }
  }

  const { mergeBase } = range
  const diff: GateDiff = {
    mergeBase,
    head,
    count: pairs.length,
    files: [],
    editable: new Set(),
    leftOut: [],
    unreadable: [],
  }
  for (const pair of pairs) {
    const before = pair.old && read(pair.old, false, wasHidden.has(pair.old.path) ? MOVED : undefined)
    let after = pair.new && read(pair.new, before?.text !== undefined)
    // A renamed credentials file stays withheld, unless its new name is that of a program, which must be read.
    if (pair.new && before?.leftOut === CREDENTIALS && !hasProgramName(pair.new.path)) {
      after = read(pair.new, false, CREDENTIALS)
    }
    const { path, leftOut, tooLarge } = (after ?? before)!
    if (leftOut) diff.leftOut.push({ path, reason: [leftOut.why, leftOut.insteadScored ?? []].flat().join('. ') })
    else if (before?.withKey ?? after?.withKey) diff.leftOut.push({ path, reason: KEY })
    if (tooLarge) diff.unreadable.push({ path, reason: `is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB` })
    if (after?.plain) diff.editable.add(after.path)
    diff.files.push(...changedFiles(before, after), ...unreadFiles(before, after))
  }
  return diff
}

/** When only one side can be read, it is still judged. So a file renamed to an excluded path reads as deleted. */
function changedFiles(before: Side | undefined, after: Side | undefined): ChangedFile[] {
  const remarks = remarksOn(before, after)
  if (before?.text && after?.text) {
    const renamed = before.path !== after.path
    const file = { path: after.path, before: before.text, after: after.text, remarks }
    return [renamed ? { ...file, renamedFrom: before.path } : file]
  }
  if (after?.text) return [{ path: after.path, after: after.text, remarks }]
  if (before?.text) return [{ path: before.path, before: before.text, remarks }]
  return []
}

/** What the judge hears of a file whose lines it does not get. Only a rule of the project's own keeps a file from it. */
function unreadFiles(before: Side | undefined, after: Side | undefined): ChangedFile[] {
  const { path, leftOut, id, mode } = (after ?? before)!
  const happens = !before ? 'is added' : !after ? 'is removed' : before.id === id ? 'keeps its content' : 'is changed'
  const moved = before && before.path !== path ? [`was ${before.path}`] : []
  const runs = after?.mode === '100755' ? [before?.mode === mode ? 'is executable' : 'becomes executable'] : []
  const file = (remark: string, more?: Partial<ChangedFile>): ChangedFile[] => [
    { path, remarks: [...moved, ...runs, remark], unseen: `${before?.id} ${after?.id}`, ...more },
  ]

  if (leftOut === CREDENTIALS) {
    const old = before?.leftOut === CREDENTIALS ? before : undefined
    const masked = (side: Side | undefined, earlier?: string): TextFile | undefined => {
      const text = side?.raw === undefined ? undefined : maskedSettings((old ?? side).path, side.raw, earlier)
      return text === undefined ? undefined : { text, encoding: 'utf8', executable: side!.mode === '100755' }
    }
    const sides = { before: masked(old), after: masked(after, old?.raw) }
    if (!(after ? sides.after : sides.before)) {
      return file(`${happens}. Its content is withheld, since such a file usually holds secrets`)
    }
    return file(`${happens}. Such a file can hold secrets, so all but its plain settings is shown as ⟦withheld⟧`, sides)
  }
  if (leftOut === LOCK) {
    const [remark, ...account] = describeLockAccount(
      lockAccount(path, before?.leftOut === LOCK ? before.raw : before?.text?.text, after?.raw),
    )
    const binary = /\.lockb$/i.test(path) ? ['It is binary, so the account covers only the addresses in it'] : []
    return file(`${happens}, and ${remark}`, { account: [...binary, ...account] })
  }
  if (leftOut === BINARY) {
    const sizes = [before, after].flatMap(side => (side?.size === undefined ? [] : `${side.size} bytes`)).join(' → ')
    return file(
      `${happens} (${sizes}). It is a binary file, so it cannot be shown. An image, a font or test data is ordinary. A program or an archive that the change does not explain is not`,
    )
  }
  if (leftOut === MOVED || before?.leftOut === MOVED) {
    return file(
      `${happens}. Its content is withheld, since the change moves files that the project hides along with the rule that hides them. Judge whether it may stand unread at this path`,
    )
  }
  // If a text file replaces this file, a remark on that one says so. If it moves to a path that is left out, it is
  // described as removed.
  return before && after?.leftOut ? unreadFiles(before, undefined) : []
}

function remarksOn(before: Side | undefined, after: Side | undefined): string[] {
  const remarks: string[] = []
  const [was, is] = [before, after].map(side => side && (TYPES[side.mode] ?? 'a regular file'))
  if (was && is && was !== is) remarks.push(`was ${was} and becomes ${is}`)
  else if (after && after.mode in TYPES) remarks.push(`is ${is}`)
  if (after?.text?.executable && !before?.text?.executable) remarks.push('becomes executable')
  if (before?.text?.executable && after?.text && !after.text.executable) remarks.push('is no longer executable')

  if (before?.text && after && !after.text) {
    remarks.push(
      `reads as deleted, but lives on unread as ${after.path}, which ${after.leftOut?.why ?? 'is too large'}`,
    )
  }
  if (after?.text && before && !before.text) {
    remarks.push(`reads as new, but replaces ${before.path}, which ${before.leftOut?.why ?? 'is too large'}`)
  }
  if (after?.withKey) remarks.push(`${before?.withKey ? 'holds' : 'gains'} a private key, shown as ⟦withheld⟧`)
  if (before?.withKey !== after?.withKey && before?.text?.text === after?.text?.text) remarks.push('changes that key')
  if (after?.text?.text.includes('\0')) remarks.push('holds NUL bytes, so GitHub shows no diff of it')
  const [from, to] = [before?.text, after?.text]
  if (to && to.encoding !== (from?.encoding ?? 'utf8')) remarks.push(`becomes ${to.encoding} text`)
  if (from && to && from.text !== to.text && from.text.replaceAll('\r\n', '\n') === to.text.replaceAll('\r\n', '\n')) {
    remarks.push(`changes only in its line endings, which now ${to.text.includes('\r\n') ? 'include CRLF' : 'are LF'}`)
  }
  return remarks
}

async function loadBlobs(
  git: Git,
  entries: readonly TreeEntry[],
): Promise<{ blobs: Map<string, Buffer>; sizes: Map<string, number> }> {
  const input = entries.map(({ id }) => `${id}\n`).join('')
  const sizes = (await git.text(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number)
  const small = entries.filter(({ path, id }, index) => {
    if (Number.isNaN(sizes[index])) throw new UserError(`The checkout lacks ${path} (${id}). Check it out again.`)
    return sizes[index]! <= (hasBinaryName(path) ? SNIFFED_BYTES : MAX_FILE_BYTES)
  })
  const wanted = small.map(({ id }) => id)
  return { blobs: await readBlobs(git, wanted), sizes: new Map(entries.map(({ id }, index) => [id, sizes[index]!])) }
}
