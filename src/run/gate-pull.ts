import { readFile } from 'node:fs/promises'
import { Fault, messageOf } from '../core/errors.js'
import { goOnFrom, type ReportParts, verdictParts } from '../core/report.js'
import type { GatedPull } from '../gate/gating.js'
import { gatePull } from '../gate/index.js'
import { plainDigest } from '../gate/record.js'
import { createSeal } from '../gate/seal.js'
import { createOctokit, repositoryOf } from '../github/client.js'
import { gatedByEvent, type Gated } from '../github/event.js'
import { createGateForge, getPull } from '../github/gate.js'
import { runUrlOf } from '../http/hosts.js'
import { fetchRange, sameTreeCommits } from '../repo/range.js'
import { createRemote } from '../repo/remote.js'
import type { Repository } from '../repo/repository.js'
import { hasEndpoint } from './asker.js'
import { openGating } from './gating.js'
import type { Session } from './session.js'

const MOST_TWINS = 10

export async function readEvent({ env, settings }: Session): Promise<Gated | undefined> {
  if (!env.GITHUB_EVENT_PATH) return undefined
  let payload: unknown
  try {
    payload = JSON.parse(await readFile(env.GITHUB_EVENT_PATH, 'utf8'))
  } catch (error) {
    if (settings.pullRequest !== undefined) return undefined
    throw new Fault(`GITHUB_EVENT_PATH must name the event's JSON file: ${messageOf(error)}`)
  }
  return gatedByEvent(payload)
}

/** Gates the pull request that `pull-request` names, or else the event's. */
export async function gateOnForge(session: Session, repository: Repository, event?: Gated): Promise<ReportParts> {
  const { settings, env, notify, signal, redact } = session
  const { githubToken: token, apiKey, pullRequest } = settings
  if (!token) throw new Fault('Gating a pull request needs `github-token`, or GITHUB_TOKEN in the environment.')
  const remote = createRemote(repository, { token, env })
  const name = repositoryOf(env, await remote.url())
  const api = { octokit: await createOctokit({ token, env, notify, signal }), name, notify, signal }
  const pinned = pullRequest === undefined || pullRequest === event?.target.number ? event : undefined
  const { target, ends, branch, url, withoutSecrets } = pinned ?? (await getPull(api, pullRequest!))
  const pullRequestNumber = target.queued ? null : target.number

  const seal = apiKey ? createSeal(apiKey, `${name.owner}/${name.repo}#${target.number}`, redact) : undefined
  const unkeyed = !apiKey && pinned && (withoutSecrets || env.GITHUB_ACTOR === 'dependabot[bot]')
  const route = `A maintainer can gate it by dispatching a workflow (workflow_dispatch) with \`pull-request: ${target.number}\`.`
  let goal = session.goal
  const pull: GatedPull = {
    settings,
    target,
    forge: createGateForge(api, target, runUrlOf(env)),
    seal,
    notify,
    redact,
    hint: unkeyed ? `Runs for a fork or for Dependabot get no secrets, so \`api-key\` is empty. ${route}` : undefined,
    async open() {
      if (!hasEndpoint(session)) throw new Fault(`There is no API key.${unkeyed ? '' : ' Set `api-key`.'}`)
      if (!seal) {
        const message = 'Without `api-key` the verdict cannot be stored safely, so a rerun asks the model again.'
        notify({ type: 'warning', message: `${message} If the endpoint needs no key, give any long secret.` })
      }
      const range = await fetchRange(repository.git, remote, ends)
      const twins = await sameTreeCommits(repository.git, range, MOST_TWINS)
      const gating = await openGating(session, repository, range, seal?.digest ?? plainDigest)
      goal = gating.goal
      return { ...gating, twins }
    },
  }
  return goOnFrom({ headSha: target.head, branch, pullRequestNumber, pullRequestUrl: url }, async () => ({
    ...verdictParts(await gatePull(pull)),
    goal: goal ?? null,
  }))
}
