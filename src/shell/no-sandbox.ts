import { Fault } from '../core/errors.js'

/** The sandbox cannot be had here. The message gives both ways on. */
export class NoSandbox extends Fault {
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
