import { UserError } from '../core/errors.js'
import { readAccess } from '../github/access.js'
import { openPulls } from '../github/pulls.js'
import type { Repository } from '../repo/repository.js'
import { connect, findTarget, originOf } from '../run/destination.js'
import type { Session } from '../run/session.js'
import { attempt, check, failed, type Check } from './check.js'

const UNKNOWABLE =
  'Only a write would show whether it may open pull requests and post statuses: it needs `pull-requests: write` and `statuses: write`.'

/** What the token may do, learnt by reading alone. A run that does not publish goes on whatever the answer. */
export async function checkToken(session: Session, repository: Repository, publishes: boolean): Promise<Check[]> {
  if (publishes) return examine(session, repository)
  if (!session.settings.githubToken) return [check('token', 'skip', 'There is none. Only --publish needs one.')]
  const soften = (one: Check): Check => ({ ...one, status: 'warn', message: `With --publish: ${one.message}` })
  return (await examine(session, repository)).map(one => (failed([one]) ? soften(one) : one))
}

async function examine(session: Session, repository: Repository): Promise<Check[]> {
  const origin = originOf(session, repository)
  let access: Awaited<ReturnType<typeof readAccess>> | undefined
  const reading = await attempt('token', async () => {
    const { api } = await connect(session, repository)
    access = await readAccess(api)
    await openPulls(api)
    return `It may read ${api.name.owner}/${api.name.repo} and its pull requests.`
  })
  if (!access) return [reading]

  const { whyReadOnly, actionsMayOpenPulls } = access
  const { head } = repository
  const pushing = await attempt('token', async () => {
    if (whyReadOnly) throw new UserError(whyReadOnly)
    if (!head) throw new UserError('There is no commit to try a push with. Commit first.')
    await origin.tryPush(head)
    return `It may push. ${UNKNOWABLE}`
  })
  const base = await attempt('base', async () => {
    await findTarget(session, repository, { required: true })
    return 'The checked-out commit is in the base branch on origin.'
  })
  const isWorkflow = session.settings.githubToken?.startsWith('ghs_')
  const setting =
    'A workflow\'s own token may not open pull requests. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.'
  return [
    reading,
    pushing,
    ...(actionsMayOpenPulls === false ? [check('token', isWorkflow ? 'fail' : 'warn', setting)] : []),
    base,
  ]
}
