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
