export const id = 4613;
export const ids = [4613];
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
// EXTERNAL MODULE: ./src/checkout/index.ts + 5 modules
var src_checkout = __webpack_require__(8385);
// EXTERNAL MODULE: ./src/checkout/undo.ts
var undo = __webpack_require__(7900);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/policy/ignore-files.ts
var ignore_files = __webpack_require__(4192);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/policy/masked-edits.ts
var masked_edits = __webpack_require__(8909);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/tool-folders.ts
var tool_folders = __webpack_require__(2404);
;// CONCATENATED MODULE: ./src/repo/folder-source.ts



/** In a larger folder, such as a home folder, no path is resolved from its name alone. */
const MOST_FILES = 200_000;
/** The files of a folder as they are on disk. `git` runs in that folder, when it is in a repository. */
function folderSource(folder, git) {
    let listed;
    const list = async () => (git ? (0,listing/* listUnignored */.cF)(git) : listFiles(folder));
    return {
        paths: () => (listed ??= list()),
        read: async (paths) => new Map(paths.flatMap(path => {
            const entry = (0,disk/* readEntry */.hB)(folder, path);
            return entry ? [[path, entry]] : [];
        })),
    };
}
function listFiles(root) {
    const files = [];
    let seen = 0;
    (0,disk/* walk */.GG)(root, '', (path, entry) => {
        if (entry.isFile())
            files.push(path);
        return ++seen <= MOST_FILES && !/^\.(git|hg|svn)$/.test(entry.name) && !(0,tool_folders/* isNobodysWork */.AI)(entry.name);
    });
    // Part of a listing could make one of two files look like the only one.
    return seen > MOST_FILES ? [] : files;
}

// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/write/reconcile.ts
var reconcile = __webpack_require__(7851);
// EXTERNAL MODULE: ./src/run/prompts.ts
var prompts = __webpack_require__(3914);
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
    if (repository && ((0,run_session/* hasEndpoint */.Ox)(session) || reply.search(guard/* MASK */.v5) >= 0))
        await (0,run_session/* guardCheckout */.ud)(session, repository);
    const source = folderSource(directory, repository && (0,git/* createGit */.lD)(directory, env, signal));
    const result = await (0,masked_edits.applyMasked)(session.guard, reply, source, {
        savedAs,
        locate: path => fromDirectory(path, directory, repository?.prefix ?? ''),
        reconcile: (0,run_session/* hasEndpoint */.Ox)(session) ? lazyReconciler(session, repository, source) : undefined,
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
        await (repository ? writeJournalled(repository, changes, session) : (0,src_checkout/* writeFiles */.hV)(directory, changes));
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
        opened ??= (0,prompts/* openPrompter */.A)(session, place).then(reconcile/* reconciler */.z);
        return (await opened)(request);
    });
}
async function writeJournalled(repository, files, { notify }) {
    const fromRoot = (path) => repository.prefix + path;
    const checkout = await (0,src_checkout/* openCheckout */.Hj)(repository, { from: 'worktree', exclusive: false, notify });
    try {
        await checkout.write(files.map(file => ({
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
        throw new errors/* UserError */.yo('apply takes one file. To apply several at once, pipe them in with cat.');
    if (inputs.paths || inputs.exclude || inputs.protectedPaths) {
        throw new errors/* UserError */.yo('apply has no --paths, --exclude or --protected-paths. Use --check to see what an edit touches.');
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

/***/ 3263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ objectId),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   fN: () => (/* binding */ score),
/* harmony export */   ht: () => (/* binding */ usageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2311);

const objectId = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'must be a git object id');
const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(10).nullable();
const editHash = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\w-]{1,64}$/);
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().min(0);
/** A name from a list that later releases may extend, and that is only ever displayed. */
function label() {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(value => typeof value === 'string' && /^[a-z][a-z-]{0,39}$/.test(value));
}
const commandResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    command: text,
    exitCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nullable(),
    timedOut: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    output: text,
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const validation = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tree: objectId,
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'failed', 'altered', 'not-validated']),
    commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(commandResult),
    altered: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    unshipped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
    stale: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
});
const change = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: text,
    summary: text,
    category: text,
    why: text,
    placements: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: text, hunk: count, step: label(), line: count })),
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: label(), path: text, detail: text })),
    verdicts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: text, path: text, line: count, decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['apply', 'ignore', 'rework']), reason: text })),
    reworks: count,
    repairs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    origin: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['prepare', 'regenerate', 'old-failure']).optional(),
    paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['proven', 'unproven']),
        tests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
        failure: commandResult.optional(),
        lacks: text.optional(),
    })
        .optional(),
    diff: text,
    added: count,
    removed: count,
    edits: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(editHash),
    score,
    scoreReason: text.nullable(),
});
const repeats = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ failed: count, runs: count }).optional();
const counted = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ found: count, left: count });
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['changed', 'no-change', 'skipped', 'rejected', 'validation-failed']),
    reason: text,
    rounds: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        parentTree: objectId,
        tree: objectId,
        model: text,
        changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).min(1),
        generated: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).optional(),
        score,
        validation,
        failedValidations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(validation),
        flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ command: text, before: repeats, after: repeats }).optional(),
    })),
    dropped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change.extend({ stage: label(), reason: text })),
    failedValidation: validation.optional(),
    baseValidation: validation.optional(),
    backlog: counted.extend({ rules: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(counted.extend({ rule: text })).optional() }).optional(),
});
const spend = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    calls: count,
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    cost: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullable(),
    estimated: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total: spend, steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(label(), spend) });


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
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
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

/***/ 4041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r3: () => (/* binding */ readCommitted),
/* harmony export */   wq: () => (/* binding */ readGuidanceAt),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5086);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8985);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6540);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8960);









const MOST_LINKS = 4;
/** The files of a commit, read from git's objects whatever is checked out. */
async function commitFiles(git, commit, policy) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .listCommit */ .E$)(git, commit);
    const store = {
        paths: [...listed].filter(([path, entry]) => !(0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotAFile */ .BX)(path, entry)).map(([path]) => path),
        peek: () => undefined,
        find: (0,_grep_js__WEBPACK_IMPORTED_MODULE_6__/* .grepIn */ .O)(git, { commit }),
        async read(paths) {
            const found = paths.flatMap(path => (listed.has(path) ? [{ path, ...listed.get(path) }] : []));
            const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .readBlobs */ .b4)(git, found.flatMap(entry => ((0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotAFile */ .BX)(entry.path, entry) ? [] : entry.id)));
            const entryOf = (entry) => {
                const refused = (0,_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyNotAFile */ .BX)(entry.path, entry);
                return refused ? { refused } : textFileOf(blobs.get(entry.id), entry.mode);
            };
            return new Map(found.map(entry => [entry.path, entryOf(entry)]));
        },
    };
    return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesIn */ .nG)(store, policy);
}
function textFileOf(bytes, mode) {
    const decoded = bytes && bytes.length <= _patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(bytes) : undefined;
    return decoded ? { ...decoded, executable: mode === '100755' } : { refused: 'is binary or too large' };
}
/** A file of guidance in a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readGuidanceAt(git, commit, start) {
    let path = start;
    for (let links = 0; links <= MOST_LINKS && !(0,_policy_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isCredentialsFile */ .Ly)(path); links++) {
        const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? [];
        const bytes = id && (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .readBlobs */ .b4)(git, [id])).get(id);
        if (!bytes)
            break;
        if (mode !== _git_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps)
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
    const onDisk = new Map(files.map(([path]) => [path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .readEntry */ .hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const hashes = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_8__/* .idsOnDisk */ .fb)(git, readable);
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

/***/ 8985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ grepIn)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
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


/***/ }),

/***/ 782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ withIndex),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   c5: () => (/* binding */ PrivateIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);




const CONFIG = {
    // A split index would put its shared half in the user's git folder.
    'core.splitIndex': 'false',
    'core.untrackedCache': 'false',
    // This refuses a conversion that git could not undo. The user's own commit is the place for that.
    'core.safecrlf': 'false',
};
/** An index of our own, which exists for one piece of work. */
class PrivateIndex {
    repository;
    scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'reflectdiff-index-'));
    /** An empty folder that goes with the index. */
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'files-'));
    file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'index');
    constructor(repository) {
        this.repository = repository;
    }
    git = (args, { env, config, ...options } = {}) => this.repository.git.text(args, {
        ...options,
        env: { ...env, GIT_INDEX_FILE: this.file },
        config: { ...CONFIG, ...config },
    });
    /** Starts from the user's index, whose file times spare git from reading every file. */
    copyUsers() {
        const users = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.repository.gitDir, 'index');
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(users, { throwIfNoEntry: false });
        if (!stats)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(users, this.file);
        // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
        const seconds = Math.floor(stats.mtimeMs / 1000);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(this.file, seconds, seconds);
    }
    /** Runs `git update-index` on these paths, if there are any. */
    async update(flags, paths, options) {
        if (paths.length > 0)
            await this.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .joinNul */ .MX)(paths) });
    }
    /** `unwatched` marks a file that git was told not to look at, or that a sparse checkout leaves out. */
    async entries() {
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNul */ .K5)(await this.git(['ls-files', '-v', '--stage', '-z'])).map(line => {
            const [tag, mode, id] = line.split(' ', 3);
            return { mode, id, path: line.slice(line.indexOf('\t') + 1), unwatched: /[Sa-z]/.test(tag) };
        });
    }
    /** Has git look at the unwatched ones among these entries again. */
    async watchAgain(entries) {
        const paths = entries.flatMap(({ path, unwatched }) => (unwatched ? path : []));
        for (const flag of ['--no-skip-worktree', '--no-assume-unchanged'])
            await this.update([flag], paths);
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.scratch, { recursive: true, force: true });
    }
}
async function withIndex(repository, work) {
    const index = new PrivateIndex(repository);
    return work(index).finally(() => index.close());
}
/** Gives the tree of the index that `work` leaves. */
function writeTree(repository, work) {
    return withIndex(repository, async (index) => {
        await work(index);
        // Without the flag, a partial clone fetches every file that it lacks.
        return (await index.git(['write-tree', '--missing-ok'])).trim();
    });
}


/***/ }),

/***/ 1729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ localRange),
/* harmony export */   Fb: () => (/* binding */ sameTreeCommits),
/* harmony export */   VE: () => (/* binding */ commitSaying),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   sj: () => (/* binding */ fetchRange)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);


const MOST_TWINS = 10;
/** The last is git's own number for all of history. */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];
async function resolveCommit(git, name) {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return (await git.text(args, { allowExit: [1, 128] })).trim() || undefined;
}
/** The range of a local branch. Nothing is fetched. */
async function localRange(git, baseName, head) {
    const base = (await resolveCommit(git, baseName)) ?? (await resolveCommit(git, `origin/${baseName}`));
    if (!base)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`"${baseName}" is no branch, tag or commit here. Fetch it, or give another \`base\`.`);
    const mergeBase = await mergeBaseOf(git, base, head);
    if (mergeBase)
        return { base, mergeBase, head };
    const advice = (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)) ? 'Run "git fetch --unshallow" first.' : 'Give another `base`.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`This branch and ${baseName} have no commit in common. ${advice}`);
}
/** The range of a pull request, from whatever was checked out. Fetches only as much history as the merge base needs. */
async function fetchRange(origin, ends) {
    const { git } = origin;
    const { head } = ends;
    for (const depth of DEPTHS) {
        const base = await fetchEnds(origin, ends, depth);
        // A root among the commits of only one side is where a shallow history stops: a later merge base may lie beyond.
        const cutShort = (await git.text(['rev-list', '--max-parents=0', '-1', `${base}...${head}`])) !== '';
        if (cutShort && depth !== DEPTHS.at(-1) && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)))
            continue;
        const mergeBase = await mergeBaseOf(git, base, head);
        // Once a pull request is merged, its branch holds the head, and only the event knows where it started.
        if (mergeBase === head && ends.base && ends.base !== base) {
            return fetchRange(origin, { ...ends, baseBranch: undefined });
        }
        if (mergeBase)
            return { base, mergeBase, head };
        break;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${head} has no commit in common with its base. Rebase it on the base branch.`);
}
/** Resolves to the base. Servers differ in whether they give out a commit by its id, so each end has two names. */
async function fetchEnds(origin, ends, depth) {
    const { git } = origin;
    const bases = [ends.baseBranch && `refs/heads/${ends.baseBranch}`, ends.base].filter(name => !!name);
    const heads = ends.headRef ? [ends.head, ends.headRef] : [ends.head];
    let failure;
    for (const baseName of bases) {
        for (const headName of heads) {
            try {
                const [base] = await origin.fetch([baseName, headName], { depth });
                if (await resolveCommit(git, ends.head))
                    return base;
                failure = new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${ends.head} is no longer part of the pull request. Use the run for its new head.`);
            }
            catch (error) {
                failure ??= error;
            }
        }
    }
    const complete = ends.base && (await resolveCommit(git, ends.head)) && !(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git));
    const local = complete ? await resolveCommit(git, ends.base) : undefined;
    if (local)
        return local;
    throw failure;
}
/** Earlier commits of the range with the same files as its head: what an empty commit or a revert goes back to. */
async function sameTreeCommits(git, { mergeBase, head }) {
    const log = await git.text(['rev-list', '--topo-order', '--format=%T %H', `${mergeBase}..${head}`]);
    const commits = [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+)$/gm)];
    const same = commits.slice(1).filter(([, tree]) => tree === commits[0]?.[1]);
    // The oldest were scored first, and a pile of empty commits must not push them out.
    return same.slice(-MOST_TWINS).map(([, , commit]) => commit);
}
/** The newest commit of the range whose message holds the text. */
async function commitSaying(git, { mergeBase, head }, text) {
    return ((await git.text(['rev-list', '-1', '--fixed-strings', `--grep=${text}`, `${mergeBase}..${head}`])).trim() ||
        undefined);
}
async function mergeBaseOf(git, base, head) {
    return (await git.text(['merge-base', base, head], { allowExit: [1] })).trim() || undefined;
}


/***/ }),

/***/ 1883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ readAgents),
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   Yu: () => (/* binding */ goalAtBase),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9390);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5086);
/* harmony import */ var _repo_commit_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4041);
// Reads the project's own guidance for the models: `AGENTS.md`, and a goal file that the repository tracks.








/** The guidance as a commit has it, whatever is checked out. */
function placeAt({ git, root, prefix }, commit) {
    return { root, prefix, read: path => (0,_repo_commit_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readGuidanceAt */ .wq)(git, commit, path) };
}
/** The path from `root`, unless it lies outside. */
function within(root, path) {
    if (root === undefined)
        return undefined;
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
    return inside === '..' || inside.startsWith('../') || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inside) ? undefined : inside;
}
/** The text of `AGENTS.md` at the root and in the working directory, by path. */
async function readAgents(session, place) {
    const { settings, notify } = session;
    const agents = {};
    // In characters. That is about a seventh of a request, and the guidance is sent with every request.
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
        const text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(file.bytes, { name: path }).trim();
        if (text)
            agents[path] = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(text, limit);
        if (text.length <= limit)
            continue;
        notify({
            type: 'warning',
            message: `Only the first ${limit} characters of ${path} are sent. Raise context-tokens.`,
        });
    }
    return agents;
}
/**
 * Why a guidance file must not be sent. `.gitignore` does not count, since people list their own guidance there to keep
 * it from git, and not from the model.
 */
async function whyWithheld({ settings }, place, names) {
    const ignoreFiles = [];
    for (const path of new Set(names.flatMap(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignorePathsAbove */ .uV))) {
        const rules = (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoreNameOf */ .jJ)(path) === '.gptignore' && (await readIn(place, path));
        if (rules)
            ignoreFiles.push(...(0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(rules.bytes, { name: path })));
    }
    const { whyHidden } = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_6__/* .createPolicy */ .BV)({ ...settings, prefix: place.prefix, ignoreFiles, wholeRepository: true });
    const hidden = names.find(whyHidden);
    return hidden && `${hidden} ${whyHidden(hidden)}`;
}
/** `AGENTS.md` is often a link to another file of guidance. It must not lead to anything else. */
async function readIn({ root = '.', read }, start) {
    if (read)
        return read(start);
    const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, start)).catch(() => undefined);
    const path = real && within(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(root), real);
    if (!real || !path || path.startsWith('.git/') || (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_6__/* .isCredentialsFile */ .Ly)(path))
        return undefined;
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(real).catch(() => undefined);
    return bytes && { path, bytes };
}
/** The goal as the base has it. A pull request must not be able to rewrite the goal file by which it is judged. */
async function goalAtBase(session, repository, { base, head }) {
    const { goalFile } = session.settings;
    if (goalFile === undefined)
        return session.goal;
    const paths = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(goalFile), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.root, repository.prefix, goalFile)].flatMap(path => within(repository.root, path) ?? []);
    for (const path of paths) {
        const file = await (0,_repo_commit_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readGuidanceAt */ .wq)(repository.git, base, path);
        if (file)
            return (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(file.bytes).trim();
        if (await repository.git.text(['ls-tree', head, '--', path])) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`);
        }
    }
    return session.goal;
}


/***/ }),

/***/ 3914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ openPrompter),
/* harmony export */   G: () => (/* binding */ openPrompts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2766);
/* harmony import */ var _guidance_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1883);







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
    const texts = await Promise.all(NAMES.map(async (name) => [name, replaced.get(name) ?? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(BUILT_IN[name], 'utf8'))]));
    const prompts = createPrompts(Object.fromEntries(texts), {
        agents: await (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .readAgents */ .$e)(session, place),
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
    const choices = [...new Set([(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(promptsDir), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(session.directory, promptsDir)])];
    const inRepository = choices.map(folder => (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(place.root, folder)).filter(folder => folder !== undefined);
    // What a pull request did to the folder on disk, removing it included, must make no difference.
    const read = place.read && inRepository.length > 0 ? fromCommit(place.read, inRepository) : await fromDisk(session, choices);
    for (const name of NAMES) {
        const bytes = await read(`${name}.md`);
        if (!bytes)
            continue;
        const text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(bytes, { name: `${name}.md in prompts-dir` });
        if (!text.trim())
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name}.md in prompts-dir is empty. Write a prompt there, or remove the file.`);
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
    const folder = choices.find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? choices[0] ?? directory;
    const files = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`prompts-dir must be a folder that can be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    });
    const byName = new Map(files.map(file => [file.toLowerCase(), file]));
    for (const [lower, file] of byName) {
        if (!/\.md(\.txt)?$/.test(lower) || lower === 'readme.md' || NAMES.some(name => lower === `${name}.md`))
            continue;
        notify({ type: 'warning', message: `${file} in prompts-dir is not used. ${accepted()}` });
    }
    return async (name) => {
        const file = byName.get(name);
        return file === undefined ? undefined : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file));
    };
}
function accepted() {
    return `The prompts are ${NAMES.map(name => `${name}.md`).join(', ')}.`;
}
function createPrompts(texts, { agents, instructions }) {
    const guidance = Object.entries(agents).map(([path, text]) => (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .verbatim */ .Bj)('project-conventions', { path }, text));
    if (instructions)
        guidance.push((0,_core_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .verbatim */ .Bj)('maintainer-instructions', {}, instructions));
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
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`);
            });
        },
    };
}
async function openPrompter(session, place) {
    const prompts = await openPrompts(session, place);
    const model = await session.openModel(problem => prompts.text('correct', { problem }));
    const { contextTokens, lookUps } = session.settings;
    return { model, prompts, notify: session.notify, contextTokens, lookUps };
}


/***/ }),

/***/ 7851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ withholding),
/* harmony export */   z: () => (/* binding */ reconciler)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);





/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
function reconciler({ model, prompts, notify, contextTokens }) {
    return async ({ path, hunk, reason, region, firstLine, check }) => {
        const system = prompts.system('reconcile');
        const user = [
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('region', { path, 'first-line': firstLine }, region),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('failed-edit', { path }, hunk),
            (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_4__/* .verbatim */ .Bj)('reason', {}, reason),
        ].join('\n\n');
        if ((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateTokens */ .bP)(system + user) > contextTokens)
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
        const why = whyHidden(request.path) ?? (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .whySecret */ .Xz)(request.path, text);
        if (!why)
            return reconcile(request);
        notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` });
        return undefined;
    };
}


/***/ })

};
