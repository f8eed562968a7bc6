// The shell code around a model's own command. All of it runs in the sandbox, on an overlay of the working tree.
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isInstalledFolder } from '../repo/tool-folders.js'
import { MODEL_RUN_FOLDER } from './mounts.js'
import { entriesOf, isFolder, upFrom } from './places.js'
import type { Script } from './process-group.js'

/**
 * The names of the files in `MODEL_RUN_FOLDER` through which we and this shell code pass each other paths and contents.
 */
export const HANDED = {
  remove: 'remove',
  files: 'files',
  added: 'added',
  changed: 'changed',
  deleted: 'deleted',
  written: 'written',
}
const at = (name: keyof typeof HANDED): string => `${MODEL_RUN_FOLDER}/${HANDED[name]}`

/** Without these, package managers wait for minutes on a network that is not there. */
const OFFLINE = {
  npm_config_offline: 'true',
  UV_OFFLINE: '1',
  CARGO_NET_OFFLINE: 'true',
  GOPROXY: 'off',
  PIP_RETRIES: '0',
}

/** New files are staged, so that `git grep` finds them and `git stash` takes them away. */
const SET_UP = `xargs -0 rm -rf -- <${at('remove')} && cp -RPp ${at('files')}/. . && git update-index --add --replace -z --stdin <${at('added')}`

/** An index of its own, so that a script which stages or commits hides nothing. */
const OWN_INDEX = `GIT_INDEX_FILE=${MODEL_RUN_FOLDER}/index`
const REMEMBER = `git add --all && cp "$(git rev-parse --git-path index)" ${MODEL_RUN_FOLDER}/index`
const COLLECT = `${OWN_INDEX} git ls-files -z --deleted >${at('deleted')} &&
  ${OWN_INDEX} git ls-files -z --modified --others --exclude-standard >${at('changed')} && mkdir ${at('written')} &&
  { xargs -0 -r cp -P --parents -t ${at('written')} -- <${at('changed')} 2>/dev/null || :; }`

interface ModelScriptOptions extends Pick<Script, 'directory' | 'env'> {
  /** The working directory from the repository's root. */
  prefix: string
  keepsFiles: boolean
}

/** The command that goes from the working directory to the repository's root. */
export function toRoot(prefix: string): string {
  return `cd ./${prefix.replace(/[^/]+/g, '..')}`
}

export function modelScript(
  command: string,
  { directory, prefix, env, keepsFiles }: ModelScriptOptions,
): Pick<Script, 'script' | 'args' | 'directory' | 'env'> {
  const script = [
    `${toRoot(prefix)} && ${SET_UP} && rm ${at('remove')}${keepsFiles ? ` && ${REMEMBER}` : ''} || exit 125`,
    `(cd "./$2" && PATH=$3$PATH && exec "\${BASH:-sh}" ${keepsFiles ? '-e -o pipefail ' : ''}-c "$1" sh) || exit`,
    ...(keepsFiles ? [COLLECT] : []),
  ]
  // Python would otherwise trust what it compiled before a `git stash` in the same second.
  const variables = { ...env, ...OFFLINE, PYTHONDONTWRITEBYTECODE: '1' }
  const path = installedPrograms(directory, prefix, env).map(folder => `${folder}:`)
  return { script: script.join('\n'), args: [command, prefix, path.join('')], directory, env: variables }
}

/**
 * The folders of the programs that were installed for the project, such as `node_modules/.bin` and a virtual environment's
 * `bin`, the nearest first. A virtual environment that the user has activated is not displaced.
 */
function installedPrograms(directory: string, prefix: string, env: Script['env']): string[] {
  return upFrom(directory)
    .slice(0, prefix.split('/').length)
    .flatMap(folder => entriesOf(folder))
    .filter(path => isInstalledFolder(dirname(path), basename(path)))
    .filter(path => !(env.VIRTUAL_ENV && existsSync(join(path, 'pyvenv.cfg'))))
    .flatMap(folder => [join(folder, '.bin'), join(folder, 'bin')])
    .filter(folder => isFolder(folder) && !folder.includes(':'))
}
