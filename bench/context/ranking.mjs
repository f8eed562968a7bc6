// How high `reflectdiff context` ranks the file that a release really fixed, beside plain BM25.
//   node bench/context/ranking.mjs        needs pip, npm, cargo and go, and downloads releases on its first run
import { bm25 } from './bm25.mjs'
import { casesOf } from './cases.mjs'
import { cli } from '../dist.mjs'
import { projects } from './projects.mjs'
import { run } from './releases.mjs'

const LANGUAGES = { pypi: 'Python', npm: 'JavaScript', crates: 'Rust', go: 'Go' }

function ours(tree, goal) {
  return JSON.parse(run(tree, process.execPath, [cli, 'context', '--json', '--', goal])).files.map(file => file.path)
}

const results = projects.flatMap(project => {
  let baseline
  return casesOf(project).map(({ tree, goal, fixed }) => {
    baseline ??= bm25(tree)
    const place = paths => paths.findIndex(path => fixed.includes(path)) + 1 || Infinity
    const groups = [LANGUAGES[project.registry], project.heldOut ? 'held out' : 'used in tuning', 'all']
    return { groups, ours: place(ours(tree, goal)), bm25: place(baseline(goal)) }
  })
})

const rows = {}
for (const group of [...Object.values(LANGUAGES), 'used in tuning', 'held out', 'all']) {
  const cases = results.filter(result => result.groups.includes(group))
  const within = (method, top) => cases.filter(result => result[method] <= top).length
  rows[group] = { cases: cases.length }
  for (const top of [1, 10, 100]) rows[group][`top ${top}`] = `${within('ours', top)} (BM25 ${within('bm25', top)})`
}
console.table(rows)
