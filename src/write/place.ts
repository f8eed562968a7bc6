import type { Files } from '../core/ports.js'
import type { Change } from '../core/types.js'
import {
  replacementsOf,
  type ApplyResult,
  diffFiles,
  type FileChange,
  type Placement,
  type Reconciler,
} from '../patch/index.js'
import { credentialsIn } from '../policy/credentials.js'
import { isLockFile } from '../policy/index.js'
import { applyMasked, guardOf } from '../policy/masked-edits.js'
import type { Settings } from '../settings/settings.js'

export async function applyEdit(files: Files, edit: string, reconcile?: Reconciler): Promise<ApplyResult> {
  const locate = files.prefix ? fromRoot(files.prefix, await files.paths()) : undefined
  return applyMasked(guardOf(files), edit, files, { locate, reconcile, complete: true })
}

/** The files that an edit changes, or fails in. */
export function pathsOf(result: ApplyResult): string[] {
  return (result.ok ? result.changes : result.failures).map(({ path }) => path).filter(Boolean)
}

/**
 * Models sometimes write a change against the result of an earlier one. Gives the `neighbours` on whose result the
 * edit fits better than it does `alone`, if there are any.
 */
export async function foundationOf(
  onTopOf: (changes: readonly Change[]) => Files,
  edit: string,
  neighbours: readonly Change[],
  alone: ApplyResult,
): Promise<readonly Change[] | undefined> {
  if (isExact(alone)) return undefined
  const likely = alone.ok ? neighbours.filter(couldImprove(edit, alone.placements)) : neighbours
  const choices = [...likely.map(change => [change]), ...(likely.length > 1 ? [likely] : [])]
  for (const choice of choices) {
    const result = await applyEdit(onTopOf(choice), edit)
    if (alone.ok ? isExact(result) : result.ok) return choice
  }
  return undefined
}

/** Only a change that adds a line which the edit quotes, or edits near its place, can make a loose fit exact. */
function couldImprove(edit: string, placements: readonly Placement[]): (change: Change) => boolean {
  const lines = edit.split('\n')
  const quoted = new Set(lines.flatMap(line => (line.startsWith('+') ? [] : [line.trim(), line.slice(1).trim()])))
  return ({ files }) =>
    files.some(({ path, before, after }) =>
      replacementsOf(before, after).some(
        ({ start, end, lines: added }) =>
          added.some(line => line.trim() !== '' && quoted.has(line.trim())) ||
          placements.some(at => at.path === path && at.line > start - lines.length && at.line < end + lines.length),
      ),
    )
}

export function isExact(result: ApplyResult): boolean {
  return result.ok && result.placements.every(({ step }) => step === 'exact')
}

/** The model is shown paths from the root, and sometimes writes them from the working directory. */
function fromRoot(prefix: string, known: readonly string[]): (path: string) => string {
  return path => {
    if (known.includes(path)) return path
    if (known.includes(prefix + path)) return prefix + path
    if (path.startsWith(prefix) || known.some(other => other.endsWith(`/${path}`))) return path
    const folder = path.slice(0, path.indexOf('/') + 1)
    return known.some(other => other.startsWith(prefix + folder)) ? prefix + path : path
  }
}

/** Shorter keys are placeholders for local servers, and may well be words of the code. */
const SHORTEST_SECRET = 16

/** Why an edit may not touch one of its paths, as a sentence. */
export async function forbiddenPath(files: Files, result: ApplyResult): Promise<string | undefined> {
  const entries = await files.read(pathsOf(result))
  for (const path of pathsOf(result)) {
    const existing = entries.get(path)
    // A path that leads nowhere is a misfit, which another attempt can correct.
    if (!existing && !result.ok) continue
    const refused = existing && ('refused' in existing ? existing.refused : existing.submodule && 'is a submodule')
    const reason = files.policy.whyNotEditable(path) ?? refused
    if (reason) return `${path} ${reason}.`
  }
  return undefined
}

/** Says so if the edits add a credential. One that the file already held does not count. */
export function addedCredential(
  { apiKey = '', githubToken = '' }: Settings,
  edits: readonly FileChange[],
): string | undefined {
  const secrets = [apiKey, githubToken].filter(secret => secret.length >= SHORTEST_SECRET)
  for (const { path, before, hunks } of diffFiles(edits, 0)) {
    const lines = hunks.flatMap(hunk => hunk.lines).flatMap(line => (line.startsWith('+') ? line.slice(1) : []))
    const added = lines.filter(line => !before?.text.includes(line.trim())).join('\n')
    const isNew = (value: string): boolean => added.includes(value) && !before?.text.includes(value)
    // In a lock file, a name such as `secret-token` is a package's, and the value is its checksum.
    const found = credentialsIn(added).find(({ value, byName }) => isNew(value) && !(byName && isLockFile(path)))
    const kind = secrets.some(isNew) ? 'a key of this run' : found?.kind
    if (kind) return `It adds a credential to ${path}: ${kind}.`
  }
  return undefined
}

/** A moved file is shown, and counted, as a rename. */
export function withRenames(edits: FileChange[]): FileChange[] {
  const deleted = new Map(edits.flatMap(({ path, before, after }) => (after ? [] : [[before!.text, path] as const])))
  return edits.map(edit => {
    const renamedFrom = !edit.before && edit.after ? deleted.get(edit.after.text) : undefined
    return renamedFrom && deleted.delete(edit.after!.text) ? { ...edit, renamedFrom } : edit
  })
}
