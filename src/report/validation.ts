import { endingOf, failedCommands } from '../core/failure.js'
import { oneLine, plural, sections, shorten, someOf } from '../core/text.js'
import type { ChangeRecord, CommandResult, Outcome, Round, Validation } from '../core/types.js'
import { code, details, fenced } from './escape.js'
import { brief, bullets, type Block } from './markdown.js'

const OUTPUT_LINES = 30
const OUTPUT_LENGTH = 3000

export interface ValidationHistory {
  /** Of the tree that ships, or the last run when nothing ships. */
  last: Validation | null | undefined
  /** The runs that failed on the way. */
  failed: readonly Validation[]
  base: Validation | null | undefined
}

export function validationLine(validation: Validation): string {
  switch (validation.status) {
    case 'passed':
      return validation.stale
        ? `⚠️ **Validation passed, but with the packages that were installed for the base**: ${commands(validation.commands)}. No command installed them again after ${few(validation.stale)} changed.`
        : `✅ **Validation passed**: ${commands(validation.commands)}`
    case 'failed':
      return `❌ **Validation failed**: ${commands(failedCommands(validation))}`
    case 'altered':
      return `⚠️ **Not validated**: the commands edited ${few(validation.altered)}, so they tested other code`
    case 'not-validated':
      return validation.commands.length > 0
        ? `⚠️ **Not validated**: no test ran in ${commands(validation.commands)}`
        : '⚠️ **Not validated**: no `validate` command ran'
  }
}

/** How a validation that lets the changes ship ended, as plain words within a sentence. */
export function validationInWords({ status, commands, stale }: Validation): string {
  if (status !== 'passed') return commands.length > 0 ? 'not validated, as no test ran' : 'not validated'
  return stale
    ? `validation passed with the packages that were installed for the base, though ${someOf(stale)} changed`
    : 'validation passed'
}

/** Likewise for what the tests of these changes showed, if any were tried. */
export function proofInWords(changes: readonly ChangeRecord[]): string | undefined {
  const proofs = changes.flatMap(({ proof }) => proof ?? [])
  if (proofs.some(({ status }) => status === 'unproven')) return 'unproven: its tests pass without it too'
  const lacks = proofs.find(proof => proof.lacks)?.lacks
  if (lacks) return `its tests fail without it, but perhaps only because ${lacks} is then missing`
  return proofs.length > 0 ? 'proven: its tests fail without it' : undefined
}

export function unshippedLine(validation: Validation | null | undefined): string {
  if (!validation?.unshipped?.length) return ''
  return `⚠️ **Validation saw files that do not ship** (untracked, uncommitted or edited meanwhile), so its result may not hold without them: ${few(validation.unshipped, 10)}.`
}

/** Tells an old failure from one that the changes caused. */
export function baseLine(base: Validation | null | undefined): string {
  if (base?.status !== 'failed') return ''
  return `Already failing on the base, before any change: ${commands(failedCommands(base))}.`
}

/** What each change's tests did without it. Unproven changes come first, so that they are the last to be cut. */
export function proofBlock(changes: readonly ChangeRecord[]): Block {
  const tried = ['unproven', 'proven'].flatMap(status =>
    changes.flatMap(({ summary, proof }) => (proof?.status === status ? [{ summary, ...proof }] : [])),
  )
  const form = (most: number, quoted: number): string =>
    sections(
      ...tried.slice(0, most).map(({ summary, tests, failure, lacks }, index) => {
        const which = `${changes.length > 1 ? `${brief(summary, 100)}, in ` : ''}${few(tests)}`
        if (!failure) return `⚠️ **Unproven**: the tests pass with or without the change (${which}).`
        const claim = lacks
          ? `ℹ️ **The tests need ${code(lacks)}, which the change adds**`
          : '✅ **The tests fail without the change**'
        const limit = lacks
          ? ' without it. That shows that the name is missing there, and not that they check its behaviour'
          : ''
        const line = `${claim} (${which}): ${commands([failure])} ${endingOf(failure)}${limit}.`
        return sections(line, index < quoted && tail(failure))
      }),
    )
  return [form(20, 3), form(20, 1), form(3, 0)]
}

/** What `prepare` reported before the changes and with them, rule by rule. */
export function backlogBlock(backlog: Outcome['backlog'] | null): Block {
  if (!backlog) return ''
  const lead = `\`prepare\` reported ${plural(backlog.found, 'finding')} before this run, and reports ${backlog.left} after it.`
  const rules = (backlog.rules ?? []).toSorted((a, b) => b.found - b.left - (a.found - a.left))
  const lines = rules.map(({ rule, found, left }) => `${code(shorten(rule, 80))}: ${found} found, ${left} left`)
  return [sections(lead, bullets(lines, 40)), sections(lead, bullets(lines, 10)), lead]
}

/** How often a flaky test failed. With `quote` as the identity, it is plain text. */
export function flakyLine(rounds: readonly Pick<Round, 'flaky'>[], quote = code): string {
  const measured = rounds.flatMap(({ flaky }) => flaky ?? [])
  const [{ command, before, after } = {}] = [...measured.filter(each => each.before?.failed), ...measured]
  if (command === undefined) return ''
  if (!before || !after)
    return 'The flaky failure was never reproduced, as the test was not repeated, so the fix is not confirmed.'
  const counts = `${quote(shorten(oneLine(command), 200))} failed ${before.failed} of ${plural(before.runs, 'run')} before the change, and ${after.failed} of ${after.runs} after it.`
  if (after.failed > 0) return `The test still fails: ${counts}`
  return before.failed > 0 ? counts : `The flaky failure was never reproduced, so the fix is not confirmed: ${counts}`
}

/** Every run, with the end of each failure's output. */
export function validationBlock({ last, failed: earlier, base }: ValidationHistory): Block {
  const runs: [string, Validation | null | undefined][] = [
    [last?.status === 'failed' ? 'Last attempt' : 'With these changes', last],
    ...earlier.slice(-5).map((run): [string, Validation] => ['An earlier attempt', run]),
    ['The base, unchanged', base],
  ]
  const ran = runs.flatMap(([title, run]) => (run?.commands.length ? [{ title, run }] : []))
  if (ran.length === 0) return ''
  const summary = `Validation runs${earlier.length > 0 ? `, after ${plural(earlier.length, 'failed attempt')}` : ''}`
  const form = (withOutput: boolean): string =>
    details(summary, sections(...ran.map(({ title, run }) => describeRun(title, run, withOutput))))
  return [form(true), form(false), '']
}

function describeRun(title: string, run: Validation, withOutput: boolean): string {
  const lines = run.commands.map(
    result => `${commands([result])} ${endingOf(result)} in ${result.seconds.toFixed(1)} s`,
  )
  const outputs = withOutput ? failedCommands(run).slice(0, 3).map(tail) : []
  return sections(`**${title}** (tree ${code(run.tree.slice(0, 12))})`, bullets(lines, 20), ...outputs)
}

function tail({ output }: CommandResult): string {
  const end = output.trimEnd().slice(-OUTPUT_LENGTH).split('\n').slice(-OUTPUT_LINES).join('\n')
  return end && fenced(end, 'text')
}

function commands(results: readonly CommandResult[]): string {
  return few(results.map(result => result.command))
}

function few(names: readonly string[], most = 3): string {
  return someOf(
    names.map(name => code(shorten(name, 100))),
    most,
  )
}
