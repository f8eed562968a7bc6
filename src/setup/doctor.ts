import { openCheckout, type Checkout } from '../checkout/index.js'
import { messageOf } from '../core/errors.js'
import { plural } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { guardFor } from '../policy/guard.js'
import { openFiles } from '../repo/files.js'
import type { Repository } from '../repo/repository.js'
import { readImages } from '../run/inputs.js'
import { openPrompts } from '../run/prompts.js'
import { repositoryFor, type Session } from '../run/session.js'
import { publishes, type Options } from '../settings/settings.js'
import { checkCommands } from './check-commands.js'
import { checkModels } from './check-models.js'
import { checkToken } from './check-token.js'
import { attempt, check, checkSettings, failed, type Check, type CheckedSettings } from './check.js'

export interface DoctorOptions extends Options {
  env: Environment
  publish?: boolean
  /** Gets each line as soon as it is known. */
  onCheck?(check: Check): void
}

/** Everything that would stop a run with these options. It writes nothing to GitHub, and puts tracked files back as they were. */
export async function doctor({ publish, onCheck, env, ...options }: DoctorOptions): Promise<Check[]> {
  const checked = await checkSettings(options, env)
  const { session, firstBad } = checked
  // The session lacks an input that is bad, and a check may quote it.
  session.guard.learn('the inputs', guardFor(options, env).secrets)
  const checks: Check[] = []
  const report = (found: Check[]): void => {
    options.signal?.throwIfAborted()
    for (const one of session.guard.maskAll(found)) {
      checks.push(one)
      onCheck?.(one)
    }
  }
  const { mode, dryRun } = session.settings
  const from = publishes(mode, publish) || mode === 'propose' ? 'head' : 'worktree'
  report(checked.checks)

  const { git, repository, checkout } = await checkGit(checked, from)
  try {
    report([git])
    if (repository) report(await checkFiles(session, repository, from))
    report(await checkModels(checked))
    const waiting = (name: string, what: string): Check[] => [check(name, 'skip', `Not tried until ${what} is mended.`)]
    report(repository && checkout ? await checkCommands(checked, repository, checkout) : waiting('validate', 'git'))
    const lacking = firstBad('githubToken')
    report(
      repository && !lacking
        ? await checkToken(session, repository, publishes(mode, publish) && !dryRun)
        : waiting('token', lacking ?? 'git'),
    )
  } finally {
    session.end()
    await checkout?.close()
  }
  return checks
}

/** The checkout is opened as a run opens it, which also keeps other runs out while validation is tried. */
async function checkGit(
  { session, firstBad }: CheckedSettings,
  from: 'head' | 'worktree',
): Promise<{ git: Check; repository?: Repository; checkout?: Checkout }> {
  if (firstBad('workingDirectory')) return { git: check('git', 'skip', 'Not tried until working-directory is mended.') }
  let repository: Repository | undefined
  try {
    repository = await repositoryFor(session)
    if (from === 'head' && !repository.head) {
      return {
        repository,
        git: check('git', 'fail', 'There is no commit for a pull request to start from. Commit and push first.'),
      }
    }
    const version = (await repository.git.text(['version'])).trim()
    const checkout = await openCheckout(repository, { from, exclusive: false, notify: session.notify })
    return { repository, checkout, git: check('git', 'ok', `${version}, in ${repository.root}.`) }
  } catch (error) {
    return { repository, git: check('git', 'fail', messageOf(error)) }
  }
}

/** The prompts, `AGENTS.md`, the images and the ignore files, which a run reads before its first call. */
async function checkFiles(session: Session, repository: Repository, from: 'head' | 'worktree'): Promise<Check[]> {
  const guidance = await Promise.all([
    attempt('prompts', () => openPrompts(session, repository).then(() => '')),
    attempt('images', () => readImages(session).then(() => '')),
  ])
  const files = await attempt('files', async () => {
    const { paths, policy } = await openFiles(repository, { from, settings: session.settings })
    const all = await paths()
    const editable = all.filter(path => !policy.whyNotEditable(path))
    return `The model may see ${plural(all.length, 'file')}, and edit ${editable.length} of them.`
  })
  return [...guidance.filter(one => failed([one])), files]
}
