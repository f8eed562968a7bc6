export const extensions = (names: string): RegExp => new RegExp(`\\.(?:${names.trim().split(/\s+/).join('|')})$`, 'i')

const PROGRAM_NAME = extensions(`
  [cm]?[jt]sx? py[iw]? rb php phtml pl pm lua r go rs java kts? scala groovy gradle swift dart cs fs vb c cc cpp cxx
  h hh hpp m mm s asm zig nim exs? erl hs ml clj el sql sh bash zsh fish ps1 psm1 bat cmd vbs tcl awk mk cmake tf sol
  bicep nix html? vue svelte`)
const BUILD_FILE = /(?:^|\/)(?:(?:GNU)?makefile|dockerfile|containerfile|jenkinsfile|rakefile|gemfile|configure)$/i
/** YAML that a machine runs: the pipelines of CI services, Ansible's tasks and Helm's templates. */
const RUN_YAML =
  /(?:^|\/)(?:\.(?:gitlab|circleci|buildkite|woodpecker|semaphore|tekton|github\/actions)\/.+|(?:workflows|(?:\.?azure-|\.)?pipelines|tasks|handlers|playbooks|templates)\/[^/]+|[^/]*(?:pipelines?|gitlab-ci))\.ya?ml$/i

/** Whether a file at this path is run or compiled. */
export function hasProgramName(path: string): boolean {
  return PROGRAM_NAME.test(path) || BUILD_FILE.test(path) || RUN_YAML.test(path)
}
