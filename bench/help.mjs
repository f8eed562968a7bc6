// What `--help` and importing the library cost over bare Node. The three take turns, so that load hits them alike.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const RUNS = 41
const LIMIT_MS = 50
const dist = process.env.REFLECTDIFF_DIST ?? fileURLToPath(new URL('../dist', import.meta.url))
const programs = {
  'bare Node': ['--eval', ''],
  'reflectdiff --help': [join(dist, 'cli.js'), '--help'],
  'import the library': [join(dist, 'index.js')],
}

const times = Object.fromEntries(Object.keys(programs).map(name => [name, []]))
for (let run = 0; run < RUNS; run++) {
  for (const [name, args] of Object.entries(programs)) {
    const start = performance.now()
    execFileSync(process.execPath, args)
    times[name].push(performance.now() - start)
  }
}

const median = name => times[name].toSorted((a, b) => a - b)[RUNS >> 1]
const bare = median('bare Node')
console.log(`Node ${process.version}, median of ${RUNS} runs`)
for (const name of Object.keys(programs)) {
  const time = median(name)
  console.log(`${name.padEnd(20)}${time.toFixed(0)} ms, +${(time - bare).toFixed(0)} ms, ${(time / bare).toFixed(2)}x`)
}
if (median('reflectdiff --help') - bare >= LIMIT_MS) {
  console.error(`--help is not within ${LIMIT_MS} ms of bare Node.`)
  process.exitCode = 1
}
