import { spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'

// Jest strips types unread, and tsconfig.json covers the source alone.
test("the stand-in endpoint's replies have the openai package's types", () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --lib es2023 --types node'.split(' ')
  const args = ['node_modules/typescript/bin/tsc', ...flags, '__tests__/support/endpoint.ts']
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
