// What the guard adds to a run's own time, without hidden files and with 10,000 of them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cli } from './dist.mjs'
import { createRepository, execute, median, printTable, timed, withEndpoint, writing } from './instant-run.mjs'

const RUNS = 7
const source = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `export const ${name}_${at} = compute(${at}, '${name}')\n`).join('')
const filesIn = (folder, count) =>
  Array.from({ length: count }, (_, at) => [`${folder}/${at % 100}/file${at}.js`, source(`${folder}${at}`, 20)])
const PROJECT = {
  ...Object.fromEntries(filesIn('src', 100)),
  'size.js': 'export const size = 1\n',
  'check.sh': 'sleep $1; for n in $(seq 200); do echo "ok $n - the total is right for order $n"; done\n',
  '.gitignore': '.env\nignored/\nnode_modules/\n',
  '.env': 'DB_PASSWORD=Wint3r-garden\n',
}
const DIFF = '--- a/size.js\n+++ b/size.js\n@@\n-export const size = 1\n+export const size = 2\n'
/** The guard's ways in. A sample of a profile counts if one of these is on its stack. */
const GUARD = /^(?:mask|maskAll|maskOutput|guardFor|learn|PrivateFiles|listFiles|readAhead)$/

/** The milliseconds that one run takes. */
async function run(root, url, testSeconds, options = []) {
  const validate = `sh check.sh ${testSeconds}`
  const flags = ['--base-url', url, '--model', 'instant', '--validate', validate, '--dry-run', '--json']
  const started = performance.now()
  const { stdout } = await execute(process.execPath, [...options, cli, 'run', 'Raise size', ...flags], { cwd: root })
  if (JSON.parse(stdout).status !== 'changed') throw new Error(`The run changed nothing: ${stdout}`)
  return performance.now() - started
}

/** The time in the guard's own code, against the rest of the run. */
async function profile(root, url) {
  await run(root, url, 0, ['--cpu-prof', '--cpu-prof-dir', join(root, '.git'), '--cpu-prof-name', 'run.json'])
  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(join(root, '.git/run.json'), 'utf8'))
  const inside = new Set()
  for (const { id, callFrame, children = [] } of nodes) {
    if (GUARD.test(callFrame.functionName)) inside.add(id)
    if (inside.has(id)) for (const child of children) inside.add(child)
  }
  const sum = deltas => deltas.reduce((a, b) => a + b, 0)
  const guard = sum(timeDeltas.filter((_, at) => inside.has(samples[at])))
  return guard / (sum(timeDeltas) - guard)
}

// The same files cost git the same in both folders, and the guard does not read installed dependencies.
const [few, many] = ['node_modules', 'ignored'].map(folder =>
  createRepository({ ...PROJECT, ...Object.fromEntries(filesIn(folder, 10_000)) }),
)
const profiled = []
const rows = [['The tests take', 'With 1 hidden file', 'With 10,000', 'With 10,000, in CPU time']]
for (const delay of [0, 1000]) {
  // The tests run twice, on the base and on the change. That time is not the run's own.
  const waited = 2 * delay
  async function ownTime(root, url) {
    let clock
    const cpu = await timed(async () => (clock = (await run(root, url, delay / 1000)) - waited))
    return { clock, cpu }
  }
  await withEndpoint(writing(DIFF), async url => {
    while (profiled.length < RUNS) profiled.push(await profile(few, url))
    const base = median(profiled)
    // Hidden files are read while the run waits, so the limit is on the clock. CPU time is steadier on a busy machine.
    const pairs = []
    while (pairs.length < RUNS) pairs.push([await ownTime(many, url), await ownTime(few, url)])
    const added = kind => (1 + base) * median(pairs.map(([a, b]) => a[kind] / b[kind])) - 1
    const shares = [base, added('clock')]
    const cells = [...shares, added('cpu')].map(share => `${(100 * share).toFixed(0)}%`)
    rows.push([delay ? `${delay} ms` : 'No time', ...cells])
    if (Math.max(...shares) > 0.1) process.exitCode = 1
  })
}
printTable(rows)
