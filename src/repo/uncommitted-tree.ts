import { createPolicy } from '../policy/index.js'
import { ignoreFilesOnDisk, listWorktree } from './listing.js'
import { changedEntries } from './objects.js'
import { writeTree } from './private-index.js'
import { listUncommitted, type Repository } from './repository.js'
import { Trees } from './trees.js'

/**
 * The tree that committing everything would give, or nothing when that is `head`'s own. It leaves out the work on a file
 * that a `.gptignore` on disk hides, since the rule may be as new as the file.
 */
export async function uncommittedTree(repository: Repository, head: string): Promise<string | undefined> {
  const { git, root } = repository
  const { tracked, untracked } = await listUncommitted(git)
  if (tracked.length + untracked.length === 0) return undefined
  const ignoreFiles = ignoreFilesOnDisk(root, [...(await listWorktree({ ...repository, prefix: '' })).keys()])
  const { whyExcluded } = createPolicy({
    ...{ prefix: '', paths: [], exclude: [], protectedPaths: [] },
    ignoreFiles: ignoreFiles.filter(({ name }) => name === '.gptignore'),
  })
  // The working tree also differs in the files that git was told not to watch, which no commit would take.
  const wanted = new Set([...tracked, ...untracked].filter(path => !whyExcluded(path)))
  const entries = await changedEntries(git, head, await new Trees(repository, 'worktree').base())
  const lines = entries.flatMap(({ old, new: now }) => {
    const { mode, id, path } = now ?? { ...old!, mode: '0' }
    return wanted.has(path) ? `${mode} ${id}\t${path}\0` : []
  })
  if (lines.length === 0) return undefined
  return writeTree(repository, async index => {
    const config = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' }
    await index.git(['read-tree', head], { config })
    await index.git(['update-index', '-z', '--index-info'], { input: lines.join(''), config })
  })
}
