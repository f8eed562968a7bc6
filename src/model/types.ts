import type { Turn } from '../core/ports.js'
import type { StepName } from '../core/types.js'

/** A conversation so far. Its turns start and end with the user's. */
export interface Conversation {
  step: StepName
  system: string
  turns: readonly Turn[]
  schema?: Record<string, unknown>
}

export interface Tokens {
  /** Cached tokens included. */
  input: number
  cached: number
  cacheWrites: number
  /** Reasoning included. */
  output: number
  estimated: boolean
}

/** What a model answered, as it arrived. */
export interface Completion {
  model: string
  text: string
  /** The finish reason, in the words of chat completions, or null when a stream was broken off. */
  finish: string | null
  refusal?: string
  phase?: Turn['phase']
  /** Absent when it came from a transcript. */
  tokens?: Tokens
  /** A fingerprint of the request that it answers. */
  request?: string
  /** For a look-up, the tokens that its answer was given. */
  room?: number
}

/** Gives the next reply in one conversation, from an endpoint or from a transcript. */
export type Respond = (conversation: Conversation) => Promise<Completion>

/** Begins a conversation with a model. `onFailure` hears of each attempt that brought no reply. */
export type Begin = (model: string, onFailure: (message: string) => void) => Respond
