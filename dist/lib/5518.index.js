export const id = 5518;
export const ids = [5518];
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
// EXTERNAL MODULE: ./src/run/prompts.ts
var run_prompts = __webpack_require__(3914);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/context.ts








const FILES_LISTED = 200;
/** How the files rank for this goal, and the writer's first request without what commands would add. Calls no model and needs no key. */
async function context(options, { withPrompt = true } = {}) {
    const session = await (0,run_session/* openSession */.fA)(options);
    const { goal, settings } = session;
    if (!goal)
        throw new errors/* UserError */.yo('A goal is needed to choose files for. Give goal or goal-file.');
    const repository = await (0,repo_repository/* openRepository */.h_)(session.directory, session.env, session.signal);
    const [source, prompts] = await Promise.all([
        (0,repo_files/* openFiles */.K)(repository, { from: 'worktree', settings }),
        (0,run_prompts/* openPrompts */.G)(session, repository),
        // Learning the checkout's secrets lists its files again, and is needed only if the prompt's text leaves.
        withPrompt && (0,run_session/* guardCheckout */.ud)(session, repository),
    ]);
    const brief = { goal, files: source, paths: settings.paths };
    const ranking = await (0,writer/* rankFor */.Wr)(brief);
    const { system, user, whole } = await (0,writer/* firstRequest */.w6)({ prompts, lookUps: settings.lookUps }, brief, ranking, settings.contextTokens);
    const prompt = session.guard.mask(`${system}\n\n${user}`);
    const files = ranking.files
        .filter((file, position) => position < FILES_LISTED || whole.has(file.path))
        .map(file => ({ path: file.path, tokens: (0,rank/* tokensOf */.k)(file), included: whole.has(file.path) }));
    return { files, tokens: (0,core_text/* estimateTokens */.bP)(prompt), prompt: withPrompt ? prompt : undefined };
}

// EXTERNAL MODULE: ./src/cli/input.ts
var input = __webpack_require__(8278);
;// CONCATENATED MODULE: ./src/cli/context.ts



/** Enough to see what nearly made it. `--json` has more. */
const RUNNERS_UP = 10;
async function contextCommand(line) {
    const { flags, terminal } = line;
    const { files, tokens, prompt } = await context(await (0,input/* goalOptionsOf */.Bq)(line), { withPrompt: !!flags.prompt });
    if (flags.json) {
        terminal.printJson({ files, tokens, prompt });
        return 0;
    }
    const sent = files.filter(file => file.included);
    if (prompt) {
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8113);
/* harmony import */ var _run_guidance_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1883);
/* harmony import */ var _settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6928);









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
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('The goal-file is standard input, which is empty.');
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
    if (!hasTask && (0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__/* .unquote */ ._n)(line.inputs.mode ?? '').toLowerCase() !== 'publish') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('There is no goal. Give it in quotes after the command, or with --goal-file.');
    }
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__/* .unquote */ ._n)(line.inputs.workingDirectory ?? ''));
    const paths = operands.map(operand => pathFrom(directory, operand));
    return paths.length > 0 ? { ...options, paths: [...(0,_settings_typed_values_js__WEBPACK_IMPORTED_MODULE_8__/* .readList */ .LD)(line.inputs.paths ?? ''), ...paths] } : options;
}
function pathFrom(directory, operand) {
    if (operand.startsWith('!'))
        return `!${pathFrom(directory, operand.slice(1))}`;
    // A path may name a file that is still to be written, but plain words are a goal that lost its quotes.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(operand) && !/[/*?{[]|^\S*\.\S+$/.test(operand)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`"${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(operand, 60)}" is not a file or folder. Give one goal, in quotes or with --goal-file, and start a new path with ./`);
    }
    const real = (path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path);
    const path = (0,_run_guidance_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(directory, operand) ?? (0,_run_guidance_js__WEBPACK_IMPORTED_MODULE_7__/* .within */ .ux)(real(directory), real(operand));
    if (path === undefined) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${operand} is outside ${directory}. Run from a folder that holds it, or set --working-directory.`);
    }
    return path || '.';
}
/** Reads a file, a named pipe or, for `-`, standard input. */
async function readText(file, { signal }, { what }) {
    if (file === '-' && process.stdin.isTTY) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`There is no ${what} to read. Name a file, or pipe the ${what} into this command.`);
    }
    const name = file === '-' ? 'Standard input' : file;
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(signal, file === '-' ? process.stdin : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file))) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > _patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_REPLY_BYTES */ .Kf)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`it is over the limit of ${_patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_REPLY_BYTES */ .Kf / 2 ** 20} MiB`);
        }
    }
    catch (error) {
        const problem = FILE_PROBLEMS[error.code ?? ''] ?? (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name} cannot be read as the ${what}: ${problem}.`);
    }
    const bytes = Buffer.concat(chunks);
    return { text: (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(bytes, { name, keepEndings: what === 'edit' }), encoding: (0,_patch_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeFile */ .JG)(bytes)?.encoding };
}


/***/ }),

/***/ 1163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openFiles),
/* harmony export */   U: () => (/* binding */ gptignoreOnDisk)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5086);
/* harmony import */ var _commit_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4041);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8985);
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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Every file in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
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
/** Says why the `.gptignore` files in the working tree hide a path, if they do. */
async function gptignoreOnDisk(repository) {
    const rules = (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesOnDisk */ .ss)(repository.root, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)({ ...repository, prefix: '' })).keys()]);
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ prefix: '', ignoreFiles: rules.filter(({ name }) => name === '.gptignore') }).whyExcluded;
}


/***/ }),

/***/ 9067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   Ww: () => (/* binding */ checkStored),
/* harmony export */   p7: () => (/* binding */ conceals)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6540);
// Git's attributes can make what it stores differ from what is on disk. What is shown and reviewed must hold for both.





/** git-crypt, transcrypt, git-agecrypt, sops and the like. These are known even while they are locked. */
const ENCRYPTS = /crypt|cipher|secret|vault|sops|strongbox|gpg|openssl/i;
/** Stands in for a file that does not exist yet. */
const SAMPLE = 'plain words\n';
/** The filter that git's attributes give each path that has one. The paths need not exist. */
async function filtersOf(git, paths, flags = []) {
    if (paths.length === 0)
        return new Map();
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNul */ .K5)(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .joinNul */ .MX)(paths) }));
    const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? '']);
    return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)));
}
/** Whether a filter keeps some of a file's text out of the repository, by encrypting it or by taking it out. */
async function conceals(git, filter, path, text = SAMPLE) {
    if (ENCRYPTS.test(filter))
        return true;
    try {
        const id = await git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: text });
        const stored = wordsOf(await git.text(['cat-file', 'blob', id.trim()]));
        return [...wordsOf(text)].some(word => !stored.has(word));
    }
    catch (error) {
        if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi)
            return true;
        throw error;
    }
}
function wordsOf(text) {
    return new Set(withoutKeywords(text).toLowerCase().match(/\w+/g));
}
/** Git fills in keywords such as `$Id$` on checkout, and empties them again when it stores a file. */
function withoutKeywords(text) {
    return text.replace(/\$(\w{1,20}):[^$\n]{0,200}\$/g, '$$$1$$');
}
/** Throws unless the tree holds every added line as it was written. Under `working-tree-encoding` it may not. */
async function checkStored(git, tree, files) {
    const linesOf = (text = '') => withoutKeywords(text.replace(/^\ufeff/, '')).split(/\r*\n/);
    const blobs = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .readFilesIn */ .XA)(git, tree, files.map(({ path }) => path));
    for (const { path, before, after } of files) {
        const blob = blobs.get(path);
        if (!blob || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isBinary */ .Go)(after))
            continue;
        const known = new Set([...linesOf(before?.text), ...linesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(blob)?.text ?? blob.toString())]);
        if (linesOf(after?.text).every(line => known.has(line)))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`git would store other text in ${path} than was written, because of its working-tree-encoding in .gitattributes. Make that edit by hand, and add the file to \`protected-paths\`.`);
    }
}


/***/ })

};
