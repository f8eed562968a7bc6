import { UserError } from '../core/errors.js'
import type { Prompter, Policy } from '../core/ports.js'
import { memorySource, type ApplyResult } from '../patch/index.js'
import { memoryFiles } from '../policy/files.js'
import { ignoreFileAt } from '../policy/ignore-files.js'
import { createPolicy, isCredentialsFile } from '../policy/index.js'
import { applyMasked, guardFiles } from '../policy/masked-edits.js'
import { valuesIn } from '../policy/secrets.js'
import { writeDiff } from '../propose/draft.js'
import type { Options } from '../settings/settings.js'
import { reconciler, withholding } from '../write/reconcile.js'
import type { Place } from './guidance.js'
import { readImages } from './inputs.js'
import { openPrompter } from './prompts.js'
import { openSession, type Session } from './session.js'

export async function applyWithModel(
  reply: string,
  files: Record<string, string>,
  options: Options,
): Promise<ApplyResult> {
  const source = memorySource(files)
  const session = await sessionFor(files, options)
  const limits = { source, whyHidden: policyFor(session, files).whyHidden, notify: session.notify }
  const reconcile = withholding(limits, reconciler(await prompterFor(session, {})))
  return applyMasked(session.guard, reply, source, { reconcile })
}

export async function generateDiff(goal: string, files: Record<string, string>, options: Options): Promise<string> {
  const session = await sessionFor(files, { ...options, goal })
  const { settings } = session
  if (!session.goal) throw new UserError('There is no goal. The first argument says what to change.')
  const prompter = await prompterFor(session, files)
  const images = await readImages(session)
  const guarded = guardFiles(memoryFiles(files, policyFor(session, files)), session.guard)
  const brief = { goal: session.goal, images, files: guarded, paths: settings.paths }
  return writeDiff(prompter, { settings, reconcile: reconciler(prompter) }, brief, session.signal)
}

async function sessionFor(files: Record<string, string>, options: Options): Promise<Session> {
  const session = await openSession(options)
  for (const [path, text] of Object.entries(files)) {
    if (isCredentialsFile(path)) session.guard.learn(path, valuesIn(text).secrets)
  }
  return session
}

function policyFor({ settings }: Session, files: Record<string, string>): Policy {
  const ignoreFiles = Object.entries(files).flatMap(([path, text]) => ignoreFileAt(path, text))
  return createPolicy({ ...settings, prefix: '', ignoreFiles })
}

/** These files are in memory, so `AGENTS.md` comes from them and not from whatever folder we run in. */
function prompterFor(session: Session, files: Record<string, string>): Promise<Prompter> {
  const read: Place['read'] = async path =>
    files[path] === undefined ? undefined : { path, bytes: Buffer.from(files[path]) }
  return openPrompter(session, { prefix: '', read })
}
