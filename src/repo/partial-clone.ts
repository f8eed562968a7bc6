import { configOf, gitOver, type Git } from './git.js'
import { authorization, type Access } from './origin.js'
import type { CommitRange } from './range.js'
import type { Repository } from './repository.js'

// A partial clone, such as actions/checkout makes for `sparse-checkout`, fetches a file's content when it is first read.

/** Lets the commands that only read objects fetch them with the token. No command that can run a filter gets it. */
export function withAccess(repository: Repository, access: Access): Repository {
  if (!access.token) return repository
  const { git } = repository
  let granted: Promise<[string, string][]> | undefined
  const bytes: Git['bytes'] = async (args, options = {}) => {
    const onlyReads = args[0] === 'diff-tree' || (args[0] === 'cat-file' && !args.includes('--filters'))
    if (!onlyReads) return git.bytes(args, options)
    granted ??= isPartial(git).then(partial => (partial ? authorization(git, access) : []))
    return git.bytes(args, { ...options, config: [...configOf(options), ...(await granted)] })
  }
  return { ...repository, git: gitOver(bytes) }
}

/** Counting the changed lines has git fetch the files in one request. Reading them would make one for each. */
export async function fetchChangedFiles(git: Git, { mergeBase, head }: CommitRange): Promise<void> {
  if (await isPartial(git)) await git.text(['diff-tree', '-r', '--shortstat', mergeBase, head])
}

/** Likewise for all the files of a commit, which a search reads. `scope` is `--` and any pathspecs. */
export async function fetchAllFiles(git: Git, commit: string, scope: readonly string[]): Promise<void> {
  if (!(await isPartial(git))) return
  const nothing = (await git.text(['hash-object', '-t', 'tree', '--stdin'])).trim()
  await git.text(['diff-tree', '-r', '--shortstat', nothing, commit, ...scope])
}

async function isPartial(git: Git): Promise<boolean> {
  return (await git.text(['config', '--bool', 'remote.origin.promisor'], { allowExit: [1] })).trim() === 'true'
}
