// What the writer is shown of the repository before it asks for anything.
import type { Files } from '../core/ports.js'
import { tag } from '../core/tags.js'
import { estimateTokens, groupBy } from '../core/text.js'
import { findingsIn, hasManyFindings, type Passage } from './passages.js'
import { tokensOf, type RankedFile, type Ranking } from './rank.js'
import { costOf, listed, renderFile, renderLines, tidy, type Label, type LineRange } from './regions.js'

export interface Opening {
  text: string
  /** The files that it holds whole. */
  whole: ReadonlySet<string>
}

export interface OpeningSource {
  files: Files
  ranking: Ranking
  /** What a command printed about the goal. */
  findings?: readonly Passage[]
}

/** In tokens. Files that take up to this much cost less to send than to look up. */
const SMALL = 12_000
/** A file with CRLF is larger on disk than in a request, so files that are too large by this factor are still tried. */
const BENEFIT_OF_DOUBT = 1.5
const PATHS_LISTED = 12
/** The lines on each side of a finding. */
const AROUND_FINDING = { usually: 3, amongMany: 1 }

/**
 * A small repository whole, within a budget of tokens. Of a larger one, the files in `paths` if those are small, or else
 * the lines that the findings name, and then the paths that rank best.
 */
export async function openingOf(source: OpeningSource, budget: number): Promise<Opening> {
  const ranked = source.ranking.files
  const everything = await wholeFiles(source, ranked, Math.min(budget, SMALL))
  if (everything) return everything

  const room = budget - costOf(rankedPaths(source, ranked))
  const inPaths = ranked.filter(file => file.inScope)
  const { text, whole } = (inPaths.length > 0 && (await wholeFiles(source, inPaths, Math.min(room, SMALL)))) || {
    text: await namedLines(source, room),
    whole: new Set<string>(),
  }
  const others = ranked.filter(({ path }) => !whole.has(path))
  return { text: room < 0 ? '' : `${text}\n${rankedPaths(source, others)}`.trim(), whole }
}

/** In the order of their paths, so that two goals share a start that can be cached. Nothing if they do not all fit. */
async function wholeFiles(source: OpeningSource, wanted: RankedFile[], budget: number): Promise<Opening | undefined> {
  if (wanted.reduce((sum, file) => sum + tokensOf(file), 0) > budget * BENEFIT_OF_DOUBT) return undefined
  const texts = await readTexts(source, wanted.map(({ path }) => path).sort())
  const text = texts.map(({ label, text }) => renderFile(label, text)).join('\n')
  return estimateTokens(text) <= budget ? { text, whole: new Set(texts.map(({ label }) => label.path)) } : undefined
}

async function namedLines(source: OpeningSource, budget: number): Promise<string> {
  const findings = findingsIn(source.findings ?? [])
  const byPath = groupBy(findings, ({ path }) => path!)
  const around = hasManyFindings(findings) ? AROUND_FINDING.amongMany : AROUND_FINDING.usually
  const blocks: string[] = []
  for (const { label, text } of await readTexts(source, [...byPath.keys()])) {
    const ranges = byPath
      .get(label.path)!
      .flatMap(({ ranges }) => ranges)
      .map(([first, last]): LineRange => [first - around, last + around])
    const block = renderLines(label, text, ranges, budget)
    budget -= costOf(block)
    if (block && budget >= 0) blocks.push(block)
  }
  return blocks.join('\n')
}

async function readTexts(
  { files, ranking }: OpeningSource,
  paths: string[],
): Promise<{ label: Label; text: string }[]> {
  const entries = await files.read(paths)
  return paths.flatMap(path => {
    const entry = entries.get(path)
    if (!entry || 'refused' in entry || ranking.whyLeftOut(path)) return []
    return { label: { path, readOnly: files.policy.whyNotEditable(path) !== undefined }, text: tidy(entry.text) }
  })
}

function rankedPaths({ files }: OpeningSource, ranked: readonly RankedFile[]): string {
  const lines = ranked.slice(0, PATHS_LISTED).map(file => {
    const access = files.policy.whyNotEditable(file.path) ? ', read-only' : ''
    return `${listed(file.path)} (${tokensOf(file)} tokens${access})`
  })
  const rest = ranked.length - lines.length
  return tag('likely-files', {}, [...lines, ...(rest > 0 ? [`(and ${rest} more)`] : [])].join('\n'))
}
