import { randomUUID } from 'node:crypto'
import { UserError } from '../core/errors.js'
import { oneLine, remembered, shorten } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { httpUrl, isOnGitHub } from '../http/hosts.js'
import { retry } from '../http/retry.js'
import { foldersAbove } from '../patch/index.js'
import { GitFailure, type Git } from './git.js'
import { isShallow } from './repository.js'

/** A ref or a commit that was asked for is not there. */
export class MissingOnOrigin extends UserError {}

const ATTEMPTS = 3

const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i

const TRANSIENT =
  /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed? ?out|try again|temporar(y|ily)|service unavailable|bad gateway|internal (server )?error|fatal error in commit_refs|rejected\] \(fail(ure|ed)\)|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i

const IN_THE_WAY = /exists; cannot create|directory.file conflict|refname conflict/i

const AGAINST_RULES = /rule violations|protected branch|refusing to allow/i

const DENIED =
  /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i

export interface Access {
  token?: string
  env: Environment
}

/** The configuration that sends the token to origin, if that is on the same GitHub. */
export async function authorization(
  git: Git,
  { token, env }: Access,
  flags: string[] = [],
): Promise<[string, string][]> {
  const url = httpUrl((await git.text(['remote', 'get-url', ...flags, 'origin'])).trim())
  if (!token || !url || !isOnGitHub(url, env)) return []
  const key = `http.${url.origin}${url.pathname}.extraheader`
  // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
  return [
    [key, ''],
    [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
  ]
}

/** Whatever the user's configuration says, a push runs no hook and sends only the one commit. */
const PUSH_OPTIONS = ['--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no']

/** The checkout's `origin`. Nothing here moves a local branch or runs a hook. */
export class Origin {
  private readonly configs = new Map<boolean, Promise<[string, string][]>>()

  constructor(
    readonly git: Git,
    private readonly access: Access,
  ) {}

  /** As configured, or nothing when there is no such remote. It may hold credentials. */
  async url(): Promise<string | undefined> {
    return (await this.git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined
  }

  /** The branch that origin's HEAD names. */
  async defaultBranch(): Promise<string | undefined> {
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await this.list('--symref', 'origin', 'HEAD'))?.[1]
  }

  /** The commit that a full ref name points to, if there is such a ref. */
  async headOf(ref: string): Promise<string | undefined> {
    // With --heads the server leaves out tags and pull refs, of which there can be very many.
    const lines = (await this.list(...(ref.startsWith('refs/heads/') ? ['--heads'] : []), 'origin', ref)).split('\n')
    return lines.map(line => line.split('\t')).find(([, name]) => name === ref)?.[0]
  }

  /** A branch that keeps this one from being created: git cannot hold both `a` and `a/b`. */
  async branchInTheWay(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`
    const above = foldersAbove(branch).map(folder => `refs/heads/${folder}`)
    const found = (await this.list('--heads', 'origin', ...above, `${ref}/*`)).split(/[\t\n]/)
    return found.find(other => above.includes(other) || other.startsWith(`${ref}/`))?.slice('refs/heads/'.length)
  }

  /** Gives a commit id for each ref or commit. `depth` applies to a shallow checkout only, so a full clone stays full. */
  async fetch(wanted: string[], { depth }: { depth?: number } = {}): Promise<string[]> {
    const { git } = this
    const shallow = depth !== undefined && (await isShallow(git))
    // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
    const folder = `refs/reflectdiff/${randomUUID()}`
    const refs = wanted.map((_, index) => `${folder}/${index}`)
    try {
      await this.talk('fetch', `fetch ${wanted.join(', ')} from origin`, [
        ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
        ...(shallow ? [`--depth=${depth}`] : []),
        'origin',
        ...wanted.map((source, index) => `+${source}:${refs[index]}`),
      ])
      return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n')
    } finally {
      const input = `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`
      await git.text(['update-ref', '--stdin'], { input })
    }
  }

  /** Throws unless origin would let us push. It sends nothing. */
  async tryPush(commit: string): Promise<void> {
    const ref = `refs/heads/reflectdiff/${randomUUID()}`
    await this.talk('push', 'push to origin', ['--dry-run', ...PUSH_OPTIONS, 'origin', `${commit}:${ref}`])
  }

  /**
   * Points the branch at `to`, but only if it is now at `from`. With no `from`, the branch must not exist yet. Gives
   * false when someone else moved it first.
   */
  async push(branch: string, { from, to }: { from: string | undefined; to: string }): Promise<boolean> {
    const ref = `refs/heads/${branch}`
    const args = ['--porcelain', ...PUSH_OPTIONS, `--force-with-lease=${ref}:${from ?? ''}`, 'origin', `${to}:${ref}`]
    try {
      await this.talk('push', `push ${branch} to origin`, args)
      return true
    } catch (error) {
      // The branch itself says what happened: the answer to a push that worked can get lost.
      const now = await this.headOf(ref).catch(() => from)
      if (now === from) throw error
      return now === to
    }
  }

  private list(...args: string[]): Promise<string> {
    return this.talk('ls-remote', 'read from origin', args)
  }

  /** `action` says what is being done, for an error's message. */
  private async talk(command: 'ls-remote' | 'fetch' | 'push', action: string, args: string[]): Promise<string> {
    const pushes = command === 'push'
    const config: [string, string][] = [
      ...(await remembered(this.configs, pushes, () => authorization(this.git, this.access, pushes ? ['--push'] : []))),
      ['remote.origin.mirror', 'false'],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '300'],
    ]
    const waitAfter = (error: unknown, attempt: number): number | undefined => {
      const mayPass = error instanceof GitFailure && isTransient(outputOf(error))
      return mayPass && attempt < ATTEMPTS ? attempt * (100 + Math.random() * 200) : undefined
    }
    return retry(() => this.git.text([command, ...args], { config }), waitAfter).catch((error: unknown) => {
      throw explainFailure(error, action, pushes ? 'contents: write' : 'contents: read')
    })
  }
}

function isTransient(output: string): boolean {
  // A branch is named after its goal, which can be about a timeout.
  const words = output.replace(/refs\/[^\s.']+/g, '')
  return TRANSIENT.test(words) && ![MISSING, DENIED, IN_THE_WAY, AGAINST_RULES].some(lasting => lasting.test(words))
}

function outputOf(failure: GitFailure): string {
  return `${failure.stderr}\n${failure.stdout}`
}

function explainFailure(error: unknown, action: string, permissionLine: string): unknown {
  if (!(error instanceof GitFailure)) return error
  const output = outputOf(error).replace(/(\w:\/\/)[^\s/@]+@/g, '$1')
  let advice = 'Check the remote and the network, and run again.'
  if (/verified signature|signed commit/i.test(output)) {
    advice = 'The branch takes only signed commits: set `sign-commits: true`.'
  } else if (DENIED.test(output)) {
    advice = `Add \`${permissionLine}\` to the workflow's \`permissions\`, or give a fresh token with that permission.`
  } else if (IN_THE_WAY.test(output)) {
    advice = 'Git cannot hold both of these branches: set `branch` to another name.'
  } else if (/remote rejected/.test(output) && isTransient(output)) {
    advice = 'The server failed each time that it was asked: run again later.'
  } else if (/remote rejected/.test(output)) {
    advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow."
  }
  const Failure = MISSING.test(output) ? MissingOnOrigin : UserError
  return new Failure(`Could not ${action} (${shorten(oneLine(output), 500)}). ${advice}`)
}
