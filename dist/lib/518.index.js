export const id = 518;
export const ids = [518];
export const modules = {

/***/ 5518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contextCommand: () => (/* binding */ contextCommand)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/context/rank.ts + 6 modules
var rank = __webpack_require__(1105);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/write/writer.ts + 1 modules
var writer = __webpack_require__(5432);
// EXTERNAL MODULE: ./src/run/prompts.ts + 1 modules
var run_prompts = __webpack_require__(2760);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/context.ts








const FILES_LISTED = 200;
/** How the files rank for this goal, and the writer's first request without what commands would add. Calls no model and needs no key. */
async function context(options) {
    const session = await (0,run_session/* openSession */.fA)(options);
    const { goal, settings } = session;
    if (!goal)
        throw new errors/* Fault */.vC('A goal is needed to choose files for. Give goal or goal-file.');
    const repository = await (0,repo_repository/* openRepository */.h_)(session.directory, session.env, session.signal);
    const [source, prompts] = await Promise.all([
        (0,repo_files/* openFiles */.K)(repository, { from: 'worktree', settings }),
        (0,run_prompts/* openPrompts */.G)(session, repository),
        (0,run_session/* guardCheckout */.ud)(session, repository),
    ]);
    const brief = { goal, files: source, paths: settings.paths };
    const ranking = await (0,writer/* rankFor */.Wr)(brief);
    const { system, user, whole } = await (0,writer/* firstRequest */.w6)({ prompts, lookUps: settings.lookUps }, brief, ranking, settings.contextTokens);
    const prompt = session.guard.mask(`${system}\n\n${user}`);
    const files = ranking.files
        .filter((file, position) => position < FILES_LISTED || whole.has(file.path))
        .map(file => ({ path: file.path, tokens: (0,rank/* tokensOf */.k)(file), included: whole.has(file.path) }));
    return { files, tokens: (0,core_text/* estimateTokens */.bP)(prompt), prompt };
}

// EXTERNAL MODULE: ./src/cli/input.ts
var input = __webpack_require__(8278);
;// CONCATENATED MODULE: ./src/cli/context.ts



/** Enough to see what nearly made it. `--json` has more. */
const RUNNERS_UP = 10;
async function contextCommand(line) {
    const { flags, terminal } = line;
    const { files, tokens, prompt } = await context(await (0,input/* goalOptionsOf */.Bq)(line));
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

/***/ 8278:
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
/* harmony import */ var _patch_encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8113);
/* harmony import */ var _run_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7038);
/* harmony import */ var _settings_typed_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6928);









const FILE_PROBLEMS = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EACCES: 'permission was denied',
};
async function optionsOf(line) {
    const { inputs, flags, signal, terminal } = line;
    const options = { ...inputs, signal, onProgress: terminal.progress };
    if (typeof flags.replay === 'string')
        options.replay = flags.replay;
    if (typeof flags.resume === 'string')
        options.resume = flags.resume;
    if (inputs.goalFile === '-' && !inputs.goal) {
        options.goal = (await readText('-', line, { what: 'goal' })).text;
        if (options.goal.trim() === '')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC('The goal-file is standard input, which is empty.');
        delete options.goalFile;
    }
    return options;
}
/** The options of a command whose operands are `GOAL [PATH...]`. When a flag gives the goal, all of them are paths. */
async function goalOptionsOf(line) {
    const options = await optionsOf(line);
    const operands = [...line.operands];
    if (!options.goal && !options.goalFile)
        options.goal = operands.shift();
    const hasTask = options.goal?.trim() || options.goalFile || options.issue || options.trigger;
    if (!hasTask && (0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unquote */ ._n)(line.inputs.mode ?? '').toLowerCase() !== 'publish') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC('There is no goal. Give it in quotes after the command, or with --goal-file.');
    }
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_7__/* .unquote */ ._n)(line.inputs.workingDirectory ?? ''));
    const paths = operands.map(operand => pathFrom(directory, operand));
    return paths.length > 0 ? { ...options, paths: [...(0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_7__/* .readList */ .LD)(line.inputs.paths ?? ''), ...paths] } : options;
}
function pathFrom(directory, operand) {
    if (operand.startsWith('!'))
        return `!${pathFrom(directory, operand.slice(1))}`;
    // A path may name a file that is still to be written, but plain words are a goal that lost its quotes.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(operand) && !/[/*?{[]|^\S*\.\S+$/.test(operand)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`"${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_8__/* .shorten */ .ml)(operand, 60)}" is not a file or folder. Give one goal, in quotes or with --goal-file, and start a new path with ./`);
    }
    const real = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path);
    const path = (0,_run_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(directory, operand) ?? (0,_run_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .within */ .u)(real(directory), real(operand));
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
    const bytes = Buffer.concat(chunks);
    return { text: (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(bytes, { name, keepEndings: what === 'edit' }), encoding: (0,_patch_encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeFile */ .JG)(bytes)?.encoding };
}


/***/ }),

/***/ 4041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r3: () => (/* binding */ readCommitted),
/* harmony export */   wq: () => (/* binding */ readGuidanceAt),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5734);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5086);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1366);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6540);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8960);










const MOST_LINKS = 4;
/** The files of a commit, read from git's objects whatever is checked out. */
async function commitFiles(git, commit, policy) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .listCommit */ .E$)(git, commit);
    const store = {
        paths: [...listed].filter(([path, entry]) => !(0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(path, entry)).map(([path]) => path),
        peek: () => undefined,
        find: (0,_grep_js__WEBPACK_IMPORTED_MODULE_7__/* .grepIn */ .O)(git, { commit }),
        async read(paths) {
            const found = paths.flatMap(path => (listed.has(path) ? [{ path, ...listed.get(path) }] : []));
            const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(git, found.flatMap(entry => ((0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(entry.path, entry) ? [] : entry.id)));
            const entryOf = (entry) => {
                const refused = (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(entry.path, entry);
                return refused ? { refused } : textFileOf(blobs.get(entry.id), entry.mode);
            };
            return new Map(found.map(entry => [entry.path, entryOf(entry)]));
        },
    };
    return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(store, policy);
}
function textFileOf(bytes, mode) {
    const decoded = bytes && bytes.length <= _patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(bytes) : undefined;
    return decoded ? { ...decoded, executable: mode === '100755' } : { refused: 'is binary or too large' };
}
/** A file of guidance in a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readGuidanceAt(git, commit, start) {
    let path = start;
    for (let links = 0; links <= MOST_LINKS && !(0,_policy_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isCredentialsFile */ .Ly)(path); links++) {
        const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? [];
        const bytes = id && (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(git, [id])).get(id);
        if (!bytes)
            break;
        if (mode !== _git_js__WEBPACK_IMPORTED_MODULE_6__/* .LINK */ .ps)
            return { path, bytes };
        path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), bytes.toString());
        if (path.startsWith('..'))
            break;
    }
    return undefined;
}
const GIT_PROCESSES = 4;
/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
async function readCommitted({ git, root }, files) {
    const onDisk = new Map(files.map(([path]) => [path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readEntry */ .hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const input = readable.map(path => `${(0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .quotePath */ .WG)(path)}\n`).join('');
    const hashes = input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    const idOnDisk = new Map(readable.map((path, index) => [path, hashes[index]]));
    const entries = new Map();
    await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mapConcurrent */ ._k)(files, GIT_PROCESSES, async ([path, { id = '', mode }]) => {
        const executable = mode === '100755';
        const found = onDisk.get(path);
        if (found && 'refused' in found)
            return void entries.set(path, found);
        if (found && idOnDisk.get(path) === id)
            return void entries.set(path, { ...found, executable });
        entries.set(path, textFileOf(await git.bytes(['cat-file', '--filters', `--path=${path}`, id]), mode));
    });
    return entries;
}


/***/ }),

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
async function openFiles(repository, { from, settings, rulesFrom, alsoHidden }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)(repository),
        from === 'head' ? (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, repository.head) : null,
    ]);
    const ignoreFiles = rulesFrom
        ? await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(repository.git, rulesFrom, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, rulesFrom)).keys()])
        : await readIgnoreFiles(repository, worktree, head);
    const policy = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ ...settings, prefix, ignoreFiles, alsoHidden });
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

/***/ 1366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ grepIn)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7293);


/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ');
const UTF16_MARKS = Buffer.from('\xff\xfe\n\xfe\xff', 'latin1');
/** The lines to search for: the texts in UTF-8 and, where that differs, in Windows-1252. */
function patternsOf(texts) {
    const legacy = texts.flatMap(text => {
        const bytes = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeFile */ .rN)({ text: `${text}\n`, encoding: 'latin1' });
        return /[^\0-\x7f]/.test(text) && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes)?.text === `${text}\n` ? [bytes] : [];
    });
    return [Buffer.from(`${texts.join('\n')}\n`), ...(legacy.length > 0 ? [Buffer.concat(legacy)] : [])];
}
/** Searches a commit, or else the working tree, below `prefix`. */
function grepIn(git, { commit, untracked, prefix }) {
    const scope = prefix ? ['--', prefix] : ['--'];
    const where = commit ? [commit] : untracked ? ['--untracked'] : [];
    const start = commit ? commit.length + 1 : 0;
    const grep = async (input) => {
        // In a UTF-8 locale, git checks the encoding of all that it searches.
        const output = await git.text([...GREP, ...where, ...scope], { input, env: { LC_ALL: 'C' }, allowExit: [1] });
        return Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
            path: path.slice(start),
            line: Number(line),
            text: text,
        }));
    };
    let fetched;
    let utf16;
    return async (texts) => {
        if (commit)
            await (fetched ??= (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchAllFiles */ .te)(git, commit, scope));
        // Binary files hold the marks of UTF-16 by chance, and a file that starts with one has it in its first line.
        utf16 ??= grep(UTF16_MARKS).then(hits => hits.filter(({ line }) => line === 1));
        // These are kept apart, since after every match git searches the rest of a file again for each other pattern.
        return (await Promise.all([...patternsOf(texts).map(grep), utf16])).flat();
    };
}


/***/ })

};
