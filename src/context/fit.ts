import type { Files } from '../core/ports.js'
import { estimateTokens } from '../core/text.js'
import type { Ranking } from './rank.js'
import { costOf, renderFile, renderOtherPaths, showWithin, tidy, type LineRange } from './regions.js'

/** A file that someone asked for. It is shown whole, or in part, before any that is merely ranked. */
export interface Wanted {
  path: string
  ranges: LineRange[]
  /** Its share of the room when the wanted files do not all fit. */
  weight: number
}

export interface Plan {
  ranking: Ranking
  wanted: Wanted[]
  /** Shown in this order while there is room. */
  extra: string[]
}

export interface Context {
  /** As it is sent: the files in the order of their paths, then the paths that are not shown. */
  text: string
  /** The files that are shown, even in part. */
  shown: ReadonlySet<string>
  /** The tokens taken by each file of which only regions fit. */
  partial: ReadonlyMap<string, number>
  plan: Plan
}

export interface Fitting {
  goal: string
  source: Files
  /** In tokens. */
  budget: number
}

interface Loaded {
  path: string
  whole: string
  cost: number
  costOf(ranges: readonly LineRange[]): number
  within(budget: number, ranges?: readonly LineRange[]): string | undefined
}

/** Shares of the budget. */
const FOR_OTHER_PATHS = 0.06
const LARGEST_EXTRA = 0.4
const LARGEST_PART = 0.7
const EXTRA_REGIONS = 0.15
const EXTRAS_IN_PART = 6
const SMALLEST_PART = 300

export async function fitContext(plan: Plan, fitting: Fitting): Promise<Context> {
  const { files, unavailable } = await load(plan, fitting)
  const listing = (shown: { has(path: string): boolean }): string[] =>
    plan.ranking.files.map(file => file.path).filter(path => !shown.has(path) && !unavailable.has(path))
  const total = estimateTokens([...files.values()].map(file => file.whole).join('\n'))
  const blocks =
    total <= fitting.budget
      ? new Map([...files.values()].map(file => [file.path, file.whole]))
      : share(plan, files, Math.floor(fitting.budget * (1 - FOR_OTHER_PATHS)))

  const shown = [...files.values()].filter(file => blocks.has(file.path)).sort((a, b) => (a.path < b.path ? -1 : 1))
  const parts = shown.map(file => blocks.get(file.path) ?? '')
  const room = fitting.budget - costOf(parts.join('\n'))
  const others = renderOtherPaths(listing(blocks), Math.min(room, Math.max(200, fitting.budget * FOR_OTHER_PATHS)))
  return {
    text: [...parts, ...(others ? [others] : [])].join('\n'),
    shown: new Set(shown.map(file => file.path)),
    partial: new Map(
      [...blocks].flatMap(([path, block]) => (block === files.get(path)?.whole ? [] : [[path, costOf(block)]])),
    ),
    plan,
  }
}

async function load(
  plan: Plan,
  { source }: Fitting,
): Promise<{ files: Map<string, Loaded>; unavailable: Set<string> }> {
  const paths = [...new Set([...plan.wanted.map(file => file.path), ...plan.extra])]
  const entries = await source.read(paths)
  const mentioned = new Map(
    plan.ranking.files.filter(file => file.mention).map(file => [file.path, file.mention?.lines]),
  )
  const files = new Map<string, Loaded>()
  const unavailable = new Set<string>()
  for (const path of paths) {
    const entry = entries.get(path)
    if (!entry || 'refused' in entry || plan.ranking.whyLeftOut(path)) {
      unavailable.add(path)
      continue
    }
    const label = { path, readOnly: source.policy.whyNotEditable(path) !== undefined }
    const text = tidy(entry.text)
    const whole = renderFile(label, text)
    const lines = (mentioned.get(path) ?? []).map((line): LineRange => [line, line])
    const within: Loaded['within'] = (budget, ranges = []) =>
      showWithin(label, text, { ranges: [...ranges, ...lines], search: plan.ranking }, budget)
    const costOfLines = (ranges: readonly LineRange[]): number =>
      costOf(
        text
          .split('\n')
          .filter((_, line) => ranges.some(([first, last]) => line + 1 >= first && line < last))
          .join('\n'),
      )
    files.set(path, { path, whole, cost: costOf(whole), costOf: costOfLines, within })
  }
  return { files, unavailable }
}

function share(plan: Plan, files: ReadonlyMap<string, Loaded>, budget: number): Map<string, string> {
  const blocks = new Map<string, string>()
  let room = budget
  const take = (path: string, block: string | undefined): void => {
    if (block === undefined) return
    blocks.set(path, block)
    room -= costOf(block)
  }

  // When there are too many, the last are left out, so that each of the others keeps a useful size.
  let least = 0
  const wanted = plan.wanted
    .flatMap(want => (files.has(want.path) ? [{ ...want, file: files.get(want.path) as Loaded }] : []))
    .filter(
      ({ file }, index) => (least += Math.min(file.cost, Math.max(SMALLEST_PART, budget / 12))) <= budget || !index,
    )
    // Small files first: what they leave of their share goes to the large ones.
    .sort((a, b) => a.file.cost / a.weight - b.file.cost / b.weight)
  let weights = wanted.reduce((sum, want) => sum + want.weight, 0)
  for (const { path, file, ranges, weight } of wanted) {
    const fair = Math.floor((room * weight) / weights)
    // Regions stop short of the whole budget, since their far edges are worth less than the next file.
    const enough = Math.max(
      SMALLEST_PART,
      ranges.length > 0 ? file.costOf(ranges) + budget * EXTRA_REGIONS : budget * LARGEST_PART,
    )
    take(path, file.cost <= fair ? file.whole : file.within(Math.min(fair, enough), ranges))
    weights -= weight
  }

  for (const [position, path] of plan.extra.entries()) {
    const file = files.get(path)
    if (!file || blocks.has(path)) continue
    const first = blocks.size === 0
    if (file.cost <= (first ? room : Math.min(room, budget * LARGEST_EXTRA))) take(path, file.whole)
    else if (first) take(path, file.within(Math.max(room / 2, Math.min(room, SMALLEST_PART))))
    else if (position < EXTRAS_IN_PART && room >= SMALLEST_PART)
      take(path, file.within(Math.min(room, Math.max(SMALLEST_PART, budget * EXTRA_REGIONS))))
  }
  return blocks
}
