export const id = 9799;
export const ids = [9799];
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
// EXTERNAL MODULE: ./src/github/activity.ts
var activity = __webpack_require__(1366);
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
        (0,report_changes/* shortcutsBlock */.$n)([...changes, ...generated]),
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
    if (goal || goalFile || issue || (trigger && (0,activity/* canCarryRequest */.k)(event)))
        return 'run';
    if (pullRequest || /^(pull_request|merge_group)/.test(event))
        return 'gate';
    if (trigger)
        return 'run';
    throw new errors/* UserError */.yo('There is no goal, and this event has no pull request to score: set goal or goal-file to propose changes, or pull-request to score one.');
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

/***/ 3333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ usefulPart),
/* harmony export */   EO: () => (/* binding */ failedCommands),
/* harmony export */   J_: () => (/* binding */ howItFailed),
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   bv: () => (/* binding */ firstError),
/* harmony export */   fg: () => (/* binding */ failsLess),
/* harmony export */   gf: () => (/* binding */ isGreen),
/* harmony export */   hC: () => (/* binding */ ranNoTest),
/* harmony export */   qQ: () => (/* binding */ howItEnded),
/* harmony export */   rq: () => (/* binding */ failsAsBase),
/* harmony export */   vH: () => (/* binding */ failureSignature),
/* harmony export */   yN: () => (/* binding */ placesIn),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const TELLING = /error|fail|panic|exception|assert|expected|received|traceback|undefined|not ok|[✕✖✗●]|^E\s|\.\w+[:(]\d+/i;
const LONGEST_LINE = 400;
function failedCommands({ commands }) {
    return commands.filter(result => result.timedOut || result.exitCode !== 0);
}
/** How a command ended, as words that follow its name. */
function endingOf({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : exitCode === null ? 'was killed' : `exited with ${exitCode}`;
}
function howItEnded(result) {
    return `\`${result.command}\` ${endingOf(result)}`;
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
        .map(line => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line.trimEnd(), LONGEST_LINE));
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
/** Whether one validation got through more commands than another, or failed with only some of the other's errors. */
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
    const byName = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, nameOf);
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
/** Whether validation lets the changes ship: it passed, or there was nothing to run. */
function isGreen({ status }) {
    return status === 'passed' || status === 'not-validated';
}
const NO_TEST = /^(?:#|ℹ) (?:tests|pass) 0$|\bno (?:test|spec)s? (?:files? )?(?:were |is )?(?:found|ran|to run|executed|available)|^\s*Tests +no tests|Executed 0 (?:tests|of)|^0 runs,|^ok \| 0 passed|^[= ]*(?:Tests:? +)?\d+ (?:skipped|deselected)(?:,| in | \()|\[no test files\]|^running 0 tests|^Ran 0 tests|^\s*0 (?:passing|examples|tests)\b|Tests run: 0,|:test NO-SOURCE|Tests are skipped/im;
const SOME_TEST = /^(?:#|ℹ) pass +[1-9]|\b[1-9]\d* (?:(?:tests? )?passed|passing|examples?|(?:test|run|spec)s?,)|Executed [1-9]|Passed: +[1-9]|^ok\s(?!.*no tests to run|\| 0 passed)|^running [1-9]|^Ran [1-9]|Tests run: [1-9]|^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/m;
/** Whether a test runner said that it found nothing to run, and none said that it ran something. */
function ranNoTest({ commands }) {
    return commands.some(({ output }) => NO_TEST.test(output)) && !commands.some(({ output }) => SOME_TEST.test(output));
}
/** The line of a failure's output that best names it, such as that of the first test that failed. */
function firstError(validation) {
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(failedCommands(validation)[0]?.output ?? '')
        .split('\n')
        .filter(line => line.trim());
    const signs = [/^\s*(?:not ok |FAILED |--- FAIL|FAIL\b|[✕✖✗●] )|\.\.\. FAILED/, /error|fail|panic|exception/i];
    const line = signs.flatMap(sign => lines.find(line => sign.test(line)) ?? [])[0] ?? lines.at(-1);
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line?.trim() ?? 'no output', 200);
}
/** Whether the unchanged code failed in the very same way. */
function failsAsBase(validation, base) {
    return base?.status === 'failed' && failureSignature(base) === failureSignature(validation);
}


/***/ }),

/***/ 2327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   ll: () => (/* binding */ isOnGitHub),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   q3: () => (/* binding */ httpUrl)
/* harmony export */ });
function apiUrlOf(env) {
    return (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
}
function isLoopback(hostname) {
    return /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
}
function httpUrl(text) {
    return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
/** Whether a URL is on the GitHub that the token is meant for. The token goes nowhere else. */
function isOnGitHub({ hostname }, env) {
    const api = httpUrl(apiUrlOf(env))?.hostname;
    return [api, api?.replace(/^api\./, ''), httpUrl(env.GITHUB_SERVER_URL)?.hostname].some(known => known !== undefined && (known === hostname || (isLoopback(known) && isLoopback(hostname))));
}
/** The page of the workflow run that we are in, if any. */
function runUrlOf({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run, }) {
    return server && name && run ? `${server}/${name}/actions/runs/${run}` : undefined;
}


/***/ }),

/***/ 8902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   P9: () => (/* binding */ retryAfter),
/* harmony export */   dX: () => (/* binding */ LONGEST_WAIT)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** A service that asks for a longer wait than this, in milliseconds, is given up on. */
const LONGEST_WAIT = 5 * 60_000;
/**
 * Repeats work that throws. `waitAfter` gets each error and the number of the attempt, from 1. It gives the
 * milliseconds to wait before the next attempt, or nothing to let the error through.
 */
async function retry(work, waitAfter, signal) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const wait = waitAfter(error, attempt);
            if (wait === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
        }
    }
}
/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
function retryAfter(header) {
    const text = header?.trim() ?? '';
    const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}


/***/ }),

/***/ 3708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   HX: () => (/* binding */ KEY_MARKS),
/* harmony export */   Hl: () => (/* binding */ CUT_TOKEN),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   jc: () => (/* binding */ holdsPrivateKey),
/* harmony export */   oe: () => (/* binding */ withoutPrivateKeys)
/* harmony export */ });
const KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g;
/** Formats that their issuers made recognisable: how a token starts, and what follows. */
const FORMATS = [
    ['a GitHub token', /ghs_\d+_/, /[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/],
    ['a GitHub token', /gh[pousr]_/, /[A-Za-z0-9]{30,}/],
    ['a GitHub token', /github_pat_/, /\w{40,}/],
    ['a GitLab token', /gl(?:pat|dt|rt|ptt|cbt|oas|agent)-/, /[\w-]{20,}(?:\.\w\w\.\w{9})?/],
    ['an AWS access key', /AKIA|ASIA/, /[A-Z0-9]{16}\b/],
    ['an AWS Bedrock key', /ABSK|bedrock-api-key-/, /[A-Za-z0-9+/]{100,}=*/],
    ['a Google API key', /AIza/, /[\w-]{35}/],
    ['a Google API key', /AQ\./, /(?=[\w-]{0,60}[\d-])(?=[\w-]{0,60}[a-z])[\w-]{30,}/],
    ['a Google OAuth secret', /GOCSPX-|ya29\./, /[\w-]{28,}/],
    ['a Slack token', /(?:xox[abeprs]|xapp)-/, /\d[A-Za-z0-9-]{18,}/],
    ['a Slack webhook', /hooks\.slack\.com\/services\//, /T\w+\/B\w+\/\w{20,}/],
    ['a Stripe key', /[sr]k_live_|whsec_/, /[A-Za-z0-9]{20,}/],
    ['an npm token', /npm_/, /[A-Za-z0-9]{36}\b/],
    ['a PyPI token', /pypi-Ag/, /[\w-]{50,}/],
    ['a RubyGems key', /rubygems_/, /[0-9a-f]{48}/],
    ['a Docker token', /dckr_[po]at_/, /[\w-]{27,}/],
    ['a Hugging Face token', /hf_/, /[A-Za-z0-9]{34,}\b/],
    ['a SendGrid key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
    ['a Vault token', /hv[sb]\./, /(?=[\w-]{0,60}\d)[\w-]{24,}/],
    ['an API key', /gsk_|xai-|pplx-|csk-|r8_|do[por]_v1_|shp(?:at|ss|ca)_|sbp_|lin_api_|ntn_/, /[A-Za-z0-9]{32,}/],
    ['an API key', /nvapi-|sb_secret_/, /(?=[\w-]{0,60}\d)[\w-]{30,}/],
    ['an API key', /(?<![_-])sk-(?!test)/, /(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/],
];
/** A token starts a word, or follows an escape such as `\n` or `%3D`. */
const BOUNDARY = String.raw `(?:\b|(?<=_|\\[nrt]|%[0-9A-F]{2}))`;
const TOKEN = new RegExp(`${BOUNDARY}(?:${FORMATS.map(([, start, rest]) => `((?:${start.source})${rest.source})`).join('|')})`, 'g');
/** The start of a token, at the end of a text. */
const CUT_TOKEN = new RegExp(String.raw `\b(?:${FORMATS.map(([, start]) => start.source).join('|')})(?=[\w.-]*\d)[\w.-]{8,}$`);
const ASSIGNED = /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:[ \t]{0,4}:[ \t]{0,4}&?\w{3,6})?[ \t]{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi;
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g;
/** A lock file lists each package with its checksum, and a package may be called `JSONWebToken`. */
const CHECKSUM = /^(?:Token|Secret|Password): [0-9a-f]{40}$|["' ]sha\d+-/;
/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER = /\*\*\*|example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i;
/** The credentials that a text gives away by their form. */
function credentialsIn(text) {
    const found = [...text.matchAll(KEY_START)].map(([value]) => ({ kind: 'a private key', value }));
    for (const [value, ...groups] of text.matchAll(TOKEN))
        found.push({ kind: FORMATS[groups.indexOf(value)][0], value });
    for (const [pair, , value = ''] of text.matchAll(ASSIGNED)) {
        if (looksRandom(value) && !CHECKSUM.test(pair))
            found.push({ kind: 'a secret value', value, byName: true });
    }
    for (const [, value = ''] of text.matchAll(IN_URL))
        if (looksRandom(value))
            found.push({ kind: 'a password in a URL', value });
    return found.filter(({ value }) => !PLACEHOLDER.test(value));
}
/** A name alone proves nothing, so the value must look drawn at random and not typed. */
function looksRandom(value) {
    if (PLACEHOLDER.test(value) || /test|mock|123456|abcdef/i.test(value))
        return false;
    if (/^(?=.*[a-f])[0-9a-f]{32,}$/i.test(value))
        return new Set(value).size >= 10;
    // A name, a path or a phrase, such as `settings.oauth2.token`, is mostly words.
    const inWords = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}|[^A-Za-z0-9]/g)?.join('').length ?? 0;
    if (inWords > 0.7 * value.length)
        return false;
    const kinds = [...value].map(character => (/\d/.test(character) ? 0 : /[a-z]/.test(character) ? 1 : 2));
    const switches = kinds.filter((kind, index) => index > 0 && kind !== kinds[index - 1]).length;
    return /\d/.test(value) && switches >= value.length / 4 && new Set(value).size >= 10;
}
/** Every private key has one of these in it, which makes a quick first test. */
const KEY_MARKS = ['PRIVATE KEY', 'PuTTY-User-Key-File-', 'AGE-SECRET-KEY-1'];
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
const ARMOUR = /(PRIVATE KEY(?: BLOCK)?-----|^Private-Lines: \d+)((?:(?!PRIVATE KEY|Private-Lines)[^]){0,20000}?)(?=-----END|^Private-MAC)/gm;
/** Base64 that is long, or is all that a line or a string holds. */
const KEY_LINE = /(?:[\w+/=]|\\\/){20,}|(?<=(?:^|["'`]|\\n)[\s#*>]{0,40})[\w+/=]+(?=[ \t]{0,40}(?:$|["'`\\]))|[\w+/=]+\s{0,40}(?![^])/gm;
const LONG_BASE64 = /(?:[A-Za-z0-9+/=]|\\\/){32,}/g;
/**
 * A text that holds a private key, with the key blanked out and every line in its place. What stands between the key's
 * first and last lines is not blanked wholesale, or two comments could hide a program.
 */
function withoutPrivateKeys(text) {
    const blank = (run) => run.replace(/\S+/, '⟦withheld⟧');
    return text
        .replace(ARMOUR, (_, begin, body) => begin + body.replace(KEY_LINE, blank))
        .replace(LONG_BASE64, run => (/[\d+]/.test(run) ? blank(run) : run));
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
/** Each matches the start of something that GitHub acts on, up to the point where a break disarms it. */
const TRIGGERS = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const EVERY_TRIGGER = new RegExp(TRIGGERS, 'gi');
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
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(printable).replace(SKIP_CI, '($1)').replace(EVERY_TRIGGER, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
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
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2281);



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
            return (0,_usage_js__WEBPACK_IMPORTED_MODULE_2__/* .spendLine */ .x)(event.total);
        case 'output':
            return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(event.line);
        case 'command':
            return describeCommand(event.result);
        case 'warning':
            return `warning: ${event.message}`;
    }
}
function describeCommand(result) {
    return `$ ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(result.command)} (${result.exitCode === 0 ? 'passed' : (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .endingOf */ .z6)(result)} after ${result.seconds.toFixed(1)} s)`;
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


/** Such as "3 model calls, 4,200 tokens, $0.02". An unknown price is left out, so that it does not read as free. */
function spendLine(spend) {
    const tokens = `${spend.estimated ? 'about ' : ''}${count(spend.inputTokens + spend.outputTokens)} tokens`;
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(spend.calls, 'model call'), tokens, ...(spend.cost === null ? [] : [dollars(spend.cost)])].join(', ');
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
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(spendLine(usage.total), table.map(cells => `| ${cells.join(' | ')} |`).join('\n'));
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
            process.on(name, () => abort(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The run was cancelled by ${name}.`)));
        process.on('uncaughtException', error => {
            crash ??= new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Reflectdiff stopped on a fault of its own: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
            abort(crash);
        });
        // Whatever ends the process before `exit` is called, it must not look like a pass.
        process.exitCode = _settings_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f.error.exitCode;
        process.once('beforeExit', () => reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Reflectdiff stopped without a result.')));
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
