export const id = 913;
export const ids = [913];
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
// EXTERNAL MODULE: ./src/core/outputs.ts
var outputs = __webpack_require__(1533);
// EXTERNAL MODULE: ./src/core/parse-settings.ts + 1 modules
var parse_settings = __webpack_require__(2389);
// EXTERNAL MODULE: ./src/core/redact.ts
var redact = __webpack_require__(2258);
// EXTERNAL MODULE: ./src/core/report.ts
var core_report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/settings-table.ts
var settings_table = __webpack_require__(2015);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/typed-values.ts
var typed_values = __webpack_require__(3542);
// EXTERNAL MODULE: ./src/index.ts
var src = __webpack_require__(9407);
// EXTERNAL MODULE: ./src/report/log-text.ts
var log_text = __webpack_require__(9018);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(9059);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/fit.ts
var fit = __webpack_require__(877);
// EXTERNAL MODULE: ./src/report/gate-summary.ts
var gate_summary = __webpack_require__(2930);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/score.ts
var report_score = __webpack_require__(7868);
// EXTERNAL MODULE: ./src/report/usage.ts
var usage = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/report/validation.ts
var report_validation = __webpack_require__(7715);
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
    const head = (0,core_text/* sections */.V0)(`## ${ICONS[report.status]} Reflectdiff: ${report.status}`, (0,report_escape/* paragraph */.FY)((0,core_text/* shorten */.ml)(report.reason, 4000)), verdict(report), (0,report_validation/* baseLine */.K7)(report.baseValidation), pullRequest(report));
    const receipt = report.tree ? `<sub>This is about tree ${(0,report_escape/* code */.aY)(report.tree)}.</sub>` : '';
    const body = report.gate ? [(0,gate_summary/* renderVerdict */.gM)(report.gate)] : runBlocks(report);
    return `${(0,fit/* fit */.U)([head, (0,markdown/* bullets */.e5)(warnings, 50), ...body, (0,usage/* usageBlock */.b)(report.usage), receipt], LIMIT)}\n`;
}
function verdict({ changes, score, threshold, validation }) {
    const parts = [
        changes.length > 0 && (0,report_score/* scoreLine */.V)(score, threshold, changes.length),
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
function runBlocks({ goal, changes, dropped, rounds, validation, baseValidation }) {
    const failed = rounds.flatMap(round => round.failedValidations);
    return [
        (0,report_changes/* findingsBlock */.k5)(changes),
        goal ? `**Goal:** ${(0,markdown/* brief */.dh)(goal, 1000)}` : '',
        ...(0,report_changes/* changeBlocks */.xp)(changes),
        // When nothing ships, why not is the whole story.
        (0,report_changes/* droppedBlock */.iL)(dropped, { open: changes.length === 0 }),
        (0,report_validation/* validationBlock */.Po)({ last: validation, failed, base: baseValidation }),
    ];
}

// EXTERNAL MODULE: ./src/wiring/supervise.ts
var supervise = __webpack_require__(9252);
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
            if (event.type === 'streaming' && Date.now() - lastLine < MS_BETWEEN_STREAMING_LINES)
                return;
            print((0,log_text/* describeProgress */.vk)(event), ...(event.type === 'command' ? (0,log_text/* quoteOutput */.I6)(event.result.output) : []));
        },
        close(report) {
            print('', ...(report.gate ? [(0,gate_summary/* describeVerdict */.XZ)(report.gate)] : []), (0,account/* account */.c)(report));
            core/* info */.pq(`::${resume}::`);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/main.ts














const KEYS = ['INPUT_API-KEY', 'INPUT_GITHUB-TOKEN', 'OPENAI_API_KEY', 'GITHUB_TOKEN', 'GH_TOKEN'];
async function main() {
    const keys = (0,redact/* secretsIn */.VY)(Object.fromEntries(KEYS.map(name => [name, (0,typed_values/* unquote */._n)(process.env[name] ?? '')])));
    for (const key of keys)
        core/* setSecret */.Pq(key);
    const log = openLog();
    const report = await (0,supervise/* supervise */.z)(signal => start({ signal, onProgress: log.progress })).catch((error) => (0,core_report/* createReport */.L)({ status: 'error', reason: (0,redact/* createRedactor */.lY)(keys)((0,errors/* messageOf */.bD)(error)) }));
    log.close(report);
    const code = await conclude(report).catch((error) => {
        core/* error */.z3((0,log_text/* printable */.g$)(`The outputs could not be set: ${(0,errors/* messageOf */.bD)(error)}`));
        return core/* ExitCode */.yU.Failure;
    });
    await (0,supervise/* exit */.N)(code);
}
async function start(hooks) {
    const inputs = Object.fromEntries(settings_table/* SETTING_NAMES */.OI.map(name => [name, core/* getInput */.V4((0,settings_table/* dashed */.Gg)(name))]));
    const mode = chooseMode(inputs);
    return (mode === 'gate' ? src/* gate */.Gj : src/* run */.eF)({ ...inputs, ...hooks, mode });
}
function chooseMode(inputs) {
    const { mode, goal, goalFile, pullRequest } = (0,parse_settings/* parseSettings */.P)(inputs);
    if (mode !== 'auto')
        return mode;
    if (goal || goalFile)
        return 'run';
    if (pullRequest || /^(pull_request|merge_group)/.test(process.env.GITHUB_EVENT_NAME ?? ''))
        return 'gate';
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


/***/ }),

/***/ 2258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
/** Shorter values, such as `true` or `1`, would blank out ordinary text. */
const SHORTEST_SECRET = 6;
const SECRET_PART = /TOKEN(?!IZ|S(_|$))|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING/;
const SECRET_WORD = /(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|JWT|DSN|WEBHOOK|CREDS)(_|$)|._PWD$|(API|AUTH|ACCESS)_TOKENS$|(CUSTOM|OTLP\w*)_HEADERS$/;
const PASSWORD_IN_URL = /:\/\/[^\s:/@]*:([^\s/@]+)@/;
/** Switches, and the passwords of throwaway services. Hiding these would protect nothing and garble code. */
const ORDINARY_WORD = /^(enabled|disabled|default|required|optional|undefined|unused|postgres|mariadb|password|secret|example|testing|ollama)$/i;
/** Whether an environment variable is named like a secret. */
function isSecretName(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toUpperCase()
        .replace(/[^A-Z0-9]+/g, '_');
    return SECRET_PART.test(words) || SECRET_WORD.test(words);
}
/** The values in an environment that must not be printed, saved or sent. */
function secretsIn(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => {
        const password = PASSWORD_IN_URL.exec(value)?.[1] ?? '';
        if (!isSecretName(name) || isSetting(name))
            return [password];
        return [value.trim(), password, ...(/_HEADERS$/i.test(name) ? headerValues(value) : [])];
    });
    return [...new Set(secrets)].filter(secret => isLongEnough(secret) && !ORDINARY_WORD.test(secret));
}
function headerValues(headers) {
    return headers.split('\n').map(line => line.replace(/^[^:=]*[:=]\s*(?:(?:Bearer|Basic) )?/i, '').trim());
}
/** `GIT_CONFIG_KEY_0` and `TOKEN_FILE` are named like secrets, but say where something is. */
function isSetting(name) {
    return /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|PROVIDER)$/i.test(name);
}
/** Replaces each secret with `***`, in the forms that programs print: as it is, by line, escaped, or in Base64. */
function createRedactor(secrets) {
    const forms = [
        ...new Set(secrets
            .map(secret => secret.trim())
            .filter(isLongEnough)
            .flatMap(formsOf)),
    ];
    if (forms.length === 0)
        return text => text;
    forms.sort((a, b) => b.length - a.length);
    return text => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
}
function isLongEnough(secret) {
    return secret.length >= SHORTEST_SECRET;
}
function formsOf(secret) {
    const bytes = Buffer.from(secret);
    const lines = secret.split('\n').map(line => line.trim());
    // Inside a longer text, such as `user:token`, a secret's Base64 depends on where in a group of three it starts.
    const base64 = [0, 1, 2].map(skip => {
        const rest = bytes.subarray(skip);
        return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64');
    });
    return [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(bytes.toString()),
        bytes.toString('base64'),
        ...[...lines, ...base64].filter(form => form.length >= 12),
    ];
}


/***/ }),

/***/ 9059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iL: () => (/* binding */ droppedBlock),
/* harmony export */   k5: () => (/* binding */ findingsBlock),
/* harmony export */   xp: () => (/* binding */ changeBlocks)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);



const SNIPPET_LINES = 40;
const LINE_LENGTH = 200;
const LISTED = 20;
const DECISIONS = {
    apply: 'apply',
    ignore: '**ignore** (left out)',
    rework: '**rework** (sent back)',
};
const STAGES = {
    apply: 'Did not apply',
    policy: 'Not allowed',
    'refused-before': 'Refused before',
    review: 'Refused in review',
    score: 'Scored too low',
    size: 'Over the size limit',
    coupling: 'Tied to a dropped change',
    validation: 'Failed validation',
};
function bestFirst(changes) {
    return changes.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
}
/** The changes by category, with the best change's category first. Each is one line that expands. */
function changeBlocks(changes) {
    const categories = new Map();
    for (const change of bestFirst(changes)) {
        const name = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(change.category).toLowerCase(), 40) || 'other';
        categories.set(name, [...(categories.get(name) ?? []), change]);
    }
    return [...categories].flatMap(([name, members]) => {
        const heading = `### ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(name.charAt(0).toUpperCase() + name.slice(1))}`;
        // The heading is part of its first change, so that shortening never leaves it alone.
        return members.map((change, index) => changeForms(change).map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(index === 0 && heading, form)));
    });
}
/** Shown unfolded, since these are the ways to pass validation without earning it. */
function findingsBlock(changes) {
    const findings = changes.flatMap(change => change.findings);
    if (findings.length === 0)
        return '';
    const lead = `⚠️ **Check ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(findings.length, 'edit')} that could weaken validation**`;
    const lines = findings.map(({ kind, path, detail }) => `${kind.replace('-', ' ')} in ${location(path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(detail, LINE_LENGTH)}`);
    const all = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, LISTED));
    return [all, all, all, lead];
}
/** No diff is shown: a change may have been dropped for holding a credential. */
function droppedBlock(dropped, { open = false } = {}) {
    if (dropped.length === 0)
        return '';
    const title = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(dropped.length, 'dropped change');
    const list = (length, most) => {
        const lines = dropped.map(({ stage, score, summary, reason, scoreReason }) => {
            const unsaid = stage === 'score' && scoreReason && !reason.includes(scoreReason) ? ` ${scoreReason}` : '';
            const scored = score === null ? '' : ` (${score}/10)`;
            return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(summary, LINE_LENGTH)}<br>**${STAGES[stage]}${scored}.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason + unsaid, length)}`;
        });
        return open ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(`### ${title}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, most)) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(title, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, most));
    };
    return [list(1000, 100), list(LINE_LENGTH, 50), list(100, 10), `${title}.`];
}
function changeForms(change) {
    const score = change.score === null ? '' : `<b>${change.score}/10</b> `;
    const line = `${score}${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(change.summary, LINE_LENGTH)} <code>+${change.added} −${change.removed}</code>`;
    const why = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(change.why, 2000));
    const scoreReason = change.scoreReason !== null && `**Score.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(change.scoreReason, 1000)}`;
    const receipt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(why, scoreReason, review(change), repairs(change), placements(change));
    return [
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(receipt, snippet(change.diff))),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, receipt),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(change.why, LINE_LENGTH), `Edits ${files(change.paths)}.`)),
        `- ${line}`,
    ];
}
function review({ verdicts, reworks }) {
    // A hunk is reviewed again whenever its change is edited. Every objection is shown, but only the last approval.
    const latest = new Map(verdicts.map(verdict => [`${verdict.path}:${verdict.line}`, verdict]));
    const objections = verdicts.filter(({ decision }) => decision !== 'apply');
    const ordered = [...objections, ...[...latest.values()].filter(({ decision }) => decision === 'apply')];
    if (ordered.length === 0)
        return '';
    const lines = ordered.map(({ path, line, decision, reason }) => `${location(`${path}:${line}`)} ${DECISIONS[decision]}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason, 400)}`);
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(reworks === 0 ? '**Review**' : `**Review**, over ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(reworks, 'rework')}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, LISTED));
}
function repairs(change) {
    if (change.repairs.length === 0)
        return '';
    const lines = change.repairs.map(repair => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(repair, LINE_LENGTH));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)('**Repairs after a failed validation**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, LISTED));
}
function placements(change) {
    const lines = change.placements
        .filter(({ step }) => step !== 'exact')
        .map(({ path, line, step }) => `${location(`${path}:${line}`)} ${step.replace('-', ' ')}`);
    return lines.length === 0 ? '' : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)('**Hunks that did not match exactly**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, LISTED));
}
function snippet(diff) {
    const lines = diff.split('\n').filter(line => line !== '' && !/^(diff --git|index) /.test(line));
    if (lines.length === 0)
        return '';
    const shown = lines.slice(0, SNIPPET_LINES).map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(line, LINE_LENGTH));
    const rest = lines.length - shown.length;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(shown.join('\n'), 'diff'), rest > 0 && `_And ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rest, 'more line')}._`);
}
function files(paths) {
    return paths.length > 3 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(paths.length, 'file') : paths.map(location).join(', ');
}
function location(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(path, LINE_LENGTH));
}


/***/ }),

/***/ 7868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ scoreLine)
/* harmony export */ });
function scoreLine(score, threshold, changes) {
    if (score === null)
        return '⚠️ **Not scored**: `self-reflect` is off';
    const notes = [changes > 1 && `the lowest of ${changes} changes`, threshold !== null && `threshold ${threshold}`];
    const note = notes.filter(Boolean).join(', ');
    return `**Score ${score}/10**${note && ` (${note})`}`;
}


/***/ }),

/***/ 2281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ usageBlock),
/* harmony export */   x: () => (/* binding */ spendLine)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);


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

/***/ 7715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ baseLine),
/* harmony export */   MB: () => (/* binding */ validationLine),
/* harmony export */   Po: () => (/* binding */ validationBlock)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);



const OUTPUT_LINES = 30;
const OUTPUT_LENGTH = 3000;
function validationLine(validation) {
    switch (validation.status) {
        case 'passed':
            return `✅ **Validation passed**: ${commands(validation.commands)}`;
        case 'failed':
            return `❌ **Validation failed**: ${commands(validation.commands.filter(failed))}`;
        case 'altered':
            return `⚠️ **Not validated**: the commands edited ${few(validation.altered)}, so they tested other code`;
        case 'not-validated':
            return '⚠️ **Not validated**: no `validate` command ran';
    }
}
/** Tells an old failure from one that the changes caused. */
function baseLine(base) {
    if (base?.status !== 'failed')
        return '';
    return `Already failing on the base, before any change: ${commands(base.commands.filter(failed))}.`;
}
/** Every run, with the end of each failure's output. */
function validationBlock({ last, failed: earlier, base }) {
    const runs = [
        [last?.status === 'failed' ? 'Last attempt' : 'With these changes', last],
        ...earlier.slice(-5).map((run) => ['An earlier attempt', run]),
        ['The base, unchanged', base],
    ];
    const ran = runs.flatMap(([title, run]) => (run?.commands.length ? [{ title, run }] : []));
    if (ran.length === 0)
        return '';
    const summary = `Validation runs${earlier.length > 0 ? `, after ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(earlier.length, 'failed attempt')}` : ''}`;
    const form = (withOutput) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(summary, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(...ran.map(({ title, run }) => describeRun(title, run, withOutput))));
    return [form(true), form(false), ''];
}
function describeRun(title, run, withOutput) {
    const lines = run.commands.map(result => `${commands([result])} ${ending(result)} in ${result.seconds.toFixed(1)} s`);
    const outputs = withOutput ? run.commands.filter(failed).slice(0, 3).map(tail) : [];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(`**${title}** (tree ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(run.tree.slice(0, 12))})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, 20), ...outputs);
}
function ending({ timedOut, exitCode }) {
    if (timedOut)
        return 'timed out';
    return exitCode === null ? 'was killed' : `exited ${exitCode}`;
}
function tail({ output }) {
    const end = output.trimEnd().slice(-OUTPUT_LENGTH).split('\n').slice(-OUTPUT_LINES).join('\n');
    return end && (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(end, 'text');
}
function failed(result) {
    return result.timedOut || result.exitCode !== 0;
}
function commands(results) {
    return few(results.map(result => result.command));
}
function few(names) {
    const shown = names.slice(0, 3).map(name => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(name, 100)));
    return shown.join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');
}


/***/ })

};
