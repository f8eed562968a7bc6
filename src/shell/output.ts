import { StringDecoder } from 'node:string_decoder'
import type { Notify } from '../core/ports.js'
import { shorten } from '../core/text.js'
import { MASK, type Guard } from '../policy/guard.js'

const HEAD = 8_000
const NOTABLE = 8_000
const TAIL = 24_000
const AROUND_FAILURE = 200

/* eslint-disable no-control-regex -- these remove terminal codes */
const TERMINAL_CODE = /\x1b\[[0-?]{0,64}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\([A-Z]/g
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/g
/* eslint-enable no-control-regex */

const FAILURE = /FAIL|ERROR|[Ee]rror(?:\[\w+\]| \w+\d)?:|Exception\b|Traceback|panic(?::|ked)|not ok |[✕✖✗●]/g

export interface Output {
  add(chunk: Buffer): void
  /** The start, the lines in between that look like failures, and the end. Call it once. */
  finish(): string
}

/** Collects any amount of output in a fixed amount of memory. The first `headLength` characters are kept whole. */
export function collectOutput({ mask, secrets }: Guard, headLength = HEAD): Output {
  const decoder = new StringDecoder()
  // Text is masked before it is cut. This much waits for the next chunk, in case a secret or a code spans the two.
  const held = Math.max(2_100, ...secrets.map(secret => 3 * Buffer.byteLength(secret)))
  const notable = new Set<string>()
  let pending = ''
  let head: string | undefined
  let tail = ''
  let omitted = 0
  let room = NOTABLE

  function leaveOut(text: string): void {
    omitted += text.length
    for (FAILURE.lastIndex = 0; room > 0;) {
      const at = FAILURE.exec(text)?.index
      if (at === undefined) return
      const before =
        text
          .slice(Math.max(0, at - AROUND_FAILURE), at)
          .split('\n')
          .at(-1) ?? ''
      const rest = text.slice(at, at + AROUND_FAILURE).split('\n', 1)[0] ?? ''
      FAILURE.lastIndex = at + rest.length
      if (notable.has(before + rest)) continue
      // Copied, because a slice keeps the whole chunk that it was cut from in memory.
      notable.add(Buffer.from(before + rest).toString())
      room -= before.length + rest.length + 1
    }
  }

  function flush(keep: number): void {
    // Whole lines are masked where there are any, since the start of a token would pass for all of it.
    const lineStart = pending.lastIndexOf('\n', pending.length - keep) + 1
    const whole = keep > 0 && lineStart > 0 ? lineStart : pending.length
    const text = mask(pending.slice(0, whole).replace(TERMINAL_CODE, ''))
    const end = whole < pending.length ? text.length : Math.max(0, text.length - keep)
    pending = text.slice(end) + pending.slice(whole)
    tail += text.slice(0, end)
    if (head === undefined) {
      if (tail.length <= headLength) return
      const cut = cutNear(tail, headLength)
      ;[head, tail] = [tail.slice(0, cut), tail.slice(cut)]
    }
    if (tail.length <= TAIL) return
    const cut = cutNear(tail, tail.length - TAIL)
    leaveOut(tail.slice(0, cut))
    tail = tail.slice(cut)
  }

  return {
    add(chunk) {
      pending += decoder.write(chunk)
      if (pending.length > held + TAIL) flush(held)
    },
    finish() {
      pending += decoder.end()
      flush(0)
      const between = notable.size > 0 ? `, but for these lines:]\n${[...notable].join('\n')}\n[…` : ''
      const gap = omitted > 0 ? `\n[… ${omitted} characters left out${between}]\n` : ''
      return mask(tidy((head ?? '') + gap + tail))
    },
  }
}

/** The end of the line at this place if that is near, so that the guard sees whole lines. No mask is cut in two. */
function cutNear(text: string, at: number): number {
  const lineEnd = text.indexOf('\n', at) + 1
  if (lineEnd > 0 && lineEnd - at < 1_000) return lineEnd
  const from = Math.max(0, at - 50)
  const crossed = [...text.slice(from, at + 50).matchAll(MASK)].find(
    ({ index, 0: found }) => from + index + found.length > at,
  )
  return Math.min(at, from + (crossed?.index ?? Infinity))
}

function tidy(text: string): string {
  return (
    text
      .replace(/\r+\n?/g, '\n')
      .replace(CONTROL, '')
      .replace(/\p{Surrogate}/gu, '')
      // The two forms in which a line of a log is an order to the runner.
      .replace(/^([^\S\n]*\x85*)::/gm, '$1: :')
      .replaceAll('##[', '## [')
  )
}

/** In bytes. The lines before the last are masked with it, since they may show that it belongs to a key or a hidden file. */
const KEPT = 8_000
/** In milliseconds. Where masking is slow, it comes more rarely, so that it takes a twentieth of the time at most. */
const SHORTEST_PAUSE = 1_000

export interface LastLine {
  add(chunk: Buffer): void
  stop(): void
}

/** Announces the last whole line that a running command has printed. An unfinished one may end in half a secret. */
export function followLastLine(guard: Guard, maskOutput: (text: string) => string, notify: Notify): LastLine {
  let recent = Buffer.of()
  let pause = SHORTEST_PAUSE
  let timer: NodeJS.Timeout | undefined

  function announce(): void {
    timer = undefined
    const started = performance.now()
    const start = recent.length < KEPT ? 0 : recent.findIndex(isLineEnd) + 1
    const output = collectOutput(guard)
    output.add(recent.subarray(start, recent.findLastIndex(isLineEnd) + 1))
    const line = maskOutput(output.finish()).trim().split('\n').at(-1)
    if (line) notify({ type: 'output', line: shorten(line, 300) })
    pause = Math.max(SHORTEST_PAUSE, 20 * (performance.now() - started))
  }

  return {
    add(chunk) {
      recent = Buffer.concat([recent, chunk.subarray(-KEPT)]).subarray(-KEPT)
      // An error here can be ignored. It happens again, and is reported, when the whole output is masked.
      timer ??= setTimeout(
        () =>
          void Promise.resolve()
            .then(announce)
            .catch(() => {}),
        pause,
      )
    },
    stop: () => clearTimeout(timer),
  }
}

function isLineEnd(byte: number): boolean {
  return byte === 0x0a || byte === 0x0d
}
