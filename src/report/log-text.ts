import { endingOf } from '../core/failure.js'
import { oneLine } from '../core/text.js'
import type { CommandResult, Progress } from '../core/types.js'
import { spendLine } from './usage.js'

// eslint-disable-next-line no-control-regex -- colours in a command's output
const COLOUR = /\x1b\[[\d;]*m/g
const CONTROL = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
/** The first colon of `::` at the start of a line, or before a known command. `std::error::Error` is neither. */
const COMMAND_START =
  /:(?=:)(?<=^[^\S\n]*:)|:(?=:(?:set|add|save|stop|remove)-)|(?<!\w):(?=:(?:echo|debug|notice|warning|error|(?:end)?group)\b)/gim

/** Spells out the characters that move a terminal's cursor, start an escape sequence or reorder a line. */
export function showControls(text: string): string {
  return text.replace(CONTROL, character => {
    const code = character.charCodeAt(0).toString(16)
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, '0')}`
  })
}

/** Model, repository or command text as it may go to a terminal or a runner's log: neither will obey it. */
export function printable(text: string): string {
  return showControls(text.replace(COLOUR, '').replace(/\r+\n?/g, '\n'))
    .replace(COMMAND_START, ': ')
    .replaceAll('##[', '## [')
}

export function describeProgress(event: Progress): string {
  switch (event.type) {
    case 'step':
      return `${event.step}: ${event.message}`
    case 'streaming':
      return `${event.step}: ${event.tokens} tokens in ${Math.round(event.seconds)} s`
    case 'spend':
      return spendLine(event.total)
    case 'output':
      return oneLine(event.line)
    case 'command':
      return describeCommand(event.result)
    case 'warning':
      return `warning: ${event.message}`
  }
}

export function describeCommand(result: CommandResult): string {
  return `$ ${oneLine(result.command)} (${result.exitCode === 0 ? 'passed' : endingOf(result)} after ${result.seconds.toFixed(1)} s)`
}

/** Sets another program's output apart from our own lines. */
export function quoteOutput(output: string, lastLines = Infinity): string[] {
  const lines = output.trim() === '' ? [] : output.trimEnd().split(/\r*\n|\r/)
  return lines.slice(-lastLines).map(line => `  | ${line}`)
}
