import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

// Top to bottom. A folder imports only from rows below its own.
const layers = [
  ['bundle'],
  ['action', 'cli'],
  ['index', 'setup', 'calibrate'],
  ['route'],
  ['requests'],
  ['run'],
  ['propose', 'publish', 'gate'],
  ['write', 'judge'],
  ['report'],
  ['context', 'changes'],
  ['code'],
  ['model', 'checkout', 'github', 'shell'],
  ['repo'],
  ['http'],
  ['settings'],
  ['policy'],
  ['core'],
  ['patch'],
]
const outside = ['model', 'checkout', 'repo', 'github', 'shell', 'http']
const libraryOwners = { '@actions/core': 'action', '@actions/github': 'github', openai: 'model', 'simple-git': 'repo' }
const addresses = { name: 'node:net', allowImportNames: ['BlockList', 'isIP'] }
const io = ['node:fs', 'node:fs/promises', 'node:child_process', 'node:http', 'node:https', addresses]
const withIo = ['bundle', 'action', 'cli', 'index', 'setup', 'calibrate', 'run', ...outside]
const pure = ['report', 'context', 'changes', 'code']

const layerRules = layers.flatMap((row, depth) =>
  row.map(name => {
    const above = layers.slice(0, depth + 1).flat()
    const banned = [...above, ...(pure.includes(name) ? outside : [])].filter(other => other !== name)
    const libraries = Object.keys(libraryOwners).filter(library => libraryOwners[library] !== name)
    const upward = `^(\\.\\.\\x2f)+(${[...new Set(banned)].join('|')})(\\x2f|\\.js$)`
    const message = 'Imports point down the table in CONTRIBUTING.md.'
    return {
      files: [`src/${name}/**/*.ts`, `src/${name}.ts`],
      rules: {
        'no-restricted-imports': [
          'error',
          { paths: [...libraries, ...(withIo.includes(name) ? [] : io)], patterns: [{ regex: upward, message }] },
        ],
        'no-restricted-syntax': ['error', { selector: `ImportExpression > Literal[value=/${upward}/]`, message }],
        'no-restricted-properties': ['run', 'action', 'cli'].includes(name)
          ? 'off'
          : ['error', { object: 'process', property: 'env', message: 'The environment is read in run/.' }],
      },
    }
  }),
)

/** The source files that a file imports, for their types too. */
const importsOf = file =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']*)\.js'/g)]
    .map(([, path]) => resolve(dirname(file), `${path}.ts`))
    .filter(existsSync)

const layerOf = file => relative('src', file).split('/')[0]

// The usual plugins let a circle through if it has an import of types in it.
const noCircles = {
  create: ({ filename, report }) => ({
    Program(node) {
      const reached = new Set(importsOf(filename))
      for (const file of reached)
        for (const next of importsOf(file)) {
          if (next === filename) return report({ node, message: `This file leads to ${file}, which imports it.` })
          // A circle cannot leave a folder, since imports between folders only point down.
          if (layerOf(next) === layerOf(filename)) reached.add(next)
        }
    },
  }),
}

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'no-circles': noCircles } } },
    rules: {
      'local/no-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  layerRules,
)
