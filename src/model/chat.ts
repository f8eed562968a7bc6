import type { OpenAI } from 'openai'
import { anyOf, fieldsOf } from '../core/text.js'
import { contentOf, textIn, type MarkedTurn, type Wire } from './wire.js'

const NOT_FOR_CHAT = anyOf(
  /\/responses\b|\bresponses.? (api|endpoint)|not a chat model|unsupported_api|OperationNotSupported/,
  /\bnot .{0,40}chat.?completion|chat.?completion.{0,30}\b(not |unsupported)/,
)

/** Chat completions, which nearly every endpoint serves. */
export const chat: Wire = {
  name: 'chat completions',
  path: '/chat/completions',
  limits: ['max_tokens', 'max_completion_tokens'],

  write: (fields, system, turns) => ({
    ...fields,
    messages: [...(system === undefined ? [] : [{ role: 'system', content: system }]), ...turns.map(toMessage)],
  }),

  read({ data, form }) {
    if (form === 'done') return { ended: true }
    const { choices, usage, error } = fieldsOf(Array.isArray(data) ? data[0] : data)
    const choice = (Array.isArray(choices) ? choices : []).map(fieldsOf).find(({ index }) => !index)
    if (!choice) return { usage, error }
    const message = fieldsOf(choice[form === 'whole' ? 'message' : 'delta'] ?? choice.message)
    return {
      isReply: true,
      text: textIn(message.content),
      reasoning: textIn(message.reasoning_content ?? message.reasoning),
      refusal: textIn(message.refusal),
      finish: textIn(choice.finish_reason)
        .toLowerCase()
        .replace(/^(null|none)$/, ''),
      // One whole object cannot have been broken off, so it needs no finish reason.
      ended: form === 'whole',
      usage,
      error: error ?? choice.error,
    }
  },

  isRefused: ({ code = '', said = '' }) => NOT_FOR_CHAT.test(`${code} ${said}`),
}

function toMessage(turn: MarkedTurn): object {
  const content = contentOf(
    turn,
    (text): OpenAI.ChatCompletionContentPartText => ({ type: 'text', text }),
    (url): OpenAI.ChatCompletionContentPartImage => ({ type: 'image_url', image_url: { url } }),
  )
  return { role: turn.role, content }
}
