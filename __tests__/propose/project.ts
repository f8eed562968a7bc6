import { run } from '../../src/index.js'
import { change, edit, reviewing, scoring, startEndpoint } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'

export const filler = (name, count = 12) => Array.from({ length: count }, (_, at) => `// ${name} ${at}\n`).join('')

export const FILES = {
  'src/price.js': `export function total(items) {\n  let sum = 0\n  for (const item of items) sum += item.price\n  return sum\n}\n${filler('price')}export const TAX = 0.2\n`,
  'src/cart.js': `import { total } from './price.js'\n${filler('cart')}export const checkout = cart => total(cart.items)\n`,
  'src/name.js': `export const name = 'shop'\n`,
  'test/price.test.js': `test('sums', () => {\n  assert.equal(total([]), 0)\n  assert.equal(total([{ price: 1 }]), 1)\n})\n`,
  'README.md': '# Shop\n',
}

export const SUM = '  for (const item of items) sum += item.price'
export const quantity = change({
  summary: 'Count quantities',
  diff: edit('src/price.js', SUM, `${SUM} * item.quantity`),
})
export const title = change({ summary: 'Retitle', category: 'docs', diff: edit('README.md', '# Shop', '# The shop') })
export const named = (value, from = 'shop') =>
  change({
    summary: `Name it ${value}`,
    diff: edit('src/name.js', `export const name = '${from}'`, `export const name = '${value}'`),
  })
/** Fails while any source file says BROKEN. */
export const CHECK = '! grep -rn BROKEN src'

/** Runs a goal on a small project, against scripted replies. */
export async function pursue(script, options = {}, repository = createRepository(FILES)) {
  const endpoint = await startEndpoint(script)
  const report = await run({
    goal: 'Improve the shop',
    workingDirectory: repository.root,
    baseUrl: endpoint.url,
    env: testEnv(),
    ...options,
  })
  return {
    report,
    repository,
    endpoint,
    asked: step => endpoint.requests.filter(request => request.step === step),
    status: () => repository.git('status', '--porcelain'),
    shipped: report.changes.map(({ summary }) => summary),
    stages: report.dropped.map(({ stage }) => stage),
  }
}

/** Replies that take a run through every step: a reconciled hunk, a rework, a dropped change and a repair. */
export const LONG_WAY = {
  generate:
    change({
      summary: 'Lower the tax',
      diff: edit('src/price.js', 'export const TAX = 0.25', 'export const TAX = 0.1'),
    }) +
    named('BAD') +
    change({ summary: 'Add notes', diff: edit('docs/notes.md', '', 'WEAK') }) +
    title,
  reconcile: edit('src/price.js', 'export const TAX = 0.2', 'export const TAX = 0.1'),
  review: reviewing(({ text }) => (/^\+.*BAD/m.test(text) ? 'rework' : 'apply')),
  rework: named('BROKEN'),
  reflect: scoring(({ text }) => (text.includes('WEAK') ? 3 : 9)),
  repair: named('fixed', 'BROKEN'),
}
