import { z } from 'zod'
import { UserError } from '../core/errors.js'
import { fieldsOf, parseJson } from '../core/text.js'
import type { Guard } from '../policy/guard.js'
import type { Completion } from './types.js'

const FORMAT = 'reflectdiff-transcript'
const VERSION = 2

/** One question, with every reply to it. */
export interface Exchange {
  step: string
  system: string
  /** The first message. A question that goes on from an earlier one has its own message after that. */
  user: string
  /** What was attached. The bytes are not kept. */
  images?: { mediaType: string; bytes: number }[]
  /**
   * `problem` is why a reply was not accepted, and `answer` what its look-up found, each as the model was told.
   * `redacted` marks one that held a secret.
   */
  replies: (Completion & { problem?: string; answer?: string; redacted?: true })[]
  /** The attempts that brought no reply. */
  failures?: string[]
  /** Why the question went unanswered. `fits` marks a request that was too long. */
  error?: { message: string; fits?: number; request?: string }
}

/** The part of an exchange that a replay cannot do without. */
const replayable = z.object({
  step: z.string(),
  user: z.string(),
  replies: z.array(z.object({ model: z.string(), text: z.string(), finish: z.string().nullable() })),
  error: z.object({ message: z.string() }).optional(),
})

export function writeTranscript(exchanges: readonly Exchange[], guard: Guard): string {
  const calls = exchanges.map(exchange => ({
    ...exchange,
    replies: exchange.replies.map(reply =>
      guard.mask(reply.text) === reply.text ? reply : { ...reply, redacted: true },
    ),
  }))
  return `${JSON.stringify({ format: FORMAT, version: VERSION, calls: guard.maskAll(calls) }, null, 2)}\n`
}

export function readTranscript(text: string): Exchange[] {
  const unreadable = (why: string): UserError =>
    new UserError(`The transcript ${why}. Give the transcript file that a run saved.`)
  const parsed = parseJson(text)
  if (parsed === undefined) throw unreadable('is not JSON')
  const { format, version, calls, startsSmall } = fieldsOf(parsed)
  if (format !== FORMAT) throw unreadable('is some other kind of file')
  if (typeof version === 'number' && version > VERSION)
    throw new UserError(
      `The transcript has format version ${version}, and this release reads up to ${VERSION}. ` +
        'Upgrade Reflectdiff.',
    )
  if ((version !== 1 && version !== VERSION) || !z.array(replayable).safeParse(calls).success)
    throw unreadable('is damaged')
  return version === VERSION || startsSmall === true ? (calls as Exchange[]) : withLookUpsJoined(calls as Exchange[])
}

/** In a version 1 transcript without `startsSmall`, the reply after a look-up was recorded as a call of its own. */
function withLookUpsJoined(calls: readonly Exchange[]): Exchange[] {
  const joined: Exchange[] = []
  for (const call of calls) {
    const open = joined.findLast(({ step }) => step === call.step)
    const awaitsAnswer = open && !open.error && /<need-files>/i.test(open.replies.at(-1)?.text ?? '')
    if (awaitsAnswer) Object.assign(open, { replies: [...open.replies, ...call.replies], error: call.error })
    else joined.push(call)
  }
  return joined
}
