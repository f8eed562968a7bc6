import { withAccess } from '../repo/partial-clone.js'
import { openRepository, type Repository } from '../repo/repository.js'
import type { Session } from './session.js'

/** The session's repository, able to fetch what a partial clone lacks. */
export async function repositoryFor({ directory, env, signal, settings }: Session): Promise<Repository> {
  return withAccess(await openRepository(directory, env, signal), { token: settings.githubToken, env })
}
