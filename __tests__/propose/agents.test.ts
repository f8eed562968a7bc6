import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { createRepository } from '../support/repository.js'
import { FILES, pursue } from './project.js'

const RULES = 'Prefer small functions.'

async function guidance(repository, options = {}) {
  const { report, endpoint } = await pursue({ generate: '<no-change>No.</no-change>' }, options, repository)
  return { sent: JSON.stringify(endpoint.requests[0].body).includes(RULES), warnings: report.warnings }
}

test.each([
  ['.gptignore lists it', { '.gptignore': '*.md\n' }, {}, 'AGENTS.md is ignored by .gptignore'],
  ['it is excluded', {}, { exclude: 'AGENTS.md' }, 'AGENTS.md is left out by "exclude"'],
])('AGENTS.md is withheld, with a warning, when %s', async (_, files, options, why) => {
  expect(await guidance(createRepository({ ...FILES, 'AGENTS.md': RULES, ...files }), options)).toEqual({
    sent: false,
    warnings: [`${why}, so its guidance is not sent.`],
  })
})

test.each([
  ['only .gitignore lists it', { '.gitignore': 'AGENTS.md\n' }, {}],
  ['.gptignore takes it back', { '.gptignore': '*.md\n!AGENTS.md\n' }, {}],
  ['exclude takes it back', {}, { exclude: '*.md, !AGENTS.md' }],
])('AGENTS.md is sent when %s', async (_, files, options) => {
  const repository = createRepository({ ...FILES, 'AGENTS.md': RULES, ...files })
  expect(await guidance(repository, options)).toEqual({ sent: true, warnings: [] })
})

test("the root's AGENTS.md guides a package, unless the root's .gptignore lists it", async () => {
  const repository = createRepository({ ...FILES, 'AGENTS.md': RULES })
  const options = { workingDirectory: join(repository.root, 'src') }
  expect((await guidance(repository, options)).sent).toBe(true)
  repository.write({ '.gptignore': '/AGENTS.md\n' })
  expect((await guidance(repository, options)).sent).toBe(false)
})

test('a link named AGENTS.md does not bring out a hidden file', async () => {
  const repository = createRepository({ ...FILES, 'private/notes.md': RULES, 'private/.gptignore': '*\n' })
  symlinkSync('private/notes.md', join(repository.root, 'AGENTS.md'))
  expect(await guidance(repository)).toEqual({
    sent: false,
    warnings: [expect.stringMatching(/^private\/notes.md is/)],
  })
})
