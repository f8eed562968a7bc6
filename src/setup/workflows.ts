import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { parseDocument, type YAMLMap, type YAMLSeq } from 'yaml'
import { readSavedText } from '../core/saved-text.js'
import type { Detected } from './detect.js'
import {
  actionScalar,
  APP_TOKEN,
  EXAMPLE_ACTION,
  replaceSetup,
  scalar,
  secretScalar,
  setInput,
  type InputValue,
} from './fill.js'

// The examples are the only source of these files. The bundler copies one only when its URL is written out.
export const WORKFLOWS = {
  dispatch: {
    file: 'reflectdiff.yml',
    does: 'takes a goal from the Actions tab',
    example: new URL('../../examples/workflows/dispatch.yml', import.meta.url),
  },
  requests: {
    file: 'reflectdiff-requests.yml',
    does: 'answers requests in comments',
    example: new URL('../../examples/workflows/requests.yml', import.meta.url),
  },
  gate: {
    file: 'reflectdiff-gate.yml',
    does: 'scores every pull request',
    example: new URL('../../examples/workflows/gate.yml', import.meta.url),
  },
  forks: {
    file: 'reflectdiff-gate-forks.yml',
    does: 'starts the gate for forks and Dependabot',
    example: new URL('../../examples/workflows/gate-forks.yml', import.meta.url),
  },
  lint: {
    file: 'reflectdiff-lint.yml',
    does: "fixes the linter's findings every night",
    example: new URL('../../examples/workflows/fix-lint.yml', import.meta.url),
  },
}

export type WorkflowName = keyof typeof WORKFLOWS

/** The inputs that the gate shares with the workflows that change code. */
const SHARED_INPUT =
  /^(model(-options|-timeout)?|(review|fallback)-model|base-url|price|threshold|instructions|prompts-dir|exclude|look-ups|(context|max)-tokens|max-cost|working-directory)$/
/** The inputs that only some workflows have a use for. An appeal runs the gate, so requests take the gate's too. */
const ONLY_FOR: Record<string, WorkflowName[]> = {
  'suggestions-threshold': ['gate', 'requests'],
  'override-label': ['gate', 'requests'],
  trigger: ['gate', 'requests'],
  prepare: ['lint'],
}

export interface Choices {
  /** What follows `uses:`. */
  action: string
  defaultBranch: string
  /** Push with a GitHub App's token. */
  app: boolean
  /** The inputs that the user gave, by their dashed names. They win over what was found. */
  given: Record<string, InputValue>
  /** The variables in `validate-env` that the workflows fill from repository secrets of the same names. */
  testSecrets: string[]
  /** `base` was given. */
  gatesOtherBranch: boolean
  /** The price of every model is known. */
  isPriced: boolean
}

/** The inputs that hold the project's commands. */
export function commandInputs({ lint, format, regenerate, validate }: Detected): Record<string, string | undefined> {
  return {
    prepare: lint.join('\n') || undefined,
    format: format.join('; ') || undefined,
    regenerate: regenerate.join('\n') || undefined,
    validate: validate.join('\n') || undefined,
  }
}

export function workflowText(
  name: WorkflowName,
  detected: Detected,
  choices: Choices,
  written: WorkflowName[],
): string {
  const { given, defaultBranch } = choices
  const document = parseDocument(exampleText(name, given.trigger), { compat: 'yaml-1.1' })
  const chosen: Choices['given'] = { ...commandInputs(detected), ...given }
  // On dispatch the threshold is a field of the form, so the user's is its default.
  if (name === 'dispatch' && typeof given.threshold === 'string') {
    document.setIn(['on', 'workflow_dispatch', 'inputs', 'threshold', 'default'], given.threshold)
    delete chosen.threshold
  }
  const branches = document.getIn(['on', 'pull_request', 'branches']) as YAMLSeq | undefined
  branches?.set(0, scalar(defaultBranch.replace(/[+!]/g, '\\$&')))
  const followed = document.getIn(['on', 'workflow_run', 'workflows']) as YAMLSeq | undefined
  if (followed) {
    const titles = written.map(other => parseDocument(exampleText(other)).get('name'))
    followed.items = followed.items.filter(title => titles.includes(String(title)))
  }

  // An App's push starts the gate by itself.
  if (name === 'requests' && choices.app) document.deleteIn(['jobs', 'gate'])
  for (const { value: job } of (document.get('jobs') as YAMLMap<unknown, YAMLMap>).items) {
    const steps = job?.get('steps') as YAMLSeq<YAMLMap> | undefined
    const step = steps?.items.find(one => one.get('uses') === EXAMPLE_ACTION)
    if (!job || !steps || !step) continue
    step.set('uses', actionScalar(choices.action))
    const inputs = step.get('with') as YAMLMap
    const isGate = inputs.get('mode') === 'gate'
    for (const [input, value] of Object.entries(chosen))
      if (ONLY_FOR[input] ? ONLY_FOR[input].includes(name) : !isGate || SHARED_INPUT.test(input))
        setInput(inputs, input, value)
    // After another workflow, the gate takes the default branch for the base unless it is told.
    if (name === 'gate' && choices.gatesOtherBranch) setInput(inputs, 'base', defaultBranch)
    // `max-cost` needs a price. Without one, tokens limit what a stranger can spend.
    if (!choices.isPriced && inputs.delete('max-cost') && !given['max-tokens']) setInput(inputs, 'max-tokens', '500000')
    if (!replaceSetup(document, steps, [...detected.setup, ...(name === 'lint' ? detected.lintSetup : [])])) continue
    for (const [input, value] of detected.checkout) steps.setIn([0, 'with', input], scalar(value))
    for (const secret of choices.testSecrets) step.setIn(['env', secret], secretScalar(secret))
    if (detected.runner) job.set('runs-on', detected.runner)
    if (!choices.app) continue
    // After the set-up, so that no install script finds the token. It may do only what the job's own may.
    const permissions = Object.entries((job.get('permissions') as YAMLMap).toJSON() as object).map(([scope, level]) => [
      `permission-${scope}`,
      level,
    ])
    const app = {
      'client-id': '${{ vars.REFLECTDIFF_CLIENT_ID }}',
      'private-key': secretScalar('REFLECTDIFF_PRIVATE_KEY'),
    }
    const minting = document.createNode({
      id: 'app',
      uses: actionScalar(APP_TOKEN),
      with: { ...app, ...Object.fromEntries(permissions) },
    })
    steps.items.splice(steps.items.indexOf(step), 0, minting as YAMLMap)
    setInput(inputs, 'github-token', { expression: 'steps.app.outputs.token' })
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true, doubleQuotedAsJSON: true })
}

/** An example, with the names that its files and its trigger have here. A job's condition names the trigger's label too. */
function exampleText(name: WorkflowName, trigger?: InputValue): string {
  const text = Object.values(WORKFLOWS).reduce(
    (text, { file, example }) => text.replaceAll(` ${basename(String(example))}`, ` ${file}`),
    readSavedText(readFileSync(WORKFLOWS[name].example)),
  )
  if (typeof trigger !== 'string') return text
  return text.replace(/(?<=['"])(\/?)reflectdiff(?=['"])/g, (_, slash) =>
    slash ? trigger : trigger.replace(/^\//, ''),
  )
}
