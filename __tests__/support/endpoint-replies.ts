// What the stand-in endpoint sends, in the `openai` package's own types. A test type-checks this file.
import type { OpenAI } from 'openai'

type Chunk = OpenAI.ChatCompletionChunk
type Finish = OpenAI.ChatCompletion.Choice['finish_reason']
type Unnumbered<Event> = Event extends unknown ? Omit<Event, 'sequence_number'> : never

/** A reply in either wire format. */
export interface Reply {
  model: string
  text: string
  refusal?: string
  /** Null breaks a stream off before its end. */
  finish: Finish | null
  inputTokens: number
  /** Takes the place of the counts, as a server that strays from the format has them. Null reports none. */
  usage?: object | null
}

/** One server-sent event. */
export function event(data: unknown): string {
  return `data: ${JSON.stringify(data)}\n\n`
}

/** One event of a streamed chat completion. */
export function chunk(delta: Chunk['choices'][0]['delta'], finish: Finish | null = null): string {
  return chunkOf({ choices: [{ index: 0, delta, finish_reason: finish }] })
}

function chunkOf(fields: Pick<Chunk, 'choices' | 'usage'>): string {
  return event({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 0, model: 'm', ...fields } satisfies Chunk)
}

/** The body of a failure, in OpenAI's shape. */
export function apiError(message: string, fields: object = {}): { error: OpenAI.ErrorObject } {
  return { error: { message, type: 'error', param: null, code: null, ...fields } }
}

function usageOf<Usage>({ text, inputTokens, usage }: Reply, counts: (input: number, output: number) => Usage) {
  return usage === undefined ? counts(inputTokens, Math.ceil(text.length / 4)) : ((usage ?? undefined) as Usage)
}

function halves(text: string): string[] {
  return [text.slice(0, text.length >> 1), text.slice(text.length >> 1)]
}

export function chatCompletion(reply: Reply): OpenAI.ChatCompletion {
  const { model, text, refusal = null, finish } = reply
  const message: OpenAI.ChatCompletionMessage = { role: 'assistant', content: text, refusal }
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 0,
    model,
    choices: [{ index: 0, message, finish_reason: finish ?? 'stop', logprobs: null }],
    usage: usageOf<OpenAI.CompletionUsage>(reply, (input, output) => ({
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
    })),
  }
}

export function chatStream(reply: Reply): string[] {
  const [start, rest] = halves(reply.text)
  const text = [chunk({ role: 'assistant', content: start, refusal: reply.refusal }), chunk({ content: rest })]
  if (reply.finish === null) return text
  const { usage } = chatCompletion(reply)
  return [...text, chunk({}, reply.finish), usage ? chunkOf({ choices: [], usage }) : '', 'data: [DONE]\n\n']
}

/** An output item of the Responses API. */
export function outputMessage({
  text,
  refusal,
}: Pick<Reply, 'text' | 'refusal'>): OpenAI.Responses.ResponseOutputMessage {
  return {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    status: 'completed',
    content: [refusal ? { type: 'refusal', refusal } : { type: 'output_text', text, annotations: [] }],
  }
}

export function wholeResponse(reply: Reply): OpenAI.Responses.Response {
  const reason = reply.finish === 'content_filter' ? reply.finish : 'max_output_tokens'
  const response: Omit<OpenAI.Responses.Response, 'output_text'> = {
    id: 'resp_1',
    object: 'response',
    created_at: 0,
    model: reply.model,
    status: reply.finish === 'stop' ? 'completed' : 'incomplete',
    incomplete_details: reply.finish === 'stop' ? null : { reason },
    error: null,
    output: [outputMessage(reply)],
    usage: usageOf<OpenAI.Responses.ResponseUsage>(reply, (input, output) => ({
      input_tokens: input,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input + output,
    })),
    instructions: null,
    metadata: null,
    parallel_tool_calls: true,
    temperature: null,
    top_p: null,
    tool_choice: 'auto',
    tools: [],
  }
  // The package works out `output_text` itself. No server sends it.
  return response as OpenAI.Responses.Response
}

/** Events of the Responses API, numbered in turn. */
export function responseEvents(...events: Unnumbered<OpenAI.Responses.ResponseStreamEvent>[]): string[] {
  return events.map((one, sequence_number) => `event: ${one.type}\n${event({ ...one, sequence_number })}`)
}

export function responseStream(reply: Reply): string[] {
  const response = wholeResponse(reply)
  const item = outputMessage(reply)
  const place = { item_id: item.id, output_index: 0, content_index: 0 }
  const events = responseEvents(
    { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: undefined } },
    { type: 'response.output_item.added', output_index: 0, item: { ...item, status: 'in_progress', content: [] } },
    ...halves(reply.refusal ?? reply.text).map(delta =>
      reply.refusal
        ? { type: 'response.refusal.delta' as const, ...place, delta }
        : { type: 'response.output_text.delta' as const, ...place, delta, logprobs: [] },
    ),
    { type: 'response.output_item.done', output_index: 0, item },
    reply.finish === 'stop' ? { type: 'response.completed', response } : { type: 'response.incomplete', response },
  )
  return reply.finish === null ? events.slice(0, -2) : events
}
