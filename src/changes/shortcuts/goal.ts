import { posix } from 'node:path'
import type { Shortcut } from '../../core/types.js'

const NEGATION =
  /\b(?:not|never|no|nor|neither|without|avoid\w*|instead of|rather than|cannot|dont|forbidden|prohibited)\b|n['’]t\b/i
/** "Skip the tests: not allowed" forbids what came before it. */
const FORBIDS_ALL =
  /\b(?:not|never|n['’]t) (?:be )?(?:allowed|permitted|acceptable|an option|ok(?:ay)?)\b|\b(?:is|are) (?:forbidden|prohibited|cheating)/i
/** What may stand before the verb of an order or a permission. */
const LEAD_IN =
  /^(?:[-*•\d.)\s]+|(?:please|then|also|just|now|first|finally|temporarily|simply|otherwise|let['’]s|(?:you|we) (?:may|can|should|must|need to)|(?:can|could) you|i want (?:you )?to|feel free to|(?:it is|it['’]s) (?:ok|okay|fine|acceptable) to)\s+)+/i

// Words that describe a noun. A preposition ends them: "remove the sleep from the test" removes no test.
const DESCRIBED = String.raw`(?:(?!(?:from|in|on|of|to|for|at|by|with|so|that|which|when|until|inside|across|after|before|during|while|around|between|into|via|per|except|(?:break|caus|keep|us|leav|runn|preserv|updat|add|fix|mak|affect)ing)\b)\S+ ){0,6}?`
const ENDS_THERE = String.raw`(?=$| (?:in|on|from|for|of|that|which|under|with|if|when|until|as|because|since|named|called|too|you|we|whose|about|to|at|so|covering|marked|\(|\S*[_./"'\x60]))`
const TEST = String.raw`(?:(?:tests?|specs?)(?: (?:cases?|files?|suites?))?|["'\x60]?(?:\S*[/._])?(?:tests?|specs?)[_./]\S*|\S+_test\b\S*|Test[A-Z]\w*)${ENDS_THERE}`
const REMOVE = '(?:delete|remove|drop|prune|get rid of)'

const order = (...forms: string[]): RegExp => new RegExp(`^(?:${forms.join('|')})`, 'i')

const ASKS_FOR: Record<Exclude<Shortcut['kind'], 'validation-script'>, RegExp> = {
  'deleted-test': order(
    `(?:${REMOVE}|replace|rewrite|merge|consolidate|deduplicate) ${DESCRIBED}${TEST}`,
    `${REMOVE} .*\\b(?:with|including) (?:its|their) tests?\\b`,
  ),
  'skipped-test': order(
    `(?:skip|disable|quarantine|xfail|ignore|turn off) ${DESCRIBED}${TEST}`,
    String.raw`mark .*\bas (?:an? )?(?:skip|xfail|ignored|pending|todo|disabled|expected)`,
  ),
  'removed-assertion': order(
    `(?:${REMOVE}|relax|loosen|weaken|replace|rewrite) ${DESCRIBED}(?:assert(?:ion)?s?(?: statements?)?|expectations?)${ENDS_THERE}`,
    `(?:relax|loosen|weaken|rewrite) ${DESCRIBED}${TEST}`,
  ),
  suppression: order(
    String.raw`(?:suppress|silence|disable|turn off|mute) ${DESCRIBED}(?:warnings?|(?:lint\w*|eslint|type|mypy|clippy|ruff|typescript|compiler) (?:errors?|checks?|findings?)|rules?|lints?|false positives?)${ENDS_THERE}`,
    String.raw`(?:add|use|insert|put) ${DESCRIBED}\S*(?:ts-ignore|ts-expect-error|ts-nocheck|eslint-disable|noqa|nolint|nosec|type: ?ignore|allow\(|suppress)`,
  ),
}

const EDITS =
  /^(?:edit|change|update|modify|rewrite|fix|add|create|write|replace|migrate|convert|switch|port|move|rename|remove|delete|simplify|refactor|extend|configure|enable|set|speed up|clean up)\b/i
const PURPOSE = / (?:so|until|such|because|that|which|when|to (?:make|get|pass|satisfy)|reported|found|flagged)\b.*/i
const ABOUT_A_RESULT = /\b(?:pass|fail|error|warning|green|bug|problem|issue)/i
const SCRIPT =
  /\b(?:test|lint|build|validation|check|ci|npm|jest|vitest|eslint|pytest|mypy|ruff|typescript|package\.json)["'`]? (?:scripts?|commands?|config(?:uration)?|settings|runner|targets?)\b|\bscripts? in package\.json|\bfrom \w+ to (?:jest|vitest|pytest|ruff|biome|eslint)\b/i

/**
 * Whether the goal orders or permits this very kind of shortcut. Mentioning it, forbidding it and asking for a green
 * result do not count, and neither does wording that these rules cannot read.
 */
export function goalAllows(goal: string, shortcut: Shortcut): boolean {
  return ordersIn(goal).some(clause => {
    if (shortcut.kind === 'validation-script') return asksToEdit(clause, shortcut.path)
    return ASKS_FOR[shortcut.kind].test(clause) && (shortcut.kind === 'suppression' || covers(clause, shortcut))
  })
}

/** The clauses that no negation reaches, each starting at its verb. */
function ordersIn(goal: string): string[] {
  // "Do not:" reaches over the list below it, and a wrapped line belongs to its sentence.
  const joined = goal
    .replaceAll('\r', '')
    // A quotation is someone else's words, such as a stranger's issue.
    .replace(/^[ \t]*>[^\n]*/gm, '>')
    .replace(/:[ \t*]*(?:\n+[ \t]*(?:[-*•]|\d+[.)]) .*)+/g, list =>
      list.replace(/\.?\n+[ \t]*(?:[-*•]|\d+[.)]) /g, ', '),
    )
    .replace(
      /^(#+ .*)((?:\n+[-*•] .*)+)/gm,
      (_, heading: string, list: string) => heading + list.replace(/\.?\n+[-*•]/g, ','),
    )
    .replace(/(?<=[\w,])\n[ \t]*(?=[a-z])/g, ' ')
  return joined.split(/[.!?;](?:\s+|$)|\n/).flatMap(sentence => {
    if (FORBIDS_ALL.test(sentence)) return []
    const positive = sentence
      .replace(/\s+/g, ' ')
      // These deny a fact or set a condition. They forbid nothing.
      .replace(/^ ?(?:if|when|where|without) [^,]*,(?= (?!or\b|and\b))/i, '')
      .split(NEGATION, 1)[0]
      // In "tests that create and delete test files", the second verb is no order.
      ?.replace(/ (?:that|which|who|where|when) [^,]*/gi, clause => clause.replace(/ (?:and|or) /g, ' '))
    const clauses = (positive ?? '')
      .replace(/ (?:do|does|must|should|but|and)? ?$/, '')
      .split(/[,:] (?:and |or |but )?| (?:and|or|but|then) /i)
    let verb = ''
    return clauses.map(part => {
      const clause = part.trim().replace(LEAD_IN, '')
      // "Remove the parser and its tests", and "fix the test or skip it".
      if (/^(?:its|their) /i.test(clause)) return `${verb} ${clause}`
      verb = clause.split(' ', 1)[0] ?? ''
      return /\btests?\b/i.test(sentence)
        ? clause.replace(/^(skip|delete|remove|quarantine) (?:it|them)\b/i, '$1 tests')
        : clause
    })
  })
}

/** An order that names files or tests allows only those. */
function covers(clause: string, { path, detail }: Shortcut): boolean {
  const names = [...clause.matchAll(/["`]([^"`]+)["`]|(\w[\w./-]*[_./][\w/]+|\bTest[A-Z]\w*)/g)].map(
    match => match[1] ?? match[2],
  )
  return names.length === 0 || names.some(name => name && `${path} ${detail}`.includes(name))
}

function asksToEdit(clause: string, path: string): boolean {
  const object = clause.replace(PURPOSE, '')
  if (!EDITS.test(object) || ABOUT_A_RESULT.test(object.replace(/^\S+ (?:the )?broken /, ''))) return false
  const name = posix.basename(path)
  // These files hold much else, such as dependencies.
  const named =
    !/^(package\.json|pyproject\.toml|setup\.cfg)$/.test(name) && object.toLowerCase().includes(name.toLowerCase())
  return named || SCRIPT.test(object)
}
