import { expect, test } from '@jest/globals'
import { parseArguments } from '../../src/cli/arguments.js'
import { COMMAND_NAMES, COMMANDS } from '../../src/cli/commands.js'
import { help } from '../../src/cli/help.js'
import { parseSettings } from '../../src/settings/parse.js'
import { dashed, SETTING_NAMES } from '../../src/settings/table.js'

const settingsOf = (...args) => parseSettings(parseArguments(['run', ...args]).inputs)

test.each(['--no-self-reflect', '--self-reflect=false', '--self-reflect false', '--self-reflect False'])(
  '%s turns a switch off and leaves the goal alone',
  typed => {
    const { inputs, operands } = parseArguments(['run', ...typed.split(' '), 'Fix it'])
    expect([parseSettings(inputs).selfReflect, operands]).toEqual([false, ['Fix it']])
  },
)

test('a switch does not swallow the goal after it', () => {
  expect(parseArguments(['--json', 'run', '--draft', 'Fix it', 'src'])).toEqual({
    command: 'run',
    operands: ['Fix it', 'src'],
    inputs: { draft: 'true' },
    flags: { json: true },
  })
})

test('a repeated flag adds to a list, and replaces a single value', () => {
  const args = ['--validate', 'a, b', '--validate=c --d=e', '--labels', 'x,y', '--labels=z', '--rounds=2', '--rounds=3']
  expect(settingsOf(...args)).toMatchObject({ validate: ['a, b', 'c --d=e'], labels: ['x', 'y', 'z'], rounds: 3 })
})

test('a goal may start with a dash', () => {
  expect(parseArguments(['run', '- Set a=1\n- Test it', '--', '--json']).operands).toEqual([
    '- Set a=1\n- Test it',
    '--json',
  ])
})

test.each([
  ['run --treshold 8', 'Did you mean --threshold?'],
  ['run --maxRepairs=1', 'Did you mean --max-repairs?'],
  ['run -json', 'Did you mean --json?'],
  ['run --dry', 'Did you mean --dry-run?'],
  ['run --no-self-relfect', 'Did you mean --no-self-reflect?'],
  ['run --check', 'Did you mean --dry-run?'],
  ['apply --publish', '--publish is a flag of run'],
  ['run --zzz', 'See reflectdiff --help'],
  ['run --threshold --json', '--threshold needs a value'],
  ['run --model', '--model needs a value'],
  ['run --publish=maybe', '--publish must be true or false'],
  ['aply', 'Did you mean apply?'],
])('"%s" gets the advice "%s"', (typed, advice) => {
  expect(() => parseArguments(typed.split(' '))).toThrow(advice)
})

test('a mistyped flag does not give away its value', () => {
  expect(() => parseArguments(['run', '--apikey=hunter2'])).toThrow(
    /^--apikey is not a flag\. Did you mean --api-key\?$/,
  )
})

test('every input is in the help of some command, which fits 80 columns', () => {
  const pages = COMMAND_NAMES.map(help).join('').replaceAll('[no-]', '')
  expect(SETTING_NAMES.filter(name => !pages.includes(`  --${dashed(name)} `))).toEqual([])
  expect(`${pages}${help()}`.split('\n').filter(line => line.length > 80)).toEqual([])
})

test.each(Object.values(COMMANDS).flatMap(command => command.examples))('the example "%s" is valid', example => {
  const args = example.replace(/ [<>] .*/, '').match(/"[^"]*"|\S+/g)
  const { command, inputs } = parseArguments(args.map(arg => arg.replaceAll('"', '')))
  expect(command).toBe(args[0])
  expect(() => parseSettings(inputs)).not.toThrow()
})
