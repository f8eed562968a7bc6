import { isProse } from '../code/definitions.js'
import { servesTests } from '../code/tests.js'
import type { Asker, Files, FollowUp, Hit } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { groupBy, oneLine, plural, sections, shorten } from '../core/text.js'
import type { StepName } from '../core/types.js'
import type { Wanted } from './fit.js'
import { readHits, renderHits } from './hits.js'
import { whyMachineMade } from './kinds.js'
import type { Ranking } from './rank.js'
import { costOf, listed, renderFile, showWithin, tidy, type LineRange } from './regions.js'
import { resolveRequests } from './requests.js'

/** What a model asks to see: where some literal texts occur, and files, each as `path` or `path:120-200`. */
export interface LookUp {
  search: readonly string[]
  files: readonly string[]
}

/** What a model has been shown by looking things up. */
export interface Seen {
  searches: Set<string>
  paths: Set<string>
}

export interface LookUpSource {
  files: Files
  /** It is added to. */
  seen: Seen
  /** The most tokens for the hits of one search, and for all that one round shows. */
  limits: { search: number; round: number }
  /** Knows which part of a large file fits the goal, and which generated files the goal names. */
  ranking?: Ranking
  /** Applied to the repository's text. */
  escape?: (text: string) => string
}

const MOST_SEARCHES = 12
const MOST_HITS = 400
/** In tokens. Up to this size, hits come with two lines on each side, and beyond it with one. */
const ROOMY = 2500
/** In tokens: kept free in each result, for its tag and its note. */
const FRAME = 60
/** The lines shown on each side of a line that is asked for alone. */
const AROUND_LINE = 20

/**
 * Answers the look-ups of one question, round by round. Once the rounds are spent, it gives the problem to tell the
 * model instead.
 */
export function lookUpsOf(
  { lookUps, notify }: Pick<Asker, 'lookUps' | 'notify'>,
  step: StepName,
  source: LookUpSource,
): (lookUp: LookUp) => FollowUp | { problem: string } {
  let left = lookUps
  /** For each search that had more hits than were shown, how many have been. Asking again shows the next. */
  const passed = new Map<string, number>()

  async function answer({ search, files }: LookUp, room: number): Promise<string> {
    const asked = [...search.map(text => `"${text}"`), ...files].join(', ')
    notify({ type: 'step', step, message: `Looking up ${shorten(oneLine(asked), 300)}` })
    const texts = [...new Set(search.flatMap(text => text.split(/[\r\n\0]+/)).filter(text => text.trim()))]
    const { wanted, unavailable } = await resolveRequests(files, source.files)
    const tasks = [
      ...texts.slice(0, MOST_SEARCHES).map(text => (budget: number) => showHits(source, text, budget, passed)),
      ...wanted.map(file => (budget: number) => showWanted(source, file, budget)),
    ]
    const results = unavailable.map(({ path, reason }) => refusal(path, reason))
    room = Math.min(room, source.limits.round) - FRAME - costOf(results.join('\n'))
    let skipped = Math.max(0, texts.length - MOST_SEARCHES)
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

async function showHits(
  source: LookUpSource,
  text: string,
  room: number,
  passed: Map<string, number>,
): Promise<string> {
  const { files, seen, limits } = source
  seen.searches.add(text)
  const all = inReadingOrder(await files.search(text))
  const from = passed.get(text) ?? 0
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
  passed.set(text, rest > 0 ? end : 0)
  const body = sections(
    renderHits(shown, reach, text) || (rest === 0 && unwanted.size === 0 && 'No hits.'),
    unwanted.size > 0 && `Not shown: the hits in ${plural(unwanted.size, 'generated or lock file')}.`,
    rest > 0 &&
      `${plural(rest, 'more hit')} left out. Narrow it with a longer text, or search again for the next ones.`,
  )
  return verbatim('found', { text: shorten(text, 100) }, body)
}

/** Source before tests, and tests before prose. */
export function inReadingOrder(hits: readonly Hit[]): Hit[] {
  const files = [...groupBy(hits, hit => hit.path)].map(([path, ofFile]) => ({
    key: `${isProse(path) ? 2 : Number(servesTests(path))}${path}`,
    ofFile,
  }))
  return files.sort((a, b) => (a.key < b.key ? -1 : 1)).flatMap(({ ofFile }) => ofFile)
}

async function showWanted(source: LookUpSource, { path, ranges }: Wanted, budget: number): Promise<string> {
  const { files, seen, ranking } = source
  const entry = (await files.read([path])).get(path) ?? { refused: 'does not exist' }
  // A file that is missing counts too: adding it may be the fix.
  if (!files.policy.whyHidden(path) && !ranking) seen.paths.add(path)
  if ('refused' in entry) return refusal(path, entry.refused)
  const leftOut = whyLeftOut(source, path)
  if (leftOut) return refusal(path, `${leftOut}${ranking ? ', and neither the goal nor "paths" names it' : ''}`)

  const label = { path, readOnly: ranking && files.policy.whyNotEditable(path) !== undefined }
  const text = tidy(entry.text)
  const lines = text.split(/(?<=\n)/)
  const widened = ranges.map(([first, last]): LineRange =>
    first === last ? [first - AROUND_LINE, last + AROUND_LINE] : [first, last],
  )
  const parts = widened.map(([first, last]) => {
    const [from, to] = [Math.max(1, Math.min(first, lines.length)), Math.min(last, lines.length)]
    return renderFile(label, lines.slice(from - 1, to).join(''), `${from}-${to} of ${lines.length}`)
  })
  const asked = parts.join('\n') || renderFile(label, text)
  const shown = costOf(asked) <= budget ? asked : showWithin(label, text, { ranges, search: ranking }, budget)
  if (!shown) return refusal(path, 'does not fit in "context-tokens" or the budget')
  seen.paths.add(path)
  return shown === asked ? shown : `${shown}\nOnly a part fits. Ask for other lines by their numbers.`
}

/** The writer is kept from files that a tool writes. A judge may need one, such as a caller that was generated. */
function whyLeftOut({ ranking }: LookUpSource, path: string): string | undefined {
  return ranking ? ranking.whyLeftOut(path) : whyMachineMade(path, Buffer.of())
}

function refusal(path: string, reason: string): string {
  return verbatim('unavailable', {}, `${listed(shorten(path, 300))} ${reason}`)
}
