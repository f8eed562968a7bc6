import { Application, describeMisfit, type Misfit } from './application.js'
import { mapConcurrent } from './concurrent.js'
import { MAX_REPLY_BYTES, whyUnencodable } from './encoding.js'
import { foldersAbove } from './paths.js'
import { EffortSpent } from './place/sequence.js'
import { isChange, type FileEdit } from './read/edits.js'
import { parseEdits } from './read/parse.js'
import { stripReasoning } from './reasoning.js'
import { reconcileHunk } from './reconcile.js'
import { pathsOf } from './resolve.js'
import { doubtfulToken } from './turn-tokens.js'
import type { ApplyOptions, ApplyResult, Encoding, Failure, FileChange, FileSource, Reconciler } from './types.js'
import { isTooLarge, OpenFiles, TOO_LARGE } from './workspace.js'

const FILES_RECONCILED_AT_ONCE = 4
/** Each hunk costs a call to the model, so a reply with more that do not fit is refused without any. */
const MOST_RECONCILED = 25
const MOST_DESCRIBED = 10

/** Whether a text holds an edit in any format, outside its reasoning. */
export function containsEdit(text: string): boolean {
  return parseEdits(stripReasoning(text)).length > 0
}

/** Works out what a reply does to the files of a source, without writing anything: every edit fits, or none counts. */
export async function applyReply(reply: string, source: FileSource, options: ApplyOptions = {}): Promise<ApplyResult> {
  if (reply.length > MAX_REPLY_BYTES || Buffer.byteLength(reply) > MAX_REPLY_BYTES) {
    return refuse(`The reply is larger than the limit of ${MAX_REPLY_BYTES / 2 ** 20} MiB. Split it`)
  }
  const answer = stripReasoning(options.complete && !reply.endsWith('\n') ? `${reply}\n` : reply)
  const edits = parseEdits(answer)
  if (edits.length === 0) {
    return refuse('The reply holds no edit. Expected a unified diff, SEARCH/REPLACE blocks or "*** Begin Patch"')
  }
  const { problem, warning } = options.complete ? {} : checkEnding(answer, edits)
  if (problem) return refuse(problem)
  try {
    const workspace = new OpenFiles(source)
    await workspace.load(edits.flatMap(edit => pathsOf(edit, options.locate)))
    const application = new Application(workspace, options.locate)
    for (const edit of edits) await application.carryOut(edit)
    const { failures, placements } = application
    const misfits = options.reconcile ? await reconcileAll(application, options.reconcile) : application.misfits
    if (failures.length > 0 || misfits.length > 0)
      return { ok: false, failures: [...failures, ...describeAll(misfits)] }
    const changes = workspace.changes()
    const unwritable = whatCannotBeWritten(changes, workspace, options.savedAs)
    return unwritable.length > 0
      ? { ok: false, failures: unwritable }
      : { ok: true, changes, placements, ...(warning && { warning }) }
  } catch (error) {
    if (!(error instanceof EffortSpent)) throw error
    return refuse('The reply has too many hunks that need a search of large or repetitive files. Split it')
  }
}

function refuse(reason: string): ApplyResult {
  return { ok: false, failures: [{ path: '', reason }] }
}

/** Gives the hunks that still do not fit. No model is asked when the reply would be refused whatever it answered. */
async function reconcileAll({ misfits, failures, placements }: Application, reconcile: Reconciler): Promise<Misfit[]> {
  const hopeless = failures.length > 0 || misfits.some(misfit => misfit.refusal.refusal !== 'missing')
  if (hopeless || misfits.length > MOST_RECONCILED) return misfits
  const files = [...new Set(misfits.map(misfit => misfit.file))]
  const results = await mapConcurrent(files, FILES_RECONCILED_AT_ONCE, async file => {
    const own = misfits.filter(misfit => misfit.file === file)
    const placed = []
    for (const [index, misfit] of own.entries()) {
      const line = await reconcileHunk(file.draft, file.path, misfit.hunk, misfit.refusal, reconcile)
      if (typeof line === 'string') {
        const refusal = { ...misfit.refusal, reason: `${misfit.refusal.reason}; ${line}` }
        return { placed, left: [{ ...misfit, refusal }, ...own.slice(index + 1)] }
      }
      placed.push({ path: file.path, hunk: misfit.number, step: 'reconciled' as const, line: line + 1 })
    }
    return { placed, left: [] }
  })
  placements.push(...results.flatMap(result => result.placed))
  return results.flatMap(result => result.left)
}

/** Finding the nearest lines reads the whole file, so only the first few failures have them. */
function describeAll(misfits: readonly Misfit[]): Failure[] {
  return misfits.map((misfit, index) => describeMisfit(misfit, index < MOST_DESCRIBED))
}

function whatCannotBeWritten(changes: readonly FileChange[], workspace: OpenFiles, savedAs?: Encoding): Failure[] {
  const written = new Set(changes.flatMap(change => (change.after ? [change.path] : [])))
  return changes.flatMap(({ path, after }) => {
    if (!after) return []
    if (isTooLarge(after)) return [{ path, reason: `${TOO_LARGE} after the edit` }]
    const reason = whyUnencodable(workspace.startingText(path), after, savedAs)
    if (reason) return [{ path, reason }]
    const parent = foldersAbove(path).find(other => written.has(other))
    return parent === undefined ? [] : [{ path, reason: `is under ${parent}, which the reply writes as a file` }]
  })
}

/**
 * What is wrong with the end of a diff that no fence or tag closes. There are three signs that it was cut off: its
 * last hunk is short of its count, its last line has no line feed, and git, which does neither, seems to have written
 * it. A model's diff may show any of them and be whole, so two are only worth a warning.
 */
function checkEnding(reply: string, edits: readonly FileEdit[]): { problem?: string; warning?: string } {
  const hunk = edits.at(-1)?.hunks.at(-1)
  if (!hunk?.lacking) return {}
  const token = doubtfulToken(reply)
  if (token !== undefined) {
    return {
      problem: `The diff ends in ${token}, which may be a model's end-of-turn token. Remove it, or if the file should hold it, put the diff in a code fence`,
    }
  }
  const { lacking, lines } = hunk
  const signs = [lacking.old > 0 || lacking.new > 0, !reply.endsWith('\n'), /^diff --git /m.test(reply)]
  const [short] = signs
  const count = signs.filter(Boolean).length
  if (count < 2) return {}
  // Blank context at the very end is often trimmed away, and nothing is lost with it.
  const mayBeTrimmed = lacking.old === lacking.new && lines.some(isChange) && !isChange(lines.at(-1)!)
  const sign = short ? 'its last hunk has fewer lines than its "@@" line says' : 'its last line has no line feed'
  if (count === 3 && !mayBeTrimmed)
    return { problem: `The patch is cut off: ${sign}. Copy or download all of it again` }
  return { warning: `The patch may be cut off: ${sign}. Check that the result is complete.` }
}
