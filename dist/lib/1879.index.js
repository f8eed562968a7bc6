export const id = 1879;
export const ids = [1879];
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
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1071);
/* harmony import */ var _hidden_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8460);
/* harmony import */ var _obstacles_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3952);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5872);








/** Call it before any command has run: later, a link that a command left could point the answer anywhere. */
function findLasting(surroundings) {
    const { root, home } = surroundings;
    if ((0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(home, root))
        throw new _obstacles_js__WEBPACK_IMPORTED_MODULE_6__/* .NoSandbox */ .Bw(`The sandbox cannot protect the home folder ${home}, which is in the repository. Set HOME to a folder outside it.`);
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
    const configs = (0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .gitConfigs */ .mn)(surroundings);
    // Our git obeys the configuration of each submodule that it looks into, so none may be given a new one.
    const submodules = (folder) => (0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsNamed */ .RY)('path', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '.gitmodules'))
        .map(path => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, path))
        .filter(path => path !== folder && (0,_places_js__WEBPACK_IMPORTED_MODULE_7__/* .isWithin */ .UO)(path, folder))
        .flatMap(path => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git')) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, '.git'), ...submodules(path)] : [path]));
    return [
        ...[(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, '.git'), ...configs, ...submodules(root)],
        ...configs.flatMap(file => (0,_hidden_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsNamed */ .RY)('hooksPath', file)).map(path => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path)),
    ];
}
function obeyedByUs({ env }) {
    const program = (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url);
    return [
        ...[program, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(program), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(program, '../../action.yml'), process.execPath, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()],
        ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP, '../_actions')] : []),
        ...Object.entries(env).flatMap(([name, value]) => (value && _environment_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMAND_FILE */ .v.test(name) ? value : [])),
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

/***/ 1879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ns: () => (/* binding */ modelScript),
/* harmony export */   Re: () => (/* binding */ HANDED),
/* harmony export */   kJ: () => (/* binding */ toRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _repo_tool_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2404);
/* harmony import */ var _mounts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5903);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5872);
// The shell code around a model's own command. All of it runs in the sandbox, on an overlay of the working tree.





/**
 * The names of the files in `MODEL_RUN_FOLDER` through which we and this shell code pass each other paths and contents.
 */
const HANDED = {
    remove: 'remove',
    files: 'files',
    added: 'added',
    changed: 'changed',
    deleted: 'deleted',
    written: 'written',
};
const at = (name) => `${_mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .MODEL_RUN_FOLDER */ .n}/${HANDED[name]}`;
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
const OWN_INDEX = `GIT_INDEX_FILE=${_mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .MODEL_RUN_FOLDER */ .n}/index`;
const REMEMBER = `git add --all && cp "$(git rev-parse --git-path index)" ${_mounts_js__WEBPACK_IMPORTED_MODULE_3__/* .MODEL_RUN_FOLDER */ .n}/index`;
const COLLECT = `${OWN_INDEX} git ls-files -z --deleted >${at('deleted')} &&
  ${OWN_INDEX} git ls-files -z --modified --others --exclude-standard >${at('changed')} && mkdir ${at('written')} &&
  { xargs -0 -r cp -P --parents -t ${at('written')} -- <${at('changed')} 2>/dev/null || :; }`;
/** The command that goes from the working directory to the repository's root. */
function toRoot(prefix) {
    return `cd ./${prefix.replace(/[^/]+/g, '..')}`;
}
function modelScript(command, { directory, prefix, env, keepsFiles }) {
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
    return (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .upFrom */ .c9)(directory)
        .slice(0, prefix.split('/').length)
        .flatMap(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(folder))
        .filter(path => (0,_repo_tool_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .isInstalledFolder */ .XJ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)))
        .filter(path => !(env.VIRTUAL_ENV && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'pyvenv.cfg'))))
        .flatMap(folder => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.bin'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'bin')])
        .filter(folder => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(folder) && !folder.includes(':'));
}


/***/ }),

/***/ 5903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ MODEL_RUN_FOLDER),
  O: () => (/* binding */ createView)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/shell/hidden.ts
var shell_hidden = __webpack_require__(8460);
// EXTERNAL MODULE: ./src/shell/places.ts
var places = __webpack_require__(5872);
;// CONCATENATED MODULE: ./src/shell/home.ts
// What a model's command prints goes to the endpoint. So of the home folder it gets only the project and the tools.



/** Where toolchains keep their programs, packages and settings. A folder that a variable names needs no entry here. */
const TOOLS = `
  .cache .npm .npmrc .nvm .volta .bun .deno .yarn .yarnrc .yarnrc.yml .pyenv .conda miniconda3 miniforge3 anaconda3
  .virtualenvs go sdk .cargo .rustup .m2 .gradle .sdkman .ivy2 .sbt .gem .rbenv .rvm .nuget .dotnet .asdf .tool-versions
  .pub-cache .mix .hex .gitconfig .config/git .config/go .config/mise .config/pnpm .local/bin .local/lib .local/share/uv
  .local/share/pnpm .local/share/mise .local/share/fnm .local/share/gem .local/share/pipx .local/share/virtualenvs`;
/** These name folders that hold more than a tool. */
const NAMES_NO_TOOL = /^(?:XDG_|OLDPWD$|PWD$|INIT_CWD$)/;
/** The files and folders in the home folder that neither the `kept` folders nor any tool needs. */
function personalPaths({ env, home, root }, kept) {
    const named = Object.entries(env)
        .flatMap(([name, value = '']) => (NAMES_NO_TOOL.test(name) ? [] : value.split(':')))
        .filter(path => (0,external_node_path_.isAbsolute)(path) && path.length < 1000)
        // A program in `bin` finds the rest of its tool beside that folder.
        .flatMap(path => [path, path.replace(/(?<!\/\.local)\/(?:bin|shims)\/?$/, '')].map(places/* real */.x));
    const needed = [
        ...kept,
        ...named,
        ...TOOLS.trim()
            .split(/\s+/)
            .map(name => (0,places/* real */.x)((0,external_node_path_.join)(home, name))),
    ].filter(path => (0,places/* isWithin */.UO)(path, home) && path !== home && (path === root || !(0,places/* isWithin */.UO)(root, path)));
    const personal = [];
    (0,disk/* walk */.GG)(home, '', (name, entry) => {
        const path = (0,external_node_path_.join)(home, name);
        if (needed.includes(path))
            return false;
        if (needed.some(other => (0,places/* isWithin */.UO)(other, path)))
            return true;
        if (entry.isFile() || entry.isDirectory())
            personal.push(path);
    });
    return personal;
}

// EXTERNAL MODULE: ./src/shell/lasting.ts
var shell_lasting = __webpack_require__(3922);
// EXTERNAL MODULE: ./src/shell/layers.ts
var shell_layers = __webpack_require__(8338);
;// CONCATENATED MODULE: ./src/shell/mounts.ts
// The file system as a confined command sees it.









const MODEL_RUN_FOLDER = '/run/reflectdiff';
const MOST_HIDDEN = 1000;
/**
 * Writes go through to the `lasting` folders. Every other folder that the user may write to gets an overlay, whose
 * layer is in `scratch` and serves all the commands of the run. The rest is read-only.
 */
function createView(surroundings, lasting, scratch) {
    const { env, home, root, gitDirs } = surroundings;
    const named = Object.values(env).flatMap(value => (value && (0,external_node_path_.isAbsolute)(value) && (0,places/* isFolder */.lQ)(value) ? (0,places/* real */.x)(value) : []));
    const writable = (0,shell_layers/* writableFolders */.SX)([home, '/tmp', ...named].filter(folder => !/^\/(dev|proc|run|sys)\b/.test(folder)));
    const isLasting = (path) => lasting.folders.some(folder => (0,places/* isWithin */.UO)(path, folder));
    let gitLayers = 0;
    function mounts(own, modelRun) {
        const all = new Map();
        const layerFor = (folder, store) => (0,shell_layers/* makeLayer */.Ar)((0,external_node_path_.join)(store, hashOf(folder)), folder, store !== own);
        const overlay = (folder, store = (0,external_node_path_.join)(scratch, 'machine')) => modelRun
            ? { lower: [folder, layerFor(folder, store)], upper: layerFor(folder, own) }
            : { lower: [folder], upper: layerFor(folder, store) };
        const putBack = (folder, onlyLinks = false) => {
            for (const entry of (0,disk/* listFolder */.bt)(folder)) {
                const path = (0,external_node_path_.join)(folder, entry.name);
                if (entry.isSymbolicLink())
                    all.set(path, ['--symlink', (0,external_node_fs_.readlinkSync)(path)]);
                else if (!onlyLinks && !entry.isSocket())
                    all.set(path, ['--ro-bind-try', path]);
            }
        };
        // Services keep their sockets in /run, so only its links and the name servers come back.
        all.set('/run', ['--tmpfs']);
        putBack('/run', true);
        const resolver = (0,places/* real */.x)('/etc/resolv.conf');
        if ((0,places/* isWithin */.UO)(resolver, '/run'))
            all.set(resolver, ['--ro-bind-try', resolver]);
        for (const folder of writable.split) {
            all.set(folder, ['--tmpfs']);
            putBack(folder);
        }
        for (const folder of writable.whole.filter(places/* isFolder */.lQ))
            if (!isLasting(folder))
                all.set(folder, overlay(folder));
        for (const path of all.keys())
            if (isLasting(path))
                all.delete(path);
        for (const folder of lasting.folders)
            all.set(folder, modelRun ? overlay(folder) : ['--bind', folder]);
        const protect = (path, mount) => {
            // A mount cannot be renamed, so nothing can be moved aside and replaced by way of a folder above it.
            for (const folder of (0,places/* upFrom */.c9)((0,external_node_path_.dirname)(path)))
                if (!all.has(folder) && mountOver(all, folder).isBound)
                    all.set(folder, ['--bind', folder]);
            all.set(path, mount);
        };
        if (modelRun) {
            // The real history has the hidden files, and so has the main checkout of a linked worktree.
            const others = gitDirs.flatMap(folder => [folder, folder.replace(/\/\.git$/, '')]);
            for (const folder of others)
                if (folder !== root && !(0,places/* isWithin */.UO)(home, folder))
                    all.set(folder, ['--tmpfs']);
            // Bubblewrap takes a limited number of mounts, so a crowded home folder is emptied as a whole.
            const personal = home === '/' ? [] : personalPaths(surroundings, lasting.folders);
            for (const path of personal.length > MOST_HIDDEN ? [home] : personal) {
                for (const inner of all.keys())
                    if ((0,places/* isWithin */.UO)(inner, path) && !isLasting(inner))
                        all.delete(inner);
                all.set(path, (0,places/* isFolder */.lQ)(path) ? ['--tmpfs'] : ['--ro-bind', '/dev/null']);
            }
        }
        else {
            const store = (0,external_node_path_.join)(scratch, `git-${gitLayers}`);
            for (const path of lasting.gitsOwn.toSorted())
                if (!lasting.gitsOwn.some(outer => outer !== path && (0,places/* isWithin */.UO)(path, outer)))
                    protect(path, (0,places/* isFolder */.lQ)(path) ? overlay(path, store) : ['--ro-bind', path]);
            for (const path of lasting.readOnly)
                protect(path, ['--ro-bind', path]);
        }
        const standIn = (file, text) => {
            const copy = (0,external_node_path_.join)(own, hashOf(file));
            (0,external_node_fs_.writeFileSync)(copy, text);
            protect(file, ['--ro-bind', copy]);
        };
        for (const [file, text] of [...(0,shell_hidden/* censoredFiles */.H5)(surroundings), (0,shell_lasting/* pnpmSettings */.f)(surroundings)]) {
            // In a layer it can be replaced, as `git config` and `npm config` do. A mount cannot.
            const { mount, at, isEmptied } = mountOver(all, (0,places/* real */.x)(file));
            if (isEmptied)
                continue;
            if ('upper' in mount)
                writeInLayer(mount, (0,external_node_path_.relative)(at, (0,places/* real */.x)(file)), text);
            else if ((0,external_node_fs_.existsSync)(file))
                standIn((0,places/* real */.x)(file), text);
        }
        for (const path of (0,shell_hidden/* hiddenPaths */.v_)(surroundings).filter(external_node_fs_.existsSync).map(places/* real */.x).sort()) {
            const { at, isEmptied } = mountOver(all, path);
            if (isEmptied || at === '/dev' || (0,places/* isWithin */.UO)(root, path) || (0,places/* isWithin */.UO)(home, path))
                continue;
            if ((0,places/* isFolder */.lQ)(path))
                protect(path, ['--tmpfs']);
            else
                standIn(path, '');
        }
        if (modelRun) {
            all.set(gitDirs[0], { lower: [modelRun.gitDir], upper: layerFor(modelRun.gitDir, own) });
            all.set(MODEL_RUN_FOLDER, ['--bind', modelRun.folder]);
        }
        return all;
    }
    return { mounts, forgetGit: () => void gitLayers++ };
}
/** The mount that a path lies in. */
function mountOver(mounts, path) {
    const at = (0,places/* upFrom */.c9)(path).find(step => mounts.has(step) || step === '/dev') ?? '/';
    const mount = mounts.get(at) ?? [];
    const kind = 'upper' in mount ? undefined : mount[0];
    return { mount, at, isBound: kind === '--bind', isEmptied: kind === '--tmpfs' };
}
/** Whatever a command has left at the path, or in place of a folder above it, hides the real file already. */
function writeInLayer({ upper }, path, text) {
    const file = (0,external_node_path_.join)(upper, path);
    const isInTheWay = (step) => (0,external_node_fs_.lstatSync)(step, { throwIfNoEntry: false })?.isDirectory() === false;
    if ((0,places/* upFrom */.c9)(file).reverse().some(isInTheWay) || (0,external_node_fs_.existsSync)(file))
        return;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, text);
}
function hashOf(path) {
    return (0,external_node_crypto_.hash)('sha1', path);
}


/***/ }),

/***/ 3952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ obstacleIn),
/* harmony export */   Bw: () => (/* binding */ NoSandbox),
/* harmony export */   DY: () => (/* binding */ notStarted),
/* harmony export */   lX: () => (/* binding */ APPARMOR)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
// What to tell the user when the sandbox does not start, or stops a command.

/** The sandbox cannot be had here. The message gives both ways on. */
class NoSandbox extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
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
/** What a command prints when it runs into the sandbox, and what the sandbox did. */
const OBSTACLES = [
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
];
/** Says so if a failed command's output shows that the sandbox stood in its way. */
function obstacleIn(output) {
    const cause = OBSTACLES.find(([sign]) => sign.test(output))?.[1];
    return cause && `The sandbox ${cause}. If the command cannot do without that, set \`sandbox: off\`.`;
}


/***/ }),

/***/ 5872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   c9: () => (/* binding */ upFrom),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   x: () => (/* binding */ real)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _repo_disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1323);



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
function entriesOf(folder, name = /^/) {
    return (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .listFolder */ .bt)(folder).flatMap(entry => (name.test(entry.name) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name) : []));
}
function foldersIn(folder) {
    return (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .listFolder */ .bt)(folder).flatMap(entry => (entry.isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name) : []));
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


/***/ })

};
