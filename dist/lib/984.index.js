export const id = 984;
export const ids = [984];
export const modules = {

/***/ 4984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyCommand: () => (/* binding */ applyCommand)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/outputs.ts
var outputs = __webpack_require__(1533);
// EXTERNAL MODULE: ./src/core/parse-settings.ts + 1 modules
var parse_settings = __webpack_require__(2389);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/patch/format.ts
var format = __webpack_require__(5995);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/ignore-files.ts
var ignore_files = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(2721);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/repo/checkout.ts
var repo_checkout = __webpack_require__(2017);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
;// CONCATENATED MODULE: ./src/repo/folder-source.ts




/** In a larger folder, such as a home folder, no path is resolved from its name alone. */
const MOST_FILES = 200_000;
const NOT_SOURCE = /^(\.git|\.hg|\.svn|\.venv|node_modules|__pycache__)$/;
/** The files of a folder as they are on disk. `git` runs in that folder, when it is in a repository. */
function folderSource(folder, git) {
    let listed;
    const list = async () => {
        if (!git)
            return walk(folder);
        return [...new Set((0,repo_git/* splitNul */.K5)(await git.text(['ls-files', '-z', '--cached', '--others', '--exclude-standard'])))];
    };
    return {
        paths: () => (listed ??= list()),
        read: async (paths) => new Map(paths.flatMap(path => {
            const entry = (0,disk/* readEntry */.hB)(folder, path);
            return entry ? [[path, entry]] : [];
        })),
    };
}
function walk(root) {
    const files = [];
    const folders = [''];
    for (const folder of folders) {
        try {
            for (const entry of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
                if (entry.isFile())
                    files.push(folder + entry.name);
                else if (entry.isDirectory() && !NOT_SOURCE.test(entry.name))
                    folders.push(`${folder}${entry.name}/`);
            }
        }
        catch {
            // Nothing in a folder that cannot be listed could be edited.
        }
        // Part of a listing could make one of two files look like the only one.
        if (files.length + folders.length > MOST_FILES)
            return [];
    }
    return files;
}

// EXTERNAL MODULE: ./src/repo/ignore-files.ts
var repo_ignore_files = __webpack_require__(6778);
// EXTERNAL MODULE: ./src/repo/recover.ts
var recover = __webpack_require__(9184);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/repo/claim.ts
var claim = __webpack_require__(6796);
// EXTERNAL MODULE: ./src/repo/journal.ts
var journal = __webpack_require__(5251);
// EXTERNAL MODULE: ./src/repo/layers.ts
var repo_layers = __webpack_require__(3324);
// EXTERNAL MODULE: ./src/repo/writer.ts
var repo_writer = __webpack_require__(9381);
;// CONCATENATED MODULE: ./src/repo/write-files.ts




/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
async function writeFiles(root, files) {
    const writer = (0,repo_writer/* createWriter */.u7)(root, (0,journal/* newRunId */.F$)());
    const claims = await (0,claim/* claimFiles */.E)(files, new Map(), { writer });
    (0,repo_layers/* replaceLayers */.n)(new Map(), claims, { root, prefix: '', writer, folders: Object.create(null), record: () => { } });
}

// EXTERNAL MODULE: ./src/steps/reconcile.ts
var reconcile = __webpack_require__(2839);
// EXTERNAL MODULE: ./src/wiring/asker.ts + 13 modules
var asker = __webpack_require__(2815);
// EXTERNAL MODULE: ./src/wiring/session.ts
var wiring_session = __webpack_require__(2302);
;// CONCATENATED MODULE: ./src/wiring/apply.ts

















/** Applies an edit to the files of a folder, all or none. With `check` it writes nothing. Never throws. */
async function apply({ reply, check, ...options }) {
    let session;
    let parts;
    try {
        session = await (0,wiring_session/* openSession */.fA)(options);
        parts = await applyIn(session, reply, check ?? false);
    }
    catch (error) {
        const reason = options.signal?.aborted ? 'The edit was cancelled.' : (0,core_text/* oneLine */.TN)((0,errors/* messageOf */.bD)(error));
        parts = {
            status: error instanceof errors/* ChangedMeanwhile */.n_ ? 'rejected' : 'error',
            reason: session?.redact(reason) ?? reason,
        };
    }
    const spent = session?.calls?.model.usage().total;
    const tokens = spent ? spent.inputTokens + spent.outputTokens : 0;
    return { patch: '', paths: [], placements: [], failures: [], tokens, cost: spent ? spent.cost : 0, ...parts };
}
async function applyIn(session, reply, check) {
    const { directory, env, signal, notify } = session;
    // Without a repository that git will open, or without git, this is a plain folder.
    const repository = await (0,repo_repository/* openRepository */.h_)(directory, env, signal).catch(() => undefined);
    if (repository && !check)
        await (0,recover/* recover */.l)(repository, notify);
    const source = folderSource(directory, repository && (0,repo_git/* createGit */.lD)(directory, env, signal));
    const result = await (0,patch.applyReply)(reply, source, {
        locate: path => fromDirectory(path, directory, repository?.prefix ?? ''),
        reconcile: (0,asker/* hasEndpoint */.O)(session) ? lazyReconciler(session, repository, source) : undefined,
    });
    signal.throwIfAborted();
    if (!result.ok) {
        const { failures } = result;
        const [first] = failures.map(({ path, reason }) => (path ? `${path}: ${reason}` : reason));
        const more = failures.length > 1 ? ` (and ${(0,core_text/* plural */.LS)(failures.length - 1, 'more problem')})` : '';
        return {
            status: 'rejected',
            reason: (0,core_text/* oneLine */.TN)(`No file was changed: ${first?.replace(/\.$/, '')}${more}.`),
            failures,
        };
    }
    const { changes, placements } = result;
    const diffs = (0,patch/* diffFiles */.pm)(changes);
    if (diffs.length === 0)
        return { status: 'no-change', reason: 'The edit is already in place.', placements };
    if (!check)
        await (repository ? writeJournalled(repository, changes, session) : writeFiles(directory, changes));
    const reason = `${check ? 'The edit applies, and would change' : 'Changed'} ${(0,core_text/* plural */.LS)(diffs.length, 'file')}.`;
    return { status: 'changed', reason, patch: (0,patch/* formatPatch */.Gu)(diffs), paths: changes.map(file => file.path), placements };
}
/** `git diff` and our own prompts name files from the repository's root, even in a subfolder. */
function fromDirectory(path, directory, prefix) {
    if (!prefix || !path.startsWith(prefix))
        return path;
    const inner = path.slice(prefix.length);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, path)))
        return path;
    const fitsAsGiven = !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, inner)) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, external_node_path_.posix.dirname(path)));
    return fitsAsGiven ? path : inner;
}
/** Most edits fit, and those should not pay for loading a client. */
function lazyReconciler(session, repository, source) {
    const place = repository ?? { root: session.directory, prefix: '' };
    const whyHidden = (local) => {
        const path = place.prefix + local;
        const ignoreFiles = (0,repo_ignore_files/* ignoreFilesOnDisk */.s)(place.root, (0,ignore_files/* ignorePathsAbove */.uV)(path));
        return (0,policy/* createPolicy */.BV)({ ...session.settings, prefix: place.prefix, ignoreFiles }).whyHidden(path);
    };
    let opened;
    return (0,reconcile/* withholding */.w)({ source, whyHidden, notify: session.notify }, async (request) => {
        opened ??= (0,asker/* openAsker */.J)(session, place).then(reconcile/* reconciler */.z);
        return (await opened)(request);
    });
}
async function writeJournalled(repository, files, { notify }) {
    const fromRoot = (path) => repository.prefix + path;
    const checkout = await (0,repo_checkout/* openCheckout */.H)(repository, { from: 'worktree', exclusive: false, notify });
    try {
        await checkout.show(files.map(file => ({
            ...file,
            path: fromRoot(file.path),
            renamedFrom: file.renamedFrom && fromRoot(file.renamedFrom),
        })));
        await checkout.keep();
    }
    finally {
        await checkout.close();
    }
}

// EXTERNAL MODULE: ./src/cli/job.ts
var cli_job = __webpack_require__(5969);
;// CONCATENATED MODULE: ./src/cli/apply.ts







async function applyCommand(job) {
    const { operands, inputs, flags, terminal } = job;
    if (operands.length > 1)
        throw new errors/* Fault */.vC('apply takes one file. To apply several at once, pipe them in with cat.');
    if (inputs.paths || inputs.exclude || inputs.protectedPaths) {
        throw new errors/* Fault */.vC('apply has no --paths, --exclude or --protected-paths. Use --check to see what an edit touches.');
    }
    const check = flags.check === true || (0,parse_settings/* parseSettings */.P)(inputs).dryRun;
    const reply = await (0,cli_job/* readText */.yR)(operands[0] ?? '-', job, { what: 'edit' });
    const { status, reason, tokens, cost, ...details } = await apply({ ...(await (0,cli_job/* optionsOf */.cz)(job)), reply, check });
    if (flags.json)
        terminal.printJson({ ...(0,outputs/* outputsOf */.Yz)((0,report/* createReport */.L)({ status, reason, tokens, cost })), ...details });
    else
        terminal.printPatch(details.patch);
    for (const { path, hunk, step, line } of details.placements) {
        if (step !== 'exact')
            terminal.tell(`${path}:${line}: placed hunk ${hunk} (${step})`);
    }
    // The reason quotes the first failure, so that one is repeated only if it has lines to show.
    const failures = details.failures.filter((failure, position) => position > 0 || failure.hunk);
    for (const failure of failures)
        terminal.tell((0,format/* describeFailure */.Ic)(failure));
    terminal.tell(`${status}: ${reason}`);
    return outputs/* STATUSES */.f[status].exitCode;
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

/***/ 3515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YT: () => (/* binding */ GLIMPSE_BYTES),
/* harmony export */   jc: () => (/* binding */ holdsPrivateKey),
/* harmony export */   lA: () => (/* binding */ glimpseOf)
/* harmony export */ });
const GLIMPSE_BYTES = 512 * 1024;
const BEGIN = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----';
// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY = new RegExp([
    String.raw `^\s*${BEGIN}`,
    String.raw `${BEGIN}[^]{0,200}?[A-Za-z0-9+/]{40}`,
    String.raw `${BEGIN}(?:\\[nr]|[\s\w+/=-]){16,200}?-----END`,
    String.raw `^PuTTY-User-Key-File-\d`,
    'AGE-SECRET-KEY-1[0-9A-Z]{50}',
].join('|'));
function holdsPrivateKey(text) {
    return PRIVATE_KEY.test(text);
}
function glimpseOf(text) {
    return { bytes: Buffer.from(text.slice(0, GLIMPSE_BYTES)), size: Buffer.byteLength(text) };
}


/***/ }),

/***/ 2839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withholding),
/* harmony export */   z: () => (/* binding */ reconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_searchable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3515);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _core_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1129);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5459);





/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
function reconciler({ model, prompts, notify, contextTokens }) {
    return async ({ path, hunk, reason, region, firstLine, check }) => {
        const system = prompts.system('reconcile');
        const user = [
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('region', { path, 'first-line': firstLine }, region),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('failed-edit', { path }, hunk),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('reason', {}, reason),
        ].join('\n\n');
        if ((0,_core_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .b)(system + user) > contextTokens)
            return undefined;
        notify({ type: 'step', step: 'reconcile', message: `Fitting a hunk to ${path}` });
        try {
            return await model.ask({
                step: 'reconcile',
                role: 'apply',
                system,
                user,
                parse({ text }) {
                    if (text.includes('<no-change') && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .containsEdit */ .ey)(text))
                        return { value: undefined };
                    const problem = check(text);
                    return problem ? { problem } : { value: text };
                },
            });
        }
        catch (error) {
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UnusableReply */ .M || error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContextOverflow */ .G1)
                return undefined;
            throw error;
        }
    };
}
/** For an edit that a user hands us, which may be of a file that no run would show to a model. */
function withholding({ source, whyHidden, notify }, reconcile) {
    return async (request) => {
        // The whole file, since a region may start in the middle of a key.
        const file = (await source.read([request.path])).get(request.path);
        const text = file && 'text' in file ? file.text : request.region;
        const why = whyHidden(request.path) ?? ((0,_core_searchable_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsPrivateKey */ .jc)(text) ? 'holds a private key' : undefined);
        if (!why)
            return reconcile(request);
        notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` });
        return undefined;
    };
}


/***/ })

};
