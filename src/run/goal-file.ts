import { resolve } from 'node:path'
import { Fault } from '../core/errors.js'
import { readSavedText } from '../core/saved-text.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import type { CommitRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import { within } from './paths.js'
import type { Session } from './session.js'

/** A goal file that the repository tracks is guidance like any other, which the diff must not rewrite. */
export async function goalAtBase(
  session: Session,
  repository: Repository,
  { base, head }: CommitRange,
): Promise<string | undefined> {
  const { goalFile } = session.settings
  if (goalFile === undefined) return session.goal
  const paths = [resolve(goalFile), resolve(repository.root, repository.prefix, goalFile)].flatMap(
    path => within(repository.root, path) ?? [],
  )
  for (const path of paths) {
    const file = await readGuidanceAt(repository.git, base, path)
    if (file) return readSavedText(file.bytes).trim()
    if (await repository.git.text(['ls-tree', head, '--', path])) {
      throw new Fault(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`)
    }
  }
  return session.goal
}
