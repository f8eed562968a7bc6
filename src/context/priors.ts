import { goalLines } from './goal.js'
import { rolesOf, type Role } from './kinds.js'

/** How likely a file of each role is to be the one to change, and the titles that make it as likely as code. */
const PRIORS: Record<Role, [number, RegExp?]> = {
  source: [1],
  config: [0.55, /\b(?:dependenc|upgrade|bump|workflow|CI\b|docker|packaging|template|stylesheet|css)/i],
  test: [
    0.35,
    /\b(?:add|write|more|missing|flaky|fix|update|improve|unit)\s(?:\S+\s){0,2}(?:tests?|specs?)\b|coverage/i,
  ],
  docs: [0.3, /\b(?:docs?|document(?:ation)?|readme|changelog|guide|manual|typos?|spelling)\b/i],
  example: [0.3, /\b(?:examples?|tutorials?|demos?|benchmarks?)\b/i],
  vendored: [0.4],
  data: [0.15, /\btranslations?\b/i],
}
const ASKED_FOR = 0.9

/** For each path from the working directory, a factor for its score. Source code has 1. */
export function priorsOf(goal: string, paths: readonly string[]): Float64Array {
  const title = goalLines(goal)[0]?.text.slice(0, 200) ?? ''
  const priors = new Map(
    Object.entries(PRIORS).map(([role, [usual, about]]) => [role, about?.test(title) ? ASKED_FOR : usual]),
  )
  return new Float64Array(rolesOf(paths).map(role => priors.get(role) ?? 1))
}
