// How the time of smartApply grows with the file, and how it compares with starting git. Usage: node bench/apply/scaling.mjs
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { asDiff } from './damage.mjs'
import { smartApply } from '../dist.mjs'
import { median } from '../instant-run.mjs'

const SIZES = [1000, 10_000, 100_000]
const ROUNDS = 9
const LIMIT = 12

const distinct = at => `    value_${String(at).padStart(6, '0')} = compute(table, ${at % 10})`
const periodic = at => ['def handler(event):', '    check(event)', '    return store(event)', ''][at % 4]
const identical = () => '    count += 1'
const hunkAt = (lines, at) => ({
  start: at - 2,
  lines: [
    ...lines.slice(at - 3, at).map(line => ` ${line}`),
    `-${lines[at]}`,
    '+    changed()',
    ...lines.slice(at + 1, at + 4).map(line => ` ${line}`),
  ],
})
const nearEnd = lines => hunkAt(lines, lines.length - 11)
const swap = (hunk, at, line) => ({ ...hunk, unnumbered: true, lines: hunk.lines.with(at, line) })

const scenarios = [
  ['exact hunk', distinct, true, lines => [nearEnd(lines)]],
  ['invented context', distinct, true, lines => [swap(nearEnd(lines), 1, '     invented()')]],
  ['invented removed line, refused', distinct, false, lines => [swap(nearEnd(lines), 3, '-    invented()')]],
  [
    'a hunk every 100 lines',
    distinct,
    true,
    lines => Array.from({ length: lines.length / 100 }, (_, at) => hunkAt(lines, 100 * at + 50)),
  ],
  ['repetitive, exact line number', periodic, true, lines => [nearEnd(lines)]],
  ['repetitive, invented context, refused', periodic, false, lines => [swap(nearEnd(lines), 1, '     invented()')]],
  ['one line repeated, exact line number', identical, true, lines => [nearEnd(lines)]],
  [
    'one line repeated, invented context, refused',
    identical,
    false,
    lines => [swap(nearEnd(lines), 1, '     invented()')],
  ],
]

function prepare(size, line, ok, hunks) {
  const lines = Array.from({ length: size }, (_, at) => line(at))
  const [reply, files] = [asDiff('f.py', hunks(lines)), { 'f.py': `${lines.join('\n')}\n` }]
  const run = async () => {
    if ((await smartApply(reply, files)).ok !== ok) throw new Error(`Unexpected result at ${size} lines.`)
  }
  return { reply, files, run }
}

/** Milliseconds of processor time for one run. Unlike the clock, it does not count what else the machine is doing. */
async function processorTime(run, repeats) {
  const before = process.cpuUsage()
  for (let done = 0; done < repeats; done++) await run()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000 / repeats
}

let worst = 0
console.log(
  `| Edit | ${SIZES.map(size => `${size.toLocaleString('en')} lines`).join(' | ')} | Growth for each tenfold |\n|---|---|---|---|---|`,
)
for (const [name, ...scenario] of scenarios) {
  const runs = SIZES.map(size => prepare(size, ...scenario).run)
  const times = SIZES.map(() => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runs.entries())
      times[index].push(await processorTime(run, Math.min(30, 200_000 / SIZES[index])))
  }
  const medians = times.map(median)
  const growth = medians.slice(1).map((time, index) => time / medians[index])
  worst = Math.max(worst, ...growth)
  console.log(
    `| ${name} | ${medians.map(time => `${time.toFixed(1)} ms`).join(' | ')} | ${growth.map(ratio => `${ratio.toFixed(1)}x`).join(', ')} |`,
  )
}

const folder = mkdtempSync(join(tmpdir(), 'reflectdiff-apply-'))
const typical = prepare(1000, ...scenarios[0].slice(1))
const [ours, git] = [[], []]
for (let round = 0; round < 31; round++) {
  writeFileSync(join(folder, 'f.py'), typical.files['f.py'])
  const start = performance.now()
  await typical.run()
  const middle = performance.now()
  if (spawnSync('git', ['apply'], { cwd: folder, input: typical.reply }).status !== 0)
    throw new Error('git apply failed.')
  ours.push(middle - start)
  git.push(performance.now() - middle)
}
rmSync(folder, { recursive: true })
console.log(
  `\nOne hunk in 1,000 lines, by the clock: smartApply ${median(ours).toFixed(2)} ms, git apply ${median(git).toFixed(2)} ms.`,
)
process.exitCode = worst <= LIMIT && median(ours) < median(git) ? 0 : 1
