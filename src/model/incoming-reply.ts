import { fieldsOf } from '../core/text.js'
import { classify, temporary, type CallFailure } from './failure.js'
import type { Tokens } from './types.js'
import type { ReplyPiece } from './wire.js'

/** A shorter start can recur by chance, as in `<` and then `<<`. */
const TOO_LONG_FOR_CHANCE = 16

/** Text that arrives in deltas. Some servers put all the text so far in every delta, or in the last one. */
class Deltas {
  private count = 0
  private first = ''
  private latest = ''
  /** Whether each delta so far has begun with the whole of the one before. */
  private nested = true
  private joined = ''
  private joinedBytes = 0

  get text(): string {
    return this.isCumulative() ? this.latest : this.joined
  }

  get bytes(): number {
    return this.isCumulative() ? Buffer.byteLength(this.latest) : this.joinedBytes
  }

  add(delta: string | undefined): void {
    if (!delta) return
    const before = this.text
    const canRestate = before.length >= TOO_LONG_FOR_CHANCE && delta.length >= before.length && this.count > 1
    if (canRestate && delta.startsWith(before)) [this.joined, this.joinedBytes] = ['', 0]
    this.joined += delta
    this.joinedBytes += Buffer.byteLength(delta)
    this.nested &&= delta.startsWith(this.latest)
    this.first ||= delta
    this.latest = delta
    this.count++
  }

  private isCumulative(): boolean {
    return this.nested && this.latest.length > this.first.length
  }
}

const GAVE_UP = ['error', 'failed', 'cancelled', 'abort', 'insufficient_system_resource']

/** A reply, put together from its pieces as they arrive. */
export class IncomingReply {
  usage: Tokens | undefined
  failure: CallFailure | undefined
  phase: string | undefined
  private answer = new Deltas()
  private readonly reasoning = new Deltas()
  private readonly refused = new Deltas()
  private reason: string | undefined
  private ended = false
  private isReply = false

  /** `limit` is the output limit that the request carried. */
  constructor(
    private readonly headers: Headers,
    private readonly limit = Infinity,
  ) {}

  get text(): string {
    return this.answer.text
  }

  get refusal(): string {
    return this.refused.text
  }

  /** Null while the reply may go on, and so for good when it was broken off. */
  get finish(): string | null {
    if (this.reason) return this.reason
    if (!this.ended) return null
    return (this.usage?.output ?? 0) >= this.limit ? 'length' : 'stop'
  }

  /** Of the text and the reasoning together, in bytes. */
  get size(): number {
    return this.answer.bytes + this.reasoning.bytes
  }

  take(piece: ReplyPiece): void {
    if (piece.allText !== undefined) this.answer = new Deltas()
    this.answer.add(piece.allText ?? piece.text)
    this.reasoning.add(piece.reasoning)
    if (piece.refusal !== this.refusal) this.refused.add(piece.refusal)
    this.usage = readUsage(piece.usage) ?? this.usage
    this.phase = piece.phase || this.phase
    this.reason = piece.finish || this.reason
    this.ended ||= piece.ended ?? false
    this.isReply ||= piece.isReply ?? false
    if (piece.error) this.failure = classify(200, { error: piece.error }, this.headers)
    else if (piece.finish && GAVE_UP.includes(piece.finish))
      this.failure = temporary(`gave up in the middle of its reply (${piece.finish})`)
  }

  end(): void {
    if (!this.isReply)
      this.failure ??= temporary(
        'answered without any choices or output',
        'Check that base-url is an OpenAI-compatible API, which usually ends in /v1.',
      )
  }
}

/** Reads the usage of either wire format. A count that is missing is 0. */
function readUsage(value: unknown): Tokens | undefined {
  const count = (field: unknown): number => (Number(field) > 0 && Number(field) < 1e12 ? Math.ceil(Number(field)) : 0)
  const usage = fieldsOf(value)
  const details = fieldsOf(usage.prompt_tokens_details ?? usage.input_tokens_details)
  const prompt = count(usage.prompt_tokens ?? usage.input_tokens)
  const cached = count(details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cache_read_input_tokens)
  const cacheWrites = count(details.cache_write_tokens ?? usage.cache_creation_input_tokens)
  // Some gateways count the cache beside the prompt, and Gemini counts reasoning in the total only.
  const input = cached + cacheWrites > prompt ? prompt + cached + cacheWrites : prompt
  const written = count(usage.completion_tokens ?? usage.output_tokens)
  const output = Math.max(written, input && count(usage.total_tokens) - input)
  return input || output ? { input, cached, cacheWrites, output, estimated: false } : undefined
}
