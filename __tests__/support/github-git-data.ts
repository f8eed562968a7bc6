import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { FakeGitHub, Json } from './github.js'
import { temporaryFolder, testEnv } from './repository.js'

/** The git data API, writing real objects. A commit that names no author gets a signature header, as on GitHub. */
export function addGitData(github: FakeGitHub) {
  const git = (args: string[], input: string | Buffer = '', env = {}) =>
    execFileSync('git', args, { cwd: github.bare, env: testEnv(env), input, encoding: 'utf8' }).trim()
  const created = (body: Json) => ({ status: 201, body })

  github.route('POST', '/git/blobs', ({ body }) =>
    created({ sha: git(['hash-object', '-w', '--stdin'], Buffer.from(body.content, body.encoding)) }),
  )
  github.route('POST', '/git/trees', ({ body }) => {
    const env = { GIT_INDEX_FILE: join(temporaryFolder(), 'index') }
    const lines = body.tree.map(
      ({ mode, sha, path }: Json) => `${sha ? `${mode} ${sha}` : `0 ${'0'.repeat(40)}`}\t${path}\0`,
    )
    git(['read-tree', body.base_tree], '', env)
    git(['update-index', '-z', '--index-info'], lines.join(''), env)
    return created({ sha: git(['write-tree'], '', env) })
  })
  github.route('POST', '/git/commits', ({ body }) => {
    const verified = !body.author && !body.committer
    const now = `${Math.floor(Date.now() / 1000)} +0000`
    const headers = [
      `tree ${body.tree}`,
      ...body.parents.map((parent: string) => `parent ${parent}`),
      `author app[bot] <app@example.com> ${now}`,
      `committer GitHub <noreply@example.com> ${now}`,
      ...(verified ? ['gpgsig -----BEGIN PGP SIGNATURE-----\n \n fake\n -----END PGP SIGNATURE-----'] : []),
    ]
    const sha = git(['hash-object', '-t', 'commit', '-w', '--stdin'], `${headers.join('\n')}\n\n${body.message}`)
    return created({ sha, verification: { verified } })
  })
  github.route('POST', '/git/refs', ({ body }) => {
    if (git(['for-each-ref', body.ref])) return { status: 422, body: { message: 'Reference already exists' } }
    git(['update-ref', body.ref, body.sha, ''])
    return created({ ref: body.ref })
  })
}

export function addAutoMerge(github: FakeGitHub) {
  github.route('POST', '/graphql', ({ body: { query, variables } }) => {
    const pull = github.sync(github.pulls.find(({ number }) => variables.pullRequestId === `PR_${number}`)!)
    const enable = query.includes('enablePullRequestAutoMerge')
    if (enable ? variables.expectedHeadOid !== pull.sha : !pull.autoMerge) {
      return { body: { errors: [{ message: enable ? 'The head has moved' : 'Auto-merge is not enabled' }] } }
    }
    pull.autoMerge = enable ? { method: variables.mergeMethod } : null
    return { body: { data: {} } }
  })
}
