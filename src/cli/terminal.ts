import { fstatSync, writeFileSync } from 'node:fs'
import { oneLine } from '../core/text.js'
import type { Progress } from '../core/types.js'
import { describeProgress, printable, showControls } from '../report/log-text.js'

const DIFF_COLOURS: [RegExp, number][] = [
  [/^(diff --git |(---|\+\+\+) ("?[ab]\/|\/dev\/null))/, 1],
  [/^@@/, 36],
  [/^\+/, 32],
  [/^-/, 31],
]

/** Results go to standard output and everything else to standard error. Only a terminal gets colour. */
export interface Terminal {
  progress: (event: Progress) => void
  /** A message for the person, on standard error. */
  tell(text: string): void
  /** A result in words. */
  print(text: string): void
  /** A result that a file or a pipe must get byte for byte. */
  printExact(data: string | Buffer): void
  printPatch(patch: string | Buffer): void
  printJson(value: object): void
  /** Why the result could not be written, unless its reader merely left early, as `head` does. */
  writeError(): Promise<Error | undefined>
}

export function openTerminal(): Terminal {
  const { stdout, stderr, env } = process
  const coloured = stdout.isTTY && env.TERM !== 'dumb' && !env.NO_COLOR
  const toFile = fstatSync(stdout.fd).isFile()
  const warned = new Set<string>()
  const status = stderr.isTTY && env.TERM !== 'dumb' ? openStatusLine(stderr) : undefined
  let failure: Error | undefined
  stderr.on('error', () => {})
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') failure ??= error
  })

  function write(stream: NodeJS.WriteStream, data: string | Buffer): void {
    status?.clear()
    if (stream !== stdout || !toFile) return void stream.write(data)
    // Node's own stream takes a short write to a file, as on a full disk, for a whole one.
    try {
      if (!failure) writeFileSync(stdout.fd, data)
    } catch (error) {
      failure = error as Error
    }
  }
  const tell = (text: string): void => write(stderr, `${printable(text)}\n`)
  const shown = (data: string | Buffer): string => showControls(data.toString().replaceAll('\r\n', '\n'))
  const printExact = (data: string | Buffer): void => write(stdout, stdout.isTTY ? shown(data) : data)

  return {
    tell,
    printExact,
    print: text => write(stdout, `${printable(text.trimEnd())}\n`),
    printPatch(patch) {
      if (coloured) write(stdout, shown(patch).split('\n').map(colour).join('\n'))
      else printExact(patch)
    },
    printJson: value => write(stdout, `${inertJson(value)}\n`),
    progress(event) {
      const text = describeProgress(event)
      if (event.type === 'warning') {
        if (!warned.has(text)) tell(text)
        warned.add(text)
      } else if (event.type === 'step' || (event.type === 'command' && stderr.isTTY)) {
        write(stderr, `${printable(oneLine(text))}\n`)
      }
      status?.update(event)
    },
    async writeError() {
      status?.clear()
      await new Promise(done => stdout.write('', () => setImmediate(done)))
      return failure
    },
  }
}

function colour(line: string): string {
  const code = DIFF_COLOURS.find(([start]) => start.test(line))?.[1]
  return code ? `\x1b[${code}m${line}\x1b[0m` : line
}

/** The same value for a parser, with nothing left in it that a terminal or a runner would obey. */
function inertJson(value: object): string {
  return JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g,
    character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export interface StatusLine {
  update(event: Progress): void
  /** Takes the line away until the next event, so that other text or a question can stand there. */
  clear(): void
}

/** A terminal's last line, rewritten in place: the step, the elapsed time, the spend, and what is arriving just now. */
function openStatusLine(stream: NodeJS.WriteStream): StatusLine {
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
