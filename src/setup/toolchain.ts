// What is known of one project, and the helpers that each ecosystem's table is written with.
import { shellWord } from '../core/text.js'

/** One step of a workflow. Paths in it are from the repository's root. */
export type WorkflowStep = { run: string; folder?: string } | Action
export type Action = { uses: string; with: Record<string, string> }

/** The files of one folder of the repository, by their paths from it. */
export interface Folder {
  /** From the repository's root: empty, or ending in a slash. */
  prefix: string
  paths: readonly string[]
  has(path: string): boolean
  /** Empty for a file that is missing. */
  read(path: string): string
  /** What a JSON or TOML file holds under a dotted key, if anything. */
  value(path: string, key: string): unknown
  isExecutable(path: string): boolean
  /** Another folder, by its prefix. */
  at(prefix: string): Folder
  /** The closest folder, this one or one above, that holds any of these files. */
  nearest(...names: string[]): Folder | undefined
}

/** How one project is worked on, as far as its manifests tell. Its commands run in its folder. */
export interface Toolchain {
  name: string
  setup: WorkflowStep[]
  test?: string
  /** May hold `{files}`. */
  format?: string
  /** Brings the lock file up to date with the manifest. */
  lock?: string
  /** Prints nothing when it finds nothing, so that a clean night costs no model call. */
  lint?: string
  /** What `format` and `lock` need, which the project's CI has no reason to install. */
  tools?: WorkflowStep[]
  /** What only the linter needs. */
  lintSetup?: WorkflowStep[]
  /** What could not be told, or was guessed. */
  doubts?: (string | false | undefined)[]
}

export interface Ecosystem {
  /** Any of these files makes a folder a project. */
  manifests: string[]
  /** With any of these, a project inside another of its kind stands alone and is not a member of a workspace. */
  standsAlone: string[]
  /** The commands in CI that install dependencies or tools. */
  installs?: RegExp
  /** The commands in CI that build, test or check the code. */
  checks: RegExp
  /** `habits` is the text of the project's CI, hooks and task files, which shows the tools that it really runs. */
  read(folder: Folder, habits: string): Toolchain
}

/** The value beside the first condition that holds. */
export const firstOf = <T>(...choices: [condition: unknown, value: T][]): T | undefined =>
  choices.find(([condition]) => condition)?.[1]

/** A step for each command that is given. */
export const commandsIn = ({ prefix }: Folder, ...commands: (string | false | undefined)[]): WorkflowStep[] =>
  commands.flatMap(run => (run ? { run, folder: prefix } : []))

/** The version of a language that asdf or mise is told to use, under any of its `names`, such as `node|nodejs`. */
export function pinned(folder: Folder, names: string): string | undefined {
  const files = ['.tool-versions', 'mise.toml', '.mise.toml']
  const text = files.map(file => folder.nearest(file)?.read(file)).join('\n')
  return new RegExp(`^(?:${names})[ \\t=]+["'[]*(?:[a-z]+-)?v?(\\d[\\d.]*)`, 'm').exec(text)?.[1]
}

/** A command that runs in a subfolder, which is empty or ends in a slash. */
export const inFolder = (at: string, command: string): string =>
  at ? `(cd ${shellWord(at.replace(/^-/, './-').slice(0, -1))} && ${command})` : command
