import { parseJson } from '../core/text.js'
import { CallFailed, temporary } from './failure.js'

export const MOST_BYTES = 32 * 2 ** 20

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
  const { _iterSSEMessages: serverSentEvents } = await import('openai/core/streaming')
  let streamed: boolean | undefined
  const chunks: Uint8Array[] = []
  /** Bytes since the last complete event. */
  let waiting = 0
  let ended = false

  async function* streamedBytes(): AsyncGenerator<Uint8Array> {
    for await (const bytes of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      onData()
      const first = streamed === undefined && /\S/.exec(Buffer.from(bytes).toString())?.[0]
      if (first) streamed = !'{[<'.includes(first)
      if (streamed) yield bytes
      else chunks.push(bytes)
      if ((waiting += bytes.length) > MOST_BYTES) break
    }
    ended = true
    // The package gives out an event only at a blank line, which some servers leave off their last one.
    yield Buffer.from('\n\n')
  }

  const body = { body: streamedBytes() } as unknown as Response
  for await (const { data, raw } of serverSentEvents(body, new AbortController())) {
    waiting = 0
    // llama.cpp has sent its errors in a field of their own.
    const error = raw.find(line => line.startsWith('error:'))?.slice('error:'.length)
    if (error) yield { data: { error: parseJson(error) ?? error }, form: 'event' }
    if (data.trim() === '[DONE]') return yield { data: undefined, form: 'done' }
    const event = parseJson(data)
    if (event !== undefined) yield { data: event, form: 'event' }
    // Skipping it could drop a line from the middle of an edit. A broken last one shows as a reply with no end.
    else if (data.trim() && !ended) throw new CallFailed(temporary('sent an event that is not JSON'))
  }
  if (!streamed) yield { data: parseJson(await new Blob(chunks).text()), form: 'whole' }
}
