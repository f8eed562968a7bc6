export const id = 8051;
export const ids = [8051];
export const modules = {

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

/***/ 8051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doctorCommand: () => (/* binding */ doctorCommand),
/* harmony export */   initCommand: () => (/* binding */ initCommand)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _report_log_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9018);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8278);





const FILE_STATUS = { written: 'Wrote', kept: 'Kept the existing', 'not-written': 'Would write' };
const APP_QUESTION = "Your CI waits for approval on pull requests that a workflow's own token opens. Use a GitHub App's token instead?";
const COMMAND_LABELS = {
    setup: 'set-up',
    validate: 'check',
    regenerate: 'lock',
    prepare: 'lint',
};
async function initCommand({ operands, inputs, flags, signal, terminal }) {
    if (operands.length > 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('init takes only flags. Name a folder with --working-directory.');
    const { init } = await Promise.all(/* import() */[__webpack_require__.e(4353), __webpack_require__.e(2350), __webpack_require__.e(532), __webpack_require__.e(2799)]).then(__webpack_require__.bind(__webpack_require__, 2799));
    const canAsk = process.stdin.isTTY && process.stderr.isTTY && !flags.json;
    const result = await init({
        inputs,
        signal,
        action: flags.action,
        wantsNightly: async () => flags.nightly ??
            (!canAsk || confirm('Add a workflow that fixes lint findings every night?', true, signal)),
        wantsApp: async () => flags.app ?? (canAsk && confirm(APP_QUESTION, false, signal)),
    });
    if (flags.json)
        terminal.printJson(result);
    else
        terminal.print(describeInit(result));
    return 0;
}
async function confirm(question, usual, signal) {
    // Without `terminal`, Ctrl-C stays a signal.
    const lines = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, terminal: false, signal });
    process.stderr.write(`${question} [${usual ? 'Y/n' : 'y/N'}] `);
    const { value } = await lines[Symbol.asyncIterator]().next();
    lines.close();
    signal.throwIfAborted();
    return value?.trim() === '' ? usual : /^\s*y(es)?\s*$/i.test(value ?? '');
}
function describeInit({ projects, sources, commands, files, doubts, steps }) {
    const found = Object.entries(commands).flatMap(([name, text]) => (text?.split('\n') ?? []).map(command => `  ${(COMMAND_LABELS[name] ?? name).padEnd(7)} ${command}`));
    const fileLine = ({ status, path, does }) => `${FILE_STATUS[status]} ${path}${status === 'kept' ? '. Delete it to have it written again.' : `, which ${does}.`}`;
    const sections = [
        ...files.filter(({ status }) => status === 'not-written').map(({ path, text }) => [`# ${path}`, text.trimEnd()]),
        [
            `Found ${projects.join(', ') || 'no project'}${sources.length > 0 ? `, and took steps from ${sources.join(', ')}` : ''}.`,
            ...found,
        ],
        files.map(fileLine),
        doubts.length > 0 ? ['Could not tell:', ...doubts.map(doubt => `  - ${doubt}`)] : [],
        ['Left for you to do:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)],
    ];
    return sections.flatMap(lines => lines.join('\n') || []).join('\n\n');
}
async function doctorCommand(line) {
    const { operands, flags, terminal } = line;
    const { doctor } = await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(2350), __webpack_require__.e(532), __webpack_require__.e(7959), __webpack_require__.e(1879), __webpack_require__.e(8385), __webpack_require__.e(2753), __webpack_require__.e(4137), __webpack_require__.e(8647)]).then(__webpack_require__.bind(__webpack_require__, 3762));
    const checks = await doctor({
        ...(await (operands.length > 0 ? (0,_input_js__WEBPACK_IMPORTED_MODULE_4__/* .goalOptionsOf */ .Bq)(line) : (0,_input_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsOf */ .cz)(line))),
        env: process.env,
        publish: flags.publish,
        onCheck: flags.json ? undefined : one => terminal.print(describeCheck(one)),
    });
    const problems = checks.filter(({ status }) => status === 'fail').length;
    if (flags.json)
        terminal.printJson({ ok: problems === 0, checks });
    else
        terminal.print(problems > 0
            ? `\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(problems, 'problem')} would stop a run.`
            : '\nNothing was found that would stop a run.');
    return problems > 0 ? 1 : 0;
}
function describeCheck({ status, name, message, output = '' }) {
    return [
        `${(status === 'fail' ? 'FAIL' : status).padEnd(5)} ${name.padEnd(9)} ${message}`,
        ...(0,_report_log_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteOutput */ .I6)(output),
    ].join('\n');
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


/***/ })

};
