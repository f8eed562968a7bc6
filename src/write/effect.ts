// Finds out what a written change does to the files: its diff is placed, its script is run, and the policy has its say.
import { editsOfAll, touchesAny, type Candidate } from '../changes/candidate.js'
import { howItEnded, usefulPart } from '../core/failure.js'
import type { Files, Notify, ModelCommands } from '../core/ports.js'
import { someOf } from '../core/text.js'
import type { Change } from '../core/types.js'
import {
  compose,
  describeFailure,
  isSameFile,
  type FileChange,
  type Placement,
  type Reconciler,
} from '../patch/index.js'
import { BINARY, isBinary } from '../policy/files.js'
import type { Settings } from '../settings/settings.js'
import type { WrittenChange } from './change-reply.js'
import { addedCredential, applyEdit, forbiddenPath, foundationOf, pathsOf, withRenames } from './place.js'

/** What it takes to admit a change. */
export interface Admitting {
  settings: Settings
  notify?: Notify
  /** The files, such as `package.json`, that say what the `validate` commands really run. */
  manifests?: ReadonlyMap<string, string>
  /** Runs the user's formatter on edits of these files. */
  format?: (files: Files, edits: FileChange[]) => Promise<FileChange[]>
  /** Has a model fit a hunk that misquotes its file. */
  reconcile?: Reconciler
  /** Runs a model's script on these files. Absent where the models may run no command. */
  script?: (command: string, files: Files) => ReturnType<ModelCommands['script']>
}

/** What a change does, and the kept changes that this was found on top of. */
export interface ChangeEffect {
  edits: FileChange[]
  placements: Placement[]
  under: readonly Change[]
  /** The kept changes that it cannot ship without. */
  needs: readonly Change[]
}

export interface Problem {
  /** A `misfit` might fit if it were written differently. */
  problem: 'misfit' | 'forbidden' | 'overlap'
  reason: string
}

/**
 * A diff or a script as the writer offers it. `under` are the kept changes that the writer saw applied, and `needs` are
 * those that it cannot ship without.
 */
export type Offer = Pick<WrittenChange, 'edit' | 'script'> & Pick<ChangeEffect, 'under' | 'needs'>

const SCRIPT_OUTPUT = 3000

export async function effectOf(tools: Admitting, candidate: Candidate, draft: Offer): Promise<ChangeEffect | Problem> {
  // A script finds the earlier changes of its reply applied, so that a rename reaches the lines that they add.
  const start = { edits: [], placements: [], needs: draft.needs, under: draft.script ? candidate.kept : draft.under }
  const placed = draft.edit.trim() ? await place(tools, candidate, { ...draft, ...start }) : start
  if ('problem' in placed) return placed
  const files = candidate.files.with(editsOfAll(placed.under))
  const scripted = draft.script ? await runScript(tools, files.with(placed.edits), draft.script) : []
  if ('problem' in scripted) return scripted

  const edits = compose(placed.edits, scripted)
  const written = candidate.kept
    .flatMap(({ unread = [] }) => unread)
    .find(file => edits.some(({ path }) => path === file.path))
  if (written) return { problem: 'misfit', reason: `${written.path} is written by prepare, so leave it as it is.` }
  const forbidden = addedCredential(tools.settings, edits)
  if (forbidden) return { problem: 'forbidden', reason: forbidden }
  return { ...placed, edits: (await tools.format?.(files, edits)) ?? edits }
}

async function place(
  { reconcile }: Admitting,
  { files, kept }: Candidate,
  draft: Offer,
): Promise<ChangeEffect | Problem> {
  const { edit } = draft
  const onTopOf = (more: readonly Change[]): Files => files.with(editsOfAll([...draft.under, ...more]))
  let result = await applyEdit(onTopOf([]), edit)
  const paths = pathsOf(result)
  const neighbours = kept.filter(other => !draft.under.includes(other) && touchesAny(other, paths))
  const foundation = (await foundationOf(onTopOf, edit, neighbours, result)) ?? []
  const source = onTopOf(foundation)
  if (foundation.length > 0) result = await applyEdit(source, edit)
  let forbidden = await forbiddenPath(source, result)
  // No call is spent on fitting a hunk to a file that may not be edited.
  if (!forbidden && !result.ok && reconcile) {
    result = await applyEdit(source, edit, reconcile)
    if (result.ok) forbidden = await forbiddenPath(source, result)
  }
  if (forbidden) return { problem: 'forbidden', reason: forbidden }
  if (!result.ok) return { problem: 'misfit', reason: result.failures.map(describeFailure).join('\n\n') }
  const { changes: edits, placements } = result
  return { edits, placements, under: [...draft.under, ...foundation], needs: [...draft.needs, ...foundation] }
}

/** As with the user's commands, a path that may not be edited is left as it was and named, and the rest goes on. */
async function runScript(
  { script, notify }: Admitting,
  files: Files,
  command: string,
): Promise<FileChange[] | Problem> {
  if (!script) return { problem: 'misfit', reason: 'No script can be run here. Write the change as a diff.' }
  const { result, written } = await script(command, files)
  const ended = howItEnded({ ...result, command: 'script' })
  if (result.exitCode !== 0)
    return {
      problem: 'misfit',
      reason: `The ${ended}. It runs with -e and pipefail.\n${usefulPart(result.output, SCRIPT_OUTPUT)}`,
    }

  const known = await files.read([...written.keys()])
  const edits: FileChange[] = []
  const leftOut: string[] = []
  for (const [path, after] of written) {
    const before = known.get(path)
    const offLimits = files.policy.whyNotEditable(path)
    if (offLimits || (before && 'refused' in before))
      leftOut.push(`${path} ${offLimits ?? (before as { refused: string }).refused}`)
    else if (after && ('refused' in after || isBinary(after)))
      return {
        problem: 'forbidden',
        reason: `${path}, which its script wrote, ${'refused' in after ? after.refused : BINARY}.`,
      }
    else if (!isSameFile(before, after)) edits.push({ path, before, after })
  }
  if (edits.length === 0 && leftOut.length > 0) return { problem: 'forbidden', reason: `${someOf(leftOut)}.` }
  if (edits.length === 0)
    return {
      problem: 'misfit',
      reason: `The script changed no file.\n${usefulPart(result.output, SCRIPT_OUTPUT)}`.trim(),
    }
  if (leftOut.length > 0)
    notify?.({ type: 'warning', message: `Some of what a script wrote does not ship: ${someOf(leftOut, 20)}.` })
  return withRenames(edits)
}
