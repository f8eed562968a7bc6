import { fieldsOf } from '../core/text.js'
import type { Address } from './address.js'
import { LONGEST_REPLY } from './budget.js'
import { cachingFor, markTurns, type Caching } from './caching.js'
import { chat } from './chat.js'
import type { CallFailure } from './failure.js'
import { responses, RESPONSES_ONLY } from './responses.js'
import type { Conversation } from './types.js'
import type { Fields, Wire } from './wire.js'

const LIMITS = [...chat.limits, ...responses.limits]
/** Every model can write this much, so a limit that low is never refused for its size. */
const MODEST_LIMIT = 4096
/** Credit for fewer output tokens than this would only buy cut-off replies. */
const LEAST_AFFORDABLE = 500
const FIXED_TEMPERATURE = /^(openai\/)?(gpt-[5-9]|o\d|codex)/
/** Google advises against lowering the temperature from Gemini 3 on. */
const OWN_TEMPERATURE = /\bgemini-(?![12]\b)/i
const UNSUPPORTED = /unsupported|not (currently |yet )?(support|implemented|allowed|permitted)|unknown|unrecogni[sz]ed/i

/** A request, with what could be given up if it is refused. */
export interface Outgoing {
  wire: Wire
  body: Fields
  /** The optional fields, by the names that `model-options` has for them. A cache mark counts as one. */
  fields: Fields
  /** The output limit, in tokens. */
  limit: number | undefined
  hasSystem: boolean
  hasImages: boolean
}

/** How the next request differs from one that failed. */
export interface Adjustment {
  /** To follow "Asking again" in a sentence. */
  how: string
  /** It goes against what the user asked for, or may cut replies short. */
  warn: boolean
}

/** The form of request that one model accepts. It starts with all that we would like, and learns from refusals. */
export class Dialect {
  /** Fields, and kinds of `response_format`, that were refused. */
  private readonly refused = new Set<string>()
  private readonly firstWire: Wire
  private readonly caching: Caching | undefined
  private wire: Wire
  /** The budget's output limit is sent only up to this size. */
  private highestLimit = LONGEST_REPLY - 1
  /** The output tokens that the account's credit pays for. */
  private affordable = Infinity

  constructor(
    private readonly model: string,
    private readonly options: Fields,
    private readonly address: Pick<Address, 'base' | 'isOpenAi' | 'wantsResponses'>,
  ) {
    this.wire = this.firstWire = address.wantsResponses || RESPONSES_ONLY.test(model) ? responses : chat
    const caching = cachingFor(model, address.base)
    // A user who sets the mark's field, or takes it out, has taken charge of caching.
    this.caching = caching && !(caching.field in options) ? caching : undefined
  }

  /** `allowed` is the most output tokens that the budget can pay for. */
  request(conversation: Conversation, allowed: number): Outgoing {
    const { wire, options } = this
    const caching = this.caching && !this.refused.has(this.caching.field) ? this.caching : undefined
    const effort = options.reasoning_effort ?? fieldsOf(options.reasoning).effort
    const keepsTemperature =
      OWN_TEMPERATURE.test(this.model) || (FIXED_TEMPERATURE.test(this.model) && effort !== 'none')
    const wanted: Fields = {
      temperature: keepsTemperature ? undefined : 0,
      stream: true,
      stream_options: { include_usage: true },
      response_format: this.responseFormat(conversation),
      ...caching?.fields(conversation),
      ...only(options, name => !LIMITS.includes(name)),
      ...this.outputLimit(allowed),
    }
    const fields = only(wanted, (name, value) => value != null && !this.refused.has(name))
    if (!fields.stream) delete fields.stream_options

    const { system } = conversation
    const hasSystem = !this.refused.has('system')
    const turns = (caching ? markTurns(conversation, caching) : conversation.turns).map((turn, at) =>
      at > 0 || hasSystem ? turn : { ...turn, text: `${system}\n\n${turn.text}` },
    )
    const written = wire.write(fields, hasSystem ? system : undefined, turns)
    return {
      wire,
      body: { ...written, ...(options.store === null && { store: undefined }), model: this.model },
      // The mark comes first, so that it is blamed for any field that came with it: they work only together.
      fields: caching ? { [caching.field]: true, ...fields } : fields,
      limit: limitIn(fields),
      hasSystem,
      hasImages: turns.some(turn => turn.images?.length),
    }
  }

  /** Gives up what a failure objects to in the request that was sent. Returns nothing if no other request would help. */
  learn(sent: Outgoing, failure: CallFailure): Adjustment | undefined {
    const { kind, said = '' } = failure
    const optional = Object.keys(sent.fields)
    const limit = optional.find(name => LIMITS.includes(name))
    if (kind === 'quota') return this.fitCredit(sent, failure.affordable ?? 0)
    // Some servers count the output limit against the window, however short the request is.
    if (kind === 'overflow') return limit && blamedField(said, [limit]) ? this.withholdLimit(sent) : undefined
    if (kind === 'misplaced') return this.giveUp(['response_format'])

    const aboutRoles = sent.hasSystem && /\broles?\b|system (message|prompt)|instruction/i.test(said)
    const named = blamedField(
      `${said} ${failure.code?.replaceAll('_', ' ') ?? ''}`,
      aboutRoles ? [...optional, 'system'] : optional,
    )
    // A value of the user's, such as an effort, may be on offer in the other format only.
    const aboutWire = named === undefined || (named in this.options && sent.wire === chat && /responses/i.test(said))
    const isRefusal = kind === 'request' || kind === 'permanent'
    if (isRefusal && aboutWire && sent.wire === this.firstWire && sent.wire.isRefused(failure)) {
      this.wire = sent.wire === chat ? responses : chat
      return { how: `through ${this.wire.name}`, warn: false }
    }
    // A few servers answer 500 to a field that they do not know.
    if (kind !== 'request' && !(failure.status === 500 && UNSUPPORTED.test(said))) return undefined

    if (named === undefined) {
      // A failure with a code of its own is about something else than a field.
      if (kind !== 'request' || failure.code || (sent.hasImages && /image|vision|multimodal/i.test(said)))
        return undefined
      return this.giveUp(optional.filter(name => !(name in this.options) && (name !== limit || !this.ownLimit())))
    }
    const withheld =
      named === limit && /large|exceed|at most|less than|range|[<>]/i.test(said) && this.withholdLimit(sent)
    const format = named === 'response_format' && !(named in this.options) && fieldsOf(sent.fields[named]).type
    return withheld || this.giveUp([named], [format ? String(format) : named])
  }

  private giveUp(names: string[], refused = names): Adjustment | undefined {
    if (names.length === 0) return undefined
    for (const name of refused) this.refused.add(name)
    return { how: `with ${names.join(', ')} changed or left out`, warn: refused.some(name => name in this.options) }
  }

  /** From now on, leaves a generous budget to be kept by hanging up. */
  private withholdLimit({ limit = 0 }: Outgoing): Adjustment | undefined {
    if (this.ownLimit() || limit <= MODEST_LIMIT || this.affordable < Infinity) return undefined
    this.highestLimit = MODEST_LIMIT
    return { how: 'with no output limit', warn: false }
  }

  private fitCredit({ limit = Infinity }: Outgoing, affordable: number): Adjustment | undefined {
    if (affordable < LEAST_AFFORDABLE || affordable >= limit || !this.limitName()) return undefined
    // Every call uses up some credit, so the whole amount would be refused again at the next one.
    this.affordable = Math.min(this.affordable, Math.floor(affordable * 0.9))
    return { how: `for at most ${this.affordable} tokens of output`, warn: true }
  }

  private ownLimit(): number | undefined {
    return limitIn(this.options)
  }

  private limitName(): string | undefined {
    const { limits } = this.wire
    // Ollama ignores the newer name in silence, while a server that has dropped the older one says so.
    const preferred = limits.find(name => this.options[name] != null) ?? limits.at(this.address.isOpenAi ? -1 : 0)
    return [preferred, ...limits].find(name => name && !this.refused.has(name))
  }

  private outputLimit(allowed: number): Fields {
    const name = this.limitName()
    const wanted = Math.min(this.ownLimit() ?? Infinity, this.affordable)
    return name && (wanted < Infinity || allowed <= this.highestLimit) ? { [name]: Math.min(wanted, allowed) } : {}
  }

  private responseFormat({ schema, system, turns }: Conversation): Fields | undefined {
    if (!schema) return undefined
    if (!this.refused.has('json_schema'))
      return { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } }
    // JSON mode is refused unless the prompt asks for JSON.
    return !this.refused.has('json_object') && /json/i.test(system + turns[0]?.text)
      ? { type: 'json_object' }
      : undefined
  }
}

function only(fields: Fields, keep: (name: string, value: unknown) => boolean): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => keep(name, value)))
}

function limitIn(fields: Fields): number | undefined {
  return LIMITS.map(name => Number(fields[name])).findLast(limit => limit > 0)
}

const LIMIT = 'max.?(?:output.?|completion.?|new.?)?tokens|in the (?:completion|output)'
const CACHING = 'prompt.cach\\w+|cache.control|breakpoints?|content\\b.{0,60}\\b(?:string|array|list)'

/** Other words by which an error means a field. */
const ALIASES = new Map([
  ['stream', 'streaming'],
  ['stream_options', 'include_usage'],
  [
    'response_format',
    '(?:response|text).?format|(?:json|response).?(?:schema|object|mode)|structured.outputs?|schema|grammar',
  ],
  ['reasoning_effort', 'reasoning(?=[\'"`])'],
  ['max_tokens', LIMIT],
  ['max_completion_tokens', LIMIT],
  ['max_output_tokens', LIMIT],
  ['system', 'developer instruction|instructions(?=[\'"`])'],
  ['prompt_cache_breakpoint', CACHING],
  ['cache_control', CACHING],
])

/** Which of these fields an error blames. It names that one before those that it compares it with, or suggests. */
function blamedField(said: string, names: readonly string[]): string | undefined {
  const places = names.map(name => {
    const words = [name.replace(/[\W_]/g, '.'), ALIASES.get(name) ?? []].flat()
    return { name, at: said.search(new RegExp(`\\b(?:${words.join('|')})\\b`, 'i')) }
  })
  return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name
}
