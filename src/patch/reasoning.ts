const NAMES = 'think|thinking|reasoning|thought'
const OPENING = new RegExp(`^\\s*<(${NAMES})>`, 'i')
const TAG = new RegExp(`<(/?)(?:${NAMES})>`, 'gi')

/**
 * Removes a model's reasoning: blocks in `<think>` or a like tag, and all that precedes a closing tag whose opening
 * the endpoint swallowed. Reasoning that never closes takes the rest of the reply with it.
 */
export function stripReasoning(reply: string): string {
  if (reply.search(TAG) < 0) return reply
  const lines = reply.split('\n')
  const isContent = contentTracker()
  let kept: string[] = []
  let thinking = false
  let stripped = false
  for (let line of lines) {
    let content = isContent(line)
    // Inside reasoning, a draft may break off anywhere, so only a signed line of a diff can hide the closing tag.
    if (thinking && !/^[-+ ]/.test(line)) content = false
    for (;;) {
      const opening = thinking || content ? null : OPENING.exec(line)
      if (opening) {
        thinking = stripped = true
        line = line.slice(opening[0].length)
      }
      const end = content ? -1 : closingTagEnd(line, thinking)
      if (end < 0) break
      if (!thinking) kept = []
      thinking = false
      stripped = true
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
    else if (inside === 'block') inside = /^\s*>{5,9} ?REPLACE/.test(line) ? undefined : inside
    else if (inside === 'description' || /^\s*(<change>)?<(summary|why|no-change)>/.test(line)) {
      const closesReasoning = line.search(TAG) === 0 && line[1] === '/'
      inside = closesReasoning || /<\/(summary|why|no-change)>/.test(line) ? undefined : 'description'
      return !closesReasoning && !/<\/(change|no-change)>\s*<\/\w+>/.test(line)
    } else if (/^\s*<{5,9} ?SEARCH/.test(line)) inside = 'block'
    else if (/^(@@|\+\+\+ |\*\*\* (Add|Update) File:)/.test(line)) inside = 'hunk'
    else if (/^(```|<\/diff>|\*\*\* End Patch)/.test(line)) inside = undefined
    else return inside === 'hunk' && /^[-+ \t]/.test(line)
    return inside === 'block'
  }
}

/** Where the line's first closing tag ends. Outside reasoning, one in a string, a code span or mid-sentence is a mention. */
function closingTagEnd(line: string, thinking: boolean): number {
  let quoted = false
  let spanned = false
  let mentioned = false
  let scanned = 0
  for (const match of line.matchAll(TAG)) {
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
