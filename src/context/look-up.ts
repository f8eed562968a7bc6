// Answers a model that asks to search, read or run something before it replies.
import { definitionsOf, outlineOf } from '../code/blocks.js'
import { endingOf, usefulPart } from '../core/failure.js'
import type { FollowUp, Prompter, Workspace } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { oneLine, plural, sections, shorten } from '../core/text.js'
import type { CommandResult, StepName } from '../core/types.js'
import { matchGlobs } from '../policy/globs.js'
import { inReadingOrder, readHits, renderHits } from './hits.js'
import { whyMachineMade } from './kinds.js'
import type { Ranking } from './rank.js'
import { costOf, listed, renderFile, renderLines, tidy, type LineRange } from './regions.js'
import { resolveRequests, type Wanted } from './wanted-files.js'

/** A literal text to find, perhaps only in the paths that a glob matches. */
export interface Search {
  text: string
  in?: string
}

export interface LookUp {
  search: readonly Search[]
  /** Each as `path`, `path:120-200` or `path#name`. */
  files: readonly string[]
  /** Shell commands. */
  run: readonly string[]
}

/** What a model has been shown by looking things up. */
export interface Seen {
  searches: Set<string>
  paths: Set<string>
  runs: CommandResult[]
}

export function nothingSeen(): Seen {
  return { searches: new Set(), paths: new Set(), runs: [] }
}

export interface LookUpSource extends Workspace {
  /** It is added to. */
  seen: Seen
  /** The most tokens for the hits of one search, for one file or command, and for all that one round shows. */
  limits: { search: number; item: number; round: number }
  /** The writer's. It knows which generated files the goal names. */
  ranking?: Ranking
  /** Applied to the repository's text. */
  escape?: (text: string) => string
}

/** Takes a look-up, and gives the way to answer it, or else the problem to tell the model. */
export type LookUps = (lookUp: LookUp) => FollowUp | { problem: string }

const MOST_SEARCHES = 12
const MOST_RUNS = 6
const MOST_HITS = 400
/** In tokens. Up to this size, hits come with two lines on each side, and beyond it with one. */
const ROOMY = 2500
/** In tokens: kept free in each result, for its tag and its note. */
const FRAME = 60
/** The lines shown on each side of a line that is asked for alone, and from the top of a file that is too large. */
const AROUND_LINE = 20

/** Answers the look-ups of one question, until its rounds are spent. */
export function lookUpsOf(
  { lookUps, notify }: Pick<Prompter, 'lookUps' | 'notify'>,
  step: StepName,
  source: LookUpSource,
): LookUps {
  let left = lookUps
  /** For each search that had more hits than were shown, how many have been. Asking again shows the next. */
  const passed = new Map<string, number>()

  async function answer({ search, files, run }: LookUp, room: number): Promise<string> {
    const asked = [...search.map(({ text }) => `"${text}"`), ...files].join(', ')
    if (asked) notify({ type: 'step', step, message: `Looking up ${shorten(oneLine(asked), 300)}` })
    const lines = search.flatMap(one => one.text.split(/[\r\n\0]+/).map(text => ({ ...one, text })))
    const searches = [...new Map(lines.filter(({ text }) => text.trim()).map(one => [keyOf(one), one])).values()]
    const { wanted, unavailable } = await resolveRequests(files, source.files)
    const tasks = [
      ...searches.slice(0, MOST_SEARCHES).map(one => (budget: number) => showHits(source, one, budget, passed)),
      ...wanted.map(file => (budget: number) => showWanted(source, file, budget)),
      ...run.slice(0, MOST_RUNS).map(command => (budget: number) => showRun(source, command, budget)),
    ]
    const results = unavailable.map(({ path, reason }) => refusal(path, reason))
    room = Math.min(room, source.limits.round) - FRAME - costOf(results.join('\n'))
    let skipped = Math.max(0, searches.length - MOST_SEARCHES) + Math.max(0, run.length - MOST_RUNS)
    for (const [at, task] of tasks.entries()) {
      // Each may take twice its equal share, since most take far less.
      const budget = Math.floor(Math.min(room, Math.max(5 * FRAME, (2 * room) / (tasks.length - at + 1)))) - FRAME
      if (budget > 0) results.push(await task(budget))
      else skipped++
      room -= budget > 0 ? costOf(results.at(-1)!) : 0
    }
    return sections(
      (source.escape ?? String)(sections(...results)),
      skipped > 0 && `There was no room for ${skipped} more of these. Ask for fewer at once.`,
      --left > 0
        ? `You may look things up ${plural(left, 'more time')}.`
        : 'That was the last round of look-ups. Give your answer now.',
    )
  }

  return lookUp =>
    left > 0
      ? { answer: room => answer(lookUp, room) }
      : { problem: 'No more can be looked up. Answer from what you have been shown.' }
}

function keyOf(search: Search): string {
  return `${search.in ?? ''}\0${search.text}`
}

async function showHits(
  source: LookUpSource,
  search: Search,
  room: number,
  passed: Map<string, number>,
): Promise<string> {
  const { files, seen, limits } = source
  const { text } = search
  seen.searches.add(text)
  const isWanted = search.in ? matchGlobs([search.in], files.prefix, { wide: true }) : () => true
  const all = inReadingOrder((await files.search(text)).filter(({ path }) => isWanted(path)))
  const from = passed.get(keyOf(search)) ?? 0
  const read = await readHits(files, all.slice(from, from + MOST_HITS))
  const paths = new Set(read.map(hit => hit.path))
  const unwanted = new Set([...paths].filter(path => whyLeftOut(source, path)))
  const hits = read.filter(({ path }) => !unwanted.has(path))

  const budget = Math.min(room, limits.search)
  const reach = costOf(renderHits(hits, 2, text)) <= Math.min(budget, ROOMY) ? 2 : 1
  let count = hits.length
  for (let cost; count > 0 && (cost = costOf(renderHits(hits.slice(0, count), reach, text))) > budget;)
    count = Math.min(count - 1, Math.floor((count * budget) / cost))
  const shown = hits.slice(0, count)
  for (const { path } of shown) seen.paths.add(path)

  const next = hits[count]
  const end = next ? all.findIndex(({ path, line }) => path === next.path && line === next.line) : from + MOST_HITS
  const rest = Math.max(0, all.length - end)
  passed.set(keyOf(search), rest > 0 ? end : 0)
  const body = sections(
    renderHits(shown, reach, text) || (rest === 0 && unwanted.size === 0 && 'No hits.'),
    unwanted.size > 0 && `Not shown: the hits in ${plural(unwanted.size, 'generated or lock file')}.`,
    rest > 0 && `${plural(rest, 'more hit')} left out. Narrow the search, or repeat it for the next ones.`,
  )
  return verbatim('found', { text: shorten(text, 100), in: search.in && shorten(search.in, 100) }, body)
}

async function showWanted(source: LookUpSource, { path, ranges, names }: Wanted, room: number): Promise<string> {
  const { files, seen, ranking, limits } = source
  const entry = (await files.read([path])).get(path) ?? { refused: 'does not exist' }
  // A file that is missing counts too: adding it may be the fix.
  if (!files.policy.whyHidden(path)) seen.paths.add(path)
  if ('refused' in entry) return refusal(path, entry.refused)
  const leftOut = whyLeftOut(source, path)
  if (leftOut) return refusal(path, `${leftOut}${ranking ? ', and neither the goal nor "paths" names it' : ''}`)

  const budget = Math.min(room, limits.item)
  const label = { path, readOnly: ranking && files.policy.whyNotEditable(path) !== undefined }
  const text = tidy(entry.text)
  const lines = text.split('\n')
  const defined = names.map(name => definitionsOf(name, lines))
  const unknown = names.filter((_, at) => defined[at]!.length === 0)
  const wanted = [
    ...ranges.map(([first, last]): LineRange =>
      first === last ? [first - AROUND_LINE, last + AROUND_LINE] : [first, last],
    ),
    ...defined.flat(),
  ]
  const defines = (): string =>
    `It defines, by line: ${shorten(outlineOf(lines) || 'nothing', Math.min(budget, ROOMY))}`
  if (wanted.length + unknown.length > 0) {
    const missing =
      unknown.length > 0 ? refusal(path, `does not define ${shorten(unknown.join(', '), 100)}. ${defines()}`) : ''
    return sections(renderLines(label, text, wanted, budget - costOf(missing)), missing)
  }
  const whole = renderFile(label, text)
  if (costOf(whole) <= budget) return whole
  const rest = refusal(path, `is too large to show whole. Ask for lines, or for a name. ${defines()}`)
  return sections(renderLines(label, text, [[1, AROUND_LINE]], budget - costOf(rest)), rest)
}

async function showRun({ run, seen, limits }: LookUpSource, command: string, room: number): Promise<string> {
  if (!run) return verbatim('unavailable', {}, 'No command can be run here. Search and read instead.')
  const result = await run(command)
  seen.runs.push(result)

  return verbatim(
    'output',
    { command: endingOf(result) },
    withinLength(result.output, Math.min(room, limits.item)) || '(nothing)',
  )
}

/** The start of an output, which may be a file that was printed, and then its errors and its end. */
function withinLength(output: string, tokens: number): string {
  const characters = Math.floor((output.length * tokens) / costOf(output))
  if (output.length <= characters) return output
  const start = output.slice(0, output.lastIndexOf('\n', characters * 0.6) + 1)
  const rest = output.slice(start.length)
  const note = `[Too long. Of the last ${plural(rest.trimEnd().split('\n').length, 'line')}, all but these are left out:]`
  return `${start}${note}\n${usefulPart(rest, characters - start.length - note.length)}`
}

/** The writer is kept from files that a tool writes. A judge may need one, such as a caller that was generated. */
function whyLeftOut({ ranking }: LookUpSource, path: string): string | undefined {
  return ranking ? ranking.whyLeftOut(path) : whyMachineMade(path, Buffer.of())
}

function refusal(path: string, reason: string): string {
  return verbatim('unavailable', {}, `${listed(shorten(path, 300))} ${reason}`)
}
