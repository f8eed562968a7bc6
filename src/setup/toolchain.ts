/** One step of a workflow. Paths in it are from the repository's root. */
export type WorkflowStep = { run: string; folder?: string } | { uses: string; with: Record<string, string> }

/** The files of one folder of the repository, by their paths from it. */
export interface Folder {
  /** From the repository's root: empty, or ending in a slash. */
  prefix: string
  paths: readonly string[]
  has(path: string): boolean
  /** Empty for a file that is missing. */
  read(path: string): string
  isExecutable(path: string): boolean
  /** The closest folder, this one or one above, that holds any of these files. */
  nearest(...names: string[]): Folder | undefined
}

/** How one project is worked on. Its commands run in its folder. */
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
  /** What only the linter needs. */
  lintSetup?: WorkflowStep[]
  /** What could not be told, or was guessed. */
  doubts?: string[]
}

export interface Ecosystem {
  /** Any of these files makes a folder a project. */
  manifests: string[]
  /** With any of these, a project inside another of its kind stands alone and is not a member of a workspace. */
  standsAlone: string[]
  read(folder: Folder): Toolchain
}

/** The value beside the first condition that holds. */
export function firstOf<T>(...choices: [condition: unknown, value: T][]): T | undefined {
  return choices.find(([condition]) => condition)?.[1]
}

/** A step for each command that is given. */
export function commandsIn({ prefix }: Folder, ...commands: (string | false | undefined)[]): WorkflowStep[] {
  return commands.flatMap(run => (run ? { run, folder: prefix } : []))
}

/** The path from the root of the closest of these files. */
export function nearestFile(folder: Folder, ...names: string[]): string | undefined {
  const found = folder.nearest(...names)
  return found && found.prefix + names.find(found.has)
}

/** A TOML file in the one spelling that the patterns here expect: double quotes, and no comments or indentation. */
export function plainToml(folder: Folder, path: string): string {
  return folder
    .read(path)
    .replace(/"(?:\\.|[^"\\\n])*"|'([^'\n]*)'|#.*/g, (text, literal?: string) =>
      literal === undefined ? text.replace(/^#.*/, '') : JSON.stringify(literal),
    )
    .replaceAll('\t', ' ')
    .replace(/^ +/gm, '')
    .replace(/^\[[\w". -]+\]/gm, header => header.replace(/[ "]/g, ''))
}
