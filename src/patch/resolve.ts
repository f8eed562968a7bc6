import { Draft } from './draft.js'
import { normalizePath, unsafePath } from './paths.js'
import { refused } from './place/outcome.js'
import type { FileEdit } from './read/edits.js'
import type { ApplyOptions, Failure } from './types.js'
import type { OpenFiles } from './workspace.js'

/** The most files that are read to find the one that an edit fits. */
const MOST_TRIED = 200

type Locate = ApplyOptions['locate']

/** The path that a name in the reply stands for, if it is safe. */
export function safePath(name: string, locate: Locate): string | Failure {
  const relative = normalizePath(name)
  const unsafe = unsafePath(name) ?? unsafePath(relative)
  const path = unsafe ? name : (locate?.(relative) ?? relative)
  const reason = unsafe ?? unsafePath(path)
  return reason ? { path: name, reason: `${reason}. Name a file inside the project, relative to its root` } : path
}

/** The safe paths among the readings of an edit's name. */
export function pathsOf(edit: FileEdit, locate: Locate): string[] {
  return edit.names.map(name => safePath(name, locate)).filter(path => typeof path === 'string')
}

/** The file that an edit is meant for. A path where nothing exists comes back when no other file could be meant. */
export async function resolvePath(workspace: OpenFiles, edit: FileEdit, locate: Locate): Promise<string | Failure> {
  if (edit.guessed) return resolveUnnamed(workspace, edit, locate)
  const unsafe = edit.names.map(name => safePath(name, locate)).find(path => typeof path !== 'string')
  if (unsafe) return unsafe
  const paths = pathsOf(edit, locate)
  const existing = paths.find(path => workspace.get(path))
  const named = paths.reduce((a, b) => (b.length < a.length ? b : a))
  if (existing !== undefined) return existing
  if (edit.action === 'create' || onlyAdds(edit) || workspace.original(named)) return named
  const candidates = await namesakes(workspace, edit.names, locate)
  if (candidates.length === 0) return named
  const fitting = await whereItFits(workspace, edit, candidates)
  if (fitting.length === 1) return fitting[0]!
  // Its only namesake says best why the hunks do not fit. A file is never deleted or moved on so little.
  const [only] = candidates
  if (candidates.length === 1 && edit.action === 'edit' && only!.length > named.length) return only!
  const list = (fitting.length > 0 ? fitting : candidates).slice(0, 5).join(', ')
  return { path: named, reason: `does not exist, and may mean ${list}. Give the whole path` }
}

/** Whether an edit has nothing to match, so that it can only mean a new file. */
export function onlyAdds({ hunks }: FileEdit): boolean {
  const [first] = hunks
  if (!first) return false
  if (first.block) return /^\s*={5,9}\s*$/.test(first.block.find(line => line.trim() !== '') ?? '')
  return hunks.length === 1 && first.insertsOnly === true && first.start! <= 1
}

/** The one file that an edit with no name fits: among those mentioned above it and the previous edit's, or else all. */
async function resolveUnnamed(workspace: OpenFiles, edit: FileEdit, locate: Locate): Promise<string | Failure> {
  const mentioned = pathsOf(edit, locate)
  const unnamed = { path: '', reason: 'An edit does not say which file it is for. Put the path on the line above it' }
  if (onlyAdds(edit))
    return mentioned[0] !== undefined && /^\w+file$|^[A-Z]+$/.test(edit.names[0]!) ? mentioned[0] : unnamed
  let candidates = mentioned.filter(path => workspace.get(path))
  if (candidates.length === 0) candidates = await namesakes(workspace, edit.names, locate)
  if (candidates.length === 0) candidates = [...(await workspace.paths())]
  const fitting = await whereItFits(workspace, edit, candidates)
  if (fitting.length === 1) return fitting[0]!
  return candidates.length === 1 && mentioned.includes(candidates[0]!) ? candidates[0]! : unnamed
}

/** The files whose paths end in a name, which lost its folder, or that the name ends in, when it gained one. */
async function namesakes(workspace: OpenFiles, names: readonly string[], locate: Locate): Promise<string[]> {
  const all = await workspace.paths()
  workspace.effort.spend(10 * all.length * names.length)
  const found = names.flatMap(name => {
    const path = safePath(name, locate)
    if (typeof path !== 'string') return []
    const relative = normalizePath(name)
    const root = path.endsWith(relative) ? path.slice(0, -relative.length) : ''
    return all.filter(other => {
      if (!other.startsWith(root)) return false
      const rest = other.slice(root.length)
      return rest.endsWith(`/${relative}`) || (rest.includes('/') && relative.endsWith(`/${rest}`))
    })
  })
  return [...new Set(found)]
}

async function whereItFits(workspace: OpenFiles, edit: FileEdit, candidates: readonly string[]): Promise<string[]> {
  if (candidates.length > MOST_TRIED || edit.hunks.length === 0) return []
  const safe = candidates.filter(path => unsafePath(path) === undefined)
  await workspace.load(safe)
  return safe.filter(path => {
    const file = workspace.get(path)
    if (!file || 'refused' in file) return false
    const trial = new Draft(file.draft.text, workspace.effort)
    return edit.hunks.every(hunk => {
      const placed = trial.apply(path, hunk)
      // A few lines in common do not show which file was meant, and a file where the hunk fits twice is still a rival.
      return placed && refused(placed) ? placed.refusal === 'ambiguous' : placed?.step !== 'invented-context'
    })
  })
}
