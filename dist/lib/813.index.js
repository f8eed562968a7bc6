export const id = 813;
export const ids = [813];
export const modules = {

/***/ 6539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ usefulPart),
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   fg: () => (/* binding */ failsLess),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
function howItEnded({ command, exitCode, timedOut }) {
    return `\`${command}\` ${timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`}`;
}
function howItFailed(validation) {
    return failedCommands(validation).map(howItEnded).join(', ');
}
/** What failed, within a number of characters. */
function describeValidation(validation, limit) {
    const failed = failedCommands(validation);
    return failed
        .map(result => `${howItEnded(result)}:\n${usefulPart(result.output, limit / failed.length)}`)
        .join('\n\n');
}
/** The end of the output, where the summary is, and then the first errors, which tend to cause the later ones. */
function usefulPart(output, limit) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .trimEnd()
        .split('\n')
        .map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
    const taken = new Set();
    let size = 0;
    const take = (at, most) => {
        const line = lines[at];
        if (line === undefined || taken.has(at))
            return true;
        if (size + line.length >= most)
            return false;
        taken.add(at);
        size += line.length + 1;
        return true;
    };
    const takeEnd = (most) => {
        for (let at = lines.length - 1; at >= 0 && take(at, most);)
            at--;
    };
    takeEnd(limit / 4);
    lines.forEach((line, at) => {
        if (TELLING.test(line))
            for (const offset of [0, 1, 2, 3, -1, -2])
                take(at + offset, limit);
    });
    takeEnd(limit);
    return [...taken]
        .sort((a, b) => a - b)
        .map(at => (at > 0 && !taken.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
        .join('\n');
}
/** Equal for two runs that failed alike, whatever their timings, addresses, line numbers and order. */
function failureSignature(validation) {
    const signatures = failedCommands(validation).map(result => {
        const steady = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(result.output)
            .replace(/\b\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?|m)\b|duration\w*\W+[\d.]+/gi, '')
            .replace(/\b0x[\da-f]+|\b[\da-f]{8,}\b|[/\\](?:tmp|temp)[/\\]\S+|(?::\d+)+(?:\.\d+)?|\b(?:line|pid|seed)\W+\d+|' \(\d+\)/gi, '');
        return [howItEnded(result), ...steady.split('\n').sort()].join('\n');
    });
    return signatures.join('\n');
}
/** Whether a run got further than another, or has only some of its errors. */
function failsLess(run, other) {
    if (run.commands.length !== other.commands.length)
        return run.commands.length > other.commands.length;
    const errorsOf = (validation) => failureSignature(validation)
        .split('\n')
        .flatMap(line => (TELLING.test(line) ? line.replace(/\d+/g, '') : []));
    const [ours, theirs] = [errorsOf(run), errorsOf(other)];
    return ours.length < theirs.length && ours.every(line => theirs.includes(line));
}
/** The known files that a failure points to, with the lines that it names, in order of appearance. */
function placesIn(validation, paths) {
    const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
    const byName = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, nameOf);
    const places = new Map();
    const output = describeValidation(validation, 20_000).replaceAll('\\', '/');
    for (const [, written = '', line] of output.matchAll(/([\p{L}\p{N}_@./-]+\.\w+)(?:(?:[:(]|", line )(\d+))?/gu)) {
        const short = written.replace(/^(\.\/)+/, '');
        const fitting = (byName.get(nameOf(short)) ?? []).filter(path => `/${short}`.endsWith(`/${path}`) || path.endsWith(`/${short}`));
        const path = fitting.length === 1 ? fitting[0] : fitting.find(other => other === short);
        if (path)
            places.set(path, [...(places.get(path) ?? []), ...(line ? [Number(line)] : [])]);
    }
    return places;
}
/** Whether validation lets the changes ship: it passed, or there is no `validate` command. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}


/***/ }),

/***/ 5974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MA: () => (/* binding */ changedLines),
/* harmony export */   Xe: () => (/* binding */ piecesOf),
/* harmony export */   Z0: () => (/* binding */ revives),
/* harmony export */   jW: () => (/* binding */ keepPieces),
/* harmony export */   t7: () => (/* binding */ editsOf),
/* harmony export */   zT: () => (/* binding */ firstChangedLine),
/* harmony export */   zW: () => (/* binding */ editsOfChange)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);


function piecesOf(diffs) {
    return diffs.flatMap(diff => (diff.hunks.length > 0 ? diff.hunks.map(hunk => ({ diff, hunk })) : [{ diff }]));
}
/** The line of the new file where a piece first differs. */
function firstChangedLine({ hunk }) {
    if (!hunk)
        return 1;
    const line = hunk.newStart + hunk.lines.findIndex(text => !text.startsWith(' '));
    return Math.max(1, Math.min(line, hunk.newStart + hunk.newLines - 1));
}
function changedLines(files) {
    return (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files).reduce((sum, diff) => sum + diff.added + diff.removed, 0);
}
/** The files with only some of their pieces. `keep` has an answer for each piece, in order. */
function keepPieces(files, keep) {
    const pieces = piecesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files));
    const unwanted = pieces.filter((_, index) => !keep[index]);
    return files.flatMap(file => {
        const owns = ({ diff }) => diff.path === file.path || diff.oldPath === file.path;
        const undone = unwanted.filter(owns);
        if (undone.length === pieces.filter(owns).length)
            return [];
        if (undone.length === 0 || !file.after)
            return [file];
        const oldLines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(undone[0]?.diff.before?.text ?? '');
        let lines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(file.after.text);
        for (const { hunk } of undone.reverse()) {
            if (!hunk)
                continue;
            const original = oldLines.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines);
            lines = lines.slice(0, hunk.newStart - 1).concat(original, lines.slice(hunk.newStart - 1 + hunk.newLines));
        }
        return [{ ...file, after: { ...file.after, text: lines.join('') } }];
    });
}
/**
 * One hash for each run of changed lines, blind to line numbers, context and spacing.
 * Pull request descriptions store these, so the recipe is a stored format and must not change.
 */
function editsOf(files) {
    const hashes = piecesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFiles */ .pm)(files, 0)).map(({ diff, hunk }) => {
        // Sorted, because a diff may slide a run along equal lines.
        const lines = hunk?.lines
            .map(line => line.replace(/\s+/g, ''))
            .filter(line => /^[+-]./.test(line))
            .sort();
        const edit = [diff.oldPath, diff.path, lines ?? diff.kind];
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(edit)).digest('hex').slice(0, 10);
    });
    return [...new Set(hashes)];
}
/** A lock file differs from night to night for one and the same upgrade, so it counts only in a change of nothing else. */
function editsOfChange({ files, unread = [] }) {
    if (files.length > 0)
        return editsOf(files);
    return unread.map(({ path, after }) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${path}\0${after?.text}`).digest('hex').slice(0, 10));
}
/**
 * Whether a change brings back refused edits, even split up or joined. `offered` is every edit now on offer.
 * A part of a refused change, or one with additions, is new only when a maintainer commented, as they may have asked for it.
 */
function revives(edits, offered, refusal) {
    const refused = refusal.changes.map(change => change.edits).filter(list => list.length > 0);
    const within = (lists) => edits.every(edit => lists.some(list => list.includes(edit)));
    if (refusal.comments.length > 0)
        return within(refused.filter(list => list.every(edit => offered.has(edit))));
    return within(refused) || refused.some(list => list.every(edit => edits.includes(edit)));
}


/***/ }),

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ tariffOf),
/* harmony export */   h: () => (/* binding */ costOf)
/* harmony export */ });
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cacheWrite: 2.5 }],
    ['gpt-6-sol', { input: 2, output: 10, cacheWrite: 2.5 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function tariffOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, tariff) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * tariff.input +
        cached * (tariff.cached ?? tariff.input) +
        cacheWrites * (tariff.cacheWrite ?? tariff.input);
    const writing = output * tariff.output;
    return (input > (tariff.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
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
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5793);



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

/***/ 4808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/redact.ts
var policy_redact = __webpack_require__(6509);
// EXTERNAL MODULE: ./src/repo/checkout.ts + 4 modules
var repo_checkout = __webpack_require__(8088);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/run/asker.ts
var asker = __webpack_require__(1159);
// EXTERNAL MODULE: ./src/run/prompts.ts + 1 modules
var prompts = __webpack_require__(2760);
// EXTERNAL MODULE: ./src/run/session.ts
var run_session = __webpack_require__(5793);
;// CONCATENATED MODULE: ./src/setup/check.ts


function check(name, status, message) {
    return { name, status, message: (0,core_text/* oneLine */.TN)(message) };
}
/** A check that fails with the words that would have ended the run. `work` gives the words for a pass. */
function attempt(name, work) {
    return work().then(message => check(name, 'ok', message), (error) => check(name, 'fail', (0,errors/* messageOf */.bD)(error)));
}
function failed(checks) {
    return checks.some(({ status }) => status === 'fail');
}

// EXTERNAL MODULE: ./src/changes/failure.ts
var failure = __webpack_require__(6539);
// EXTERNAL MODULE: ./src/run/shell.ts + 10 modules
var run_shell = __webpack_require__(8366);
;// CONCATENATED MODULE: ./src/setup/check-commands.ts



const OUTPUT_SHOWN = 1500;
/** The sandbox, the programs that the commands start with, and validation on the untouched code. */
async function checkCommands({ session, firstBad }, repository, checkout) {
    const { settings } = session;
    if (settings.mode === 'publish')
        return [check('validate', 'skip', 'Mode publish runs no command.')];
    if (firstBad('sandbox'))
        return [check('validate', 'skip', 'No command is run until sandbox is mended.')];
    let shell;
    const sandbox = await attempt('sandbox', async () => {
        shell = await (0,run_shell/* openShell */.n)(session, repository);
        return settings.sandbox === 'off' ? 'It is off, so commands run unconfined.' : 'A confined command ran.';
    });
    if (!shell)
        return [sandbox, check('validate', 'skip', 'No command is run without the sandbox that was asked for.')];
    const opened = shell;
    // As in a run, new files stay: they may be someone's work.
    const { result } = await checkout.watch('validate', () => checkValidation(opened, settings), ({ tracked }) => (tracked ? 'undone' : 'left'));
    return [sandbox, ...(await checkPrograms(shell, settings)), ...result];
}
/** These commands are there to change files, so they are not run. */
async function checkPrograms(shell, { prepare, format, regenerate }) {
    const checks = [];
    for (const [name, commands] of Object.entries({ prepare, format: format ? [format] : [], regenerate })) {
        for (const program of new Set(commands.flatMap(command => /^(?:\w+=\w* +)*([\w./][\w./+-]*)(?: |$)/.exec(command)?.[1] ?? []))) {
            const { exitCode } = await shell.run(program.includes('/') ? `test -x ${program}` : `command -v ${program}`);
            // What prepare installs is not there yet.
            const mayCome = prepare.length > (name === 'prepare' ? 1 : 0) && !prepare[0]?.startsWith(program);
            checks.push(exitCode === 0
                ? check(name, 'ok', `${program} is there. It was not run.`)
                : check(name, mayCome ? 'warn' : 'fail', `${program} was not found. Install it, or correct --${name}.`));
        }
    }
    return checks;
}
async function checkValidation(shell, { validate, prepare }) {
    if (validate.length === 0) {
        return [
            check('validate', 'warn', 'There is no command, so changes will be marked "not validated". Give --validate.'),
        ];
    }
    const checks = [];
    for (const command of validate) {
        const result = await shell.run(command);
        if (result.exitCode === 0) {
            checks.push(check('validate', 'ok', `\`${result.command}\` passed on the untouched code, in ${result.seconds.toFixed(1)} s.`));
            continue;
        }
        const fix = result.timedOut
            ? 'Raise --validate-timeout.'
            : 'Install what it needs, fix the failure, or correct --validate.';
        const message = `${(0,failure/* howItEnded */.qQ)(result)} on the untouched code${prepare.length > 0 ? ', without prepare' : ''}. ${fix}`;
        const described = (0,failure/* describeValidation */.PK)({ tree: '', status: 'failed', commands: [result], altered: [] }, OUTPUT_SHOWN);
        checks.push({ ...check('validate', 'fail', message), output: described.slice((0,failure/* howItEnded */.qQ)(result).length + 2) });
    }
    return checks;
}

// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/index.ts + 19 modules
var src_model = __webpack_require__(8470);
// EXTERNAL MODULE: ./src/model/prices.ts
var prices = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/setup/check-models.ts




const ROLES = ['model', 'reviewModel', 'applyModel', 'fallbackModel'];
/** The key, one tiny call to each model, and each one's price. */
async function checkModels({ session, firstBad }) {
    const { settings, env, replay } = session;
    if (settings.mode === 'publish')
        return [check('model', 'skip', 'Mode publish calls no model.')];
    if (replay !== undefined) {
        return [await attempt('model', () => session.openModel(String).then(() => 'The transcript takes its place.'))];
    }
    const models = [...new Set(ROLES.filter(role => !firstBad(role)).flatMap(role => settings[role] ?? []))];
    const prices = firstBad('price') ? [] : models.map(name => checkPrice(name, settings));
    const bad = firstBad('apiKey', 'baseUrl');
    if (bad)
        return [check('model', 'skip', `No model is called until ${bad} is mended.`), ...prices];
    const key = await attempt('key', async () => {
        const { href } = (0,address/* addressOf */.c)(settings, models, env).base;
        return settings.apiKey ? `There is one, for ${href}.` : `None is set, so none is sent to ${href}.`;
    });
    if (failed([key]))
        return [key, check('model', 'skip', 'No model is called without a usable key.'), ...prices];
    const calls = await Promise.all(models.map(name => attempt('model', () => call(session, name))));
    return [key, ...calls.map(one => ({ ...one, message: one.message.replace(/^In the \w+ step, /, '') })), ...prices];
}
async function call({ settings, env, signal, notify, redact }, name) {
    const maxCost = (0,prices/* tariffOf */.O)(name, settings.price) && settings.maxCost;
    // The fallback would hide a model that is down.
    const alone = {
        ...settings,
        model: name,
        reviewModel: undefined,
        applyModel: undefined,
        fallbackModel: undefined,
        maxCost,
    };
    const user = 'Reply with the word OK.';
    const { model } = await (0,src_model.createModel)({ settings: alone, env, signal, notify, redact, correction: () => user });
    const system = 'This request only tests the connection.';
    await model.ask({
        step: 'generate',
        role: 'write',
        system,
        user,
        acceptsCutOff: true,
        parse: () => ({ value: true }),
    });
    const { inputTokens, outputTokens } = model.usage().total;
    return `${name} answered, for ${inputTokens + outputTokens} tokens.`;
}
function checkPrice(name, { price, maxCost }) {
    const tariff = (0,prices/* tariffOf */.O)(name, price);
    if (tariff)
        return check('price', 'ok', `${name} costs $${tariff.input} in and $${tariff.output} out for a million tokens.`);
    const effect = maxCost === undefined ? 'no cost will be reported' : 'max-cost cannot be kept';
    const message = `The price of ${name} is unknown, so ${effect}. Give it, in dollars for a million tokens: --price ${name}=IN/OUT`;
    return check('price', maxCost === undefined ? 'warn' : 'fail', message);
}

// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/setup/check-settings.ts




/** Tries the inputs one by one, so that a bad one hides neither another nor the checks that do not need it. */
async function checkSettings(options, env) {
    const { signal, onProgress } = options;
    const given = {
        ...options,
        apiKey: options.apiKey || env.OPENAI_API_KEY,
        baseUrl: options.baseUrl || env.OPENAI_BASE_URL,
        githubToken: options.githubToken || env.GITHUB_TOKEN || env.GH_TOKEN,
    };
    const quiet = {
        ...env,
        OPENAI_API_KEY: undefined,
        OPENAI_BASE_URL: undefined,
        GITHUB_TOKEN: undefined,
        GH_TOKEN: undefined,
    };
    const checks = [];
    const bad = new Set();
    // Most checks need no goal, so the doctor asks for none.
    let good = given.goal || given.goalFile ? {} : { goal: 'Check the set-up' };
    for (const name of new Set(['workingDirectory', ...table/* SETTING_NAMES */.OI, 'replay'])) {
        if (given[name] === undefined)
            continue;
        try {
            await (0,run_session/* openSession */.fA)({ ...good, [name]: given[name], env: quiet });
            good = { ...good, [name]: given[name] };
        }
        catch (error) {
            bad.add(name);
            checks.push(check('settings', 'fail', `${(0,errors/* messageOf */.bD)(error).replace(/^Bad input: /, '')} Correct --${(0,table/* dashed */.Gg)(name)}.`));
            if (name === 'goalFile')
                good.goal ??= 'Check the set-up';
        }
    }
    const isSound = !bad.has('apiKey') && !bad.has('baseUrl') && !bad.has('githubToken');
    const session = await (0,run_session/* openSession */.fA)({ ...good, signal, onProgress, env: isSound ? env : quiet });
    if (session.settings.mode === 'gate')
        checks.push(check('settings', 'fail', 'mode gate is not a kind of run. Leave --mode out.'));
    return {
        checks: checks.length > 0 ? checks : [check('settings', 'ok', 'Every input is valid.')],
        session,
        firstBad: (...names) => names.filter(name => bad.has(name)).map(table/* dashed */.Gg)[0],
    };
}

// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/access.ts

async function readAccess({ octokit: { rest }, name }) {
    const { data } = await (0,shared/* needing */.hB)('contents: read', rest.repos.get({ ...name }));
    if (data.archived)
        return { whyReadOnly: 'The repository is archived. Unarchive it under Settings.' };
    // These are a user's rights. A workflow's or an App's token may be told that it has none, even to read.
    if (data.permissions?.pull && !data.permissions.push) {
        return { whyReadOnly: 'The token may read and not push. Give it `contents: write`, and its owner write access.' };
    }
    const setting = await rest.actions
        .getGithubActionsDefaultWorkflowPermissionsRepository({ ...name })
        .catch(() => undefined);
    return { actionsMayOpenPulls: setting?.data.can_approve_pull_request_reviews };
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/repo/remote.ts
var repo_remote = __webpack_require__(1064);
// EXTERNAL MODULE: ./src/run/destination.ts + 4 modules
var destination = __webpack_require__(3878);
// EXTERNAL MODULE: ./src/run/publish.ts + 4 modules
var publish = __webpack_require__(6964);
;// CONCATENATED MODULE: ./src/setup/check-token.ts







const UNKNOWABLE = 'Only a write would show whether it may open pull requests and post statuses: it needs `pull-requests: write` and `statuses: write`.';
/** What the token may do, learnt by reading alone. A run that does not publish goes on whatever the answer. */
async function checkToken(session, repository, publishes) {
    if (publishes)
        return examine(session, repository);
    if (!session.settings.githubToken)
        return [check('token', 'skip', 'There is none. Only --publish needs one.')];
    const soften = (one) => ({ ...one, status: 'warn', message: `With --publish: ${one.message}` });
    return (await examine(session, repository)).map(one => (failed([one]) ? soften(one) : one));
}
async function examine(session, repository) {
    const { settings, env, notify, signal } = session;
    const token = settings.githubToken ?? '';
    const remote = (0,repo_remote/* createRemote */.hh)(repository, { token, env });
    let access;
    const reading = await attempt('token', async () => {
        const { forge } = await (0,destination/* connect */.Ng)(session, repository);
        const name = (0,client/* repositoryOf */._M)(env, await remote.url());
        access = await readAccess({ octokit: await (0,client/* createOctokit */.Qi)({ token, env, notify, signal }), name, notify, signal });
        await forge.openPulls();
        return `It may read ${name.owner}/${name.repo} and its pull requests.`;
    });
    if (!access)
        return [reading];
    const { whyReadOnly, actionsMayOpenPulls } = access;
    const { head } = repository;
    const pushing = await attempt('token', async () => {
        if (whyReadOnly)
            throw new errors/* Fault */.vC(whyReadOnly);
        if (!head)
            throw new errors/* Fault */.vC('There is no commit to try a push with. Commit first.');
        await remote.tryPush(head);
        return `It may push. ${UNKNOWABLE}`;
    });
    const base = await attempt('base', async () => {
        await (0,publish.openPublisher)(session, repository, { required: true });
        return 'The checked-out commit is in the base branch on origin.';
    });
    const isWorkflow = token.startsWith('ghs_');
    const setting = 'A workflow\'s own token may not open pull requests. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
    return [
        reading,
        pushing,
        ...(actionsMayOpenPulls === false ? [check('token', isWorkflow ? 'fail' : 'warn', setting)] : []),
        base,
    ];
}

;// CONCATENATED MODULE: ./src/setup/doctor.ts













/** Everything that would stop a run with these options. It writes nothing to GitHub, and puts tracked files back as they were. */
async function doctor({ publish, onCheck, env, ...options }) {
    const secrets = [options.apiKey, options.githubToken].filter(secret => typeof secret === 'string');
    const redact = (0,policy_redact/* createRedactor */.lY)([...secrets, ...(0,policy_redact/* secretsIn */.VY)(env)]);
    const checks = [];
    const report = (found) => {
        options.signal?.throwIfAborted();
        for (const one of (0,core_text/* mapStrings */.to)(found, redact)) {
            checks.push(one);
            onCheck?.(one);
        }
    };
    const checked = await checkSettings(options, env);
    const { session, firstBad } = checked;
    const { mode, dryRun } = session.settings;
    const publishes = mode === 'publish' || (mode !== 'propose' && (publish ?? mode === 'run'));
    const from = publishes || mode === 'propose' ? 'head' : 'worktree';
    report(checked.checks);
    const { git, repository, checkout } = await checkGit(checked, from);
    try {
        report([git]);
        if (repository)
            report(await checkFiles(session, repository, from));
        report(await checkModels(checked));
        const waiting = (name, what) => [check(name, 'skip', `Not tried until ${what} is mended.`)];
        report(repository && checkout ? await checkCommands(checked, repository, checkout) : waiting('validate', 'git'));
        const lacking = firstBad('githubToken');
        report(repository && !lacking
            ? await checkToken(session, repository, publishes && !dryRun)
            : waiting('token', lacking ?? 'git'));
    }
    finally {
        await checkout?.close();
    }
    return checks;
}
/** The checkout is opened as a run opens it, which also keeps other runs out while validation is tried. */
async function checkGit({ session, firstBad }, from) {
    if (firstBad('workingDirectory'))
        return { git: check('git', 'skip', 'Not tried until working-directory is mended.') };
    let repository;
    try {
        repository = await (0,run_session/* repositoryFor */.cL)(session);
        if (from === 'head' && !repository.head) {
            return {
                repository,
                git: check('git', 'fail', 'There is no commit for a pull request to start from. Commit and push first.'),
            };
        }
        const version = (await repository.git.text(['version'])).trim();
        const checkout = await (0,repo_checkout/* openCheckout */.H)(repository, { from, exclusive: false, notify: session.notify });
        return { repository, checkout, git: check('git', 'ok', `${version}, in ${repository.root}.`) };
    }
    catch (error) {
        return { repository, git: check('git', 'fail', (0,errors/* messageOf */.bD)(error)) };
    }
}
/** The prompts, `AGENTS.md`, the images and the ignore files, which a run reads before its first call. */
async function checkFiles(session, repository, from) {
    const guidance = await Promise.all([
        attempt('prompts', () => (0,prompts/* openPrompts */.G)(session, repository).then(() => '')),
        attempt('images', () => (0,asker/* readImages */.H)(session).then(() => '')),
    ]);
    const files = await attempt('files', async () => {
        const { paths, policy } = await (0,repo_files/* openFiles */.K)(repository, { from, settings: session.settings });
        const all = await paths();
        const editable = all.filter(path => !policy.whyNotEditable(path));
        return `The model may see ${(0,core_text/* plural */.LS)(all.length, 'file')}, and edit ${editable.length} of them.`;
    });
    return [...guidance.filter(one => failed([one])), files];
}


/***/ })

};
