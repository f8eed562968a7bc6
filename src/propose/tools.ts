import type { Asker, Checkout, Policy, Shell, Trees } from '../core/ports.js'
import type { Settings } from '../settings/settings.js'
import type { FileChange } from '../patch/index.js'

/** What it takes to turn a model's reply into changes. */
export interface DraftingTools extends Asker {
  settings: Settings
  policy: Policy
  /** The files, such as `package.json`, that say what the `validate` commands really run. */
  manifests?: Map<string, string>
  /** Runs the user's formatter on `files`, with the edits `under` them in place. */
  format(files: FileChange[], under?: readonly FileChange[]): Promise<FileChange[]>
}

/** What it takes to propose. */
export interface Tools extends Omit<DraftingTools, 'format'> {
  trees: Trees
  checkout: Checkout
  shell: Shell
}
