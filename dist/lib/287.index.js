export const id = 287;
export const ids = [287];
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

/***/ 8287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gateCommand: () => (/* binding */ gateCommand),
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/index.ts
var src = __webpack_require__(9407);
// EXTERNAL MODULE: ./src/report/account.ts
var account = __webpack_require__(3149);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
// EXTERNAL MODULE: ./src/settings/outputs.ts
var outputs = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/settings/parse.ts + 1 modules
var parse = __webpack_require__(3896);
// EXTERNAL MODULE: ./src/cli/input.ts
var input = __webpack_require__(8278);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/report/log-text.ts
var log_text = __webpack_require__(9018);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/cli/resume-command.ts



/** After an error, says how to go on without paying again: the command as it was typed, with `--resume` and no key. */
function resumeCommand(command, line, options, report) {
    // A resumed run that paid for nothing may have ended before it had used all of its transcript.
    const resume = report.usage?.total.calls ? report.transcriptPath : report.transcriptPath && options.resume;
    if (report.status !== 'error' || !resume)
        return undefined;
    // Standard input cannot be read again.
    const inputs = line.inputs.goalFile === '-' ? { ...line.inputs, goalFile: undefined, goal: options.goal } : line.inputs;
    const given = table/* SETTING_NAMES */.OI.filter(name => inputs[name] !== undefined);
    const keys = given.filter(name => table/* SETTINGS */.yy[name].kind === 'secret');
    const values = given.filter(name => !keys.includes(name)).map(name => [(0,table/* dashed */.Gg)(name), inputs[name]]);
    const flags = [...values, ...Object.entries({ ...line.flags, resume })].flatMap(([name, value]) => {
        if (typeof value === 'boolean')
            return value ? `--${name}` : `--no-${name}`;
        return value.startsWith('-') ? `--${name}=${value}` : [`--${name}`, value];
    });
    const { operands } = line;
    const words = operands.some(word => word.startsWith('-')) ? [...flags, '--', ...operands] : [...operands, ...flags];
    const masked = words.map((0,guard.guardFor)(inputs, process.env).mask);
    const toAdd = [
        ...keys.map(name => `--${(0,table/* dashed */.Gg)(name)}`),
        ...(masked.some((word, at) => word !== words[at]) ? ['the secrets that are masked here'] : []),
    ];
    const adding = toAdd.length > 0 ? `, with ${toAdd.join(' and ')} as before` : '';
    return `To go on without paying for the same replies again, run this${adding}:\n  reflectdiff ${command} ${masked.map(quoted).join(' ')}`;
}
/** One word for a POSIX shell, in a form that `printable` leaves as it is. */
function quoted(word) {
    if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) && (0,log_text/* printable */.g$)(word) === word)
        return word;
    const octal = (character) => [...Buffer.from(character)].map(byte => `\\${byte.toString(8)}`).join('');
    const characters = [...word].map(character => {
        if (character === "'")
            return "'\\''";
        return (0,log_text/* showControls */.mz)(character) === character ? character : `'"$(printf '${octal(character)}')"'`;
    });
    const text = characters.join('');
    return `'${(0,log_text/* printable */.g$)(text) === text ? text : text.replace(/:(?=:)|#(?=#\[)/g, "$&''")}'`;
}

;// CONCATENATED MODULE: ./src/cli/run-and-gate.ts









async function runCommand(line) {
    const options = await (0,input/* goalOptionsOf */.Bq)(line);
    const { mode } = (0,parse/* parseSettings */.P)({ goal: 'given', mode: line.inputs.mode });
    if (mode === 'gate')
        throw new errors/* Fault */.vC('--mode gate is not for run. Use reflectdiff gate --base REF.');
    const report = await (0,src/* run */.eF)({ ...options, publish: line.flags.publish });
    if (!line.flags.json && report.status === 'changed' && report.patchPath) {
        line.terminal.printPatch(await (0,promises_.readFile)(report.patchPath));
    }
    return conclude(report, line, resumeCommand('run', line, options, report));
}
async function gateCommand(line) {
    const { base, pullRequest, mode } = line.inputs;
    if (line.operands.length > 0)
        throw new errors/* Fault */.vC('gate takes only flags. Name the branch to compare with in --base.');
    const settings = (0,parse/* parseSettings */.P)({ base, pullRequest, mode });
    if (settings.mode !== 'auto' && settings.mode !== 'gate')
        throw new errors/* Fault */.vC(`--mode ${settings.mode} is not for gate.`);
    if (settings.base && settings.pullRequest)
        throw new errors/* Fault */.vC('Give --base or --pull-request, not both.');
    const options = { ...(await (0,input/* optionsOf */.cz)(line)), mode: 'gate', local: settings.base !== undefined };
    const report = await (0,src/* gate */.Gj)(options);
    if (!line.flags.json && report.gate)
        line.terminal.print((0,verdict/* describeVerdict */.XZ)(report.gate));
    return conclude(report, line, resumeCommand('gate', line, options, report));
}
function conclude(report, { flags, terminal }, howToResume) {
    if (flags.json)
        terminal.printJson((0,outputs/* outputsOf */.Yz)(report));
    for (const message of report.warnings)
        terminal.progress({ type: 'warning', message });
    if (howToResume)
        terminal.tell(howToResume);
    terminal.tell((0,account/* account */.c)(report));
    return outputs/* STATUSES */.f[report.status].exitCode;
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
