// Damages real diffs and gives each to four appliers.
//   node bench/apply/accuracy.mjs [CASES_PER_KIND] [SEED] [--alone] [--unnumbered]
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { applyPatch } from 'diff'
import { asDiff, seeded } from './damage.mjs'
import { smartApply } from '../dist.mjs'
import { changedFiles, kinds, packages, sample } from './samples.mjs'

const options = { alone: { type: 'boolean' }, unnumbered: { type: 'boolean' } }
const { positionals, values } = parseArgs({ allowPositionals: true, options })
const [perKind = 120, seed = 1] = positionals.map(Number)
const folder = mkdtempSync(join(tmpdir(), 'reflectdiff-apply-'))

const program = (name, args) => (diff, path, text) => {
  mkdirSync(dirname(join(folder, path)), { recursive: true })
  writeFileSync(join(folder, path), text)
  const env = { ...process.env, GIT_CEILING_DIRECTORIES: dirname(folder) }
  const { status, error } = spawnSync(name, args, { cwd: folder, input: diff, env })
  if (error) throw error
  return status === 0 ? readFileSync(join(folder, path), 'utf8') : undefined
}

// Each gives the new text, or nothing when it refuses.
const everyApplier = {
  async smartApply(diff, path, text) {
    const { ok, files } = await smartApply(diff, { [path]: text })
    return ok ? files[path] : undefined
  },
  'git apply': program('git', ['apply', '--recount', '--ignore-whitespace', '-C1']),
  'GNU patch': program('patch', [
    '-p1',
    '--force',
    '--ignore-whitespace',
    '--no-backup-if-mismatch',
    '--reject-file=-',
  ]),
  applyPatch(diff, _, text) {
    try {
      const result = applyPatch(text, diff, {
        fuzzFactor: 2,
        compareLine: (_, line, __, quoted) => line?.trim() === quoted.trim(),
      })
      return result === false ? undefined : result
    } catch {
      return undefined
    }
  },
}
const appliers = Object.entries(everyApplier).slice(0, values.alone ? 1 : undefined)

const sets = packages.map(changedFiles)
const random = seeded(seed)
const tally = () => appliers.map(() => ({ correct: 0, refused: 0, wrong: 0 }))
const row = (label, counts) =>
  console.log(`| ${label} | ${counts.map(count => Object.values(count).join(' / ')).join(' | ')} |`)
const totals = tally()
console.log(
  `${sets.flat().length} changed files, ${perKind} cases of each kind, seed ${seed}. Correct / refused / wrong:\n`,
)
console.log(`| Damage | ${appliers.map(([name]) => name).join(' | ')} |\n|${'---|'.repeat(appliers.length + 1)}`)
for (const kind of kinds) {
  const counts = tally()
  for (let made = 0; made < perKind; made++) {
    const { path, text, hunks, expected } = sample(sets[made % sets.length], kind, random)
    const diff = asDiff(path, values.unnumbered ? hunks.map(hunk => ({ ...hunk, unnumbered: true })) : hunks)
    for (const [index, [, apply]] of appliers.entries()) {
      const result = await apply(diff, path, text)
      const outcome = result === undefined ? 'refused' : result === expected ? 'correct' : 'wrong'
      counts[index][outcome]++
      totals[index][outcome]++
    }
  }
  row(kind, counts)
}
row('**All**', totals)
rmSync(folder, { recursive: true })
const [ours, ...others] = totals
process.exitCode = ours.wrong === 0 && others.every(other => other.correct < ours.correct) ? 0 : 1
