// How a run's time grows with the number of separate changes to one file, and how soon it ends after Ctrl-C.
// Usage: node bench/changes.mjs
import { cli } from './dist.mjs'
import { createRepository, execute, printTable, timed, withEndpoint, writing } from './instant-run.mjs'

const RUNS = 3
const MOST_TIMES = 12
const LINES_APART = 10

/** A file that grows with the changes, and a reply that makes each on its own. `quote` damages the removed line. */
function caseOf(count, quote) {
  const line = (at, word) => `export const value${at} = ${word}(${at})`
  const text = Array.from({ length: count * LINES_APART }, (_, at) => `${line(at, 'before')}\n`).join('')
  const change = at =>
    `<change>\n<summary>Change ${at}</summary>\n<diff>\n--- a/a.js\n+++ b/a.js\n@@ ... @@\n` +
    `-${quote(line(at, 'before'))}\n+${line(at, 'after')}\n</diff>\n</change>\n`
  return { text, reply: Array.from({ length: count }, (_, index) => change(index * LINES_APART)).join('') }
}

/** With `cancel`, gives the seconds from a Ctrl-C just after the reply to the end. Otherwise the run's CPU seconds. */
async function time({ text, reply }, count, cancel = false) {
  const cwd = createRepository({ 'a.js': text })
  const approve = writing('')
  let running, started, used
  const interrupt = () => ((started = performance.now()), running.child.kill('SIGINT'))
  const answer = (step, prompt) => {
    if (step !== 'generate') return approve(step, prompt)
    if (cancel) setTimeout(interrupt, 200)
    return reply
  }
  await withEndpoint(answer, async url => {
    const flags = ['--base-url', url, '--model', 'instant', '--context-tokens', '200000', '--json']
    running = execute(process.execPath, [cli, 'run', 'Change a.js', ...flags], { cwd })
    const ended = running.catch(error => error)
    used = await timed(() => ended)
    const { reason } = JSON.parse((await ended).stdout)
    if (!reason.includes(cancel ? 'cancelled' : `${count} changes reviewed`)) throw new Error(reason)
  })
  return cancel ? (performance.now() - started) / 1000 : used
}

async function median(work) {
  const times = []
  for (let run = 0; run < RUNS; run++) times.push(await work())
  return times.sort((a, b) => a - b)[RUNS >> 1]
}

const rows = [['Edits', 'Changes', 'CPU seconds', 'Ten times as many', 'Ratio']]
for (const [name, quote] of Object.entries({ exact: line => line, loose: line => line.replace(' = ', '  =  ') })) {
  for (const count of [20, 50]) {
    const few = await median(() => time(caseOf(count, quote), count))
    const many = await median(() => time(caseOf(count * 10, quote), count * 10))
    rows.push([name, count, few.toFixed(2), many.toFixed(2), (many / few).toFixed(1)])
    if (many / few > MOST_TIMES) process.exitCode = 1
  }
}
printTable(rows)
const cancelled = await median(() => time(caseOf(500, String), 500, true))
console.log(`Among 500 changes, Ctrl-C ends the run in ${cancelled.toFixed(2)} s.`)
