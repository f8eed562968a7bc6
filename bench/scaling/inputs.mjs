// Generated projects, edits and histories of any size.
import { change, createRepository, git } from '../instant-run.mjs'

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

/** Every 30th line calls `word`, so changing that word makes one hunk for each 30 lines. */
export const line = (name, at, word) =>
  `export const ${name}_${at} = ${at % 30 === 15 ? word : 'kept'}(${at}, '${name}')`
export const source = (name, lines, word) => times(lines, at => `${line(name, at, word)}\n`).join('')
const pathOf = at => `src/part${at % 25}/file${at}.js`

/** A package of `count` files of 60 lines. */
export function project(count, word = 'before') {
  return {
    'package.json': '{ "name": "demo", "scripts": { "test": "true" } }\n',
    ...Object.fromEntries(times(count, at => [pathOf(at), source(`file${at}`, 60, word)])),
  }
}

/** A model's diff of one line. Its spacing is wrong, so that it has to be matched loosely. */
export function edit(path, name, at) {
  const removed = line(name, at, 'before').replace(' = ', '  =  ')
  return `--- a/${path}\n+++ b/${path}\n@@ ... @@\n-${removed}\n+${line(name, at, 'after')}\n`
}

export const editFiles = count => times(count, at => edit(pathOf(at), `file${at}`, 15)).join('')
export const asChange = (diff, summary) => change(`<diff>\n${diff}</diff>`, summary)

export function lockFile(packages, version) {
  const entry = name =>
    `${name}@*:\n  version "${version}"\n  resolved "https://registry.example/${name}/-/${name}-${version}.tgz"\n`
  return { 'yarn.lock': times(packages, at => entry(`package${at}`)).join('\n') }
}

/** Squashed pull requests over 1,000 files. One in 100 blames an earlier one. */
export function history(commits) {
  const root = createRepository({ 'README.md': '# Shop\n' })
  const data = text => `data ${text.length}\n${text}\n`
  const commit = at => {
    const body = at % 100 === 99 ? `A regression in #${at - 37}.` : `The total was read twice for order ${at}.`
    const text = times(1 + ((at * 7919) % 61), line => `total(${at}, ${line})\n`).join('')
    return (
      `commit refs/heads/main\ncommitter Maintainer <m@example.com> ${2e9 + at} +0000\n` +
      data(`Change how totals are read (#${at})\n\n${body}\n`) +
      (at === 0 ? 'from refs/heads/main^0\n' : '') +
      `M 644 inline src/part${at % 40}/file${at % 1000}.js\n${data(text)}`
    )
  }
  git(root, ['fast-import', '--quiet'], times(commits, commit).join(''))
  git(root, ['reset', '-q', '--hard'])
  return root
}
