// Reads a commit message for the earlier work that it names, and for whether it names it as the cause of a fault.

/** A commit by the start of its id or by its subject, or a pull request by its number and perhaps its repository. */
export type Reference = { id: string } | { subject: string } | { pull: string; repository?: string }

export interface NamedInMessage {
  reference: Reference
  blames: boolean
}

const REPOSITORY = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`
const HOST = String.raw`https?://[\w.:-]{1,100}/`
const PULL_URL = String.raw`${HOST}(${REPOSITORY})/(?:pulls?|-/merge_requests)/(\d+)`
const REFERENCE = new RegExp(
  String.raw`${PULL_URL}|\b(?:${HOST}${REPOSITORY}/commit/)?([0-9a-f]{7,64})\b|[#!](?<=(${REPOSITORY})?.)(\d+)\b|\b(?:gh-|(?:pr|pull request) )(\d+)\b`,
  'gi',
)
/** Much quicker than `REFERENCE`, and most messages fail it: a number in brackets at a line's end is their own. */
const MAY_REFER = /[#!]\d+\b(?<!\(#\d+(?=\)$))|[0-9a-f]{7}|(?:pulls?\/|requests?[ /]|gh-|pr )\d/im
const OWN_PULL = new RegExp(String.raw`^PR-URL: ${PULL_URL}|^See merge request (${REPOSITORY})?!(\d+)`, 'm')

const THING = String.raw`(?:the )?(?:(?:commit|pr|mr|pull request|merge|change|revision)s?:? )?[(\[<"'\x60]?$`
const FAULT = 'regressions?|bugs?|breakage|crash|leak|race|typo|mistake'
const FROM = 'in|by|from|since|with|after'
/** Words between a fault and its cause, but not those of "a regression test for" or "a bug fixed in". */
const GAP = String.raw`(?: (?!test|fix|solv|resolv|address|found|seen|report|discuss|mention|describ|revert|intention)[\w'-]+){0,5}`
/** How the words before a reference end when they blame it. */
const BLAMES_NEXT = new RegExp(
  String.raw`\b(?:(?:revert(?:s|ing)?|back(?:s|ing)? out|fix(?:es|up)?)(?: of)?:?` +
    String.raw`|(?:${FAULT}|regressed|broke|broken|caused):?${GAP},?[ -](?:${FROM}):?|regression(?: of|:)) ${THING}`,
)
/** Features are introduced too. So this counts only in a message that speaks of trouble, and not after "the flag was". */
const INTRODUCES_NEXT = new RegExp(
  String.raw`(?<!\bthe (?!issue|problem|error|failure)\S+ (?:\w+ )?(?:was|were) )\bintroduced${GAP}[ -](?:${FROM}|when):? ${THING}`,
)
const TROUBLE = new RegExp(String.raw`\b(?:${FAULT}|fix|(?:un)?br[eo]a?k|regress|error|fail|wrong|incorrect|hang)`, 'i')
const BLAMES_PREVIOUS = new RegExp(
  String.raw`^[)\x60]?(?: \(.{0,150}?\))?,?(?: commit| which| has| \w+ly)* ` +
    String.raw`(?:broke|breaks|regressed|caused|causes|(?:introduce[ds]|added)(?: [\w-]+){0,3} (?:${FAULT}))\b`,
)
const DENIED = /(?:\bnot|n't|\bnever|\bno)(?: (?:a|an|be|been|really|actually|to))* $/
/** What stands between two references in one list. */
const LISTED = /^(?: \(.{0,150}\))?(?:,|,? and|) (?:commit )?$/
const REACH = 200

/** A revert only repeats older code, so it is neither a fault nor a fair example of a sound commit. */
export function isRevert(message: string): boolean {
  return /^(?:Revert|Reapply)\b|\n\s*This reverts commit/.test(message)
}

/** The pull request that a commit came from, as a merge, a squash or a trailer records it. */
export function ownPull(message: string): { pull: string; repository?: string } | undefined {
  const inSubject = /^Merge pull request #(\d+)|^.*\(#(\d+)\)[ \r]*(?:\n|$)/.exec(message)
  if (inSubject) return { pull: (inSubject[1] ?? inSubject[2])! }
  const trailer = OWN_PULL.exec(message)
  return trailer ? { pull: (trailer[2] ?? trailer[4])!, repository: trailer[1] ?? trailer[3] } : undefined
}

/** Everything that the message names and `isKnown` accepts. */
export function mentionsIn(message: string, isKnown: (reference: Reference) => boolean): NamedInMessage[] {
  const mentions: NamedInMessage[] = []
  let last = { end: 0, blames: false }
  for (const match of MAY_REFER.test(message) ? message.matchAll(REFERENCE) : []) {
    const [text, urlRepository, urlPull, id, repository, number, spelled] = match
    const reference: Reference = id
      ? { id: id.toLowerCase() }
      : { pull: (urlPull ?? number ?? spelled)!, repository: urlRepository ?? repository }
    if (!isKnown(reference)) continue
    const [start, end] = [match.index - (repository?.length ?? 0), match.index + text.length]
    const before = flat(message.slice(Math.max(last.end, start - REACH), start))
    const cue = BLAMES_NEXT.exec(before) ?? (TROUBLE.test(message) ? INTRODUCES_NEXT.exec(before) : null)
    const blames = cue
      ? !DENIED.test(before.slice(0, cue.index))
      : (last.blames && LISTED.test(before)) || BLAMES_PREVIOUS.test(flat(message.slice(end, end + REACH)))
    mentions.push({ reference, blames })
    last = { end, blames }
  }
  // After a squash or a rebase, the id in a revert's message may be in no history. Its subject still is.
  const subject = /^Revert "(.+)"/.exec(message)?.[1]
  if (subject && !mentions.some(({ blames }) => blames) && isKnown({ subject })) {
    mentions.push({ reference: { subject }, blames: true })
  }
  return mentions
}

/** Messages are wrapped anywhere, but no sentence goes on after a blank line. */
function flat(text: string): string {
  return text
    .toLowerCase()
    .replace(/\n\s*\n/g, '. ')
    .replace(/\s+/g, ' ')
}
