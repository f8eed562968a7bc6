import { groupBy, sections } from '../core/text.js'
import { isLockFile } from '../policy/index.js'
import { printPassages, type Passage } from './command-output.js'
import { fitContext, type Context, type Fitting, type Plan, type Wanted } from './fit.js'
import { outline } from './outline.js'
import { rankFiles, tokensOf, type RankedFile, type Ranking } from './rank.js'
import { resolveRequests } from './requests.js'

export interface Choosing extends Fitting {
  /** The `paths` globs. */
  named: readonly string[]
  /** What a command printed about the goal. The lines that it names come before all else. */
  output?: readonly Passage[]
  /** Asks the model to choose from an outline. Without it the ranking decides alone. */
  select?: (outline: string) => Promise<string[]>
  /** The model can look up what it lacks, so it is sent only what it clearly needs. Otherwise the budget is filled. */
  startSmall?: boolean
}

/** A file with CRLF is larger on disk than in a request, so files that exceed the budget by this factor are still tried. */
const BENEFIT_OF_DOUBT = 1.5
const MOST_EXTRAS = 300
/** Up to this many top files are added to the model's choice, if they reach this share of the best score. */
const BACKUP = { files: 3, share: 0.6 }
/** The weight of the file that the model names first, against 1 for the others. */
const FIRST_CHOICE = 3
const SURELY_MEANT = 0.5
/**
 * A small start, in tokens. Files that take up to `whole` cost less to send than to choose from. `files` is for those
 * that are chosen, but never more than `share` of the budget, which leaves room for look-ups in a small window.
 * `findings` takes its place for the files that a command names.
 */
const SMALL = { whole: 12_000, outline: 2500, files: 7000, findings: 20_000, share: 0.6 }

/** The whole repository if it is small. Otherwise the named files, the model's choice or the best-ranked ones. */
export async function chooseContext(choosing: Choosing): Promise<Context> {
  const { goal, source, budget, named, startSmall } = choosing
  const atMost = (tokens: number): Choosing =>
    startSmall ? { ...choosing, budget: Math.min(budget, tokens) } : choosing
  // A goal that names a lock file gets it shown, but a package manager names one in passing.
  const output = (choosing.output ?? []).filter(({ text }) => !text.split(/[^\w./-]+/).some(isLockFile))
  const ranking = await rankFiles(sections(goal, printPassages(output)), source, named)
  const { files } = ranking
  const everything = await fitWhole(files, { ranking, wanted: [], extra: pathsOf(files) }, atMost(SMALL.whole))
  if (everything) return everything

  const fitting = atMost(Math.min(SMALL.files, Math.floor(budget * SMALL.share)))
  const inScope = files.filter(file => file.inScope)
  const best = likelyToFit(files, fitting.budget)
  const backup = files.slice(0, BACKUP.files).filter(file => file.score >= (files[0]?.score ?? 0) * BACKUP.share)
  const found = [
    ...groupBy(
      output.filter(({ path }) => path),
      ({ path }) => path!,
    ),
  ].map(([path, findings]) => ({ path, ranges: findings.flatMap(({ ranges }) => ranges), weight: 1 }))
  if (found.length > 0) {
    const plan = {
      ranking,
      wanted: merge(found, want(inScope.slice(0, 1))),
      extra: startSmall ? pathsOf([...backup, ...inScope.slice(0, BACKUP.files)]) : best,
    }
    return fitContext(plan, atMost(Math.min(SMALL.findings, Math.floor(budget * SMALL.share))))
  }

  const scopePlan = { ranking, wanted: want(inScope), extra: startSmall ? pathsOf(backup) : best }
  const scoped = inScope.length > 0 && (await fitWhole(inScope, scopePlan, atMost(SMALL.whole)))
  if (scoped) return scoped

  // Among so few files, a choice is not worth a call.
  const isFew = startSmall && files.length <= BACKUP.files
  const selected = isFew ? want(files) : await selectFrom(ranking, atMost(SMALL.outline))
  const pointedAt = files.filter(({ mention }) => mention?.byName && mention.strength >= SURELY_MEANT)
  // At least one file that may be edited is always shown.
  const wanted = merge(selected, want([...pointedAt, ...inScope.slice(0, 1)]))
  return fitContext({ ranking, wanted, extra: selected.length > 0 ? pathsOf(backup) : best }, fitting)
}

/** The context of this plan, if it has all the needed files whole. */
async function fitWhole(needed: readonly RankedFile[], plan: Plan, fitting: Fitting): Promise<Context | undefined> {
  if (needed.reduce((sum, file) => sum + tokensOf(file), 0) > fitting.budget * BENEFIT_OF_DOUBT) return undefined
  const context = await fitContext(plan, fitting)
  const missing = needed.filter(({ path }) => !context.shown.has(path) || context.partial.has(path))
  const entries = await fitting.source.read(pathsOf(missing))
  return [...entries.values()].every(entry => 'refused' in entry) ? context : undefined
}

async function selectFrom(ranking: Ranking, choosing: Choosing): Promise<Wanted[]> {
  const { select, source } = choosing
  if (!select) return []
  const { wanted } = await resolveRequests(await select(await outline(ranking, choosing)), source)
  const entries = await source.read(pathsOf(wanted))
  return wanted
    .filter(({ path }) => 'text' in (entries.get(path) ?? {}) && !ranking.whyLeftOut(path))
    .map((file, position) => (position === 0 ? { ...file, weight: FIRST_CHOICE } : file))
}

/** Enough of the best files to fill the budget even when the large ones are passed over. */
function likelyToFit(files: readonly RankedFile[], budget: number): string[] {
  let room = budget * 2
  const best = files.slice(0, MOST_EXTRAS).filter(file => (room -= Math.min(tokensOf(file), budget / 10)) >= 0)
  return pathsOf(best)
}

function pathsOf(files: readonly { path: string }[]): string[] {
  return files.map(file => file.path)
}

function want(files: readonly RankedFile[]): Wanted[] {
  return files.map(({ path }) => ({ path, ranges: [], weight: 1 }))
}

function merge(first: readonly Wanted[], then: readonly Wanted[]): Wanted[] {
  const merged = new Map(first.map(file => [file.path, file]))
  for (const file of then) {
    const known = merged.get(file.path)
    merged.set(file.path, known ? { ...known, ranges: [...known.ranges, ...file.ranges] } : file)
  }
  return [...merged.values()]
}
