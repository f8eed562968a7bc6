import { dashed, PLACEHOLDERS, SETTING_GROUPS, type Setting } from '../settings/table.js'
import { COMMAND_NAMES, COMMANDS, COMMON_FLAGS, type CommandName, type Flag } from './commands.js'

const WIDTH = 80
const COLUMN = 31
const BY_STATUS =
  '0 for changed, no-change, skipped or passed; 1 for rejected, validation-failed or blocked; 2 for an error.'

export function help(command?: CommandName): string {
  return `${(command ? commandHelp(command) : overview()).filter(Boolean).join('\n\n')}\n`
}

function overview(): string[] {
  const commands = COMMAND_NAMES.map(name => row(`${name} ${COMMANDS[name].operands}`, COMMANDS[name].summary))
  return [
    'Turns a goal into changes that are reviewed, scored and validated.',
    'Usage: reflectdiff COMMAND [FLAGS]',
    section('Commands', commands),
    section('Flags', flagRows(COMMON_FLAGS)),
    examples(COMMAND_NAMES.flatMap(name => COMMANDS[name].examples.slice(0, 1))),
    wrap(
      'Set OPENAI_API_KEY, or OPENAI_BASE_URL for another endpoint. "reflectdiff COMMAND --help" lists the flags of a command, such as --model, --threshold and --validate.',
    ),
    wrap(`Exit codes: ${BY_STATUS}`),
  ]
}

function commandHelp(name: CommandName): string[] {
  const command = COMMANDS[name]
  const meanings: Record<string, string | undefined> = command.meanings ?? {}
  const groups = Object.entries(SETTING_GROUPS).map(([title, settings]) => {
    const used = Object.entries<Setting>(settings).filter(([key]) => command.settings.some(other => other === key))
    return section(
      title,
      used.map(([key, setting]) => settingRow(key, setting, meanings[key])),
    )
  })
  return [
    ['Usage: reflectdiff', name, command.operands, '[FLAGS]'].filter(Boolean).join(' '),
    wrap(command.about),
    examples(command.examples),
    section('Flags', flagRows({ ...command.flags, ...COMMON_FLAGS })),
    ...groups,
    wrap('Repeat a flag to add to a list or to the validate commands. A file named - is standard input.'),
    wrap(`Exit codes: ${command.exitCodes ?? BY_STATUS}`),
  ]
}

function settingRow(name: string, setting: Setting, meaning?: string): string {
  const flag = `--${setting.default === 'true' ? '[no-]' : ''}${dashed(name)} ${PLACEHOLDERS[setting.kind]}`
  if (meaning) return row(flag, meaning)
  const otherwise = setting.default ?? setting.otherwise
  return row(flag, otherwise && otherwise !== 'false' ? `${setting.about} Default: ${otherwise}` : setting.about)
}

function flagRows(flags: Record<string, Flag>): string[] {
  return Object.entries(flags).map(([name, { value = '', about }]) => row(`--${name} ${value}`, about))
}

function examples(lines: string[]): string {
  return ['Examples:', ...lines.map(line => `  reflectdiff ${line}`)].join('\n')
}

function section(title: string, rows: string[]): string {
  return rows.length > 0 ? [`${title}:`, ...rows].join('\n') : ''
}

function row(term: string, about: string): string {
  return `  ${term} `.padEnd(COLUMN + 1) + wrap(about, COLUMN + 1)
}

function wrap(markdown: string, indent = 0): string {
  const lines = markdown.replaceAll('`', '').match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? []
  return lines.join(`\n${' '.repeat(indent)}`)
}
