import { parseJson } from '../core/text.js'
import { CallFailed, temporary } from './failure.js'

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
