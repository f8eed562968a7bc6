// What to tell the user when the sandbox does not start, or stops a command.

import { UserError } from '../core/errors.js'

/** The sandbox cannot be had here. The message gives both ways on. */
export class NoSandbox extends UserError {
  constructor(
    problem: string,
    /** What a machine's administrator could do about it. */
    readonly remedy?: 'install' | 'allow-namespaces',
  ) {
    super(`${problem}\nOr, to run commands unconfined, with all the access that you have, set:\n  sandbox: off`)
  }
}

export const APPARMOR = 'kernel.apparmor_restrict_unprivileged_userns'

/** `complaint` is what bubblewrap printed. */
export function notStarted(complaint: string): NoSandbox {
  const what = `The sandbox could not be set up, so the command was not run: ${complaint.trim()}\n`
  if (!/namespace|uid.map|RTM_NEW|not permitted|permission denied|make \/ slave/i.test(complaint))
    return new NoSandbox(`${what}It needs Linux 5.11 or later. Mend what it names.`)
  return new NoSandbox(
    `${what}On Ubuntu 24.04 and later, AppArmor restricts user namespaces. Run this first:\n` +
      `  sudo sysctl -w ${APPARMOR}=0\n` +
      'A container must allow user namespaces. Start it with:\n' +
      '  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined\n' +
      'Where the machine has them switched off, run:\n  sudo sysctl -w user.max_user_namespaces=15000',
    'allow-namespaces',
  )
}

/** What a command prints when it runs into the sandbox, and what the sandbox did. */
const OBSTACLES: [sign: RegExp, cause: string][] = [
  [
    /(?:docker|podman)\.sock|(?:connect to|reach) the Docker (?:daemon|API)|Docker daemon running|valid Docker environment|container runtime strategy|Error while fetching server API version|rootless Docker not found/i,
    "keeps commands from Docker, whose socket is as good as root's password",
  ],
  [
    /^(?:bwrap|unshare|firejail): |No usable sandbox|Failed to move to new namespace|SUID sandbox helper/m,
    'does not let a command start a sandbox of its own',
  ],
  [
    /^sudo: .*(?:no new privileges|must be owned by uid 0|owned by uid \d+, should be 0)/m,
    'does not let a command use sudo',
  ],
  [
    /(?:connect|socket).{0,80}(?:\/run\/\S+|\.s\.PGSQL\.\d+|mysqld?\.sock)/i,
    'keeps commands from the socket files of services. Connect to the service by TCP',
  ],
  [
    /\b(?:code E401|ENEEDAUTH|ERR_PNPM_FETCH_401)\b|Permission denied \(publickey|could not read Username for|Could not transfer .* 401/,
    'hides stored credentials from commands. Install private packages beforehand, or pass a token with validate-env',
  ],
  [
    /(?<!\w)(?:EROFS|EOVERFLOW)\b|Read-only file system|Value too large for defined data type/i,
    'does not let a command write to that place',
  ],
]

/** Says so if a failed command's output shows that the sandbox stood in its way. */
export function obstacleIn(output: string): string | undefined {
  const cause = OBSTACLES.find(([sign]) => sign.test(output))?.[1]
  return cause && `The sandbox ${cause}. If the command cannot do without that, set \`sandbox: off\`.`
}
