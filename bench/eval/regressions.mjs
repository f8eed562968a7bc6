// Gates real commits on the endpoint in OPENAI_BASE_URL and OPENAI_API_KEY. regressions.json names them by project.
//   node bench/eval/regressions.mjs MODEL CLONE...      each CLONE is a full clone of one of those projects
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gate, rates } from '../dist.mjs'

const [model, ...clones] = process.argv.slice(2)
if (clones.length === 0 || !(process.env.OPENAI_BASE_URL || process.env.OPENAI_API_KEY)) {
  console.error('Set OPENAI_BASE_URL or OPENAI_API_KEY, and run: node bench/eval/regressions.mjs MODEL CLONE...')
  process.exit(2)
}
const projects = Object.values(JSON.parse(readFileSync(new URL('regressions.json', import.meta.url), 'utf8')))
const cases = projects.flatMap(({ faulty, sound }) =>
  [...faulty, ...sound].map(commit => ({ commit, faulty: faulty.includes(commit) })),
)

const scores = []
for (const clone of clones) {
  const copy = mkdtempSync(join(tmpdir(), 'reflectdiff-regressions-'))
  execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', clone, copy])
  for (const { commit, faulty } of cases) {
    if (spawnSync('git', ['checkout', '--quiet', '--force', '--detach', commit], { cwd: copy }).status !== 0) continue
    const report = await gate({
      local: true,
      base: 'HEAD^',
      model,
      workingDirectory: copy,
      suggestionsThreshold: 'off',
    })
    scores.push({ faulty, score: report.score })
    console.error(
      `${commit} (${faulty ? 'faulty' : 'sound'}): ${report.score}. ${report.gate?.parts[0]?.reason ?? report.reason}`,
    )
  }
  rmSync(copy, { recursive: true })
}
console.log(
  `${(await rates()).describeRates(scores)}\n\nThe clones had ${scores.length} of the ${cases.length} commits.`,
)
