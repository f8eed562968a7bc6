export const id = 864;
export const ids = [864];
export const modules = {

/***/ 1163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5086);
/* harmony import */ var _commit_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4041);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1366);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6540);












/** The files of the checkout, as they are on disk or in its last commit. */
async function openFiles(repository, { from, settings, rulesFrom }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)(repository),
        from === 'head' ? (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, repository.head) : null,
    ]);
    const ignoreFiles = rulesFrom
        ? await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(repository.git, rulesFrom, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, rulesFrom)).keys()])
        : await readIgnoreFiles(repository, worktree, head);
    const policy = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ ...settings, prefix, ignoreFiles });
    const files = (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(checkoutStore(repository, worktree, head), policy, prefix);
    const allHidden = (await files.paths()).length === 0 && policy.whyHidden(`${prefix}any-file`);
    if (!allHidden)
        return files;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`Every file in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
}
function checkoutStore(repository, worktree, head) {
    const { root, git, prefix } = repository;
    const listed = head ?? worktree;
    const peek = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .createPeek */ .GJ)(root);
    function whyAbsent(path) {
        const entry = listed.get(path);
        if (!entry) {
            // A submodule that is not checked out looks like an empty folder on disk.
            const above = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).find(folder => listed.get(folder)?.mode === _git_js__WEBPACK_IMPORTED_MODULE_9__/* .SUBMODULE */ .NG);
            return above && `is inside the submodule ${above}`;
        }
        const sparse = worktree.get(path)?.mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .SPARSE */ .tA && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path));
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .whyNotAFile */ .BX)(path, entry) ?? (sparse ? 'is not checked out' : undefined);
    }
    async function whyFiltered(path, filter) {
        if (filter === undefined)
            return undefined;
        // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
        if (filter === 'lfs')
            return head ? 'is stored in Git LFS' : undefined;
        const concealed = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .conceals */ .p7)(git, filter, path, (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)));
        return concealed ? `has text that the git filter "${filter}" keeps out of the repository` : undefined;
    }
    async function read(paths) {
        const entries = [];
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, paths.filter(path => !whyAbsent(path)));
        const committed = [];
        const unlisted = [];
        for (const path of paths) {
            const entry = listed.get(path);
            const refused = whyAbsent(path) ?? (await whyFiltered(path, filters.get(path)));
            if (refused)
                entries.push([path, { refused }]);
            else if (!entry)
                unlisted.push(path);
            else if (head)
                committed.push([path, entry]);
            else
                entries.push([path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)]);
        }
        const others = [
            await (0,_commit_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommitted */ .r3)(repository, committed),
            await readUnlisted(repository, unlisted, head && worktree),
        ];
        return new Map([entries, ...others].flatMap(list => [...list]).flatMap(([path, entry]) => (entry ? [[path, entry]] : [])));
    }
    const grep = (0,_grep_js__WEBPACK_IMPORTED_MODULE_10__/* .grepIn */ .O)(git, {
        prefix,
        commit: head ? repository.head : undefined,
        untracked: [...worktree.values()].some(({ mode }) => mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .UNTRACKED */ .iC),
    });
    const withheld = new Map();
    /** Even the number of hits in a filtered file would let its text be guessed, a letter at a time. */
    const find = async (texts) => {
        const hits = await grep(texts);
        const fresh = [...new Set(hits.map(({ path }) => path))].filter(path => !withheld.has(path));
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, fresh);
        for (const path of fresh)
            withheld.set(path, (await whyFiltered(path, filters.get(path))) !== undefined);
        return hits.filter(({ path }) => !withheld.get(path));
    };
    return {
        paths: [...listed.keys()].filter(path => !whyAbsent(path)),
        read,
        find,
        // A committed file that is gone from the disk can still be found by its path.
        peek: path => peek(path) ?? (head ? (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)('') : undefined),
    };
}
/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted({ git, root }, paths, uncommitted) {
    const entries = new Map();
    for (const path of paths) {
        const found = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path);
        const inTheWay = found && 'text' in found;
        const refused = 'is ignored, or appeared during the run';
        entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found);
    }
    // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
    const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('');
    const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] };
    const ignored = input ? (0,_git_js__WEBPACK_IMPORTED_MODULE_9__/* .splitNul */ .K5)(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : [];
    for (const path of ignored)
        entries.set(path.slice(2), { refused: 'is ignored by git' });
    return entries;
}
/** Rules on disk hide files of the last commit too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles({ git, root, prefix, head: commit }, worktree, head) {
    const onDisk = (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesOnDisk */ .ss)(root, [...(0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ignorePathsAbove */ .uV)(prefix), ...worktree.keys()]);
    if (!head || !commit)
        return onDisk;
    return [...onDisk, ...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(git, commit, [...head.keys()]))];
}


/***/ }),

/***/ 8366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ openShell)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/policy/redact.ts
var policy_redact = __webpack_require__(6509);
;// CONCATENATED MODULE: ./src/shell/environment.ts

/** Writing to these files sets outputs, variables and the PATH for the steps that follow. */
const COMMAND_FILE = /^(GITHUB|GITEA|FORGEJO)_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
/** The Action's inputs and saved state, and the runner's access to caches, artifacts and identity tokens. */
const FROM_RUNNER = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_)/i;
const GIT_SETTING = /^GIT_CONFIG_(COUNT|PARAMETERS|(KEY|VALUE)_\d+)$/;
/** A shorter secret inside a longer value is more likely a coincidence than a copy. */
const DISTINCTIVE_LENGTH = 12;
/** The user's environment, less what a project's own commands must not see. */
function scrubEnvironment(env, allow, secrets) {
    const variables = Object.entries(env).filter((entry) => entry[1] !== undefined);
    const allowed = new Set(allow.map(name => name.toUpperCase()));
    const isAllowed = (name) => allowed.has(name.toUpperCase());
    // A password in a proxy's or a database's URL is redacted, but commands need the URL. So is what the user let through.
    const plain = variables.filter(([name]) => !(0,policy_redact/* isSecretName */.eh)(name) || isAllowed(name));
    const visible = new Set((0,policy_redact/* secretsIn */.VY)(Object.fromEntries(plain)));
    const named = new Set(variables.filter(entry => !plain.includes(entry)).map(([, value]) => value.trim()));
    const guarded = [...secrets, ...(0,policy_redact/* secretsIn */.VY)(env)].filter(secret => secret.length >= DISTINCTIVE_LENGTH && (named.has(secret) || !visible.has(secret)));
    const holdsSecret = (value) => guarded.some(secret => value.includes(secret));
    // git refuses to start when only some of these variables are there.
    const gitHoldsSecret = variables.some(([name, value]) => GIT_SETTING.test(name) && (holdsSecret(value) || /extraheader/i.test(value)));
    const scrubbed = { env: {}, withheld: [] };
    for (const [name, value] of variables) {
        if (COMMAND_FILE.test(name))
            continue;
        const secret = GIT_SETTING.test(name) ? gitHoldsSecret : (0,policy_redact/* isSecretName */.eh)(name) || holdsSecret(value);
        if (isAllowed(name) || !(secret || FROM_RUNNER.test(name)))
            scrubbed.env[name] = value;
        else
            scrubbed.withheld.push(name);
    }
    return scrubbed;
}

;// CONCATENATED MODULE: ./src/shell/places.ts


/** Whether `path` is `folder` or lies below it. */
function isWithin(path, folder) {
    return path === folder || path.startsWith((0,external_node_path_.join)(folder, '/'));
}
/** The path and each folder above it. */
function upFrom(path) {
    return (0,external_node_path_.dirname)(path) === path ? [path] : [path, ...upFrom((0,external_node_path_.dirname)(path))];
}
/** The path with its links followed, as far as it exists. */
function real(path) {
    return (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.realpathSync)(path) : (0,external_node_path_.join)(real((0,external_node_path_.dirname)(path)), (0,external_node_path_.basename)(path));
}
/** The paths in a folder. One that is missing, or closed to us, has none. */
function entriesOf(folder, name = /^/) {
    try {
        return (0,external_node_fs_.readdirSync)(folder).flatMap(entry => (name.test(entry) ? (0,external_node_path_.join)(folder, entry) : []));
    }
    catch {
        return [];
    }
}
/** A file's text. One that is missing, or closed to us, has none. */
function textOf(file) {
    try {
        return (0,external_node_fs_.statSync)(file).isFile() ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '';
    }
    catch {
        return '';
    }
}

;// CONCATENATED MODULE: ./src/shell/hidden.ts





const words = (text) => text.trim().split(/\s+/);
const IN_HOME = words(`
  .ssh .gnupg .aws .azure .kube .docker .oci .netrc .git-credentials .git-credential-cache .pypirc .pgpass .my.cnf
  .vault-token .password-store .terraformrc .terraform.d/credentials.tfrc.json .gem/credentials .m2/settings.xml
  .gradle/gradle.properties .composer/auth.json .cache/git/credential .cache/huggingface/token .local/share/keyrings
  .local/share/uv/credentials .bash_history .zsh_history .claude .claude.json .codex`);
const IN_CONFIG = words('gh hub glab-cli gcloud git/credentials containers/auth.json pypoetry/auth.toml rclone sops op');
const NAMED_BY = words(`
  SSH_AUTH_SOCK GPG_AGENT_INFO GNUPGHOME DOCKER_HOST CONTAINER_HOST DOCKER_CONFIG DOCKER_CERT_PATH GH_CONFIG_DIR
  KUBECONFIG NETRC AWS_CONFIG_FILE AZURE_CONFIG_DIR CLOUDSDK_CONFIG XDG_RUNTIME_DIR`);
const BESIDE_RUNNER = words('.credentials .credentials_rsaparams .credentials_migrated .runner _diag');
/** What actions/checkout stores, the command files, and the scripts of steps, which have their secrets filled in. */
const IN_RUNNER_TEMP = /^git-credentials-|^_runner_file_commands$|^[\da-f-]{36}\.(sh|ps1|py)$/;
const SECRET_SETTING = /(^|\])[ \t]*[^\s=[]*(extraheader|helper|_auth|token|password|pass|secret|\bkey)[ \t]*=(\\\r?\n|.)*/gim;
const USER_IN_URL = /(https?:\/\/)[^\s/"]*@/gi;
/** The files, folders and sockets that a confined command must find empty. They need not exist. */
function hiddenPaths({ env, allow, home, root }) {
    const homes = [home, (0,external_node_os_.homedir)(), '/root'];
    const configs = [env.XDG_CONFIG_HOME, ...homes.map(folder => (0,external_node_path_.join)(folder, '.config'))];
    const cargoHomes = [env.CARGO_HOME, ...homes.map(folder => (0,external_node_path_.join)(folder, '.cargo'))];
    const named = Object.keys(env)
        .filter(name => NAMED_BY.includes(name) || ((0,policy_redact/* isSecretName */.eh)(name) && /(FILE|CREDENTIALS|_PATH)$/.test(name)))
        .filter(name => !allow.includes(name) || /SOCK|HOST/.test(name))
        .flatMap(name => env[name]?.split(':') ?? []);
    const sockets = [...textOf('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map(match => match[1]);
    const runners = [process.execPath, env.RUNNER_TEMP || root].flatMap(upFrom);
    return [
        ...inEach(homes, IN_HOME),
        ...inEach(configs, IN_CONFIG),
        ...inEach(cargoHomes, ['credentials', 'credentials.toml']),
        ...inEach(runners, BESIDE_RUNNER),
        ...(env.RUNNER_TEMP ? entriesOf(env.RUNNER_TEMP, IN_RUNNER_TEMP) : []),
        ...['/etc/shadow', '/etc/gshadow', '/etc/ssl/private', ...entriesOf('/etc/ssh', /_key$/)],
        ...[...named, ...sockets].filter(external_node_path_.isAbsolute),
    ];
}
/** Git's configuration files, with those that they include. */
function gitConfigs({ env, home, gitDirs }) {
    const withModules = (folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'HEAD'))
        ? [folder, ...withModules((0,external_node_path_.join)(folder, 'modules'))]
        : entriesOf(folder).flatMap(withModules);
    const files = new Set([
        ...inEach(gitDirs.flatMap(withModules), ['config', 'config.worktree']),
        ...inEach([env.XDG_CONFIG_HOME, (0,external_node_path_.join)(home, '.config')], ['git/config']),
        ...[env.GIT_CONFIG_GLOBAL, env.GIT_CONFIG_SYSTEM, (0,external_node_path_.join)(home, '.gitconfig'), '/etc/gitconfig'].flatMap(given),
    ]);
    for (const file of files)
        for (const path of settingsNamed('path', file))
            files.add(real((0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), inHome(path, home))));
    return [...files];
}
/** The files that tools need for their settings, and that hold credentials, each with a text that holds none. */
function censoredFiles(surroundings) {
    const { env, home } = surroundings;
    const npm = [env.NPM_CONFIG_USERCONFIG, env.npm_config_userconfig, ...inEach([home, (0,external_node_os_.homedir)()], ['.npmrc'])];
    const others = [
        ...gitConfigs(surroundings),
        ...inEach([env.XDG_CONFIG_HOME || (0,external_node_path_.join)(home, '.config')], ['pip/pip.conf', 'uv/uv.toml', 'go/env']),
        ...inEach([env.CARGO_HOME || (0,external_node_path_.join)(home, '.cargo')], ['config.toml', 'config']),
        ...inEach([home, '/etc'], ['.pip/pip.conf', 'pip.conf', 'npmrc']),
    ];
    const censor = (text) => text
        .replace(SECRET_SETTING, '$1')
        .replace(/^[ \t]*(npmAuth\w+|[\w-]+_password):.*/gm, '')
        .replace(USER_IN_URL, '$1');
    const onlySettings = (text) => text.replace(/^(?![ \t]*[\w@:.[\]-]+[ \t]*=).+/gm, '');
    const texts = [
        ...[...others, (0,external_node_path_.join)(home, '.yarnrc.yml')].map(file => [file, censor(textOf(file))]),
        ...npm.flatMap(given).map(file => [file, onlySettings(censor(textOf(file)))]),
    ];
    return new Map(texts.filter(([file, text]) => text !== textOf(file)));
}
/** The files that git's `store` helper was told to keep passwords in. */
function credentialStores(surroundings) {
    return gitConfigs(surroundings)
        .flatMap(file => settingsNamed('helper', file))
        .flatMap(helper => /--file[= ]+'?([^\s']+)/.exec(helper)?.[1] ?? [])
        .map(path => (0,external_node_path_.resolve)(surroundings.root, inHome(path, surroundings.home)));
}
/** The values of a key, in any section of a file in git's format. */
function settingsNamed(key, file) {
    const setting = new RegExp(`(?:^|\\])[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n#;]+)`, 'gim');
    return [...textOf(file).matchAll(setting)].map(match => match[1].trim());
}
function inHome(path, home) {
    return path.replace(/^~(?=\/)/, () => home);
}
function given(path) {
    return path ? [(0,external_node_path_.resolve)(path)] : [];
}
function inEach(folders, names) {
    return folders.flatMap(given).flatMap(folder => names.map(name => (0,external_node_path_.join)(folder, name)));
}

;// CONCATENATED MODULE: ./src/shell/mounts.ts




/**
 * The file system as one command sees it, as bubblewrap's arguments.
 * `mentions` is any text that may name paths which the command needs. Stand-ins for files are written to `scratch`.
 */
function mountArguments(surroundings, { folders, except }, mentions, scratch) {
    const { home, root, gitDirs } = surroundings;
    const mounts = new Map();
    const add = (...mount) => mounts.set(mount.at(-1), mount);
    const show = (path) => (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink()
        ? add('--symlink', (0,external_node_fs_.readlinkSync)(path), path)
        : add('--ro-bind-try', path, path);
    const isWritable = (path) => folders.some(folder => isWithin(path, folder));
    // Other programs keep sockets and private files in these, so only what the command is known to need comes back.
    const emptied = ['/tmp', '/var/tmp', '/run'].filter(external_node_fs_.existsSync).map(real);
    const mentioned = mentions.flatMap(text => [text, ...text.split(/[\s:;=,'"<>|&()]+/)]);
    const needed = [root, home, ...gitDirs, process.execPath, ...mentioned.filter(word => /^\/tmp\/./.test(word))];
    const onPath = surroundings.env.PATH?.split(':').filter(entry => entry.startsWith('/')) ?? [];
    // A link in a writable folder may be an earlier command's, and must not bring anything back.
    const withTarget = (path) => (isWritable((0,external_node_path_.join)(path)) ? [(0,external_node_path_.join)(path)] : [(0,external_node_path_.join)(path), real(path)]);
    for (const path of [...needed, ...onPath].filter(external_node_fs_.existsSync).flatMap(withTarget))
        upFrom(path)
            .filter(step => emptied.includes((0,external_node_path_.dirname)(step)))
            .forEach(show);
    if (emptied.some(folder => isWithin(real('/etc/resolv.conf'), folder)))
        show(real('/etc/resolv.conf'));
    for (const folder of emptied)
        add('--tmpfs', folder);
    // Tools expect to make new folders in these. What they make is gone when the command ends.
    for (const folder of [home, (0,external_node_path_.join)(home, '.cache')].filter(external_node_fs_.existsSync).map(real)) {
        if (folder === '/' || emptied.includes(folder) || isWritable(folder))
            continue;
        add('--tmpfs', folder);
        entriesOf(folder).forEach(show);
    }
    for (const folder of folders)
        add('--bind', folder, folder);
    const protect = (path, ...mount) => {
        // A mount cannot be renamed, so nothing can be moved aside and replaced by way of a folder above it.
        for (const folder of upFrom((0,external_node_path_.dirname)(path)).filter(isWritable))
            if (!mounts.has(folder) && !except.some(kept => isWithin(folder, kept)))
                add('--bind', folder, folder);
        add(...mount, path);
    };
    const standIn = (text) => {
        const file = (0,external_node_path_.join)(scratch, String(entriesOf(scratch).length));
        (0,external_node_fs_.writeFileSync)(file, text);
        return file;
    };
    for (const path of except)
        protect(path, '--ro-bind', path);
    for (const [file, text] of censoredFiles(surroundings))
        protect(real(file), '--ro-bind', standIn(text));
    const empty = standIn('');
    const isShown = (path) => upFrom(path)
        .map(step => mounts.get(step))
        .find(Boolean)?.[0] !== '--tmpfs';
    for (const path of [...hiddenPaths(surroundings), ...credentialStores(surroundings)].filter(external_node_fs_.existsSync).map(real)) {
        if (!isShown(path) || isWithin(root, path) || isWithin(home, path) || /^\/(dev|proc)\//.test(path))
            continue;
        protect(path, ...((0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ? ['--tmpfs'] : ['--ro-bind', empty]));
    }
    // A folder sorts before what is in it, so the more exact rule wins.
    const sorted = [...mounts.keys()].sort().flatMap(path => mounts.get(path));
    return ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', ...sorted];
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
;// CONCATENATED MODULE: ./src/shell/process-group.ts




/** How long a command may take to end once it was asked to. */
const GRACE = 2_000;
/** How long to wait for output from what a finished command left running. */
const LINGER = 300;
const LONGEST_COMPLAINT = 2_000;
const WINDOWS = process.platform === 'win32';
// The watchdog waits on a pipe that only we hold, so the group ends even if we are killed outright.
const WATCHDOG = `( (trap '' TERM; read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec 3<&-`;
// Both streams share one pipe, which keeps their order.
const LAUNCH = 'exec 2>&1; if command -v bash >/dev/null; then exec bash -c "$@"; else exec /bin/sh -c "$@"; fi';
/** Runs a script in a process group of its own. Nothing in that group outlives the call. */
async function runInGroup(run) {
    const { script, args, directory, env, timeout, signal, wrapper, onOutput } = run;
    const launcher = WINDOWS ? LAUNCH : `${WATCHDOG}; ${LAUNCH}`;
    // The watchdog stays outside the wrapper, and nothing is looked up on the PATH until we are inside it.
    const start = wrapper ? [`${WATCHDOG}; exec "$@"`, 'sh', ...wrapper, '/bin/sh', '-c', LAUNCH] : [launcher];
    const child = (0,external_node_child_process_.spawn)(WINDOWS ? 'bash' : '/bin/sh', ['-c', ...start, 'sh', script, 'sh', ...args], {
        cwd: directory,
        env,
        detached: !WINDOWS,
        stdio: ['ignore', 'pipe', wrapper ? 'pipe' : 'ignore', 'pipe'],
    });
    await (0,external_node_events_.once)(child, 'spawn').catch((error) => {
        throw new errors/* Fault */.vC(`A shell could not be started in ${directory}: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const pid = child.pid;
    const exited = (0,external_node_events_.once)(child, 'exit');
    let complaint = '';
    child.stderr?.on('data', (chunk) => (complaint = (complaint + chunk.toString()).slice(0, LONGEST_COMPLAINT)));
    const streams = [child.stdout?.on('data', onOutput), child.stderr];
    const drained = Promise.all(streams.map(stream => stream && new Promise(resolve => stream.on('close', resolve))));
    try {
        const finished = await within(timeout, exited, signal);
        const timedOut = !finished && !signal?.aborted;
        if (!finished)
            killGroup(pid, 'SIGTERM');
        await within(finished ? LINGER : GRACE, Promise.all([exited, drained]));
        killGroup(pid, 'SIGKILL');
        // A process that left the group may hold the pipe for ever.
        await within(LINGER, Promise.all([exited, drained]));
        return {
            exitCode: finished ? child.exitCode : null,
            killedBy: finished ? child.signalCode : null,
            timedOut,
            complaint,
        };
    }
    finally {
        for (const stream of child.stdio)
            stream?.destroy();
    }
}
/** Whether the work ended before the time ran out or the signal fired. */
function within(milliseconds, work, signal) {
    return new Promise(resolve => {
        const settle = (done) => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', giveUp);
            resolve(done);
        };
        // Timers run before I/O. After a stall, what arrived in time must still be seen first.
        const giveUp = () => void setImmediate(settle, false);
        const timer = setTimeout(giveUp, Math.min(milliseconds, settings/* LONGEST_TIMER */.Z));
        signal?.addEventListener('abort', giveUp);
        if (signal?.aborted)
            giveUp();
        work.then(() => settle(true), giveUp);
    });
}
function killGroup(pid, signal) {
    try {
        if (!WINDOWS)
            process.kill(-pid, signal);
        // Only while the shell lives does its id name its tree, and nothing else.
        else if (signal === 'SIGTERM')
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
    }
    catch {
        // The group has ended already.
    }
}

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./src/shell/writable.ts








/** Call it before any command has run: later, a link that a command left could point the answer anywhere. */
function findWritable(surroundings) {
    const { root, home, env } = surroundings;
    if (isWithin(home, root))
        throw new errors/* Fault */.vC(`The sandbox cannot protect the home folder ${home}, which is in the repository. Set HOME to a folder outside it.`);
    const folders = [root, ...caches(surroundings)];
    const isExposed = (path) => folders.some(folder => isWithin(path, folder));
    const onPath = (env.PATH ?? '/bin').split(':').map(entry => (0,external_node_path_.resolve)(root, entry));
    for (const folder of onPath) {
        const replaceable = upFrom(folder).some(step => isExposed(real((0,external_node_path_.dirname)(step))) && isLink(step));
        if (replaceable || folders.includes(real(folder)))
            throw new errors/* Fault */.vC(`The sandbox cannot stop a command from putting a program in ${folder}, which is on the PATH. Take it off the PATH, where it may be written as "." or as an empty entry.`);
        // A folder that is missing could be made, and filled, by the command.
        if (isExposed(real(folder)))
            make(folder);
    }
    const except = [...onPath, ...obeyed(surroundings)].filter(external_node_fs_.existsSync).map(real);
    return { folders, except: except.filter(path => isExposed(path) && !folders.includes(path)) };
}
function caches({ env, home, root }) {
    const cache = env.XDG_CACHE_HOME || (0,external_node_path_.join)(home, '.cache');
    const cargo = env.CARGO_HOME || (0,external_node_path_.join)(home, '.cargo');
    const go = env.GOPATH?.split(':')[0] || (0,external_node_path_.join)(home, 'go');
    const setting = (file, key) => new RegExp(`^${key} *= *(.+)`, 'm').exec(textOf((0,external_node_path_.join)(home, file)))?.[1]?.trim();
    const made = [
        env.npm_config_cache || env.NPM_CONFIG_CACHE || setting('.npmrc', 'cache') || (0,external_node_path_.join)(home, '.npm'),
        env.UV_CACHE_DIR || (0,external_node_path_.join)(cache, 'uv'),
        env.PIP_CACHE_DIR || (0,external_node_path_.join)(cache, 'pip'),
        env.GOCACHE || setting('.config/go/env', 'GOCACHE') || (0,external_node_path_.join)(cache, 'go-build'),
        env.GOMODCACHE || setting('.config/go/env', 'GOMODCACHE') || (0,external_node_path_.join)(go, 'pkg/mod'),
        (0,external_node_path_.join)(go, 'pkg/sumdb'),
        (0,external_node_path_.join)(cargo, 'registry'),
        (0,external_node_path_.join)(cargo, 'git'),
        env.CARGO_TARGET_DIR ?? '',
        // setup-java makes `.m2` for the settings alone.
        ...((0,external_node_fs_.existsSync)((0,external_node_path_.join)(home, '.m2')) ? ['repository', 'wrapper'].map(name => (0,external_node_path_.join)(home, '.m2', name)) : []),
    ];
    const ifPresent = [
        ...['yarn', 'pnpm', 'pypoetry', 'golangci-lint'].map(name => (0,external_node_path_.join)(cache, name)),
        ...['.local/share/pnpm/store', '.yarn/berry'].map(path => (0,external_node_path_.join)(home, path)),
    ];
    return [...made, ...ifPresent.filter(external_node_fs_.existsSync)]
        .filter(path => (0,external_node_path_.isAbsolute)(path) && !upFrom(path).some(step => isWithin(real(step), root)))
        .map(real)
        .filter(path => ![home, root, real((0,external_node_os_.tmpdir)())].some(folder => isWithin(folder, path)) && make(path))
        .filter((path, _, all) => !all.some(other => other !== path && isWithin(path, other)));
}
function obeyed(surroundings) {
    const { env, root, gitDirs } = surroundings;
    const program = (0,external_node_url_.fileURLToPath)(import.meta.url);
    const configs = gitConfigs(surroundings);
    // Our git obeys the configuration of each submodule that it looks into, so none may be given a new one.
    const submodules = (folder) => settingsNamed('path', (0,external_node_path_.join)(folder, '.gitmodules'))
        .map(path => (0,external_node_path_.join)(folder, path))
        .filter(path => path !== folder && isWithin(path, folder))
        .flatMap(path => ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, '.git')) ? [(0,external_node_path_.join)(path, '.git'), ...submodules(path)] : [path]));
    return [
        ...[(0,external_node_path_.join)(root, '.git'), ...gitDirs, ...configs, ...submodules(root)],
        ...configs.flatMap(file => settingsNamed('hooksPath', file)).map(path => (0,external_node_path_.resolve)(root, path)),
        ...[program, (0,external_node_path_.dirname)(program), (0,external_node_path_.join)(program, '../../action.yml'), process.execPath, (0,external_node_os_.tmpdir)()],
        ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP, (0,external_node_path_.join)(env.RUNNER_TEMP, '../_actions')] : []),
        ...Object.entries(env).flatMap(([name, value]) => (value && COMMAND_FILE.test(name) ? value : [])),
    ];
}
function isLink(path) {
    return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
/** Whether the folder is there now. A cache that we may not make is one that the tool could not make either. */
function make(folder) {
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        return true;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/shell/sandbox.ts









const ISOLATION = ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--cap-drop', 'ALL'];
/** uv warns when it cannot make hard links, and none can cross from a cache's mount to the working tree's. */
const INSIDE = { TMPDIR: '/tmp', TMP: '/tmp', TEMP: '/tmp', UV_LINK_MODE: 'copy' };
const APPARMOR = 'kernel.apparmor_restrict_unprivileged_userns';
/** Bubblewrap reports an end by a signal as an exit with 128 plus its number. */
const FATAL_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGSEGV', 'SIGABRT', 'SIGBUS'];
/** Tries the real confinement once, and throws a `Fault` that says how to make it work. */
async function checkSandbox(options) {
    if ((options.sandbox ?? 'off') === 'off')
        return;
    const { directory, signal } = options;
    const { env } = scrubEnvironment(options.env, options.allow, options.secrets);
    const probe = { script: 'test -w .', args: [], directory, env, timeout: 60_000, signal, onOutput: () => { } };
    const { exitCode } = await openSandbox(options)(probe, false);
    signal?.throwIfAborted();
    if (exitCode === 1)
        throw new errors/* Fault */.vC(`A confined command cannot write to ${directory}. Even root must own the files there. Run:\n  chown -R "$(id -u)" .`);
    if (exitCode !== 0)
        throw notStarted(`a trial command ended with ${exitCode ?? 'no exit code'}.`);
}
/** Bubblewrap and the writable folders are chosen here, once, before any command can have a say. */
function openSandbox(options) {
    if (process.platform !== 'linux')
        throw new errors/* Fault */.vC('The sandbox works only on Linux. Use:\n  runs-on: ubuntu-latest\nor do without it:\n  sandbox: off');
    const { env, allow, directory, prefix } = options;
    const root = real(options.root ?? (0,external_node_path_.resolve)(directory, prefix.replace(/[^/]+/g, '..')));
    const gitDir = (0,external_node_path_.resolve)(root, options.gitDir ?? '.git');
    const gitDirs = [gitDir, (0,external_node_path_.resolve)(gitDir, textOf((0,external_node_path_.join)(gitDir, 'commondir')).trim())].map(real);
    const surroundings = { env, allow, root, gitDirs, home: real((0,external_node_path_.resolve)(env.HOME || (0,external_node_os_.homedir)())) };
    const writable = findWritable(surroundings);
    const bubblewrap = findBubblewrap(env.PATH ?? '/usr/bin', writable.folders);
    return async (script, network) => {
        // The loader would obey these before the confinement begins, so they are set only inside it.
        const variables = Object.entries(script.env);
        const forLoader = variables.filter(([name]) => /^(LD_|GCONV_PATH$)/.test(name));
        const outside = Object.fromEntries(variables.filter(entry => !forLoader.includes(entry)));
        const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'reflectdiff-sandbox-'));
        try {
            const wrapper = [
                ...[bubblewrap, ...ISOLATION, ...(options.sandbox === 'offline' && !network ? ['--unshare-net'] : [])],
                ...mountArguments(surroundings, writable, [script.script, ...Object.values(script.env)], scratch),
                ...[...forLoader, ...Object.entries(INSIDE)].flatMap(pair => ['--setenv', ...pair]),
                ...['--chdir', real(directory), '--'],
            ];
            const ending = await runInGroup({ ...script, env: outside, wrapper });
            if (ending.complaint && ending.exitCode !== 0)
                throw notStarted(ending.complaint);
            const killedBy = FATAL_SIGNALS.find(name => ending.exitCode === 128 + external_node_os_.constants.signals[name]);
            return killedBy ? { ...ending, exitCode: null, killedBy } : ending;
        }
        finally {
            (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
        }
    };
}
/** The first on the PATH that no confined command, of this run or an earlier one, could have put there. */
function findBubblewrap(path, writable) {
    const found = path
        .split(':')
        .filter(external_node_path_.isAbsolute)
        .map(folder => (0,external_node_path_.join)(folder, 'bwrap'))
        .filter(external_node_fs_.existsSync)
        .find(file => !upFrom(file).some(step => writable.some(folder => isWithin(real(step), folder))));
    if (found)
        return real(found);
    throw new errors/* Fault */.vC('The sandbox needs bubblewrap, and bwrap is not on the PATH. Run this first:\n' +
        '  sudo apt-get update && sudo apt-get install -y bubblewrap\n' +
        `On Ubuntu 24.04 and later, also run:\n  sudo sysctl -w ${APPARMOR}=0`);
}
function notStarted(complaint) {
    const what = `The sandbox could not be set up, so the command was not run: ${complaint.trim()}\n`;
    if (!/namespace|uid map|RTM_NEW|not permitted|make \/ slave/i.test(complaint))
        return new errors/* Fault */.vC(`${what}Mend what it names, or do without the sandbox:\n  sandbox: off`);
    return new errors/* Fault */.vC(`${what}On Ubuntu 24.04 and later, AppArmor restricts user namespaces. Run this first:\n` +
        `  sudo sysctl -w ${APPARMOR}=0\n` +
        'A container must allow user namespaces. Start it with:\n' +
        '  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined\n' +
        'Where the machine has them switched off, run:\n  sudo sysctl -w user.max_user_namespaces=15000');
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/shell/output.ts


const HEAD = 8_000;
const NOTABLE = 8_000;
const TAIL = 24_000;
const AROUND_FAILURE = 200;
/* eslint-disable no-control-regex -- these remove terminal codes */
const TERMINAL_CODE = /\x1b\[[0-?]{0,64}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\([A-Z]/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/g;
/* eslint-enable no-control-regex */
const FAILURE = /FAIL|ERROR|[Ee]rror(?:\[\w+\]| \w+\d)?:|Exception\b|Traceback|panic(?::|ked)|not ok |[✕✖✗●]/g;
/** Collects any amount of output in a fixed amount of memory. The first `headLength` characters are kept whole. */
function collectOutput(secrets, headLength = HEAD) {
    const redact = (0,policy_redact/* createRedactor */.lY)(secrets);
    const decoder = new external_node_string_decoder_.StringDecoder();
    // Text is redacted before it is cut. This much waits for the next chunk, in case a secret or a code spans the two.
    const held = Math.max(2_100, ...secrets.map(secret => 3 * Buffer.byteLength(secret)));
    const notable = new Set();
    let pending = '';
    let head = '';
    let tail = '';
    let omitted = 0;
    let room = NOTABLE;
    function leaveOut(text) {
        omitted += text.length;
        for (FAILURE.lastIndex = 0; room > 0;) {
            const at = FAILURE.exec(text)?.index;
            if (at === undefined)
                return;
            const before = text
                .slice(Math.max(0, at - AROUND_FAILURE), at)
                .split('\n')
                .at(-1) ?? '';
            const rest = text.slice(at, at + AROUND_FAILURE).split('\n', 1)[0] ?? '';
            FAILURE.lastIndex = at + rest.length;
            if (notable.has(before + rest))
                continue;
            // Copied, because a slice keeps the whole chunk that it was cut from in memory.
            notable.add(Buffer.from(before + rest).toString());
            room -= before.length + rest.length + 1;
        }
    }
    function flush(keep) {
        const text = redact(pending.replace(TERMINAL_CODE, ''));
        const end = Math.max(0, text.length - keep);
        const forHead = Math.min(end, headLength - head.length);
        pending = text.slice(end);
        head += text.slice(0, forHead);
        tail += text.slice(forHead, end);
        if (tail.length <= TAIL)
            return;
        const excess = tail.length - TAIL;
        const lineEnd = tail.indexOf('\n', excess) + 1;
        const cut = lineEnd > 0 && lineEnd - excess < 1_000 ? lineEnd : excess;
        leaveOut(tail.slice(0, cut));
        tail = tail.slice(cut);
    }
    return {
        add(chunk) {
            pending += decoder.write(chunk);
            if (pending.length > held + TAIL)
                flush(held);
        },
        finish() {
            pending += decoder.end();
            flush(0);
            const between = notable.size > 0 ? `, but for these lines:]\n${[...notable].join('\n')}\n[…` : '';
            const gap = omitted > 0 ? `\n[… ${omitted} characters left out${between}]\n` : '';
            return redact(tidy(head + gap + tail));
        },
    };
}
function tidy(text) {
    return (text
        .replace(/\r+\n?/g, '\n')
        .replace(CONTROL, '')
        .replace(/\p{Surrogate}/gu, '')
        // The two forms in which a line of a log is an order to the runner.
        .replace(/^([^\S\n]*\x85*)::/gm, '$1: :')
        .replaceAll('##[', '## ['));
}

;// CONCATENATED MODULE: ./src/shell/placeholder.ts
// People quote the placeholder out of habit. `${files}` is the shell's own.
const FILES = /"\{files\}"|'\{files\}'|(?<!\$)\{files\}/g;
const NEEDS_NO_QUOTES = /^[\w./@+-]+$/;
const TOKEN = new RegExp(`${FILES.source}|\\$\\(|\\\\[^']|[^]`, 'g');
function wantsFiles(command) {
    return command.search(FILES) >= 0;
}
/** The command with `{files}` filled in, to be run with `names` as its arguments, or why that cannot be done. */
function fillFiles(command, names) {
    const odd = names.find(name => !NEEDS_NO_QUOTES.test(name));
    if (odd === undefined)
        return { script: command.replace(FILES, () => names.join(' ')) };
    // Any other name travels as an argument, so no shell reads it as code. A second shell would not get the arguments.
    if (!isReadTwice(command))
        return { script: command.replace(FILES, () => '"$@"') };
    return {
        refusal: `Not run: ${JSON.stringify(odd)} cannot be passed where {files} is inside quoted text, a here-document or eval. Give {files} as a word of its own, as in: sh -c 'formatter "$@"' sh {files}`,
    };
}
/** Whether a placeholder is part of a longer text, which is most likely the script of another shell. */
function isReadTwice(command) {
    if (/\beval\s[^;&|\n]*\{files\}|<<[^<][^]*\{files\}/.test(command))
        return true;
    const open = [];
    for (const [token] of command.matchAll(TOKEN)) {
        const inner = open.at(-1);
        const quoted = inner === "'" || inner === '"';
        if (wantsFiles(token) && quoted)
            return true;
        if (token === inner)
            open.pop();
        else if (token === '$(' && inner !== "'")
            open.push(')');
        else if (/^["']$/.test(token) && !quoted)
            open.push(token);
    }
    return false;
}

;// CONCATENATED MODULE: ./src/shell/shell.ts








/** What a shell exits with when it cannot start a program. */
const CANNOT_START = 126;
/** In characters: room for some tens of thousands of a linter's findings. */
const WHOLE_OUTPUT = 8_000_000;
/** Each result is also announced as a `command` event. A cancelled command throws the signal's reason. */
function createShell(options) {
    const { directory, prefix, timeout, signal, notify } = options;
    const secrets = [...options.secrets, ...(0,policy_redact/* secretsIn */.VY)(options.env)];
    const { env, withheld } = scrubEnvironment(options.env, options.allow, secrets);
    const unmentioned = new Set(withheld);
    const runScript = (options.sandbox ?? 'off') === 'off' ? runInGroup : openSandbox(options);
    async function execute(command, files, { network = false, onWholeOutput }) {
        const takesFiles = files !== undefined && wantsFiles(command);
        const args = takesFiles ? files.map(fromDirectory).filter(path => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, path))) : [];
        // Given no file, many formatters take every file.
        if (takesFiles && args.length === 0)
            return { exitCode: 0, timedOut: false, output: 'Not run: no file to pass.' };
        const filled = takesFiles ? fillFiles(command, args) : { script: command };
        if ('refusal' in filled)
            return { exitCode: CANNOT_START, timedOut: false, output: filled.refusal };
        const output = collectOutput(secrets);
        const whole = onWholeOutput && collectOutput(secrets, WHOLE_OUTPUT);
        const onOutput = (chunk) => [output, whole].forEach(collector => collector?.add(chunk));
        const ending = await runScript({ ...filled, args, directory, env, timeout, signal, onOutput }, network);
        if (whole)
            onWholeOutput(whole.finish());
        if (ending.killedBy)
            output.add(Buffer.from(`\nEnded by ${ending.killedBy}.\n`));
        return { exitCode: ending.exitCode, timedOut: ending.timedOut, output: output.finish() };
    }
    function fromDirectory(path) {
        return external_node_path_.posix.relative(`/${prefix}`, `/${path}`).replace(/^[-@+]/, './$&');
    }
    function explainMissingVariables({ command, output }) {
        const words = new Set(`${command} ${output}`.split(/\W+/));
        const names = [...unmentioned].filter(name => words.has(name) && unmentioned.delete(name));
        if (names.length === 0)
            return;
        const message = `A command that failed mentions ${names.join(', ')}, which it was not given. If it is needed, name it in validate-env.`;
        notify({ type: 'warning', message });
    }
    return {
        async run(command, files, commandOptions = {}) {
            signal?.throwIfAborted();
            const started = performance.now();
            const ending = await execute(command, files, commandOptions);
            signal?.throwIfAborted();
            const seconds = Math.round(performance.now() - started) / 1000;
            const result = { command: (0,policy_redact/* createRedactor */.lY)(secrets)(command), ...ending, seconds };
            notify({ type: 'command', result });
            if (result.exitCode !== 0)
                explainMissingVariables(result);
            return result;
        },
    };
}

;// CONCATENATED MODULE: ./src/run/shell.ts



/** A sandbox is tried here, so that one which cannot be set up stops the run before it costs anything. */
async function openShell(session, { root, gitDir, prefix }) {
    const directory = (0,external_node_path_.resolve)(root, prefix);
    const { settings, env, secrets, signal, notify } = session;
    const { validateEnv: allow, validateTimeout: timeout, sandbox } = settings;
    const options = { directory, root, gitDir, prefix, env, allow, timeout, sandbox, secrets, signal, notify };
    await checkSandbox(options);
    return createShell(options);
}


/***/ })

};
