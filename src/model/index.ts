import { ContextOverflow, UserError, messageOf, UnusableReply } from '../core/errors.js'
import type { Model, Question } from '../core/ports.js'
import { remembered, sections } from '../core/text.js'
import { proxyFor } from '../http/proxy.js'
import type { Run } from '../settings/run.js'
import { addressOf } from './address.js'
import { Budget } from './budget.js'
import { converse } from './converse.js'
import { liveEndpoint } from './live.js'
import { remembering, type Memory } from './memory.js'
import { replayer } from './replay.js'
import { resuming } from './resume.js'
import { readTranscript, writeTranscript, type Exchange } from './transcript.js'
import type { Begin, Conversation } from './types.js'

export interface ModelSetup extends Run {
  /** The message that asks for a better reply. */
  correction(problem: string): string
  /** The text of a transcript to take the replies from. Nothing is then sent or spent. */
  replay?: string
  /** The text of a transcript whose replies need not be paid for again. */
  resume?: string
  /** Keeps each reply, so that a later run does not pay for the same request. */
  memory?: Memory
}

/** Throws a `UserError` for whatever can be known to be wrong before the first call. */
export async function createModel(setup: ModelSetup): Promise<{ model: Model; transcript(): string }> {
  const { settings, signal, notify, guard, correction, replay, resume } = setup
  const budget = new Budget(settings)
  const begin =
    replay === undefined
      ? resuming(openEndpoint(setup, budget), resume === undefined ? [] : readTranscript(resume), notify)
      : replayer(readTranscript(replay), notify)
  const exchanges: Exchange[] = []

  /** The guard learns during a run. What was sent once is sent the same way again, so that a provider's cache holds. */
  const sent = new Map<string, string>()
  const mask = (text: string): string => remembered(sent, text, () => guard.mask(text))
  const masked = ({ system, turns, ...rest }: Conversation): Conversation => ({
    ...rest,
    system: mask(system),
    turns: turns.map(turn => ({ ...turn, text: mask(turn.text) })),
  })

  async function ask<T>(question: Question<T>, name: string): Promise<{ value: T; answeredBy: string }> {
    signal.throwIfAborted()
    const { step, system } = question
    const user = sections(question.earlier?.[0]?.text, question.user)
    const images = question.images?.map(image => ({
      mediaType: image.mediaType,
      bytes: Buffer.byteLength(image.base64, 'base64'),
    }))
    const exchange: Exchange = { step, system, user, images, replies: [] }
    exchanges.push(exchange)
    const conversation = begin(name, failure => (exchange.failures ??= []).push(failure))
    const respond = remembering(conversation, setup.memory, [name, settings.modelOptions])
    try {
      const corrections = {
        correction,
        notify,
        contextTokens: settings.contextTokens,
        affordable: () => budget.left(name),
      }
      const value = await converse(question, asked => respond(masked(asked)), exchange.replies, corrections)
      return { value, answeredBy: exchange.replies.at(-1)?.model ?? name }
    } catch (error) {
      if (error instanceof UnusableReply) respond.forget()
      // An endpoint may repeat the key in its refusal, and the library throws this error to its caller.
      if (error instanceof UserError) error.message = guard.mask(error.message)
      const overflow = error instanceof ContextOverflow ? error : undefined
      exchange.error = { message: messageOf(error), fits: overflow?.fits, request: overflow?.request }
      throw error
    }
  }

  function using(name: string): Model {
    const byRole = { write: name, review: settings.reviewModel ?? name, apply: settings.applyModel ?? name }
    // The report names who really wrote the changes, which may be the fallback or the model of a transcript.
    let writer = name
    return {
      async ask(question) {
        const { value, answeredBy } = await ask(question, byRole[question.role])
        if (question.step === 'generate') writer = answeredBy
        return value
      },
      get name() {
        return writer
      },
      using,
      usage: () => budget.usage(),
    }
  }

  const transcript = (): string => writeTranscript(exchanges, guard)
  return { model: using(settings.model), transcript }
}

function openEndpoint({ settings, env, signal, notify }: ModelSetup, budget: Budget): Begin {
  const { model, reviewModel, applyModel, fallbackModel } = settings
  const models = [model, reviewModel, applyModel, fallbackModel].filter(name => name !== undefined)
  const address = addressOf(settings, models, env)
  for (const name of models) budget.modelPrice(name)
  const connection = { address, proxy: proxyFor(address.base, env), timeout: settings.modelTimeout, signal }
  return liveEndpoint({ settings, connection, budget, notify })
}
