import type { Turn } from '../core/ports.js'
import type { ResponseEvent } from './events.js'
import type { CallFailure } from './failure.js'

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
