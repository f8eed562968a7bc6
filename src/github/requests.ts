import { Fault } from '../core/errors.js'
import type { RequestForge } from '../core/requests.js'
import { failedJobs } from './logs.js'
import { toIssue, toPost } from './posts.js'
import { commentOnce, needing, unless, writersOf, type Api } from './shared.js'
import { createThreads } from './threads.js'

export function createRequestForge(api: Api, number: number, isPull = false): RequestForge {
  const { octokit, name } = api
  const { issues, reactions } = octokit.rest
  const issue = { ...name, issue_number: number }
  const scope = (): string => (isPull ? 'pull-requests' : 'issues')

  return {
    ...createThreads(api, number),
    canWrite: writersOf(api),
    failedJobs: (head, room) => failedJobs(api, head, room),

    async issue() {
      const answer = await needing('issues: read', unless([404, 410], issues.get(issue)))
      if (!answer) {
        throw new Fault(
          `${name.owner}/${name.repo} has no issue or pull request ${number} that the token may read. Check \`issue\`, and add \`issues: read\` to the workflow's \`permissions\`.`,
        )
      }
      const found = toIssue(answer.data)
      isPull = found.isPull
      return found
    },

    async comments() {
      const listing = octokit.paginate(issues.listComments, { ...issue, per_page: 100 })
      return (await needing(`${scope()}: read`, listing)).map(toPost)
    },

    async labels() {
      const listing = octokit.paginate(issues.listEvents, { ...issue, per_page: 100 })
      return ((await needing('issues: read', unless([404], listing))) ?? []).flatMap(({ event, actor, ...rest }) =>
        event === 'labeled' && 'label' in rest
          ? toPost({ user: actor, body: rest.label.name, created_at: rest.created_at })
          : [],
      )
    },

    async react(gesture) {
      const content = 'eyes'
      const comment = { ...name, comment_id: gesture?.id ?? 0, content } as const
      const send = (): Promise<unknown> => {
        if (gesture?.kind === 'comment') return reactions.createForIssueComment(comment)
        if (gesture?.kind === 'review-comment') return reactions.createForPullRequestReviewComment(comment)
        return reactions.createForIssue({ ...issue, content })
      }
      await needing(`${scope()}: write`, send())
    },

    comment: body => needing(`${scope()}: write`, commentOnce(api, number, body)),
  }
}
