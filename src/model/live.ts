import { ContextOverflow, UserError } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { remembered, tokensInBytes } from '../core/text.js'
import { LONGEST_WAIT, retry } from '../http/retry.js'
import type { Settings } from '../settings/settings.js'
import type { Budget } from './budget.js'
import { openConnection, type Connection, type Result } from './client.js'
import { Dialect, type Adjustment } from './dialect.js'
import { CallFailed, type CallFailure } from './failure.js'
import { estimateRequest, shareThatFits, wasTruncated } from './size.js'
import type { Begin, Completion, Conversation, Tokens } from './types.js'

/** Before each retry, in milliseconds. A rate limit takes longer to lift than a hiccup. */
const WAITS = [300, 1000, 2500]
const RATE_LIMIT_WAITS = [800, 3000, 10_000]
const MOST_TIMEOUTS = 2
/** More than an estimate assumes, so that no reply is hung up on early. */
const MOST_BYTES_PER_TOKEN = 5

interface Live {
  settings: Pick<Settings, 'modelOptions' | 'fallbackModel'>
  connection: Connection
  budget: Budget
  notify: Notify
}

type Answer = { completion: Completion } | { failure: CallFailure }

/** Conversations with an endpoint: within the budget, in the form that it accepts, with retries and the fallback. */
export function liveEndpoint({ settings, connection, budget, notify }: Live): Begin {
  const { address, signal } = connection
  const dialects = new Map<string, Dialect>()
  /** Models that the fallback had to take over from. They get one attempt until they answer again. */
  const failing = new Set<string>()
  let client: ReturnType<typeof openConnection> | undefined

  function describe(model: string, { step }: Conversation, what: string): string {
    return `In the ${step} step, ${model} at ${address.base.href} ${what}`
  }

  async function attempt(model: string, conversation: Conversation): Promise<Answer & { adjustment?: Adjustment }> {
    const { step } = conversation
    const dialect = remembered(dialects, model, () => new Dialect(model, settings.modelOptions, address))
    const send = await (client ??= openConnection(connection))
    const input = estimateRequest(conversation)
    const allowance = await budget.allow(step, model, input)
    let tokens: Tokens | undefined
    try {
      signal.throwIfAborted()
      const request = dialect.request(conversation, allowance.output)
      const started = Date.now()
      const onProgress = (bytes: number): void =>
        notify({
          type: 'streaming',
          step,
          tokens: tokensInBytes(bytes),
          seconds: Math.round((Date.now() - started) / 1000),
        })
      const result = await send({ step, request, maxBytes: allowance.output * MOST_BYTES_PER_TOKEN, onProgress })
      tokens = tokensUsed(result, input)
      signal.throwIfAborted()
      if (result.failure) return { failure: result.failure, adjustment: dialect.learn(request, result.failure) }

      const { text, finish, refusal, phase } = result.incoming
      return { completion: { model, text, finish, refusal: refusal || undefined, phase, tokens } }
    } finally {
      allowance.settle(tokens)
      if (tokens) notify({ type: 'spend', total: budget.usage().total })
    }
  }

  /** Asks one model until it answers or its failures are too many. */
  async function persist(
    model: string,
    conversation: Conversation,
    onFailure: (text: string) => void,
  ): Promise<Answer> {
    const { step } = conversation
    const failures: CallFailure[] = []
    let adjustment: Adjustment | undefined
    const ask = async (): Promise<Answer> => {
      const answer = await attempt(model, conversation)
      adjustment = answer.adjustment
      if ('failure' in answer) throw new CallFailed(answer.failure)
      failing.delete(model)
      return answer
    }
    const onError = (error: unknown): number | undefined => {
      if (!(error instanceof CallFailed)) return undefined
      const happened = describe(model, conversation, error.failure.what)
      onFailure(happened)
      // These retries are not counted. They end all the same, since no adjustment is ever taken back.
      if (adjustment) {
        const message = `${happened}. Asking again, ${adjustment.how}.`
        notify(adjustment.warn ? { type: 'warning', message } : { type: 'step', step, message })
        return 0
      }
      failures.push(error.failure)
      const wait = failing.has(model) ? undefined : waitAfter(error.failure, failures)
      if (wait !== undefined) notify({ type: 'step', step, message: `${happened}. Retrying in ${seconds(wait)}.` })
      return wait
    }
    return retry(ask, onError, signal).catch((error: unknown) => {
      if (!(error instanceof CallFailed)) throw error
      return { failure: { ...error.failure, what: error.failure.what + whyGivenUp(error.failure, failures) } }
    })
  }

  return (first, onFailure) => {
    let model = first
    let earlierInput = 0

    function refuseIfTruncated(conversation: Conversation, { tokens }: Completion): void {
      if (!tokens) return
      const truncated = wasTruncated(conversation, tokens.input, earlierInput)
      if (!tokens.estimated) earlierInput = Math.max(earlierInput, tokens.input)
      if (!truncated) return
      const sent = estimateRequest(conversation)
      const what = `truncated the request in silence: it read ${tokens.input} of about ${sent} tokens`
      throw new ContextOverflow(
        `${describe(model, conversation, what)}. Raise the server's context window (OLLAMA_CONTEXT_LENGTH for ` +
          'Ollama), or lower context-tokens.',
        shareThatFits(Math.max(earlierInput, tokens.input), sent),
      )
    }

    return async conversation => {
      let firstFailure = ''
      for (;;) {
        const answer = await persist(model, conversation, onFailure)
        if ('completion' in answer) {
          refuseIfTruncated(conversation, answer.completion)
          return answer.completion
        }
        const { kind, what, advice, window, sent = estimateRequest(conversation) } = answer.failure
        const happened = describe(model, conversation, what)
        if (kind === 'overflow') throw new ContextOverflow(`${happened}. ${advice}`, shareThatFits(window, sent))

        const fallback = settings.fallbackModel
        // The fallback would be asked with the same key.
        if (!fallback || fallback === model || kind === 'key')
          throw new UserError(`${firstFailure}${happened}. ${advice}`)
        if (!failing.has(model)) notify({ type: 'warning', message: `${happened}. ${fallback} takes over.` })
        failing.add(model)
        firstFailure = `${happened}. `
        model = fallback
        earlierInput = 0
      }
    }
  }
}

/** A request that was turned away is free. One that was taken on is paid for, even if no usable reply came. */
function tokensUsed({ incoming, failure }: Result, input: number): Tokens | undefined {
  if (!incoming && failure?.kind !== 'timeout') return undefined
  const { usage, size = 0 } = incoming ?? {}
  if (failure?.status && !usage && size === 0) return undefined
  return {
    input: usage?.input || input,
    cached: usage?.cached ?? 0,
    cacheWrites: usage?.cacheWrites ?? 0,
    output: usage?.output || tokensInBytes(size),
    estimated: !usage?.input || (!usage.output && size > 0),
  }
}

/** How long to wait before trying again, or nothing when it is time to give up. */
function waitAfter(failure: CallFailure, all: CallFailure[]): number | undefined {
  if (failure.kind !== 'temporary' && failure.kind !== 'timeout') return undefined
  if (all.filter(({ kind }) => kind === 'timeout').length >= MOST_TIMEOUTS) return undefined
  const usual = (failure.status === 429 ? RATE_LIMIT_WAITS : WAITS)[all.length - 1]
  if (usual === undefined || (failure.wait ?? 0) > LONGEST_WAIT) return undefined
  // Jitter keeps parallel calls from coming back at the same moment. A timer may also fire a little early.
  return failure.wait === undefined ? usual * (1 - Math.random() / 4) : failure.wait + 20
}

function whyGivenUp({ wait = 0 }: CallFailure, all: CallFailure[]): string {
  if (wait > LONGEST_WAIT) return ` and asked for a wait of ${seconds(wait)}`
  return all.length > 1 ? ` on the last of ${all.length} attempts` : ''
}

function seconds(milliseconds: number): string {
  return `${Number((milliseconds / 1000).toFixed(1))} s`
}
