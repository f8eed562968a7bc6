import { expect, test } from '@jest/globals'
import { movesIn, upgradeSummary } from '../../src/changes/upgrade.js'

/** An edit of a file, from its text with `1.0` for each `#` to its text with `2.0`. */
const moved = (path, text) => ({
  path,
  before: { text: text.replaceAll('#', '1.0'), mode: '100644' },
  after: { text: text.replaceAll('#', '2.0'), mode: '100644' },
})

test.each([
  ['pip-compile -P flask', 'requirements/base.txt', 'flask==#\nwerkzeug==#\n', 'flask'],
  ['pip-compile -P Typing_Extensions', 'dev-requirements.txt', 'typing-extensions==#\nb==#\n', 'typing-extensions'],
  ['uv add -U', 'pyproject.toml', 'dependencies = ["click>=8", "flask>=#"]\n', 'flask'],
  ['go get -u', 'go.mod', 'go #\nrequire a.test/b v#\nrequire a.test/c v# // indirect\n', 'a.test/b'],
])('%s is named by the package that it was for', (command, path, text, name) => {
  expect(upgradeSummary(movesIn([moved(path, text)], command))).toBe(`Upgrade ${name} from 1.0 to 2.0`)
})

test('a setting with a number is no package', () => {
  expect(movesIn([moved('ruff.toml', 'line-length = #\n')], 'migrate')).toEqual([])
})
