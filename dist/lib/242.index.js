export const id = 242;
export const ids = [242];
export const modules = {

/***/ 7242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contextCommand: () => (/* binding */ contextCommand)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/context/index.ts + 21 modules
var context = __webpack_require__(6249);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/tokens.ts
var tokens = __webpack_require__(1129);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/repo/snapshot.ts + 3 modules
var repo_snapshot = __webpack_require__(7264);
// EXTERNAL MODULE: ./src/steps/generate.ts
var generate = __webpack_require__(5724);
// EXTERNAL MODULE: ./src/wiring/prompts.ts + 2 modules
var wiring_prompts = __webpack_require__(9266);
// EXTERNAL MODULE: ./src/wiring/session.ts
var wiring_session = __webpack_require__(2302);
;// CONCATENATED MODULE: ./src/wiring/context.ts








const FILES_LISTED = 200;
/** What a run would send for this goal if the ranking alone chose the files. Calls no model and needs no key. */
async function context_context(options) {
    const session = await (0,wiring_session/* openSession */.fA)(options);
    const { goal, settings } = session;
    if (!goal)
        throw new errors/* Fault */.vC('A goal is needed to choose files for. Give goal or goal-file.');
    const repository = await (0,repo_repository/* openRepository */.h_)(session.directory, session.env, session.signal);
    const [{ snapshot }, prompts] = await Promise.all([
        (0,repo_snapshot/* openSnapshot */.r)(repository, { from: 'worktree', settings }),
        (0,wiring_prompts/* openPrompts */.G)(session, repository),
    ]);
    const budget = (0,generate/* contextBudget */.rv)(prompts, goal, settings.contextTokens);
    const chosen = await (0,context/* chooseContext */.db)({ goal, snapshot, budget, named: settings.paths });
    const { system, user } = (0,generate/* generateRequest */.vC)(prompts, goal, chosen);
    const prompt = `${system}\n\n${user}`;
    const files = chosen.plan.ranking.files
        .filter((file, position) => position < FILES_LISTED || chosen.shown.has(file.path))
        .map(file => ({
        path: file.path,
        tokens: chosen.partial.get(file.path) ?? (0,context/* tokensOf */.k8)(file),
        included: chosen.shown.has(file.path),
    }));
    return { files, tokens: (0,tokens/* estimateTokens */.b)(prompt), prompt };
}

// EXTERNAL MODULE: ./src/cli/job.ts
var cli_job = __webpack_require__(5969);
;// CONCATENATED MODULE: ./src/cli/context.ts



/** Enough to see what nearly made it. `--json` has more. */
const RUNNERS_UP = 10;
async function contextCommand(job) {
    const { flags, terminal } = job;
    const { files, tokens, prompt } = await context_context(await (0,cli_job/* goalOptionsOf */.Bq)(job));
    if (flags.json) {
        terminal.printJson({ files, tokens, ...(flags.prompt ? { prompt } : {}) });
        return 0;
    }
    const sent = files.filter(file => file.included);
    if (flags.prompt) {
        terminal.printExact(`${prompt.trimEnd()}\n`);
    }
    else {
        const next = files.filter(file => !file.included).slice(0, RUNNERS_UP);
        const rows = [...sent, ...next].map(file => `${file.included ? 'sent    ' : 'left out'} ${String(file.tokens).padStart(7)}  ${file.path}`);
        if (rows.length > 0)
            terminal.print(rows.join('\n'));
    }
    terminal.tell(`The request would hold ${(0,core_text/* plural */.LS)(sent.length, 'file')} and about ${(0,core_text/* plural */.LS)(tokens, 'token')}.`);
    return 0;
}


/***/ }),

/***/ 5969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ goalOptionsOf),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2020);
/* harmony import */ var _core_typed_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3542);
/* harmony import */ var _patch_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8113);
/* harmony import */ var _wiring_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5526);









const FILE_PROBLEMS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission was denied',
};
async function optionsOf(job) {
    const { inputs, flags, signal, terminal } = job;
    const options = { ...inputs, signal, onProgress: terminal.progress };
    if (typeof flags.replay === 'string')
        options.replay = flags.replay;
    if (inputs.goalFile === '-' && !inputs.goal) {
        options.goal = await readText('-', job, { what: 'goal' });
        if (options.goal.trim() === '')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC('The goal-file is standard input, which is empty.');
        delete options.goalFile;
    }
    return options;
}
/** The options of a command whose operands are `GOAL [PATH...]`. When a flag gives the goal, all of them are paths. */
async function goalOptionsOf(job) {
    const options = await optionsOf(job);
    const operands = [...job.operands];
    if (!options.goal && !options.goalFile)
        options.goal = operands.shift();
    if (!options.goal?.trim() && !options.goalFile && (0,_core_typed_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unquote */ ._n)(job.inputs.mode ?? '').toLowerCase() !== 'publish') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC('There is no goal. Give it in quotes after the command, or with --goal-file.');
    }
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,_core_typed_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unquote */ ._n)(job.inputs.workingDirectory ?? ''));
    const paths = operands.map(operand => pathFrom(directory, operand));
    return paths.length > 0 ? { ...options, paths: [...(0,_core_typed_values_js__WEBPACK_IMPORTED_MODULE_7__/* .readList */ .LD)(job.inputs.paths ?? ''), ...paths] } : options;
}
function pathFrom(directory, operand) {
    if (operand.startsWith('!'))
        return `!${pathFrom(directory, operand.slice(1))}`;
    // A path may name a file that is still to be written, but plain words are a goal that lost its quotes.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(operand) && !/[/*?{[]|^\S*\.\S+$/.test(operand)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`"${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .shorten */ .ml)(operand, 60)}" is not a file or folder. Give one goal, in quotes or with --goal-file, and start a new path with ./`);
    }
    const real = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path);
    const path = (0,_wiring_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(directory, operand) ?? (0,_wiring_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(real(directory), real(operand));
    if (path === undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${operand} is outside ${directory}. Run from a folder that holds it, or set --working-directory.`);
    }
    return path || '.';
}
/** Reads a file, a named pipe or, for `-`, standard input. */
async function readText(file, { signal }, { what }) {
    if (file === '-' && process.stdin.isTTY) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`There is no ${what} to read. Name a file, or pipe the ${what} into this command.`);
    }
    const name = file === '-' ? 'Standard input' : file;
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(signal, file === '-' ? process.stdin : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file))) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > _patch_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_REPLY_BYTES */ .Kf)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`it is over the limit of ${_patch_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_REPLY_BYTES */ .Kf / 2 ** 20} MiB`);
        }
    }
    catch (error) {
        const problem = FILE_PROBLEMS[error.code ?? ''] ?? (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${name} cannot be read as the ${what}: ${problem}.`);
    }
    return (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(Buffer.concat(chunks), { name, keepEndings: what === 'edit' });
}


/***/ }),

/***/ 1323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   hi: () => (/* binding */ obstacleAbove)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5459);



/** What is at a path under `root`. Nothing means that a file may be created there. */
function readEntry(root, path) {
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
        const decoded = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
        return decoded ? { ...decoded, executable: (stats.mode & 0o100) !== 0 } : { refused: 'is a binary file' };
    }
    catch (error) {
        return { refused: `cannot be read (${codeOf(error)})` };
    }
}
/** Why the folders on the way to a path are no place to write in. */
function obstacleAbove(root, path) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return `is behind the symbolic link ${folder}`;
        if (!stats.isDirectory())
            return `is inside ${folder}, which is a file`;
        if (holdsRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))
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
/** A system error's name, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}
function holdsRepository(folder) {
    return statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) !== undefined;
}


/***/ }),

/***/ 9067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ filtersOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);

/** The filter that git's attributes give each path that has one. The paths need not exist. */
async function filtersOf(git, paths, flags = []) {
    if (paths.length === 0)
        return new Map();
    const input = paths.map(path => `${path}\0`).join('');
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input }));
    const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? '']);
    return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)));
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ splitNul),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   lD: () => (/* binding */ createGit),
/* harmony export */   ps: () => (/* binding */ LINK),
/* harmony export */   xU: () => (/* binding */ gitOver)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4724);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);




/** The modes that git gives a symbolic link and a submodule. */
const LINK = '120000';
const SUBMODULE = '160000';
class GitFailure extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC {
    exitCode;
    stderr;
    stdout;
    constructor(command, exitCode, stderr, stdout) {
        super(`git ${command} failed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(stderr) || `exit code ${exitCode}`, 1000)}`);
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
const FIXED_CONFIG = Object.entries({
    'core.hooksPath': '/dev/null',
    'core.fsmonitor': 'false',
    'color.ui': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
});
function createGit(directory, env, signal) {
    const bytes = async (args, options = {}) => {
        signal?.throwIfAborted();
        const variables = gitEnvironment(env, options);
        const { exitCode, stdout, stderr } = await execute(directory, args, variables, options.input ?? '', signal);
        signal?.throwIfAborted();
        if (exitCode === 0 || options.allowExit?.includes(exitCode))
            return stdout;
        if (/spawn git ENOENT/.test(stderr))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('git was not found. Install it, and put it on the PATH.');
        throw new GitFailure(args[0] ?? '', exitCode, stderr, stdout.toString());
    };
    return gitOver(bytes);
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
        await (0,simple_git__WEBPACK_IMPORTED_MODULE_1__/* .simpleGit */ .Lp)({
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
                (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.addAbortSignal)(abort, stream).on('error', () => { });
        })
            .raw([...args]);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`git ${args[0]} could not be run in ${directory}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
    return result;
}


/***/ }),

/***/ 6778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ignoreFilesIn),
/* harmony export */   s: () => (/* binding */ ignoreFilesOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8999);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9390);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4198);






/** The ignore files among these paths, as they are on disk. */
function ignoreFilesOnDisk(root, paths) {
    return [...new Set(paths.filter(_core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreNameOf */ .jJ))].flatMap(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile() ? decode(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : [];
    });
}
/** The ignore files among these paths, as a commit has them. */
async function ignoreFilesIn(git, commit, paths) {
    const wanted = [...new Set(paths.filter(_core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreNameOf */ .jJ))];
    const blobs = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlobs */ .b4)(git, wanted.map(path => `${commit}:${path}`));
    return wanted.flatMap(path => {
        const bytes = blobs.get(`${commit}:${path}`);
        return bytes ? decode(path, bytes) : [];
    });
}
function decode(path, bytes) {
    return (0,_core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(bytes, { name: path }));
}


/***/ }),

/***/ 4198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ listUncommitted),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);



async function openRepository(directory, env, signal) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not a folder. Check working-directory.`);
    }
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(directory, env, signal);
    const where = ['--show-toplevel', '--show-prefix', '--absolute-git-dir'];
    const [facts, ref] = await Promise.all([
        git.text(['rev-parse', ...where, '--quiet', '--verify', 'HEAD^{commit}'], { allowExit: [1] }),
        git.text(['symbolic-ref', '--quiet', 'HEAD'], { allowExit: [1] }),
    ]).catch((error) => {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailure */ .Xi) || !/not a git repository|in a work tree/.test(error.stderr))
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not in a git repository's working tree. Run "git init", or in a workflow add actions/checkout first.`);
    });
    const [root = '', prefix = '', gitDir = '', head] = facts.split('\n');
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    return { git: (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(root, env, signal), root, prefix, gitDir, head: head || undefined, branch };
}
async function isShallow(git) {
    return (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}
/** Reads many blobs with one process. An id may be any name of one, such as `HEAD:path`. A missing one is left out. */
async function readBlobs(git, ids) {
    const blobs = new Map();
    const wanted = [...new Set(ids)].filter(id => !id.includes('\n'));
    if (wanted.length === 0)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], { input: `${wanted.join('\n')}\n` });
    let offset = 0;
    for (const id of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
        if (type === 'blob')
            blobs.set(id, output.subarray(start, start + Number(size)));
        offset = type ? start + Number(size) + 1 : start;
    }
    return blobs;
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


/***/ }),

/***/ 7264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ openSnapshot)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/ignore-files.ts
var ignore_files = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/core/policy.ts
var core_policy = __webpack_require__(2721);
// EXTERNAL MODULE: ./src/core/searchable.ts
var searchable = __webpack_require__(3515);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/patch/paths.ts
var paths = __webpack_require__(5734);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
;// CONCATENATED MODULE: ./src/repo/committed.ts



const GIT_PROCESSES = 4;
/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
async function readCommitted({ git, root }, files) {
    const onDisk = new Map(files.map(([path]) => [path, (0,disk/* readEntry */.hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const input = readable.map(path => `${(0,paths/* quotePath */.WG)(path)}\n`).join('');
    const hashes = input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    const idOnDisk = new Map(readable.map((path, index) => [path, hashes[index]]));
    const entries = new Map();
    await (0,patch/* mapConcurrent */._k)(files, GIT_PROCESSES, async ([path, { id = '', mode }]) => {
        const executable = mode === '100755';
        const found = onDisk.get(path);
        if (found && 'refused' in found)
            return void entries.set(path, found);
        if (found && idOnDisk.get(path) === id)
            return void entries.set(path, { ...found, executable });
        const bytes = await git.bytes(['cat-file', '--filters', `--path=${path}`, id]);
        const decoded = bytes.length <= patch/* MAX_FILE_BYTES */.gZ ? (0,patch/* decodeFile */.JG)(bytes) : undefined;
        entries.set(path, decoded ? { ...decoded, executable } : { refused: 'is binary or too large' });
    });
    return entries;
}

// EXTERNAL MODULE: ./src/repo/filters.ts
var repo_filters = __webpack_require__(9067);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/repo/glimpse.ts


// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = external_node_fs_.constants.O_RDONLY | (external_node_fs_.constants.O_NOFOLLOW ?? 0) | (external_node_fs_.constants.O_NONBLOCK ?? 0);
/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
function createGlimpser(root) {
    const buffer = Buffer.allocUnsafeSlow(searchable/* GLIMPSE_BYTES */.YT);
    return path => {
        let descriptor;
        try {
            descriptor = (0,external_node_fs_.openSync)(`${root}/${path}`, FLAGS);
            const length = (0,external_node_fs_.readSync)(descriptor, buffer, 0, searchable/* GLIMPSE_BYTES */.YT, 0);
            const bytes = buffer.subarray(0, length);
            return fromUtf16(bytes) ?? { bytes, size: length < searchable/* GLIMPSE_BYTES */.YT ? length : (0,external_node_fs_.fstatSync)(descriptor).size };
        }
        catch {
            // Whoever asks for this file by name hears why it cannot be read.
            return undefined;
        }
        finally {
            if (descriptor !== undefined)
                (0,external_node_fs_.closeSync)(descriptor);
        }
    };
}
function fromUtf16(bytes) {
    const mark = bytes.length >= 2 && bytes.length % 2 === 0 ? bytes.readUInt16BE(0) : 0;
    if (mark === 0xfeff)
        bytes.swap16();
    return mark === 0xfeff || mark === 0xfffe ? (0,searchable/* glimpseOf */.lA)(bytes.toString('utf16le')) : undefined;
}

// EXTERNAL MODULE: ./src/repo/ignore-files.ts
var repo_ignore_files = __webpack_require__(6778);
;// CONCATENATED MODULE: ./src/repo/listing.ts


/** In the index, but left out of a sparse checkout. */
const SPARSE = 'sparse';
const UNTRACKED = '100644';
/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
async function listWorktree({ git, prefix }) {
    const scope = prefix ? ['--', prefix] : [];
    // An ignore file counts even when it is itself ignored.
    const ignoreFiles = ignore_files/* IGNORE_FILE_NAMES */.BM.map(name => `--exclude=!${name}`);
    const [tracked, deleted, others] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
        git.text(['ls-files', '-z', '--deleted', ...scope]),
        git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
    ]);
    const files = new Map();
    for (const line of (0,repo_git/* splitNul */.K5)(tracked))
        files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) });
    for (const path of (0,repo_git/* splitNul */.K5)(deleted))
        if (files.get(path)?.mode !== repo_git/* SUBMODULE */.NG)
            files.delete(path);
    // A repository nested in this one is listed as a folder.
    for (const path of (0,repo_git/* splitNul */.K5)(others))
        if (!path.endsWith('/'))
            files.set(path, { mode: UNTRACKED });
    return files;
}
/** The files of the last commit. */
async function listHead({ git, head }) {
    const files = new Map();
    for (const line of head ? (0,repo_git/* splitNul */.K5)(await git.text(['ls-tree', '-r', '-z', '--full-tree', head])) : []) {
        const tab = line.indexOf('\t');
        files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
    }
    return files;
}
/** Why a listed entry is not a file to read, as words that follow its path. */
function whyNotAFile(path, { mode }) {
    if (path.includes('\ufffd'))
        return 'has a name that is not UTF-8';
    if (mode === repo_git/* LINK */.ps)
        return 'is a symbolic link';
    return mode === repo_git/* SUBMODULE */.NG ? 'is a submodule' : undefined;
}

;// CONCATENATED MODULE: ./src/repo/snapshot.ts













/** Lists the files now, and reads each when it is first needed. From then on it stays as it was read. */
async function openSnapshot(repository, { from, settings }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([listWorktree(repository), from === 'head' ? listHead(repository) : null]);
    const listed = head ?? worktree;
    const policy = (0,core_policy/* createPolicy */.BV)({ ...settings, prefix, ignoreFiles: await readIgnoreFiles(repository, worktree, head) });
    const whyAbsent = (path, entry) => whyNotAFile(path, entry) ??
        (worktree.get(path)?.mode === SPARSE && !(0,disk/* statOf */._N)((0,external_node_path_.join)(root, path)) ? 'is not checked out' : undefined);
    const paths = [];
    for (const [path, entry] of listed)
        if (!whyAbsent(path, entry) && !policy.whyHidden(path))
            paths.push(path);
    const allHidden = paths.length === 0 && policy.whyHidden(`${prefix}any-file`);
    if (allHidden)
        throw new errors/* Fault */.vC(`Every file in ${(0,external_node_path_.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
    const entries = new Map();
    async function load(unread) {
        const allowed = [];
        for (const path of unread) {
            const entry = listed.get(path);
            const refused = (0,patch/* unsafePath */.Kc)(path) ?? policy.whyHidden(path) ?? (entry ? whyAbsent(path, entry) : inSubmodule(path));
            if (refused)
                keep(path, { refused });
            else
                allowed.push(path);
        }
        // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
        const filters = head && (await (0,repo_filters/* filtersOf */.$)(repository.git.text, allowed));
        const committed = [];
        const unlisted = [];
        for (const path of allowed) {
            const entry = listed.get(path);
            if (filters?.get(path) === 'lfs')
                keep(path, { refused: 'is stored in Git LFS' });
            else if (!entry)
                unlisted.push(path);
            else if (head)
                committed.push([path, entry]);
            else
                keep(path, (0,disk/* readEntry */.hB)(root, path));
        }
        for (const [path, entry] of await readCommitted(repository, committed))
            keep(path, entry);
        for (const [path, entry] of await readUnlisted(repository, unlisted, head ? worktree : undefined))
            keep(path, entry);
    }
    function keep(path, entry) {
        const secret = entry && 'text' in entry && (0,searchable/* holdsPrivateKey */.jc)(entry.text);
        if (!entries.has(path))
            entries.set(path, secret ? { refused: 'holds a private key' } : entry);
    }
    /** A submodule that is not checked out looks like an empty folder on disk. */
    function inSubmodule(path) {
        const above = (0,patch/* foldersAbove */.Zv)(path).find(folder => listed.get(folder)?.mode === repo_git/* SUBMODULE */.NG);
        return above && `is inside the submodule ${above}`;
    }
    const glimpseOnDisk = createGlimpser(root);
    const snapshot = {
        prefix,
        policy,
        paths: async () => paths,
        async read(wanted) {
            await load([...new Set(wanted)].filter(path => !entries.has(path)));
            return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path)]] : [])));
        },
        glimpse(path) {
            const entry = entries.get(path);
            if (entry)
                return 'text' in entry ? (0,searchable/* glimpseOf */.lA)(entry.text) : undefined;
            // A committed file that is gone from the disk can still be found by its path.
            return glimpseOnDisk(path) ?? (head ? (0,searchable/* glimpseOf */.lA)('') : undefined);
        },
    };
    return { snapshot, policy };
}
/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted({ git, root }, paths, uncommitted) {
    const entries = new Map();
    for (const path of paths) {
        const found = (0,disk/* readEntry */.hB)(root, path);
        const inTheWay = found && 'text' in found;
        const refused = 'is ignored, or appeared during the run';
        entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found);
    }
    // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
    const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('');
    const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] };
    const ignored = input ? (0,repo_git/* splitNul */.K5)(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : [];
    for (const path of ignored)
        entries.set(path.slice(2), { refused: 'is ignored by git' });
    return entries;
}
/** Rules on disk hide files from a committed snapshot too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles({ git, root, prefix, head: commit }, worktree, head) {
    const onDisk = (0,repo_ignore_files/* ignoreFilesOnDisk */.s)(root, [...(0,ignore_files/* ignorePathsAbove */.uV)(prefix), ...worktree.keys()]);
    if (!head || !commit)
        return onDisk;
    const committed = [...head].filter(([path, entry]) => !whyNotAFile(path, entry)).map(([path]) => path);
    return [...onDisk, ...(await (0,repo_ignore_files/* ignoreFilesIn */.T)(git, commit, committed))];
}


/***/ })

};
