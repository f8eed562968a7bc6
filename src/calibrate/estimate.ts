import { plural } from '../core/text.js'
import { costOf, tariffOf } from '../model/prices.js'
import type { Settings } from '../settings/settings.js'
import type { Case } from './cases.js'

/** In tokens: the code that comes with any diff, what each changed line adds to that, and a reply. */
const REQUEST = { base: 2500, perLine: 40, reply: 500 }
/** A review and a score. Each round of look-ups repeats a request, and about one is to be expected. */
const REQUESTS = { plain: 2, withLookUps: 3 }

/** Says what the cases will cost, and how many of them the budget covers. It is judged by their size alone. */
export function describeCost(cases: readonly Case[], promptTokens: number, settings: Settings): string {
  const { model, reviewModel = model, price, lookUps, maxTokens, maxCost = Infinity } = settings
  const tariff = tariffOf(reviewModel, price)
  const requests = lookUps > 0 ? REQUESTS.withLookUps : REQUESTS.plain
  let [tokens, cost, covered] = [0, 0, 0]
  for (const { lines } of cases) {
    const input = promptTokens + REQUEST.base + REQUEST.perLine * lines
    tokens += requests * (input + REQUEST.reply)
    if (tariff) cost += requests * costOf({ input, cached: 0, cacheWrites: 0, output: REQUEST.reply }, tariff)
    if (tokens <= maxTokens && cost <= maxCost) covered++
  }
  const amount = Number(tokens.toPrecision(2)).toLocaleString('en-US')
  const dollars = tariff ? `or $${cost.toFixed(2)}` : 'at an unknown `price`'
  const estimate = `Gating ${plural(cases.length, 'commit')} with ${reviewModel} will cost about ${amount} tokens, ${dollars}.`
  return covered === cases.length ? estimate : `${estimate} \`max-tokens\` and \`max-cost\` cover about ${covered}.`
}
