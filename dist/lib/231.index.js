export const id = 231;
export const ids = [231];
export const modules = {

/***/ 7568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ closest)
/* harmony export */ });
/** The known word that `typed` is most likely a slip for, if one is close. */
function closest(typed, known) {
    const word = bare(typed);
    if (word.length > 40)
        return undefined;
    let best;
    let fewest = Math.max(1, Math.floor(word.length / 3)) + 1;
    for (const candidate of known) {
        const slips = distance(word, bare(candidate));
        if (slips < fewest)
            [best, fewest] = [candidate, slips];
    }
    if (best !== undefined || word.length < 3)
        return best;
    return known.find(name => bare(name).startsWith(word)) ?? known.find(name => bare(name).endsWith(word));
}
function bare(word) {
    return word.toLowerCase().replace(/[-_\s]/g, '');
}
/** Letters added, dropped, replaced or swapped with a neighbour. */
function distance(a, b) {
    const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
    const at = (i, j) => rows[i]?.[j] ?? Infinity;
    for (let i = 1; i <= a.length; i++) {
        const row = [i];
        rows.push(row);
        for (let j = 1; j <= b.length; j++) {
            const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
            row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1), swap));
        }
    }
    return at(a.length, b.length);
}


/***/ }),

/***/ 4296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: () => (/* binding */ ContextOverflow),
/* harmony export */   KI: () => (/* binding */ BudgetSpent),
/* harmony export */   M: () => (/* binding */ UnusableReply),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   n_: () => (/* binding */ ChangedMeanwhile),
/* harmony export */   vC: () => (/* binding */ Fault)
/* harmony export */ });
/** A fault whose message is written for the user: what happened, where, and what to do next. */
class Fault extends Error {
}
/** The model's reply stayed unusable after every correction. */
class UnusableReply extends Fault {
}
/** The next call would go over `max-tokens` or `max-cost`. */
class BudgetSpent extends Fault {
}
/** The request was too long for the model, which refused it or cut it in silence. */
class ContextOverflow extends Fault {
    fits;
    constructor(message, 
    /** The share of the request that is likely to fit, above 0 and below 1. */
    fits) {
        super(message);
        this.fits = fits;
    }
}
/** Someone changed a file between the snapshot and our write. */
class ChangedMeanwhile extends Fault {
    paths;
    constructor(paths) {
        super(`${paths.join(', ')} changed during the run, so nothing was overwritten.`);
        this.paths = paths;
    }
}
function messageOf(error) {
    const message = error?.message;
    return typeof message === 'string' ? message : String(error);
}


/***/ }),

/***/ 1533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   f: () => (/* binding */ STATUSES)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _settings_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2015);

/** The fields of the report that are also outputs, under their dashed names. */
const OUTPUTS = {
    status: '`changed`, `no-change`, `skipped`, `rejected`, `validation-failed`, `passed`, `blocked` or `error`. Always set.',
    reason: 'Why, in one sentence. Always set.',
    score: 'The lowest score among the changes that ship, or among all the changes that the gate read.',
    pullRequestNumber: 'The number of the pull request.',
    pullRequestUrl: 'The address of the pull request.',
    pullRequestOperation: '`created`, `updated`, `closed` or `none`.',
    branch: "The pull request's branch.",
    headSha: 'The commit that was pushed or gated.',
    patchPath: 'A patch of what ships, for `git apply`.',
    reportPath: 'The whole report, as JSON.',
    proposalPath: 'The file for mode `publish`.',
    transcriptPath: 'Every model call with its reply, for `--replay`.',
    tokens: 'The tokens used, input and output together.',
    cost: 'The cost in US dollars, if the price of every model is known.',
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
    return Object.fromEntries(fields.map(field => [(0,_settings_table_js__WEBPACK_IMPORTED_MODULE_0__/* .dashed */ .Gg)(field), report[field]]));
}


/***/ }),

/***/ 8557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createReport),
/* harmony export */   x: () => (/* binding */ outcomeParts)
/* harmony export */ });
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1028);

const REPORT_VERSION = 1;
function createReport({ status, reason, ...parts }) {
    return {
        version: REPORT_VERSION,
        status,
        reason,
        score: null,
        pullRequestNumber: null,
        pullRequestUrl: null,
        pullRequestOperation: 'none',
        branch: null,
        headSha: null,
        patchPath: null,
        reportPath: null,
        proposalPath: null,
        transcriptPath: null,
        tokens: 0,
        cost: null,
        goal: null,
        threshold: null,
        tree: null,
        changes: [],
        dropped: [],
        rounds: [],
        validation: null,
        baseValidation: null,
        gate: null,
        usage: null,
        warnings: [],
        ...parts,
    };
}
function outcomeParts(outcome) {
    const last = outcome.rounds.at(-1);
    return {
        status: outcome.status,
        reason: outcome.reason,
        score: (0,_scores_js__WEBPACK_IMPORTED_MODULE_0__/* .lowest */ .$)(outcome.rounds),
        tree: last?.tree ?? null,
        changes: outcome.rounds.flatMap(round => round.changes),
        dropped: outcome.dropped,
        rounds: outcome.rounds.map(round => ({ ...round, changes: round.changes.map(change => change.id) })),
        validation: last?.validation ?? outcome.failedValidation ?? null,
        baseValidation: outcome.baseValidation ?? null,
    };
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ lowest),
/* harmony export */   D: () => (/* binding */ meets)
/* harmony export */ });
/** A score of 0 means wrong, so it fails even a threshold of 0. */
function meets(score, threshold) {
    return score > 0 && score >= threshold;
}
/** The lowest score counts, since an average would hide one bad change. Null when anything is unscored. */
function lowest(scored) {
    let low = null;
    for (const { score } of scored) {
        if (score === null)
            return null;
        low = Math.min(low ?? score, score);
    }
    return low;
}


/***/ }),

/***/ 2015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ dashed),
/* harmony export */   OI: () => (/* binding */ SETTING_NAMES),
/* harmony export */   yU: () => (/* binding */ SETTING_GROUPS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
const SETTING_GROUPS = {
    Main: {
        goal: { kind: 'text', about: 'What to change, in plain words.' },
        goalFile: { kind: 'path', about: 'A file that holds the goal, in place of `goal`.' },
        threshold: {
            kind: 'score',
            default: '7',
            about: 'The lowest score that is kept or passes the gate. A score of 0 never does.',
        },
        model: { kind: 'name', default: 'gpt-6.2-sol', about: 'The model that writes the changes.' },
        mode: {
            kind: 'mode',
            default: 'auto',
            about: '`run` (propose, then publish), `propose`, `publish` or `gate`. `auto` is `run` with a goal, else `gate` on a pull request or merge group.',
        },
    },
    Endpoint: {
        apiKey: {
            kind: 'secret',
            otherwise: '`OPENAI_API_KEY`',
            about: "The endpoint's key. Optional when there is a `base-url`.",
        },
        baseUrl: {
            kind: 'url',
            otherwise: "`OPENAI_BASE_URL`, else OpenAI's",
            about: 'The address of an OpenAI-compatible endpoint.',
        },
        reviewModel: { kind: 'name', otherwise: '`model`', about: 'The model that reviews and scores.' },
        applyModel: { kind: 'name', otherwise: '`model`', about: 'The model that reconciles an edit that does not fit.' },
        fallbackModel: { kind: 'name', about: 'The model that takes over a call that keeps failing.' },
        modelOptions: {
            kind: 'json',
            about: 'Fields to add to every request, such as `{"reasoning_effort": "high"}`. A null takes a field out.',
        },
        modelTimeout: { kind: 'duration', default: '5m', about: 'How long the endpoint may stay silent during a call.' },
        price: {
            kind: 'price',
            otherwise: 'built in for some models',
            about: 'US dollars for a million tokens, as input/output (`2/10`) or input/output/cached (`2/10/0.1`). For several models, one `model=2/10` a line.',
        },
    },
    Guidance: {
        instructions: { kind: 'text', about: 'Guidance added to every prompt, along with `AGENTS.md`.' },
        promptsDir: { kind: 'path', about: 'A folder whose files replace the built-in prompts of the same name.' },
        images: { kind: 'list', about: 'Image files to show with the goal.' },
        selfReflect: {
            kind: 'boolean',
            default: 'true',
            about: 'Score the changes. Without it there is no score, commit status or auto-merge, and no gate.',
        },
    },
    Scope: {
        workingDirectory: { kind: 'path', default: '.', about: 'The repository, or one package in it.' },
        paths: { kind: 'globs', otherwise: 'every file', about: 'The files that may be edited.' },
        exclude: { kind: 'globs', about: 'Files never shown or edited, on top of `.gitignore` and `.gptignore`.' },
        protectedPaths: {
            kind: 'globs-or-none',
            default: '.github/**',
            about: 'Files shown but never edited. A value replaces the default, and `none` protects nothing.',
        },
    },
    Validation: {
        format: {
            kind: 'command',
            about: 'A formatter to run before review. `{files}` stands for the quoted paths of the changed files.',
        },
        validate: { kind: 'commands', about: 'Shell commands that must all exit 0.' },
        validateEnv: { kind: 'variables', about: 'Variables named like secrets that these commands may still see.' },
        validateTimeout: { kind: 'duration', default: '20m', about: 'How long each command may take.' },
        maxRepairs: { kind: 'count-or-zero', default: '2', about: 'How often to try repairing a failed validation.' },
    },
    Budget: {
        rounds: { kind: 'count', default: '1', about: 'Repeat on the result until nothing changes, at most this often.' },
        contextTokens: { kind: 'count', default: '60000', about: 'The most tokens in one request.' },
        maxTokens: { kind: 'count', default: '1000000', about: 'The most tokens in the whole run.' },
        maxCost: {
            kind: 'dollars',
            otherwise: 'no limit',
            about: 'The most US dollars for the whole run. Every model in use needs a known `price`.',
        },
        maxChangedLines: {
            kind: 'count',
            default: '1000',
            about: 'The most lines added and removed. The best-scored changes that fit are kept.',
        },
    },
    'Pull request': {
        githubToken: {
            kind: 'secret',
            otherwise: "the workflow's token, `GITHUB_TOKEN` or `GH_TOKEN`",
            about: 'The token for pushes to `origin` and for calls to `GITHUB_API_URL`.',
        },
        branch: {
            kind: 'branch',
            otherwise: '`reflectdiff/<slug>-<hash>`',
            about: 'The branch to push. The default follows from the goal, the base and the scope, so a rerun finds it.',
        },
        base: {
            kind: 'ref',
            otherwise: 'the checked-out branch',
            about: 'The branch to merge into, or the ref that a local gate compares with.',
        },
        labels: { kind: 'list', about: 'Labels to put on the pull request.' },
        reviewers: { kind: 'accounts', about: 'Users, or teams as `org/team`, to ask for a review.' },
        draft: { kind: 'boolean', default: 'false', about: 'Open the pull request as a draft.' },
        signCommits: { kind: 'boolean', default: 'false', about: 'Have GitHub create and sign the commits.' },
        autoMergeThreshold: {
            kind: 'score-or-off',
            otherwise: 'off',
            about: 'Turn on auto-merge at this score or above, if validation ran and passed.',
        },
        maxOpenPrs: {
            kind: 'count-or-zero',
            default: '5',
            about: "Open no pull request while this many of Reflectdiff's are open.",
        },
        dryRun: {
            kind: 'boolean',
            default: 'false',
            about: 'Save the patch and the report, and leave the checkout and GitHub as they were.',
        },
        proposal: {
            kind: 'path',
            otherwise: "a file in the runner's temporary folder",
            about: 'The file that mode `propose` writes and mode `publish` reads.',
        },
    },
    Gate: {
        pullRequest: { kind: 'count', otherwise: "the event's", about: 'The number of the pull request to score.' },
        suggestionsThreshold: {
            kind: 'score-or-off',
            default: '7',
            about: 'The lowest score of a suggestion that is shown. `off` asks for none.',
        },
        overrideLabel: { kind: 'name', about: 'A label with which a maintainer lets one head commit pass.' },
    },
};
const { Main, Endpoint, Guidance, Scope, Validation, Budget, 'Pull request': PullRequest, Gate } = SETTING_GROUPS;
/** Its type makes the compiler refuse a setting that has no row. */
const SETTINGS = {
    ...Main,
    ...Endpoint,
    ...Guidance,
    ...Scope,
    ...Validation,
    ...Budget,
    ...PullRequest,
    ...Gate,
};
const SETTING_NAMES = Object.keys(SETTINGS);
/** `maxRepairs` in the library is `max-repairs` in a workflow and on the command line. */
function dashed(name) {
    return name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
}


/***/ }),

/***/ 2020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   to: () => (/* binding */ mapStrings)
/* harmony export */ });
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
/** Cuts text to at most `limit` UTF-16 units, never inside a character. */
function shorten(text, limit) {
    return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Joins the parts that are present as paragraphs. */
function sections(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Copies plain data with every string in it transformed. */
function mapStrings(data, transform) {
    const text = JSON.stringify(data, (_, value) => (typeof value === 'string' ? transform(value) : value));
    return JSON.parse(text);
}


/***/ }),

/***/ 3542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ readDuration),
/* harmony export */   LD: () => (/* binding */ readList),
/* harmony export */   P4: () => (/* binding */ readCommands),
/* harmony export */   Q8: () => (/* binding */ isBranchName),
/* harmony export */   Vf: () => (/* binding */ readBoolean),
/* harmony export */   _0: () => (/* binding */ readCount),
/* harmony export */   _n: () => (/* binding */ unquote),
/* harmony export */   e4: () => (/* binding */ readDecimal),
/* harmony export */   sF: () => (/* binding */ readDollars)
/* harmony export */ });
// Values as people type them. Each reader gives undefined for text that is wrong or could mean two things.
/** Without surrounding space and one pair of quotes, straight or curly. */
function unquote(text) {
    const trimmed = text.trim();
    const quoted = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)$/.exec(trimmed);
    return quoted ? quoted.slice(1).join('').trim() : trimmed;
}
function readBoolean(text) {
    if (/^(true|yes|y|on|1)$/i.test(text))
        return true;
    if (/^(false|no|n|off|0)$/i.test(text))
        return false;
    return undefined;
}
/** `7.5`, `.5` or `7,5`. A comma before three digits may mark thousands, so it is not read. */
function readDecimal(text) {
    return /^\+?(\d+\.?\d*|\.\d+|\d+,\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
function readDollars(text) {
    return readDecimal(text.replace(/^(US)?\$\s*|^USD\s*|\s*(\$|USD)$/i, ''));
}
/** `60000`, `60_000`, `60,000`, `60k` or `1.5m`. Not `60.000`, which is sixty to some and sixty thousand to others. */
function readCount(text) {
    if (/^\+?\d+(\.00?)?$/.test(text))
        return Number(text);
    if (/^[1-9]\d{0,2}([,_'\s]\d{3})+$/.test(text))
        return Number(text.replace(/\D/g, ''));
    const short = /^(\d+(?:\.\d{1,2})?) ?([km])$/i.exec(text);
    return short ? Number(`${short[1]}e${/k/i.test(text) ? 3 : 6}`) : undefined;
}
const UNITS = [
    [/^(ms|msecs?|milliseconds?)$/, 1],
    [/^(s|secs?|seconds?)$/, 1000],
    [/^(m|mins?|minutes?)$/, 60_000],
    [/^(h|hrs?|hours?)$/, 3_600_000],
];
/** `90s`, `20 min` or `1h30m`, in milliseconds. A bare number has no unit that everyone would agree on. */
function readDuration(text) {
    let total = 0;
    const rest = text.toLowerCase().replace(/(\d+(?:\.\d+)?) *([a-z]+) */gy, (_, amount, unit) => {
        total += Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN);
        return '';
    });
    return rest === '' && !Number.isNaN(total) ? Math.round(total) : undefined;
}
/** Items apart by commas or lines. A YAML or JSON list, quoted items and comment lines are understood. */
function readList(text) {
    const flow = /^\[\s*(["'][^]*|[^[\]]*,\s[^[\]]*)\]$/.exec(text.trim());
    return (flow?.[1] ?? unquote(text))
        .split(/\r\n?|\n/)
        .filter(line => !/^\s*#(\s|$)/.test(line))
        .flatMap(line => splitAtCommas(line.replace(/^\s*-\s+/, '')))
        .map(unquote)
        .filter(Boolean);
}
/** A comma inside quotes, or inside a glob's braces or brackets, belongs to the item. */
function splitAtCommas(line) {
    const items = [''];
    let depth = 0;
    for (const piece of line.match(/(?<=^|,)\s*(?:"[^"]*"|'[^']*')\s*(?=,|$)|\\.|./gs) ?? []) {
        if (piece === '{' || piece === '[')
            depth++;
        else if (piece === '}' || piece === ']')
            depth = Math.max(0, depth - 1);
        if (piece === ',' && depth === 0)
            items.push('');
        else
            items[items.length - 1] += piece;
    }
    return items;
}
/** One command a line. A backslash continues a line, and a comment is no command: it would pass as validation. */
function readCommands(text) {
    return text
        .replace(/\r\n?/g, '\n')
        .replace(/^[ \t]*#.*$/gm, '')
        .replace(/(?<!\\)\\\n/g, '')
        .split('\n')
        .map(line => line.trim())
        .filter(Boolean);
}
/** The rules of `git check-ref-format --branch`. */
function isBranchName(name) {
    return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)|^(@|HEAD|)$/u.test(name);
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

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
        case 'command':
            return describeCommand(event.result);
        case 'warning':
            return `warning: ${event.message}`;
    }
}
function describeCommand({ command, exitCode, timedOut, seconds }) {
    const failure = exitCode === null ? 'was killed' : `exited with ${exitCode}`;
    const ending = timedOut ? 'timed out' : exitCode === 0 ? 'passed' : failure;
    return `$ ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(command)} (${ending} after ${seconds.toFixed(1)} s)`;
}
/** Sets another program's output apart from our own lines. */
function quoteOutput(output, lastLines = Infinity) {
    const lines = output.trim() === '' ? [] : output.trimEnd().split(/\r*\n|\r/);
    return lines.slice(-lastLines).map(line => `  | ${line}`);
}


/***/ }),

/***/ 9252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exit),
/* harmony export */   z: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_outputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1533);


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
        process.exitCode = _core_outputs_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUSES */ .f.error.exitCode;
        process.once('beforeExit', () => reject(new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('Reflectdiff stopped without a result.')));
        work(controller.signal).then(result => (crash ? reject(crash) : resolve(result)), (error) => reject(controller.signal.aborted ? controller.signal.reason : error));
    });
}
/** Ends the process once its output is written, even if a socket or a timer is still open. */
async function exit(code) {
    await Promise.all([process.stdout, process.stderr].map(stream => new Promise(done => stream.write('', done))));
    return process.exit(code);
}


/***/ })

};
