import { expect, test } from '@jest/globals'
import { firstPart, passagesIn, printPassages } from '../../src/context/command-output.js'
import { filesOf } from './project.js'

const names = ['src/a.py', 'src/b.js', 'src/my file.js', 'lib/c.go', 'private/d.js', 'Dockerfile']
const files = filesOf(Object.fromEntries(names.map(name => [name, ''])), {
  exclude: ['private/**'],
  protectedPaths: ['lib/**'],
})
const read = (output: string) => passagesIn(output, files, '/repo')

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
  expect(passages.flatMap(({ path, ranges }) => (path ? `${path} ${ranges}` : []))).toEqual(expected)
  expect(printPassages(passages)).toBe(output.trim())
})

test('what is said of a file that may not be seen is no finding', async () => {
  const hidden = 'private/d.js:1: odd\n\n/repo/private/d.js\n  1:1 odd\n\nodd\n --> .env:1:1'
  const passages = await read(`src/b.js\n  2:1 first\n\n${hidden}\n\nsrc/b.js:1: last`)
  expect(passages.flatMap(({ path, text }) => (path ? text : []))).toEqual(['  2:1 first', 'src/b.js:1: last'])
})

test('a part starts with the files that may be edited, and keeps its headings and the summary', async () => {
  const passages = await read('lib/c.go:1: no\n\nsrc/b.js\n  1:1 one\n  2:1 two\n  3:1 three\n\n4 problems')
  const part = firstPart(passages, files, { findings: 2, files: 5, characters: 1000 })
  expect(printPassages(part)).toBe('src/b.js\n  1:1 one\n  2:1 two\n\n4 problems')
})
