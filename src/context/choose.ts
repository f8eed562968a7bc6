import type { Files } from '../core/ports.js'
import { unsafePath } from '../patch/index.js'
import { normalizePath } from '../patch/paths.js'
import { fitContext, type Context, type Fitting, type Plan, type Unavailable, type Wanted } from './fit.js'
import { outline } from './outline.js'
import { indexPaths } from './path-index.js'
import { rankFiles, tokensOf, type RankedFile, type Ranking } from './rank.js'
import type { LineRange } from './regions.js'

export interface Choosing extends Fitting {
  /** The `paths` globs. */
  named: readonly string[]
  /** Asks the model to choose from an outline. Without it the ranking decides alone. */
  select?: (outline: string) => Promise<string[]>
}

/** A file with CRLF is larger on disk than in a request, so files that exceed the budget by this factor are still tried. */
const BENEFIT_OF_DOUBT = 1.5
const MOST_EXTRAS = 300
/** Up to this many top files are added to the model's choice, if they reach this share of the best score. */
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
  return { ...(await fitContext({ ranking, wanted, extra }, choosing)), unavailable: [] }
}

/** The context of this plan, if it has all the needed files whole. */
async function fitWhole(needed: readonly RankedFile[], plan: Plan, fitting: Fitting): Promise<Context | undefined> {
  if (needed.reduce((sum, file) => sum + tokensOf(file), 0) > fitting.budget * BENEFIT_OF_DOUBT) return undefined
  const context = await fitContext(plan, fitting)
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
  const widened = await fitContext({ ranking, wanted: merge(added, earlier), extra: kept }, widening)
  const refused = widened.unavailable.filter(({ path }) => added.some(file => file.path === path))
  return { ...widened, unavailable: [...asked.unavailable, ...refused] }
}

/** The same choice within a smaller budget. */
export async function shrinkContext(context: Context, fitting: Fitting): Promise<Context> {
  return { ...(await fitContext(context.plan, fitting)), unavailable: context.unavailable }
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

const MOST_REQUESTS = 100
const MOST_FROM_FOLDER = 10

/** Reads the paths that a model or a failure names: `path`, `path:12`, `path:10-200`, a folder, a path's end. */
async function resolveRequests(
  requests: readonly string[],
  source: Files,
  ranking: Ranking,
): Promise<{ wanted: Wanted[]; unavailable: Unavailable[] }> {
  const paths = await source.paths()
  const known = new Set(paths)
  const wanted = new Map<string, Wanted>()
  const unavailable: Unavailable[] = []

  const find = (written: string): string[] | string => {
    const path = normalizePath(written)
    const exact = [path, source.prefix + path].find(candidate => known.has(candidate))
    if (exact) return [exact]
    const local = path.startsWith(source.prefix) ? path : source.prefix + path
    const hidden = unsafePath(written) ? undefined : source.policy.whyHidden(local)
    if (hidden) return hidden
    const inside = ranking.files.filter(file => file.path.startsWith(`${local}/`))
    if (inside.length > 0) return inside.slice(0, MOST_FROM_FOLDER).map(file => file.path)
    const close = indexPaths(paths.filter(other => other.endsWith(path.slice(path.lastIndexOf('/') + 1)))).closest(path)
    const fitting = close.paths.filter(
      other => other.endsWith(`/${path}`) || (isRooted(written) && `/${path}`.endsWith(`/${other}`)),
    )
    if (fitting.length > 1) return `could be any of ${fitting.slice(0, 5).join(', ')}`
    return fitting.length === 1 ? fitting : (unsafePath(written) ?? [local])
  }

  for (const request of [...new Set(requests)].slice(0, MOST_REQUESTS)) {
    const { path: written, ranges } = known.has(request) ? { path: request, ranges: [] } : parseRequest(request)
    const found = find(written)
    if (typeof found === 'string') unavailable.push({ path: written, reason: found })
    else
      for (const path of found)
        wanted.set(path, { path, ranges: [...(wanted.get(path)?.ranges ?? []), ...ranges], weight: 1 })
  }
  return { wanted: [...wanted.values()], unavailable }
}

function isRooted(path: string): boolean {
  return /^(?:[/\\]|[a-z]:)/i.test(path)
}

function parseRequest(request: string): { path: string; ranges: LineRange[] } {
  const bare = request.trim().replace(/^[`"']|[`"']$/g, '')
  const [, path, first, last] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(bare) ?? []
  if (path === undefined) return { path: bare, ranges: [] }
  const [from, to] = [Number(first), Number(last ?? first)]
  return { path, ranges: [[Math.min(from, to), Math.max(from, to)]] }
}
