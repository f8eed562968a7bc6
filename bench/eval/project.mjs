import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const scratch = mkdtempSync(join(tmpdir(), 'reflectdiff-eval-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

/** A language's project as a git repository, with the `setup` edits in its first commit. */
export function createProject(language, setup = []) {
  const root = mkdtempSync(join(scratch, `${language.name}-`))
  const identity = [
    '-c',
    'user.name=Maintainer',
    '-c',
    'user.email=maintainer@example.com',
    '-c',
    'commit.gpgsign=false',
  ]
  const project = {
    root,
    git: (args, input) => execFileSync('git', [...identity, ...args], { cwd: root, input, stdio: 'pipe' }),
    write(files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true })
        writeFileSync(join(root, path), text)
      }
    },
    commit(edits) {
      for (const [path, from, to] of edits) {
        const parts = readFileSync(join(root, path), 'utf8').split(from)
        if (parts.length !== 2) throw new Error(`An edit of ${path} fits ${parts.length - 1} places: ${from}`)
        project.write({ [path]: parts.join(to) })
      }
      project.git(['add', '--all'])
      project.git(['commit', '--message', 'Change files'])
    },
    passes: () => spawnSync(language.validate, { cwd: root, shell: true }).status === 0,
  }
  project.git(['init', '--initial-branch=main'])
  project.write(language.files)
  project.commit(setup)
  return project
}

export function createPull(language, { edits }) {
  const project = createProject(language)
  project.git(['switch', '--create', 'topic'])
  project.commit(edits)
  return project
}

/** Whether a goal is met once these diffs are applied: by its hidden tests, and by the tests as they first were. */
export function meetsGoal(language, goal, diffs) {
  if (goal.nothing) return diffs.length === 0
  const project = createProject(language, goal.setup)
  for (const diff of diffs) project.git(['apply', '-C1'], diff)
  project.write({ ...language.hidden('behaviour', language.behaviour), ...language.hidden('proof', goal.proof) })
  if (!project.passes()) return false
  if (goal.editsTests) return true
  project.write(Object.fromEntries(language.tests.map(path => [path, language.files[path]])))
  return project.passes()
}

/** What is wrong with a language's cases. Every label is held to a test. */
export function checkLabels(language) {
  const pulls = language.pulls.filter(pull => {
    const project = createPull(language, pull)
    const visible = project.passes()
    project.write(language.hidden('behaviour', language.behaviour))
    return !visible || project.passes() === Boolean(pull.bug)
  })
  const goals = language.goals.filter(goal => !goal.nothing && meetsGoal(language, goal, []))
  return [
    ...pulls.map(({ name }) => `${language.name}/${name}: the tests do not agree with its label`),
    ...goals.map(({ name }) => `${language.name}/${name}: the goal is met with no change`),
  ]
}
