import { BudgetSpent, UserError } from '../core/errors.js'
import type { Spend, StepName, Usage } from '../core/types.js'
import type { Settings } from '../settings/settings.js'
import { costOf, priceOf, type ModelPrice } from './prices.js'
import type { Tokens } from './types.js'

/** No model writes a longer reply, so a call need not hold back more than this. */
export const LONGEST_REPLY = 128_000
/** With less room than this, a call would only buy a cut-off reply. */
const SHORTEST_REPLY = 100

/** The right to make one call. */
export interface Allowance {
  /** The most tokens that the reply may have. */
  output: number
  /** Books what the call used, if anything, and frees the rest. Call it exactly once. */
  settle(used: Tokens | undefined): void
}

interface Hold {
  tokens: number
  cost: number
  settled: Promise<void>
}

/** Counts what a run spends, and keeps it within `max-tokens` and `max-cost`. */
export class Budget {
  private readonly spent: Usage = { total: nothing(), steps: {} }
  private readonly holds = new Set<Hold>()

  constructor(private readonly settings: Pick<Settings, 'maxTokens' | 'maxCost' | 'price'>) {}

  usage(): Usage {
    return structuredClone(this.spent)
  }

  /** Throws when `max-cost` could not be kept for want of a price. */
  modelPrice(model: string): ModelPrice | undefined {
    const modelPrice = priceOf(model, this.settings.price)
    if (modelPrice || this.settings.maxCost === undefined) return modelPrice
    throw new UserError(
      `max-cost is set, but the price of ${model} is unknown. Give it with the price input, or use max-tokens instead.`,
    )
  }

  /** How many more tokens may be sent to a model. Calls in flight do not count, so timing makes little difference. */
  left(model: string): number {
    const { inputTokens, outputTokens, cost } = this.spent.total
    const { maxTokens, maxCost = Infinity, price } = this.settings
    const modelPrice = priceOf(model, price)
    const each = modelPrice ? costOf({ input: 1000, cached: 0, cacheWrites: 1000, output: 0 }, modelPrice) / 1000 : 0
    return Math.min(maxTokens - inputTokens - outputTokens, each > 0 ? (maxCost - (cost ?? 0)) / each : Infinity)
  }

  /**
   * Holds back the most that a call could use. When calls in flight leave too little for that, this one waits for
   * them, so parallel calls cannot overspend together and the outcome does not depend on their timing.
   */
  async allow(step: StepName, model: string, input: number): Promise<Allowance> {
    const modelPrice = this.modelPrice(model)
    const worstCost = (output: number): number =>
      modelPrice ? costOf({ input, cached: 0, cacheWrites: input, output }, modelPrice) : 0

    let room = this.room(input, worstCost)
    while (Math.min(room.byTokens, room.byCost) < LONGEST_REPLY && this.holds.size > 0) {
      await Promise.race([...this.holds].map(hold => hold.settled))
      room = this.room(input, worstCost)
    }
    if (room.byTokens < SHORTEST_REPLY) throw this.outOfTokens(step, input)
    if (room.byCost < SHORTEST_REPLY) throw this.outOfMoney(step, worstCost(SHORTEST_REPLY))

    const output = Math.min(room.byTokens, room.byCost)
    const held = Math.min(output, LONGEST_REPLY)
    let release = (): void => {}
    const hold = { tokens: input + held, cost: worstCost(held), settled: new Promise<void>(done => (release = done)) }
    this.holds.add(hold)
    return {
      output,
      settle: used => {
        if (used) this.book(step, used, modelPrice)
        this.holds.delete(hold)
        release()
      },
    }
  }

  /** How many output tokens each limit leaves for a request of this size. */
  private room(input: number, worstCost: (output: number) => number): { byTokens: number; byCost: number } {
    const { total } = this.spent
    let tokens = this.settings.maxTokens - total.inputTokens - total.outputTokens - input
    let dollars = (this.settings.maxCost ?? Infinity) - (total.cost ?? 0) - worstCost(0)
    for (const hold of this.holds) {
      tokens -= hold.tokens
      dollars -= hold.cost
    }
    const perToken = (worstCost(1e6) - worstCost(0)) / 1e6
    const byCost = dollars < 0 ? 0 : perToken > 0 ? Math.floor(dollars / perToken) : Infinity
    return { byTokens: tokens, byCost }
  }

  private book(step: StepName, used: Tokens, modelPrice: ModelPrice | undefined): void {
    for (const spend of [this.spent.total, (this.spent.steps[step] ??= nothing())]) {
      spend.calls++
      spend.inputTokens += used.input
      spend.cachedTokens += used.cached
      spend.outputTokens += used.output
      spend.cost = modelPrice && spend.cost !== null ? Number((spend.cost + costOf(used, modelPrice)).toFixed(9)) : null
      spend.estimated ||= used.estimated
    }
  }

  private outOfTokens(step: StepName, input: number): BudgetSpent {
    const used = this.spent.total.inputTokens + this.spent.total.outputTokens
    return new BudgetSpent(
      `The budget is spent: the ${step} call needs about ${input + SHORTEST_REPLY} tokens, and ${used} of the ` +
        `${this.settings.maxTokens} in max-tokens are used. Raise max-tokens, or narrow the goal or paths.`,
    )
  }

  private outOfMoney(step: StepName, needed: number): BudgetSpent {
    const dollars = (amount: number): string => `$${Number(amount.toPrecision(3))}`
    return new BudgetSpent(
      `The budget is spent: the ${step} call needs about ${dollars(needed)}, and ` +
        `${dollars(this.spent.total.cost ?? 0)} of the $${this.settings.maxCost} in max-cost is used. ` +
        'Raise max-cost, or narrow the goal or paths.',
    )
  }
}

function nothing(): Spend {
  return { calls: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, cost: 0, estimated: false }
}
