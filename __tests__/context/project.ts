import { lookUpsOf, nothingSeen } from '../../src/context/look-up.js'
import { memoryFiles } from '../../src/policy/files.js'
import { createPolicy, type Scope } from '../../src/policy/index.js'

export function filesOf(files: Record<string, string>, scope: Partial<Scope> = {}) {
  return memoryFiles(files, createPolicy({ prefix: '', paths: [], exclude: [], protectedPaths: [], ...scope }))
}

export const numbered = (count: number, line = (number: number) => `const value${number} = ${number}`) =>
  Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join('')

/** Files that have nothing to do with any goal. */
export const filler = (count: number, lines = 40) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`lib/part${index}.js`, numbered(lines)]))

/** The answer to one look-up, as the writer gets it, or with no ranking a judge. */
export function lookUp(files, asked, { room = 3000, ranking = undefined } = {}) {
  const source = {
    files,
    ranking,
    seen: nothingSeen(),
    limits: { search: room, item: room, round: room },
  }
  return lookUpsOf(
    { lookUps: 4, notify() {} },
    'generate',
    source,
  )({ search: [], files: [], run: [], ...asked }).answer(room)
}
