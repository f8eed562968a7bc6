// Runs the `prepare` commands, and tells the writer what they printed and changed.
import { allOf, drop, emptyCandidate, keep, type Candidate } from '../changes/candidate.js'
import { changedLines } from '../changes/hunks.js'
import { installs } from '../changes/manifests.js'
import { describeMove, movesIn, upgradeSummary, type PackageMove } from '../changes/upgrade.js'
import { passagesIn } from '../context/command-output.js'
import { findingsIn, hasManyFindings, printPassages, type Passage } from '../context/passages.js'
import { UserError } from '../core/errors.js'
import { howItEnded } from '../core/failure.js'
import type { Files, Prompts } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { oneLine, sections, shorten, someOf } from '../core/text.js'
import type { Change, CommandResult } from '../core/types.js'
import { newChange, withShortcuts } from '../write/admit.js'
import { takeEdits, type CommandEdits, type RefusedEdits } from './command-edits.js'
import { checkStarted } from './commands.js'
import { dropRefused, type History } from './history.js'
import { byRule } from './sweep.js'
import type { Batch, Prepared, ProposeTools } from './tools.js'

interface Start {
  files: Files
  history: History
}

/** How a linter that exits with 0 says that it found nothing. */
const ALL_CLEAR =
  /\bchecked \d+ files?|\ball (?:checks passed|matched files)|\b(?:no|0) (?:issues|problems|errors|warnings|offenses|findings)|files? (?:already formatted|left unchanged)|rated at 10\.00/i
/** A linter that finds nothing may still say which settings it read, or that they are out of date. */
const SETTINGS_FILE = /\.(?:toml|jsonc?|ya?ml|cfg|ini|xml)$|\.config\.\w+$/
const MOST_FOR_ALL_CLEAR = 600
const MOST_MOVES = 60

/**
 * Runs the `prepare` commands. Their edits are used only the first time, since a codemod may not be safe to repeat.
 * Later they run only to list the findings that are left.
 */
export async function prepare(tools: ProposeTools, start: Start): Promise<Prepared> {
  const { settings, shell, notify, checkout } = tools
  const runs: CommandResult[] = []
  const edits = await takeEdits(tools, 'prepare', start.files, async () => {
    for (const command of settings.prepare) {
      notify({ type: 'step', step: 'prepare', message: `Running ${command}` })
      let output = ''
      const result = await shell.run(command, undefined, {
        network: true,
        lenient: true,
        onWholeOutput: whole => (output = whole),
      })
      checkStarted(shell, 'prepare', result)
      if (result.exitCode === null || result.timedOut)
        throw new UserError(
          `prepare did not finish: ${howItEnded(result)}.${result.timedOut ? ' If it needs longer, raise validate-timeout.' : ''}`,
        )
      runs.push({ ...result, output })
    }
  })
  const paths = 'refusal' in edits ? edits.paths : allOf(edits).map(({ path }) => path)
  // Programs such as grep exit with 1 when they find nothing.
  const silent = runs.find(({ exitCode, output }) => exitCode! > 1 && !output.trim())
  if (silent && !('refusal' in edits) && paths.length === 0)
    throw new UserError(
      `prepare failed, and printed nothing that says why: ${howItEnded(silent)}. If that is as it should be, add \`|| true\`.`,
    )
  const isFirst = start.history.rounds.length === 0
  const moves = isFirst && !('refusal' in edits) ? movesIn(allOf(edits), settings.prepare.join('\n')) : []
  const candidate = isFirst ? await firstChange(tools, start, edits, moves) : emptyCandidate(start.files)
  const [kept] = candidate.kept
  const prepared = { candidate, passages: [], installed: isFirst && installs(paths), moves }
  // The packages that they installed are still there, so nothing could be validated without their change.
  if (!kept && prepared.installed) return prepared

  const files = start.files.with(kept ? allOf(kept) : [])
  const outputs: Passage[][] = []
  for (const run of runs) outputs.push(await passagesIn(run, files, checkout.repository.root))
  if (!kept && outputs.every((passages, index) => saysNothing(runs[index]!, passages))) return prepared
  const passages = runs.flatMap(({ command, exitCode }, index) => [
    { text: `$ ${command}  # exited with ${exitCode}`, ranges: [] },
    ...outputs[index]!,
  ])
  const failed =
    runs.some(({ exitCode, output }) => exitCode !== 0 && output.trim()) && findingsIn(passages).length === 0
  return { ...prepared, passages, failed }
}

function saysNothing({ exitCode }: CommandResult, passages: readonly Passage[]): boolean {
  // npm and pnpm repeat the script that they run, after `> `.
  const text = printPassages(passages.filter(({ text }) => !text.startsWith('> ')))
  const isFinding = ({ path, ranges }: Passage): boolean => ranges.length > 0 || !SETTINGS_FILE.test(path!)
  const isShort = !findingsIn(passages).some(isFinding) && text.length <= MOST_FOR_ALL_CLEAR
  return text === '' || (exitCode === 0 && isShort && ALL_CLEAR.test(text))
}

async function firstChange(
  tools: ProposeTools,
  { files, history }: Start,
  edits: CommandEdits | RefusedEdits,
  moves: readonly PackageMove[],
): Promise<Candidate> {
  const empty = emptyCandidate(files)
  const commands = shorten(oneLine(tools.settings.prepare.join('; ')), 150)
  const description =
    moves.length > 0
      ? { summary: shorten(upgradeSummary(moves), 200), category: 'upgrade', why: `\`${commands}\` made these edits.` }
      : { summary: `Run ${commands}`, category: 'chore', why: "The maintainer's prepare commands made these edits." }
  const change: Change = { ...newChange('c1', description), origin: 'prepare' }
  if ('refusal' in edits) {
    tools.notify({ type: 'warning', message: `What prepare changed is refused. ${edits.refusal}` })
    return drop(empty, { change, stage: 'policy', reason: edits.refusal })
  }
  const formatted = { ...edits, files: (await tools.admitting.format?.(files, edits.files)) ?? edits.files }
  if (allOf(formatted).length === 0) return empty
  const lines = changedLines(formatted.files)
  const { maxChangedLines } = tools.settings
  if (lines > maxChangedLines) {
    const reason = `It changes ${lines} lines, and max-changed-lines is ${maxChangedLines}. Raise that, or give prepare fewer files to change.`
    return drop(empty, { change: { ...change, ...formatted }, stage: 'size', reason })
  }
  // A refusal with a maintainer's comment does not drop the change here, since the writer may be able to meet that
  // comment.
  const refusals = history.refusals.filter(({ comments }) => comments.length === 0)
  return dropRefused(keep(empty, withShortcuts(tools.admitting, empty, { ...change, ...formatted })), {
    ...history,
    refusals,
  })
}

/** For the writer. */
export function describePrepared(prompts: Prompts, { candidate, passages, moves }: Prepared, batch: Batch): string {
  const [all, given] = [findingsIn(passages), findingsIn(batch.given)]
  const rules = [...byRule(all)].map(([rule, { length }]) => `${rule} (${length})`)
  const changed = candidate.kept.flatMap(allOf).map(({ path }) => path)
  const attributes = {
    findings: given.length < all.length ? `${given.length} of ${all.length}` : undefined,
    shortened: batch.given.length < passages.length ? 'true' : undefined,
  }
  return sections(
    prompts.text('prepare'),
    hasManyFindings(all) && prompts.text('sweep', { lines: String(batch.lines) }),
    given.length < all.length && verbatim('all-findings-by-rule', {}, someOf(rules, 40)),
    verbatim('output', attributes, printPassages(batch.given)),
    changed.length > 0 && verbatim('changed-by-commands', {}, shorten(changed.join('\n'), 2000)),
    moves.length > 0 && prompts.text('upgrade'),
    moves.length > 0 && verbatim('moved-packages', {}, someOf(moves.map(describeMove), MOST_MOVES)),
  )
}
