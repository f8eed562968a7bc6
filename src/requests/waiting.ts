import { messageOf } from '../core/errors.js'
import { sections } from '../core/text.js'
import { canWrite } from '../github/access.js'
import type { Activity } from '../github/activity.js'
import type { Api } from '../github/client.js'
import { commentsOn, labelsSetOn, type Post } from '../github/posts.js'
import { reviewsOf, unresolvedThreads } from '../github/reviews.js'
import { answersIn, unfinishedKey } from './answer.js'
import { requestBy, type WorkRequest } from './recognize.js'
import { isTrusted } from './text.js'

/** In milliseconds. An older request was never waiting for a job, and its author no longer expects an answer. */
const LONGEST_WAIT = 24 * 3600_000
/** In milliseconds. A review and its comments are submitted together, and their times can differ by this much. */
const SAME_REVIEW = 1000
const SUPERSEDED = 'A newer request has been answered since this one.'

/**
 * The requests that an event's job must serve, oldest first. This is the one place that decides who may ask.
 *
 * GitHub keeps one waiting job in a concurrency group, and cancels it when another arrives, even a stranger's. So each
 * job serves the event's own request and every earlier one that has no answer. Those for work become one request.
 */
export async function waitingRequests(
  api: Api,
  event: Activity,
  trigger: string,
  goal?: string,
): Promise<WorkRequest[] | string> {
  const own = await permitted(api, event, trigger)
  return unanswered(api, event, own, trigger).then(
    waiting => (typeof waiting === 'string' ? waiting : together(waiting, goal)),
    // Without the conversation we cannot tell what was answered already. So no work is done, and the asker is told of
    // the failure.
    (error: unknown) => (own ? [{ ...own, failure: messageOf(error) }] : Promise.reject(error)),
  )
}

async function permitted(api: Api, activity: Activity, trigger: string): Promise<WorkRequest | undefined> {
  const request = requestBy(activity, trigger)
  return request && (await canWrite(api, request.author)) ? request : undefined
}

/** Reads the conversation for the requests that wait beside the event's `own`, or gives the reason why none does. */
async function unanswered(
  api: Api,
  event: Activity,
  own: WorkRequest | undefined,
  trigger: string,
): Promise<WorkRequest[] | string> {
  const comments = await commentsOn(api, event.issue.number)
  const listed: WorkRequest[] = []
  for (const activity of await activitiesOn(api, event, comments)) {
    const request = await permitted(api, activity, trigger)
    if (request) listed.push(request)
  }
  const answered = withKeysOf(await answersIn(api, comments), listed, own)
  const isOwn = ({ activity }: WorkRequest): boolean => activity!.kind === event.kind && activity!.id === event.id
  const twin = own && listed.findLast(isOwn)
  const isDone = ({ key }: WorkRequest): boolean => answered.has(key)
  const wasTried = ({ key }: WorkRequest): boolean => answered.has(unfinishedKey(key))
  const lastDone = Math.max(0, ...listed.filter(each => !each.isAppeal && isDone(each)).map(timeOf))

  const now = event.changedAt ?? 0
  const isRerun = own && wasTried(own)
  const missed = listed
    .filter(each => each !== twin && !isDone(each) && (isRerun || !wasTried(each)))
    .filter(each => timeOf(each) >= Math.max(lastDone, now - LONGEST_WAIT))
    .filter(each => timeOf(each) <= now + (event.kind === 'review-comment' ? SAME_REVIEW : 0))
    // A label has no words of its own, so any other request for work covers it.
    .filter((each, _, all) => each.activity!.kind !== 'label' || (!own && each === all.at(-1)))
  // Whoever wrote the issue can edit it, and only the event of a request holds the text that its maintainer read.
  const unseen = !own && !event.issue.isPull && missed.length > 0 && !(await isTrusted(api, event.issue))
  const waiting = missed.map(request => ({ ...request, refusal: whyNotLate(request, unseen) }))

  if (!own) return waiting.length > 0 ? waiting : whyNoRequest(event, trigger)
  const served = isDone(own) || (!!twin && isDone(twin))
  // The gate hears an appeal once, and a rerun of its job must still end as the verdict does.
  if (own.isAppeal) return [...waiting, { ...own, answered: served }]
  if (served) return 'This request has its answer already. Write a new one to ask again.'
  if (now < lastDone && (isRerun || !event.issue.isPull)) return SUPERSEDED
  return [...waiting, own]
}

/**
 * The request of the `issue` input, unless its job is a rerun and a newer request has been answered. Access is not
 * checked, since whoever sets an input controls the token already.
 */
export async function requestsByInput(api: Api, request: WorkRequest): Promise<WorkRequest[] | string> {
  const keys = (await answersIn(api, await commentsOn(api, request.issue.number))).map(({ key }) => key)
  if (request.isAppeal) return [{ ...request, answered: keys.includes(request.key) }]
  const own = keys.findLastIndex(key => key === request.key || key === unfinishedKey(request.key))
  return own >= 0 && own < keys.length - 1 ? SUPERSEDED : [request]
}

export function whyNoRequest(event: Activity | undefined, trigger: string): string {
  return event && requestBy(event, trigger)
    ? `Only people with write access may ask, and the token finds none for ${event.author.login}.`
    : `This event is no request: it is not a person's new comment or label with ${trigger}.`
}

function whyNotLate({ activity }: WorkRequest, unseen: boolean): string | undefined {
  const why = wasEdited(activity!) ? 'it was edited since' : unseen && 'the issue may have been edited since'
  return why ? `GitHub started no job for this request, and ${why}. Please ask again in a new comment.` : undefined
}

/** Joins the requests for work into the last of them, and adds the `goal` input to its words. */
function together(requests: WorkRequest[], goal?: string): WorkRequest[] {
  const work = requests.filter(({ isAppeal, refusal }) => !isAppeal && !refusal)
  const words = sections(...work.map(each => each.words), goal)
  return requests.flatMap(request => {
    if (request === work.at(-1)) return { ...request, words, earlier: work.slice(0, -1) }
    return work.includes(request) ? [] : request
  })
}

/** All that people have done on the event's issue or pull request, oldest first. */
async function activitiesOn(api: Api, { issue }: Activity, comments: Post[]): Promise<Activity[]> {
  const as = (kind: Activity['kind'], posts: Post[], thread?: number): Activity[] =>
    posts.map(post => ({ ...post, kind, issue, thread }))
  const others = issue.isPull
    ? [
        ...as('review', await reviewsOf(api, issue.number)),
        ...(await unresolvedThreads(api, issue.number)).flatMap(({ posts, id }) => as('review-comment', posts, id)),
      ]
    : // A label's event has no id, so the listed ones must have none either.
      as(
        'label',
        (await labelsSetOn(api, issue.number)).map(post => ({ ...post, id: undefined })),
      )
  return [...as('comment', comments), ...others].sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))
}

/**
 * The keys that have an answer. A key is made from the event, and the API can show the same request differently: an edit
 * changes its words, and a label or a review has another time. An answer that fits no key belongs to such a request.
 */
function withKeysOf(answers: { key: string; at: number }[], listed: WorkRequest[], own?: WorkRequest): Set<string> {
  const keys = new Set(answers.map(({ key }) => key))
  const known = new Set([...listed, own ?? []].flat().flatMap(({ key }) => [key, unfinishedKey(key)]))
  const uncertain = listed.filter(({ activity }) => activity!.kind !== 'comment' || wasEdited(activity!))
  for (const { at } of answers.filter(({ key }) => !known.has(key))) {
    const request = uncertain.find(each => !keys.has(each.key) && timeOf(each) <= at)
    if (request) keys.add(request.key)
  }
  return keys
}

function timeOf({ activity }: WorkRequest): number {
  return activity?.createdAt ?? 0
}

function wasEdited({ createdAt, changedAt }: Post): boolean {
  return changedAt !== createdAt
}
