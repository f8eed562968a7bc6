// How long `calibrate` takes to find its cases in 100,000 commits, against `git log`, in CPU time.
// Usage: node bench/calibrate.mjs [CLONE]
import { execFileSync } from 'node:child_process'
import { cli } from './dist.mjs'
import { createRepository, execute, printTable, timed } from './instant-run.mjs'

const COMMITS = 100_000
const RUNS = 5
const MOST_TIMES = 3

/** Squashed pull requests over 1,000 files. One in 100 blames an earlier one, by its id or by its number. */
function createHistory() {
  const cwd = createRepository({ 'README.md': '# Shop\n' })
  const git = (args, input) => execFileSync('git', args, { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28 })
  const branch = git(['symbolic-ref', 'HEAD']).trim()
  const data = text => `data ${text.length}\n${text}\n`
  for (let first = 0; first < COMMITS; first += 10_000) {
    const ids = git(['rev-list', '-10000', 'HEAD']).trim().split('\n')
    const commits = Array.from({ length: 10_000 }, (_, index) => {
      const at = first + index
      const cause = at % 200 === 0 ? `Fixes: ${ids[index % ids.length].slice(0, 12)}` : `A regression in #${at - 37}.`
      const body = at % 100 === 0 ? cause : `The total was read twice for order ${at},\nand is now read once.`
      const message = `Change how totals are read (#${at})\n\n${body}\n\nSigned-off-by: Maintainer <m@example.com>\n`
      const text = Array.from({ length: 1 + ((at * 7919) % 61) }, (_, line) => `total(${at}, ${line})\n`).join('')
      const head = `commit ${branch}\ncommitter Maintainer <m@example.com> ${2e9 + at} +0000\n${data(message)}`
      const file = `M 644 inline src/m${at % 40}/f${at % 1000}.js\n${data(text)}`
      return head + (index === 0 ? `from ${branch}^0\n` : '') + file
    })
    git(['fast-import', '--quiet'], commits.join(''))
  }
  return cwd
}

const cwd = process.argv[2] ?? createHistory()
const args = [cli, 'calibrate', '--dry-run', '--json', '--base-url', 'http://127.0.0.1:9/v1']
const [logs, searches] = [[], []]
let found
for (let run = 0; run < RUNS; run++) {
  logs.push(await timed(() => execute('sh', ['-c', 'git log >/dev/null'], { cwd })))
  searches.push(await timed(async () => (found = await execute(process.execPath, args, { cwd }))))
}
const [log, search] = [logs, searches].map(times => times.sort((a, b) => a - b)[RUNS >> 1])
printTable([
  ['Cases', '`git log`, seconds', '`calibrate --dry-run`, seconds', 'Ratio'],
  [JSON.parse(found.stdout).cases.length, log.toFixed(2), search.toFixed(2), (search / log).toFixed(1)],
])
if (search / log > MOST_TIMES) process.exitCode = 1
