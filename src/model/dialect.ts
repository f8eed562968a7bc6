import { fieldsOf } from '../core/text.js'
import { LONGEST_REPLY } from './budget.js'
import type { CallFailure } from './failure.js'
import type { Conversation, Turn } from './types.js'

type Body = Record<string, unknown>

const CAPS = ['max_tokens', 'max_completion_tokens']
/** Every model can write this much, so a limit that low is never refused for its size. */
const MODEST_CAP = 4096
const FIXED_TEMPERATURE = /^(openai\/)?(gpt-[5-9]|o\d)/
const UNSUPPORTED = /unsupported|not (currently |yet )?(support|implemented|allowed|permitted)|unknown|unrecogni[sz]ed/i
/** Other words by which an error means a field. */
const ALIASES: Record<string, string> = {
  stream: 'streaming',
  stream_options: 'include_usage',
  response_format: 'response.?format|(?:json|response).?(?:schema|object|mode)|structured.outputs?|schema|grammar',
  max_tokens: 'max.?output.?tokens|in the (?:completion|output)',
  max_completion_tokens: 'max.?output.?tokens|max_tokens|in the (?:completion|output)',
  system: 'developer instruction',
}

/** The form of request that one model accepts. It starts with all that we would like, and learns from refusals. */
export class Dialect {
  /** Fields, and kinds of `response_format`, that were refused. */
  private readonly refused = new Set<string>()
  private highestCap = LONGEST_REPLY - 1

  constructor(
    private readonly model: string,
    private readonly options: Body,
    private readonly isOpenAi: boolean,
  ) {}

  /** `allowed` is the most output tokens that the budget can pay for. */
  request(conversation: Conversation, allowed: number): Body {
    const { max_tokens, max_completion_tokens, ...options } = this.options
    const takesTemperature = !FIXED_TEMPERATURE.test(this.model) || options.reasoning_effort === 'none'
    const fields: Body = {
      temperature: takesTemperature ? 0 : undefined,
      stream: true,
      stream_options: { include_usage: true },
      response_format: this.responseFormat(conversation),
      ...this.cap(Number(max_completion_tokens ?? max_tokens) || undefined, allowed),
      ...options,
    }
    const body = Object.fromEntries(
      Object.entries(fields).filter(([name, value]) => value != null && !this.refused.has(name)),
    )
    if (!body.stream) delete body.stream_options
    return { ...body, model: this.model, messages: this.messages(conversation) }
  }

  /** Gives up what a failure objects to in the request that was sent. Returns those fields: none if nothing helps. */
  learn(sent: Body, failure: CallFailure): string[] {
    const said = failure.said ?? ''
    const optional = Object.keys(sent).filter(name => name !== 'model' && name !== 'messages')
    const cap = optional.find(name => CAPS.includes(name))

    if (failure.kind === 'overflow') {
      // Some servers count the output limit against the window, however short the request is.
      if (!cap || !firstNamed(said, [cap]) || !this.lowerCap(sent[cap])) return []
      return [cap]
    }
    // A few servers answer 500 to a field that they do not know.
    if (failure.kind !== 'request' && !(failure.status === 500 && UNSUPPORTED.test(said))) return []

    const hasSystem = fieldsOf((sent.messages as unknown[])[0]).role === 'system'
    const aboutRoles = hasSystem && /\broles?\b|system (message|prompt)|instruction/i.test(said)
    const named = firstNamed(said, aboutRoles ? [...optional, 'system'] : optional)
    if (named === undefined) {
      if (failure.kind !== 'request' || /image|vision|multimodal/i.test(said)) return []
      const ours = optional.filter(name => !(name in this.options) && (name !== cap || !this.hasOwnCap()))
      for (const name of ours) this.refused.add(name)
      return ours
    }
    if (named === cap && /large|exceed|at most|less than|range|[<>]/i.test(said) && this.lowerCap(sent[cap]))
      return [cap]
    const format = named === 'response_format' && !(named in this.options) && fieldsOf(sent[named]).type
    this.refused.add(format ? String(format) : named)
    return [named]
  }

  private hasOwnCap(): boolean {
    return CAPS.some(name => this.options[name] != null)
  }

  /** From now on, leaves a generous budget to be kept by hanging up. False if that would change nothing. */
  private lowerCap(sent: unknown): boolean {
    if (this.hasOwnCap() || Number(sent) <= MODEST_CAP) return false
    this.highestCap = MODEST_CAP
    return true
  }

  private cap(wanted: number | undefined, allowed: number): Body {
    if (wanted === undefined && allowed > this.highestCap) return {}
    // Ollama ignores the newer name in silence, while a server that has dropped the older one says so.
    const preferred = CAPS.find(name => this.options[name] != null) ?? CAPS[this.isOpenAi ? 1 : 0] ?? ''
    const name = [preferred, ...CAPS].find(one => !this.refused.has(one))
    return name ? { [name]: Math.min(wanted ?? allowed, allowed) } : {}
  }

  private responseFormat({ step, schema, system, turns }: Conversation): Body | undefined {
    if (!schema) return undefined
    if (!this.refused.has('json_schema'))
      return { type: 'json_schema', json_schema: { name: step, strict: true, schema } }
    // JSON mode is refused unless the prompt asks for JSON.
    return !this.refused.has('json_object') && /json/i.test(system + turns[0]?.text)
      ? { type: 'json_object' }
      : undefined
  }

  private messages({ system, turns }: Conversation): Body[] {
    if (!this.refused.has('system')) return [{ role: 'system', content: system }, ...turns.map(toMessage)]
    return turns.map((turn, at) => toMessage(at === 0 ? { ...turn, text: `${system}\n\n${turn.text}` } : turn))
  }
}

function toMessage({ role, text, images = [] }: Turn): Body {
  const pictures = images.map(({ mediaType, base64 }) => ({
    type: 'image_url',
    image_url: { url: `data:${mediaType};base64,${base64}` },
  }))
  return { role, content: pictures.length > 0 ? [{ type: 'text', text }, ...pictures] : text }
}

/** An error names the field at fault before those that it compares it with, or suggests instead. */
function firstNamed(said: string, names: string[]): string | undefined {
  const places = names.map(name => {
    const words = [name.replace(/\W/g, '.'), ...(Object.hasOwn(ALIASES, name) ? [ALIASES[name]] : [])]
    return { name, at: said.search(new RegExp(`\\b(?:${words.join('|')})\\b`, 'i')) }
  })
  return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name
}
