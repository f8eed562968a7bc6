import { fieldsOf } from '../core/text.js'
import type { ResponseEvent } from './events.js'
import { classify, temporary, type CallFailure } from './failure.js'
import type { Tokens } from './types.js'

/** A chat completion, put together from its events as they arrive. */
export class Reception {
  text = ''
  refusal = ''
  finish: string | null = null
  /** Of the text and the reasoning together, in bytes. */
  size = 0
  usage: Tokens | undefined
  failure: CallFailure | undefined
  private sawChoice = false

  constructor(private readonly headers: Headers) {}

  end(): void {
    if (!this.sawChoice)
      this.failure ??= temporary(
        'answered without any choices',
        'Check that base-url is an OpenAI-compatible API, which usually ends in /v1.',
      )
  }

  take({ data, whole }: ResponseEvent): void {
    const body = fieldsOf(Array.isArray(data) ? data[0] : data)
    this.usage = readUsage(body.usage) ?? this.usage
    const choice = (Array.isArray(body.choices) ? body.choices : []).map(fieldsOf).find(({ index }) => !index)
    const error = body.error ?? choice?.error
    if (error) this.failure = classify(200, { error }, this.headers)
    if (error || !choice) return
    this.sawChoice = true

    const message = fieldsOf(choice[whole ? 'message' : 'delta'] ?? choice.message)
    const text = textOf(message.content)
    this.text += text
    this.refusal += textOf(message.refusal)
    this.size += Buffer.byteLength(text + textOf(message.reasoning_content ?? message.reasoning))
    const reason = textOf(choice.finish_reason).toLowerCase()
    // One whole object cannot have been broken off, so it needs no finish reason.
    this.finish = reason || (whole ? 'stop' : this.finish)
    if (['error', 'abort', 'insufficient_system_resource'].includes(reason))
      this.failure = temporary(`gave up in the middle of its reply (${reason})`)
  }
}

/** Content is text, or a list of parts of which some may be reasoning. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  return content.map(part => (fieldsOf(part).type === 'text' ? textOf(fieldsOf(part).text) : '')).join('')
}

/** A count that is missing is 0. */
function readUsage(value: unknown): Tokens | undefined {
  const count = (field: unknown): number => (Number(field) > 0 && Number(field) < 1e12 ? Math.ceil(Number(field)) : 0)
  const usage = fieldsOf(value)
  const details = fieldsOf(usage.prompt_tokens_details)
  const prompt = count(usage.prompt_tokens)
  const cached = count(details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cache_read_input_tokens)
  const cacheWrites = count(details.cache_write_tokens ?? usage.cache_creation_input_tokens)
  // Some gateways count the cache beside the prompt, and Gemini counts reasoning in the total only.
  const input = cached + cacheWrites > prompt ? prompt + cached + cacheWrites : prompt
  const output = Math.max(count(usage.completion_tokens), input && count(usage.total_tokens) - input)
  return input || output ? { input, cached, cacheWrites, output, estimated: false } : undefined
}
