export const id = 51;
export const ids = [51];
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _report_log_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9018);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8278);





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
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('init takes only flags. Name a folder with --working-directory.');
    const { init } = await Promise.all(/* import() */[__webpack_require__.e(650), __webpack_require__.e(353), __webpack_require__.e(827), __webpack_require__.e(532), __webpack_require__.e(647)]).then(__webpack_require__.bind(__webpack_require__, 7647));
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
    const { doctor } = await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(650), __webpack_require__.e(827), __webpack_require__.e(532), __webpack_require__.e(113), __webpack_require__.e(403), __webpack_require__.e(214), __webpack_require__.e(24), __webpack_require__.e(983), __webpack_require__.e(964), __webpack_require__.e(320), __webpack_require__.e(274)]).then(__webpack_require__.bind(__webpack_require__, 4808));
    const checks = await doctor({
        ...(await (operands.length > 0 ? (0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .goalOptionsOf */ .Bq)(line) : (0,_input_js__WEBPACK_IMPORTED_MODULE_3__/* .optionsOf */ .cz)(line))),
        env: process.env,
        publish: flags.publish,
        onCheck: flags.json ? undefined : one => terminal.print(describeCheck(one)),
    });
    const problems = checks.filter(({ status }) => status === 'fail').length;
    if (flags.json)
        terminal.printJson({ ok: problems === 0, checks });
    else
        terminal.print(problems > 0
            ? `\n${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(problems, 'problem')} would stop a run.`
            : '\nNothing was found that would stop a run.');
    return problems > 0 ? 1 : 0;
}
function describeCheck({ status, name, message, output = '' }) {
    return [
        `${(status === 'fail' ? 'FAIL' : status).padEnd(5)} ${name.padEnd(9)} ${message}`,
        ...(0,_report_log_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteOutput */ .I6)(output),
    ].join('\n');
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


/***/ })

};
