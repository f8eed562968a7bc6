export const id = 214;
export const ids = [214];
export const modules = {

/***/ 1071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scrubEnvironment),
/* harmony export */   v: () => (/* binding */ COMMAND_FILE)
/* harmony export */ });
/* harmony import */ var _policy_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5915);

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
    // A password in a proxy's or a database's URL is masked, but commands need the URL. So is what the user let through.
    const plain = variables.filter(([name]) => !(0,_policy_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name) || isAllowed(name));
    const visible = new Set((0,_policy_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsIn */ .VY)(Object.fromEntries(plain)));
    const named = new Set(variables.filter(entry => !plain.includes(entry)).map(([, value]) => value.trim()));
    const guarded = [...secrets, ...(0,_policy_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .secretsIn */ .VY)(env)].filter(secret => secret.length >= DISTINCTIVE_LENGTH && (named.has(secret) || !visible.has(secret)));
    const holdsSecret = (value) => guarded.some(secret => value.includes(secret));
    // git refuses to start when only some of these variables are there.
    const gitHoldsSecret = variables.some(([name, value]) => GIT_SETTING.test(name) && (holdsSecret(value) || /extraheader/i.test(value)));
    const scrubbed = { env: {}, withheld: [] };
    for (const [name, value] of variables) {
        if (COMMAND_FILE.test(name))
            continue;
        const secret = GIT_SETTING.test(name) ? gitHoldsSecret : (0,_policy_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(name) || holdsSecret(value);
        if (isAllowed(name) || !(secret || FROM_RUNNER.test(name)))
            scrubbed.env[name] = value;
        else
            scrubbed.withheld.push(name);
    }
    return scrubbed;
}


/***/ }),

/***/ 8460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H5: () => (/* binding */ censoredFiles),
/* harmony export */   RY: () => (/* binding */ settingsNamed),
/* harmony export */   mn: () => (/* binding */ gitConfigs),
/* harmony export */   v_: () => (/* binding */ hiddenPaths)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _policy_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5915);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5872);





const words = (text) => text.trim().split(/\s+/);
const IN_HOME = words(`
  .ssh .gnupg .aws .azure .kube .docker .oci .netrc .git-credentials .git-credential-cache .pypirc .pgpass .my.cnf
  .vault-token .password-store .terraformrc .terraform.d/credentials.tfrc.json .gem/credentials .m2/settings-security.xml
  .composer/auth.json .cache/git/credential .cache/huggingface/token .local/share/keyrings
  .local/share/uv/credentials .bash_history .zsh_history .claude .claude.json .codex`);
const IN_CONFIG = words('gh hub glab-cli gcloud git/credentials containers/auth.json pypoetry/auth.toml rclone sops op');
const NAMED_BY = words(`
  SSH_AUTH_SOCK GPG_AGENT_INFO GNUPGHOME DOCKER_HOST CONTAINER_HOST DOCKER_CONFIG DOCKER_CERT_PATH GH_CONFIG_DIR
  KUBECONFIG NETRC AWS_CONFIG_FILE AZURE_CONFIG_DIR CLOUDSDK_CONFIG XDG_RUNTIME_DIR`);
const BESIDE_RUNNER = words('.credentials .credentials_rsaparams .credentials_migrated .runner _diag');
/** What actions/checkout stores, the command files, and the scripts of steps, which have their secrets filled in. */
const IN_RUNNER_TEMP = /^git-credentials-|^_runner_file_commands$|^[\da-f-]{36}\.(sh|ps1|py)$/;
const OURS = /^reflectdiff-(?:runs-\d+|(?:index|sandbox)-\w{6})$/;
/** In INI or TOML, YAML and XML. Each captures what stands before the setting. */
const SECRET_SETTINGS = [
    /(^|\])[ \t]*[^\s=[]*(?:extraheader|helper|_auth|token|password|pass|secret|key)[ \t]*=(?:\\\r?\n|.)*/gim,
    /^()[ \t]*(?:npmAuth\w+|[\w-]+_password):.*/gm,
    /()<(password|passphrase|privateKey|httpHeaders|[\w.-]*(?:token|secret|password))>[^]*?<\/\2>/gi,
];
const USER_IN_URL = /(https?:\/\/)[^\s/"]*@/gi;
/** The files, folders and sockets that a confined command must find empty. They need not exist. */
function hiddenPaths(surroundings) {
    const { env, allow, home, root, gitDirs } = surroundings;
    const homes = [home, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '/root'];
    const configs = [env.XDG_CONFIG_HOME, ...homes.map(folder => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.config'))];
    const cargoHomes = [env.CARGO_HOME, ...homes.map(folder => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.cargo'))];
    const named = Object.keys(env)
        .filter(name => NAMED_BY.includes(name) || ((0,_policy_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretName */ .eh)(name) && /(FILE|CREDENTIALS|_PATH)$/.test(name)))
        .filter(name => !allow.includes(name) || /SOCK|HOST/.test(name))
        .flatMap(name => env[name]?.split(':') ?? []);
    const sockets = [...(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map(match => match[1]);
    const runners = [process.execPath, env.RUNNER_TEMP || root].flatMap(_places_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9);
    return [
        ...inEach(homes, IN_HOME),
        ...inEach(configs, IN_CONFIG),
        ...inEach(cargoHomes, ['credentials', 'credentials.toml']),
        ...inEach(runners, BESIDE_RUNNER),
        ...(env.RUNNER_TEMP ? (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(env.RUNNER_TEMP, IN_RUNNER_TEMP) : []),
        ...['/etc/shadow', '/etc/gshadow', '/etc/ssl/private', ...(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)('/etc/ssh', /_key$/)],
        ...[...named, ...sockets].filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute),
        ...credentialStores(surroundings),
        // Our own copies of files, and the results of other runs.
        ...inEach(gitDirs, ['reflectdiff']),
        ...[(0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), env.RUNNER_TEMP].flatMap(given).flatMap(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(folder, OURS)),
    ];
}
/** Git's configuration files, with those that they include. */
function gitConfigs({ env, home, gitDirs }) {
    const withModules = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'HEAD'))
        ? [folder, ...withModules((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'modules'))]
        : (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(folder).flatMap(withModules);
    const files = new Set([
        ...inEach(gitDirs.flatMap(withModules), ['config', 'config.worktree']),
        ...inEach([env.XDG_CONFIG_HOME, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.config')], ['git/config']),
        ...[env.GIT_CONFIG_GLOBAL, env.GIT_CONFIG_SYSTEM, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.gitconfig'), '/etc/gitconfig'].flatMap(given),
    ]);
    for (const file of files)
        for (const path of settingsNamed('path', file))
            files.add((0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .real */ .x)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), inHome(path, home))));
    return [...files];
}
/** The files that tools need for their settings, and that hold credentials, each with a text that holds none. */
function censoredFiles(surroundings) {
    const { env, home, allow } = surroundings;
    const npm = [env.NPM_CONFIG_USERCONFIG, env.npm_config_userconfig, ...inEach([home, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()], ['.npmrc'])];
    const others = [
        ...gitConfigs(surroundings),
        ...inEach([env.XDG_CONFIG_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.config')], ['pip/pip.conf', 'uv/uv.toml', 'go/env', 'pnpm/rc', 'pnpm/auth.ini']),
        ...inEach([env.CARGO_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.cargo')], ['config.toml', 'config']),
        ...inEach([home, '/etc'], ['.pip/pip.conf', 'pip.conf', 'npmrc']),
        ...inEach([home, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()], ['.yarnrc.yml', '.yarnrc', '.m2/settings.xml', '.bunfig.toml']),
        ...inEach([env.GRADLE_USER_HOME, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.gradle')], ['gradle.properties']),
    ];
    // A setting that only names a variable, as setup-node and setup-java write them, works if `validate-env` passes that on.
    const usesAllowed = (setting) => allow.includes(/^[^=>]*?(?:=|: |>)\s*["']?\$\{(?:env\.)?(\w+)\}["']?(?:<\/[\w.-]+>)?\s*$/.exec(setting)?.[1] ?? '');
    const censor = (text) => SECRET_SETTINGS.reduce((rest, pattern) => rest.replace(pattern, (setting, before) => (usesAllowed(setting) ? setting : before)), text).replace(USER_IN_URL, '$1');
    const onlySettings = (text) => text.replace(/^(?![ \t]*[\w@:.[\]-]+[ \t]*=).+/gm, line => (usesAllowed(line) ? line : ''));
    const texts = [
        ...others.map(file => [file, censor((0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(file))]),
        ...npm.flatMap(given).map(file => [file, onlySettings(censor((0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(file)))]),
    ];
    return new Map(texts.filter(([file, text]) => text !== (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(file)));
}
/** The files that git's `store` helper was told to keep passwords in. */
function credentialStores(surroundings) {
    return gitConfigs(surroundings)
        .flatMap(file => settingsNamed('helper', file))
        .flatMap(helper => /--file[= ]+'?([^\s']+)/.exec(helper)?.[1] ?? [])
        .map(path => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(surroundings.root, inHome(path, surroundings.home)));
}
/** The values of a key, in any section of a file in git's format. */
function settingsNamed(key, file) {
    const setting = new RegExp(`(?:^|\\])[ \\t]*${key}[ \\t]*=[ \\t]*"?([^"\\r\\n#;]+)`, 'gim');
    return [...(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(file).matchAll(setting)].map(match => match[1].trim());
}
function inHome(path, home) {
    return path.replace(/^~(?=\/)/, () => home);
}
function given(path) {
    return path ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path)] : [];
}
function inEach(folders, names) {
    return folders.flatMap(given).flatMap(folder => names.map(name => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)));
}


/***/ }),

/***/ 3922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ pnpmSettings),
/* harmony export */   g: () => (/* binding */ findLasting)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _no_sandbox_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2769);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1071);
/* harmony import */ var _hidden_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8460);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5872);








/** Call it before any command has run: later, a link that a command left could point the answer anywhere. */
function findLasting(surroundings) {
    const { root, home } = surroundings;
    if ((0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(home, root))
        throw new _no_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .NoSandbox */ .Bw(`The sandbox cannot protect the home folder ${home}, which is in the repository. Set HOME to a folder outside it.`);
    const folders = [root, ...caches(surroundings)];
    const exposed = (paths) => [...new Set(paths.filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync).map(_places_js__WEBPACK_IMPORTED_MODULE_7__/* .real */ .x))].filter(path => folders.some(folder => path !== folder && (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(path, folder)));
    const gitsOwn = [...new Set([...surroundings.gitDirs, ...exposed(obeyedByGit(surroundings))])];
    return { folders, gitsOwn, readOnly: exposed(obeyedByUs(surroundings)) };
}
function pnpmStore({ env, home }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.PNPM_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.XDG_DATA_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.local/share'), 'pnpm'), 'store');
}
/**
 * No hard link can cross from a cache's mount to the working tree's, and pnpm would take that as a reason to start a new
 * store in the tree. This gives its weakest settings file, with a text that names the store which it uses outside.
 */
function pnpmSettings(surroundings) {
    const { env, home, root } = surroundings;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.XDG_CONFIG_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.config'), 'pnpm/config.yaml');
    const inUse = /storeDir"?: "?(\/.+)\/v\d+/.exec((0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, 'node_modules/.modules.yaml')))?.[1];
    const text = (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(file);
    return [
        file,
        /^storeDir:/m.test(text) ? text : `${text}\nstoreDir: ${JSON.stringify(inUse ?? pnpmStore(surroundings))}\n`,
    ];
}
function caches(surroundings) {
    const { env, home, root } = surroundings;
    const cache = env.XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.cache');
    const cargo = env.CARGO_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.cargo');
    const go = env.GOPATH?.split(':')[0] || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, 'go');
    const setting = (file, key) => new RegExp(`^${key} *= *(.+)`, 'm').exec((0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, file)))?.[1]?.trim();
    const made = [
        env.npm_config_cache || env.NPM_CONFIG_CACHE || setting('.npmrc', 'cache') || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.npm'),
        env.UV_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, 'uv'),
        env.PIP_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, 'pip'),
        env.GOCACHE || setting('.config/go/env', 'GOCACHE') || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, 'go-build'),
        env.GOMODCACHE || setting('.config/go/env', 'GOMODCACHE') || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(go, 'pkg/mod'),
        (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(go, 'pkg/sumdb'),
        (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cargo, 'registry'),
        (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cargo, 'git'),
        env.CARGO_TARGET_DIR ?? '',
        // setup-java makes `.m2` for the settings alone.
        ...((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.m2')) ? ['repository', 'wrapper'].map(name => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.m2', name)) : []),
    ];
    const ifPresent = [
        ...['yarn', 'pnpm', 'pypoetry', 'golangci-lint'].map(name => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cache, name)),
        pnpmStore(surroundings),
        (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, '.yarn/berry'),
    ];
    return [...made, ...ifPresent.filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)]
        .filter(path => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(path) && !(0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .upFrom */ .c9)(path).some(step => (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)((0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .real */ .x)(step), root)))
        .map(_places_js__WEBPACK_IMPORTED_MODULE_7__/* .real */ .x)
        .filter(path => ![home, root, (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .real */ .x)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())].some(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(folder, path)) && make(path))
        .filter((path, _, all) => !all.some(other => other !== path && (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(path, other)));
}
function obeyedByGit(surroundings) {
    const { root } = surroundings;
    const configs = (0,_hidden_js__WEBPACK_IMPORTED_MODULE_6__/* .gitConfigs */ .mn)(surroundings);
    // Our git obeys the configuration of each submodule that it looks into, so none may be given a new one.
    const submodules = (folder) => (0,_hidden_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsNamed */ .RY)('path', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.gitmodules'))
        .map(path => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path))
        .filter(path => path !== folder && (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(path, folder))
        .flatMap(path => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git')) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git'), ...submodules(path)] : [path]));
    return [
        ...[(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.git'), ...configs, ...submodules(root)],
        ...configs.flatMap(file => (0,_hidden_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsNamed */ .RY)('hooksPath', file)).map(path => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path)),
    ];
}
function obeyedByUs({ env }) {
    const program = (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url);
    return [
        ...[program, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(program, '../../action.yml'), process.execPath, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()],
        ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP, '../_actions')] : []),
        ...Object.entries(env).flatMap(([name, value]) => (value && _environment_js__WEBPACK_IMPORTED_MODULE_5__/* .COMMAND_FILE */ .v.test(name) ? value : [])),
    ];
}
/** Whether the folder is there now. A cache that we may not make is one that the tool could not make either. */
function make(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        return true;
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 8338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ makeLayer),
/* harmony export */   CU: () => (/* binding */ mountFirst),
/* harmony export */   SX: () => (/* binding */ writableFolders),
/* harmony export */   bx: () => (/* binding */ overlayArguments),
/* harmony export */   lP: () => (/* binding */ makeScratch)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5872);
// An overlay shows a folder at its own path and lets a command write there, while the writes go to a layer of ours.




/** How far below `/` to look for folders that the user may write to, as `/usr/local/cargo` may be. */
const DEPTH = 3;
/** The kernel refuses some file systems as a layer, and merely looking into a network's can hang. */
const CAN_BE_LAYER = /^(ext\d|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|rootfs|overlay|virtiofs)$/;
const KERNELS_OWN = ['/dev', '/proc', '/run', '/sys'];
/** The file system type of every mount, by its path. */
function readMounts() {
    const lines = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)('/proc/self/mountinfo').matchAll(/^(?:\S+ ){4}(\S+) .* - (\S+) /gm);
    const unescaped = (path) => path.replace(/\\(\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
    return new Map(Array.from(lines, ([, path, type]) => [unescaped(path), type]));
}
/** The outermost folders that we may write to: those near `/`, and any of `named` that lie elsewhere. */
function writableFolders(named) {
    const mounts = readMounts();
    const points = [...mounts.keys()].sort();
    const found = { whole: [], split: [] };
    function visit(folder, depth, isNamed = false) {
        if (KERNELS_OWN.includes(folder) || [...found.whole, ...found.split].includes(folder))
            return;
        const canBeLayer = CAN_BE_LAYER.test(mounts.get(points.findLast(point => (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, point))) ?? '');
        if (!canBeLayer && !isNamed)
            return;
        const writable = folder !== '/' && mayWrite(folder);
        const holdsMount = points.some(point => point !== folder && (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(point, folder));
        if (writable && canBeLayer && !holdsMount)
            return void found.whole.push(folder);
        if (writable)
            found.split.push(folder);
        if (writable || depth > 0)
            for (const inner of (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(folder))
                visit(inner, depth - 1);
    }
    visit('/', DEPTH);
    for (const folder of named)
        if (!found.whole.some(outer => (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(folder, outer)))
            visit(folder, 0, true);
    return found;
}
function mayWrite(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(folder, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
const OVERLAY_FS = 0x794c7630;
const ROOM = 2 ** 30;
/**
 * Makes the folder that holds a run's layers, in the first of `places` that can. It is deleted when `remove` is called
 * or our process ends, however that happens.
 */
function makeScratch(places) {
    const suits = (place) => {
        const { type, bavail, bsize } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statfsSync)(place);
        return type !== OVERLAY_FS && bavail * bsize >= ROOM;
    };
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(places.filter(mayWrite).find(suits) ?? places[0], 'reflectdiff-sandbox-'));
    // It waits on a pipe that only we hold. Overlays and Go's caches leave folders that even their owner may not empty.
    const janitor = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', 'read _; chmod -R u+rwx "$0"; rm -rf "$0"', scratch], {
        env: { PATH: SYSTEM_PATH },
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    janitor.unref();
    janitor.stdin.unref();
    return { scratch, remove: () => janitor.stdin.destroy() };
}
/** For programs that run outside the sandbox. The user's PATH may have folders that a command can write to. */
const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin:/run/current-system/sw/bin';
/** A hosted runner has tens of thousands of folders that are root's and open to all. */
const MOST_SHARED_FOLDERS = 300;
/**
 * Makes the layer that takes the writes to `folder`. The folder's permissions are then the layer's. The kernel copies
 * no folder of another user or group into a layer, so we do that for the outermost ones that we may write to, such as
 * `/tmp/.X11-unix`.
 */
function makeLayer(layer, folder, withShared = false) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(layer))
        return layer;
    const isShared = (path) => {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
        return !!stat && (stat.uid !== process.getuid() || stat.gid !== process.getgid()) && mayWrite(path);
    };
    const folders = [folder];
    for (const next of folders) {
        const mode = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(next, { throwIfNoEntry: false })?.mode ?? 0;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(layer, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folder, next)), { recursive: true, mode: mode | 0o700 });
        if (withShared && folders.length < MOST_SHARED_FOLDERS)
            folders.push(...(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(next).filter(isShared).slice(0, MOST_SHARED_FOLDERS));
    }
    return layer;
}
/** Bubblewrap's arguments for an overlay at `path`. `work` is an empty folder beside its layer. */
function overlayArguments(path, { lower, upper }, work) {
    return [...lower.flatMap(folder => ['--overlay-src', folder]), '--overlay', upper, work, path];
}
const MOUNT_EACH = `while [ "$1" != -- ]; do
  (cd "$1" && PATH=${SYSTEM_PATH} mount -t overlay -o "userxattr,$2,upperdir=upper,workdir=work" none merged) || exit 1
  shift 2
done; shift; exec "$@"`;
/**
 * Bubblewrap makes overlays only from version 0.11 on. An older one is started by this command, which has mounted each
 * overlay at `merged` in its `work` folder, in a namespace of its own. Links stand for the layers, whose paths may hold commas.
 */
function mountFirst(overlays) {
    const pairs = overlays.flatMap(({ lower, upper, work }) => {
        for (const name of ['work', 'merged'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(work, name));
        for (const [name, target] of Object.entries({ ...lower, upper }))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync)(target, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(work, name));
        return [work, `lowerdir=${[...lower.keys()].reverse().join(':')}`];
    });
    return ['/usr/bin/unshare', '--map-root-user', '--mount', '/bin/sh', '-c', MOUNT_EACH, 'sh', ...pairs, '--'];
}


/***/ }),

/***/ 5110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ TRIAL_FOLDER),
/* harmony export */   O: () => (/* binding */ createView)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _hidden_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8460);
/* harmony import */ var _lasting_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3922);
/* harmony import */ var _layers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8338);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5872);
// The file system as a confined command sees it.







const TRIAL_FOLDER = '/run/reflectdiff';
/**
 * Writes go through to the `lasting` folders. Every other folder that the user may write to gets an overlay, whose
 * layer is in `scratch` and serves all the commands of the run. The rest is read-only.
 */
function createView(surroundings, lasting, scratch) {
    const { env, home, root, gitDirs } = surroundings;
    const named = Object.values(env).flatMap(value => (value && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(value) && (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(value) ? (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .real */ .x)(value) : []));
    const writable = (0,_layers_js__WEBPACK_IMPORTED_MODULE_5__/* .writableFolders */ .SX)([home, '/tmp', ...named].filter(folder => !/^\/(dev|proc|run|sys)\b/.test(folder)));
    const isLasting = (path) => lasting.folders.some(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(path, folder));
    let gitLayers = 0;
    function mounts(own, trial) {
        const all = new Map();
        const layerFor = (folder, store) => (0,_layers_js__WEBPACK_IMPORTED_MODULE_5__/* .makeLayer */ .Ar)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store, hashOf(folder)), folder, store !== own);
        const overlay = (folder, store = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'machine')) => trial
            ? { lower: [folder, layerFor(folder, store)], upper: layerFor(folder, own) }
            : { lower: [folder], upper: layerFor(folder, store) };
        const putBack = (folder, onlyLinks = false) => {
            for (const entry of (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .listFolder */ .bt)(folder)) {
                const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name);
                if (entry.isSymbolicLink())
                    all.set(path, ['--symlink', (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path)]);
                else if (!onlyLinks && !entry.isSocket())
                    all.set(path, ['--ro-bind-try', path]);
            }
        };
        // Services keep their sockets in /run, so only its links and the name servers come back.
        all.set('/run', ['--tmpfs']);
        putBack('/run', true);
        const resolver = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .real */ .x)('/etc/resolv.conf');
        if ((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(resolver, '/run'))
            all.set(resolver, ['--ro-bind-try', resolver]);
        for (const folder of writable.split) {
            all.set(folder, ['--tmpfs']);
            putBack(folder);
        }
        for (const folder of writable.whole.filter(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ))
            if (!isLasting(folder))
                all.set(folder, overlay(folder));
        for (const path of all.keys())
            if (isLasting(path))
                all.delete(path);
        for (const folder of lasting.folders)
            all.set(folder, trial ? overlay(folder) : ['--bind', folder]);
        const protect = (path, mount) => {
            // A mount cannot be renamed, so nothing can be moved aside and replaced by way of a folder above it.
            for (const folder of (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .upFrom */ .c9)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)))
                if (!all.has(folder) && mountOver(all, folder).isBound)
                    all.set(folder, ['--bind', folder]);
            all.set(path, mount);
        };
        if (trial) {
            // The real history has the hidden files, and so has the main checkout of a linked worktree.
            const others = gitDirs.flatMap(folder => [folder, folder.replace(/\/\.git$/, '')]);
            for (const folder of others)
                if (folder !== root && !(0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(home, folder))
                    all.set(folder, ['--tmpfs']);
        }
        else {
            const store = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, `git-${gitLayers}`);
            for (const path of lasting.gitsOwn.toSorted())
                if (!lasting.gitsOwn.some(outer => outer !== path && (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(path, outer)))
                    protect(path, (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(path) ? overlay(path, store) : ['--ro-bind', path]);
            for (const path of lasting.readOnly)
                protect(path, ['--ro-bind', path]);
        }
        const standIn = (file, text) => {
            const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(own, hashOf(file));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(copy, text);
            protect(file, ['--ro-bind', copy]);
        };
        for (const [file, text] of [...(0,_hidden_js__WEBPACK_IMPORTED_MODULE_3__/* .censoredFiles */ .H5)(surroundings), (0,_lasting_js__WEBPACK_IMPORTED_MODULE_4__/* .pnpmSettings */ .f)(surroundings)]) {
            // In a layer it can be replaced, as `git config` and `npm config` do. A mount cannot.
            const { mount, at, isEmptied } = mountOver(all, (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .real */ .x)(file));
            if (isEmptied)
                continue;
            if ('upper' in mount)
                writeInLayer(mount, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(at, (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .real */ .x)(file)), text);
            else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file))
                standIn((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .real */ .x)(file), text);
        }
        for (const path of (0,_hidden_js__WEBPACK_IMPORTED_MODULE_3__/* .hiddenPaths */ .v_)(surroundings).filter(node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync).map(_places_js__WEBPACK_IMPORTED_MODULE_6__/* .real */ .x).sort()) {
            const { at, isEmptied } = mountOver(all, path);
            if (isEmptied || at === '/dev' || (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(root, path) || (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .UO)(home, path))
                continue;
            if ((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(path))
                protect(path, ['--tmpfs']);
            else
                standIn(path, '');
        }
        if (trial) {
            all.set(gitDirs[0], { lower: [trial.gitDir], upper: layerFor(trial.gitDir, own) });
            all.set(TRIAL_FOLDER, ['--bind', trial.folder]);
        }
        return all;
    }
    return { mounts, forgetGit: () => void gitLayers++ };
}
/** The mount that a path lies in. */
function mountOver(mounts, path) {
    const at = (0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .upFrom */ .c9)(path).find(step => mounts.has(step) || step === '/dev') ?? '/';
    const mount = mounts.get(at) ?? [];
    const kind = 'upper' in mount ? undefined : mount[0];
    return { mount, at, isBound: kind === '--bind', isEmptied: kind === '--tmpfs' };
}
/** Whatever a command has left at the path, or in place of a folder above it, hides the real file already. */
function writeInLayer({ upper }, path, text) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(upper, path);
    const isInTheWay = (step) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(step, { throwIfNoEntry: false })?.isDirectory() === false;
    if ((0,_places_js__WEBPACK_IMPORTED_MODULE_6__/* .upFrom */ .c9)(file).reverse().some(isInTheWay) || (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file))
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, text);
}
function hashOf(path) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha1', path);
}


/***/ }),

/***/ 2769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ NoSandbox),
/* harmony export */   DY: () => (/* binding */ notStarted),
/* harmony export */   lX: () => (/* binding */ APPARMOR)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);

/** The sandbox cannot be had here. The message gives both ways on. */
class NoSandbox extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC {
    remedy;
    constructor(problem, 
    /** What a machine's administrator could do about it. */
    remedy) {
        super(`${problem}\nOr, to run commands unconfined, with all the access that you have, set:\n  sandbox: off`);
        this.remedy = remedy;
    }
}
const APPARMOR = 'kernel.apparmor_restrict_unprivileged_userns';
/** `complaint` is what bubblewrap printed. */
function notStarted(complaint) {
    const what = `The sandbox could not be set up, so the command was not run: ${complaint.trim()}\n`;
    if (!/namespace|uid.map|RTM_NEW|not permitted|permission denied|make \/ slave/i.test(complaint))
        return new NoSandbox(`${what}It needs Linux 5.11 or later. Mend what it names.`);
    return new NoSandbox(`${what}On Ubuntu 24.04 and later, AppArmor restricts user namespaces. Run this first:\n` +
        `  sudo sysctl -w ${APPARMOR}=0\n` +
        'A container must allow user namespaces. Start it with:\n' +
        '  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined\n' +
        'Where the machine has them switched off, run:\n  sudo sysctl -w user.max_user_namespaces=15000', 'allow-namespaces');
}


/***/ }),

/***/ 5872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   c9: () => (/* binding */ upFrom),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   x: () => (/* binding */ real)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Whether `path` is `folder` or lies below it. */
function isWithin(path, folder) {
    return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}
/** The path and each folder above it. */
function upFrom(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path ? [path] : [path, ...upFrom((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))];
}
/** The path with its links followed, as far as it exists. */
function real(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** What is in a folder. One that is missing, or closed to us, has nothing. */
function listFolder(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
function entriesOf(folder, name = /^/) {
    return listFolder(folder).flatMap(entry => (name.test(entry.name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name) : []));
}
function foldersIn(folder) {
    return listFolder(folder).flatMap(entry => (entry.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name) : []));
}
function isFolder(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
}
/** A file's text. One that is missing, or closed to us, has none. */
function textOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';
    }
    catch {
        return '';
    }
}


/***/ }),

/***/ 9214:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OM: () => (/* binding */ trialScript),
/* harmony export */   Re: () => (/* binding */ HANDED),
/* harmony export */   kJ: () => (/* binding */ toRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _policy_installed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7244);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5110);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5872);
// The shell code around a model's own command. All of it runs in the sandbox, on an overlay of the working tree.




/** The names in the trial's folder, through which we and this code hand each other lists of paths and files. */
const HANDED = {
    remove: 'remove',
    files: 'files',
    added: 'added',
    changed: 'changed',
    deleted: 'deleted',
    written: 'written',
};
const at = (name) => `${_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIAL_FOLDER */ .C}/${HANDED[name]}`;
/** Without these, package managers wait for minutes on a network that is not there. */
const OFFLINE = {
    npm_config_offline: 'true',
    UV_OFFLINE: '1',
    CARGO_NET_OFFLINE: 'true',
    GOPROXY: 'off',
    PIP_RETRIES: '0',
};
/** New files are staged, so that `git grep` finds them and `git stash` takes them away. */
const SET_UP = `xargs -0 rm -rf -- <${at('remove')} && cp -RPp ${at('files')}/. . && git update-index --add --replace -z --stdin <${at('added')}`;
/** An index of its own, so that a script which stages or commits hides nothing. */
const OWN_INDEX = `GIT_INDEX_FILE=${_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIAL_FOLDER */ .C}/index`;
const REMEMBER = `git add --all && cp "$(git rev-parse --git-path index)" ${_mounts_js__WEBPACK_IMPORTED_MODULE_1__/* .TRIAL_FOLDER */ .C}/index`;
const COLLECT = `${OWN_INDEX} git ls-files -z --deleted >${at('deleted')} &&
  ${OWN_INDEX} git ls-files -z --modified --others --exclude-standard >${at('changed')} && mkdir ${at('written')} &&
  { xargs -0 -r cp -P --parents -t ${at('written')} -- <${at('changed')} 2>/dev/null || :; }`;
/** The command that goes from the working directory to the repository's root. */
function toRoot(prefix) {
    return `cd ./${prefix.replace(/[^/]+/g, '..')}`;
}
function trialScript(command, { directory, prefix, env, keepsFiles }) {
    const script = [
        `${toRoot(prefix)} && ${SET_UP} && rm ${at('remove')}${keepsFiles ? ` && ${REMEMBER}` : ''} || exit 125`,
        `(cd "./$2" && PATH=$3$PATH && exec "\${BASH:-sh}" ${keepsFiles ? '-e -o pipefail ' : ''}-c "$1" sh) || exit`,
        ...(keepsFiles ? [COLLECT] : []),
    ];
    // Python would otherwise trust what it compiled before a `git stash` in the same second.
    const variables = { ...env, ...OFFLINE, PYTHONDONTWRITEBYTECODE: '1' };
    const path = installedPrograms(directory, prefix, env).map(folder => `${folder}:`);
    return { script: script.join('\n'), args: [command, prefix, path.join('')], directory, env: variables };
}
/**
 * The folders of the programs that were installed for the project, such as `node_modules/.bin` and a virtual environment's
 * `bin`, the nearest first. A virtual environment that the user has activated is not displaced.
 */
function installedPrograms(directory, prefix, env) {
    const inRepository = (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .upFrom */ .c9)(directory).slice(0, prefix.split('/').length);
    return inRepository
        .flatMap(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(folder))
        .filter(path => {
        const names = (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(path).map(entry => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(entry));
        return (0,_policy_installed_js__WEBPACK_IMPORTED_MODULE_3__/* .isInstalledFolder */ .X)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path), names) && !(env.VIRTUAL_ENV && names.includes('pyvenv.cfg'));
    })
        .flatMap(folder => [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, '.bin'), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'bin')])
        .filter(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(folder) && !folder.includes(':'));
}


/***/ })

};
