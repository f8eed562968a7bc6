// The guard's share of a run's own time, without hidden files and with 10,000 of them. The endpoint answers at once.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cli } from './dist.mjs'
import { createRepository, execute, printTable, withEndpoint, writing } from './instant-run.mjs'

const RUNS = 7
const source = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `export const ${name}_${at} = compute(${at}, '${name}')\n`).join('')
const many = (folder, count) =>
  Array.from({ length: count }, (_, at) => [`${folder}/${at % 100}/file${at}.js`, source(`${folder}${at}`, 20)])
const PROJECT = {
  ...Object.fromEntries(many('src', 100)),
  'size.js': 'export const size = 1\n',
  'check.sh': 'for n in $(seq 200); do echo "ok $n - the total is right for order $n"; done\n',
  '.gitignore': '.env\nignored/\n',
  '.gptignore': 'tracked/\n',
  '.env': 'DB_PASSWORD=Wint3r-garden\n',
}
const DIFF = '--- a/size.js\n+++ b/size.js\n@@\n-export const size = 1\n+export const size = 2\n'
/** The guard's ways in. A sample counts if one of these is on its stack. */
const GUARD = /^(?:mask|maskAll|maskOutput|maskPost|guardFor|learn|learnCommitted|PrivateFiles|listFiles|walkIgnored)$/

/** A profile of the run tells how long the guard held the process, which two timed runs would drown in noise. */
async function measure(root, url) {
  const profile = ['--cpu-prof', '--cpu-prof-dir', join(root, '.git'), '--cpu-prof-name', 'run.json']
  const flags = ['--base-url', url, '--model', 'instant', '--validate', 'sh check.sh', '--dry-run', '--json']
  const { stdout } = await execute(process.execPath, [...profile, cli, 'run', 'Raise size', ...flags], { cwd: root })
  if (JSON.parse(stdout).status !== 'changed') throw new Error(`The run changed nothing: ${stdout}`)
  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(join(root, '.git/run.json'), 'utf8'))
  const inside = new Set()
  for (const { id, callFrame, children = [] } of nodes) {
    if (GUARD.test(callFrame.functionName)) inside.add(id)
    if (inside.has(id)) for (const child of children) inside.add(child)
  }
  const sum = deltas => deltas.reduce((a, b) => a + b, 0) / 1000
  const guard = sum(timeDeltas.filter((_, at) => inside.has(samples[at])))
  return { guard, rest: sum(timeDeltas) - guard }
}

const rows = [['Hidden files', 'The guard', 'The rest of the run', 'Ratio']]
for (const [name, files] of [
  ['1', []],
  ['10,000, ignored by git', many('ignored', 10_000)],
  ['10,000, committed', many('tracked', 10_000)],
]) {
  const root = createRepository({ ...PROJECT, ...Object.fromEntries(files) })
  const runs = []
  await withEndpoint(writing(DIFF), async url => {
    while (runs.length < RUNS) runs.push(await measure(root, url))
  })
  const { guard, rest } = runs.sort((a, b) => a.guard / a.rest - b.guard / b.rest)[RUNS >> 1]
  rows.push([name, `${guard.toFixed(0)} ms`, `${rest.toFixed(0)} ms`, (guard / rest).toFixed(2)])
  if (guard / rest > 0.1) process.exitCode = 1
}
printTable(rows)
