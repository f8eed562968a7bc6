// Fits an example workflow to a repository. It edits the text, so that the example's comments and layout stay.
import type { WorkflowStep } from './toolchain.js'

export const EXAMPLE_ACTION = 'OWNER/reflectdiff@v1'
const USES_ACTION = `uses: ${EXAMPLE_ACTION}`
/** Every example sets its project up with these steps. */
const EXAMPLE_SETUP = /^ {6}- uses: actions\/setup-node@.*\n(?: {8}.*\n)* {6}- run: npm ci\n/gm
/** The Action's inputs: all that is indented below its `with:`. */
const INPUTS = new RegExp(`(?<=${USES_ACTION}\\n {8}with:\\n)(?: {10}.*\\n)*`, 'g')
const INPUT_INDENT = ' '.repeat(10)

/** Text, or a workflow expression that is meant as one. Undefined takes the input out. */
export type InputValue = string | { expression: string } | undefined

export interface Filling {
  /** What follows `uses:`. */
  action: string
  setup: WorkflowStep[]
  /** For one step that uses the Action, by their dashed names. The example's other inputs stay. */
  inputs(isGate: boolean): [string, InputValue][]
  defaultBranch: string
}

export function fill(example: string, { action, setup, inputs, defaultBranch }: Filling): string {
  // zizmor wants a commit, which only the user can name. They are told so.
  const waiver = /@[\da-f]{40}$|^\.\//.test(action) ? '' : ' # zizmor: ignore[unpinned-uses]'
  const branch = defaultBranch.replace(/[+!]/g, '\\$&')
  return example
    .replace(INPUTS, block => inputs(block.includes(' mode: gate\n')).reduce(withInput, block))
    .replace(/(?<=^ {4}branches: \[)main(?=\]$)/m, () => (branch.includes(',') ? quoted(branch) : scalar(branch)))
    .replace(EXAMPLE_SETUP, () => setup.map(stepText).join(''))
    .replaceAll(USES_ACTION, () => `uses: ${action}${waiver}`)
}

/** Replaces an input, with the comments above it, or adds it at the end. */
function withInput(block: string, [name, value]: [string, InputValue]): string {
  const entry = new RegExp(`(?:^ {10}#.*\\n)*^ {10}${name}:.*\\n(?: {12}.*\\n)*`, 'm')
  const text = value === undefined ? '' : `${INPUT_INDENT}${name}: ${valueText(value)}\n`
  return entry.test(block) ? block.replace(entry, () => text) : block + text
}

function valueText(value: NonNullable<InputValue>): string {
  if (typeof value !== 'string') return `\${{ ${value.expression} }}`
  // Only outside a block is there room for the comment.
  if (inert(value) !== value) return `${quoted(inert(value))} # zizmor: ignore[obfuscation]`
  const lines = value.split('\n')
  const fitsBlock = lines.length > 1 && lines.every(line => /^\S(.*\S)?$/.test(line) && !/\p{Cc}/u.test(line))
  return fitsBlock ? ['|', ...lines].join(`\n${INPUT_INDENT}  `) : scalar(value)
}

function stepText(step: WorkflowStep): string {
  const field = ([name, value]: [string, string]): string => `${name}: ${scalar(inert(value))}`
  const lines =
    'uses' in step
      ? [`uses: ${step.uses}`, 'with:', ...Object.entries(step.with).map(entry => `  ${field(entry)}`)]
      : [field(['run', step.run]), ...(step.folder ? [field(['working-directory', step.folder.slice(0, -1)])] : [])]
  return `      - ${lines.join('\n        ')}\n`
}

/** A runner evaluates `${{` wherever it stands, even inside quotes. */
function inert(text: string): string {
  return text.replaceAll('${{', () => "${{ '${{' }}")
}

/** Plain where YAML reads back the same text. It would read `3.10` as 3.1, and `off` as false. */
function scalar(text: string): string {
  const isPlain = /^[\w./($][ -~]*$/.test(text) && !/: | #|[: ]$/.test(text)
  const isTyped = /^(y|n|yes|no|on|off|null|\.inf|\.nan|(?![1-9]\d{0,14}$)\.?\d[\w.:+-]*)$/i.test(text)
  return isPlain && !isTyped ? text : quoted(text)
}

function quoted(text: string): string {
  return /^[ -~]*$/.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text)
}
