import { randomUUID } from 'node:crypto'
import { Fault } from '../core/errors.js'
import { oneLine, shorten } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { httpUrl, isOnGitHub } from '../http/hosts.js'
import { retry } from '../http/retry.js'
import { GitFailure, type Git } from './git.js'
import { isShallow, type Repository } from './repository.js'

/** The checkout's `origin`. Nothing here moves a local branch or runs a hook. */
export interface Remote {
  /** As configured, or nothing when there is no such remote. It may hold credentials. */
  url(): Promise<string | undefined>
  /** The branch that origin's HEAD names. */
  defaultBranch(): Promise<string | undefined>
  /** The commits that these full ref names point to. A ref that does not exist is absent. */
  list(refs: string[]): Promise<Map<string, string>>
  /** A branch that keeps this one from being created: git cannot hold both `a` and `a/b`. */
  branchInTheWay(branch: string): Promise<string | undefined>
  /** Resolves to a commit id for each. `depth` applies to a shallow checkout only, so a full clone stays full. */
  fetch(refsOrCommits: string[], options?: { depth?: number }): Promise<string[]>
  /**
   * Points the branch at `to`, only if it is now at `from` (nothing: only if it does not exist).
   * Resolves to false when someone else moved it first.
   */
  push(branch: string, move: { from: string | undefined; to: string }): Promise<boolean>
  /** Throws unless origin would let us push. It sends nothing. */
  tryPush(commit: string): Promise<void>
}

/** A ref or a commit that was asked for is not there. */
export class MissingOnOrigin extends Fault {}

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

export function createRemote({ git }: Pick<Repository, 'git'>, access: Access): Remote {
  const configs = new Map<string, Promise<[string, string][]>>()

  async function talk(command: 'ls-remote' | 'fetch' | 'push', args: string[]): Promise<string> {
    const direction = command === 'push' ? '--push' : ''
    if (!configs.has(direction)) configs.set(direction, authorization(git, access, direction ? [direction] : []))
    const config: [string, string][] = [
      ...(await configs.get(direction)!),
      ['remote.origin.mirror', 'false'],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '300'],
    ]
    return retry(
      () => git.text([command, ...args], { config }),
      (error, attempt) => {
        const passing = error instanceof GitFailure && isTransient(outputOf(error))
        return passing && attempt < ATTEMPTS ? attempt * (100 + Math.random() * 200) : undefined
      },
    )
  }

  function listing(args: string[]): Promise<string> {
    return talk('ls-remote', args).catch((error: unknown) => {
      throw explainFailure(error, 'read from origin', 'contents: read')
    })
  }

  async function list(refs: string[]): Promise<Map<string, string>> {
    // With --heads the server leaves out tags and pull refs, of which there can be very many.
    const only = refs.every(ref => ref.startsWith('refs/heads/')) ? ['--heads'] : []
    const lines = await listing([...only, 'origin', ...refs])
    const pairs = lines.split('\n').map(line => line.split('\t').reverse() as [string, string])
    return new Map(pairs.filter(([ref]) => refs.includes(ref)))
  }

  return {
    list,

    async url() {
      return (await git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined
    },

    async defaultBranch() {
      return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await listing(['--symref', 'origin', 'HEAD']))?.[1]
    },

    async branchInTheWay(branch) {
      const ref = `refs/heads/${branch}`
      const above = branch
        .split('/')
        .map((_, index, parts) => `refs/heads/${parts.slice(0, index).join('/')}`)
        .slice(1)
      const found = (await listing(['--heads', 'origin', ...above, `${ref}/*`])).split(/[\t\n]/)
      return found.find(other => above.includes(other) || other.startsWith(`${ref}/`))?.slice('refs/heads/'.length)
    },

    async fetch(wanted, { depth } = {}) {
      if (wanted.length === 0) return []
      const shallow = depth !== undefined && (await isShallow(git))
      // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
      const folder = `refs/reflectdiff/${randomUUID()}`
      const refs = wanted.map((_, index) => `${folder}/${index}`)
      try {
        await talk('fetch', [
          ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
          ...(shallow ? [`--depth=${depth}`] : []),
          'origin',
          ...wanted.map((source, index) => `+${source}:${refs[index]}`),
        ])
        return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n')
      } catch (error) {
        throw explainFailure(error, `fetch ${wanted.join(', ')} from origin`, 'contents: read')
      } finally {
        await git.text(['update-ref', '--stdin'], {
          input: `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`,
        })
      }
    },

    async tryPush(commit) {
      const flags = ['--dry-run', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no']
      await talk('push', [...flags, 'origin', `${commit}:refs/heads/reflectdiff/${randomUUID()}`]).catch(
        (error: unknown) => {
          throw explainFailure(error, 'push to origin', 'contents: write')
        },
      )
    },

    async push(branch, { from, to }) {
      const ref = `refs/heads/${branch}`
      try {
        await talk('push', [
          ...['--porcelain', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'],
          `--force-with-lease=${ref}:${from ?? ''}`,
          'origin',
          `${to}:${ref}`,
        ])
        return true
      } catch (error) {
        // The branch itself says what happened: the answer to a push that worked can get lost.
        const now = await list([ref]).then(
          heads => heads.get(ref),
          () => from,
        )
        if (now === from) throw explainFailure(error, `push ${branch} to origin`, 'contents: write')
        return now === to
      }
    },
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
  const Failure = MISSING.test(output) ? MissingOnOrigin : Fault
  return new Failure(`Could not ${action} (${shorten(oneLine(output), 500)}). ${advice}`)
}
