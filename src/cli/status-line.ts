import { oneLine } from '../core/text.js'
import type { Progress } from '../core/types.js'
import { describeProgress, printable } from '../report/log-text.js'

export interface StatusLine {
  update(event: Progress): void
  /** Takes the line away until the next event, so that other text or a question can stand there. */
  clear(): void
}

/** A terminal's last line, rewritten in place: the step, the elapsed time, the spend, and what is arriving just now. */
export function openStatusLine(stream: NodeJS.WriteStream): StatusLine {
  const shown = { step: '', spend: '', arriving: '' }
  let width = 0
  let clock: NodeJS.Timeout | undefined

  function clear(): void {
    clearTimeout(clock)
    if (width > 0) stream.write(`\r${' '.repeat(width)}\r`)
    width = 0
  }

  function draw(): void {
    clear()
    const seconds = Math.floor(process.uptime())
    const elapsed = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
    let line = ''
    for (const character of printable(
      oneLine([shown.step, elapsed, shown.spend, shown.arriving].filter(Boolean).join(' | ')),
    )) {
      // A line that wraps cannot be taken back, so any character that may be wide counts as two columns.
      const columns = character < '\u1100' ? 1 : 2
      if (width + columns >= (stream.columns || 120)) break
      line += character
      width += columns
    }
    stream.write(line)
    clock = setTimeout(draw, 1000).unref()
  }

  return {
    clear,
    update(event) {
      if (event.type === 'step' || event.type === 'streaming') shown.step = event.step
      if (event.type === 'spend') shown.spend = describeProgress(event)
      if (event.type === 'streaming') shown.arriving = `${event.tokens} tokens so far`
      else if (event.type !== 'warning') shown.arriving = event.type === 'output' ? event.line : ''
      if (shown.step) draw()
    },
  }
}
