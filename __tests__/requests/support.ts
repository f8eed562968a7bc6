import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fix, project } from '../publish/project.js'
import { issueJson, type ReviewThread } from '../support/github-conversation.js'
import { pullJson, user } from '../support/github-operations.js'
import { BOT, type Json } from '../support/github.js'
import { temporaryFolder } from '../support/repository.js'

export const ISSUE = 100

export function eventEnv(name: string, payload: Json) {
  const path = join(temporaryFolder(), 'event.json')
  writeFileSync(path, JSON.stringify(payload))
  return { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path }
}

/** A repository with a stranger's issue, and ways to make each kind of event there. */
export async function conversation(files?: Record<string, string>) {
  const { github, night, proposal } = await project(files)
  const issue = { number: ISSUE, title: 'The greeting has a typo', body: 'It says helo.', author: 'visitor' }
  github.issues.push(issue)
  const json = ({ id, author, body, at }: Json) => ({ id, body, user: user(author), created_at: at, updated_at: at })

  return {
    ...{ github, night, proposal, issue },

    commented(number: number, body: string, author = 'maintainer') {
      const comment = json(github.comment(number, author, body))
      return eventEnv('issue_comment', { action: 'created', issue: issueJson(github, number), comment })
    },
    labelled(name: string, by = 'maintainer') {
      github.labelled.push({ number: ISSUE, author: by, body: name, at: github.now() })
      return eventEnv('issues', {
        action: 'labeled',
        issue: issueJson(github, ISSUE),
        label: { name },
        sender: user(by),
      })
    },
    reviewed(body: string | null) {
      const { id, at } = github.review(1, 'maintainer', body ?? '')
      const review = { id, body, user: user('maintainer'), submitted_at: at }
      const pull_request = pullJson(github, github.pulls[0]!)
      return eventEnv('pull_request_review', { action: 'submitted', pull_request, review })
    },
    replied(thread: ReviewThread, body: string) {
      const comment = { ...json(github.reply(thread, 'maintainer', body)), in_reply_to_id: thread.comments[0]!.id }
      const pull_request = pullJson(github, github.pulls[0]!)
      return eventEnv('pull_request_review_comment', { action: 'created', pull_request, comment })
    },

    /** Runs on an event, as a workflow with the trigger would. */
    serve: (event: Record<string, string>, script = fix(), { env, ...options }: Json = {}) =>
      night(script, { goal: undefined, trigger: '/reflectdiff', ...options, env: { ...github.env, ...event, ...env } }),
    answers: (number: number) =>
      github.comments
        .filter(each => each.number === number && each.author === BOT && each.body.includes('reflectdiff:answer'))
        .map(({ body }) => body),
  }
}
