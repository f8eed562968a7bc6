import { plural } from '../core/text.js'
import type { Spend, Usage } from '../core/types.js'
import { details } from './escape.js'

/** Such as "3 model calls, 4,200 tokens, $0.02". An unknown price is left out, so that it does not read as free. */
export function spendLine(spend: Spend): string {
  const tokens = `${spend.estimated ? 'about ' : ''}${count(spend.inputTokens + spend.outputTokens)} tokens`
  return [plural(spend.calls, 'model call'), tokens, ...(spend.cost === null ? [] : [dollars(spend.cost)])].join(', ')
}

export function usageBlock(usage: Usage | null): string {
  if (!usage || usage.total.calls === 0) return ''
  const rows = Object.entries(usage.steps).map(([step, { calls, inputTokens, cachedTokens, outputTokens, cost }]) => [
    step,
    ...[calls, inputTokens, cachedTokens, outputTokens].map(count),
    cost === null ? 'unknown' : dollars(cost),
  ])
  const head = ['Step', 'Calls', 'Input', 'Of it cached', 'Output', 'Cost']
  const table = [head, head.map((_, column) => (column === 0 ? '---' : '--:')), ...rows]
  return details(spendLine(usage.total), table.map(cells => `| ${cells.join(' | ')} |`).join('\n'))
}

function count(value: number): string {
  return value.toLocaleString('en-US')
}

function dollars(cost: number): string {
  return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`
}
