import { memorySnapshot } from '../context/index.js'
import { Fault } from '../core/errors.js'
import type { Options } from '../core/options.js'
import { createPolicy } from '../core/policy.js'
import type { Asker } from '../core/ports.js'
import { draftDiff } from '../flows/propose/draft-only.js'
import type { Reconciler } from '../patch/index.js'
import { reconciler } from '../steps/reconcile.js'
import { openAsker } from './asker.js'
import { readImages } from './images.js'
import { openSession, type Session } from './session.js'

export async function openReconciler(options: Options): Promise<Reconciler> {
  return reconciler(await askerFor(await openSession(options), {}))
}

export async function generateDiff(goal: string, files: Record<string, string>, options: Options): Promise<string> {
  const session = await openSession({ ...options, goal })
  const { settings } = session
  if (!session.goal) throw new Fault('There is no goal. The first argument says what to change.')
  const ignoreFiles = Object.entries(files)
    .filter(([path]) => /(^|\/)\.g(it|pt)ignore$/.test(path))
    .map(([path, text]) => ({ folder: path.slice(0, path.lastIndexOf('/') + 1), text }))
  const policy = createPolicy({ ...settings, prefix: '', ignoreFiles })
  const tools = { ...(await askerFor(session, files)), settings, policy }
  const request = { goal: session.goal, images: await readImages(session), snapshot: memorySnapshot(files, policy) }
  return draftDiff({ ...tools, format: async changes => changes }, request)
}

/** These files are in memory, so `AGENTS.md` comes from them and not from whatever folder we run in. */
function askerFor(session: Session, files: Record<string, string>): Promise<Asker> {
  const agents = files['AGENTS.md']
  return openAsker(session, { prefix: '', read: async () => (agents === undefined ? undefined : Buffer.from(agents)) })
}
