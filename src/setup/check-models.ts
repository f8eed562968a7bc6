import { addressOf } from '../model/address.js'
import { createModel } from '../model/index.js'
import { priceOf } from '../model/prices.js'
import type { Session } from '../run/session.js'
import type { Settings } from '../settings/settings.js'
import { attempt, check, failed, type Check, type CheckedSettings } from './check.js'

const ROLES = ['model', 'reviewModel', 'applyModel', 'fallbackModel'] as const

/** The key, one tiny call to each model, and each one's price. */
export async function checkModels({ session, firstBad }: CheckedSettings): Promise<Check[]> {
  const { settings, env, replay } = session
  if (settings.mode === 'publish') return [check('model', 'skip', 'Mode publish calls no model.')]
  if (replay !== undefined) {
    return [await attempt('model', () => session.openModel(String).then(() => 'The transcript takes its place.'))]
  }
  const models = [...new Set(ROLES.filter(role => !firstBad(role)).flatMap(role => settings[role] ?? []))]
  const prices = firstBad('price') ? [] : models.map(name => checkPrice(name, settings))
  const bad = firstBad('apiKey', 'baseUrl')
  if (bad) return [check('model', 'skip', `No model is called until ${bad} is mended.`), ...prices]
  const key = await attempt('key', async () => {
    const { href } = addressOf(settings, models, env).base
    return settings.apiKey ? `There is one, for ${href}.` : `None is set, so none is sent to ${href}.`
  })
  if (failed([key])) return [key, check('model', 'skip', 'No model is called without a usable key.'), ...prices]
  const calls = await Promise.all(models.map(name => attempt('model', () => call(session, name))))
  return [key, ...calls.map(one => ({ ...one, message: one.message.replace(/^In the \w+ step, /, '') })), ...prices]
}

async function call({ settings, env, signal, notify, guard }: Session, name: string): Promise<string> {
  const maxCost = priceOf(name, settings.price) && settings.maxCost
  // The fallback would hide a model that is down.
  const alone = {
    ...settings,
    model: name,
    reviewModel: undefined,
    applyModel: undefined,
    fallbackModel: undefined,
    maxCost,
  }
  const user = 'Reply with the word OK.'
  const { model } = await createModel({ settings: alone, env, signal, notify, guard, correction: () => user })
  const system = 'This request only tests the connection.'
  await model.ask({
    step: 'generate',
    role: 'write',
    system,
    user,
    acceptsCutOff: true,
    parse: () => ({ value: true }),
  })
  const { inputTokens, outputTokens } = model.usage().total
  return `${name} answered, for ${inputTokens + outputTokens} tokens.`
}

function checkPrice(name: string, { price, maxCost }: Settings): Check {
  const modelPrice = priceOf(name, price)
  if (modelPrice)
    return check(
      'price',
      'ok',
      `${name} costs $${modelPrice.input} in and $${modelPrice.output} out for a million tokens.`,
    )
  const effect = maxCost === undefined ? 'no cost will be reported' : 'max-cost cannot be kept'
  const message = `The price of ${name} is unknown, so ${effect}. Give it, in dollars for a million tokens: --price ${name}=IN/OUT`
  return check('price', maxCost === undefined ? 'warn' : 'fail', message)
}
