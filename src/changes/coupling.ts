import { posix } from 'node:path'
import { definitionsIn, isCode, isCompound, isProse, mentions, type Definition } from '../code/definitions.js'
import { remembered } from '../core/text.js'
import { diffFiles, type FileChange, type FileDiff } from '../patch/index.js'

/** The lines that an edit adds to a file and removes from it, and the names that those lines define. */
export interface Edited {
  path: string
  before: string
  added: string[]
  removed: string[]
  introduced: Definition[]
  withdrawn: Definition[]
}

/** Every drop has all the other changes checked again, so each one's lines are read only once. */
const known = new WeakMap<readonly FileChange[], readonly Edited[]>()

export function editedIn(files: readonly FileChange[]): readonly Edited[] {
  return remembered(known, files, () => diffFiles(files, 0).map(editedBy))
}

export function editedBy(diff: FileDiff): Edited {
  const edited = fromMarkedLines(
    diff.path,
    diff.before?.text ?? '',
    diff.hunks.flatMap(hunk => hunk.lines),
  )
  // Other files import a file by its name.
  const moduleOf = (path: string): Definition => ({ name: posix.parse(path).name, local: false })
  if (diff.kind === 'added' || diff.kind === 'renamed') edited.introduced.push(moduleOf(diff.path))
  if (diff.kind === 'deleted' || diff.kind === 'renamed') edited.withdrawn.push(moduleOf(diff.oldPath))
  return edited
}

/** The same for an edit that could not be placed, from its text alone. */
export function editedInText(edit: string): Edited[] {
  let marker = ''
  const lines = edit.split('\n').flatMap(line => {
    const divider = /^(?:(<{5,})|(={5,})\s*$|>{5,})/.exec(line)
    if (!divider) return marker || !/^(\+\+\+|---) /.test(line) ? [marker + line] : []
    marker = divider[1] ? '-' : divider[2] && marker ? '+' : ''
    return []
  })
  return [fromMarkedLines('', '', lines)]
}

function fromMarkedLines(path: string, before: string, lines: string[]): Edited {
  const marked = (marker: string): string[] =>
    lines
      .filter(line => line.startsWith(marker))
      .map(line => line.slice(1).trimEnd())
      .filter(isCode)
  const [added, removed] = [marked('+'), marked('-')]
  const defined = (texts: string[]): Definition[] => (isProse(path) ? [] : texts.flatMap(definitionsIn))
  return { path, before, added, removed, introduced: defined(added), withdrawn: defined(removed) }
}

/**
 * The name that ties a change to edits that will not ship, if there is one. `staying` is everything that will,
 * the change included.
 */
export function couplingName(
  change: readonly Edited[],
  lost: readonly Edited[],
  staying: readonly Edited[],
): string | undefined {
  for (const ours of change) {
    for (const theirs of lost) {
      const name = usesLostName(ours, theirs, staying) ?? strandsUse(ours, theirs, staying)
      if (name) return name
    }
  }
  return undefined
}

/** The change uses a name, or a signature of it, that only the lost edit defined. */
function usesLostName(ours: Edited, theirs: Edited, staying: readonly Edited[]): string | undefined {
  const followsRename = onlyIn(theirs.withdrawn, theirs.introduced).some(
    ({ name, local }) => !local && ours.removed.some(line => mentions(line, name)),
  )
  return theirs.introduced.find(definition => {
    const { name } = definition
    if (!reaches(definition, theirs, ours) || !ours.added.some(line => uses(ours.path, line, name))) return false
    if (isIntroduced(definition, ours, staying) || (!definition.local && isOwnName(name, ours))) return false
    const earlier = theirs.withdrawn.find(other => other.name === name)
    if (earlier) return earlier.parameters?.all !== definition.parameters?.all && !isProse(ours.path)
    return followsRename || !mentions(ours.before, name)
  })?.name
}

/** The change removes a name, or alters how it is called, and only the lost edit updated a line that uses it. */
function strandsUse(ours: Edited, theirs: Edited, staying: readonly Edited[]): string | undefined {
  if (isProse(theirs.path)) return undefined
  const isUpdated = (line: string): boolean =>
    staying.some(({ path, removed }) => (path === theirs.path || !theirs.path) && removed.includes(line))
  return ours.withdrawn.find(definition => {
    const { name } = definition
    const stale = (line: string): boolean => mentions(line, name) && !isUpdated(line) && !theirs.added.includes(line)
    if (!reaches(definition, ours, theirs) || !theirs.removed.some(stale)) return false
    const now = ours.introduced.find(other => other.name === name)
    if (!now) return !isIntroduced(definition, ours, staying)
    const [was, is] = [definition.parameters, now.parameters]
    return was !== undefined && is !== undefined && (is.required > was.required || is.all < was.all)
  })?.name
}

function reaches({ local }: Definition, from: Edited, to: Edited): boolean {
  return !local || from.path === to.path
}

function isIntroduced({ name, local }: Definition, near: Edited, staying: readonly Edited[]): boolean {
  return staying.some(edited =>
    edited.introduced.some(other => other.name === name && (local ? edited.path === near.path : !other.local)),
  )
}

/** A local variable of the change that happens to share the name. An import of it does not count. */
function isOwnName(name: string, { added }: Edited): boolean {
  const declares = new RegExp(
    `^\\s+(?:(?:const|let|var|val)\\s+)?${name.replace(/\W/g, '\\$&')}\\s*:?=(?!=)(?!.*require\\()`,
  )
  return added.some(line => declares.test(line))
}

function uses(path: string, line: string, name: string): boolean {
  return (
    mentions(line, name) &&
    (!isProse(path) || isCompound(name) || line.includes(`\`${name}`) || line.includes(`${name}(`))
  )
}

function onlyIn(definitions: Definition[], others: Definition[]): Definition[] {
  return definitions.filter(({ name }) => !others.some(other => other.name === name))
}
