/** The tokens with which chat templates mark a turn. An endpoint with the wrong template lets them into the reply. */
const TOKEN = [
  '<[|｜][^\\s<>|｜]{1,40}[|｜]>', // <|im_end|>, <|eot_id|>, <｜end▁of▁sentence｜>
  '<\\w{1,40}\\|>', // <turn|>
  '\\[\\|\\w{1,40}\\|\\]', // [|endofturn|]
  '<(?:\\w{1,20}:)?(?:eos|eot|EOS|EOT|im_end|endoftext|(?:end|start)_of_\\w{1,20}|(?:SPECIAL|extra_id)_\\d{1,4})>',
  '</s>',
  '\\[(?:/?INST|EOS|END FINAL RESPONSE)\\]',
  '\\[e~\\[',
].join('|')
const LEADING = new RegExp(`^\\s*(?:(?:${TOKEN})(?:assistant\\b)?\\s*){1,8}`)
/** A model that runs on past the end of its turn names the next speaker. */
const TRAILING = new RegExp(`(?:(?:${TOKEN})(?:user|assistant|model|system)?[ \\t\\r]{0,4}){1,8}$`)
const LONGEST_TAIL = 400

/** Removes the tokens around a reply. One that ends a whole line of a diff may be content, so it stays. */
export function withoutTurnTokens(reply: string): string {
  const body = reply.replace(LEADING, '')
  let text = body
  for (let left = 8; left > 0; left--) {
    const end = text.trimEnd().length
    const start = text.lastIndexOf('\n', end - 1) + 1
    const line = text.slice(start, end)
    const token = trailingToken(line)
    if (token === undefined) break
    if (/^[-+ ]/.test(line) && (body.includes('\n', end) || isAtHome(token, text.slice(0, start), line))) break
    text = text.slice(0, end - token.length)
    // Only a token on a line of its own can have another line of tokens above it.
    if (token !== line) return text.endsWith('\n') || !/^[-+ ]/.test(line) ? text : `${text}\n`
  }
  return text
}

/** The token at the end of the last added line of a diff that nothing closes, unless the diff shows it to be content. */
export function doubtfulToken(reply: string): string | undefined {
  const lines = reply.split('\n')
  const last = lines.findLastIndex(line => /^[-+ ]|^(```|~~~|<\/|\*\*\* End|\\ |>{5})/.test(line))
  const line = lines[last] ?? ''
  const token = line.startsWith('+') ? trailingToken(line) : undefined
  // Only git writes a line of hashes, and what git wrote is in a file.
  if (token === undefined || /^index [0-9a-f]+\.\./m.test(reply)) return undefined
  return isAtHome(token, lines.slice(0, last).join('\n'), line) ? undefined : token.trim()
}

function trailingToken(line: string): string | undefined {
  return TRAILING.exec(line.slice(-LONGEST_TAIL))?.[0]
}

/** Whether a diff edits text where lines end so: a chat template, or HTML that opened `<s>`. */
function isAtHome(token: string, above: string, line: string): boolean {
  if (token.trim() === '</s>' && /<s[ >]/.test(above + line)) return true
  return above.split('\n').some(other => /^[-+ ]/.test(other) && trailingToken(other) !== undefined)
}
