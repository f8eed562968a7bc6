// Times a look-up's search against `git grep`, in a repository of 50,000 files of about 4 KB.
//   node bench/search.mjs [FILES]
//   node bench/search.mjs REPOSITORY TEXT...    in a clone of a real one, with five texts to search for
// A search is timed from the reply that asks for it to the request that answers it, so it includes showing the hits.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cli } from './dist.mjs'
import { createRepository, execute, git, median, printTable, seconds, withEndpoint, writing } from './instant-run.mjs'

const [given = '50000', ...texts] = process.argv.slice(2)
const COUNT = texts.length > 0 ? 0 : Number(given)
const ROUNDS = 5
const MOST_TIMES_GREP = 2

const source = file =>
  Array.from({ length: 60 }, (_, at) => `export const value${file}x${at} = compute(input${at}, options.limit${at})\n`)
    .join('')
    .concat(`call(needle${file % 1000}End)\n`)
const files = Array.from({ length: COUNT }, (_, file) => [`src/part${file % 200}/file${file}.js`, source(file)])
const root = createRepository({ ...Object.fromEntries(files), 'notes.txt': 'old\n' })
if (texts.length > 0) {
  await execute('git', ['fetch', '-q', '--depth=1', given, 'HEAD'], { cwd: root })
  await execute('git', ['reset', '-q', '--hard', 'FETCH_HEAD'], { cwd: root })
  writeFileSync(join(root, 'notes.txt'), 'old\n')
  await execute('git', ['add', '-f', 'notes.txt'], { cwd: root })
  git(root, ['commit', '-qm', 'Add notes'])
}
await execute('git', ['repack', '-adq'], { cwd: root })
const needle = round => texts[round - 1] ?? `needle${round}End`

/** The time of each search that `step` asks for, in a run with these arguments. */
async function searchesOf(step, ask, args) {
  const times = []
  const usual = writing('--- a/notes.txt\n+++ b/notes.txt\n@@ ... @@\n-old\n+new\n')
  const answer = (asked, prompt) => {
    if (asked === step && times.push(performance.now() / 1000) <= ROUNDS) return ask(needle(times.length))
    return usual(asked, prompt)
  }
  const flags = url => ['--base-url', url, '--model', 'instant', '--look-ups', String(ROUNDS)]
  await withEndpoint(answer, url => execute(process.execPath, [cli, ...args, ...flags(url)], { cwd: root }))
  return times.slice(1).map((time, at) => time - times[at])
}

async function row(name, searches, revision) {
  const greps = []
  for (let round = 1; round <= ROUNDS; round++)
    greps.push(await seconds(() => execute('git', ['grep', '-nF', needle(round), ...revision], { cwd: root })))
  const [ours, theirs] = [searches, greps].map(median)
  if (ours > theirs * MOST_TIMES_GREP) process.exitCode = 1
  return [
    name,
    `${theirs.toFixed(3)} s`,
    `${ours.toFixed(3)} s`,
    (ours / theirs).toFixed(1),
    `${searches[0].toFixed(3)} s`,
  ]
}

const writer = await searchesOf('generate', text => `<search>\n${text}\n</search>`, ['run', 'Renew notes.txt'])
const rows = [await row('The writer, in the working tree', writer, [])]
git(root, ['commit', '-qam', 'Renew'])
const gate = ['gate', '--base', 'HEAD^', '--suggestions-threshold', 'off']
rows.push(
  await row('A judge, in a commit', await searchesOf('review', text => `{"search": ["${text}"]}`, gate), ['HEAD']),
)
printTable([['Search by', 'git grep', 'Look-up', 'Ratio', 'The first look-up'], ...rows])
