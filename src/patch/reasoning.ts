import { REPLACE, SEARCH } from './read/reply.js'
import { withoutTurnTokens } from './turn-tokens.js'

/** With any vendor's prefix or suffix, as in `seed:think`. */
const NAME = String.raw`(?:[a-z]{1,20}[:_])?(?:think|thinking|reasoning|thoughts?)(?:[:_]\w{1,60})?`
const BAR = '[|｜]'
const OPENS = [
  String.raw`<${BAR}?${NAME}${BAR}?(?: \w+="[^"<>]{0,80}"){0,4}>|◁${NAME}▷|\[think\]`,
  String.raw`<${BAR}(?:start|begin)[_▁](?:of[_▁])?${NAME}${BAR}>|<\|inner_prefix\|>`,
  String.raw`<\|channel\|?>(?:analysis|commentary|thought)`,
].join('|')
const CLOSES = [
  String.raw`<${BAR}?/${NAME}${BAR}?>|◁/${NAME}▷|\[/${NAME}\]`,
  String.raw`<${BAR}(?:end[_▁](?:of[_▁])?${NAME}|${NAME}_end)${BAR}>|<\|inner_suffix\|>|<channel\|>`,
  // These open the answer. The last is what is left of the first when an endpoint drops the special tokens.
  String.raw`<\|channel\|>final(?:[^\n]{0,40}?<\|message\|>)?|<\|content\|>|\[BEGIN FINAL RESPONSE\]|assistantfinal`,
].join('|')
const markers = (closes: string): RegExp => new RegExp(`(${closes})|${OPENS}`, 'gi')
const MARKERS = markers(CLOSES)
const CLOSING = new RegExp(CLOSES, 'i')
const OPENING = new RegExp(String.raw`^\s*(?:<\|start\|>assistant)?(?!${CLOSES})(?:${OPENS})`, 'i')
/** Everyday words mark reasoning only as a pair that starts the reply. */
const PAIRS = [
  ...['analysis', 'scratchpad', 'reflection', 'inner_monologue'].map(name => [`<${name}>`, `</${name}>`] as const),
  ['<details type="reasoning"', '</details>'],
  ['Here is my thought process:', 'Here is my response:'],
] as const

/**
 * Leaves a model's final answer. It removes blocks of reasoning, in `<think>` or any like markers, all that precedes a
 * closing marker whose opening the endpoint swallowed, and the tokens around the turn. Reasoning that never closes
 * takes the rest of the reply with it.
 */
export function stripReasoning(reply: string): string {
  return withoutTurnTokens(withoutBlocks(reply))
}

function withoutBlocks(reply: string): string {
  const pair = PAIRS.find(([opening]) => reply.trimStart().startsWith(opening))
  if (!pair && reply.search(MARKERS) < 0) return reply
  const lines = reply.split('\n')
  const lastClosing = lines.findLastIndex(line => CLOSING.test(line))
  const isContent = contentTracker()
  let kept: string[] = []
  let thinking = pair !== undefined
  let stripped = thinking
  let ends = pair ? markers(pair[1]) : MARKERS
  for (const [index, whole] of lines.entries()) {
    let line = whole
    let content = isContent(line)
    // Inside reasoning, a draft may break off anywhere, so only a signed line of a diff can hide the closing marker.
    // Even that cannot hide the last one, when it follows the line's text without a space.
    if (thinking && (!/^[-+ ]/.test(line) || (index === lastClosing && /.\S$/.test(line.split(CLOSING)[0]!.slice(-2)))))
      content = false
    for (;;) {
      const opening = thinking || content ? null : OPENING.exec(line)
      if (opening) {
        thinking = stripped = true
        line = line.slice(opening[0].length)
      }
      const end = content ? -1 : closingEnd(line, ends, thinking)
      if (end < 0) break
      if (!thinking) kept = []
      thinking = false
      stripped = true
      ends = MARKERS
      line = line.slice(end).trimStart()
      isContent(undefined)
      content = isContent(line)
    }
    if (!thinking) kept.push(line)
  }
  return stripped ? kept.join('\n').replace(/^\s*\n/, '') : reply
}

/** Says of each line in turn whether it is the content of an edit. No line starts it afresh. */
function contentTracker(): (line: string | undefined) => boolean {
  let inside: 'hunk' | 'block' | 'description' | undefined
  return line => {
    if (line === undefined) inside = undefined
    else if (inside === 'block') inside = REPLACE.test(line) ? undefined : inside
    else if (inside === 'description' || /^\s*(<change>)?<(summary|why|no-change)>/.test(line)) {
      const closesReasoning = line.search(CLOSING) === 0
      inside = closesReasoning || /<\/(summary|why|no-change)>/.test(line) ? undefined : 'description'
      return !closesReasoning && !/<\/(change|no-change)>\s*<\/\w+>/.test(line)
    } else if (SEARCH.test(line)) inside = 'block'
    else if (/^(@@|\+\+\+ |\*\*\* (Add|Update) File:|```+(diff|patch)\b|<diff>)/.test(line)) inside = 'hunk'
    else if (/^(```|<\/diff>|\*\*\* End Patch)/.test(line)) inside = undefined
    else return inside === 'hunk' && /^[-+ \t]/.test(line)
    return inside === 'block'
  }
}

/** Where the line's first closing marker ends. Outside reasoning, one in a string, a code span or mid-sentence is a mention. */
function closingEnd(line: string, ends: RegExp, thinking: boolean): number {
  let quoted = false
  let spanned = false
  let mentioned = false
  let scanned = 0
  for (const match of line.matchAll(ends)) {
    for (; scanned < match.index; scanned++) {
      if (line[scanned] === '\\') scanned++
      else if (line[scanned] === '"') quoted = !quoted
      else if (line[scanned] === '`') spanned = !spanned
    }
    const end = match.index + match[0].length
    if (!match[1]) mentioned = !thinking
    else if ((quoted && line.includes('"', end)) || (spanned && line.includes('`', end))) {
      if (thinking && /^\s*[{[]/.test(line.slice(end))) return end
    } else if (thinking || (!mentioned && !(line[match.index - 1] === ' ' && /^[ ,.]+[a-z]/.test(line.slice(end)))))
      return end
  }
  return -1
}
