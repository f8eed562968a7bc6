export const id = 909;
export const ids = [909];
export const modules = {

/***/ 2017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6796);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1323);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5251);
/* harmony import */ var _layers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3324);
/* harmony import */ var _recover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9184);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4198);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6604);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9381);










/** Locks the checkout against other runs until it is closed. */
async function openCheckout(repository, options) {
    const journal = (0,_journal_js__WEBPACK_IMPORTED_MODULE_4__/* .openJournal */ ._0)(repository.gitDir, options.system);
    try {
        await (0,_recover_js__WEBPACK_IMPORTED_MODULE_6__/* .recoverWith */ .j)(journal, repository, options.notify);
        const uncommitted = options.from === 'head' ? await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .listUncommitted */ .CC)(repository.git) : undefined;
        return createCheckout(repository, journal, uncommitted, options);
    }
    catch (error) {
        journal.close();
        throw error;
    }
}
function createCheckout({ root, prefix, git, head }, journal, uncommitted, { exclusive, notify, system }) {
    const writer = (0,_writer_js__WEBPACK_IMPORTED_MODULE_9__/* .createWriter */ .u7)(root, journal.id, system);
    const folders = Object.create(null);
    const warnOnce = warner(notify);
    let shown = new Map();
    /** What an undo must cover. */
    let entries = [];
    /** A write or an undo failed, so the disk may hold more than what is shown. */
    let unsettled = false;
    function record(next) {
        journal.save({ head: head ?? null, entries: next, folders });
        entries = next;
    }
    function settle(next) {
        shown = next;
        entries = (0,_layers_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesOf */ .M)(next);
        unsettled = false;
    }
    function restore() {
        if (entries.length === 0)
            return settle(new Map());
        unsettled = true;
        (0,_undo_js__WEBPACK_IMPORTED_MODULE_8__/* .undo */ .t)(entries, { root, writer, folders, setAside: journal.setAside, exclusive, notify });
        settle(new Map());
        record([]);
    }
    function read(path) {
        const actual = writer.read(path);
        if (!actual || shown.get(path)?.ours)
            return actual;
        // Where the file system ignores case, the old name of a renamed file still finds it.
        const twin = [...shown.keys()].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
        return twin && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, twin))?.ino === (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path))?.ino ? undefined : actual;
    }
    function altered() {
        return [...shown].filter(([path, { ours }]) => !(0,_writer_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(read(path), ours ?? undefined)).map(([path]) => path);
    }
    return {
        async show(files) {
            if (unsettled)
                restore();
            const next = await (0,_claim_js__WEBPACK_IMPORTED_MODULE_2__/* .claimFiles */ .E)(files, shown, { git, writer, uncommitted, exclusive });
            const changed = exclusive ? [] : altered();
            if (changed.length > 0)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ChangedMeanwhile */ .n_(changed);
            unsettled = true;
            (0,_layers_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceLayers */ .n)(shown, next, { root, prefix, writer, folders, record });
            settle(next);
            const borrowed = [...next].filter(([, claim]) => claim.borrowed).map(([path]) => path);
            warnOnce(borrowed, 'are left out. They are set aside, and put back when the run ends.');
            warnOnce(uncommitted?.tracked ?? [], 'are never committed, but validation sees them.');
        },
        async adopt() {
            const next = new Map();
            for (const [path, claim] of shown) {
                const actual = read(path);
                if (actual && 'refused' in actual)
                    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`After the format command, ${path} ${actual.refused}.`);
                const { change, ours } = claim;
                const executable = change.after?.executable ?? false;
                const after = actual && { text: actual.text, encoding: actual.encoding, executable };
                const same = (0,_writer_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(actual, ours ?? undefined);
                next.set(path, same ? claim : { ...claim, ours: actual ?? null, change: { ...change, after } });
            }
            settle(next);
            record(entries);
            return [...next.values()].map(claim => claim.change).filter(changesSomething);
        },
        altered: async () => altered(),
        restore: async () => restore(),
        async keep() {
            // What stays leaves the journal first, or recovery from a kill would take it out.
            record(entries.filter(entry => shown.get(entry.path)?.borrowed ?? true));
            restore();
        },
        async close() {
            try {
                restore();
            }
            finally {
                if (entries.length > 0)
                    journal.abandon();
                else
                    journal.close();
                settle(new Map());
            }
        },
    };
}
function changesSomething({ before, after }) {
    return !(0,_writer_js__WEBPACK_IMPORTED_MODULE_9__/* .sameText */ .QV)(before, after) || before?.executable !== after?.executable;
}
function warner(notify) {
    const warned = new Set();
    return (paths, what) => {
        const fresh = paths.filter(path => !warned.has(path));
        if (fresh.length === 0)
            return;
        for (const path of fresh)
            warned.add(path);
        const names = fresh.slice(0, 5).join(', ') + (fresh.length > 5 ? ` and ${fresh.length - 5} more` : '');
        notify({ type: 'warning', message: `The uncommitted changes in ${names} ${what}` });
    };
}


/***/ }),

/***/ 6796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ claimFiles)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5459);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4198);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9381);




/** Works out what each change replaces on disk. Throws `ChangedMeanwhile` when that is someone's new work. */
async function claimFiles(files, held, ground) {
    const holds = new Map();
    const changed = [];
    for (const change of files) {
        const why = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsafePath */ .Kc)(change.path);
        if (why)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${JSON.stringify(change.path)} ${why}, so it cannot be written.`);
        const hold = held.get(change.path) ?? (await takeHold(change, files, ground));
        if (hold)
            holds.set(change.path, hold);
        else
            changed.push(change.path);
    }
    if (changed.length > 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ChangedMeanwhile */ .n_(changed);
    return new Map(files.map(change => {
        const hold = holds.get(change.path);
        const model = hold.original ?? holds.get(change.renamedFrom ?? '')?.original;
        const ours = change.after ? stateOf(change, change.after, hold, model) : null;
        return [change.path, { ...hold, change, ours }];
    }));
}
async function takeHold({ path, before, renamedFrom }, files, { writer, git, uncommitted, exclusive }) {
    const actual = writer.read(path);
    if (actual && 'refused' in actual)
        return undefined;
    const hold = { original: actual ?? null, borrowed: false };
    // Where the file system ignores case, the new name of a renamed file finds the old one.
    const source = files.find(file => file.path === renamedFrom && file.path.toLowerCase() === path.toLowerCase());
    if (source && !before && (0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(actual, source.before))
        return { ...hold, original: null };
    if (!git || !uncommitted)
        return (0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(actual, before) ? hold : undefined;
    const wasDirty = uncommitted.tracked.includes(path) || uncommitted.untracked.includes(path);
    if ((0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(actual, before))
        return { ...hold, borrowed: wasDirty && actual?.executable !== before?.executable };
    if (wasDirty)
        return { ...hold, borrowed: true };
    if (!exclusive && Object.values(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .listUncommitted */ .CC)(git, [path])).flat().length > 0)
        return undefined;
    // Either an earlier step of the job changed the file, or the user told git not to look at it.
    return { ...hold, borrowed: true };
}
function stateOf({ before }, after, hold, model) {
    if (model?.mode === undefined)
        return after;
    const stays = after.executable === (before && !hold.borrowed ? before.executable : model.executable);
    // Whoever may read the file may run it.
    const flipped = after.executable ? model.mode | ((model.mode & 0o444) >> 2) : model.mode & ~0o111;
    return { ...after, mode: stays ? model.mode : flipped };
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

/***/ 5251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F$: () => (/* binding */ newRunId),
/* harmony export */   _0: () => (/* binding */ openJournal),
/* harmony export */   lF: () => (/* binding */ deadJournals),
/* harmony export */   w: () => (/* binding */ hasJournal)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5459);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1323);






const VERSION = 1;
/** `journal.<process id>.<process start>.<run id>.json`. A process id of 0 marks a journal that its run gave up. */
const NAME = /^journal\.(\d+)\.(\w+)\.(\w+)\.json(\.tmp)?$/;
function newRunId() {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex');
}
function openJournal(gitDir, system = (node_fs__WEBPACK_IMPORTED_MODULE_1___default())) {
    const folder = journalFolder(gitDir);
    const id = newRunId();
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `journal.${process.pid}.${startOf(process.pid) ?? 0}.${id}.json`);
    const journal = {
        id,
        save(record) {
            try {
                system.mkdirSync(folder, { recursive: true });
                const flush = record.entries.length > 0;
                system.writeFileSync(`${file}.tmp`, JSON.stringify({ version: VERSION, ...record }), { mode: 0o600, flush });
                system.renameSync(`${file}.tmp`, file);
            }
            catch (error) {
                node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(`${file}.tmp`, { force: true, recursive: true });
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal could not be written in ${folder}, so no file was changed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
            }
        },
        setAside(path, content) {
            const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `originals-${id}`, path);
            system.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copy), { recursive: true, mode: 0o700 });
            system.writeFileSync(copy, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeFile */ .rN)(content), { flush: true });
            return copy;
        },
        close() {
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(file, { force: true });
            try {
                node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmdirSync(folder);
            }
            catch {
                // It holds another journal, or originals that were set aside.
            }
        },
        abandon: () => node_fs__WEBPACK_IMPORTED_MODULE_1___default().renameSync(file, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, `journal.0.0.${id}.json`)),
    };
    // Announce first and look second: of two runs that start together, at least one then sees the other.
    journal.save({ head: null, entries: [], folders: {} });
    const rival = listJournals(gitDir).find(other => other.id !== id && other.alive);
    if (!rival)
        return journal;
    journal.close();
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`Another Reflectdiff run (process ${rival.pid}) is using this checkout. Wait for it, stop it, or use "git worktree add" for a second checkout.`);
}
function hasJournal(gitDir) {
    return listJournals(gitDir).length > 0;
}
/** The journals of runs that ended without undoing their writes. */
function deadJournals(gitDir) {
    return listJournals(gitDir)
        .filter(journal => !journal.alive)
        .map(({ id, file }) => ({ id, read: () => readJournal(file), remove: () => node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(file, { force: true }) }));
}
function journalFolder(gitDir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'reflectdiff');
}
function listJournals(gitDir) {
    const folder = journalFolder(gitDir);
    return (node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(folder) ? node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(folder) : []).flatMap(name => {
        const [, pid, start = '', id] = NAME.exec(name) ?? [];
        return id ? { id, file: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), pid: Number(pid), alive: isAlive(Number(pid), start) } : [];
    });
}
function readJournal(file) {
    // A journal that was never renamed into place describes no write that was made.
    if (file.endsWith('.tmp'))
        return { head: null, entries: [], folders: {} };
    const advice = 'It holds the originals of files that an interrupted run changed. Check "git status", then delete it.';
    let record;
    try {
        record = JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file, 'utf8'));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal ${file} cannot be read (${(0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) ?? 'it is damaged'}). ${advice}`);
    }
    if (record?.version !== undefined && record.version > VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal ${file} was written by a newer Reflectdiff. Run that version to recover from it.`);
    }
    const whole = (entry) => typeof entry?.path === 'string' && entry.original !== undefined && entry.written?.length > 0;
    if (record?.version === VERSION && record.folders && Array.isArray(record.entries) && record.entries.every(whole)) {
        return record;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal ${file} cannot be read (it is damaged). ${advice}`);
}
function isAlive(pid, start) {
    if (pid === 0)
        return false;
    try {
        process.kill(pid, 0);
    }
    catch (error) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) !== 'EPERM')
            return false;
    }
    return start === '0' || (startOf(pid) ?? start) === start;
}
/** When a process began, where /proc tells. Ids are used again, in containers at once, and a zombie keeps its own. */
function startOf(pid) {
    try {
        const stat = node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(`/proc/${pid}/stat`, 'latin1');
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return fields[0] === 'Z' ? 'ended' : fields[19];
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 3324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   n: () => (/* binding */ replaceLayers)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9381);


function entriesOf(layers) {
    return [...layers].map(([path, { original, ours }]) => ({ path, original, written: [ours] }));
}
/** Takes the disk from one set of layers to another: all files, or on a failure none. */
function replaceLayers(from, to, surface) {
    const { root, writer, folders } = surface;
    const steps = [...new Map([...from, ...to])].map(([path, { original }]) => ({
        path,
        original,
        old: from.has(path) ? from.get(path).ours : original,
        next: to.has(path) ? to.get(path).ours : original,
    }));
    if (steps.length === 0)
        return;
    for (const { path } of steps)
        (0,_writer_js__WEBPACK_IMPORTED_MODULE_1__/* .noteFolders */ .aj)(root, path, folders);
    surface.record(steps.map(({ path, original, old, next }) => ({ path, original, written: [old, next] })));
    const put = ({ path, original }, state) => {
        if (!(0,_writer_js__WEBPACK_IMPORTED_MODULE_1__/* .sameState */ .yY)(writer.read(path), state ?? undefined))
            writer.put(path, state ?? undefined, folders);
        if (state)
            return;
        // As in git, a folder goes with its last file. One that was empty before we came stays.
        writer.prune(path, folder => folders[folder] === null || (!!original && !surface.prefix.startsWith(`${folder}/`)));
    };
    const begun = [];
    try {
        // Deletions first: a file may become a folder, or change only the case of its name.
        for (const step of steps.toSorted((a, b) => Number(!!a.next) - Number(!!b.next))) {
            begun.unshift(step);
            put(step, step.next);
        }
    }
    catch (error) {
        const stuck = begun.filter(step => {
            try {
                writer.sweep(step.path);
                put(step, step.old);
                return false;
            }
            catch {
                return true;
            }
        });
        const outcome = stuck.length > 0 ? `${stuck.map(step => step.path).join(', ')} could not be put back` : 'no file was changed';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${begun[0]?.path} could not be written, and ${outcome}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 9184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ recoverWith),
/* harmony export */   l: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);
/* harmony import */ var _undo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6604);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9381);




/** Undoes what a killed run left in the checkout. Throws when a run that is still alive is using it. */
async function recover(repository, notify) {
    if (!(0,_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .hasJournal */ .w)(repository.gitDir))
        return;
    const journal = (0,_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .openJournal */ ._0)(repository.gitDir);
    try {
        await recoverWith(journal, repository, notify);
    }
    finally {
        journal.close();
    }
}
/** `journal` is the lock that keeps two runs from recovering at once. */
async function recoverWith({ setAside }, repository, notify) {
    const { root, gitDir } = repository;
    for (const dead of (0,_journal_js__WEBPACK_IMPORTED_MODULE_0__/* .deadJournals */ .lF)(gitDir)) {
        const record = dead.read();
        const writer = (0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .createWriter */ .u7)(root, dead.id);
        const committed = await committedSince(record, repository);
        for (const { path, original } of record.entries) {
            if (!committed.has(path) || !original || (0,_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .sameText */ .QV)(writer.read(path), original))
                continue;
            const copy = setAside(path, original);
            const message = `${path} was committed after an interrupted run wrote it, so it was left as it is. The original is saved as ${copy}.`;
            notify({ type: 'warning', message });
        }
        const entries = record.entries.filter(entry => !committed.has(entry.path));
        const undone = (0,_undo_js__WEBPACK_IMPORTED_MODULE_2__/* .undo */ .t)(entries, { root, writer, folders: record.folders, setAside, exclusive: false, notify });
        dead.remove();
        if (undone.length === 0)
            continue;
        notify({ type: 'warning', message: `Recovered from an interrupted run: restored ${undone.join(', ')}.` });
    }
}
/** The paths that match a commit checked out since the run. What the user committed is theirs. */
async function committedSince({ head, entries }, repository) {
    if (entries.length === 0 || head === (repository.head ?? null))
        return new Set();
    const { tracked, untracked } = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .listUncommitted */ .CC)(repository.git);
    const dirty = new Set([...tracked, ...untracked]);
    return new Set(entries.map(entry => entry.path).filter(path => !dirty.has(path)));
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

/***/ 6604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ undo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5459);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9381);






/** Takes our writing out of each file, and gives the paths that changed. A file that fails does not stop the rest. */
function undo(entries, undoing) {
    const { writer, folders } = undoing;
    const undone = [];
    const problems = [];
    // What we created goes first: it may stand where an original file or folder belongs.
    for (const entry of entries.toSorted((a, b) => Number(!!a.original) - Number(!!b.original))) {
        try {
            const reachable = !(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(undoing.root, entry.path);
            if (reachable)
                writer.sweep(entry.path);
            if (undoEntry(entry, undoing))
                undone.push(entry.path);
            if (reachable)
                writer.prune(entry.path, folder => folders[folder] === null);
        }
        catch (error) {
            problems.push(`${entry.path} (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})`);
        }
    }
    if (problems.length === 0)
        return undone;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`Could not restore ${problems.join(', ')}. Fix that and run again: the originals are in the journal, in the git folder under reflectdiff/.`);
}
function undoEntry(entry, { root, writer, folders, setAside, exclusive, notify }) {
    const { path } = entry;
    const original = entry.original ?? undefined;
    const actual = writer.read(path);
    const wanted = exclusive ? original : withoutOurs(entry, actual);
    if (wanted !== 'conflict' && (0,_writer_js__WEBPACK_IMPORTED_MODULE_5__/* .sameState */ .yY)(actual, wanted))
        return false;
    if (wanted === 'conflict' || (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(root, path) || holdsFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))) {
        const copy = original ? ` The original is saved as ${setAside(path, original)}.` : ' It did not exist before.';
        notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it, so it was left as it is.${copy}` });
        return false;
    }
    writer.put(path, wanted, folders);
    if (!(0,_writer_js__WEBPACK_IMPORTED_MODULE_5__/* .sameText */ .QV)(wanted, original)) {
        notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it. That later change was kept.` });
    }
    return true;
}
/** The file as it would be had we never written it. */
function withoutOurs({ original, written }, actual) {
    if (actual && 'refused' in actual)
        return 'conflict';
    const known = [...written, original].some(version => (0,_writer_js__WEBPACK_IMPORTED_MODULE_5__/* .sameText */ .QV)(actual, version ?? undefined));
    if (!original || !actual)
        return known ? (original ?? undefined) : 'conflict';
    const ours = written.at(-1);
    const mergeable = ours?.encoding === actual.encoding && original.encoding === actual.encoding;
    const text = known ? original.text : mergeable ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTexts */ .Bq)(ours.text, original.text, actual.text) : undefined;
    if (text === undefined)
        return 'conflict';
    const ourMode = written.some(version => version?.mode === actual.mode);
    return { ...original, text, mode: ourMode ? original.mode : actual.mode };
}
function holdsFiles(file) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.isDirectory() === true && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file).length > 0;
}


/***/ }),

/***/ 9381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   aj: () => (/* binding */ noteFolders),
/* harmony export */   u7: () => (/* binding */ createWriter),
/* harmony export */   yY: () => (/* binding */ sameState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5459);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1323);




/** `id` names the temporary files, so that a later run can find them. */
function createWriter(root, id, system = (node_fs__WEBPACK_IMPORTED_MODULE_0___default())) {
    const stamps = new Map();
    const temporary = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), `.reflectdiff-${id}.tmp`);
    function sweep(path) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(temporary(path)))
            system.unlinkSync(temporary(path));
    }
    /**
     * Python trusts its cached bytecode while a source keeps its size and its time in whole seconds, and make and cargo
     * go by time alone. So each version of a file gets a later second than the last, even if that is still to come.
     */
    function stamp(path) {
        const last = Math.max(stamps.get(path) ?? 0, ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.mtimeMs ?? 0) / 1000);
        const next = Math.max((Date.now() + 1) / 1000, Math.floor(last) + 1);
        stamps.set(path, next);
        return next;
    }
    function makeFolders(path, folders) {
        for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
            if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder))?.isDirectory())
                continue;
            system.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
            keepOwner((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder))));
            const mode = folders[folder];
            if (typeof mode === 'number')
                system.chmodSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), mode);
        }
    }
    return {
        sweep,
        read(path) {
            const entry = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readEntry */ .hB)(root, path);
            if (entry && 'refused' in entry)
                return holdsNoFile(root, path) ? undefined : entry;
            return entry && { ...entry, mode: node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)).mode & 0o7777 };
        },
        put(path, state, folders) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
            const old = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file);
            const time = stamp(path);
            if (!state)
                return old && !old.isDirectory() ? system.unlinkSync(file) : undefined;
            makeFolders(path, folders);
            const draft = temporary(path);
            sweep(path);
            const mode = state.mode ?? (state.executable ? 0o777 : 0o666);
            system.writeFileSync(draft, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeFile */ .rN)(state), { flag: 'wx', mode: mode | 0o600, flush: true });
            keepOwner(draft, old ?? (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
            system.utimesSync(draft, time, time);
            if (state.mode !== undefined)
                system.chmodSync(draft, state.mode);
            if (old?.isDirectory())
                system.rmdirSync(file);
            system.renameSync(draft, file);
        },
        prune(path, removable) {
            for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).reverse()) {
                const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
                if (!stats)
                    continue;
                if (!stats.isDirectory() || !removable(folder) || node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)).length > 0)
                    return;
                system.rmdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
            }
        },
    };
}
function sameText(a, b) {
    if (!a || !b)
        return a === b;
    return 'text' in a && a.text === b.text && a.encoding === b.encoding;
}
/** Whether writing `wanted` over `actual` would change nothing. */
function sameState(actual, wanted) {
    if (!sameText(actual, wanted))
        return false;
    if (!actual || !wanted || 'refused' in actual)
        return true;
    return wanted.mode === undefined ? actual.executable === wanted.executable : actual.mode === wanted.mode;
}
/** Records the folders above a path, unless they are known already. */
function noteFolders(root, path, folders) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        if (Object.hasOwn(folders, folder))
            continue;
        const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        folders[folder] = stats?.isDirectory() ? stats.mode & 0o7777 : null;
    }
}
function holdsNoFile(root, path) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats?.isDirectory())
            return !stats?.isSymbolicLink();
    }
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isDirectory() ?? false;
}
/** Without this, a run as root in a container would take the user's files from them. */
function keepOwner(file, like) {
    try {
        if (like)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().chownSync(file, like.uid, like.gid);
    }
    catch {
        // Only root may give a file away.
    }
}


/***/ })

};
