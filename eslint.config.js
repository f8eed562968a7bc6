import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

// Top to bottom. A folder imports only from rows below its own.
const layers = [
  ['bundle'],
  ['action', 'cli'],
  ['index', 'setup', 'calibrate'],
  ['run'],
  ['propose', 'publish', 'gate', 'requests'],
  ['write', 'judge'],
  ['report'],
  ['context', 'changes'],
  ['code'],
  ['model', 'repo', 'github', 'shell'],
  ['http'],
  ['settings', 'policy'],
  ['core'],
  ['patch'],
]
const outside = ['model', 'repo', 'github', 'shell', 'http']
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

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  layerRules,
)
