export const id = 5786;
export const ids = [5786];
export const modules = {

/***/ 9390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readSavedText)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);


/** The text of a file that a person saved for us to read, without its byte-order mark and with plain line feeds. */
function readSavedText(bytes, { keepEndings, name = 'The file' } = {}) {
    const file = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes);
    if (!file)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${name} is not a text file, or is UTF-16 without a byte-order mark. Save it in UTF-8.`);
    const text = file.text.replace(/^(?:\ufeff|\xef\xbb\xbf)+/, '');
    // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
    return keepEndings && text.includes('\n') ? text : text.replace(/(?<!\r)\r+\n|\r/g, '\n');
}


/***/ }),

/***/ 2327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   ll: () => (/* binding */ isOnGitHub),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   q3: () => (/* binding */ httpUrl)
/* harmony export */ });
function apiUrlOf(env) {
    return (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
}
function isLoopback(hostname) {
    return /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
}
function httpUrl(text) {
    return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
/** Whether a URL is on the GitHub that the token is meant for. The token goes nowhere else. */
function isOnGitHub({ hostname }, env) {
    const api = httpUrl(apiUrlOf(env))?.hostname;
    return [api, api?.replace(/^api\./, ''), httpUrl(env.GITHUB_SERVER_URL)?.hostname].some(known => known !== undefined && (known === hostname || (isLoopback(known) && isLoopback(hostname))));
}
/** The page of the workflow run that we are in, if any. */
function runUrlOf({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run, }) {
    return server && name && run ? `${server}/${name}/actions/runs/${run}` : undefined;
}


/***/ }),

/***/ 8902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   P9: () => (/* binding */ retryAfter),
/* harmony export */   dX: () => (/* binding */ LONGEST_WAIT)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** A service that asks for a longer wait than this, in milliseconds, is given up on. */
const LONGEST_WAIT = 5 * 60_000;
/**
 * Repeats work that throws. `waitAfter` gets each error and the number of the attempt, from 1. It gives the
 * milliseconds to wait before the next attempt, or nothing to let the error through.
 */
async function retry(work, waitAfter, signal) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const wait = waitAfter(error, attempt);
            if (wait === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
        }
    }
}
/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
function retryAfter(header) {
    const text = header?.trim() ?? '';
    const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}


/***/ }),

/***/ 1323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   GJ: () => (/* binding */ createPeek),
/* harmony export */   OI: () => (/* binding */ isSameContent),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   c_: () => (/* binding */ readContent),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   hi: () => (/* binding */ obstacleAbove),
/* harmony export */   m3: () => (/* binding */ copyFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);




/** What is at a path under `root`. Nothing means that a file may be created there. */
function readEntry(root, path) {
    const entry = readContent(root, path);
    return entry && 'text' in entry && (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isBinary */ .Go)(entry) ? { refused: _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .BINARY */ .eW } : entry;
}
/** The same, but a binary file is given too, with one character for each byte. */
function readContent(root, path) {
    try {
        const refused = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsafePath */ .Kc)(path) ?? obstacleAbove(root, path);
        if (refused)
            return { refused };
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const stats = statOf(file);
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return { refused: 'is a symbolic link' };
        if (stats.isDirectory())
            return { refused: holdsRepository(file) ? 'is a submodule' : 'is a folder' };
        if (!stats.isFile())
            return { refused: 'is not a regular file' };
        if (stats.size > _patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ)
            return { refused: `is larger than ${_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ / 1024 / 1024} MiB` };
        return { ...(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeAny */ .T)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)), executable: (stats.mode & 0o100) !== 0 };
    }
    catch (error) {
        return { refused: `cannot be read (${codeOf(error)})` };
    }
}
/** Why the folders on the way to a path are no place to write in. */
function obstacleAbove(root, path, { intoRepositories = false } = {}) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return `is behind the symbolic link ${folder}`;
        if (!stats.isDirectory())
            return `is inside ${folder}, which is a file`;
        if (!intoRepositories && holdsRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))
            return `is inside the submodule ${folder}`;
    }
    return undefined;
}
/** Does not follow a link. Gives nothing for a missing path, even one that could not exist. */
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch (error) {
        if (codeOf(error) === 'ENOTDIR' || codeOf(error) === 'ENAMETOOLONG')
            return undefined;
        throw error;
    }
}
/** The file or link at a path, in a submodule too. Nothing behind a link counts. */
function fileAt(root, path) {
    const stats = obstacleAbove(root, path, { intoRepositories: true }) ? undefined : statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined;
}
/** Text that changes whenever the file does. Empty where there is no file. */
function stampOf(stats) {
    return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : '';
}
/** Copies a file or link of any size from under one folder to under another. Disks that can share its blocks do. */
function copyFile(from, to, path) {
    // The copies are as private as the most private file.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(to, { recursive: true, mode: 0o700 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, path)), { recursive: true });
    const options = { verbatimSymlinks: true, preserveTimestamps: true, mode: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE };
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, path), options);
}
/** Whether two folders hold the same at a path, as git would see it. */
function isSameContent(one, other, path) {
    const [a, b] = [fileAt(one, path), fileAt(other, path)];
    if (!a || !b)
        return a === b;
    if (a.size !== b.size || a.isFile() !== b.isFile() || (a.mode ^ b.mode) & 0o100)
        return false;
    // A file too large to hold in memory is taken to differ, which costs only a copy.
    if (a.size > 2 ** 29)
        return false;
    const read = (root) => a.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), 'buffer');
    return read(one).equals(read(other));
}
/** A system error's name, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}
function holdsRepository(folder) {
    return statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) !== undefined;
}
// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW ?? 0) | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK ?? 0);
/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
function createPeek(root) {
    const buffer = Buffer.allocUnsafeSlow(_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf);
    return path => {
        let descriptor;
        try {
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(`${root}/${path}`, FLAGS);
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf, 0);
            const bytes = buffer.subarray(0, length);
            // Only a byte-order mark of UTF-16 starts with one of the two highest bytes. Other text is searched as it is.
            if (length > 0 && bytes[0] >= 0xfe)
                return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(bytes)?.text ?? '\0');
            return { bytes, size: length < _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf ? length : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size };
        }
        catch {
            // Whoever asks for this file by name hears why it cannot be read.
            return undefined;
        }
        finally {
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    };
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
/** Calls `visit` for each entry below a folder, by its path from `root`. It enters the folders for which that gives true. */
function walk(root, folder, visit) {
    for (const entry of listFolder(`${root}/${folder}`)) {
        const path = folder ? `${folder}/${entry.name}` : entry.name;
        if (visit(path, entry) && entry.isDirectory())
            walk(root, path, visit);
    }
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ splitNul),
/* harmony export */   MX: () => (/* binding */ joinNul),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   lD: () => (/* binding */ createGit),
/* harmony export */   ps: () => (/* binding */ LINK),
/* harmony export */   xU: () => (/* binding */ gitOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4724);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);






/** The modes that git gives a symbolic link and a submodule. */
const LINK = '120000';
const SUBMODULE = '160000';
class GitFailure extends _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
    exitCode;
    stderr;
    stdout;
    constructor(command, exitCode, stderr, stdout) {
        super(`git ${command} failed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(stderr) || `exit code ${exitCode}`, 1000)}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
        this.stdout = stdout;
    }
}
/** What a surrounding git, such as one running a hook, sets to point at its own repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|CONFIG|CONFIG_PARAMETERS)$/;
const OUTPUT_VARIABLE = /^GIT_(\w+_PATHSPECS|EXTERNAL_DIFF|DIFF_OPTS|TRACE\w*|CURL_VERBOSE|REDIRECT_\w+)$/;
const FIXED_VARIABLES = {
    GIT_ASKPASS: '',
    GIT_TERMINAL_PROMPT: '0',
    GCM_INTERACTIVE: 'never',
    GIT_LITERAL_PATHSPECS: '1',
    // Otherwise `git status` rewrites the user's index.
    GIT_OPTIONAL_LOCKS: '0',
    // Some failures are told apart by their English message.
    LANGUAGE: 'C',
};
/** Every event of `git help hooks` that a command on the client's side can fire. */
const HOOK_EVENTS = `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg
  post-commit pre-rebase post-checkout post-merge pre-push reference-transaction pre-auto-gc post-rewrite post-index-change`;
const FIRES_HOOKS = /^(?:add|apply|branch|checkout.*|commit|fetch|push|read-tree|reset|restore|submodule|update-\w+|worktree|write-tree)$/;
const FIXED_CONFIG = Object.entries({
    'core.hooksPath': '/dev/null',
    // `hooksPath` does not reach a hook that is set with `hook.NAME.command`. Submodules inherit these settings too.
    ...Object.fromEntries(HOOK_EVENTS.split(/\s+/).map(event => [`hook.${event}.enabled`, 'false'])),
    'core.fsmonitor': 'false',
    'color.ui': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
});
function createGit(directory, env, cancel) {
    const trust = trustInWorkspace(directory, env);
    const safeEnv = { ...env, ...(env.PATH && { PATH: withoutWritableFolders(env.PATH, directory) }) };
    let hooksOff;
    /** Git 2.54 has hooks in its configuration, but can turn them off only by name. */
    async function namedHooksOff() {
        const query = ['config', '-z', '--name-only', '--get-regexp', String.raw `^hook\..+\.command$`];
        const keys = splitNul((await bytes(query, { allowExit: [1, 128], outlastsCancel: true })).toString());
        return keys.map(key => [key.replace(/command$/, 'enabled'), 'false']);
    }
    const bytes = async (args, options = {}) => {
        const signal = options.outlastsCancel ? undefined : cancel;
        signal?.throwIfAborted();
        const hooks = FIRES_HOOKS.test(args[0] ?? '') ? (hooksOff ??= await namedHooksOff()) : [];
        const variables = gitEnvironment(safeEnv, { ...options, config: [...trust, ...hooks, ...configOf(options)] });
        const { exitCode, stdout, stderr } = await execute(directory, args, variables, options.input ?? '', signal);
        signal?.throwIfAborted();
        if (exitCode === 0 || options.allowExit?.includes(exitCode))
            return stdout;
        if (/spawn git ENOENT/.test(stderr))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('git was not found. Install it, and put it on the PATH.');
        throw new GitFailure(args[0] ?? '', exitCode, stderr, stdout.toString());
    };
    return gitOver(bytes);
}
/**
 * In a container job another user owns the workspace, and git refuses such a repository. This trusts the one that holds
 * the directory, if it is in the workspace. Anywhere else git's check stands, since a repository's settings can run code.
 */
function trustInWorkspace(directory, { GITHUB_WORKSPACE: workspace }) {
    if (!workspace || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(workspace) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        return [];
    const inside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep;
    for (let folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(directory); (folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith(inside); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
            return [['safe.directory', folder.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')]];
    }
    return [];
}
/** Git runs outside the sandbox, so neither it nor a helper of its may be found where a confined command can write. */
function withoutWritableFolders(path, directory) {
    let top = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory);
    // A submodule's `.git` is a file, so this goes on up to its superproject.
    for (let folder = top; (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) !== folder; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        const marker = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git'), { throwIfNoEntry: false });
        if (marker)
            top = folder;
        if (marker?.isDirectory())
            break;
    }
    const real = (folder) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder) : folder);
    const isSafe = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(folder) &&
        !folder.includes('node_modules') &&
        ![folder, real(folder)].some(one => (one + node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith(real(top) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep));
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(isSafe).join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
}
function gitOver(bytes) {
    return { bytes, text: async (args, options) => (await bytes(args, options)).toString() };
}
function configOf({ config = {} }) {
    return Array.isArray(config) ? config : Object.entries(config);
}
/** The fields of a listing made with `-z`. */
function splitNul(output) {
    return output.split('\0').slice(0, -1);
}
function gitEnvironment(env, options) {
    const variables = {};
    for (const [name, value] of Object.entries(env)) {
        if (value !== undefined && !REPOSITORY_VARIABLE.test(name) && !OUTPUT_VARIABLE.test(name))
            variables[name] = value;
    }
    let count = Number(variables.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_CONFIG, ...configOf(options)]) {
        variables[`GIT_CONFIG_KEY_${count}`] = key;
        variables[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...variables, ...FIXED_VARIABLES, ...options.env, GIT_CONFIG_COUNT: String(count) };
}
async function execute(directory, args, variables, input, signal) {
    let result;
    // A signal of its own, so that many commands at once do not pile listeners on the run's.
    const abort = AbortSignal.any(signal ? [signal] : []);
    try {
        await (0,simple_git__WEBPACK_IMPORTED_MODULE_3__/* .simpleGit */ .Lp)({
            baseDir: directory,
            abort,
            // The environment and the configuration come from the user and from us, never from a repository or a model.
            allowEnvironment: Object.keys(variables),
            allowConfig: ['*'],
            unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
            // The default stops reading 50 ms after the exit, which can cut a long output short on a busy machine.
            completion: { onClose: true, onExit: false },
            input: () => Buffer.from(input),
            errors(_, { exitCode, stdOut, stdErr }) {
                result = { exitCode: exitCode ?? -1, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
                // Emptied so that simple-git does not also turn a large output into a string.
                stdOut.length = 0;
                return undefined;
            },
        })
            .env(variables)
            .outputHandler((_, stdout, stderr) => {
            // simple-git sleeps 50 ms after a command that printed nothing. An empty chunk counts as output.
            stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
            // A cancelled git can leave a helper, waiting on a server, that holds these open.
            for (const stream of [stdout, stderr])
                (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(abort, stream).on('error', () => { });
        })
            .raw([...args]);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`git ${args[0]} could not be run in ${directory}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
    return result;
}
/** The input for a command that reads it with `-z`. */
function joinNul(fields) {
    return fields.map(field => `${field}\0`).join('');
}


/***/ }),

/***/ 6540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ whyNotAFile),
/* harmony export */   Bm: () => (/* binding */ gptignoreAt),
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   SC: () => (/* binding */ listWorktree),
/* harmony export */   Tl: () => (/* binding */ ignoreFilesIn),
/* harmony export */   XA: () => (/* binding */ readFilesIn),
/* harmony export */   cF: () => (/* binding */ listUnignored),
/* harmony export */   iC: () => (/* binding */ UNTRACKED),
/* harmony export */   ss: () => (/* binding */ ignoreFilesOnDisk),
/* harmony export */   tA: () => (/* binding */ SPARSE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9390);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8960);







/** In the index, but left out of a sparse checkout. */
const SPARSE = 'sparse';
const UNTRACKED = 'untracked';
/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
async function listWorktree({ git, prefix }) {
    const scope = prefix ? ['--', prefix] : [];
    // An ignore file counts even when it is itself ignored.
    const ignoreFiles = _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .IGNORE_FILE_NAMES */ .BM.map(name => `--exclude=!${name}`);
    const [tracked, deleted, others] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
        git.text(['ls-files', '-z', '--deleted', ...scope]),
        git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
    ]);
    const files = new Map();
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(tracked))
        files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) });
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(deleted))
        if (files.get(path)?.mode !== _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG)
            files.delete(path);
    // A repository nested in this one is listed as a folder.
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(others))
        if (!path.endsWith('/'))
            files.set(path, { mode: UNTRACKED });
    return files;
}
async function listCommit(git, commit) {
    const files = new Map();
    for (const line of commit ? (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(await git.text(['ls-tree', '-r', '-z', '--full-tree', commit])) : []) {
        const tab = line.indexOf('\t');
        files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
    }
    return files;
}
/** Git reads a folder again for each path that it is asked for, so beyond this many it is quicker to list the tree. */
const MANY_PATHS = 200;
/** The content of each of these paths that a tree or a commit has. */
async function readFilesIn(git, tree, paths) {
    const listed = paths.length > MANY_PATHS ? await listCommit(git, tree) : undefined;
    const nameOf = (path) => listed?.get(path)?.id ?? `${tree}:${path}`;
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)(git, paths.filter(path => listed?.has(path) ?? true).map(nameOf));
    return new Map(paths.flatMap(path => (blobs.has(nameOf(path)) ? [[path, blobs.get(nameOf(path))]] : [])));
}
/** Why a listed entry is not a file to read, as words that follow its path. */
function whyNotAFile(path, { mode }) {
    if (path.includes('\ufffd'))
        return 'has a name that is not UTF-8';
    if (mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps)
        return 'is a symbolic link';
    return mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG ? 'is a submodule' : undefined;
}
/** The ignore files among these paths, as they are on disk. */
function ignoreFilesOnDisk(root, paths) {
    return [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))].flatMap(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile() ? decode(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : [];
    });
}
/** The ignore files among these paths, as a commit has them. A link counts as its target, as it does on disk. */
async function ignoreFilesIn(git, commit, paths) {
    const wanted = [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))];
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)(git, wanted.map(path => `${commit}:${path}`));
    return wanted.flatMap(path => {
        const bytes = blobs.get(`${commit}:${path}`);
        return bytes ? decode(path, bytes) : [];
    });
}
function decode(path, bytes) {
    return (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedText */ .Z)(bytes, { name: path }));
}
/** The tracked files, and the untracked ones that git does not ignore. */
async function listUnignored(git) {
    return [...new Set((0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])))];
}
/** The rules of a commit's `.gptignore` files. `unread` names one that is a link to nothing, and `all` has every path of the commit. */
async function gptignoreAt(git, commit) {
    const all = [...(await listCommit(git, commit)).keys()];
    const paths = all.filter(path => (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ)(path) === '.gptignore');
    const ignoreFiles = await ignoreFilesIn(git, commit, paths);
    const read = new Set(ignoreFiles.map(({ folder }) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, '.gptignore')));
    return { ignoreFiles, unread: paths.find(path => !read.has(path)), all };
}


/***/ }),

/***/ 8960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   bF: () => (/* binding */ changedEntries),
/* harmony export */   fb: () => (/* binding */ idsOnDisk),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8800);
// Reads git's objects directly. The working tree, its attributes and its filters have no say in what these return.


/**
 * Reads many blobs with one process. A missing one is left out. An id may be any name of one, and a name such as
 * `HEAD:path` follows symbolic links within that commit.
 */
async function readBlobs(git, ids) {
    const blobs = new Map();
    const wanted = [...new Set(ids)].filter(id => !id.includes('\n'));
    if (wanted.length === 0)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch', '--follow-symlinks'], { input: `${wanted.join('\n')}\n` });
    let offset = 0;
    for (const id of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^(?:[0-9a-f]+ )?(\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
        if (type === 'blob')
            blobs.set(id, output.subarray(start, start + Number(size)));
        offset = type ? start + Number(size) + 1 : start;
    }
    return blobs;
}
async function changedEntries(git, from, to, { renames = false } = {}) {
    const options = ['-r', '-z', '--raw', '--no-abbrev', '--ignore-submodules=none'];
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNul */ .K5)(await git.text(['diff-tree', ...options, ...(renames ? ['--find-renames', '-l1000'] : ['--no-renames']), from, to]));
    const pairs = [];
    for (let index = 0; index < fields.length;) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = fields[index++].slice(1).split(' ');
        const oldPath = fields[index++];
        const newPath = status.startsWith('R') ? fields[index++] : oldPath;
        pairs.push({
            old: status === 'A' ? undefined : { path: oldPath, mode: oldMode, id: oldId },
            new: status === 'D' ? undefined : { path: newPath, mode: newMode, id: newId },
        });
    }
    return pairs;
}
async function changedPaths(git, from, to) {
    const options = ['-r', '-z', '--name-only', '--no-renames', '--ignore-submodules=none'];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .splitNul */ .K5)(await git.text(['diff-tree', ...options, from, to, '--']));
}
/** The id that each of these files would have if it were stored as it is on disk. */
async function idsOnDisk(git, paths) {
    const input = paths.map(path => `${(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .quotePath */ .WG)(path)}\n`).join('');
    return input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
}


/***/ }),

/***/ 5020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ Origin),
/* harmony export */   _8: () => (/* binding */ MissingOnOrigin),
/* harmony export */   it: () => (/* binding */ authorization)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2327);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8902);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8653);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4198);








/** A ref or a commit that was asked for is not there. */
class MissingOnOrigin extends _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
}
const ATTEMPTS = 3;
const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i;
const TRANSIENT = /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed? ?out|try again|temporar(y|ily)|service unavailable|bad gateway|internal (server )?error|fatal error in commit_refs|rejected\] \(fail(ure|ed)\)|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i;
const IN_THE_WAY = /exists; cannot create|directory.file conflict|refname conflict/i;
const AGAINST_RULES = /rule violations|protected branch|refusing to allow/i;
const DENIED = /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i;
/** The configuration that sends the token to origin, if that is on the same GitHub. */
async function authorization(git, { token, env }, flags = []) {
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_7__/* .httpUrl */ .q3)((await git.text(['remote', 'get-url', ...flags, 'origin'])).trim());
    if (!token || !url || !(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_7__/* .isOnGitHub */ .ll)(url, env))
        return [];
    const key = `http.${url.origin}${url.pathname}.extraheader`;
    // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
    return [
        [key, ''],
        [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ];
}
/** Whatever the user's configuration says, a push runs no hook and sends only the one commit. */
const PUSH_OPTIONS = ['--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
/** The checkout's `origin`. Nothing here moves a local branch or runs a hook. */
class Origin {
    git;
    access;
    configs = new Map();
    constructor(git, access) {
        this.git = git;
        this.access = access;
    }
    /** As configured, or nothing when there is no such remote. It may hold credentials. */
    async url() {
        return (await this.git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined;
    }
    /** The branch that origin's HEAD names. */
    async defaultBranch() {
        return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await this.list('--symref', 'origin', 'HEAD'))?.[1];
    }
    /** The commit that a full ref name points to, if there is such a ref. */
    async headOf(ref) {
        // With --heads the server leaves out tags and pull refs, of which there can be very many.
        const lines = (await this.list(...(ref.startsWith('refs/heads/') ? ['--heads'] : []), 'origin', ref)).split('\n');
        return lines.map(line => line.split('\t')).find(([, name]) => name === ref)?.[0];
    }
    /** A branch that keeps this one from being created: git cannot hold both `a` and `a/b`. */
    async branchInTheWay(branch) {
        const ref = `refs/heads/${branch}`;
        const above = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersAbove */ .Zv)(branch).map(folder => `refs/heads/${folder}`);
        const found = (await this.list('--heads', 'origin', ...above, `${ref}/*`)).split(/[\t\n]/);
        return found.find(other => above.includes(other) || other.startsWith(`${ref}/`))?.slice('refs/heads/'.length);
    }
    /** Gives a commit id for each ref or commit. `depth` applies to a shallow checkout only, so a full clone stays full. */
    async fetch(wanted, { depth } = {}) {
        const { git } = this;
        const shallow = depth !== undefined && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .isShallow */ .fE)(git));
        // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
        const folder = `refs/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        const refs = wanted.map((_, index) => `${folder}/${index}`);
        try {
            await this.talk('fetch', `fetch ${wanted.join(', ')} from origin`, [
                ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
                ...(shallow ? [`--depth=${depth}`] : []),
                'origin',
                ...wanted.map((source, index) => `+${source}:${refs[index]}`),
            ]);
            return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n');
        }
        finally {
            const input = `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`;
            await git.text(['update-ref', '--stdin'], { input });
        }
    }
    /** Throws unless origin would let us push. It sends nothing. */
    async tryPush(commit) {
        const ref = `refs/heads/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        await this.talk('push', 'push to origin', ['--dry-run', ...PUSH_OPTIONS, 'origin', `${commit}:${ref}`]);
    }
    /**
     * Points the branch at `to`, but only if it is now at `from`. With no `from`, the branch must not exist yet. Gives
     * false when someone else moved it first.
     */
    async push(branch, { from, to }) {
        const ref = `refs/heads/${branch}`;
        const args = ['--porcelain', ...PUSH_OPTIONS, `--force-with-lease=${ref}:${from ?? ''}`, 'origin', `${to}:${ref}`];
        try {
            await this.talk('push', `push ${branch} to origin`, args);
            return true;
        }
        catch (error) {
            // The branch itself says what happened: the answer to a push that worked can get lost.
            const now = await this.headOf(ref).catch(() => from);
            if (now === from)
                throw error;
            return now === to;
        }
    }
    list(...args) {
        return this.talk('ls-remote', 'read from origin', args);
    }
    /** `action` says what is being done, for an error's message. */
    async talk(command, action, args) {
        const pushes = command === 'push';
        const config = [
            ...(await (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .HK)(this.configs, pushes, () => authorization(this.git, this.access, pushes ? ['--push'] : []))),
            ['remote.origin.mirror', 'false'],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '300'],
        ];
        const waitAfter = (error, attempt) => {
            const mayPass = error instanceof _git_js__WEBPACK_IMPORTED_MODULE_5__/* .GitFailure */ .Xi && isTransient(outputOf(error));
            return mayPass && attempt < ATTEMPTS ? attempt * (100 + Math.random() * 200) : undefined;
        };
        return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L5)(() => this.git.text([command, ...args], { config }), waitAfter).catch((error) => {
            throw explainFailure(error, action, pushes ? 'contents: write' : 'contents: read');
        });
    }
}
function isTransient(output) {
    // A branch is named after its goal, which can be about a timeout.
    const words = output.replace(/refs\/[^\s.']+/g, '');
    return TRANSIENT.test(words) && ![MISSING, DENIED, IN_THE_WAY, AGAINST_RULES].some(lasting => lasting.test(words));
}
function outputOf(failure) {
    return `${failure.stderr}\n${failure.stdout}`;
}
function explainFailure(error, action, permissionLine) {
    if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_5__/* .GitFailure */ .Xi))
        return error;
    const output = outputOf(error).replace(/(\w:\/\/)[^\s/@]+@/g, '$1');
    let advice = 'Check the remote and the network, and run again.';
    if (/verified signature|signed commit/i.test(output)) {
        advice = 'The branch takes only signed commits: set `sign-commits: true`.';
    }
    else if (DENIED.test(output)) {
        advice = `Add \`${permissionLine}\` to the workflow's \`permissions\`, or give a fresh token with that permission.`;
    }
    else if (IN_THE_WAY.test(output)) {
        advice = 'Git cannot hold both of these branches: set `branch` to another name.';
    }
    else if (/remote rejected/.test(output) && isTransient(output)) {
        advice = 'The server failed each time that it was asked: run again later.';
    }
    else if (/remote rejected/.test(output)) {
        advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow.";
    }
    const Failure = MISSING.test(output) ? MissingOnOrigin : _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo;
    return new Failure(`Could not ${action} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(output), 500)}). ${advice}`);
}


/***/ }),

/***/ 7293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i_: () => (/* binding */ fetchChangedFiles),
/* harmony export */   l3: () => (/* binding */ withAccess),
/* harmony export */   te: () => (/* binding */ fetchAllFiles)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5020);


// A partial clone, such as actions/checkout makes for `sparse-checkout`, fetches a file's content when it is first read.
/** Lets the commands that only read objects fetch them with the token. No command that can run a filter gets it. */
function withAccess(repository, access) {
    if (!access.token)
        return repository;
    const { git } = repository;
    let granted;
    const bytes = async (args, options = {}) => {
        const onlyReads = args[0] === 'diff-tree' || (args[0] === 'cat-file' && !args.includes('--filters'));
        if (!onlyReads)
            return git.bytes(args, options);
        granted ??= isPartial(git).then(partial => (partial ? (0,_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .authorization */ .it)(git, access) : []));
        return git.bytes(args, { ...options, config: [...(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .configOf */ .W1)(options), ...(await granted)] });
    };
    return { ...repository, git: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOver */ .xU)(bytes) };
}
/** Counting the changed lines has git fetch the files in one request. Reading them would make one for each. */
async function fetchChangedFiles(git, { mergeBase, head }) {
    if (await isPartial(git))
        await git.text(['diff-tree', '-r', '--shortstat', mergeBase, head]);
}
/** Likewise for all the files of a commit, which a search reads. `scope` is `--` and any pathspecs. */
async function fetchAllFiles(git, commit, scope) {
    if (!(await isPartial(git)))
        return;
    const nothing = (await git.text(['hash-object', '-t', 'tree', '--stdin'])).trim();
    await git.text(['diff-tree', '-r', '--shortstat', nothing, commit, ...scope]);
}
async function isPartial(git) {
    return (await git.text(['config', '--bool', 'remote.origin.promisor'], { allowExit: [1] })).trim() === 'true';
}


/***/ }),

/***/ 4198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ listUncommitted),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);



async function openRepository(directory, env, signal) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${directory} is not a folder. Check working-directory.`);
    }
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(directory, env, signal);
    const where = ['--show-toplevel', '--show-prefix', '--absolute-git-dir'];
    const [facts, ref] = await Promise.all([
        git.text(['rev-parse', ...where, '--quiet', '--verify', 'HEAD^{commit}'], { allowExit: [1] }),
        git.text(['symbolic-ref', '--quiet', 'HEAD'], { allowExit: [1] }),
    ]).catch((error) => {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailure */ .Xi) || !/not a git repository|in a work tree/.test(error.stderr))
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${directory} is not in a git repository's working tree. Run "git init", or in a workflow add actions/checkout first.`);
    });
    const [root = '', prefix = '', gitDir = '', head] = facts.split('\n');
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    const gitIn = (folder) => (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(folder, env, signal);
    return { git: gitIn(root), gitIn, root, prefix, gitDir, head: head || undefined, branch };
}
async function isShallow(git) {
    return (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}
/** The paths that differ from the last commit, among `paths` or anywhere. Ignored files and submodules are left out. */
async function listUncommitted(git, paths = []) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
    const uncommitted = { tracked: [], untracked: [] };
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNul */ .K5)(await git.text(['status', ...options, '--', ...paths]))) {
        uncommitted[line.startsWith('??') ? 'untracked' : 'tracked'].push(line.slice(3));
    }
    return uncommitted;
}


/***/ })

};
