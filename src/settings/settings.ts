export type Mode = 'auto' | 'run' | 'propose' | 'publish' | 'gate'

/** The most milliseconds in a timeout. Node fires a longer timer at once. */
export const LONGEST_TIMER = 2 ** 31 - 1

/** US dollars for a million tokens. */
export interface Price {
  input: number
  output: number
  cached?: number
}

/** Every input, checked, with its default filled in. */
export interface Settings {
  goal?: string
  goalFile?: string
  threshold: number
  model: string
  mode: Mode

  apiKey?: string
  baseUrl?: string
  reviewModel?: string
  applyModel?: string
  fallbackModel?: string
  modelOptions: Record<string, unknown>
  /** How long the endpoint may stay silent, in milliseconds. */
  modelTimeout: number
  /** By model name. The key `*` is for every model that is not named. */
  price: Record<string, Price>

  instructions?: string
  promptsDir?: string
  images: string[]
  selfReflect: boolean

  workingDirectory: string
  /** Empty means all. */
  paths: string[]
  exclude: string[]
  protectedPaths: string[]

  format?: string
  validate: string[]
  validateEnv: string[]
  /** In milliseconds. */
  validateTimeout: number
  maxRepairs: number

  rounds: number
  contextTokens: number
  maxTokens: number
  maxCost?: number
  maxChangedLines: number

  githubToken?: string
  branch?: string
  base?: string
  labels: string[]
  reviewers: string[]
  draft: boolean
  signCommits: boolean
  autoMergeThreshold?: number
  maxOpenPrs: number
  dryRun: boolean
  proposal?: string

  pullRequest?: number
  suggestionsThreshold: number | 'off'
  overrideLabel?: string
}
