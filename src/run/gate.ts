import { Fault } from '../core/errors.js'
import type { Options } from '../settings/options.js'
import type { Report } from '../core/report.js'
import type { GateVerdict } from '../core/verdict.js'
import { gateBranch } from '../gate/branch.js'
import { localRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import { openExamination } from './gate-examination.js'
import { gateOnForge, readEvent } from './gate-pull.js'
import { repositoryFor } from './repository.js'
import { withSession, type Session } from './session.js'

/** Scores a pull request or a merge group. With neither, or with `local`, it scores the current branch against `base`. */
export function gate({ local, ...options }: Options & { local?: boolean } = {}): Promise<Report> {
  return withSession(options, async session => {
    const { settings, signal } = session
    if (!settings.selfReflect) {
      throw new Fault('The gate is a score, so `self-reflect` cannot be false. Remove that input.')
    }
    const repository = await repositoryFor(session)
    const event = local ? undefined : await readEvent(session)
    const onForge = !local && (event !== undefined || settings.pullRequest !== undefined)
    const verdict = await (onForge ? gateOnForge(session, repository, event) : gateLocally(session, repository))
    signal.throwIfAborted()
    return { status: verdict.status, reason: verdict.reason, score: verdict.score, gate: verdict }
  })
}

async function gateLocally(session: Session, repository: Repository): Promise<GateVerdict> {
  const { git, head, branch } = repository
  if (!head) throw new Fault('This repository has no commit yet, and the gate scores commits.')
  Object.assign(session.known, { headSha: head, branch: branch ?? null })
  const { base } = session.settings
  if (!base) {
    throw new Fault(
      'There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.',
    )
  }
  const range = await localRange(git, base, head)
  if (await git.text(['status', '--porcelain', '--untracked-files=normal', '--ignore-submodules=dirty'])) {
    session.notify({ type: 'warning', message: 'Uncommitted changes were not scored. Commit them to have them gated.' })
  }
  return gateBranch(await openExamination(session, repository, range), head)
}
