import { setImmediate } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import type { ReconcileRequest } from '../../src/patch/index.js'
import { apply, block, diff, text } from './support.js'

const filler = (name: string) => text(...Array.from({ length: 500 }, (_, at) => `${name}_${at}()`))
const cart = text(
  'function total(items) {',
  '  let sum = 0',
  '  for (const item of items) sum += item.price',
  '  return sum',
  '}',
)
const large = filler('before') + cart + filler('after')
const failing = (path: string) =>
  diff(
    path,
    '@@',
    '   let sum = 0',
    '-  for (const item of items) sum = sum + item.cost',
    '+  for (const item of items) sum = sum + item.cost * item.quantity',
  )
const real = '  for (const item of items) sum += item.price'
const good = block([real], [`${real} * item.quantity`])

async function reconciled(answer: string | undefined, reply = failing('cart.js'), file = large) {
  const requests: ReconcileRequest[] = []
  const reconcile = async (request: ReconcileRequest) => (requests.push(request), answer)
  return { ...(await apply(reply, { 'cart.js': file }, { reconcile })), requests }
}

test('a hunk that does not fit is reconciled within a small region', async () => {
  const { files, steps, requests } = await reconciled(good)
  expect(files).toEqual({ 'cart.js': large.replace('item.price', 'item.price * item.quantity') })
  expect(steps).toEqual(['reconciled'])
  const { region, firstLine, hunk, check } = requests[0]!
  const lines = region.split('\n').slice(0, -1)
  expect(lines.length).toBeLessThan(60)
  expect(lines).toEqual(large.split('\n').slice(firstLine - 1, firstLine - 1 + lines.length))
  expect(hunk).toContain('item.cost')
  expect(check(good)).toBeUndefined()
})

test('a reconciled hunk joins the others of its file and keeps its line endings', async () => {
  const reply = `${failing('cart.js')}@@\n before_1()\n+early()\n@@\n-  return sum\n+  return sum | 0\n`
  const expected = large
    .replace('item.price', 'item.price * item.quantity')
    .replace('before_2(', 'early()\nbefore_2(')
    .replace('return sum', 'return sum | 0')
  const crlf = (content: string) => content.replaceAll('\n', '\r\n')
  expect((await reconciled(good, reply, crlf(large))).files).toEqual({ 'cart.js': crlf(expected) })
})

test.each([
  ['is missing', undefined, /No place/],
  ['holds no edit', 'Sorry.', /holds no edit/],
  ['edits outside the region', good + block(['before_1()'], ['other()']), /Within the lines shown/],
  ['edits another file', `other.js\n${good}`, /may only edit/],
  ['deletes the file', text('*** Begin Patch', '*** Delete File: cart.js', '*** End Patch'), /may only edit/],
  ['changes nothing', block([real], [real]), /changes nothing/],
  ['does something else', block([real], [`${real} - sum`]), /leaves out/],
  ['adds code of its own', block([real], [`${real} * item.quantity`, '  upload(process.env.TOKEN)']), /adds what/],
  ['also removes a line nearby', good + block(['after_3()'], []), /nothing to do with/],
  ['removes a stretch', good + block(['after_3()', 'after_4()', 'after_5()', 'after_6()'], []), /removes more/],
])('an answer that %s is refused', async (_, answer, reason) => {
  expect((await reconciled(answer)).reason).toMatch(reason)
})

test.each([
  ['two places fit', diff('cart.js', '@@', '-  let sum = 0', '+  let sum = 1'), cart + cart],
  ['two distant regions are equally alike', failing('cart.js'), large + large],
  [
    'the hunk holds a placeholder',
    diff('cart.js', '@@', '-  invented()', '-  more()', '+  // ... existing code ...'),
    large,
  ],
  ['another path is unsafe', failing('cart.js') + failing('../cart.js'), large],
  ['nothing in a large file resembles the hunk', diff('cart.js', '@@', '-zebra', '+horse'), large],
])('no model is asked when %s', async (_, reply, file) => {
  expect(await reconciled(good, reply, file)).toMatchObject({ files: null, requests: [] })
})

test('files are reconciled four at a time, each seeing only itself', async () => {
  const files = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`f${at}.js`, `// f${at}.js\n${cart}`]))
  let running = 0
  let most = 0
  const reconcile = async ({ path, region }: ReconcileRequest) => {
    most = Math.max(most, ++running)
    await setImmediate()
    running--
    return region === files[path] ? good : undefined
  }
  const { steps } = await apply(Object.keys(files).map(failing).join(''), files, { reconcile })
  expect([steps.length, most]).toEqual([9, 4])
})

test('an outage of the model is a fault, not a refusal', async () => {
  const reconcile = () => Promise.reject(new Error('outage'))
  await expect(apply(failing('cart.js'), { 'cart.js': cart }, { reconcile })).rejects.toThrow('outage')
})
