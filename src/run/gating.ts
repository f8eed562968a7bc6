import { resolve } from 'node:path'
import { Fault } from '../core/errors.js'
import { readSavedText } from '../core/saved-text.js'
import { readDiff } from '../gate/diff.js'
import type { Gating } from '../gate/gating.js'
import type { Digest } from '../gate/record.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import type { CommitRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import { openAsker } from './asker.js'
import { within } from './paths.js'
import type { Session } from './session.js'

/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
export async function openGating(
  session: Session,
  repository: Repository,
  range: CommitRange,
  digest: Digest,
): Promise<Gating> {
  const { git, root, prefix } = repository
  const { settings } = session
  const asker = await openAsker(session, { root, prefix, read: path => readGuidanceAt(git, range.base, path) })
  await fetchChangedFiles(git, range)
  const diff = await readDiff(repository, range, settings.exclude)
  return { asker, settings, goal: await goalAtBase(session, repository, range), diff, prefix, digest }
}

/** A goal file that the repository tracks is guidance like any other, which the diff must not rewrite. */
async function goalAtBase(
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
