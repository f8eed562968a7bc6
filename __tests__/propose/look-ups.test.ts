import { expect, test } from '@jest/globals'
import { change, edit, reviewing } from '../support/endpoint.js'
import { createRepository } from '../support/repository.js'
import { FILES, filler, named, pursue, quantity, title } from './project.js'

const search = text => `<search>\n${text}\n</search>`

test('a look-up is answered in the same conversation, and the last round says so', async () => {
  const { asked, report } = await pursue({ generate: [search('total('), search('TAX'), quantity] }, { lookUps: 2 })
  const [first, second, third] = asked('generate')
  expect(second.last).toMatch(/src\/cart\.js\n12- .*\n13- .*\n14: export const checkout/)
  expect(second.last).toContain('1 more time')
  expect(third.last).toContain('the last round')
  expect([third.system, third.turns.slice(0, 3)]).toEqual([first.system, second.turns])
  expect(report.status).toBe('changed')
})

test('with look-ups 0 none is offered or answered', async () => {
  const { asked } = await pursue({ generate: [search('total('), quantity] }, { lookUps: 0 })
  expect(asked('generate')[0].system).not.toContain('<search>')
  expect(asked('generate')[1].last).not.toContain('<found')
})

test('what is hidden is neither found nor counted', async () => {
  const hidden = {
    '.env': 'NEEDLE=1\n',
    'private.txt': 'NEEDLE\n',
    '.gptignore': 'private.txt\n',
    'out.txt': 'NEEDLE\n',
  }
  const repository = createRepository({ ...FILES, ...hidden })
  const { asked } = await pursue({ generate: [search('NEEDLE'), quantity] }, { exclude: 'out.txt' }, repository)
  expect(asked('generate')[1].last).toMatch(/^<found text="NEEDLE">\nNo hits\.\n<\/found>/)
})

test('a search says how many hits were left out, and the same search gives the next', async () => {
  const repository = createRepository({ ...FILES, 'many.js': filler('needle', 900) })
  const generate = [search('needle'), search('needle'), quantity]
  const { asked } = await pursue({ generate }, {}, repository)
  expect(asked('generate')[1].last).toContain('500 more hits left out')
  expect(asked('generate')[2].last).toContain('401: // needle 400')
})

test('a large project starts with paths alone, and any file may be edited', async () => {
  const parts = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`lib/p${at}.js`, filler(`part${at}`, 80)]))
  const generate = change({ diff: edit('lib/p41.js', '// part41 70', '// seventy') })
  const options = { goal: 'Rename part41', validate: 'test -d lib' }
  const { asked, status, endpoint } = await pursue({ generate }, options, createRepository({ ...FILES, ...parts }))
  expect(endpoint.steps()).toEqual(['generate', 'review', 'reflect'])
  expect(asked('generate')[0].user).toMatch(/^<likely-files>\nlib\/p41\.js [^<]*\(and 53 more\)\n<[^]*test -d lib/)
  expect(asked('generate')[0].user).not.toContain('// part')
  expect(status()).toBe(' M lib/p41.js')
})

test('a search can be held to some paths, and a definition read by its name', async () => {
  const generate = ['<search in="test/**">\ntotal(\n</search>\n<need-files>src/price.js#total</need-files>', quantity]
  const review = ['{"search": ["total("], "in": "cart.js", "files": ["src/price.js#none"]}', reviewing(() => 'apply')]
  const { asked } = await pursue({ generate, review })
  const hitsIn = ({ last }) => last.match(/^(?:src|test)\/\S+$/gm)
  expect({ writer: hitsIn(asked('generate')[1]), judge: hitsIn(asked('review')[1]) }).toEqual({
    writer: ['test/price.test.js'],
    judge: ['src/cart.js'],
  })
  expect(asked('generate')[1].last).toMatch(/lines="1-5 of 18">\nexport function total[^]*return sum\n\}\n<\/file>/)
  expect(asked('review')[1].last).toContain('does not define none. It defines, by line: 1 total, 18 TAX')
})

test('a judge looks things up in the files with the changes applied', async () => {
  const review = ['{"search": ["item.quantity"], "files": ["src/name.js:1-1"]}', reviewing(() => 'apply')]
  const { asked, report } = await pursue({ generate: quantity, review })
  expect(asked('review')[1].last).toMatch(/src\/price\.js[^]*3: .*item\.quantity[^]*name = 'shop'/)
  expect(report.status).toBe('changed')
})

test('one change can span several replies, and is judged and validated whole', async () => {
  const generate = [`${named('store')}<more>the title</more>`, title]
  const { report, endpoint } = await pursue(
    { generate },
    { validate: 'grep -q store src/name.js && grep -q The README.md' },
  )
  expect(report.changes).toMatchObject([
    { summary: 'Name it store', diff: expect.stringMatching(/README[^]*name\.js|name\.js[^]*README/) },
  ])
  expect(endpoint.steps()).toEqual(['generate', 'generate', 'review', 'reflect'])
})

test.each([
  ['at once', ['<give-up>No such API exists.</give-up>']],
  ['halfway', [`${named('store')}<more>the rest</more>`, '<give-up>No such API exists.</give-up>']],
])('giving up %s is a rejection, and ships nothing', async (_, generate) => {
  const { report, status } = await pursue({ generate })
  expect([report.status, report.reason, status()]).toEqual(['rejected', expect.stringContaining('No such API'), ''])
})

test('a search finds text in UTF-16 and Windows-1252 files', async () => {
  const wide = Buffer.from('\ufeffone\r\ngröße\r\n', 'utf16le')
  const saved = { 'le.cs': wide, 'be.cs': Buffer.from(wide).swap16(), 'old.c': Buffer.from('one\ngröße\n', 'latin1') }
  const repository = createRepository({ ...FILES, ...saved, 'large.js': filler('large', 9000) })
  const script = { generate: [search('größe'), quantity] }
  const { asked } = await pursue(script, {}, repository)
  expect(asked('generate')[1].last.match(/^2: größe$/gm)).toHaveLength(3)
})

test('a look-up shows no more than the budget can pay for', async () => {
  const repository = createRepository({ ...FILES, 'many.js': filler(`needle ${'hay '.repeat(30)}`, 900) })
  const script = { generate: [search('needle'), quantity] }
  const { report, asked } = await pursue(script, { maxTokens: 14_000 }, repository)
  expect([report.status, asked('generate')[1].last]).toEqual(['changed', expect.stringContaining('hits left out')])
})

test('a change goes on when a cut-off reply has lost its <more>', async () => {
  const cut = text => ({ text, finish: 'length' })
  const { report } = await pursue({ generate: [cut(`${named('store')}<mo`), cut(title), quantity] })
  expect(report.changes.map(({ paths }) => paths.length)).toEqual([3])
})
