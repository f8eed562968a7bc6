const series = (start, from, to) => Array.from({ length: to - from + 1 }, (_, index) => `${start}.${from + index}`)
const django = (minor, last) => ({
  registry: 'pypi',
  name: 'Django',
  versions: [minor, ...series(minor, 1, last)],
  notes: 'docs/releases/{version}.txt',
})
const pgx = { registry: 'go', name: 'github.com/jackc/pgx/v5', notes: 'CHANGELOG.md' }

/**
 * Runs of releases. `notes` is the changelog in the newest of them. The ranking's weights were chosen on the runs that
 * are not `heldOut`.
 */
export const projects = [
  django('2.2', 28),
  { ...django('4.2', 20), heldOut: true },
  { registry: 'pypi', name: 'pytest', versions: series('4.6', 0, 11), notes: 'CHANGELOG.rst' },
  { registry: 'pypi', name: 'Sphinx', versions: series('7.4', 0, 7), notes: 'CHANGES.rst', heldOut: true },
  { registry: 'npm', name: 'knex', versions: series('0.21', 0, 19), notes: 'CHANGELOG.md', heldOut: true },
  { registry: 'npm', name: 'knex', versions: series('0.20', 6, 15), notes: 'CHANGELOG.md', heldOut: true },
  { registry: 'crates', name: 'tokio', versions: series('1.8', 0, 5), notes: 'CHANGELOG.md' },
  { registry: 'crates', name: 'tokio', versions: series('1.20', 0, 6), notes: 'CHANGELOG.md', heldOut: true },
  { registry: 'crates', name: 'h2', versions: series('0.3', 19, 26), notes: 'CHANGELOG.md', heldOut: true },
  { ...pgx, versions: [...series('5.0', 0, 4), ...series('5.1', 0, 1)] },
  { ...pgx, versions: series('5.5', 0, 5), heldOut: true },
]
