import { combine, compose, touchesAny } from '../changes/combine.js'
import { overlay } from '../context/index.js'
import { findCredential } from '../policy/credentials.js'
import type { Change } from '../core/types.js'
import {
  applyReply,
  describeFailure,
  diffFiles,
  unsafePath,
  type ApplyResult,
  type FileChange,
  type Placement,
} from '../patch/index.js'
import type { Brief } from './generate.js'
import { reconciler } from './reconcile.js'
import type { DraftingTools } from '../propose/tools.js'

export type Placed =
  /** The files hold the edits of the `absorbed` changes too. */
  | { kind: 'placed'; files: FileChange[]; placements: Placement[]; absorbed: Change[] }
  /** Written differently, it might fit. */
  | { kind: 'misfit'; reason: string }
  | { kind: 'forbidden'; reason: string }
  | { kind: 'overlap'; reason: string }

/** Places an edit beside other changes. It absorbs those that it `needs`, builds on or overlaps. */
export async function placeBeside(
  tools: DraftingTools,
  brief: Brief,
  edit: string,
  others: Change[],
  needs: Change[],
): Promise<Placed> {
  const alone = await apply(brief, edit, [])
  const onTop = async (absorbed: Change[], reconcile: boolean): Promise<Placed> => {
    const under = combine(absorbed.map(change => change.files)) ?? []
    const placed = await placeOver(tools, brief, edit, under, reconcile)
    return placed.kind === 'placed' ? { ...placed, files: compose(under, placed.files), absorbed } : placed
  }
  const neighbours = others.filter(other => touchesAny(other, pathsOf(alone)))
  const foundation = isExact(alone) ? undefined : await foundationOf(brief, edit, neighbours, alone.ok)
  const placed = foundation ? await onTop(foundation, false) : await onTop([], true)
  if (placed.kind !== 'placed') return placed

  const rest = others.filter(other => !placed.absorbed.includes(other))
  const rivals = rest.filter(other => needs.includes(other) || !combine([other.files, placed.files]))
  const absorbed = others.filter(other => placed.absorbed.includes(other) || rivals.includes(other))
  const joined = combine([...rivals.map(other => other.files), placed.files], { joinInsertions: true })
  const fused: Placed = joined ? { ...placed, files: joined, absorbed } : await onTop(absorbed, true)
  const apart = others.filter(other => !absorbed.includes(other)).map(other => other.files)
  if (fused.kind === 'placed' && combine([...apart, fused.files])) return fused
  const summaries = (rivals.length > 0 ? rivals : neighbours).map(other => `"${other.summary}"`).join(' and ')
  return { kind: 'overlap', reason: `It edits the same lines as ${summaries}, in another way.` }
}

/** Places an edit in the files as `under` leaves them, checks it against the rules, and formats it. */
export async function placeOver(
  tools: DraftingTools,
  brief: Brief,
  edit: string,
  under: FileChange[],
  reconcile: boolean,
): Promise<Placed> {
  let result = await apply(brief, edit, under)
  // Before reconciling, so that no call is spent on a file that may not be edited.
  const forbidden = await forbiddenPath(tools, brief, result, under)
  if (forbidden) return { kind: 'forbidden', reason: forbidden }
  if (!result.ok && reconcile) result = await apply(brief, edit, under, tools)
  if (!result.ok) return { kind: 'misfit', reason: result.failures.map(describeFailure).join('\n\n') }
  const reason = (await forbiddenPath(tools, brief, result, under)) ?? addedCredential(tools, result.changes)
  if (reason) return { kind: 'forbidden', reason }
  return {
    kind: 'placed',
    files: await tools.format(result.changes, under),
    placements: result.placements,
    absorbed: [],
  }
}

/** The earlier changes on whose result the edit was written: it fits there, and better than on the snapshot. */
async function foundationOf(
  brief: Brief,
  edit: string,
  neighbours: Change[],
  fitsAlone: boolean,
): Promise<Change[] | undefined> {
  const choices = neighbours.map(neighbour => [neighbour])
  for (const choice of neighbours.length > 1 ? [...choices, neighbours] : choices) {
    const result = await apply(brief, edit, combine(choice.map(change => change.files)) ?? [])
    if (fitsAlone ? isExact(result) : result.ok) return choice
  }
  return undefined
}

async function apply(brief: Brief, edit: string, under: FileChange[], tools?: DraftingTools): Promise<ApplyResult> {
  const source = under.length > 0 ? overlay(brief.snapshot, under) : brief.snapshot
  const locate = source.prefix ? fromRoot(source.prefix, await source.paths()) : undefined
  return applyReply(edit, source, { locate, reconcile: tools && reconciler(tools) })
}

/** The model is shown paths from the root, and sometimes writes them from the working directory. */
function fromRoot(prefix: string, known: readonly string[]): (path: string) => string {
  return path => {
    if (known.includes(path)) return path
    if (known.includes(prefix + path)) return prefix + path
    if (path.startsWith(prefix) || known.some(other => other.endsWith(`/${path}`))) return path
    const folder = path.slice(0, path.indexOf('/') + 1)
    return known.some(other => other.startsWith(prefix + folder)) ? prefix + path : path
  }
}

function isExact(result: ApplyResult): boolean {
  return result.ok && result.placements.every(({ step }) => step === 'exact')
}

function pathsOf(result: ApplyResult): string[] {
  return (result.ok ? result.changes : result.failures).map(({ path }) => path).filter(Boolean)
}

async function forbiddenPath(
  { policy }: DraftingTools,
  { snapshot, context }: Brief,
  result: ApplyResult,
  under: FileChange[],
): Promise<string | undefined> {
  for (const path of pathsOf(result)) {
    const unsafe = unsafePath(path)
    if (unsafe) return `${path} ${unsafe}.`
    if (under.some(file => file.path === path)) continue
    const existing = (await snapshot.read([path])).get(path)
    // A path that leads nowhere is a misfit, which another attempt can correct.
    if (!existing && !result.ok) continue
    const unseen = existing && !context.shown.has(path) ? 'was not shown to the model' : undefined
    const reason = policy.whyNotEditable(path) ?? (existing && 'refused' in existing ? existing.refused : unseen)
    if (reason) return `${path} ${reason}.`
  }
  return undefined
}

/** Shorter keys are placeholders for local servers, and may well be words of the code. */
const SHORTEST_SECRET = 16

function addedCredential({ settings }: DraftingTools, files: FileChange[]): string | undefined {
  const secrets = [settings.apiKey ?? '', settings.githubToken ?? ''].filter(secret => secret.length >= SHORTEST_SECRET)
  for (const { path, before, hunks } of diffFiles(files, 0)) {
    const fresh = hunks
      .flatMap(hunk => hunk.lines)
      .filter(line => line.startsWith('+'))
      .map(line => line.slice(1))
    const added = fresh.filter(line => !before?.text.includes(line.trim())).join('\n')
    const kind = secrets.some(secret => added.includes(secret)) ? 'a key of this run' : findCredential(added)
    if (kind) return `It adds a credential to ${path}: ${kind}.`
  }
  return undefined
}
