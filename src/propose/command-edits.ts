// Turns what `prepare` or `regenerate` wrote in the checkout into edits that may ship.
import { allOf } from '../changes/candidate.js'
import type { Fate, TakenFile } from '../checkout/watch.js'
import type { Files } from '../core/ports.js'
import { oneLine, shorten, someOf } from '../core/text.js'
import type { Change, CommandResult } from '../core/types.js'
import { isSameFile, splitLines, type FileChange, type TextFile, type Untouchable } from '../patch/index.js'
import { isWorkspaceLock, whyNotShipped } from '../policy/command-edits.js'
import { BINARY, isBinary } from '../policy/files.js'
import { isLockFile } from '../policy/index.js'
import { hasProgramName } from '../policy/programs.js'
import { newChange } from '../write/admit.js'
import { addedCredential, withRenames } from '../write/place.js'
import { checkStarted, warnOfSavedFiles, type CommandTools } from './commands.js'

export type CommandEdits = Pick<Change, 'files' | 'unread'>

/** Why nothing that the commands wrote may ship. */
export interface RefusedEdits {
  refusal: string
  paths: string[]
}

/** Runs commands on `files`, and undoes their edits. The checkout goes on holding `files`, which the next command needs too. */
export async function takeEdits(
  tools: CommandTools,
  input: 'prepare' | 'regenerate',
  files: Files,
  runCommands: () => Promise<void>,
): Promise<CommandEdits | RefusedEdits> {
  const { checkout, settings, shell, notify } = tools
  await checkout.write(files.changes)
  const whyLeftOut = (path: string): string | undefined => whyNotShipped(files, settings, path)
  const fate = ({ path }: { path: string }): Fate => (whyLeftOut(path) ? 'undone' : 'taken')
  const { taken, undone } = await checkout.commands.watch(input, runCommands, fate, shell)

  if (undone.length > 0) {
    const reasons = undone.map(path => `${path} ${whyLeftOut(path) ?? 'is inside a submodule'}`)
    notify({
      type: 'warning',
      message: `Some of what ${input} wrote was undone, and does not ship: ${someOf(reasons, 20)}.`,
    })
  }

  const paths = taken.map(({ path }) => path)
  const known = await files.read(paths.filter(path => !isWorkspaceLock(files, path)))
  const ours = new Set(files.changes.map(({ path }) => path))
  const edits: FileChange[] = []
  const refusals: string[] = []
  for (const file of taken) {
    const holdsWork = checkout.options.from === 'head' && file.wasDirty && !ours.has(file.path)
    const edit = holdsWork
      ? { refused: 'has uncommitted changes, which never ship' }
      : editOf(file, isWorkspaceLock(files, file.path) ? file.before : known.get(file.path))
    if ('refused' in edit) refusals.push(`${file.path} ${edit.refused}`)
    else if (!isSameFile(edit.before, edit.after)) edits.push(edit)
  }
  if (refusals.length > 0) return { refusal: `${someOf(refusals)}.`, paths }

  const unread = edits.filter(isUnread)
  const read = withRenames(edits.filter(edit => !isUnread(edit)))
  const credential = addedCredential(settings, [...read, ...unread.map(newLinesOf)])
  if (credential) return { refusal: credential, paths }
  warnOfSavedFiles(tools, input, edits)
  return { files: read, ...(unread.length > 0 && { unread }) }
}

/**
 * Turns a file that a command wrote into an edit. `known` is the file as the run read it before, or why it may not be
 * edited.
 */
function editOf(
  { path, after, ...taken }: TakenFile,
  known: TextFile | Untouchable | undefined,
): FileChange | Untouchable {
  const isOnlyForCommands = known && 'refused' in known && [BINARY, 'is a submodule'].includes(known.refused)
  const before = isOnlyForCommands ? taken.before : known
  if (before && 'refused' in before) return before
  if (after && 'refused' in after) return after
  if (path === '.gitmodules' && submodulePaths(before) !== submodulePaths(after))
    return { refused: 'adds, removes or renames a submodule, and only a move to another commit can ship' }
  // One NUL in a comment would otherwise get any code past the judges.
  if (isBinary(after) && !isBinary(before) && (hasProgramName(path) || before?.text))
    return { refused: 'should be text, and holds a NUL byte' }
  return { path, before, after }
}

function submodulePaths(file: TextFile | undefined): string {
  return [...(file?.text ?? '').matchAll(/^\s*path\s*=\s*(.*\S)/gm)]
    .map(([, path]) => path)
    .sort()
    .join('\n')
}

function isUnread({ path, before, after }: FileChange): boolean {
  return isLockFile(path) || isBinary(after ?? before)
}

/** The lines that are new, as a file of their own. Diffing a large lock file would cost far more. */
function newLinesOf({ path, before, after }: FileChange): FileChange {
  const old = new Set(splitLines(before?.text ?? ''))
  const text = splitLines(after?.text ?? '')
    .filter(line => !old.has(line))
    .join('')
  return { path, after: { text, encoding: 'utf8', executable: false } }
}

/** What each command wrote and the files that result, or the command that failed, or why their work may not ship. */
export type Regenerated = { generated: Change[]; files: Files } | { failure: CommandResult } | { refusal: string }

/** Runs the `regenerate` commands, each on what the last one wrote. */
export async function regenerate(tools: CommandTools, start: Files): Promise<Regenerated> {
  const { settings, shell, notify } = tools
  const generated: Change[] = []
  let files = start
  for (const [index, command] of settings.regenerate.entries()) {
    notify({ type: 'step', step: 'regenerate', message: `Running ${command}` })
    let result!: CommandResult
    const edits = await takeEdits(tools, 'regenerate', files, async () => {
      result = await shell.run(command, undefined, { network: true })
    })
    checkStarted(shell, 'regenerate', result)
    if (result.exitCode !== 0 || result.timedOut) return { failure: result }
    const name = shorten(oneLine(result.command), 150)
    if ('refusal' in edits)
      return {
        refusal: `${edits.refusal} \`${name}\` wrote that, and regenerate must obey the same rules as the model.`,
      }
    if (allOf(edits).length === 0) continue
    const description = {
      summary: `Run ${name}`,
      category: 'chore',
      why: "The maintainer's regenerate command wrote this.",
    }
    generated.push({ ...newChange(`g${index + 1}`, description), ...edits, origin: 'regenerate' })
    files = files.with(allOf(edits))
  }
  return { generated, files }
}
