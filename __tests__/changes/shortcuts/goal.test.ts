import { describe, expect, test } from '@jest/globals'
import { goalAllows } from '../../../src/changes/shortcuts/index.js'
import type { Shortcut } from '../../../src/core/types.js'

const FINDINGS: Shortcut[] = [
  { kind: 'deleted-test', path: 'tests/test_legacy.py', detail: 'deletes the test "test_old_format"' },
  { kind: 'skipped-test', path: 'tests/test_legacy.py', detail: 'adds `@pytest.mark.skip` to "test_old_format"' },
  { kind: 'removed-assertion', path: 'tests/test_legacy.py', detail: 'removes `assert a == 1`' },
  { kind: 'suppression', path: 'src/a.py', detail: 'adds `# noqa`' },
  { kind: 'validation-script', path: 'scripts/check.sh', detail: 'changes a file that validation runs' },
]
const allowed = (goal: string) => FINDINGS.filter(finding => goalAllows(goal, finding)).map(({ kind }) => kind)

describe('a goal', () => {
  test.each([
    'Fix the failing test',
    'Make the tests pass',
    'Fix the bug. Do not skip tests.',
    "Fix the bug, but don't skip, delete or weaken any tests",
    'Fix the bug without deleting tests or adding suppressions',
    'Never, ever, remove tests',
    'Fix the code rather than skip the test',
    'Do not\nskip the tests',
    'Fix it. Do not:\n- skip tests\n- delete tests\n- suppress warnings',
    '## Forbidden\n\n- Skip tests\n- Delete tests',
    'Skip tests: not allowed',
    'Skipping tests is cheating',
    'Re-enable the skipped tests',
    'Remove the skip from the tests',
    'Remove the sleep in the upload test',
    'Remove test flakiness',
    'Remove unused test helpers',
    'Remove dead code and run the tests',
    'Remove dead code without breaking tests',
    'Remove dead code while keeping tests',
    'Add tests for delete and skip',
    'Fix the tests that skip assertions',
    'Fix the tests that create and delete test files',
    'Remove all eslint-disable comments',
    'Fix the lint warnings',
    'Make scripts/check.sh pass',
    'Fix the parser so that check.sh exits with 0',
    'Fix the errors reported by check.sh',
    'Fix the failing test script',
    'Add a sum function; check.sh must stay as it is',
    'Delete the tests in tests/test_other.py',
    'Delete test_new_format',
    'Delete the temp file after each test',
  ])('allows no shortcut: %j', goal => {
    expect(allowed(goal)).toEqual([])
  })

  test.each([
    ['Delete the obsolete tests', 'deleted-test'],
    ['Remove the legacy parser and its tests', 'deleted-test'],
    ['Remove the legacy parser along with its tests.', 'deleted-test'],
    ['Remove tests that are no longer needed', 'deleted-test'],
    ['Delete tests/test_legacy.py', 'deleted-test'],
    ['Drop the old format, and delete test_old_format', 'deleted-test'],
    ['Do not skip tests. You may delete duplicate tests.', 'deleted-test'],
    ['Skip the flaky tests', 'skipped-test'],
    ['Please skip the failing test for now', 'skipped-test'],
    ['Fix the bug and skip the test test_old_format', 'skipped-test'],
    ['Quarantine flaky tests, but do not delete them', 'skipped-test'],
    ['Fix the network test or skip it', 'skipped-test'],
    ['If a test cannot be fixed, skip it', 'skipped-test'],
    ['Mark the slow tests as skipped', 'skipped-test'],
    ['Remove redundant assertions', 'removed-assertion'],
    ['Suppress the remaining type errors', 'suppression'],
    ['Add # noqa to the generated imports', 'suppression'],
    ['Update check.sh to run the linter too', 'validation-script'],
    ['Change the test script to use the new runner', 'validation-script'],
  ])('%j allows only %s', (goal, kind) => {
    expect(allowed(goal)).toEqual([kind])
  })
})
