// Fits subjects into requests.
import { lookUpsOf, type LookUps, type Seen } from '../context/look-up.js'
import { ContextOverflow } from '../core/errors.js'
import type { Prompter, PromptName, Workspace } from '../core/ports.js'
import { inert, tag } from '../core/tags.js'
import { estimateTokens, inTurns, sections } from '../core/text.js'
import type { StepName } from '../core/types.js'
import { halves, presentSubjects, WIDEST_REACH, type Subject } from './subjects.js'
import { usesFor, type Uses } from './uses.js'

/** What is put before the judge. */
export interface ToJudge {
  goal?: string
  subjects: readonly Subject[]
  /** With the changes applied. */
  workspace: Workspace
  /** What is known of all the subjects together, such as how their validation ended. */
  facts?: string
}

/** The first message of a conversation about some of a case's subjects. */
export interface FirstMessage {
  subjects: readonly Subject[]
  user: string
  /** The most tokens in one request, where the model's window has proved smaller than `context-tokens`. */
  limit?: number
  /** By a subject's id, the uses that the message shows for it. */
  uses: Map<string, Uses[]>
}

/** In tokens. */
const LOOK_UP_LIMITS = { search: 2000, item: 5000, round: 8000 }
const MOST_FOR_USES = 1500
/** In a request about more subjects than this, the rest get no uses. */
const MOST_SEARCHED = 12

const MANY_HUNKS = 30

/** The lines of surrounding code on each side of a hunk. A judge that can run the code needs fewer, and none for a sweep. */
function reachOf({ modelCommands }: Prompter, subjects: readonly Subject[]): number {
  if (!modelCommands) return WIDEST_REACH
  return subjects.flatMap(({ diffs }) => diffs.flatMap(({ hunks }) => hunks)).length > MANY_HUNKS ? 0 : 8
}

/** The tokens that one conversation has for its subjects. */
export function roomFor(prompter: Prompter, goal: string | undefined): number {
  const prompts = sections(systemOf(prompter, 'review'), prompter.prompts.text('reflect'), presentGoal(goal))
  return prompter.contextTokens - estimateTokens(prompts)
}

/** Whether the subject can be judged, in parts if need be. A hunk is never cut. */
export function canBeJudged(prompter: Prompter, goal: string | undefined, subject: Subject): boolean {
  if (estimateTokens(presentSubjects([subject], { firstHunk: 1, reach: 0 })) <= roomFor(prompter, goal)) return true
  return halves([subject])?.every(([half]) => canBeJudged(prompter, goal, half!)) ?? false
}

/** The judge's system prompt. Earlier faults and appeals are explained only if a subject has them. */
export function systemOf(
  { prompts, lookUps, modelCommands }: Prompter,
  name: PromptName,
  subjects: readonly Subject[] = [],
): string {
  return sections(
    prompts.system(name),
    lookUps > 0 && prompts.text(name === 'suggest' ? 'look-up' : 'look-up-json'),
    lookUps > 0 && modelCommands && name !== 'suggest' && prompts.text('run-json'),
    subjects.some(({ earlier }) => earlier?.length) && prompts.text('earlier'),
    subjects.some(({ appeal }) => appeal) && prompts.text('appeal'),
  )
}

export function judgesLookUps(prompter: Prompter, step: StepName, workspace: Workspace, seen: Seen): LookUps {
  return lookUpsOf(prompter, step, { ...workspace, seen, limits: LOOK_UP_LIMITS, escape: inert })
}

/**
 * Opens one conversation about all the subjects. When they do not fit, the surrounding code gives way first, and then
 * they are split over several, as is a subject that is too large alone. A diff is never trimmed.
 */
export async function askAbout<T>(
  prompter: Prompter,
  given: ToJudge & { withIds?: boolean },
  ask: (opening: FirstMessage) => Promise<T>,
  room = roomFor(prompter, given.goal),
): Promise<T[]> {
  const { goal, subjects, withIds, facts } = given
  const overhead = prompter.contextTokens - roomFor(prompter, goal)
  let overflow = new ContextOverflow('A change is too large to judge in one request. Raise context-tokens.', 0.5)
  for (const reach of [reachOf(prompter, subjects), 0]) {
    const diff = sections(presentSubjects(subjects, { firstHunk: withIds ? 1 : undefined, reach }), presentFacts(facts))
    if (estimateTokens(diff) > room) continue
    const uses = await usesWithin(given, Math.min(MOST_FOR_USES, (room - estimateTokens(diff)) / 2))
    const text = sections(...new Set([...uses.values()].flat().map(block => block.text)), diff)
    const limit = room + overhead < prompter.contextTokens ? room + overhead : undefined
    try {
      return [await ask({ subjects, user: sections(presentGoal(goal), text), limit, uses })]
    } catch (error) {
      if (!(error instanceof ContextOverflow)) throw error
      overflow = error
      room = Math.floor(Math.max(estimateTokens(text), (error.sent ?? 0) - overhead) * error.fits)
    }
  }
  const parts = halves(subjects)
  if (!parts) throw overflow
  const answers: T[] = []
  for (const part of parts) answers.push(...(await askAbout(prompter, { ...given, subjects: part }, ask, room)))
  return answers
}

/** The uses of changed names that fit in `room` tokens. Every subject gets its first block before any gets a second. */
async function usesWithin({ subjects, workspace }: ToJudge, room: number): Promise<Map<string, Uses[]>> {
  const blocks = []
  for (const { id, diffs } of subjects.slice(0, MOST_SEARCHED))
    blocks.push((await usesFor(diffs, workspace.files)).map(uses => ({ uses, id })))
  const taken = new Map<string, Uses[]>()
  for (const { uses, id } of inTurns(blocks)) {
    if (estimateTokens(uses.text) >= room) continue
    room -= estimateTokens(uses.text) + 1
    taken.set(id, [...(taken.get(id) ?? []), uses])
  }
  return taken
}

export function presentFacts(facts: string | undefined): string {
  return facts ? tag('validation', {}, inert(facts)) : ''
}

function presentGoal(goal: string | undefined): string {
  return goal ? tag('goal', {}, inert(goal)) : ''
}
