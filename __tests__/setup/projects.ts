import { detect } from '../../src/setup/detect.js'

const json = JSON.stringify
const SCRIPTS = { scripts: { test: 'vitest run', lint: 'eslint .' }, devDependencies: { prettier: '3' }, prettier: {} }

/** A small project for each package manager that init knows. */
export const PROJECTS = {
  npm: { 'package.json': json(SCRIPTS), 'package-lock.json': '{}' },
  pnpm: { 'package.json': json(SCRIPTS), 'pnpm-lock.yaml': "lockfileVersion: '6.0'\n", '.nvmrc': '20\n' },
  Yarn: { 'package.json': json({ ...SCRIPTS, packageManager: 'yarn@4.5.0' }), 'yarn.lock': '' },
  uv: {
    'pyproject.toml': '[project]\n[build-system]\n[dependency-groups]\ndev = ["pytest", "ruff"]\n[tool.ruff.format]\n',
    'uv.lock': '',
  },
  Poetry: {
    'pyproject.toml': '[build-system]\n[tool.poetry.group.dev.dependencies]\npytest = "*"\nblack = "*"\n',
    'poetry.lock': '',
    '.flake8': '',
  },
  pip: {
    'requirements.txt': '#    pip-compile --generate-hashes requirements.in\npytest\nruff\n',
    Makefile: 'tidy:\n\truff format\n',
    'requirements.in': 'pytest\nruff\n',
  },
  Go: { 'go.mod': 'module example.com/a\n' },
  Cargo: { 'Cargo.toml': '[workspace]\n', 'Cargo.lock': '', 'rustfmt.toml': '', 'member/Cargo.toml': '[package]\n' },
  Maven: { 'pom.xml': '<release>21</release><artifactId>spotless-maven-plugin</artifactId>' },
  Gradle: {
    'build.gradle': "plugins { id 'checkstyle'; id 'com.diffplug.spotless' }",
    gradlew: '',
    'gradle.lockfile': '',
  },
}

/** What init finds in these files. `install` has the commands of the set-up. */
export function find(files, prefix = '') {
  const found = detect({ paths: Object.keys(files), read: path => files[path], isExecutable: () => false }, prefix)
  return { ...found, install: found.setup.flatMap(step => step.run ?? []) }
}
