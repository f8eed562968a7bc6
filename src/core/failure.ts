import { stripVTControlCharacters } from 'node:util'
import { groupBy, shorten } from './text.js'
import type { CommandResult, Validation } from './types.js'

const TELLING =
  /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i
const LONGEST_LINE = 400

export function failedCommands({ commands }: Validation): CommandResult[] {
  return commands.filter(result => result.timedOut || result.exitCode !== 0)
}

/** How a command ended, as words that follow its name. */
export function endingOf({ exitCode, timedOut }: CommandResult): string {
  return timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`
}

export function howItEnded(result: CommandResult): string {
  return `\`${result.command}\` ${endingOf(result)}`
}

export function howItFailed(validation: Validation): string {
  return failedCommands(validation).map(howItEnded).join(', ')
}

/** What failed, within a number of characters. */
export function describeValidation(validation: Validation, limit: number): string {
  const failed = failedCommands(validation)
  return failed
    .map(result => `${howItEnded(result)}:\n${usefulPart(result.output, limit / failed.length)}`)
    .join('\n\n')
}

/** The end of the output, where the summary is, and then the first errors, which tend to cause the later ones. */
export function usefulPart(output: string, limit: number): string {
  const lines = stripVTControlCharacters(output)
    .trimEnd()
    .split('\n')
    .map(line => shorten(line.trimEnd(), LONGEST_LINE))
  const taken = new Set<number>()
  let size = 0
  const take = (at: number, most: number): boolean => {
    const line = lines[at]
    if (line === undefined || taken.has(at)) return true
    if (size + line.length >= most) return false
    taken.add(at)
    size += line.length + 1
    return true
  }
  const takeEnd = (most: number): void => {
    for (let at = lines.length - 1; at >= 0 && take(at, most);) at--
  }
  takeEnd(limit / 4)
  lines.forEach((line, at) => {
    if (TELLING.test(line)) for (const offset of [0, 1, 2, 3, -1, -2]) take(at + offset, limit)
  })
  takeEnd(limit)
  return [...taken]
    .sort((a, b) => a - b)
    .map(at => (at > 0 && !taken.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
    .join('\n')
}

/** Equal for two runs that failed alike, whatever their timings, addresses, line numbers and order. */
export function failureSignature(validation: Validation): string {
  const signatures = failedCommands(validation).map(result => {
    const steady = stripVTControlCharacters(result.output)
      .replace(/\b\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?|m)\b|duration\w*\W+[\d.]+/gi, '')
      .replace(
        /\b0x[\da-f]+|\b[\da-f]{8,}\b|[/\\](?:tmp|temp)[/\\]\S+|(?::\d+)+(?:\.\d+)?|\b(?:line|pid|seed)\W+\d+|' \(\d+\)/gi,
        '',
      )
    return [howItEnded(result), ...steady.split('\n').sort()].join('\n')
  })
  return signatures.join('\n')
}

/** Whether one validation got through more commands than another, or failed with only some of the other's errors. */
export function failsLess(run: Validation, other: Validation): boolean {
  if (run.commands.length !== other.commands.length) return run.commands.length > other.commands.length
  const errorsOf = (validation: Validation): string[] =>
    failureSignature(validation)
      .split('\n')
      .flatMap(line => (TELLING.test(line) ? line.replace(/\d+/g, '') : []))
  const [ours, theirs] = [errorsOf(run), errorsOf(other)]
  return ours.length < theirs.length && ours.every(line => theirs.includes(line))
}

/** The known files that a failure points to, with the lines that it names, in order of appearance. */
export function placesIn(validation: Validation, paths: readonly string[]): Map<string, number[]> {
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
  const byName = groupBy(paths, nameOf)
  const places = new Map<string, number[]>()
  const output = describeValidation(validation, 20_000).replaceAll('\\', '/')
  for (const [, written = '', line] of output.matchAll(/([\p{L}\p{N}_@./-]+\.\w+)(?:(?:[:(]|", line )(\d+))?/gu)) {
    const short = written.replace(/^(\.\/)+/, '')
    const fitting = (byName.get(nameOf(short)) ?? []).filter(
      path => `/${short}`.endsWith(`/${path}`) || path.endsWith(`/${short}`),
    )
    const path = fitting.length === 1 ? fitting[0] : fitting.find(other => other === short)
    if (path) places.set(path, [...(places.get(path) ?? []), ...(line ? [Number(line)] : [])])
  }
  return places
}

/** Whether validation lets the changes ship: it passed, or there was nothing to run. */
export function isGreen({ status }: Validation): boolean {
  return status === 'passed' || status === 'not-validated'
}

const NO_TEST =
  /^(?:#|ℹ) (?:tests|pass) 0$|\bno (?:test|spec)s? (?:files? )?(?:were |is )?(?:found|ran|to run|executed|available)|^\s*Tests +no tests|Executed 0 (?:tests|of)|^0 runs,|^ok \| 0 passed|^[= ]*(?:Tests:? +)?\d+ (?:skipped|deselected)(?:,| in | \()|\[no test files\]|^running 0 tests|^Ran 0 tests|^\s*0 (?:passing|examples|tests)\b|Tests run: 0,|:test NO-SOURCE|Tests are skipped/im
const SOME_TEST =
  /^(?:#|ℹ) pass +[1-9]|\b[1-9]\d* (?:(?:tests? )?passed|passing|examples?|(?:test|run|spec)s?,)|Executed [1-9]|Passed: +[1-9]|^ok\s(?!.*no tests to run|\| 0 passed)|^running [1-9]|^Ran [1-9]|Tests run: [1-9]|^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m

/** Whether a test runner said that it found nothing to run, and none said that it ran something. */
export function ranNoTest({ commands }: Pick<Validation, 'commands'>): boolean {
  return commands.some(({ output }) => NO_TEST.test(output)) && !commands.some(({ output }) => SOME_TEST.test(output))
}

/** The line of a failure's output that best names it, such as that of the first test that failed. */
export function firstError(validation: Validation): string {
  const lines = stripVTControlCharacters(failedCommands(validation)[0]?.output ?? '')
    .split('\n')
    .filter(line => line.trim())
  const signs = [/^\s*(?:not ok |FAILED |--- FAIL|FAIL\b|[✕✖✗●] )|\.\.\. FAILED/, /error|fail|panic|exception/i]
  const line = signs.flatMap(sign => lines.find(line => sign.test(line)) ?? [])[0] ?? lines.at(-1)
  return shorten(line?.trim() ?? 'no output', 200)
}

/** Whether the unchanged code failed in the very same way. */
export function failsAsBase(validation: Validation, base: Validation | undefined): boolean {
  return base?.status === 'failed' && failureSignature(base) === failureSignature(validation)
}
