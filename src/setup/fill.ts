// Edits an example workflow as a YAML document, so that its comments stay and whatever is put into it stays text.
import { isMap, isScalar, Scalar, type Document, type YAMLMap, type YAMLSeq } from 'yaml'
import type { WorkflowStep } from './toolchain.js'

export const EXAMPLE_ACTION = 'OWNER/reflectdiff@v1'
export const APP_TOKEN = 'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1'

/** Text, or a workflow expression that is meant as one. Undefined takes the input out. */
export type InputValue = string | { expression: string } | undefined

export const isPinned = (action: string): boolean => /@[\da-f]{40}\b|^\.\//.test(action)

export function scalar(value: NonNullable<InputValue>): Scalar {
  if (typeof value !== 'string') return new Scalar(`\${{ ${value.expression} }}`)
  // A runner evaluates `${{` wherever it stands, even inside quotes.
  const inert = value.replaceAll('${{', () => "${{ '${{' }}")
  if (inert !== value)
    return Object.assign(new Scalar(inert), { type: Scalar.QUOTE_DOUBLE, comment: ' zizmor: ignore[obfuscation]' })
  if (/^([1-9]\d{0,8}|true|false)$/.test(value)) return new Scalar(JSON.parse(value))
  return new Scalar(value.includes('\n') ? `${value}\n` : value)
}

export function secretScalar(name: string): Scalar {
  return Object.assign(scalar({ expression: `secrets.${name}` }), { comment: ' zizmor: ignore[secrets-outside-env]' })
}

/** What follows `uses:`. zizmor wants a commit there, which only the user can name. */
export function actionScalar(action: string): Scalar {
  const [name, version] = action.split(' #')
  return Object.assign(new Scalar(name), { comment: isPinned(action) ? version : ' zizmor: ignore[unpinned-uses]' })
}

/** Replaces an input, and drops the comment above it, which was about the example's value. */
export function setInput(inputs: YAMLMap, name: string, value: InputValue): void {
  const pair = inputs.items.find(({ key }) => String(key) === name)
  if (isScalar(pair?.key)) pair.key.commentBefore = undefined
  if (value === undefined) inputs.delete(name)
  else inputs.set(name, scalar(value))
}

/** Puts steps in place of those that set up the example's own project. A job without those is left alone. */
export function replaceSetup(document: Document, steps: YAMLSeq, setup: WorkflowStep[]): boolean {
  const at = steps.items.findIndex(step => isMap(step) && step.get('run') === 'npm ci')
  const nodes = setup.map(step =>
    'run' in step
      ? { run: scalar(step.run), 'working-directory': step.folder ? scalar(step.folder.slice(0, -1)) : undefined }
      : {
          uses: actionScalar(step.uses),
          with:
            Object.keys(step.with).length > 0
              ? Object.fromEntries(Object.entries(step.with).map(([name, text]) => [name, scalar(text)]))
              : undefined,
        },
  )
  if (at > 0) steps.items.splice(at - 1, 2, ...nodes.map(node => document.createNode(node)))
  return at > 0
}
