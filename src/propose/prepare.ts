import { allOf, drop, emptyCandidate, keep, type Candidate } from '../changes/candidate.js'
import { installs } from '../changes/manifests.js'
import { howItEnded } from '../core/failure.js'
import { changedLines } from '../changes/hunks.js'
import { firstPart, passagesIn, printPassages, type Passage } from '../context/command-output.js'
import { Fault } from '../core/errors.js'
import { verbatim } from '../core/tags.js'
import { oneLine, plural, sections, shorten } from '../core/text.js'
import type { Change, CommandResult, Outcome } from '../core/types.js'
import { newChange, withFindings } from '../write/admit.js'
import { takeEdits, type CommandEdits, type RefusedEdits } from './command-edits.js'
import { checkStarted } from './commands.js'
import { dropRefused } from './history.js'
import type { ProposeTools, RoundStart } from './rounds.js'

/** What the `prepare` commands did. */
export interface Prepared {
  /** It has their change, kept or dropped, if they made one. */
  candidate: Candidate
  /** Their output, as the writer is told of it. Empty when they leave a model nothing to do. */
  told: string
  /** All of that output, and the part that the writer gets. */
  passages: readonly Passage[]
  given: readonly Passage[]
  backlog?: Outcome['backlog']
}

/** What one pull request takes up. A fix is reckoned at four changed lines. */
const MOST = { findings: 50, files: 20, characters: 24_000 }
const LINES_FOR_A_FIX = 4

/** Runs the `prepare` commands. Later rounds run them for fresh output only, since a codemod may not bear repeating. */
export async function prepare(tools: ProposeTools, start: RoundStart): Promise<Prepared | undefined> {
  const { settings, shell, notify, checkout } = tools
  if (settings.prepare.length === 0) return undefined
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
        throw new Fault(
          `prepare did not finish: ${howItEnded(result)}.${result.timedOut ? ' If it needs longer, raise validate-timeout.' : ''}`,
        )
      runs.push({ ...result, output })
    }
  })
  // Programs such as grep exit with 1 when they find nothing.
  const silent = runs.find(({ exitCode, output }) => exitCode! > 1 && !output.trim())
  if (silent && !('refusal' in edits) && allOf(edits).length === 0)
    throw new Fault(
      `prepare failed, and printed nothing that says why: ${howItEnded(silent)}. If that is as it should be, add \`|| true\`.`,
    )
  const isFirst = start.history.rounds.length === 0
  const candidate = isFirst ? await firstChange(tools, start, runs, edits) : emptyCandidate(start.files)
  const [kept] = candidate.kept
  // The packages that they installed are still there, so nothing could be validated without their change.
  const isStuck = !kept && isFirst && installs('refusal' in edits ? edits.paths : allOf(edits).map(({ path }) => path))
  if (isStuck || (!kept && runs.every(({ output }) => !output.trim())))
    return { candidate, told: '', passages: [], given: [] }

  const files = start.files.with(kept ? allOf(kept) : [])
  const passages: Passage[] = []
  for (const { command, exitCode, output } of runs) {
    const heading: Passage = { text: `$ ${command}  # exited with ${exitCode}`, ranges: [] }
    for (const passage of [heading, ...(await passagesIn(output, files, checkout.root))]) passages.push(passage)
  }
  const given = firstPart(passages, files, {
    ...MOST,
    findings: Math.min(MOST.findings, Math.ceil(settings.maxChangedLines / LINES_FOR_A_FIX)),
    characters: Math.min(MOST.characters, tools.asker.contextTokens / 2),
  })
  const [found, taken] = [passages, given].map(some => some.filter(({ path }) => path).length) as [number, number]
  const backlog = found > taken ? { found, left: found - taken } : undefined
  if (backlog) notify({ type: 'step', step: 'prepare', message: `Taking up ${taken} of ${plural(found, 'finding')}` })
  const attributes = {
    findings: backlog && `the first ${taken} of ${found}`,
    shortened: given.length < passages.length ? 'true' : undefined,
  }
  const told = sections(
    tools.asker.prompts.text('prepare'),
    verbatim('output', attributes, printPassages(given)),
    kept &&
      verbatim(
        'changed-by-commands',
        {},
        shorten(
          allOf(kept)
            .map(({ path }) => path)
            .join('\n'),
          2000,
        ),
      ),
  )
  return { candidate, told, passages, given, backlog }
}

async function firstChange(
  tools: ProposeTools,
  { files, history }: RoundStart,
  runs: readonly CommandResult[],
  edits: CommandEdits | RefusedEdits,
): Promise<Candidate> {
  const empty = emptyCandidate(files)
  const summary = `Run ${shorten(oneLine(runs.map(({ command }) => command).join('; ')), 150)}`
  const why = "The maintainer's prepare commands made these edits."
  const change: Change = { ...newChange('c1', { summary, category: 'chore', why }), origin: 'prepare' }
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
  // Where a maintainer commented, the model may be able to give them what they asked for.
  const refusals = history.refusals.filter(({ comments }) => comments.length === 0)
  return dropRefused(keep(empty, withFindings(tools.admitting, empty, { ...change, ...formatted })), {
    ...history,
    refusals,
  })
}
