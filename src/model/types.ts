import type { Image } from '../core/ports.js'
import type { StepName } from '../core/types.js'

/** A conversation so far. `followUps` alternates between the model's reply and our correction of it. */
export interface Conversation {
  step: StepName
  system: string
  user: string
  images: readonly Image[]
  schema?: Record<string, unknown>
  followUps: readonly string[]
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
  /** The endpoint's finish reason, or null when a stream ended without one. */
  finish: string | null
  refusal?: string
  tokens?: Tokens
}

/** Answers the turns of one conversation, from an endpoint or from a transcript. */
export type Respond = (conversation: Conversation) => Promise<Completion>

/** Begins a conversation with a model. `onFailure` hears of each attempt that brought no reply. */
export type Begin = (model: string, onFailure: (message: string) => void) => Respond
