import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cached, release, track } from './releases.mjs'

const MOST_FIXED_FILES = 3
const SOURCE = /\.(?:py|js|rs|go)$/
const NOT_SOURCE = /(?:^|\/)(?:tests?|examples?|benches|dist|docs?)\/|_test\.go$|\.umd\.js$/

/**
 * A case is one release that changed three source files at most: its changelog entry is the goal, and those files are
 * the answer. The tree to search is the oldest release of the run, which has neither the fix nor the entry.
 */
export function casesOf(project) {
  const { name, versions } = project
  const oldest = release(project, versions[0], { whole: true })
  const newest = release(project, versions.at(-1), { whole: true })
  const tree = cached(`${name}-${versions[0]}-tree`, (_, out) => {
    cpSync(oldest, out, { recursive: true })
    track(out)
  })
  return versions.slice(1).flatMap((version, index) => {
    const changed = changedSources(release(project, versions[index]), release(project, version))
    const fixed = changed.flatMap(path => [path, `src/${path}`].find(inTree => existsSync(join(tree, inTree))) ?? [])
    const goal = entryOf(join(newest, project.notes), version)
    const usable = goal && fixed.length > 0 && changed.length <= MOST_FIXED_FILES
    return usable ? [{ id: `${name} ${version}`, tree, goal, fixed }] : []
  })
}

function changedSources(before, after) {
  // Every release changes its version number.
  const code = file =>
    existsSync(file) ? readFileSync(file, 'utf8').replace(/^.*(?:version|html_root_url).*$/gim, '') : ''
  return readdirSync(after, { recursive: true })
    .filter(path => SOURCE.test(path) && !NOT_SOURCE.test(path))
    .filter(path => code(join(before, path)) !== code(join(after, path)))
}

function entryOf(notes, version) {
  const file = notes.replace('{version}', version)
  if (!existsSync(file)) return undefined
  const lines = readFileSync(file, 'utf8').split('\n')
  const headingOf = line => /^(?:#+ |pytest |Release )?\[?v?(\d+\.\d+(?:\.\d+)?)\b/.exec(line)?.[1]
  const start = file === notes ? lines.findIndex(line => headingOf(line) === version) : 0
  if (start < 0) return undefined
  const length = lines.slice(start + 1).findIndex(line => file === notes && headingOf(line))
  return lines
    .slice(start + 1, length < 0 ? undefined : start + 1 + length)
    .filter(line => /[a-z]/i.test(line) && !line.includes(version) && !/^\W*(?:\w+ ?){1,3}\W*$/.test(line))
    .join('\n')
}
