export const id = 401;
export const ids = [401];
export const modules = {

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

/***/ 4401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gateCommand: () => (/* binding */ gateCommand),
/* harmony export */   runCommand: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1533);
/* harmony import */ var _core_parse_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2389);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9407);
/* harmony import */ var _report_account_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3149);
/* harmony import */ var _report_gate_summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2930);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5969);








async function runCommand(job) {
    const options = await (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .goalOptionsOf */ .Bq)(job);
    const { mode } = (0,_core_parse_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettings */ .P)({ goal: 'given', mode: job.inputs.mode });
    if (mode === 'gate')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('--mode gate is not for run. Use reflectdiff gate --base REF.');
    const report = await (0,_index_js__WEBPACK_IMPORTED_MODULE_6__/* .run */ .eF)({ ...options, publish: job.flags.publish });
    if (!job.flags.json && report.status === 'changed' && report.patchPath) {
        job.terminal.printPatch(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(report.patchPath));
    }
    return conclude(report, job);
}
async function gateCommand(job) {
    const { base, pullRequest, mode } = job.inputs;
    if (job.operands.length > 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('gate takes only flags. Name the branch to compare with in --base.');
    const settings = (0,_core_parse_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSettings */ .P)({ base, pullRequest, mode });
    if (settings.mode !== 'auto' && settings.mode !== 'gate')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`--mode ${settings.mode} is not for gate.`);
    if (settings.base && settings.pullRequest)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('Give --base or --pull-request, not both.');
    const options = { ...(await (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .optionsOf */ .cz)(job)), mode: 'gate', local: settings.base !== undefined };
    const report = await (0,_index_js__WEBPACK_IMPORTED_MODULE_6__/* .gate */ .Gj)(options);
    if (!job.flags.json && report.gate)
        job.terminal.print((0,_report_gate_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .describeVerdict */ .XZ)(report.gate));
    return conclude(report, job);
}
function conclude(report, { flags, terminal }) {
    if (flags.json)
        terminal.printJson((0,_core_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .outputsOf */ .Yz)(report));
    for (const message of report.warnings)
        terminal.progress({ type: 'warning', message });
    terminal.tell((0,_report_account_js__WEBPACK_IMPORTED_MODULE_7__/* .account */ .c)(report));
    return _core_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f[report.status].exitCode;
}


/***/ }),

/***/ 9390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readSavedText)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);

/** Windows-1252 from 0x80 to 0x9f. Some Node versions decode that encoding as Latin-1, which has controls there. */
const WINDOWS_LETTERS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
/** Reads a file as editors and shells save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
function readSavedText(bytes, { keepEndings, name = 'The file' } = {}) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const text = decodeUnicode(buffer) ?? decodeLegacy(buffer, keepEndings);
    if (text.includes('\0'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${name} is not a text file. Save it as plain text in UTF-8.`);
    // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
    return keepEndings && text.includes('\n') ? text : text.replace(/\r+\n|\r/g, '\n');
}
function decodeUnicode(bytes) {
    try {
        return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/^\ufeff+/, '');
    }
    catch {
        return undefined;
    }
}
function encodingOf(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'utf-16be';
    // Without a mark, UTF-16 shows by the zero half of its ASCII characters, always on the same side.
    const start = bytes.subarray(0, 4096);
    const zeros = (side) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
    const [even, odd] = [zeros(0), zeros(1)];
    if (Math.max(even, odd) * 4 <= start.length)
        return 'utf-8';
    return odd > even ? 'utf-16le' : 'utf-16be';
}
function decodeLegacy(bytes, exact = false) {
    const text = bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '');
    return exact ? text : text.replace(/[\x80-\x9f]/g, letter => WINDOWS_LETTERS.charAt(letter.charCodeAt(0) - 0x80));
}


/***/ }),

/***/ 8113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ unencodable),
/* harmony export */   JG: () => (/* binding */ decodeFile),
/* harmony export */   Kf: () => (/* binding */ MAX_REPLY_BYTES),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   rN: () => (/* binding */ encodeFile)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const MAX_FILE_BYTES = 32 * 1024 * 1024;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
/** Reads bytes as text that `encodeFile` turns back into the same bytes. Binary content gives nothing. */
function decodeFile(bytes) {
    const buffer = node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const encoding = detectEncoding(buffer);
    const text = encoding === 'utf16be' ? node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(buffer).swap16().toString('utf16le') : buffer.toString(encoding);
    return text.includes('\0') ? undefined : { text, encoding };
}
function encodeFile({ text, encoding }) {
    return encoding === 'utf16be' ? node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(text, 'utf16le').swap16() : node_buffer__WEBPACK_IMPORTED_MODULE_0__.Buffer.from(text, encoding);
}
/** The first character of the text that its encoding cannot hold. */
function unencodable({ text, encoding }) {
    if (text.includes('\0'))
        return '\0';
    if (encoding === 'latin1')
        return /[\u{100}-\u{10ffff}]/u.exec(text)?.[0];
    return encoding === 'utf8' ? /\p{Surrogate}/u.exec(text)?.[0] : undefined;
}
function detectEncoding(buffer) {
    if (buffer.length % 2 === 0) {
        if (buffer[0] === 0xff && buffer[1] === 0xfe)
            return 'utf16le';
        if (buffer[0] === 0xfe && buffer[1] === 0xff)
            return 'utf16be';
    }
    // Latin-1 maps each byte to one character, so it carries any single-byte code page through unchanged.
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(buffer) ? 'utf8' : 'latin1';
}


/***/ }),

/***/ 5526:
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
