import { expect, test } from '@jest/globals'
import { passagesIn } from '../../src/context/command-output.js'
import { printPassages } from '../../src/context/passages.js'
import { HIDDEN_TEXT } from '../../src/policy/guard.js'
import { openSweep } from '../../src/propose/sweep.js'
import { filesOf } from './project.js'

const names = [
  'src/a.py',
  'src/b.js',
  'src/my file.js',
  'lib/c.go',
  'private/d.js',
  'Dockerfile',
  'app/[id]/page.js',
  'cmd/a.go',
  'tools/cmd/a.go',
  'src/File.java',
  'packages/web/src/x.js',
  'packages/api/src/x.js',
  'src/one/index.js',
  'src/two/index.js',
]
const files = filesOf(Object.fromEntries(names.map(name => [name, ''])), {
  exclude: ['private/**'],
  protectedPaths: ['lib/**'],
})
const read = (output: string, command = 'lint') => passagesIn({ command, output }, files, '/repo')
const places = passages => passages.flatMap(({ path, ranges }) => (path ? `${path} ${ranges}` : []))

test.each([
  [
    'one a line',
    'src/a.py:3:1: F401\n./src/my file.js:4: odd\nDockerfile:2 DL3008\nFound 3.',
    ['src/a.py 3,3', 'src/my file.js 4,4', 'Dockerfile 2,2'],
  ],
  [
    'under headings',
    '\n/repo/src/b.js\n  1:7  warning  see src/a.py\n  9:1  error  no\n\n✖ 2 problems',
    ['src/b.js 1,1', 'src/b.js 9,9'],
  ],
  [
    'with arrows',
    'F401 unused\n --> src/a.py:3:8\n  |\n3 | import "src/b.js"\n\nE1 other\n --> src/a.py:5:1',
    ['src/a.py 3,3', 'src/a.py 5,5'],
  ],
  ['from Maven', '[ERROR] /repo/src/File.java:[400,3] cannot find symbol', ['src/File.java 400,400']],
  [
    'behind the name of a workspace’s member',
    'packages/web lint: /repo/packages/web/src/x.js\npackages/web lint:   4:1  error  no  eqeqeq\npackages/api lint: src/x.js:9:1: odd',
    ['packages/web/src/x.js 4,4', 'packages/api/src/x.js 9,9'],
  ],
  [
    'under the folders of a coverage table',
    'All files | 80 | 50 | 100 | 80 |\n one | 80 | 50 | 100 | 80 |\n  index.js | 80 | 50 | 100 | 80 | 7-9\n src/two | 80 | 50 | 100 | 80 |\n  index.js | 80 | 50 | 100 | 80 | 3',
    ['src/one/index.js 7,9', 'src/two/index.js 3,3'],
  ],
  ['as file addresses', 'w: file:///repo/src/File.java:12:5 Odd', ['src/File.java 12,12']],
  ['with the word line', 'In src/a.py line 3:\n\n::error file=src/b.js,line=4::odd', ['src/a.py 3,3', 'src/b.js 4,4']],
  ['under a heading with a colon', 'src/a.py:\n  1:8 F401 odd\n  5:1 E402 odd', ['src/a.py 1,1', 'src/a.py 5,5']],
  ['with brackets in the path', 'ERROR: app/[id]/page.js:9:1 odd', ['app/[id]/page.js 9,9']],
  [
    'once, though a summary repeats them',
    'src/b.js:3:7 - error TS2322: Odd\n\n3 import "./a.py"\n\n  src/a.py:2:3\n\nErrors  Files\n     1  src/b.js:3',
    ['src/b.js 3,3'],
  ],
  [
    'once, though printed twice',
    '[ERROR] src/a.py:[4,3] odd\n[INFO] 1 error\n[ERROR] src/a.py:[4,3] odd',
    ['src/a.py 4,4'],
  ],
  ['without their notes', 'src/a.py:3: error: Odd\nsrc/a.py:3: note: See the manual', ['src/a.py 3,3']],
  ['without the script that a runner repeats', '> eslint src/b.js\n\nsrc/a.py:3: odd', ['src/a.py 3,3']],
  ['from Node’s coverage', 'ℹ  one |  |  |  |\nℹ   index.js | 80.00 | 100.00 | 50.00 | 4-5', ['src/one/index.js 4,5']],
  [
    'as notes that name a rule, or of a whole file',
    'src/a.py:3: warning: Odd [SC2164]\nsrc/a.py:4: note: Odd [SC2086]\nsrc/b.js: No title',
    ['src/a.py 3,3', 'src/a.py 4,4', 'src/b.js '],
  ],
  ['in brackets', 'src\\b.js(12,5): error TS2304', ['src/b.js 12,12']],
  ['after a module’s name', 'example.com/m/lib/c.go:14:\tParse\t0.0%', ['lib/c.go 14,14']],
  ['from coverage.py', 'src/a.py   20   4   80%   12-15, 30\nsrc/b.js   9   0   100%', ['src/a.py 12,15,30,30']],
  [
    'from istanbul',
    ' b.js  |   80 |   50 |  100 |   80 | 7-9,21  \n a.py | 100 | 100 | 100 | 100 |  ',
    ['src/b.js 7,9,21,21'],
  ],
])('findings are read %s', async (_, output, expected) => {
  const passages = await read(output)
  expect(places(passages)).toEqual(expected)
  expect(printPassages(passages)).toBe(output.trim())
})

test('what is said of a file that may not be seen is no finding', async () => {
  const hidden = 'private/d.js:1: odd\n\n/repo/private/d.js\n  1:1 odd\n\nodd\n --> .env:1:1'
  const passages = await read(`src/b.js\n  2:1 first\n\n${hidden}\n\nsrc/b.js:1: last`)
  expect(passages.flatMap(({ path, text }) => (path ? text : []))).toEqual(['  2:1 first', 'src/b.js:1: last'])
})

test('a part starts with the files that may be edited, and keeps its headings and the summary', async () => {
  const passages = await read(
    'lib/c.go:1: no\n\nsrc/b.js\n  1:1 E101 one\n  2:1 E101 two\n  3:1 E101 three\n\n4 problems',
  )
  const part = openSweep(passages, files.policy).takeBatch(passages, { findings: 2, characters: 1000 })
  expect(printPassages(part)).toBe('src/b.js\n  1:1 E101 one\n  2:1 E101 two\n\n4 problems')
})

test('members that print at the same time keep their own headings', async () => {
  const lines = [
    'web lint: /repo/packages/web/src/x.js',
    'api lint: /repo/packages/api/src/x.js',
    'web lint:   4:1  odd',
    'api lint:   9:1  odd',
  ]
  expect(places(await read(lines.map(line => `packages/${line}`).join('\n')))).toEqual([
    'packages/web/src/x.js 4,4',
    'packages/api/src/x.js 9,9',
  ])
})

test.each([
  ['(cd tools && go vet ./...)', 'tools/cmd/a.go'],
  ['make -C "tools" lint', 'tools/cmd/a.go'],
  ['go vet ./...', 'cmd/a.go'],
])('a path is read from the folder in which %s runs', async (command, path) => {
  expect(places(await read('cmd/a.go:400:2: odd', command))).toEqual([`${path} 400,400`])
})

test('ESLint’s JSON and SARIF are read as data, whatever is printed around them', async () => {
  const messages = [3, 8].map(line => ({ ruleId: 'no-var', message: 'No\nvar.', line }))
  const eslint = JSON.stringify([{ filePath: '/repo/src/b.js', messages, source: 'src/a.py:1' }])
  const result = (uri, more = {}) => ({
    ruleId: 'odd-name',
    message: { text: 'Odd' },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 5 } } }],
    ...more,
  })
  const results = [
    result('file:///repo/src/my%20file.js'),
    result('src/a.py'),
    result('src/b.js', { suppressions: [{}] }),
  ]
  const fromEslint = await read(`> lint\n\n${eslint}\nnpm error code 1`)
  const fromSarif = await read(`Scanning\n${JSON.stringify({ runs: [{ results }] }, null, 2)}\nDone`)
  expect(places(fromEslint)).toEqual(['src/b.js 3,3', 'src/b.js 8,8'])
  expect(places(fromSarif)).toEqual(['src/my file.js 5,5', 'src/a.py 5,5'])
  expect([...fromEslint, ...fromSarif].flatMap(({ rule }) => rule ?? [])).toEqual([
    'no-var',
    'no-var',
    'odd-name',
    'odd-name',
  ])
})

test('data is still read where a whole line of it is masked', async () => {
  const messages = [{ hint: 'quote', message: 'Odd', line: 3, fix: 'quote' }]
  const json = JSON.stringify([{ filePath: 'src/b.js', messages }], null, 2)
  expect(places(await read(json.replace(/"\w+": "quote".*/g, HIDDEN_TEXT)))).toEqual(['src/b.js 3,3'])
})

test('each of several SARIF documents is read from the base that it names', async () => {
  const physicalLocation = { artifactLocation: { uri: 'src/x.js', uriBaseId: 'MEMBER' }, region: { startLine: 5 } }
  const results = [{ message: { text: 'Odd' }, locations: [{ physicalLocation }] }]
  const sarif = (uri, root) => {
    const originalUriBaseIds = { MEMBER: { uri, uriBaseId: 'ROOT' }, ROOT: { uri: root } }
    return JSON.stringify({ runs: [{ results, originalUriBaseIds }] }, null, 2)
  }
  const output = `${sarif('packages/web/', 'file:///repo/')}\n${sarif('packages/api/', 'file:///mount/')}\nRan [3 rules]`
  expect(places(await read(output))).toEqual(['packages/web/src/x.js 5,5', 'packages/api/src/x.js 5,5'])
})

test.each([
  ['src/b.js\n  1:7  error  Use ES2015 syntax  no-var', 'no-var'],
  ['src/a.py:3:1: UP031 Use format specifiers', 'UP031'],
  ['src/b.js\n  1:7  warning  Unexpected var  @style/no-var', '@style/no-var'],
  ['src/a.py:3: error: Bad type  [arg-type]', 'arg-type'],
  ['lib/c.go:3:1: Error is not checked (errcheck)', 'errcheck'],
  ['src/b.js:3:1 lint/style/useConst FIXABLE', 'lint/style/useConst'],
  ['lib/c.go:3:1: "fmt" imported and not used', 'imported and not used'],
])('the rule of %s is found', async (output, rule) => {
  expect((await read(output)).find(({ path }) => path).rule).toBe(rule)
})
