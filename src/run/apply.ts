import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { openCheckout, writeFiles } from '../checkout/index.js'
import { recover } from '../checkout/undo.js'
import { ChangedMeanwhile, messageOf } from '../core/errors.js'
import { oneLine, plural } from '../core/text.js'
import {
  addedBeyondAscii,
  diffFiles,
  formatPatch,
  type Encoding,
  type Failure,
  type FileChange,
  type FileSource,
  type Placement,
  type Reconciler,
} from '../patch/index.js'
import { MASK } from '../policy/guard.js'
import { ignorePathsAbove } from '../policy/ignore-files.js'
import { createPolicy } from '../policy/index.js'
import { applyMasked } from '../policy/masked-edits.js'
import { folderSource } from '../repo/folder-source.js'
import { createGit } from '../repo/git.js'
import { ignoreFilesOnDisk } from '../repo/listing.js'
import { openRepository, type Repository } from '../repo/repository.js'
import type { Options } from '../settings/settings.js'
import { reconciler, withholding } from '../write/reconcile.js'
import { openPrompter } from './prompts.js'
import { guardCheckout, hasEndpoint, openSession, type Session } from './session.js'

/** Paths are from the working directory. */
export interface Applied {
  status: 'changed' | 'no-change' | 'rejected' | 'error'
  reason: string
  patch: string
  paths: string[]
  placements: Placement[]
  failures: Failure[]
  tokens: number
  cost: number | null
}

interface Edit {
  reply: string
  /** The encoding of the file that it was read from. */
  savedAs?: Encoding
  check?: boolean
}

type Parts = Pick<Applied, 'status' | 'reason'> & Partial<Applied>

/** Applies an edit to the files of a folder, all or none. With `check` it writes nothing. Never throws. */
export async function apply({ reply, savedAs, check, ...options }: Options & Edit): Promise<Applied> {
  let session: Session | undefined
  let parts: Parts
  try {
    session = await openSession(options)
    parts = await applyIn(session, { reply, savedAs, check })
  } catch (error) {
    const reason = options.signal?.aborted ? 'The edit was cancelled.' : oneLine(messageOf(error))
    parts = {
      status: error instanceof ChangedMeanwhile ? 'rejected' : 'error',
      reason,
    }
  }
  const spent = session?.calls()?.model.usage().total
  const tokens = spent ? spent.inputTokens + spent.outputTokens : 0
  const { patch = '', ...told } = parts
  const masked = session?.guard.maskAll(told) ?? told
  return { patch, paths: [], placements: [], failures: [], tokens, cost: spent ? spent.cost : 0, ...masked }
}

async function applyIn(session: Session, { reply, savedAs, check }: Edit): Promise<Parts> {
  const { directory, env, signal, notify } = session
  // Without a repository that git will open, or without git, this is a plain folder.
  const repository = await openRepository(directory, env, signal).catch(() => undefined)
  if (repository && !check) await recover(repository, notify)
  if (repository && (hasEndpoint(session) || reply.search(MASK) >= 0)) await guardCheckout(session, repository)
  const source = folderSource(directory, repository && createGit(directory, env, signal))
  const result = await applyMasked(session.guard, reply, source, {
    savedAs,
    locate: path => fromDirectory(path, directory, repository?.prefix ?? ''),
    reconcile: hasEndpoint(session) ? lazyReconciler(session, repository, source) : undefined,
  })
  signal.throwIfAborted()
  if (!result.ok) {
    const { failures } = result
    const [first] = failures.map(({ path, reason }) => (path ? `${path}: ${reason}` : reason))
    const more = failures.length > 1 ? ` (and ${plural(failures.length - 1, 'more problem')})` : ''
    return {
      status: 'rejected',
      reason: oneLine(`No file was changed: ${first?.replace(/\.$/, '')}${more}.`),
      failures,
    }
  }
  const { changes, placements, warning } = result
  if (warning) notify({ type: 'warning', message: warning })
  if (savedAs === 'latin1' && changes.some(gainsConvertedText)) {
    const message = 'The edit is not UTF-8, so it was read as Windows-1252. Check the characters that it adds.'
    notify({ type: 'warning', message })
  }
  const diffs = diffFiles(changes)
  if (diffs.length === 0) return { status: 'no-change', reason: 'The edit is already in place.', placements }
  if (!check) await (repository ? writeJournalled(repository, changes, session) : writeFiles(directory, changes))
  const reason = `${check ? 'The edit applies, and would change' : 'Changed'} ${plural(diffs.length, 'file')}.`
  return { status: 'changed', reason, patch: formatPatch(diffs), paths: changes.map(file => file.path), placements }
}

function gainsConvertedText({ before, after }: FileChange): boolean {
  return !!after && after.encoding !== 'latin1' && addedBeyondAscii(before?.text ?? '', after.text).length > 0
}

/** `git diff` and our own prompts name files from the repository's root, even in a subfolder. */
function fromDirectory(path: string, directory: string, prefix: string): string {
  if (!prefix || !path.startsWith(prefix)) return path
  const inner = path.slice(prefix.length)
  if (existsSync(join(directory, path))) return path
  const fitsAsGiven = !existsSync(join(directory, inner)) && existsSync(join(directory, posix.dirname(path)))
  return fitsAsGiven ? path : inner
}

/** Most edits fit, and those should not pay for loading a client. */
function lazyReconciler(session: Session, repository: Repository | undefined, source: FileSource): Reconciler {
  const place = repository ?? { root: session.directory, prefix: '' }
  const whyHidden = (local: string): string | undefined => {
    const path = place.prefix + local
    const ignoreFiles = ignoreFilesOnDisk(place.root, ignorePathsAbove(path))
    return createPolicy({ ...session.settings, prefix: place.prefix, ignoreFiles }).whyHidden(path)
  }
  let opened: Promise<Reconciler> | undefined
  return withholding({ source, whyHidden, notify: session.notify }, async request => {
    opened ??= openPrompter(session, place).then(reconciler)
    return (await opened)(request)
  })
}

async function writeJournalled(repository: Repository, files: FileChange[], { notify }: Session): Promise<void> {
  const fromRoot = (path: string): string => repository.prefix + path
  const checkout = await openCheckout(repository, { from: 'worktree', exclusive: false, notify })
  try {
    await checkout.write(
      files.map(file => ({
        ...file,
        path: fromRoot(file.path),
        renamedFrom: file.renamedFrom && fromRoot(file.renamedFrom),
      })),
    )
    await checkout.keep()
  } finally {
    await checkout.close()
  }
}
