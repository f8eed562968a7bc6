import { posix, resolve } from 'node:path'
import { Fault } from '../core/errors.js'
import type { Examination } from '../gate/record.js'
import { matchGlobs } from '../policy/globs.js'
import { matchIgnoreFiles } from '../policy/ignore-files.js'
import { isCredentialsFile } from '../policy/index.js'
import { readSavedText } from '../core/saved-text.js'
import { LINK } from '../repo/git.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import type { Range } from '../repo/range.js'
import { readDiff, readIgnoreFiles } from '../gate/diff.js'
import { readBlobs, type Repository } from '../repo/repository.js'
import { openAsker } from './asker.js'
import { within, type FoundFile } from './paths.js'
import type { Session } from './session.js'

const MOST_LINKS = 4

/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
export async function openExamination(session: Session, repository: Repository, range: Range): Promise<Examination> {
  const { git, root, prefix } = repository
  const read = (path: string): Promise<FoundFile | undefined> => readAt(repository, range.base, path)
  const asker = await openAsker(session, { root, prefix, read })
  const excluded = matchGlobs(session.settings.exclude, prefix, { wide: true })
  const ignored = matchIgnoreFiles(await readIgnoreFiles(git, range))
  await fetchChangedFiles(git, range)
  const diff = await readDiff(git, range, path =>
    excluded(path) ? 'matches "exclude"' : ignored(path) ? "is in the base's .gptignore" : undefined,
  )
  const goal = await goalAtBase(session, repository, range)
  session.known.goal = goal ?? null
  return { asker, settings: session.settings, goal, diff, prefix }
}

/** A goal file that the repository tracks is guidance like any other, which the diff must not rewrite. */
async function goalAtBase(
  session: Session,
  repository: Repository,
  { base, head }: Range,
): Promise<string | undefined> {
  const { goalFile } = session.settings
  if (goalFile === undefined) return session.goal
  const paths = [resolve(goalFile), resolve(repository.root, repository.prefix, goalFile)].flatMap(
    path => within(repository.root, path) ?? [],
  )
  for (const path of paths) {
    const file = await readAt(repository, base, path)
    if (file) return readSavedText(file.bytes).trim()
    if (await repository.git.text(['ls-tree', head, '--', path])) {
      throw new Fault(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`)
    }
  }
  return session.goal
}

/** A file of a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readAt({ git }: Repository, commit: string, start: string): Promise<FoundFile | undefined> {
  let path = start
  for (let links = 0; links <= MOST_LINKS && !isCredentialsFile(path); links++) {
    const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? []
    const bytes = id && (await readBlobs(git, [id])).get(id)
    if (!bytes) break
    if (mode !== LINK) return { path, bytes }
    path = posix.join(posix.dirname(path), bytes.toString())
    if (path.startsWith('..')) break
  }
  return undefined
}
