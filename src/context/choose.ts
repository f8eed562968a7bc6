import { type Context, fit, type Fitting, type Plan, type Wanted } from './fit.js'
import { outline } from './outline.js'
import { type RankedFile, type Ranking, rankFiles, tokensOf } from './rank.js'
import { resolveRequests } from './requests.js'

export interface Choosing extends Fitting {
  /** The `paths` globs. */
  named: readonly string[]
  /** Asks the model to choose from an outline. Without it the ranking decides alone. */
  select?: (outline: string) => Promise<string[]>
}

/** Sizes on disk overstate a file with CRLF, so files that seem to miss by this much are still tried. */
const BENEFIT_OF_DOUBT = 1.5
const MOST_EXTRAS = 300
/** Beside the model's choice go the first few files that score near the best, in case it passed over one. */
const BACKUP = { files: 3, share: 0.6 }
/** The weight of what was just asked for, against 1 for what was asked for before. */
const NEWLY_WANTED = 3
const SURELY_MEANT = 0.5

/** The whole repository if it fits. Otherwise the named files, the model's choice or the best-ranked ones. */
export async function chooseContext(choosing: Choosing): Promise<Context> {
  const { goal, source, budget, named } = choosing
  const ranking = await rankFiles(goal, source, named)
  const { files } = ranking
  const everything = await fitWhole(files, { ranking, wanted: [], extra: pathsOf(files) }, choosing)
  if (everything) return everything

  const inScope = files.filter(file => file.inScope)
  const best = likelyToFit(files, budget)
  const scoped =
    inScope.length > 0 && (await fitWhole(inScope, { ranking, wanted: want(inScope), extra: best }, choosing))
  if (scoped) return scoped

  const selected = await selectFrom(ranking, choosing)
  const pointedAt = files.filter(({ mention }) => mention?.byName && mention.strength >= SURELY_MEANT)
  // At least one file that may be edited is always shown.
  const wanted = merge(selected, want([...pointedAt, ...inScope.slice(0, 1)]))
  const backup = files.slice(0, BACKUP.files).filter(file => file.score >= (files[0]?.score ?? 0) * BACKUP.share)
  const extra = selected.length > 0 ? pathsOf(backup) : best
  return { ...(await fit({ ranking, wanted, extra }, choosing)), unavailable: [] }
}

/** The context of this plan, if it has all the needed files whole. */
async function fitWhole(needed: readonly RankedFile[], plan: Plan, fitting: Fitting): Promise<Context | undefined> {
  if (needed.reduce((sum, file) => sum + tokensOf(file), 0) > fitting.budget * BENEFIT_OF_DOUBT) return undefined
  const context = await fit(plan, fitting)
  const missing = needed.filter(({ path }) => !context.shown.has(path) || context.partial.has(path))
  const entries = await fitting.source.read(pathsOf(missing))
  return [...entries.values()].every(entry => 'refused' in entry) ? { ...context, unavailable: [] } : undefined
}

async function selectFrom(ranking: Ranking, choosing: Choosing): Promise<Wanted[]> {
  const { select, source } = choosing
  if (!select) return []
  const { wanted } = await resolveRequests(await select(await outline(ranking, choosing)), source, ranking)
  const entries = await source.read(pathsOf(wanted))
  return wanted.filter(({ path }) => 'text' in (entries.get(path) ?? {}) && !ranking.whyLeftOut(path))
}

/** Adds files, or regions of them. What was only ranked gives way first. */
export async function widenContext(
  context: Context,
  widening: Fitting & { paths: readonly string[] },
): Promise<Context> {
  const { ranking, wanted, extra } = context.plan
  const asked = await resolveRequests(widening.paths, widening.source, ranking)
  const added = asked.wanted.map(file => ({ ...file, weight: NEWLY_WANTED }))
  const earlier = wanted.filter(file => context.shown.has(file.path)).map(file => ({ ...file, weight: 1 }))
  const kept = extra.filter(path => context.shown.has(path))
  const widened = await fit({ ranking, wanted: merge(added, earlier), extra: kept }, widening)
  const refused = widened.unavailable.filter(({ path }) => added.some(file => file.path === path))
  return { ...widened, unavailable: [...asked.unavailable, ...refused] }
}

/** The same choice within a smaller budget. */
export async function shrinkContext(context: Context, fitting: Fitting): Promise<Context> {
  return { ...(await fit(context.plan, fitting)), unavailable: context.unavailable }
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
