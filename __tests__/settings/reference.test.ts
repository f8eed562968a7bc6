import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { createReport } from '../../src/core/report.js'
import { OUTPUTS } from '../../src/settings/outputs.js'
import { CHECKOUT, runProgram } from '../support/programs.js'

test('action.yml and the reference match the tables in the source', async () => {
  const checked = await runProgram(process.execPath, [join(CHECKOUT, 'scripts/reference.mjs'), '--check'])
  expect(checked).toMatchObject({ code: 0, stderr: '' })
})

test('the reference describes every field of the report', () => {
  const section = /^## Report$[^]*?^## /m.exec(readFileSync(join(CHECKOUT, 'docs/reference.md'), 'utf8'))[0]
  const fields = Object.keys(createReport({ status: 'error', reason: '' })).filter(field => !(field in OUTPUTS))
  expect(fields.filter(field => !section.includes(`\`${field}\``))).toEqual([])
})
