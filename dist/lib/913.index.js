export const id = 913;
export const ids = [913,281];
export const modules = {

/***/ 1913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var core_report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/requests.ts
var requests = __webpack_require__(4657);
// EXTERNAL MODULE: ./src/index.ts
var src = __webpack_require__(9407);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/policy/secrets.ts
var secrets = __webpack_require__(5915);
// EXTERNAL MODULE: ./src/report/log-text.ts
var log_text = __webpack_require__(9018);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(9059);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/usage.ts
var usage = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/report/validation.ts
var report_validation = __webpack_require__(7715);
// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(687);
;// CONCATENATED MODULE: ./src/report/summary.ts







/** The runner discards a summary over 1 MiB. */
const LIMIT = 1_000_000;
const CHECKS_NOTE = "If it was pushed with the workflow's own token, its checks wait for a maintainer's approval or do not start. " +
    "To have them run by themselves, set `github-token` to a GitHub App's token.";
const ICONS = {
    changed: '✅',
    'no-change': '➖',
    skipped: '⏭️',
    rejected: '⚠️',
    'validation-failed': '❌',
    passed: '✅',
    blocked: '❌',
    error: '❌',
};
/** The job summary of a run or a gate, however it ended. */
function jobSummary(report) {
    const warnings = report.warnings.map(warning => `⚠️ ${(0,markdown/* brief */.dh)(warning, 1000)}`);
    const head = (0,core_text/* sections */.V0)(`## ${ICONS[report.status]} Reflectdiff: ${report.status}`, (0,report_escape/* paragraph */.FY)((0,core_text/* shorten */.ml)(report.reason, 4000)), summary_verdict(report), (0,report_validation/* baseLine */.K7)(report.baseValidation), pullRequest(report));
    const receipt = report.tree ? `<sub>This is about tree ${(0,report_escape/* code */.aY)(report.tree)}.</sub>` : '';
    const body = report.gate ? [(0,verdict/* renderVerdict */.gM)(report.gate)] : runBlocks(report);
    return `${(0,markdown/* fit */.Uj)([head, (0,markdown/* bullets */.e5)(warnings, 50), ...body, (0,usage/* usageBlock */.b)(report.usage), receipt], LIMIT)}\n`;
}
function summary_verdict({ changes, score, threshold, validation }) {
    const parts = [
        changes.length > 0 && (0,report_changes/* scoreLine */.VH)(score, threshold, changes.length),
        validation && (0,report_validation/* validationLine */.MB)(validation),
    ];
    return parts.filter(Boolean).join(' · ');
}
function pullRequest({ pullRequestNumber, pullRequestUrl, pullRequestOperation, branch }) {
    if (pullRequestNumber === null)
        return '';
    const name = (0,markdown/* link */.nf)(`Pull request ${pullRequestNumber}`, pullRequestUrl ?? '');
    const where = branch ? ` on ${(0,report_escape/* code */.aY)(branch)}` : '';
    if (pullRequestOperation === 'none')
        return `${name}${where}.`;
    return (0,core_text/* sections */.V0)(`${name}${where} was ${pullRequestOperation}.`, pullRequestOperation !== 'closed' && CHECKS_NOTE);
}
function runBlocks(report) {
    const { goal, changes, generated, dropped, rounds, validation, baseValidation } = report;
    const failed = rounds.flatMap(round => round.failedValidations);
    return [
        (0,report_changes/* findingsBlock */.k5)([...changes, ...generated]),
        (0,report_validation/* proofBlock */.gw)(changes),
        (0,report_validation/* flakyLine */.E1)(rounds),
        (0,report_validation/* backlogBlock */.tu)(report.backlog),
        goal ? `**Goal:** ${(0,markdown/* brief */.dh)(goal, 1000)}` : '',
        ...(0,report_changes/* changeBlocks */.xp)([...changes, ...generated]),
        // When nothing ships, why not is the whole story.
        (0,report_changes/* droppedBlock */.iL)(dropped, { open: changes.length === 0 }),
        (0,report_changes/* attemptBlock */.JD)(report),
        (0,report_validation/* validationBlock */.Po)({ last: validation, failed, base: baseValidation }),
    ];
}

// EXTERNAL MODULE: ./src/run/supervise.ts
var supervise = __webpack_require__(1103);
// EXTERNAL MODULE: ./src/settings/outputs.ts
var outputs = __webpack_require__(9115);
// EXTERNAL MODULE: ./src/settings/parse.ts + 1 modules
var parse = __webpack_require__(3896);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
// EXTERNAL MODULE: ./src/settings/typed-values.ts
var typed_values = __webpack_require__(6928);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/report/account.ts
var account = __webpack_require__(3149);
;// CONCATENATED MODULE: ./src/action/log.ts





const MS_BETWEEN_STREAMING_LINES = 15_000;
/** While the log is open the runner takes no workflow command, whoever prints one and on whichever stream. */
function openLog() {
    const resume = (0,external_node_crypto_.randomUUID)();
    core/* info */.pq(`::stop-commands::${resume}`);
    let lastLine = Date.now();
    const print = (...lines) => {
        core/* info */.pq((0,log_text/* printable */.g$)(lines.join('\n')));
        lastLine = Date.now();
    };
    return {
        progress(event) {
            if (event.type === 'spend' || event.type === 'output')
                return;
            if (event.type === 'streaming' && Date.now() - lastLine < MS_BETWEEN_STREAMING_LINES)
                return;
            print((0,log_text/* describeProgress */.vk)(event), ...(event.type === 'command' ? (0,log_text/* quoteOutput */.I6)(event.result.output) : []));
        },
        close(report) {
            print('', ...(report.gate ? [(0,verdict/* describeVerdict */.XZ)(report.gate)] : []), (0,account/* account */.c)(report));
            core/* info */.pq(`::${resume}::`);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/main.ts

















const KEYS = ['INPUT_API-KEY', 'INPUT_GITHUB-TOKEN', 'OPENAI_API_KEY', 'GITHUB_TOKEN', 'GH_TOKEN'];
async function main() {
    const keys = Object.fromEntries(KEYS.map(name => [name, (0,typed_values/* unquote */._n)(process.env[name] ?? '')]));
    for (const key of (0,secrets/* secretsIn */.VY)(keys))
        core/* setSecret */.Pq(key);
    const log = openLog();
    const report = await (0,supervise/* supervise */.z)(signal => start({ signal, onProgress: log.progress })).catch((error) => (0,core_report/* createReport */.LU)({ status: 'error', reason: (0,guard.guardFor)({}, { ...process.env, ...keys }).mask((0,errors/* messageOf */.bD)(error)) }));
    log.close(report);
    const code = await conclude(report).catch((error) => {
        core/* error */.z3((0,log_text/* printable */.g$)(`The outputs could not be set: ${(0,errors/* messageOf */.bD)(error)}`));
        return core/* ExitCode */.yU.Failure;
    });
    await (0,supervise/* exit */.N)(code);
}
async function start(hooks) {
    const inputs = Object.fromEntries(table/* SETTING_NAMES */.OI.map(name => [name, core/* getInput */.V4((0,table/* dashed */.Gg)(name))]));
    const mode = chooseMode(inputs);
    return (mode === 'gate' ? src/* gate */.Gj : src/* run */.eF)({ ...inputs, ...hooks, mode });
}
function chooseMode(inputs) {
    const { mode, goal, goalFile, trigger, issue, pullRequest } = (0,parse/* parseSettings */.P)(inputs);
    if (mode !== 'auto')
        return mode;
    const event = process.env.GITHUB_EVENT_NAME ?? '';
    // A run hands an appeal on to the gate.
    if (goal || goalFile || issue || (trigger && (0,requests/* canCarryRequest */.T)(event)))
        return 'run';
    if (pullRequest || /^(pull_request|merge_group)/.test(event))
        return 'gate';
    if (trigger)
        return 'run';
    throw new errors/* Fault */.vC('There is no goal, and this event has no pull request to score: set goal or goal-file to propose changes, or pull-request to score one.');
}
/** Sets the outputs, the summary and the annotations, and gives the exit code. */
async function conclude(report) {
    // Later steps print this output, so it is made as harmless as our own log.
    const reason = (0,log_text/* printable */.g$)((0,core_text/* oneLine */.TN)(report.reason));
    for (const [name, value] of Object.entries((0,outputs/* outputsOf */.Yz)({ ...report, reason })))
        core/* setOutput */.uH(name, value ?? '');
    // A step shows only its first ten warnings, so the result goes before the others.
    const { step } = outputs/* STATUSES */.f[report.status];
    if (step === 'fails')
        core/* error */.z3(reason);
    if (step === 'warns')
        core/* warning */.$e(reason);
    for (const { message, ...place } of annotationsOf(report))
        core/* error */.z3((0,log_text/* printable */.g$)(message), place);
    for (const warning of report.warnings)
        core/* warning */.$e((0,log_text/* printable */.g$)(warning));
    try {
        if (process.env.GITHUB_STEP_SUMMARY)
            await core/* summary */.z.addRaw(jobSummary(report), true).write();
    }
    catch (error) {
        core/* warning */.$e((0,log_text/* printable */.g$)(`The job summary was not written: ${(0,errors/* messageOf */.bD)(error)}`));
    }
    return step === 'fails' ? core/* ExitCode */.yU.Failure : core/* ExitCode */.yU.Success;
}
/** The findings that block, each on its line. A step shows ten errors, and one of them is the result. */
function annotationsOf({ gate, status }) {
    if (!gate || status !== 'blocked')
        return [];
    const low = gate.parts.filter(({ score }) => !(0,scores/* meets */.D)(score, gate.threshold));
    return low.slice(0, 9).map(({ score, reason, lines: [cited], paths }) => ({
        message: (0,core_text/* oneLine */.TN)(reason) || 'The reason is in an earlier run.',
        title: `Reflectdiff gate: ${score}/10`,
        file: (0,log_text/* printable */.g$)(cited?.path ?? paths[0]),
        startLine: cited?.line,
    }));
}


/***/ }),

/***/ 4657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ REQUEST_EVENTS),
/* harmony export */   T: () => (/* binding */ canCarryRequest)
/* harmony export */ });
/** The events that can carry a request, each with the one action that does. An edit is no request. */
const REQUEST_EVENTS = {
    issue_comment: { action: 'created', kind: 'comment' },
    issues: { action: 'labeled', kind: 'label' },
    pull_request_review: { action: 'submitted', kind: 'review' },
    pull_request_review_comment: { action: 'created', kind: 'review-comment' },
};
function canCarryRequest(eventName = '') {
    return Object.hasOwn(REQUEST_EVENTS, eventName);
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that a forge acts on, up to the point where a break disarms it. */
const TRIGGERS = anyOf(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(TRIGGERS, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}
function anyOf(...patterns) {
    return new RegExp(patterns.map(pattern => pattern.source).join('|'), 'gi');
}


/***/ }),

/***/ 9018:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I6: () => (/* binding */ quoteOutput),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   mz: () => (/* binding */ showControls),
/* harmony export */   vL: () => (/* binding */ describeCommand),
/* harmony export */   vk: () => (/* binding */ describeProgress)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2281);


// eslint-disable-next-line no-control-regex -- colours in a command's output
const COLOUR = /\x1b\[[\d;]*m/g;
const CONTROL = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** The first colon of `::` at the start of a line, or before a known command. `std::error::Error` is neither. */
const COMMAND_START = /:(?=:)(?<=^[^\S\n]*:)|:(?=:(?:set|add|save|stop|remove)-)|(?<!\w):(?=:(?:echo|debug|notice|warning|error|(?:end)?group)\b)/gim;
/** Spells out the characters that move a terminal's cursor, start an escape sequence or reorder a line. */
function showControls(text) {
    return text.replace(CONTROL, character => {
        const code = character.charCodeAt(0).toString(16);
        return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, '0')}`;
    });
}
/** Model, repository or command text as it may go to a terminal or a runner's log: neither will obey it. */
function printable(text) {
    return showControls(text.replace(COLOUR, '').replace(/\r+\n?/g, '\n'))
        .replace(COMMAND_START, ': ')
        .replaceAll('##[', '## [');
}
function describeProgress(event) {
    switch (event.type) {
        case 'step':
            return `${event.step}: ${event.message}`;
        case 'streaming':
            return `${event.step}: ${event.tokens} tokens in ${Math.round(event.seconds)} s`;
        case 'spend':
            return (0,_usage_js__WEBPACK_IMPORTED_MODULE_0__/* .spendLine */ .x)(event.total);
        case 'output':
            return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(event.line);
        case 'command':
            return describeCommand(event.result);
        case 'warning':
            return `warning: ${event.message}`;
    }
}
function describeCommand({ command, exitCode, timedOut, seconds }) {
    const failure = exitCode === null ? 'was killed' : `exited with ${exitCode}`;
    const ending = timedOut ? 'timed out' : exitCode === 0 ? 'passed' : failure;
    return `$ ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(command)} (${ending} after ${seconds.toFixed(1)} s)`;
}
/** Sets another program's output apart from our own lines. */
function quoteOutput(output, lastLines = Infinity) {
    const lines = output.trim() === '' ? [] : output.trimEnd().split(/\r*\n|\r/);
    return lines.slice(-lastLines).map(line => `  | ${line}`);
}


/***/ }),

/***/ 2281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ usageBlock),
/* harmony export */   x: () => (/* binding */ spendLine)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);


/** Such as "3 model calls, 4,200 tokens, $0.02". An unknown price is left out, so that it does not read as free. */
function spendLine(spend) {
    const tokens = `${spend.estimated ? 'about ' : ''}${count(spend.inputTokens + spend.outputTokens)} tokens`;
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(spend.calls, 'model call'), tokens, ...(spend.cost === null ? [] : [dollars(spend.cost)])].join(', ');
}
function usageBlock(usage) {
    if (!usage || usage.total.calls === 0)
        return '';
    const rows = Object.entries(usage.steps).map(([step, { calls, inputTokens, cachedTokens, outputTokens, cost }]) => [
        step,
        ...[calls, inputTokens, cachedTokens, outputTokens].map(count),
        cost === null ? 'unknown' : dollars(cost),
    ]);
    const head = ['Step', 'Calls', 'Input', 'Of it cached', 'Output', 'Cost'];
    const table = [head, head.map((_, column) => (column === 0 ? '---' : '--:')), ...rows];
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(spendLine(usage.total), table.map(cells => `| ${cells.join(' | ')} |`).join('\n'));
}
function count(value) {
    return value.toLocaleString('en-US');
}
function dollars(cost) {
    return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;
}


/***/ }),

/***/ 1103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exit),
/* harmony export */   z: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _settings_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9115);


/** A runner kills the process ten seconds after its first signal, and the outputs must be set by then. */
const SECONDS_TO_RESTORE = 8;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/**
 * Runs the work of a program that owns its process, as the Action and the CLI do and the library does not.
 * A signal or a stray exception aborts the work, which then has time to restore the checkout.
 */
function supervise(work) {
    const controller = new AbortController();
    let crash;
    return new Promise((resolve, reject) => {
        const abort = (fault) => {
            controller.abort(fault);
            setTimeout(reject, SECONDS_TO_RESTORE * 1000, fault);
        };
        for (const name of SIGNALS)
            process.on(name, () => abort(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`The run was cancelled by ${name}.`)));
        process.on('uncaughtException', error => {
            crash ??= new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`Reflectdiff stopped on a fault of its own: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
            abort(crash);
        });
        // Whatever ends the process before `exit` is called, it must not look like a pass.
        process.exitCode = _settings_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f.error.exitCode;
        process.once('beforeExit', () => reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('Reflectdiff stopped without a result.')));
        work(controller.signal).then(result => (crash ? reject(crash) : resolve(result)), (error) => reject(controller.signal.aborted ? controller.signal.reason : error));
    });
}
/** Ends the process once its output is written, even if a socket or a timer is still open. */
async function exit(code) {
    await Promise.all([process.stdout, process.stderr].map(stream => new Promise(done => stream.write('', done))));
    return process.exit(code);
}


/***/ }),

/***/ 9115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   f: () => (/* binding */ STATUSES)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2221);

/** The fields of the report that are also outputs, under their dashed names. */
const OUTPUTS = {
    status: '`changed`, `no-change`, `skipped`, `rejected`, `validation-failed`, `passed`, `blocked` or `error`. Always set.',
    reason: 'Why, in one sentence. Always set.',
    score: 'The lowest among the changes that ship, or that the gate read.',
    proof: '`proven` if the new tests fail without the change, `unproven` if they pass either way, or empty.',
    pullRequestNumber: "The pull request's number.",
    pullRequestUrl: "The pull request's address.",
    pullRequestOperation: '`created`, `updated`, `closed` or `none`.',
    branch: "The pull request's branch.",
    headSha: 'The commit that was pushed or gated.',
    patchPath: 'A patch of what ships, for `git apply`.',
    attemptPath: 'When nothing ships, a patch of the best attempt, for `git apply`. It is not approved.',
    reportPath: 'The whole report, as JSON.',
    proposalPath: 'The file for mode `publish`.',
    transcriptPath: 'Every model call with its reply, for `--replay` and `--resume`.',
    tokens: 'Input and output tokens together.',
    cost: 'US dollars, if every price is known.',
};
const STATUSES = {
    changed: { about: 'Changes passed review, scoring and any validation.', step: 'passes', exitCode: 0 },
    'no-change': { about: 'There was nothing to do.', step: 'passes', exitCode: 0 },
    skipped: { about: 'Nothing was tried, and `reason` says why.', step: 'passes', exitCode: 0 },
    rejected: { about: 'Every change was dropped, or `apply` refused the edit.', step: 'warns', exitCode: 1 },
    'validation-failed': { about: 'No set of changes passed validation.', step: 'fails', exitCode: 1 },
    passed: { about: "The gate's score reaches the threshold.", step: 'passes', exitCode: 0 },
    blocked: { about: "The gate's score is below the threshold.", step: 'fails', exitCode: 1 },
    error: {
        about: 'A bad input, an outage, a spent budget, an unusable reply or a cancel.',
        step: 'fails',
        exitCode: 2,
    },
};
function outputsOf(report) {
    const fields = Object.keys(OUTPUTS);
    return Object.fromEntries(fields.map(field => [(0,_table_js__WEBPACK_IMPORTED_MODULE_0__/* .dashed */ .Gg)(field), report[field]]));
}


/***/ })

};
