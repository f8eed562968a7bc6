import { posix } from 'node:path'
import { testedName } from '../code/tests.js'

export interface Member {
  path: string
  text: string
}

/** Typings, style modules and stories are named after the file that they accompany. */
const COMPANION = /[._-](?:d|module|stories)$/
const LAYOUT_FOLDER = /^(?:src|lib|source|include|main|tests?|specs?|__tests__)$/
const RELATIVE_IMPORT = /["'](\.{1,2}\/[^"'\n]{1,200})["']|#include "([^"\n]{1,200})"/g
const DOTTED_IMPORT = /^[ \t]*(?:from|import|use)[ \t]+(?:static[ \t]+|crate::)?(\.*\w[\w.:]{0,200})/gm

/**
 * Groups a file with its test or header, and then with the files that it imports, for as long as a group fits.
 * Groups come in the order of their first members. A file that is related to no other affects no other's group.
 */
export function groupRelated<T extends Member>(members: readonly T[], fits: (group: T[]) => boolean): T[][] {
  const groups = new Map(members.map(member => [member, [member]]))
  const join = (one: T, other: T | undefined): void => {
    if (!other || groups.get(one) === groups.get(other)) return
    const joined = [...groups.get(one)!, ...groups.get(other)!].sort((a, b) => (a.path < b.path ? -1 : 1))
    if (fits(joined)) for (const member of joined) groups.set(member, joined)
  }

  const byName = new Map<string, T>()
  for (const member of members) {
    const name = moduleName(member.path)
    join(member, byName.get(name))
    if (!byName.has(name)) byName.set(name, member)
  }
  for (const member of members) for (const name of importsOf(member)) join(member, byName.get(name))
  return [...new Set(groups.values())]
}

/** The same for `src/cart/total.ts`, `tests/cart/total.test.ts` and `src/cart/total/index.ts`. */
function moduleName(path: string): string {
  const folders = path.split('/')
  const stem = testedName(posix.parse(folders.pop()!).name).replace(COMPANION, '')
  const kept = folders.filter(folder => !LAYOUT_FOLDER.test(folder))
  return [...kept, ...(/^(?:index|__init__|mod)$/.test(stem) ? [] : [stem])].join('/')
}

function importsOf({ path, text }: Member): string[] {
  const beside = (target: string): string => moduleName(posix.join(posix.dirname(path), target))
  const relative = [...text.matchAll(RELATIVE_IMPORT)].map(([, module, header]) => beside(module ?? header!))
  const dotted = [...text.matchAll(DOTTED_IMPORT)].flatMap(([, name]) => {
    const target = name!.replace(/^\.+/, '').replace(/[.:]+/g, '/')
    // The last name can be a symbol in the module.
    return [moduleName(target), moduleName(posix.dirname(target)), beside(target)]
  })
  return [...relative, ...dotted]
}
