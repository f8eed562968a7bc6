import { Fault, messageOf } from '../core/errors.js'
import type { Forge } from '../core/forge.js'
import type { StoredFile } from '../core/ports.js'
import { statusOf } from './client.js'
import { needing, repeatable, type Api } from './shared.js'

export function createSigning(api: Api): Pick<Forge, 'signCommit' | 'createBranch'> {
  const { name } = api
  const { git } = api.octokit.rest
  const store = async <T>(request: () => Promise<{ data: T }>): Promise<T> =>
    (await needing('contents: write', repeatable(api, request))).data

  return {
    async signCommit({ parent, parentTree, tree, files, message }) {
      const entries: { path: string; mode: StoredFile['mode']; type: 'blob' | 'commit'; sha: string | null }[] = []
      for (const { path, mode, content } of files) {
        if (mode === '160000') {
          entries.push({ path, mode, type: 'commit', sha: content && Buffer.from(content).toString() })
          continue
        }
        const fields = content && { ...name, content: Buffer.from(content).toString('base64'), encoding: 'base64' }
        const blob = fields && (await store(() => git.createBlob(fields)))
        entries.push({ path, mode, type: 'blob', sha: blob && blob.sha })
      }
      const built = await store(() => git.createTree({ ...name, base_tree: parentTree, tree: entries }))
      if (built.sha !== tree) {
        throw new Fault(
          `GitHub built the tree ${built.sha}, not the reviewed ${tree}, so nothing was pushed. Run again without \`sign-commits\`.`,
        )
      }
      // GitHub signs only a commit that names no author and no committer.
      const commit = await store(() => git.createCommit({ ...name, message, tree, parents: [parent] }))
      if (commit.verification?.verified === false) {
        throw new Fault(
          "GitHub did not sign the commit, so nothing was pushed. `sign-commits` needs the workflow's token or a GitHub App's, not a personal one.",
        )
      }
      return commit.sha
    },

    createBranch(branch, sha) {
      const create = repeatable(api, () => git.createRef({ ...name, ref: `refs/heads/${branch}`, sha })).then(
        () => true,
        (error: unknown) => {
          if (statusOf(error) === 422 && /already exists/i.test(messageOf(error))) return false
          throw error
        },
      )
      return needing('contents: write', create)
    },
  }
}
