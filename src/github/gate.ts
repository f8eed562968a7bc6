import { Fault } from '../core/errors.js'
import type { GateForge, GateTarget } from '../core/forge.js'
import { answered, explain, LOCKED } from './client.js'
import { gatedPull, type Gated } from './event.js'
import { toAccount } from './posts.js'
import { canWrite, commentOnce, needing, postStatus, unless, type Api } from './shared.js'

/** An entry of an issue's events on GitHub, or of its timeline on Gitea. */
interface LabelEntry {
  id?: number
  created_at?: string
  event?: string
  type?: string
  body?: string
  label?: { name?: string } | null
  actor?: { login: string } | null
  user?: { login: string } | null
}

export const GATE_CONTEXT = 'reflectdiff/gate'
const READ = 'pull-requests: read'
const WRITE = 'pull-requests: write'
const PAGE = { per_page: 100 }

export async function getPull({ octokit, name }: Api, number: number): Promise<Gated> {
  return gatedPull((await needing(READ, octokit.rest.pulls.get({ ...name, pull_number: number }))).data, number)
}

/** Each with its time in milliseconds and the account that posted it, where the forge says. */
export async function statusesOf(
  { octokit, name }: Api,
  ref: string,
): Promise<{ context: string; state: string; description: string; at?: number; by?: string }[]> {
  const listing = octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...name, ref, ...PAGE })
  const all = (await needing('statuses: read', unless([403, 404, 422], listing))) ?? []
  return all.map(({ context, state, description, created_at, creator, ...rest }) => ({
    context,
    // Gitea has another name for the state.
    state: state ?? (rest as { status?: string }).status,
    description: description ?? '',
    at: Date.parse(created_at) || undefined,
    by: creator?.login,
  }))
}

/** `url` is where a status links to. */
export function createGateForge(api: Api, { head, number = 0 }: GateTarget, url: string | undefined): GateForge {
  const { octokit, name } = api
  const { issues, pulls, users } = octokit.rest
  const issue = { ...name, issue_number: number }
  const pull = { ...name, pull_number: number }

  const comments: GateForge['comments'] = async () => {
    const all = await needing(READ, octokit.paginate(issues.listComments, { ...issue, ...PAGE }))
    return all.map(({ id, body, user }) => {
      const { login: author, bot } = toAccount(user)
      return { id, body: body ?? '', author, bot }
    })
  }

  return {
    comments,
    canWrite: login => canWrite(api, login),

    async current() {
      if (number === 0) return undefined
      // The event has said enough to go on without it.
      return (await getPull(api, number).catch(() => undefined))?.target
    },

    async viewer() {
      const answer = await needing(READ, unless([401, 403, 404], users.getAuthenticated()))
      return answer?.data.login
    },

    async writeComment(id, body) {
      const write = async (): Promise<void> => {
        const updated =
          id !== undefined && (await unless([404], issues.updateComment({ ...name, comment_id: id, body })))
        if (!updated) await commentOnce(api, number, body)
      }
      if (await allowed(needing(WRITE, write()))) return true
      // The refusal does not always name the lock.
      if ((await pulls.get(pull).catch(() => undefined))?.data.locked) throw new Fault(LOCKED)
      return false
    },

    postStatus: ({ state, description }) =>
      allowed(postStatus(api, { sha: head, context: GATE_CONTEXT, state, description, url })),

    statuses: async commit => (await statusesOf(api, commit)).filter(({ context }) => context === GATE_CONTEXT),

    async labelEvent(label) {
      const list = async (): Promise<unknown[] | undefined> =>
        (await unless([404], octokit.paginate(issues.listEvents, { ...issue, ...PAGE }))) ??
        unless([404], octokit.paginate(issues.listEventsForTimeline, { ...issue, ...PAGE }))
      const entries = ((await needing(READ, list())) ?? []) as LabelEntry[]
      const sets = entries
        .filter(({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'))
        .filter(entry => entry.label?.name?.toLowerCase() === label.toLowerCase())
      const last = sets.at(-1)
      const by = (last?.actor ?? last?.user)?.login
      return by === undefined ? undefined : { id: String(last?.id ?? last?.created_at ?? sets.length), by }
    },

    async inlineComments() {
      const listing = octokit.paginate(pulls.listReviewComments, { ...pull, ...PAGE })
      return (await needing(READ, unless([404, 405], listing)))?.map(({ body }) => body)
    },

    async postInline(inline) {
      const anchored = inline.map(({ path, startLine, line, body }) => {
        const range = startLine < line ? { start_line: startLine, start_side: 'RIGHT' } : {}
        return { path, line, side: 'RIGHT', ...range, body }
      })
      const body = 'Suggestions from Reflectdiff. They do not affect the verdict.'
      try {
        await pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments: anchored })
        return 'posted'
      } catch (error) {
        if (answered(error, 422)) return 'refused'
        if (answered(error, 403)) return 'forbidden'
        throw explain(error, WRITE)
      }
    },
  }
}

async function allowed(write: Promise<void>): Promise<boolean> {
  try {
    await write
    return true
  } catch (fault) {
    if (answered((fault as Error).cause, 403)) return false
    throw fault
  }
}
