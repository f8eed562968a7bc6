import { messageOf, UserError } from '../core/errors.js'
import type { StoredFile } from '../core/ports.js'
import type { NewCommit } from '../repo/commits.js'
import { SUBMODULE } from '../repo/git.js'
import type { Api } from './client.js'
import { answered } from './errors.js'

/** Has GitHub make and sign a commit of exactly this tree, on no branch yet. */
export async function signCommit(
  { octokit, name }: Api,
  { parent, parentTree, tree, files, message }: NewCommit & { parentTree: string; files: readonly StoredFile[] },
): Promise<string> {
  const { git } = octokit.rest
  const entries = []
  for (const { path, mode, content } of files) {
    const bytes = content && Buffer.from(content)
    if (mode === SUBMODULE) entries.push({ path, mode, type: 'commit', sha: bytes && bytes.toString() } as const)
    else {
      const blob = bytes && (await git.createBlob({ ...name, content: bytes.toString('base64'), encoding: 'base64' }))
      entries.push({ path, mode, type: 'blob', sha: blob && blob.data.sha } as const)
    }
  }
  const { data: built } = await git.createTree({ ...name, base_tree: parentTree, tree: entries })
  if (built.sha !== tree)
    throw new UserError(
      `GitHub built the tree ${built.sha}, not the reviewed ${tree}, so nothing was pushed. Run again without \`sign-commits\`.`,
    )
  // GitHub signs only a commit that names no author and no committer.
  const { data: commit } = await git.createCommit({ ...name, message, tree, parents: [parent] })
  if (commit.verification?.verified === false)
    throw new UserError(
      "GitHub did not sign the commit, so nothing was pushed. `sign-commits` needs the workflow's token or a GitHub App's, not a personal one.",
    )
  return commit.sha
}

/** False when the branch already exists. */
export function createBranch({ octokit, name }: Api, branch: string, sha: string): Promise<boolean> {
  return octokit.rest.git.createRef({ ...name, ref: `refs/heads/${branch}`, sha }).then(
    () => true,
    (error: unknown) =>
      answered(error, 422) && /already exists/i.test(messageOf(error)) ? false : Promise.reject(error),
  )
}
