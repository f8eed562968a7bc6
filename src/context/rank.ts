import { matchGlobs } from '../core/globs.js'
import type { SearchableSnapshot } from '../core/searchable.js'
import { estimateTokens } from '../core/tokens.js'
import { type Evidence, gatherEvidence } from './evidence.js'
import { type Role, roleOf } from './kinds.js'
import { type Mention, mentionsIn } from './mentions.js'
import { indexPaths } from './path-index.js'
import { survey, type SurveyedFile } from './survey.js'
import { goalLines, termsOf } from './terms.js'

export interface RankedFile {
  path: string
  /** In bytes. */
  size: number
  score: number
  /** It matches the `paths` globs. */
  inScope: boolean
  mention?: Mention
}

export interface Ranking {
  /** Every file that may be shown, best first. */
  files: RankedFile[]
  /** Lock, minified and generated files that nobody named, each with its reason. */
  leftOut: ReadonlyMap<string, string>
}

const WEIGHTS: Record<keyof Evidence, number> = {
  words: 1,
  phrases: 0.5,
  quotes: 0.3,
  names: 0.3,
  definitions: 0.5,
  path: 0.4,
}
const BYTES_PER_TOKEN = 7000 / estimateTokens(' '.repeat(7000))
const MENTION_WEIGHT = 1.2
const OUT_OF_SCOPE = 0.5

/** How likely a file of each role is to be what a goal is about, and the words in a title that make it as likely as code. */
const PRIORS: Record<Role, [number, RegExp?]> = {
  source: [1],
  config: [0.55, /\b(?:dependenc|upgrade|bump|workflow|CI\b|docker|packaging|template|translat|styles?\b|css|html)/i],
  test: [
    0.35,
    /\b(?:add|write|more|missing|flaky|fix|update|improve|unit|the)\s(?:\S+\s)?(?:tests|test|specs?)\b|coverage/i,
  ],
  docs: [0.3, /\b(?:docs?|document(?:ation)?|readme|changelog|guide|manual|typos?|spelling)\b/i],
  example: [0.3, /\b(?:examples?|tutorials?|demos?|benchmarks?)\b/i],
  vendored: [0.4],
  data: [0.15, /\btranslat/i],
}

/** Orders the files by how likely the goal is to need them. No model is asked. */
export async function rankFiles(
  goal: string,
  snapshot: SearchableSnapshot,
  named: readonly string[],
): Promise<Ranking> {
  const terms = termsOf(goal)
  const surveyed = await survey(snapshot, terms)
  const index = indexPaths(surveyed.map(file => file.path))
  const mentions = mentionsIn(goal, index)
  const leftOut = machineMadeAndUnnamed(surveyed, mentions, named, snapshot.prefix)
  const files = surveyed.filter(file => !leftOut.has(file.path))

  const title = goalLines(goal)[0]?.slice(0, 200) ?? ''
  const prior = new Map(
    Object.entries(PRIORS).map(([role, [usual, about]]) => [role, about?.test(title) ? 0.9 : usual]),
  )
  const priors = files.map(file => prior.get(roleOf(file.path.slice(snapshot.prefix.length))) ?? 1)
  const totals = combine(gatherEvidence(files, terms), priors)
  const inScope = matchGlobs(named, snapshot.prefix)
  const ranked = files.map(({ path, size }, position): RankedFile => {
    const mention = mentions.get(path)
    const pointed = MENTION_WEIGHT * (mention?.strength ?? 0) * Math.sqrt(priors[position] as number)
    const file = { path, size, score: (totals[position] as number) + pointed, inScope: inScope(path), mention }
    if (named.length > 0 && !file.inScope) file.score *= OUT_OF_SCOPE
    return file
  })
  return { files: ranked.sort((a, b) => b.score - a.score), leftOut }
}

/** Each kind of evidence counts relative to the file that has the most of it. */
function combine(evidence: Evidence, priors: readonly number[]): Float64Array {
  // Where the goal matches nothing, the role alone decides.
  const totals = Float64Array.from(priors, prior => prior / 1000)
  for (const [name, weight] of Object.entries(WEIGHTS)) {
    const scores = evidence[name as keyof Evidence].map((score, file) => score * (priors[file] as number))
    const best = scores.reduce((most, score) => Math.max(most, score), 0)
    if (best > 0) scores.forEach((score, file) => ((totals[file] as number) += (weight * score) / best))
  }
  return totals
}

function machineMadeAndUnnamed(
  files: readonly SurveyedFile[],
  mentions: ReadonlyMap<string, Mention>,
  named: readonly string[],
  prefix: string,
): Map<string, string> {
  // `src/**` does not name the bundle in src, but a glob that matches nothing else does.
  const naming = named
    .map(glob => matchGlobs([glob], prefix))
    .filter(matches => !files.some(file => !file.machineMade && matches(file.path)))
  const leftOut = new Map<string, string>()
  for (const { path, machineMade } of files)
    if (machineMade && !mentions.get(path)?.byName && !naming.some(matches => matches(path)))
      leftOut.set(path, machineMade)
  return leftOut
}

/** What `estimateTokens` would say of the file, without reading it. */
export function tokensOf(file: RankedFile): number {
  return Math.ceil(file.size / BYTES_PER_TOKEN)
}
