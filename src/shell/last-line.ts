import type { Notify } from '../core/ports.js'
import { shorten } from '../core/text.js'
import type { Guard } from '../policy/guard.js'
import { collectOutput } from './output.js'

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
      // Whatever stops this comes up again, and is reported, when the whole output is masked.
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
