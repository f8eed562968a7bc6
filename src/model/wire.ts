import type { Turn } from '../core/ports.js'
import { parseJson } from '../core/text.js'
import { CallFailed, temporary, type CallFailure } from './failure.js'

/** The fields of a JSON object. */
export type Fields = Record<string, unknown>

/** A turn that may be cached has `marks`: fields for its text, and for whichever of its parts comes last. */
export type MarkedTurn = Turn & { marks?: { text?: Fields; last?: Fields } }

/** What one event adds to a reply. */
export interface ReplyPiece {
  text?: string
  /** Takes the place of all the text so far. */
  allText?: string
  reasoning?: string
  refusal?: string
  phase?: string
  /** In the words of chat completions, such as `stop` or `length`. */
  finish?: string
  /** Nothing follows. With no `finish`, only the usage tells whether the output limit ended the reply. */
  ended?: boolean
  usage?: unknown
  error?: unknown
  /** The event belongs to a reply in this format, even if it adds nothing. */
  isReply?: boolean
}

/** A wire format: how a conversation is written for one of an endpoint's routes, and how its answer is read. */
export interface Wire {
  /** What a message calls it. */
  name: string
  path: string
  /** The names that the output limit may have. */
  limits: readonly string[]
  /** `fields` have the names of chat completions. With no `system`, the first turn holds the system prompt. */
  write(fields: Fields, system: string | undefined, turns: readonly MarkedTurn[]): Fields
  read(event: ResponseEvent): ReplyPiece
  /** Whether a failure says that the model is not served in this format. */
  isRefused(failure: CallFailure): boolean
}

/** The content of a turn as a list of parts, or as a plain string where that says it all. */
export function contentOf(
  { text, images = [], marks }: MarkedTurn,
  textPart: (text: string) => object,
  imagePart: (url: string) => object,
): string | object[] {
  if (images.length === 0 && !marks) return text
  const pictures = images.map(({ mediaType, base64 }) => imagePart(`data:${mediaType};base64,${base64}`))
  const parts = [{ ...textPart(text), ...marks?.text }, ...pictures]
  return parts.with(-1, { ...parts.at(-1), ...marks?.last })
}

/** Content is text, or a list of parts of which only those of one `type` are wanted. */
export function textIn(content: unknown, type = 'text', field = 'text'): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  return content.map((part: Fields | null) => (part?.type === type ? textIn(part[field]) : '')).join('')
}

export const MOST_BYTES = 32 * 2 ** 20
const BLANK_LINE = /\n\r?\n|\r\r/

/** An event of a stream, the `[DONE]` that closes one, or the whole of a response that is not streamed. */
export interface ResponseEvent {
  data: unknown
  form: 'event' | 'done' | 'whole'
}

/**
 * The JSON values in a response, as they arrive. Its first character tells a stream from one object, because gateways
 * ignore `stream` and mislabel the content type. `onData` hears of all bytes, keep-alives included.
 */
export async function* eventsIn(response: Response, onData: () => void): AsyncGenerator<ResponseEvent> {
  const decoder = new TextDecoder()
  let streamed: boolean | undefined
  /** The text since the last complete event. */
  let pending = ''
  let tail = ''
  for await (const bytes of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    onData()
    const text = decoder.decode(bytes, { stream: true })
    if (text.trim()) streamed ??= !/^\s*[{[<]/.test(text)
    pending += text
    if (streamed && BLANK_LINE.test(tail + text)) {
      const events = pending.split(BLANK_LINE)
      pending = events.pop()!
      for (const event of events) yield* readEvent(event)
    }
    tail = (tail + text).slice(-3)
    if (pending.length > MOST_BYTES) break
  }
  // Some servers leave the blank line off their last event.
  yield* streamed ? readEvent(pending, 'last') : [{ data: parseJson(pending), form: 'whole' } as const]
}

function* readEvent(text: string, last?: 'last'): Generator<ResponseEvent> {
  const lines = text.split(/[\r\n]/)
  const field = (name: string): string =>
    lines.flatMap(line => (line.startsWith(name) ? line.slice(name.length).trim() : [])).join('\n')
  // llama.cpp has sent its errors in a field of their own.
  const [error, data] = [field('error:'), field('data:')]
  if (error) yield { data: { error: parseJson(error) ?? error }, form: 'event' }
  const event = parseJson(data)
  if (data === '[DONE]') yield { data: undefined, form: 'done' }
  else if (event !== undefined) yield { data: event, form: 'event' }
  // Skipping it could drop a line from the middle of an edit. A broken last one shows as a reply with no end.
  else if (data.trim() && !last) throw new CallFailed(temporary('sent an event that is not JSON'))
}
