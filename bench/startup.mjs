// What Reflectdiff itself costs in time: `--help`, and a whole run with an instant endpoint, against bare Node.
//
//   node bench/startup.mjs [RUNS]
import { cli } from './dist.mjs'
import { createRepository, execute, printTable, runGoal, withEndpoint, writing } from './instant-run.mjs'

const runs = Number(process.argv[2] ?? 15)
const files = Object.fromEntries(
  Array.from({ length: 20 }, (_, n) => [`src/add${n}.js`, `export function add${n}(a, b) {\n  return a - b\n}\n`]),
)
const diff = '--- a/src/add0.js\n+++ b/src/add0.js\n@@ ... @@\n-  return a - b\n+  return a + b\n'
const times = { 'Bare Node': [], '`--help`': [], 'A whole run': [] }

async function time(name, work) {
  const started = performance.now()
  await work()
  times[name].push(performance.now() - started)
}

await withEndpoint(writing(diff), async url => {
  // Taking turns spreads the machine's noise over all three.
  for (let turn = 0; turn < runs; turn++) {
    const root = createRepository(files)
    await time('Bare Node', () => execute(process.execPath, ['-e', '']))
    await time('`--help`', () => execute(process.execPath, [cli, '--help']))
    await time('A whole run', () => runGoal('Make add0 add.', root, url))
  }
})

const median = values => values.toSorted((a, b) => a - b)[values.length >> 1]
const bare = median(times['Bare Node'])
printTable([
  [`Node ${process.versions.node}, ${runs} runs`, 'Fastest', 'Median', 'Over bare Node', 'Ratio'],
  ...Object.entries(times).map(([name, values]) => [
    name,
    ...[Math.min(...values), median(values), median(values) - bare].map(ms => `${Math.round(ms)} ms`),
    (median(values) / bare).toFixed(1),
  ]),
])
