// Times every command, the Action and each library function, at a usual size and at ten times that.
// The model and GitHub are stand-ins that answer at once. It fails if the larger input takes over 12 times as long.
//   node bench/scaling/run.mjs [TEXT]      only the jobs that have TEXT in their names
import { cli } from '../dist.mjs'
import { median, printTable, replying, seconds, withEndpoint } from '../instant-run.mjs'
import { lastMegabytes, node } from './entry-points.mjs'
import { JOBS } from './jobs.mjs'

const RUNS = 3
const MOST_TIMES = 12

async function medianOf(measure, runs = RUNS) {
  const results = []
  while (results.length < runs) results.push(await measure())
  return median(results)
}

function time(job, size) {
  return medianOf(() => {
    const { cwd, call, reply } = job.prepare(size)
    return withEndpoint(replying(reply), url => seconds(() => call({ cwd, url })))
  })
}

const rows = [['Job', 'Usual size', 'Seconds', 'At ten times', 'Ratio', 'MB at ten times']]
for (const job of JOBS.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  const [usual, large] = [await time(job, job.size), await time(job, job.size * 10)]
  const figures = [usual.toFixed(2), large.toFixed(2), (large / usual).toFixed(1), Math.round(lastMegabytes())]
  rows.push([job.name, `${job.size.toLocaleString('en')} ${job.unit}`, ...figures])
  console.error(rows.at(-1).join('  '))
  if (large / usual > MOST_TIMES) process.exitCode = 1
}
printTable(rows)
const [bare, help] = [
  ['-e', ''],
  [cli, '--help'],
].map(args => () => medianOf(() => seconds(() => node(args)), 15))
console.log(`\`--help\` takes ${((await help()) / (await bare())).toFixed(1)} times as long as starting Node.`)
