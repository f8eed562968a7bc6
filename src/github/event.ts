import { z } from 'zod'
import { UserError } from '../core/errors.js'
import { objectId } from '../core/outcome-schema.js'
import type { Api } from './client.js'

/** The commit that is gated, as the event or the dispatch names it. */
export interface GateTarget {
  head: string
  /** Of the pull request. It is 0 for a merge group whose ref does not say which one it was made for. */
  number: number
  queued: boolean
  /** The labels at the time of the event, if it lists them. */
  labels?: string[]
  /** The event is the opening of the pull request, so it has had no other head. */
  opened: boolean
  /** The event is someone setting this label on this head. */
  labelled?: { label: string; by: string }
  /** The head before the push that this event reports. */
  before?: string
}

/** The commit to gate, and where its two ends can be fetched. */
export interface Gated {
  target: GateTarget
  ends: { head: string; headRef?: string; base?: string; baseBranch?: string }
  branch: string | null
  url: string | null
  /** GitHub gives such a run no secrets. */
  withoutSecrets: boolean
  isLocked?: boolean
}

/** A workflow run that has ended, and so started the gate. */
export interface EndedRun {
  /** For a pull request's own run: the commit, and the repository and branch that it was pushed to. */
  head?: { sha: string; repository?: string; branch?: string }
  /** In milliseconds, or NaN if the event does not say. */
  startedAt: number
  /** A maintainer has yet to allow this contributor's runs. */
  awaitsApproval: boolean
  defaultBranch?: string
}

/** GitHub and Gitea differ in what they leave out, so only what the gate cannot do without is required. */
const maybe = <T extends z.ZodType>(shape: T): z.ZodCatch<z.ZodOptional<T>> => shape.optional().catch(undefined)
const name = maybe(z.string().min(1))
const repo = maybe(z.object({ full_name: name }))
const user = maybe(z.object({ login: z.string() }))

const pullShape = z.object({
  number: maybe(z.number()),
  html_url: name,
  locked: maybe(z.boolean()),
  user,
  labels: maybe(z.array(z.object({ name: z.string() }))),
  head: z.object({ sha: objectId, ref: name, repo }),
  base: z.object({ sha: maybe(objectId), ref: name, repo }),
})

const eventShape = z.object({
  action: name,
  number: maybe(z.number()),
  before: maybe(objectId),
  sender: user,
  label: maybe(z.object({ name: z.string() })),
  pull_request: z.unknown().optional(),
  merge_group: z.object({ head_sha: objectId, head_ref: name, base_sha: maybe(objectId), base_ref: name }).nullish(),
  workflow_run: z
    .object({
      ...{ event: name, conclusion: name, run_started_at: name },
      ...{ head_sha: objectId, head_branch: name, head_repository: repo },
    })
    .nullish(),
  repository: maybe(z.object({ default_branch: name })),
})

/** What a workflow's event says should be gated. The title, the description and the comments are never taken from it. */
export function gatedByEvent(payload: unknown): Gated | EndedRun | undefined {
  const event = parse(eventShape, payload, "The workflow's event")
  if (event.workflow_run) {
    // Its `pull_requests` is empty for a fork, and can name the pull requests of other repositories.
    const { event: cause = 'pull_request', ...run } = event.workflow_run
    const head = { sha: run.head_sha, repository: run.head_repository?.full_name, branch: run.head_branch }
    return {
      head: /^pull_request(_target)?$/.test(cause) ? head : undefined,
      startedAt: Date.parse(run.run_started_at ?? ''),
      awaitsApproval: run.conclusion === 'action_required',
      defaultBranch: event.repository?.default_branch,
    }
  }
  if (event.merge_group) {
    const { head_sha: head, head_ref: headRef, base_sha: base, base_ref: baseRef } = event.merge_group
    const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(headRef ?? '')?.[1] ?? 0)
    return {
      target: { head, number, queued: true, opened: false },
      // The group's own base holds the entries ahead of it in the queue, which have runs of their own.
      ends: { head, headRef, base, baseBranch: base ? undefined : baseRef?.replace(/^refs\/heads\//, '') },
      branch: null,
      url: null,
      withoutSecrets: false,
    }
  }
  if (!event.pull_request) return undefined
  const gated = gatedPull(event.pull_request, event.number)
  const { action, label, sender, before } = event
  const labelled = action === 'labeled' && label && sender ? { label: label.name, by: sender.login } : undefined
  return { ...gated, target: { ...gated.target, opened: action === 'opened', labelled, before } }
}

/** From a pull request as an event or the API has it. */
export function gatedPull(payload: unknown, knownNumber: number | undefined): Gated {
  const { head, base, labels, number = knownNumber, ...pull } = parse(pullShape, payload, 'The pull request')
  if (number === undefined) throw new UserError('The event does not give the number of its pull request.')
  if (!base.sha && !base.ref) throw new UserError(`Pull request ${number} names no base.`)
  const fork = base.repo !== undefined && head.repo?.full_name !== base.repo.full_name
  return {
    target: { head: head.sha, number, queued: false, labels: labels?.map(label => label.name), opened: false },
    // The head's branch name is never fetched: for a fork, it would name another repository's branch.
    ends: { head: head.sha, headRef: `refs/pull/${number}/head`, base: base.sha, baseBranch: base.ref },
    branch: head.ref ?? null,
    url: pull.html_url ?? null,
    withoutSecrets: fork || pull.user?.login === 'dependabot[bot]',
    isLocked: pull.locked,
  }
}

function parse<T>(shape: z.ZodType<T>, payload: unknown, what: string): T {
  const parsed = shape.safeParse(payload)
  if (parsed.success) return parsed.data
  const fields = parsed.error.issues.map(({ path }) => path.join('.')).join(', ')
  throw new UserError(
    `${what} lacks a valid ${fields || 'body'}. Set \`pull-request\` to the number of the one to gate.`,
  )
}

export async function getGated({ octokit, name }: Api, number: number): Promise<Gated> {
  return gatedPull((await octokit.rest.pulls.get({ ...name, pull_number: number })).data, number)
}
