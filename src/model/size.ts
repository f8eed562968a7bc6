import { estimateTokens } from '../core/text.js'
import type { Conversation } from './types.js'

const TOKENS_PER_IMAGE = 1500
/** A count this low is not a window: it is a gateway's placeholder, or leaves out what was cached. */
const BELOW_ANY_WINDOW = 1000
/** How tokenizers split text before they encode it, less the white space. Each piece is at least one token. */
const PIECE = /[^\s\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu

function textOf({ system, turns }: Conversation): string {
  return [system, ...turns.map(turn => turn.text)].join('\n')
}

export function estimateRequest(conversation: Conversation): number {
  const images = conversation.turns.flatMap(turn => turn.images ?? [])
  return estimateTokens(textOf(conversation)) + images.length * TOKENS_PER_IMAGE
}

/**
 * Whether the number of prompt tokens that an endpoint reports shows that it dropped part of the request. `earlier`
 * is what it reported for the turn before, or 0.
 */
export function wasTruncated(conversation: Conversation, reported: number, earlier: number): boolean {
  const text = textOf(conversation)
  const likely = Buffer.byteLength(text) / 4
  if (reported >= likely) return false
  // A conversation only grows, but Ollama makes one fit by leaving out whole messages, the question among them.
  if (earlier > BELOW_ANY_WINDOW && earlier < likely * 2 && reported < earlier * 0.75) return true
  if (reported <= BELOW_ANY_WINDOW) return false
  const fewest = Math.min(likely, text.match(PIECE)?.length ?? 0)
  // Windows are powers of two, so a count right at one needs less other evidence.
  const window = 2 ** Math.round(Math.log2(reported))
  const distance = Math.abs(reported - window)
  if (window >= 2048 && distance <= 4 && reported < likely * 0.8) return true
  return distance < window / 100 ? reported < fewest * 0.9 : reported < fewest / 2 && fewest - reported > 3000
}

/** The share of a request to send next, leaving room in the window for the reply. */
export function shareThatFits(window: number | undefined, sent: number): number {
  return window === undefined || window >= sent ? 0.5 : Math.max(0.02, (window / sent) * 0.75)
}
