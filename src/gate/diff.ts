import { Fault } from '../core/errors.js'
import type { ChangedFile, GateDiff } from './record.js'
import { ignoreNameOf, ignorePathsAbove, type IgnoreFile } from '../policy/ignore-files.js'
import { isCredentialsFile, isLockFile } from '../policy/index.js'
import { MAX_FILE_BYTES, type TextFile } from '../patch/index.js'
import { LINK, splitNul, SUBMODULE, type Git } from '../repo/git.js'
import { ignoreFilesIn } from '../repo/ignore-files.js'
import type { Range } from '../repo/range.js'
import { decodeBlob, hasBinaryName, hasProgramName } from './diff-text.js'
import { readBlobs } from '../repo/repository.js'

/** One side of a changed file, as its tree has it. */
interface Entry {
  path: string
  mode: string
  id: string
}

interface Pair {
  old?: Entry
  new?: Entry
}

/** One side once it is read. It has `text`, or a reason for having none. */
interface Side extends Entry {
  text?: TextFile
  plain?: boolean
  leftOut?: string
  tooLarge?: boolean
}

const TYPES: Record<string, string> = { [LINK]: 'a symbolic link', [SUBMODULE]: 'a submodule' }
const CREDENTIALS = 'is a credentials file'
const BINARY = 'is binary'
/** A file with a binary name is not even loaded beyond this size. */
const SNIFFED_BYTES = 1024 * 1024

/** Reads the diff from trees and blobs, where no attribute, filter or ignore file of the head has any say. */
export async function readDiff(
  git: Git,
  range: Range,
  whyExcluded: (path: string) => string | undefined,
): Promise<GateDiff> {
  const pairs = await changedPairs(git, range)
  const byRule = ({ path, mode }: Entry): string | undefined => {
    if (mode in TYPES) return whyExcluded(path)
    return isCredentialsFile(path) ? CREDENTIALS : isLockFile(path) ? 'is a lock file' : whyExcluded(path)
  }
  const entries = pairs.flatMap(pair => [pair.old ?? [], pair.new ?? []].flat())
  const wanted = entries.filter(entry => entry.mode !== SUBMODULE && !byRule(entry))
  const blobs = await loadBlobs(git, wanted)

  const read = (entry: Entry, wasText: boolean): Side => {
    const leftOut = byRule(entry)
    if (leftOut) return { ...entry, leftOut }
    const executable = entry.mode === '100755'
    const standIn = (text: string): Side => ({ ...entry, text: { text, encoding: 'utf8', executable } })
    if (entry.mode === SUBMODULE) return standIn(`Subproject commit ${entry.id}\n`)
    const bytes = blobs.get(entry.id)
    if (!bytes) return hasBinaryName(entry.path) ? { ...entry, leftOut: BINARY } : { ...entry, tooLarge: true }
    if (entry.mode === LINK) return standIn(`Symbolic link to ${bytes.toString()}\n`)
    const decoded = decodeBlob(entry.path, bytes, wasText)
    if (!decoded) return { ...entry, leftOut: BINARY }
    return { ...entry, text: { text: decoded.text, encoding: decoded.encoding, executable }, plain: decoded.plain }
  }

  const diff: GateDiff = { mergeBase: range.mergeBase, count: pairs.length, files: [], leftOut: [], unreadable: [] }
  for (const pair of pairs) {
    const before = pair.old && read(pair.old, false)
    let after = pair.new && read(pair.new, before?.text !== undefined)
    // A new name makes secrets no less secret, unless it is a name under which they would run.
    if (pair.new && before?.leftOut === CREDENTIALS && !hasProgramName(pair.new.path)) {
      after = { ...pair.new, leftOut: CREDENTIALS }
    }
    const { path, leftOut, tooLarge } = (after ?? before)!
    if (leftOut) diff.leftOut.push({ path, reason: leftOut })
    if (tooLarge) diff.unreadable.push({ path, reason: `is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB` })
    diff.files.push(...changedFiles(before, after))
  }
  return diff
}

/** A side without text does not take the other side with it: a file that is renamed out of sight reads as deleted. */
function changedFiles(before: Side | undefined, after: Side | undefined): ChangedFile[] {
  const remarks = remarksOn(before, after)
  const editable = after?.plain === true
  if (before?.text && after?.text) {
    const renamed = before.path !== after.path
    const file = { path: after.path, before: before.text, after: after.text, remarks, editable }
    return [renamed ? { ...file, renamedFrom: before.path } : file]
  }
  if (after?.text) return [{ path: after.path, after: after.text, remarks, editable }]
  if (before?.text) return [{ path: before.path, before: before.text, remarks, editable: false }]
  if (after?.leftOut !== CREDENTIALS) return []
  // Its content is never sent, but committing such a file is itself worth a score.
  const remark = `is ${before ? 'changed' : 'added'}. Its content is withheld, since such a file usually holds secrets`
  return [{ path: after.path, remarks: [remark], editable: false }]
}

function remarksOn(before: Side | undefined, after: Side | undefined): string[] {
  const remarks: string[] = []
  const [was, is] = [before, after].map(side => side && (TYPES[side.mode] ?? 'a regular file'))
  if (was && is && was !== is) remarks.push(`was ${was} and becomes ${is}`)
  else if (after && after.mode in TYPES) remarks.push(`is ${is}`)
  if (after?.text?.executable && !before?.text?.executable) remarks.push('becomes executable')
  if (before?.text?.executable && after?.text && !after.text.executable) remarks.push('is no longer executable')

  if (before?.text && after && !after.text) {
    remarks.push(`reads as deleted, but lives on unread as ${after.path}, which ${after.leftOut ?? 'is too large'}`)
  }
  if (after?.text && before && !before.text) {
    remarks.push(`reads as new, but replaces ${before.path}, which ${before.leftOut ?? 'is too large'}`)
  }
  if (after?.text?.text.includes('\0')) remarks.push('holds NUL bytes, so GitHub shows no diff of it')
  const [from, to] = [before?.text, after?.text]
  if (to && to.encoding !== (from?.encoding ?? 'utf8')) remarks.push(`becomes ${to.encoding} text`)
  if (from && to && from.text !== to.text && from.text.replaceAll('\r\n', '\n') === to.text.replaceAll('\r\n', '\n')) {
    remarks.push(`changes only in its line endings, which now ${to.text.includes('\r\n') ? 'include CRLF' : 'are LF'}`)
  }
  return remarks
}

async function changedPairs(git: Git, { mergeBase, head }: Range): Promise<Pair[]> {
  const options = ['-r', '-z', '--raw', '--no-abbrev', '--find-renames', '-l1000', '--ignore-submodules=none']
  const fields = splitNul(await git.text(['diff-tree', ...options, mergeBase, head]))
  const pairs: Pair[] = []
  for (let index = 0; index < fields.length;) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = fields[index++]!.slice(1).split(' ')
    const oldPath = fields[index++]!
    const newPath = status.startsWith('R') ? fields[index++]! : oldPath
    pairs.push({
      old: status === 'A' ? undefined : { path: oldPath, mode: oldMode, id: oldId },
      new: status === 'D' ? undefined : { path: newPath, mode: newMode, id: newId },
    })
  }
  return pairs
}

async function loadBlobs(git: Git, entries: readonly Entry[]): Promise<Map<string, Buffer>> {
  const input = entries.map(({ id }) => `${id}\n`).join('')
  const sizes = (await git.text(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number)
  const small = entries.filter(({ path, id }, index) => {
    if (Number.isNaN(sizes[index])) throw new Fault(`The checkout lacks ${path} (${id}). Check it out again.`)
    return sizes[index]! <= (hasBinaryName(path) ? SNIFFED_BYTES : MAX_FILE_BYTES)
  })
  return readBlobs(
    git,
    small.map(({ id }) => id),
  )
}

/**
 * A commit's `.gptignore` files in the folders that the diff touches. `.gitignore` has no say: git does not ignore a
 * committed file, and `git add --force` would be a way past the gate.
 */
export async function readIgnoreFiles(git: Git, { base, mergeBase, head }: Range): Promise<IgnoreFile[]> {
  const paths = splitNul(await git.text(['diff-tree', '-r', '-z', '--name-only', '--no-renames', mergeBase, head]))
  const rules = paths.flatMap(ignorePathsAbove).filter(path => ignoreNameOf(path) === '.gptignore')
  return ignoreFilesIn(git, base, rules)
}
