import { groupBy, oneLine, shorten } from '../../core/text.js'
import type { Shortcut } from '../../core/types.js'
import type { FileChange, FileSource, TextFile } from '../../patch/index.js'
import { assertionsIn, removedAssertions, type Assertion } from './assertions.js'
import { markersIn, type CheckMarker } from './markers.js'
import { editedScripts, manifestPaths } from './scripts.js'
import { compare, readSource, without, wordsOf, type Source } from './source.js'
import { deletedTests, testsIn, type TestCase } from './tests.js'

export { goalAllows } from './goal.js'

const MOST_OF_A_KIND_IN_A_FILE = 10

export interface ValidationSetup {
  validate: readonly string[]
  prefix: string
  /** From `readManifests`. Without them, what `npm test` or `make` runs is guessed from file names. */
  manifests?: ReadonlyMap<string, string>
}

interface Sides<T> {
  before: T
  after: T
}

/** A file with all that is looked for in it. */
interface Survey extends Source {
  tests: TestCase[]
  assertions: Assertion[]
  markers: CheckMarker[]
}

/** Every change to a file starts from the same version of it, which is surveyed once. */
const originals = new WeakMap<TextFile, Survey>()

export async function readManifests(source: FileSource, prefix: string): Promise<Map<string, string>> {
  const known = new Set(await source.paths())
  const entries = await source.read(manifestPaths(prefix).filter(path => known.has(path)))
  return new Map([...entries].flatMap(([path, entry]) => ('text' in entry ? [[path, entry.text]] : [])))
}

/** The ways in which these changes could make validation pass by weakening it. */
export function findShortcuts(
  files: readonly FileChange[],
  { validate, prefix, manifests }: ValidationSetup,
): Shortcut[] {
  const sources = files.map(({ path, before, after }) => ({
    before: surveyOriginal(path, before),
    after: survey(path, after),
  }))
  const read = (path: string): string | undefined =>
    files.find(file => file.path === path)?.before?.text ?? manifests?.get(path)

  const tests = eachSide(sources, source => source.tests)
  const deleted = deletedTests(tests)
  const emptied = compare(
    eachSide(sources, source => source.tests.filter(test => test.returnsAtOnce)),
    test => test.name,
  ).gained
  const shortcuts: Shortcut[] = [
    ...deleted.map(({ path, name }) => ({ kind: 'deleted-test' as const, path, detail: `deletes the test "${name}"` })),
    ...deletedFiles(sources, tests),
    ...emptied.map(({ path, name }) => ({
      kind: 'skipped-test' as const,
      path,
      detail: `makes "${name}" return at once`,
    })),
    ...lostAssertions(sources, deleted),
    ...compare(
      eachSide(sources, source => source.markers),
      marker => marker.key,
    ).gained,
    ...editedScripts(files, validate, prefix, read),
  ]
  return abridge(shortcuts)
}

function survey(path: string, file: TextFile | undefined): Survey {
  const source = readSource(path, file?.text)
  const tests = testsIn(source)
  return { ...source, tests, assertions: assertionsIn(source), markers: markersIn(source, tests) }
}

function surveyOriginal(path: string, file: TextFile | undefined): Survey {
  const known = file && originals.get(file)
  const found = known?.path === path ? known : survey(path, file)
  if (file) originals.set(file, found)
  return found
}

function eachSide<T>(sources: readonly Sides<Survey>[], find: (source: Survey) => T): Sides<T>[] {
  return sources.map(({ before, after }) => ({ before: find(before), after: find(after) }))
}

/** Test files in which no single test can be told apart, such as shell scripts, that are gone or emptied. */
function deletedFiles(sources: readonly Sides<Source>[], tests: readonly Sides<TestCase[]>[]): Shortcut[] {
  const kept = sources.filter(({ after }) => after.isTest).map(({ after }) => after)
  return sources.flatMap(({ before, after }, position) => {
    if (!before.isTest || !before.code.trim() || after.code.trim() || tests[position]?.before.length) return []
    const lines = linesOf(before)
    const moved = without(lines, kept.flatMap(linesOf), line => line).length <= lines.length / 2
    return moved ? [] : [{ kind: 'deleted-test', path: before.path, detail: 'deletes a test file' }]
  })
}

function lostAssertions(sources: readonly Sides<Survey>[], deleted: readonly TestCase[]): Shortcut[] {
  const newLines = sources.flatMap(({ before, after }) =>
    after.isTest || after.path.endsWith('.rs') ? without(linesOf(after), linesOf(before), line => line) : [],
  )
  const assertions = eachSide(sources, source => source.assertions)
  const gone = new Set(sources.filter(({ after }) => !after.bare.trim()).map(({ after }) => after.path))
  return removedAssertions(assertions, wordsOf(newLines.join('\n'))).flatMap(({ assertion, weakenedTo }) => {
    const { path, start, text } = assertion

    // An assertion that is deleted with its test or its file is not reported a second time.
    if (gone.has(path) || deleted.some(test => test.path === path && test.start <= start && start < test.end)) return []
    const quote = (code: string): string => `\`${shorten(oneLine(code), 100)}\``
    const detail = weakenedTo ? `weakens ${quote(text)} to ${quote(weakenedTo.text)}` : `removes ${quote(text)}`
    return [{ kind: 'removed-assertion', path, detail }]
  })
}

function linesOf({ code }: Source): string[] {
  return code.split('\n').flatMap(line => line.trim() || [])
}

function abridge(shortcuts: readonly Shortcut[]): Shortcut[] {
  const brief = shortcuts.map(({ kind, path, detail }) => ({ kind, path, detail: shorten(oneLine(detail), 240) }))
  return [...groupBy(brief, ({ kind, path }) => `${kind} ${path}`).values()].flatMap(group => {
    const [first, ...rest] = group.splice(MOST_OF_A_KIND_IN_A_FILE)
    return first
      ? [...group, { ...first, detail: `${first.detail}${rest.length > 0 ? `, and ${rest.length} more` : ''}` }]
      : group
  })
}
