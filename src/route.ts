// Chooses what to do from the inputs and the workflow's event. Each flow loads only the code that it needs.

import { UserError } from './core/errors.js'
import type { Report } from './core/report.js'
import { canCarryRequest } from './github/activity.js'
import { repositoryFor, withSession } from './run/session.js'
import type { Run } from './settings/run.js'
import { publishes, type Options, type RunOptions } from './settings/settings.js'

export function run({ publish, onRound, ...options }: RunOptions): Promise<Report> {
  return withSession(options, async session => {
    const { goal } = session
    const { mode, trigger } = session.settings
    if (mode === 'gate') throw new UserError('mode is gate, which is not a kind of run. Use gate instead.')
    const task = { publishes: publishes(mode, publish), onRound }

    if (startsFromRequest(session) || (trigger !== undefined && !goal && mode !== 'publish'))
      return (await import('./requests/index.js')).serveRequests(session, task)
    if (mode === 'publish')
      return (await import('./run/publish.js')).publishSaved(session, await repositoryFor(session))
    if (!goal) throw new UserError('There is no goal. Give goal or goal-file, to say what to change.')
    return (await import('./run/propose.js')).proposeIn(session, await repositoryFor(session), { ...task, goal })
  })
}

export function gate({ local, ...options }: Options & { local?: boolean } = {}): Promise<Report> {
  return withSession(options, async session => {
    if (!local && startsFromRequest(session)) {
      const served = await (await import('./requests/index.js')).serveRequests(session)
      // A job that follows a request names the pull request to score, and has the request's event.
      if (served.status !== 'skipped' || session.settings.pullRequest === undefined) return served
    }
    return (await import('./run/gate.js')).runGate(session, { local })
  })
}

/** Whether the run starts from a request, or from finding that its event is none. */
function startsFromRequest({ settings, env }: Run): boolean {
  return settings.issue !== undefined || (settings.trigger !== undefined && canCarryRequest(env.GITHUB_EVENT_NAME))
}
