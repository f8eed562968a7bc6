// Takes from a transcript the replies to requests that were made before, so that a run pays only for the others.
import { ContextOverflow } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { anyOf, groupBy, sha256 } from '../core/text.js'
import type { Exchange } from './transcript.js'
import type { Begin, Completion, Conversation } from './types.js'

/** The parts of a request that quote a command's output. Everywhere else, `5s` and `50s` are different text. */
const OUTPUT = /^<((?:\w+-)*(?:output|failure|validation|feedback|notes)(?:-\d+)?)(?: .*)?>$[^]*?^<\/\1>$/gm
/** Tests that run at once fail in any order. What the writer made of a failure is validated and judged again anyway. */
const FAILURE = /^<(failure(?:-\d+)?)>$[^]*?^<\/\1>$/gm
const DURATION = /(?:,? estimated)?[ (]{0,2}\b(?:\d+m)?\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?)\b\)?/
const TIMING = /\(cached\)|duration\w*\W+[\d.]+|\b\d\d?:\d\d:\d\d(?:\.\d+)?\b|={3,}/
const TEMPORARY = /\/(?:_?te?mp|var\/folders|dev\/shm)\/[\w./@+-]+/
/** What differs from one run of a command to the next. A test runner's rules of `=` are as long as a duration leaves. */
export const VOLATILE = new RegExp(anyOf(DURATION, TIMING, TEMPORARY), 'gi')

const steady = (text: string): string => text.replace(OUTPUT, output => output.replace(VOLATILE, ''))

/** Equal for two requests that ask the same. Another model may take a conversation over, but it gives its own score. */
function fingerprint(model: string, { step, system, turns }: Conversation): string {
  const said = turns.map(({ role, text, images }) => [
    role === 'user' ? steady(text.replace(FAILURE, '')) : text,
    images,
  ])
  return sha256(JSON.stringify([step, step === 'reflect' && model, system, said]))
}

/** Conversations with the endpoint, except for what `recorded` answers. Each reply names its request, for a later run. */
export function resuming(endpoint: Begin, recorded: readonly Exchange[], notify: Notify): Begin {
  const usable = groupBy(usableIn(recorded), ({ request }) => request)
  const older = new Set(recorded.filter(({ replies: [first] }) => first?.tokens && !first.request))

  function fromOlder({ step, turns }: Conversation): Completion | undefined {
    const exchange = turns.length === 1 && [...older].find(one => one.step === step && asksTheSame(one, turns[0]!.text))
    const reply = exchange && older.delete(exchange) && exchange.replies.at(-1)
    return reply && reply.finish === 'stop' && !exchange.error && !reply.redacted ? reply : undefined
  }

  return (model, onFailure) => {
    const respond = endpoint(model, onFailure)
    return async conversation => {
      const { step } = conversation
      const request = fingerprint(model, conversation)
      const known = usable.get(request)?.shift() ?? fromOlder(conversation)
      try {
        if (known && 'fits' in known) throw new ContextOverflow(known.message, known.fits)
        if (!known) return { ...(await respond(conversation)), request }
      } catch (error) {
        throw error instanceof ContextOverflow ? Object.assign(error, { request }) : error
      }
      notify({ type: 'step', step, message: 'Taking a reply from the transcript' })
      const { text, finish, refusal, phase, room } = known
      return { model: known.model, text, finish, refusal, phase, room, request }
    }
  }
}

type Overflow = { request?: string; message: string; fits: number }

/**
 * The replies that a resumed run may use. It leaves out the failure that the run ended on, whose cause the user may
 * have mended, and replies that were saved with a mask.
 */
function usableIn(recorded: readonly Exchange[]): (Completion | Overflow)[] {
  const lastAnswered = recorded.findLastIndex(({ replies }) => replies.length > 0)
  return recorded.flatMap(({ replies, error }, at) => {
    const isCutShort = ({ finish }: Completion): boolean => at === lastAnswered && (finish ?? 'length') === 'length'
    const kept = replies.slice(0, replies.findLastIndex(reply => !reply.problem && !isCutShort(reply)) + 1)
    return [
      // A look-up's answer must be cut as it was before only if a later reply depends on it.
      ...kept.flatMap(reply => (reply.redacted ? [] : reply === kept.at(-1) ? { ...reply, room: undefined } : reply)),
      ...(error?.fits && at < lastAnswered ? [{ ...error, fits: error.fits }] : []),
    ]
  })
}

/**
 * Version 1 has no fingerprints, and its prompts were others. A verdict is taken only for the very same message. Changes
 * are judged anew, so for them the goal and the files that are shown now need only be as they were.
 */
function asksTheSame({ user, step, replies }: Exchange, asked: string): boolean {
  if (steady(user) === steady(asked)) return true
  const shown = asked.match(/^<((?:goal|file)(?:-\d+)?)(?: .*)?>$[^]*?^<\/\1>$/gm)
  const wroteChanges = step === 'generate' && replies.at(-1)!.text.includes('<change>')
  return wroteChanges && shown !== null && shown.every(block => user.includes(block))
}
