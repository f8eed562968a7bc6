import { Fault } from '../core/errors.js'
import { goOnFrom, Interrupted, type Report, type ReportParts, verdictParts } from '../core/report.js'
import { gateBranch } from '../gate/index.js'
import { plainDigest } from '../gate/record.js'
import { localRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import type { Options } from '../settings/options.js'
import { gateOnForge, readEvent } from './gate-pull.js'
import { openGating } from './gating.js'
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
    const parts = await (onForge ? gateOnForge(session, repository, event) : gateLocally(session, repository))
    if (signal.aborted) throw new Interrupted(signal.reason, { ...parts, score: null, gate: null })
    return parts
  })
}

async function gateLocally(session: Session, repository: Repository): Promise<ReportParts> {
  const { git, head, branch } = repository
  if (!head) throw new Fault('This repository has no commit yet, and the gate scores commits.')
  return goOnFrom({ headSha: head, branch: branch ?? null }, async () => {
    const { base } = session.settings
    if (!base) {
      throw new Fault(
        'There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.',
      )
    }
    const range = await localRange(git, base, head)
    if (await git.text(['status', '--porcelain', '--untracked-files=normal', '--ignore-submodules=dirty'])) {
      session.notify({
        type: 'warning',
        message: 'Uncommitted changes were not scored. Commit them to have them gated.',
      })
    }
    const gating = await openGating(session, repository, range, plainDigest)
    return { goal: gating.goal ?? null, ...verdictParts(await gateBranch(gating, head)) }
  })
}
