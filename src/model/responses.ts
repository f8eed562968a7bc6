import type { OpenAI } from 'openai'
import { fieldsOf } from '../core/text.js'
import { contentOf, textIn, type Fields, type MarkedTurn, type ReplyPiece, type Wire } from './wire.js'

/** OpenAI's models that take nothing else. A gateway that puts `openai/` before the name translates chat for them. */
export const RESPONSES_ONLY =
  /^(?:(?:gpt|o\d)[\w.-]*-)?(?:codex|deep-research|computer-use)\b|^(?:gpt|o\d)[\w.-]*-(?:pro|cyber|daybreak|rosalind|law|healthcare)\b/

/** OpenAI's Responses API. Each request holds the whole conversation, and asks that nothing be stored. */
export const responses: Wire = {
  name: 'the Responses API',
  path: '/responses',
  limits: ['max_output_tokens'],

  write({ reasoning_effort: effort, verbosity, response_format, ...fields }, system, turns) {
    const { json_schema, ...format } = fieldsOf(response_format)
    return {
      store: false,
      ...fields,
      // Usage always comes with the last event.
      stream_options: undefined,
      reasoning: merged({ effort }, fields.reasoning),
      text: merged({ verbosity, format: merged(format, json_schema) }, fields.text),
      instructions: system,
      input: turns.map(toItem),
    }
  },

  read({ data, form }) {
    const event = fieldsOf(data)
    if (form === 'whole') return Array.isArray(event.output) ? readResponse(event) : { error: event.error }
    const type = event.type as OpenAI.Responses.ResponseStreamEvent['type']
    switch (type) {
      case 'response.output_text.delta':
        return { isReply: true, text: textIn(event.delta) }
      case 'response.refusal.delta':
        return { isReply: true, refusal: textIn(event.delta) }
      case 'response.reasoning_text.delta':
      case 'response.reasoning_summary_text.delta':
        return { isReply: true, reasoning: textIn(event.delta) }
      case 'response.output_item.done':
        return isCommentary(fieldsOf(event.item)) ? { allText: '' } : { phase: textIn(fieldsOf(event.item).phase) }
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        return readResponse({ ...fieldsOf(event.response), status: type.slice('response.'.length) })
      case 'error':
        return { error: event.error ?? event }
      default:
        return { isReply: String(type).startsWith('response.'), error: event.error }
    }
  },

  isRefused: ({ status = 0, code = '', said = '' }) =>
    [404, 405, 501].includes(status)
      ? code !== 'model_not_found'
      : /unsupported_api|\bnot .{0,40}(\/responses\b|responses api)|use .{0,20}chat.completions/i.test(
          `${code} ${said}`,
        ),
}

/** The fields of both that have a value, or nothing if none has. */
function merged(ours: Fields, theirs: unknown): Fields | undefined {
  const entries = Object.entries({ ...ours, ...fieldsOf(theirs) }).filter(([, value]) => value != null)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

function toItem(turn: MarkedTurn): object {
  const content = contentOf(
    turn,
    (text): OpenAI.Responses.ResponseInputText => ({ type: 'input_text', text }),
    (url): OpenAI.Responses.ResponseInputImage => ({ type: 'input_image', image_url: url, detail: 'auto' }),
  )
  // The model's own words cannot be sent as input parts, so they carry no mark. llama.cpp insists on `type`.
  return { type: 'message', role: turn.role, phase: turn.phase, content: turn.role === 'user' ? content : turn.text }
}

/** Some models say what they are about to do in a message of its own, before the answer. */
function isCommentary(item: Fields): boolean {
  return item.phase === 'commentary'
}

function readResponse({ output, status = 'completed', incomplete_details, usage, error }: Fields): ReplyPiece {
  const items = (Array.isArray(output) ? output : []).map(fieldsOf)
  const messages = items.filter(item => item.type === 'message' && !isCommentary(item))
  const parts = messages.flatMap(item => item.content)
  // Some gateways leave the output out of the last event. The text that was streamed then stands.
  const allText = textIn(parts, 'output_text') || undefined
  const [refusal, phase] = [textIn(parts, 'refusal', 'refusal'), textIn(messages.at(-1)?.phase)]
  const piece = { isReply: true, allText, refusal, phase, usage, error, ended: true }
  // llama.cpp says `completed` at the output limit too.
  if (status === 'completed') return piece
  const reason = textIn(fieldsOf(incomplete_details).reason) || textIn(status) || 'incomplete'
  return { ...piece, finish: reason === 'max_output_tokens' ? 'length' : reason }
}
