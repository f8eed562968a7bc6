import { posix } from 'node:path'

const TEST_FOLDER =
  /(?:^|\/)(?:__tests__|tests|e2e|selftests|(?:integration|unit)[_-]?tests?|androidTest|[^/]+\.Tests?)\/|^(?:test|testing|specs?)\//
/** Inside a Python package, such a folder is part of what it ships, as `django/test` and `numpy/testing` are. */
const INNER_TEST_FOLDER = /\/(?:test|testing|specs?)\//
const TEST_DATA = /(?:^|\/)(?:testdata|fixtures|__snapshots__|__mocks__)\//
/** What a file's name has, before its extension, beyond the name of the file that it tests. */
const AFFIX = /^tests?[_.-]|[._-](?:tests?|specs?|cy|e2e|e2e-spec|test-d)$|(?<=[a-z\d])(?:Tests?|Spec|IT|TestCase)$/
const TEST_FILE = /^(?:tests?|specs?|conftest)\.\w+$|\.(?:bats|t|feature)$/

/** Whether a file belongs to a test suite, by its folder or its name. */
export function isTestPath(path: string): boolean {
  const name = posix.basename(path)
  if (TEST_FILE.test(name) || AFFIX.test(name.replace(/\.\w+$/, ''))) return true
  return TEST_FOLDER.test(path) || (INNER_TEST_FOLDER.test(path) && !name.endsWith('.py'))
}

/** Whether a file is a test, or the data of one. */
export function servesTests(path: string): boolean {
  return isTestPath(path) || TEST_DATA.test(path)
}

/** `cart` for `test_cart`, `cart.spec` or `cartTest`. Any other name stays as it is. */
export function testedName(name: string): string {
  return name.replace(AFFIX, '')
}

/** The usual names for a test of the module `name`. */
export function testNames(name: string): string[] {
  return [`test_${name}`, `${name}_test`, `${name}.test`, `${name}.spec`, `${name}_spec`, `${name}Test`]
}
