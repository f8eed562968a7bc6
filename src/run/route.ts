import { Fault } from '../core/errors.js'
import type { Report, ReportParts } from '../core/report.js'
import type { RunOptions } from '../settings/settings.js'
import { proposeIn } from './propose.js'
import { repositoryFor, withSession } from './session.js'

/** Chooses the flow that the inputs and the event ask for. What only some flows need is loaded by those. */
export function run({ publish, onRound, ...options }: RunOptions): Promise<Report> {
  return withSession(options, async (session): Promise<ReportParts> => {
    const { goal } = session
    const { mode, trigger, issue } = session.settings
    if (mode === 'gate') throw new Fault('mode is gate, which is not a kind of run. Use gate instead.')
    const publishes = mode === 'publish' || (mode !== 'propose' && (publish ?? mode === 'run'))
    if (trigger !== undefined || issue !== undefined) {
      const { runRequest } = await import('./requested.js')
      const parts = await runRequest(session, { publishes, onRound })
      if (parts) return parts
    }
    if (mode === 'publish') return (await import('./publish.js')).publishProposal(session, await repositoryFor(session))
    if (!goal) throw new Fault('There is no goal. Give goal or goal-file, to say what to change.')
    return proposeIn(session, await repositoryFor(session), { goal, publishes, onRound })
  })
}
