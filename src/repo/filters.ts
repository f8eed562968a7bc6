import { splitNul } from './git.js'

/** The filter that git's attributes give each path that has one. The paths need not exist. */
export async function filtersOf(
  git: (args: string[], options: { input: string }) => Promise<string>,
  paths: readonly string[],
  flags: readonly string[] = [],
): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map()
  const input = paths.map(path => `${path}\0`).join('')
  const fields = splitNul(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input }))
  const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? ''] as const)
  return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)))
}
