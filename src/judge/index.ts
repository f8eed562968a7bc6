// The judge reviews each hunk and then scores each change, in a conversation that only grows.
import { nothingSeen, type Seen } from '../context/look-up.js'
import { ContextOverflow } from '../core/errors.js'
import { howItEnded } from '../core/failure.js'
import type { Prompter, Question, Turn, Workspace } from '../core/ports.js'
import { estimateTokens, groupBy, oneLine, sections, shorten } from '../core/text.js'
import type { Score } from '../core/types.js'
import type { JsonReply } from '../model/json-reply.js'
import { reviewReply, schemaFor, scoreReply, verdictOrLookUp, type Review } from './replies.js'
import {
  askAbout,
  canBeJudged,
  judgesLookUps,
  presentFacts,
  systemOf,
  type ToJudge,
  type FirstMessage,
} from './request.js'
import { identifyHunks, presentSubjects, type Subject } from './subjects.js'

export type { Review }

export interface Judge {
  /** Whether the subject can be judged, in parts if need be. */
  hasRoomFor(subject: Subject): boolean
  /** Gives a review for each subject, in their order. */
  review(given: Omit<ToJudge, 'goal'>): Promise<Review[]>
  /**
   * Scores the subjects as all that would ship, in their order, where each was reviewed. One that was judged in parts gets
   * the lowest of their scores.
   */
  score(given: Omit<ToJudge, 'goal'>): Promise<Score[]>
  /** What the judge was shown beside a subject's diff. `asked` leaves out what it did not ask for. */
  seenFor(id: string): Seen & { asked: Set<string> }
  /** A verdict's reason, followed by the last command that the judge ran about that subject, and its result. */
  withEvidence(id: string, reason: string): string
}

/** One conversation with the judge. There are several only when the subjects do not fit in one request. */
interface Conversation extends Pick<Question<never>, 'system' | 'schema' | 'limit'>, Pick<FirstMessage, 'uses'> {
  turns: readonly Turn[]
  /** The subjects whose latest form it has seen, by id. */
  holds: Set<string>
  /** The subjects that it was told would ship. */
  shipping: Set<string>
  nextHunk: number
  seen: Seen
}

const AGAIN = 'Review only the hunks below.'
const ON_TOP = 'This goes on top of the version that you saw. Check that it meets your objections.'
const IN_PLACE = 'This takes the place of the version that you saw.'
const QUOTED = 300

/** `rubric` is the prompt that says how to score. */
export function openJudge(
  prompter: Prompter,
  goal: string | undefined,
  rubric: 'reflect' | 'reflect-suggestions' = 'reflect',
): Judge {
  const conversations: Conversation[] = []
  const holding = (id: string): Conversation[] => conversations.filter(({ holds }) => holds.has(id))

  function begin({ subjects, limit, uses }: FirstMessage, prompt: 'review' | typeof rubric): Conversation {
    const ids = subjects.map(({ id }) => id)
    const schema = schemaFor(prompter, {
      reviews: prompt === 'review',
      holds: subjects.some(({ earlier }) => earlier?.length),
    })
    const start = { turns: [], holds: new Set(ids), shipping: new Set(ids), nextHunk: 1, seen: nothingSeen() }
    return { ...start, system: systemOf(prompter, prompt, subjects), schema, limit, uses }
  }

  async function say<T>(
    conversation: Conversation,
    { step, user, workspace }: { step: 'review' | 'reflect'; user: string; workspace: Workspace },
    reply: Pick<JsonReply<T>, 'parse'>,
  ): Promise<T> {
    const { system, schema, limit, turns, seen } = conversation
    const parse = verdictOrLookUp(reply, judgesLookUps(prompter, step, workspace, seen))
    const value = await prompter.model.ask<T>({
      ...{ step, role: 'review', system, schema, limit, earlier: turns, user, cache: true, essential: true },
      parse(reply, after) {
        const parsed = parse(reply, after)
        if ('value' in parsed) conversation.turns = after
        return parsed
      },
    })
    if (!conversations.includes(conversation)) conversations.push(conversation)
    return value
  }

  async function reviewIn(
    conversation: Conversation,
    subjects: readonly Subject[],
    user: string,
    workspace: Workspace,
  ): Promise<Map<string, Review>> {
    const hunks = identifyHunks(subjects, conversation.nextHunk)
    const reviews = await say(conversation, { step: 'review', user, workspace }, reviewReply(hunks))
    conversation.nextHunk += hunks.length
    for (const { id } of subjects) for (const ids of [conversation.holds, conversation.shipping]) ids.add(id)
    return reviews
  }

  /** Gives nothing where the only conversation has no room for these subjects, or there are several. */
  async function reviewFurther({
    subjects,
    workspace,
    facts,
  }: Omit<ToJudge, 'goal'>): Promise<Map<string, Review> | undefined> {
    const [conversation, ...others] = conversations.filter(({ holds }) => holds.size > 0)
    if (!conversation || others.length > 0 || conversation.system !== systemOf(prompter, 'review', subjects))
      return undefined
    const shown = subjects.map(subject => {
      if (!conversation.holds.has(subject.id)) return subject
      const { further, notes = [] } = subject
      return further?.length
        ? { ...subject, diffs: further, notes: [ON_TOP] }
        : { ...subject, notes: [IN_PLACE, ...notes] }
    })
    const user = sections(
      AGAIN,
      presentSubjects(shown, { firstHunk: conversation.nextHunk, reach: 0 }),
      presentFacts(facts),
    )
    const questions = conversation.turns.flatMap(({ text, essential }) => (essential ? text : []))
    const size = estimateTokens(sections(conversation.system, ...questions, user, prompter.prompts.text(rubric)))
    if (size > (conversation.limit ?? prompter.contextTokens)) return undefined
    return unlessOverflow(reviewIn(conversation, shown, user, workspace))
  }

  async function scoreIn(
    conversation: Conversation,
    { subjects, workspace, facts }: Omit<ToJudge, 'goal'>,
  ): Promise<Score[]> {
    const { shipping, turns } = conversation
    const dropped = [...shipping].filter(id => !subjects.some(subject => subject.id === id))
    const prompt = prompter.prompts.text(rubric)
    const user = sections(
      turns.some(({ text }) => text.startsWith(prompt)) ? 'Score these again, in the same way.' : prompt,
      dropped.length > 0 &&
        `Dropped, or joined to another change: ${dropped.join(', ')}. Only the changes below would ship, so check that they are sound alone.`,
      dropped.length > 0 && presentFacts(facts),
      subjects.map(({ id }) => `<change id="${id}"/>`).join('\n'),
    )
    const scores = await say(conversation, { step: 'reflect', user, workspace }, scoreReply(subjects))
    for (const id of dropped) shipping.delete(id)
    return scores
  }

  function forget(subjects: readonly Subject[]): void {
    for (const { holds, shipping } of conversations)
      for (const { id } of subjects) for (const ids of [holds, shipping]) ids.delete(id)
  }

  return {
    hasRoomFor: subject => canBeJudged(prompter, goal, subject),

    async review(given) {
      const further = await reviewFurther(given)
      if (!further) forget(given.subjects)
      const answers = further
        ? [further]
        : await askAbout(prompter, { ...given, goal, withIds: true }, opening =>
            reviewIn(begin(opening, 'review'), opening.subjects, opening.user, given.workspace),
          )
      return given.subjects.map(({ id }) => {
        const parts = answers.flatMap(reviews => reviews.get(id) ?? [])
        const missing = parts.flatMap(part => part.missing || []).join('\n')
        const [verdicts, hunks] = [parts.flatMap(part => part.verdicts), parts.flatMap(part => part.hunks)]
        return { verdicts, hunks, missing, isWhole: parts[0]!.isWhole, unsure: parts.some(part => part.unsure) }
      })
    },

    async score(given) {
      const scores: Score[] = []
      for (const conversation of [...conversations]) {
        const subjects = given.subjects.filter(({ id }) => conversation.holds.has(id))
        const answer = subjects.length > 0 ? await unlessOverflow(scoreIn(conversation, { ...given, subjects })) : []
        if (answer) scores.push(...answer)
        else forget(subjects)
      }
      // Suggestions have no review, and a review may have left the model's window no room for another turn.
      const unseen = given.subjects.filter(({ id }) => holding(id).length === 0)
      const ask = ({ user, ...opening }: FirstMessage): Promise<Score[]> =>
        say(
          begin({ user, ...opening }, rubric),
          { step: 'reflect', user, workspace: given.workspace },
          scoreReply(opening.subjects),
        )
      if (unseen.length > 0)
        scores.push(...(await askAbout(prompter, { ...given, goal, subjects: unseen }, ask)).flat())
      const byId = groupBy(scores, score => score.id)
      return given.subjects.map(({ id }) =>
        byId.get(id)!.reduce((low, score) => (score.score < low.score ? score : low)),
      )
    },

    seenFor(id) {
      const all = holding(id)
      const uses = all.flatMap(({ uses }) => uses.get(id) ?? [])
      const asked = new Set(all.flatMap(({ seen }) => [...seen.paths]))
      return {
        searches: new Set([...uses.map(({ name }) => name), ...all.flatMap(({ seen }) => [...seen.searches])]),
        paths: new Set([...uses.flatMap(({ paths }) => paths), ...asked]),
        runs: all.flatMap(({ seen }) => seen.runs),
        asked,
      }
    },

    withEvidence(id, reason) {
      const last = holding(id)
        .flatMap(({ seen }) => seen.runs)
        .at(-1)
      if (!last) return reason
      const ending = howItEnded({ ...last, command: shorten(oneLine(last.command), QUOTED) })
      return `${reason}\nThe judge's last command, ${ending}: ${oneLine(last.output).slice(-QUOTED) || '(no output)'}`
    },
  }
}

function unlessOverflow<T>(attempt: Promise<T>): Promise<T | undefined> {
  return attempt.catch((error: unknown) => {
    if (!(error instanceof ContextOverflow)) throw error
    return undefined
  })
}
