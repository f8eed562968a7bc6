import { classify, fieldsOf, temporary, type Failure } from './failure.js'
import type { Tokens } from './types.js'

/** A response as it arrives, whether it is a stream of events or one JSON object, and whatever its content type. */
export class Reception {
  text = ''
  refusal = ''
  finish: string | null = null
  /** Of the text and the reasoning together, in bytes. */
  size = 0
  usage: Tokens | undefined
  failure: Failure | undefined
  /** Nothing more is to be read. */
  done = false

  private pending = ''
  private streamed: boolean | undefined
  private sawChoice = false

  constructor(private readonly headers: Headers) {}

  take(piece: string): void {
    this.pending += piece
    if (this.streamed === undefined) {
      const first = /\S/.exec(this.pending)?.[0]
      if (first) this.streamed = !'{[<'.includes(first)
    }
    if (!this.streamed || !/[\r\n]/.test(piece)) return
    const lines = this.pending.split(/\r\n?|\n/)
    this.pending = lines.pop() ?? ''
    for (const line of lines) this.takeLine(line)
  }

  /** The number of characters that wait for the end of their line or object. */
  get buffered(): number {
    return this.pending.length
  }

  end(): void {
    if (!this.streamed) this.takeObject(parseJson(this.pending), 'message')
    // A last line that does not parse was broken off, which the missing finish reason already says.
    else if (parseJson(this.pending.slice('data:'.length)) !== undefined) this.takeLine(this.pending)
    if (!this.sawChoice)
      this.failure ??= temporary(
        'answered without any choices',
        'Check that base-url is an OpenAI-compatible API, which usually ends in /v1.',
      )
  }

  private takeLine(line: string): void {
    const [, field, data = ''] = /^(data|error):(.*)/s.exec(line) ?? []
    if (this.done || !data.trim()) return
    if (data.trim() === '[DONE]') {
      this.done = true
      return
    }
    const event = parseJson(data)
    // Skipping it could drop a line from the middle of an edit.
    if (event === undefined) this.fail(temporary('sent an event that is not JSON'))
    else this.takeObject(field === 'error' ? { error: event } : event, 'delta')
  }

  private takeObject(value: unknown, part: 'message' | 'delta'): void {
    const body = fieldsOf(Array.isArray(value) ? value[0] : value)
    this.usage = readUsage(body.usage) ?? this.usage
    const choice = (Array.isArray(body.choices) ? body.choices : []).map(fieldsOf).find(({ index }) => !index)
    const error = body.error ?? choice?.error
    if (error) return this.fail(classify(200, { error }, this.headers))
    if (!choice) return
    this.sawChoice = true

    const message = fieldsOf(choice[part] ?? choice.message)
    const text = textOf(message.content)
    this.text += text
    this.refusal += textOf(message.refusal)
    this.size += Buffer.byteLength(text + textOf(message.reasoning_content ?? message.reasoning))
    const reason = textOf(choice.finish_reason).toLowerCase()
    // One whole object cannot have been broken off, so it needs no finish reason.
    this.finish = reason || (part === 'message' ? 'stop' : this.finish)
    if (['error', 'abort', 'insufficient_system_resource'].includes(reason))
      this.fail(temporary(`gave up in the middle of its reply (${reason})`))
  }

  private fail(failure: Failure): void {
    this.failure = failure
    this.done = true
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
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
