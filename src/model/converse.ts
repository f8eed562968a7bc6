import { UnusableReply } from '../core/errors.js'
import type { Notify, Parsed, Question } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import { stripReasoning } from '../patch/index.js'
import { estimateRequest } from './size.js'
import type { Exchange } from './transcript.js'
import type { Completion, Conversation, Respond, Turn } from './types.js'

const MOST_CORRECTIONS = 2
/** The finish reasons that say the model was done. Any other, or none, is a reply that was cut off. */
const FINISHED = ['stop', 'end_turn', 'stop_sequence', 'eos', 'eos_token', 'complete']

export interface Corrections {
  /** The message that asks for a better reply. */
  correction(problem: string): string
  contextTokens: number
  notify: Notify
}

/** Asks until a reply parses, correcting it in the same conversation. Each reply is added to `replies`. */
export async function converse<T>(
  question: Question<T>,
  respond: Respond,
  replies: Exchange['replies'],
  { correction, contextTokens, notify }: Corrections,
): Promise<T> {
  const { step, system, user, images, schema } = question
  let conversation: Conversation = { step, system, schema, turns: [{ role: 'user', text: user, images }] }
  for (let left = MOST_CORRECTIONS; ; left--) {
    const reply: Exchange['replies'][number] = await respond(conversation)
    replies.push(reply)
    const text = stripReasoning(reply.text)
    const parsed = readReply(question, reply, text)
    if ('value' in parsed) return parsed.value

    reply.problem = parsed.problem
    const problem = shorten(oneLine(parsed.problem), 400)
    if (left === 0)
      throw new UnusableReply(
        `The ${step} reply of ${reply.model} was still unusable after ${MOST_CORRECTIONS} corrections: ${problem} ` +
          adviceOn(reply),
      )
    notify({ type: 'step', step, message: `Asking for a corrected reply: ${problem}` })

    const request = correction(parsed.problem)
    // A reply that ran on would push the conversation out of the window, and some endpoints refuse an empty one.
    const room = ((contextTokens - estimateRequest(conversation)) * 3) / left - request.length
    const echo = shorten(text.trim() ? text : '(no reply)', Math.max(300, Math.floor(room)))
    const turns: Turn[] = [...conversation.turns, { role: 'assistant', text: echo }, { role: 'user', text: request }]
    conversation = { ...conversation, turns }
  }
}

function readReply<T>(question: Question<T>, { finish, refusal }: Completion, text: string): Parsed<T> {
  if (refusal) return { problem: `The reply was a refusal: ${refusal}` }
  const cutOff = !FINISHED.includes(finish ?? '')
  const ending = `cut off (${finish ? `finish reason: ${finish}` : 'the stream ended early'})`
  if (!text.trim())
    return { problem: cutOff ? `The reply was ${ending} before any answer. Reason less.` : 'The reply was empty.' }
  if (cutOff && !question.acceptsCutOff) return { problem: `The reply was ${ending}. Keep it shorter.` }
  return question.parse({ text, cutOff })
}

function adviceOn({ finish }: Completion): string {
  return finish === 'length'
    ? 'Raise the output limit or lower reasoning_effort in model-options, or narrow the goal.'
    : 'The transcript has the replies; a stronger model may do better.'
}
