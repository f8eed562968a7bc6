import { fstatSync, writeFileSync } from 'node:fs'
import { oneLine } from '../core/text.js'
import type { Progress } from '../core/types.js'
import { describeProgress, printable, showControls } from '../report/log-text.js'
import { openStatusLine } from './status-line.js'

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
