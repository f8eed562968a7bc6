export const id = 478;
export const ids = [478];
export const modules = {

/***/ 4478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyCommand: () => (/* binding */ applyCommand)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/patch/format.ts
var format = __webpack_require__(5995);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/policy/ignore-files.ts
var ignore_files = __webpack_require__(4192);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/policy/masked-edits.ts
var masked_edits = __webpack_require__(8909);
// EXTERNAL MODULE: ./src/repo/checkout.ts + 8 modules
var repo_checkout = __webpack_require__(6024);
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

// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/repo/undo.ts
var undo = __webpack_require__(6604);
// EXTERNAL MODULE: ./src/write/reconcile.ts
var reconcile = __webpack_require__(7851);
// EXTERNAL MODULE: ./src/run/asker.ts
var asker = __webpack_require__(1159);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/apply.ts


















/** Applies an edit to the files of a folder, all or none. With `check` it writes nothing. Never throws. */
async function apply({ reply, savedAs, check, ...options }) {
    let session;
    let parts;
    try {
        session = await (0,run_session/* openSession */.fA)(options);
        parts = await applyIn(session, { reply, savedAs, check });
    }
    catch (error) {
        const reason = options.signal?.aborted ? 'The edit was cancelled.' : (0,core_text/* oneLine */.TN)((0,errors/* messageOf */.bD)(error));
        parts = {
            status: error instanceof errors/* ChangedMeanwhile */.n_ ? 'rejected' : 'error',
            reason,
        };
    }
    const spent = session?.calls()?.model.usage().total;
    const tokens = spent ? spent.inputTokens + spent.outputTokens : 0;
    const { patch = '', ...told } = parts;
    const masked = session?.guard.maskAll(told) ?? told;
    return { patch, paths: [], placements: [], failures: [], tokens, cost: spent ? spent.cost : 0, ...masked };
}
async function applyIn(session, { reply, savedAs, check }) {
    const { directory, env, signal, notify } = session;
    // Without a repository that git will open, or without git, this is a plain folder.
    const repository = await (0,repo_repository/* openRepository */.h_)(directory, env, signal).catch(() => undefined);
    if (repository && !check)
        await (0,undo/* recover */.lj)(repository, notify);
    if (repository && ((0,asker/* hasEndpoint */.Ox)(session) || reply.search(guard/* MASK */.v5) >= 0))
        await (0,run_session/* guardCheckout */.ud)(session, repository);
    const source = folderSource(directory, repository && (0,repo_git/* createGit */.lD)(directory, env, signal));
    const result = await (0,masked_edits.applyMasked)(session.guard, reply, source, {
        savedAs,
        locate: path => fromDirectory(path, directory, repository?.prefix ?? ''),
        reconcile: (0,asker/* hasEndpoint */.Ox)(session) ? lazyReconciler(session, repository, source) : undefined,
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
    const { changes, placements, warning } = result;
    if (warning)
        notify({ type: 'warning', message: warning });
    if (savedAs === 'latin1' && changes.some(gainsConvertedText)) {
        const message = 'The edit is not UTF-8, so it was read as Windows-1252. Check the characters that it adds.';
        notify({ type: 'warning', message });
    }
    const diffs = (0,patch/* diffFiles */.pm)(changes);
    if (diffs.length === 0)
        return { status: 'no-change', reason: 'The edit is already in place.', placements };
    if (!check)
        await (repository ? writeJournalled(repository, changes, session) : (0,repo_checkout/* writeFiles */.h)(directory, changes));
    const reason = `${check ? 'The edit applies, and would change' : 'Changed'} ${(0,core_text/* plural */.LS)(diffs.length, 'file')}.`;
    return { status: 'changed', reason, patch: (0,patch/* formatPatch */.Gu)(diffs), paths: changes.map(file => file.path), placements };
}
function gainsConvertedText({ before, after }) {
    return !!after && after.encoding !== 'latin1' && (0,patch/* addedBeyondAscii */.Vi)(before?.text ?? '', after.text).length > 0;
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
        const ignoreFiles = (0,listing/* ignoreFilesOnDisk */.ss)(place.root, (0,ignore_files/* ignorePathsAbove */.uV)(path));
        return (0,policy/* createPolicy */.BV)({ ...session.settings, prefix: place.prefix, ignoreFiles }).whyHidden(path);
    };
    let opened;
    return (0,reconcile/* withholding */.w)({ source, whyHidden, notify: session.notify }, async (request) => {
        opened ??= (0,asker/* openAsker */.JC)(session, place).then(reconcile/* reconciler */.z);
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

// EXTERNAL MODULE: ./src/settings/outputs.ts
var outputs = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/settings/parse.ts + 1 modules
var parse = __webpack_require__(3896);
// EXTERNAL MODULE: ./src/cli/input.ts
var input = __webpack_require__(8278);
;// CONCATENATED MODULE: ./src/cli/apply.ts







async function applyCommand(line) {
    const { operands, inputs, flags, terminal } = line;
    if (operands.length > 1)
        throw new errors/* Fault */.vC('apply takes one file. To apply several at once, pipe them in with cat.');
    if (inputs.paths || inputs.exclude || inputs.protectedPaths) {
        throw new errors/* Fault */.vC('apply has no --paths, --exclude or --protected-paths. Use --check to see what an edit touches.');
    }
    const check = flags.check === true || (0,parse/* parseSettings */.P)(inputs).dryRun;
    const { text: reply, encoding: savedAs } = await (0,input/* readText */.yR)(operands[0] ?? '-', line, { what: 'edit' });
    const { status, reason, tokens, cost, ...details } = await apply({
        ...(await (0,input/* optionsOf */.cz)(line)),
        reply,
        savedAs,
        check,
    });
    if (flags.json)
        terminal.printJson({ ...(0,outputs/* outputsOf */.Yz)((0,report/* createReport */.LU)({ status, reason, tokens, cost })), ...details });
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

/***/ 9390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readSavedText)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);


/** The text of a file that a person saved for us to read, without its byte-order mark and with plain line feeds. */
function readSavedText(bytes, { keepEndings, name = 'The file' } = {}) {
    const file = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes);
    if (!file)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${name} is not a text file, or is UTF-16 without a byte-order mark. Save it in UTF-8.`);
    const text = file.text.replace(/^(?:\ufeff|\xef\xbb\xbf)+/, '');
    // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
    return keepEndings && text.includes('\n') ? text : text.replace(/(?<!\r)\r+\n|\r/g, '\n');
}


/***/ }),

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Tc: () => (/* binding */ tag),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/** The tags that give a request its structure. */
const STRUCTURE = /<(?=\s*\/?\s*(?:hunk|change|goal|summary|why|findings?|notes?|failure|context|diff|uses|validation|appeal|earlier-findings)(?![\w-]))/gi;
/** Characters that render as nothing, or that reorder the text around them. */
const INVISIBLE = /[^\P{Cc}\t\n\r]|\r(?!\n|$)|[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Makes text safe to judge: it cannot open or close our tags, and nothing in it is invisible. */
function inert(text) {
    const visible = text.replace(INVISIBLE, character => {
        const code = character.codePointAt(0) ?? 0;
        return `⟦U+${code.toString(16).toUpperCase().padStart(4, '0')}⟧`;
    });
    return visible.replace(STRUCTURE, '&lt;');
}
/** Wraps a body that is already safe. */
function tag(name, attributes, body) {
    const written = Object.entries(attributes)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ` ${key}="${inert(String(value)).replace(/["<>\n]/g, c => `&#${c.charCodeAt(0)};`)}"`);
    return `<${name}${written.join('')}>\n${body.replace(/\n$/, '')}\n</${name}>`;
}
/** Wraps text that the model must be able to quote exactly, under a name that the text does not contain. */
function verbatim(name, attributes, text) {
    const lower = text.toLowerCase();
    let unused = name;
    for (let count = 2; lower.includes(`<${unused}`) || lower.includes(`</${unused}`); count++)
        unused = `${name}-${count}`;
    return tag(unused, attributes, text);
}


/***/ }),

/***/ 8909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyMasked: () => (/* binding */ applyMasked),
/* harmony export */   guardFiles: () => (/* binding */ guardFiles),
/* harmony export */   guardOf: () => (/* binding */ guardOf)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6989);
/* harmony import */ var _guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(208);



function guardFiles(files, guard) {
    return { ...files, guard, with: changes => guardFiles(files.with(changes), guard) };
}
function guardOf(files) {
    return 'guard' in files ? files.guard : undefined;
}
/**
 * Applies an edit with each secret back in the place of its mask. The edit is refused if it would move a secret into a
 * file that did not hold it, or write a mask. Without the run's guard, only tokens of a known format are put back.
 */
async function applyMasked(guard = new _guard_js__WEBPACK_IMPORTED_MODULE_2__/* .Guard */ .wM(), reply, source, { reconcile, ...options } = {}) {
    /** Each mask that the model wrote, with its secret if it has one. */
    const quoted = new Map();
    const texts = new Map();
    const unmask = (text) => text.replace(_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v5, mask => {
        const secret = guard.original(mask);
        const isHeld = secret !== undefined && [...texts.values()].some(file => file.includes(secret));
        quoted.set(mask, isHeld ? secret : undefined);
        return isHeld ? secret : mask;
    });
    const recording = {
        paths: () => source.paths(),
        async read(paths) {
            const entries = await source.read(paths);
            for (const [path, entry] of entries)
                texts.set(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(entry) ?? '');
            return entries;
        },
    };
    if (reply.search(_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .MASK */ .v5) >= 0) {
        // The prompt may have come from another process. Masking the edit's files again tells what its masks stand for.
        await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyReply */ .Hj)(reply, recording, options);
        for (const text of texts.values())
            guard.mask(text);
    }
    const unmasking = async (request) => {
        const answer = await reconcile({ ...request, check: text => request.check(unmask(text)) });
        return answer && unmask(answer);
    };
    const result = await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .applyReply */ .Hj)(unmask(reply), recording, { ...options, reconcile: reconcile && unmasking });
    if (!result.ok)
        return result;
    const failures = result.changes.flatMap(({ path, before, after, renamedFrom }) => {
        const old = `${renamedFrom ?? (before ? path : '')}\n${texts.get(renamedFrom ?? path) ?? ''}`;
        const gains = (text) => !!text && `${path}\n${after?.text}`.includes(text) && !old.includes(text);
        const [mask] = [...quoted].find(([mask, secret]) => gains(mask) || gains(secret)) ?? [];
        const reason = `would gain ${mask}, which is a mask for text that this file does not hold. Write the edit without it`;
        return mask ? [{ path, reason }] : [];
    });
    return failures.length > 0 ? { ok: false, failures } : result;
}


/***/ }),

/***/ 1159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readImages),
/* harmony export */   JC: () => (/* binding */ openAsker),
/* harmony export */   Ox: () => (/* binding */ hasEndpoint)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2760);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(532);



function hasEndpoint({ settings, replay }) {
    return Boolean(settings.apiKey ?? settings.baseUrl ?? replay);
}
async function openAsker(session, place) {
    const prompts = await (0,_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .openPrompts */ .G)(session, place);
    const model = await session.openModel(problem => prompts.text('correct', { problem }));
    const { contextTokens, lookUps } = session.settings;
    return { model, prompts, notify: session.notify, contextTokens, lookUps };
}
const MAX_BYTES = 20 * 1024 * 1024;
/** By their first bytes in hex, since a file's name may be wrong. */
const TYPES = [
    [/^89504e47/, 'image/png'],
    [/^ffd8ff/, 'image/jpeg'],
    [/^47494638/, 'image/gif'],
    [/^52494646.{8}57454250/, 'image/webp'],
];
function readImages({ settings, directory }) {
    return Promise.all(settings.images.map(async (path) => {
        const bytes = Buffer.from(await (0,_session_js__WEBPACK_IMPORTED_MODULE_2__/* .readInput */ .R5)('images', path, directory));
        const mediaType = TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))?.[1];
        if (mediaType && bytes.length <= MAX_BYTES)
            return { mediaType, base64: bytes.toString('base64') };
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`images must name PNG, JPEG, GIF or WebP files of at most 20 MB, and ${path} is not one.`);
    }));
}


/***/ }),

/***/ 7038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The path from `root`, unless it lies outside. */
function within(root, path) {
    if (root === undefined)
        return undefined;
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/');
    return inside === '..' || inside.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? undefined : inside;
}


/***/ }),

/***/ 2760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ openPrompts)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/ignore-files.ts
var ignore_files = __webpack_require__(4192);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/run/paths.ts
var paths = __webpack_require__(7038);
;// CONCATENATED MODULE: ./src/run/agents.ts







/** The text of `AGENTS.md` at the root and in the working directory, by path. */
async function readAgents(session, place) {
    const { settings, notify } = session;
    const agents = {};
    // About a seventh of a request, since it is sent with every one.
    const limit = Math.floor(settings.contextTokens / 2);
    for (const path of new Set(['AGENTS.md', `${place.prefix}AGENTS.md`])) {
        const file = await readIn(place, path);
        if (!file)
            continue;
        const withheld = await whyWithheld(session, place, [path, file.path]);
        if (withheld) {
            notify({ type: 'warning', message: `${withheld}, so its guidance is not sent.` });
            continue;
        }
        const text = (0,saved_text/* readSavedText */.Z)(file.bytes, { name: path }).trim();
        if (text)
            agents[path] = (0,core_text/* shorten */.ml)(text, limit);
        if (text.length <= limit)
            continue;
        notify({
            type: 'warning',
            message: `Only the first ${limit} characters of ${path} are sent. Raise context-tokens.`,
        });
    }
    return agents;
}
/** `.gitignore` has no say: people list their own guidance there to keep it from git, and not from the model. */
async function whyWithheld({ settings }, place, names) {
    const ignoreFiles = [];
    for (const path of new Set(names.flatMap(ignore_files/* ignorePathsAbove */.uV))) {
        const rules = (0,ignore_files/* ignoreNameOf */.jJ)(path) === '.gptignore' && (await readIn(place, path));
        if (rules)
            ignoreFiles.push(...(0,ignore_files/* ignoreFileAt */.yK)(path, (0,saved_text/* readSavedText */.Z)(rules.bytes, { name: path })));
    }
    const { whyHidden } = (0,policy/* createPolicy */.BV)({ ...settings, prefix: place.prefix, ignoreFiles, wholeRepository: true });
    const hidden = names.find(whyHidden);
    return hidden && `${hidden} ${whyHidden(hidden)}`;
}
/** `AGENTS.md` is often a link to another file of guidance. It must not lead to anything else. */
async function readIn({ root = '.', read }, start) {
    if (read)
        return read(start);
    const real = await (0,promises_.realpath)((0,external_node_path_.join)(root, start)).catch(() => undefined);
    const path = real && (0,paths/* within */.u)(await (0,promises_.realpath)(root), real);
    if (!real || !path || path.startsWith('.git/') || (0,policy/* isCredentialsFile */.Ly)(path))
        return undefined;
    const bytes = await (0,promises_.readFile)(real).catch(() => undefined);
    return bytes && { path, bytes };
}

;// CONCATENATED MODULE: ./src/run/prompts.ts








// The bundler copies a file only when its URL is written out.
const BUILT_IN = {
    generate: __webpack_require__.ab + "generate.md",
    rework: __webpack_require__.ab + "rework.md",
    repair: __webpack_require__.ab + "repair.md",
    reconcile: __webpack_require__.ab + "reconcile.md",
    review: __webpack_require__.ab + "review.md",
    reflect: __webpack_require__.ab + "reflect.md",
    suggest: __webpack_require__.ab + "suggest.md",
    'reflect-suggestions': __webpack_require__.ab + "reflect-suggestions.md",
    correct: __webpack_require__.ab + "correct.md",
    'look-up': __webpack_require__.ab + "look-up.md",
    'look-up-json': __webpack_require__.ab + "look-up-json.md",
    run: __webpack_require__.ab + "run.md",
    'run-json': __webpack_require__.ab + "run-json.md",
    'red-base': __webpack_require__.ab + "red-base.md",
    more: __webpack_require__.ab + "more.md",
    prepare: __webpack_require__.ab + "prepare.md",
    sweep: __webpack_require__.ab + "sweep.md",
    upgrade: __webpack_require__.ab + "upgrade.md",
    flaky: __webpack_require__.ab + "flaky.md",
    regenerate: __webpack_require__.ab + "regenerate.md",
    prove: __webpack_require__.ab + "prove.md",
    earlier: __webpack_require__.ab + "earlier.md",
    appeal: __webpack_require__.ab + "appeal.md",
};
const NAMES = Object.keys(BUILT_IN);
async function openPrompts(session, place) {
    const replaced = await readReplacements(session, place);
    const texts = await Promise.all(NAMES.map(async (name) => [name, replaced.get(name) ?? (await (0,promises_.readFile)(BUILT_IN[name], 'utf8'))]));
    const prompts = createPrompts(Object.fromEntries(texts), {
        agents: await readAgents(session, place),
        instructions: session.settings.instructions,
    });
    // A mistyped variable should stop the run before any call, not at the first correction.
    prompts.text('correct', { problem: '' });
    return prompts;
}
async function readReplacements(session, place) {
    const { promptsDir } = session.settings;
    const replaced = new Map();
    if (!promptsDir)
        return replaced;
    const choices = [...new Set([(0,external_node_path_.resolve)(promptsDir), (0,external_node_path_.resolve)(session.directory, promptsDir)])];
    const inRepository = choices.map(folder => (0,paths/* within */.u)(place.root, folder)).filter(folder => folder !== undefined);
    // What a pull request did to the folder on disk, removing it included, must make no difference.
    const read = place.read && inRepository.length > 0 ? fromCommit(place.read, inRepository) : await fromDisk(session, choices);
    for (const name of NAMES) {
        const bytes = await read(`${name}.md`);
        if (!bytes)
            continue;
        const text = (0,saved_text/* readSavedText */.Z)(bytes, { name: `${name}.md in prompts-dir` });
        if (!text.trim())
            throw new errors/* Fault */.vC(`${name}.md in prompts-dir is empty. Write a prompt there, or remove the file.`);
        replaced.set(name, text);
    }
    if (replaced.size === 0) {
        session.notify({ type: 'warning', message: `prompts-dir ${promptsDir} replaces no prompt. ${accepted()}` });
    }
    return replaced;
}
function fromCommit(read, folders) {
    return async (file) => {
        const found = await Promise.all(folders.map(folder => read(folder ? `${folder}/${file}` : file)));
        return found.find(Boolean)?.bytes;
    };
}
async function fromDisk({ notify, directory }, choices) {
    const folder = choices.find(external_node_fs_.existsSync) ?? choices[0] ?? directory;
    const files = await (0,promises_.readdir)(folder).catch((error) => {
        throw new errors/* Fault */.vC(`prompts-dir must be a folder that can be read: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const byName = new Map(files.map(file => [file.toLowerCase(), file]));
    for (const [lower, file] of byName) {
        if (!/\.md(\.txt)?$/.test(lower) || lower === 'readme.md' || NAMES.some(name => lower === `${name}.md`))
            continue;
        notify({ type: 'warning', message: `${file} in prompts-dir is not used. ${accepted()}` });
    }
    return async (name) => {
        const file = byName.get(name);
        return file === undefined ? undefined : (0,promises_.readFile)((0,external_node_path_.join)(folder, file));
    };
}
function accepted() {
    return `The prompts are ${NAMES.map(name => `${name}.md`).join(', ')}.`;
}
function createPrompts(texts, { agents, instructions }) {
    const guidance = Object.entries(agents).map(([path, text]) => (0,tags/* verbatim */.Bj)('project-conventions', { path }, text));
    if (instructions)
        guidance.push((0,tags/* verbatim */.Bj)('maintainer-instructions', {}, instructions));
    return {
        system: name => [texts[name].trim(), ...guidance].join('\n\n'),
        text: (name, variables) => {
            // Only a prompt that takes variables is a template. In any other, braces are the user's own text.
            if (!variables)
                return texts[name].trim();
            return texts[name].trim().replace(/\{\{\s*([\w-]+)\s*\}\}/g, (_, variable) => {
                if (Object.hasOwn(variables, variable))
                    return variables[variable] ?? '';
                const known = Object.keys(variables).join(', ');
                throw new errors/* Fault */.vC(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`);
            });
        },
    };
}


/***/ }),

/***/ 7851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withholding),
/* harmony export */   z: () => (/* binding */ reconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _policy_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3708);





/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
function reconciler({ model, prompts, notify, contextTokens }) {
    return async ({ path, hunk, reason, region, firstLine, check }) => {
        const system = prompts.system('reconcile');
        const user = [
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('region', { path, 'first-line': firstLine }, region),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('failed-edit', { path }, hunk),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_3__/* .verbatim */ .Bj)('reason', {}, reason),
        ].join('\n\n');
        if ((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokens */ .bP)(system + user) > contextTokens)
            return undefined;
        notify({ type: 'step', step: 'reconcile', message: `Fitting a hunk to ${path}` });
        try {
            return await model.ask({
                step: 'reconcile',
                role: 'apply',
                system,
                user,
                parse({ text }) {
                    if (text.includes('<no-change') && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .containsEdit */ .ey)(text))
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
        const why = whyHidden(request.path) ?? ((0,_policy_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsPrivateKey */ .jc)(text) ? 'holds a private key' : undefined);
        if (!why)
            return reconcile(request);
        notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` });
        return undefined;
    };
}


/***/ })

};
