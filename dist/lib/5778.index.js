export const id = 5778;
export const ids = [5778];
export const modules = {

/***/ 4296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: () => (/* binding */ ContextOverflow),
/* harmony export */   KI: () => (/* binding */ BudgetSpent),
/* harmony export */   M: () => (/* binding */ UnusableReply),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   n_: () => (/* binding */ ChangedMeanwhile),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** An error whose message is written for the user: what happened, where, and what to do next. */
class UserError extends Error {
}
/** The model's reply stayed unusable after every correction. */
class UnusableReply extends UserError {
}
/** The next call would go over `max-tokens` or `max-cost`. */
class BudgetSpent extends UserError {
}
/** The request was too long for the model, which refused it or cut it in silence. */
class ContextOverflow extends UserError {
    fits;
    sent;
    /** The request's fingerprint, for the transcript. */
    request;
    constructor(message, 
    /** The share of the request that is likely to fit, above 0 and below 1. */
    fits, 
    /** The request's size, in estimated tokens. */
    sent) {
        super(message);
        this.fits = fits;
        this.sent = sent;
    }
}
/** Someone changed a file after we read it and before we wrote it. */
class ChangedMeanwhile extends UserError {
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

/***/ 8557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ createReport),
/* harmony export */   US: () => (/* binding */ goOnFrom),
/* harmony export */   VU: () => (/* binding */ errorParts),
/* harmony export */   j$: () => (/* binding */ Interrupted),
/* harmony export */   x9: () => (/* binding */ outcomeParts)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1028);


const REPORT_VERSION = 1;
/** The fields that a run may leave unset, each with the value that it then has. */
const UNSET = {
    score: null,
    proof: null,
    pullRequestNumber: null,
    pullRequestUrl: null,
    pullRequestOperation: 'none',
    branch: null,
    headSha: null,
    patchPath: null,
    attemptPath: null,
    reportPath: null,
    proposalPath: null,
    transcriptPath: null,
    tokens: 0,
    /** US dollars, or null when a price is unknown. */
    cost: null,
    goal: null,
    threshold: null,
    /** The git tree that the score and the validation belong to. */
    tree: null,
    /** What ships, over all rounds. */
    changes: [],
    /** What the `regenerate` commands wrote, which ships too. */
    generated: [],
    dropped: [],
    /** When nothing ships: the start of the best attempt's diff, which is not approved. */
    attempt: null,
    backlog: null,
    rounds: [],
    /** Of the tree that ships, or else the last run that failed. */
    validation: null,
    baseValidation: null,
    gate: null,
    usage: null,
    warnings: [],
};
function createReport({ status, reason, ...parts }) {
    return { version: REPORT_VERSION, status, reason, ...structuredClone(UNSET), ...parts };
}
function outcomeParts(outcome) {
    const last = outcome.rounds.at(-1);
    return {
        status: outcome.status,
        reason: outcome.reason,
        score: (0,_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .lowest */ .$k)(outcome.rounds),
        proof: proofOf(outcome),
        tree: last?.tree ?? null,
        changes: outcome.rounds.flatMap(round => round.changes),
        generated: outcome.rounds.flatMap(round => round.generated ?? []),
        dropped: outcome.dropped,
        backlog: outcome.backlog ?? null,
        rounds: outcome.rounds.map(({ generated = [], ...round }) => ({
            ...round,
            changes: [...round.changes, ...generated].map(change => change.id),
        })),
        validation: last?.validation ?? outcome.failedValidation ?? null,
        baseValidation: outcome.baseValidation ?? null,
    };
}
/** One unproven change outweighs any that are proven. A dropped change counts only if nothing ships. */
function proofOf({ rounds, dropped }) {
    if (rounds.length === 0)
        return dropped.some(({ stage }) => stage === 'proof') ? 'unproven' : null;
    const tried = rounds.flatMap(round => round.changes).flatMap(({ proof }) => proof?.status ?? []);
    return tried.includes('unproven') ? 'unproven' : (tried[0] ?? null);
}
/** An error that came after some work was done. The report of the error still includes that work. */
class Interrupted extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    done;
    constructor(cause, done) {
        super((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause), { cause });
        this.done = done;
    }
}
/** Runs `rest` and adds its result to what is `done`. If `rest` throws, the error carries `done` for the report. */
async function goOnFrom(done, rest) {
    try {
        return Object.assign({ ...done }, await rest());
    }
    catch (error) {
        throw new Interrupted(error, error instanceof Interrupted ? { ...done, ...error.done } : done);
    }
}
/** The report of an error, with whatever had been done before it. */
function errorParts(error, signal) {
    const reason = signal?.aborted ? 'The run was cancelled.' : (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    return { ...(error instanceof Interrupted && error.done), status: 'error', reason };
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ lowest),
/* harmony export */   D: () => (/* binding */ meets),
/* harmony export */   So: () => (/* binding */ scoredIn)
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
/** All that a round's score is the lowest of: its changes, and the generated text that was scored. */
function scoredIn({ changes, generated = [] }) {
    return [...changes, ...generated.filter(({ score }) => score !== null)];
}


/***/ }),

/***/ 2020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   Hq: () => (/* binding */ tokensInBytes),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   gG: () => (/* binding */ inTurns),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yU: () => (/* binding */ someOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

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
/** The first few of a list, for a message. */
function someOf(names, most = 5) {
    return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
/** Joins the parts that are present as paragraphs. */
function sections(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** Text as one word for the shell. */
function shellWord(text) {
    return /^[\w./:@+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
/** Gives nothing for text that is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text.trim());
    }
    catch {
        return undefined;
    }
}
/** The fields of an object of unknown shape. Anything else has none. */
function fieldsOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}
/** Estimates tokens without a tokenizer, which would double the start-up time and fit one provider only. */
function estimateTokens(text) {
    return tokensInBytes(Buffer.byteLength(text));
}
function tokensInBytes(bytes) {
    return Math.ceil(bytes / 3.5);
}
/** Does the work only if `memory` has no result for the key yet. */
function remembered(memory, key, work) {
    if (!memory.has(key))
        memory.set(key, work());
    return memory.get(key);
}
/** A pattern that matches what any of these does, in either letter case. */
function anyOf(...patterns) {
    return new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
}
/** Takes the first of each list, then the second of each, and so on, so that a long list does not crowd out the others. */
function inTurns(lists) {
    const ranked = [...lists].flatMap(list => list.map((item, turn) => ({ item, turn })));
    return ranked.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
function sha256(text, encoding = 'hex') {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest(encoding);
}


/***/ }),

/***/ 2754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ closest)
/* harmony export */ });
/* harmony import */ var damerau_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6917);
/* harmony import */ var damerau_levenshtein__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(damerau_levenshtein__WEBPACK_IMPORTED_MODULE_0__);

/** The known word that `typed` is most likely a slip for, if one is close. */
function closest(typed, known) {
    const word = bare(typed);
    if (word.length > 40)
        return undefined;
    let best;
    let fewest = Math.max(1, Math.floor(word.length / 3)) + 1;
    for (const candidate of known) {
        const slips = damerau_levenshtein__WEBPACK_IMPORTED_MODULE_0___default()(word, bare(candidate)).steps;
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


/***/ }),

/***/ 2221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ dashed),
/* harmony export */   OI: () => (/* binding */ SETTING_NAMES),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   yU: () => (/* binding */ SETTING_GROUPS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* unused harmony export ROWS */
// Plain data with no imports at run time, because `--help` loads it. After a change, run `npm run reference`.
/** The ways in which a value is written, each with its name in `--help`. `kinds.ts` has a reader for each. */
const PLACEHOLDERS = {
    text: 'TEXT',
    name: 'NAME',
    path: 'PATH',
    secret: 'KEY',
    url: 'URL',
    mode: 'MODE',
    proof: 'MODE',
    sandbox: 'MODE',
    boolean: '',
    score: 'SCORE',
    'score-or-off': 'SCORE',
    count: 'N',
    'count-or-zero': 'N',
    dollars: 'USD',
    duration: 'TIME',
    json: 'JSON',
    price: 'IN/OUT',
    list: 'LIST',
    globs: 'GLOBS',
    'globs-or-none': 'GLOBS',
    accounts: 'LIST',
    variables: 'NAMES',
    command: 'COMMAND',
    commands: 'COMMAND',
    branch: 'NAME',
    ref: 'REF',
};
const SETTING_GROUPS = {
    Main: {
        goal: { kind: 'text', about: 'What to change, in plain words.' },
        validate: {
            kind: 'commands',
            about: 'Shell commands, one to a line, that must all exit with 0 for a change to ship.',
        },
        apiKey: {
            kind: 'secret',
            otherwise: '`OPENAI_API_KEY`',
            about: "The endpoint's key. Optional with a `base-url`.",
        },
        baseUrl: {
            kind: 'url',
            otherwise: "`OPENAI_BASE_URL`, else OpenAI's",
            about: 'An OpenAI-compatible endpoint, such as `http://localhost:11434/v1`.',
        },
        model: { kind: 'name', default: 'gpt-6.2-sol', about: 'The model that writes changes.' },
        threshold: {
            kind: 'score',
            default: '7',
            about: 'The lowest score, up to 10, at which a change is kept or passes the gate. A score of 0 always fails.',
        },
    },
    Task: {
        mode: {
            kind: 'mode',
            default: 'auto',
            about: '`run` makes changes and opens a pull request. `propose` and `publish` split that between two jobs. `gate` scores a pull request. `auto` chooses `run` if there is a goal or a request, and otherwise `gate` on a pull request or merge group.',
        },
        goalFile: { kind: 'path', about: 'A file to read in place of `goal`.' },
        trigger: {
            kind: 'name',
            about: 'A word, such as `/reflectdiff`. A comment that starts with it is a request, and so is a label of that name without the slash. A blocked gate names it in its comment.',
        },
        issue: {
            kind: 'count',
            about: 'The number of an issue or pull request to work on, as if a maintainer had asked there. `goal` then adds to the request.',
        },
    },
    Models: {
        reviewModel: { kind: 'name', otherwise: '`model`', about: 'The model that reviews and scores.' },
        applyModel: {
            kind: 'name',
            otherwise: '`model`',
            about: 'The model that places an edit whose lines do not match the file.',
        },
        fallbackModel: { kind: 'name', about: 'The model that takes over a call that keeps failing.' },
        modelOptions: {
            kind: 'json',
            about: 'JSON fields for every request, such as `{"reasoning_effort": "high"}`. Set a field to null to leave it out.',
        },
        modelTimeout: { kind: 'duration', default: '5m', about: 'How long to wait while the endpoint sends nothing.' },
        price: {
            kind: 'price',
            otherwise: 'built in for some models',
            about: 'US dollars per million tokens, as `IN/OUT` or `IN/OUT/CACHED`. For several models, write a line such as `model=2/10` for each.',
        },
    },
    Guidance: {
        instructions: { kind: 'text', about: 'Text that is added to every prompt, as `AGENTS.md` is.' },
        promptsDir: { kind: 'path', about: 'A folder whose files replace the built-in prompts of the same name.' },
        images: { kind: 'list', about: 'Image files to show with the goal.' },
        selfReflect: {
            kind: 'boolean',
            default: 'true',
            about: 'Have the judge score the changes. If this is off, there is no score, commit status or auto-merge, and the gate cannot run.',
        },
    },
    Scope: {
        workingDirectory: { kind: 'path', default: '.', about: 'The repository, or one package in it.' },
        paths: { kind: 'globs', otherwise: 'every file', about: 'Globs of the files that may be edited.' },
        exclude: {
            kind: 'globs',
            about: 'Globs of files that are never shown or edited, in addition to those in `.gitignore` and `.gptignore`.',
        },
        protectedPaths: {
            kind: 'globs-or-none',
            default: '.github/**',
            about: 'Globs of files that are shown but never edited. Your list replaces the default, and `none` protects nothing.',
        },
    },
    Commands: {
        prepare: {
            kind: 'commands',
            about: 'Commands run first. Their output goes to the writer, and their edits are the first change.',
        },
        format: {
            kind: 'command',
            about: 'A formatter run before review. `{files}` becomes the changed paths, quoted.',
        },
        regenerate: {
            kind: 'commands',
            about: 'Commands run on the kept changes before validation. Their edits ship.',
        },
        validateEnv: { kind: 'variables', about: 'Variables named like secrets that commands may still see.' },
        validateTimeout: { kind: 'duration', default: '20m', about: 'How long each command may take.' },
        maxRepairs: {
            kind: 'count-or-zero',
            default: '2',
            about: 'How often the writer may try to repair a failed validation.',
        },
        proof: {
            kind: 'proof',
            default: 'report',
            about: "`report` checks that a change's tests fail without the rest of it. `require` also drops a change whose tests pass either way. `off` skips the check.",
        },
        modelCommands: {
            kind: 'boolean',
            otherwise: 'true, but false in the gate',
            about: 'Let the writer and the judge run commands of their own. They can do so only in the sandbox.',
        },
        sandbox: {
            kind: 'sandbox',
            default: 'on',
            about: '`on` runs every command in the sandbox. `offline` also cuts `format` and `validate` off from the network. `off` runs commands with your own access.',
        },
    },
    Budget: {
        rounds: {
            kind: 'count',
            default: '1',
            about: 'The most times to work on the goal, each time on the last result. The run stops early when nothing changes.',
        },
        contextTokens: { kind: 'count', default: '60000', about: 'The most tokens in one request.' },
        lookUps: {
            kind: 'count-or-zero',
            default: '4',
            about: 'How many times the writer or the judge may search and read before it must answer.',
        },
        maxTokens: { kind: 'count', default: '1000000', about: 'The most tokens in the whole run.' },
        maxCost: {
            kind: 'dollars',
            otherwise: 'no limit',
            about: 'The most US dollars in the whole run. Every model needs a known `price`.',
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
            about: 'The token for pushes to `origin` and calls to `GITHUB_API_URL`.',
        },
        branch: {
            kind: 'branch',
            otherwise: '`reflectdiff/<slug>-<hash>`',
            about: 'The branch to push. The default follows from goal, base and scope, so a rerun finds it.',
        },
        base: {
            kind: 'ref',
            otherwise: 'the checked-out branch',
            about: 'The branch to merge into, or the ref that a local gate compares with.',
        },
        labels: { kind: 'list', about: 'Labels to add.' },
        reviewers: { kind: 'accounts', about: 'Users, or teams as `org/team`, to ask for a review.' },
        draft: { kind: 'boolean', default: 'false', about: 'Open as a draft.' },
        signCommits: { kind: 'boolean', default: 'false', about: 'Have GitHub create and sign the commits.' },
        autoMergeThreshold: {
            kind: 'score-or-off',
            otherwise: 'off',
            about: 'Turn on auto-merge at this score or above, if validation ran and passed.',
        },
        maxOpenPrs: {
            kind: 'count-or-zero',
            default: '5',
            about: "Open no new pull request while this many of Reflectdiff's are open.",
        },
        dryRun: {
            kind: 'boolean',
            default: 'false',
            about: 'Save the patch and report, put your files back, and write nothing to GitHub.',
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
            about: 'The lowest score at which a suggestion is shown. `off` turns suggestions off.',
        },
        overrideLabel: { kind: 'name', about: 'A label with which a maintainer lets one head commit pass.' },
    },
};
const { Main, Task, Models, Guidance, Scope, Commands, Budget, Gate } = SETTING_GROUPS;
const ROWS = {
    ...Main,
    ...Task,
    ...Models,
    ...Guidance,
    ...Scope,
    ...Commands,
    ...Budget,
    ...SETTING_GROUPS['Pull request'],
    ...Gate,
};
const SETTINGS = ROWS;
const SETTING_NAMES = Object.keys(SETTINGS);
/** `maxRepairs` in the library is `max-repairs` in a workflow and on the command line. */
function dashed(name) {
    return name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
}


/***/ }),

/***/ 6928:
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
/** A word of a shell command, with its quotes and substitutions. */
const WORD = String.raw `(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\([^()]*\)|\\.|[^\s"'\\;&|<>()#])+`;
const BUILT_IN = String.raw `(?:cd|pushd|popd|export|unset|source|\.|set|shopt|umask|ulimit|eval|(?:nvm|fnm|sdk) use|conda activate)`;
const SETTING = String.raw `(?:${BUILT_IN}(?:\s+${WORD})*|\w+=(?:${WORD})?(?:\s+\w+=(?:${WORD})?)*)(?:\s*[12]?>\s*${WORD})*`;
/** A line that does nothing but change its own shell, such as `cd sub` or `export CI=1`. The group leaves out a comment. */
const ONLY_SETS = new RegExp(String.raw `^(${SETTING}(?:\s*(?:&&|;)\s*${SETTING})*(?:\s*\|\|\s*exit(?: \d+)?)?)\s*;?(?:\s+#.*)?$`);
/**
 * One command a line. A backslash continues a line, and a comment is no command: it would pass as validation.
 * Each command gets a shell of its own, so a line that only sets its shell up is put before each later one.
 */
function readCommands(text) {
    const lines = text
        .replace(/\r\n?/g, '\n')
        .replace(/^[ \t]*#.*$/gm, '')
        .replace(/(?<!\\)\\\n/g, '')
        .split('\n')
        .map(line => line.trim())
        .filter(Boolean);
    let setUp = '';
    return lines.flatMap((line, at) => {
        const setting = at < lines.length - 1 && ONLY_SETS.exec(line)?.[1];
        if (!setting)
            return setUp + line;
        // `-e` overlooks a failure on the left of `&&`.
        setUp += `${setting}${setting.includes('&&') ? ' || exit' : ''}; `;
        return [];
    });
}
/** The rules of `git check-ref-format --branch`. */
function isBranchName(name) {
    return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)|^(@|HEAD|)$/u.test(name);
}


/***/ })

};
