export const id = 465;
export const ids = [465];
export const modules = {

/***/ 3263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ objectId),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema),
/* harmony export */   fN: () => (/* binding */ score),
/* harmony export */   ht: () => (/* binding */ usageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2311);

const objectId = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'must be a git object id');
const score = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(10).nullable();
const editHash = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[\w-]{1,64}$/);
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().min(0);
/** A name from a list that later releases may extend, and that is only ever displayed. */
function label() {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY(value => typeof value === 'string' && /^[a-z][a-z-]{0,39}$/.test(value));
}
const validation = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tree: objectId,
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'failed', 'altered', 'not-validated']),
    commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        command: text,
        exitCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nullable(),
        timedOut: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
        output: text,
        seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    })),
    altered: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
});
const change = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: text,
    summary: text,
    category: text,
    why: text,
    placements: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: text, hunk: count, step: label(), line: count })),
    findings: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: label(), path: text, detail: text })),
    verdicts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: text, path: text, line: count, decision: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['apply', 'ignore', 'rework']), reason: text })),
    reworks: count,
    repairs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    diff: text,
    added: count,
    removed: count,
    edits: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(editHash),
    score,
    scoreReason: text.nullable(),
});
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['changed', 'no-change', 'skipped', 'rejected', 'validation-failed']),
    reason: text,
    rounds: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        parentTree: objectId,
        tree: objectId,
        model: text,
        changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).min(1),
        score,
        validation,
        failedValidations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(validation),
    })),
    dropped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change.extend({ stage: label(), reason: text })),
    failedValidation: validation.optional(),
    baseValidation: validation.optional(),
});
const spend = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    calls: count,
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0),
    cost: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).nullable(),
    estimated: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ total: spend, steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(label(), spend) });


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qi: () => (/* binding */ createOctokit),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3848);
/* harmony import */ var _core_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4819);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8129);





const SILENCE_LIMIT = 60_000;
/** A client for `GITHUB_API_URL` that waits out rate limits and repeats only the requests that are safe to repeat. */
async function createOctokit(options) {
    const { token, env, notify, signal } = options;
    const [{ getOctokit }, { default: undici }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413)), __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19))]);
    const baseUrl = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .apiUrlOf */ .po)(env);
    const url = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .httpUrl */ .q3)(baseUrl);
    if (!url)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`);
    const timeouts = { headersTimeout: SILENCE_LIMIT, bodyTimeout: SILENCE_LIMIT };
    const proxy = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U9)(url.hostname) ? undefined : (0,_core_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .i)(url, env);
    const dispatcher = proxy ? new undici.ProxyAgent({ uri: proxy.href, ...timeouts }) : new undici.Agent(timeouts);
    const fetch = (input, init) => undici.fetch(input, { ...init, dispatcher });
    const silent = () => undefined;
    const log = { debug: silent, info: silent, warn: silent, error: silent };
    const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } });
    octokit.hook.wrap('request', (request, endpoint) => (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .withRetries */ .LH)(async () => request(endpoint), { repeatable: endpoint.method !== 'POST', notify, signal }));
    return octokit;
}
/** The repository that API calls are about. */
function repositoryOf(env, originUrl) {
    const web = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .httpUrl */ .q3)(originUrl);
    if (web && !env.GITHUB_API_URL && !(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnGitHub */ .ll)(web, {})) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`);
    }
    const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '');
    // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
    const checkedOut = web?.protocol === 'https:' && (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnGitHub */ .ll)(web, env) && path.split('/').length === 3;
    const name = checkedOut ? path : env.GITHUB_REPOSITORY || path;
    const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.');
    return { owner, repo };
}
/** The HTTP status of a failed request, when there was an answer. */
function statusOf(error) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .responseOf */ .lR)(error)?.status;
}
/** Says what a failed request means. `permissionLine` is what it needs in a workflow, such as `statuses: write`. */
function explain(error, permissionLine) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC)
        return error;
    const status = statusOf(error);
    const said = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, '')), 300);
    const { method = '', url = '' } = error?.request ?? {};
    const request = url ? `${method} ${(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .httpUrl */ .q3)(url)?.pathname ?? url}` : 'a request';
    const happened = status
        ? `GitHub answered ${request} with ${status} (${said})`
        : `${request} to GitHub failed (${said})`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${happened}. ${advice(error, permissionLine)}`.trim(), { cause: error });
}
function advice(error, permissionLine) {
    const status = statusOf(error);
    if (/not permitted to create or approve pull requests/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, and run again.';
    }
    if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .rateLimitWait */ .hD)(error) !== undefined)
        return 'The rate limit is spent: run again once it has reset.';
    if (status === 401)
        return 'The token in `github-token` is wrong or has expired: give a fresh one.';
    const grant = `\`${permissionLine}\` to the workflow's \`permissions\`, or give the token that permission.`;
    if (status === 403)
        return `Add ${grant}`;
    if (status === 404)
        return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`;
    if (status === undefined)
        return 'Check GITHUB_API_URL and the network, and run again.';
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .isTransient */ .dg)(error) ? 'Run again later.' : '';
}


/***/ }),

/***/ 8129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ withRetries),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   hD: () => (/* binding */ rateLimitWait),
/* harmony export */   lR: () => (/* binding */ responseOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
// Octokit's plugins are not used here: one repeats a POST that may have succeeded, and the other spaces all writes by
// one to three seconds and cannot be cancelled while it waits.


const ATTEMPTS = 4;
const FIRST_PAUSE = 200;
const LONGEST_WAIT = 5 * 60_000;
function responseOf(error) {
    return error?.response;
}
/** An outage or a lost connection. The request may or may not have taken effect. */
function isTransient(error) {
    // Octokit gives a lost connection the status 500 too.
    const status = error?.status ?? 0;
    return status === 408 || (status >= 500 && status !== 501);
}
/** How many milliseconds GitHub wants us to wait, when the error is a rate limit. */
function rateLimitWait(error) {
    const response = responseOf(error);
    if (response?.status !== 403 && response?.status !== 429)
        return undefined;
    const asked = retryAfter(error);
    if (asked !== undefined)
        return asked;
    const reset = Number(response.headers['x-ratelimit-reset']);
    if (response.headers['x-ratelimit-remaining'] === '0' && reset)
        return Math.max(reset * 1000 - Date.now(), 0) + 1000;
    return response.status === 429 || /rate limit|abuse detection/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) ? 60_000 : undefined;
}
function retryAfter(error) {
    const header = responseOf(error)?.headers['retry-after'];
    if (!header)
        return undefined;
    const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
/** Waits out rate limits, which refuse a request before it has any effect. After an outage, only `repeatable` work runs again. */
async function withRetries(work, { repeatable, notify, signal }) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const limit = rateLimitWait(error);
            const backoff = repeatable && isTransient(error) ? (retryAfter(error) ?? FIRST_PAUSE * 3 ** (attempt - 1)) : undefined;
            const wait = limit ?? backoff;
            if (wait === undefined || wait > LONGEST_WAIT || attempt === ATTEMPTS)
                throw error;
            if (limit !== undefined) {
                notify({
                    type: 'step',
                    step: 'github',
                    message: `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`,
                });
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal });
        }
    }
}


/***/ }),

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EQ: () => (/* binding */ repeatable),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   hB: () => (/* binding */ needing),
/* harmony export */   jV: () => (/* binding */ postStatus)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6584);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8129);



/** Turns a failure into a Fault that names the permission which the work needs. */
async function needing(permissionLine, work) {
    try {
        return await work;
    }
    catch (error) {
        throw (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error, permissionLine);
    }
}
/** For a POST that does no harm when it takes effect twice. */
function repeatable({ notify, signal }, work) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .withRetries */ .LH)(work, { repeatable: true, notify, signal });
}
async function postStatus(api, { url, description, ...status }) {
    const fields = { ...api.name, ...status, description: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(description, 140), target_url: url };
    await needing('statuses: write', repeatable(api, () => api.octokit.rest.repos.createCommitStatus(fields)));
}
/** Someone whose permission the token may not look up counts as having none. */
async function canWrite({ octokit, name }, username) {
    try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username });
        return ['write', 'maintain', 'admin', 'owner'].includes(data.permission);
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403 || (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404)
            return false;
        throw (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error, 'contents: read');
    }
}


/***/ }),

/***/ 1323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   hi: () => (/* binding */ obstacleAbove)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5459);



/** What is at a path under `root`. Nothing means that a file may be created there. */
function readEntry(root, path) {
    try {
        const refused = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsafePath */ .Kc)(path) ?? obstacleAbove(root, path);
        if (refused)
            return { refused };
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const stats = statOf(file);
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return { refused: 'is a symbolic link' };
        if (stats.isDirectory())
            return { refused: holdsRepository(file) ? 'is a submodule' : 'is a folder' };
        if (!stats.isFile())
            return { refused: 'is not a regular file' };
        if (stats.size > _patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ)
            return { refused: `is larger than ${_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ / 1024 / 1024} MiB` };
        const decoded = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
        return decoded ? { ...decoded, executable: (stats.mode & 0o100) !== 0 } : { refused: 'is a binary file' };
    }
    catch (error) {
        return { refused: `cannot be read (${codeOf(error)})` };
    }
}
/** Why the folders on the way to a path are no place to write in. */
function obstacleAbove(root, path) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return `is behind the symbolic link ${folder}`;
        if (!stats.isDirectory())
            return `is inside ${folder}, which is a file`;
        if (holdsRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))
            return `is inside the submodule ${folder}`;
    }
    return undefined;
}
/** Does not follow a link. Gives nothing for a missing path, even one that could not exist. */
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch (error) {
        if (codeOf(error) === 'ENOTDIR' || codeOf(error) === 'ENAMETOOLONG')
            return undefined;
        throw error;
    }
}
/** A system error's name, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}
function holdsRepository(folder) {
    return statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) !== undefined;
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ splitNul),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   lD: () => (/* binding */ createGit),
/* harmony export */   ps: () => (/* binding */ LINK),
/* harmony export */   xU: () => (/* binding */ gitOver)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4724);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);




/** The modes that git gives a symbolic link and a submodule. */
const LINK = '120000';
const SUBMODULE = '160000';
class GitFailure extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC {
    exitCode;
    stderr;
    stdout;
    constructor(command, exitCode, stderr, stdout) {
        super(`git ${command} failed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(stderr) || `exit code ${exitCode}`, 1000)}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
        this.stdout = stdout;
    }
}
/** What a surrounding git, such as one running a hook, sets to point at its own repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|CONFIG|CONFIG_PARAMETERS)$/;
const OUTPUT_VARIABLE = /^GIT_(\w+_PATHSPECS|EXTERNAL_DIFF|DIFF_OPTS|TRACE\w*|CURL_VERBOSE|REDIRECT_\w+)$/;
const FIXED_VARIABLES = {
    GIT_ASKPASS: '',
    GIT_TERMINAL_PROMPT: '0',
    GCM_INTERACTIVE: 'never',
    GIT_LITERAL_PATHSPECS: '1',
    // Otherwise `git status` rewrites the user's index.
    GIT_OPTIONAL_LOCKS: '0',
    // Some failures are told apart by their English message.
    LANGUAGE: 'C',
};
const FIXED_CONFIG = Object.entries({
    'core.hooksPath': '/dev/null',
    'core.fsmonitor': 'false',
    'color.ui': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
});
function createGit(directory, env, signal) {
    const bytes = async (args, options = {}) => {
        signal?.throwIfAborted();
        const variables = gitEnvironment(env, options);
        const { exitCode, stdout, stderr } = await execute(directory, args, variables, options.input ?? '', signal);
        signal?.throwIfAborted();
        if (exitCode === 0 || options.allowExit?.includes(exitCode))
            return stdout;
        if (/spawn git ENOENT/.test(stderr))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('git was not found. Install it, and put it on the PATH.');
        throw new GitFailure(args[0] ?? '', exitCode, stderr, stdout.toString());
    };
    return gitOver(bytes);
}
function gitOver(bytes) {
    return { bytes, text: async (args, options) => (await bytes(args, options)).toString() };
}
function configOf({ config = {} }) {
    return Array.isArray(config) ? config : Object.entries(config);
}
/** The fields of a listing made with `-z`. */
function splitNul(output) {
    return output.split('\0').slice(0, -1);
}
function gitEnvironment(env, options) {
    const variables = {};
    for (const [name, value] of Object.entries(env)) {
        if (value !== undefined && !REPOSITORY_VARIABLE.test(name) && !OUTPUT_VARIABLE.test(name))
            variables[name] = value;
    }
    let count = Number(variables.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_CONFIG, ...configOf(options)]) {
        variables[`GIT_CONFIG_KEY_${count}`] = key;
        variables[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...variables, ...FIXED_VARIABLES, ...options.env, GIT_CONFIG_COUNT: String(count) };
}
async function execute(directory, args, variables, input, signal) {
    let result;
    // A signal of its own, so that many commands at once do not pile listeners on the run's.
    const abort = AbortSignal.any(signal ? [signal] : []);
    try {
        await (0,simple_git__WEBPACK_IMPORTED_MODULE_1__/* .simpleGit */ .Lp)({
            baseDir: directory,
            abort,
            // The environment and the configuration come from the user and from us, never from a repository or a model.
            allowEnvironment: Object.keys(variables),
            allowConfig: ['*'],
            unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
            // The default stops reading 50 ms after the exit, which can cut a long output short on a busy machine.
            completion: { onClose: true, onExit: false },
            input: () => Buffer.from(input),
            errors(_, { exitCode, stdOut, stdErr }) {
                result = { exitCode: exitCode ?? -1, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
                // Emptied so that simple-git does not also turn a large output into a string.
                stdOut.length = 0;
                return undefined;
            },
        })
            .env(variables)
            .outputHandler((_, stdout, stderr) => {
            // simple-git sleeps 50 ms after a command that printed nothing. An empty chunk counts as output.
            stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
            // A cancelled git can leave a helper, waiting on a server, that holds these open.
            for (const stream of [stdout, stderr])
                (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.addAbortSignal)(abort, stream).on('error', () => { });
        })
            .raw([...args]);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`git ${args[0]} could not be run in ${directory}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
    return result;
}


/***/ }),

/***/ 6778:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ignoreFilesIn),
/* harmony export */   s: () => (/* binding */ ignoreFilesOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8999);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9390);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4198);






/** The ignore files among these paths, as they are on disk. */
function ignoreFilesOnDisk(root, paths) {
    return [...new Set(paths.filter(_core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreNameOf */ .jJ))].flatMap(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false })?.isFile() ? decode(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) : [];
    });
}
/** The ignore files among these paths, as a commit has them. */
async function ignoreFilesIn(git, commit, paths) {
    const wanted = [...new Set(paths.filter(_core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreNameOf */ .jJ))];
    const blobs = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .readBlobs */ .b4)(git, wanted.map(path => `${commit}:${path}`));
    return wanted.flatMap(path => {
        const bytes = blobs.get(`${commit}:${path}`);
        return bytes ? decode(path, bytes) : [];
    });
}
function decode(path, bytes) {
    return (0,_core_ignore_files_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(bytes, { name: path }));
}


/***/ }),

/***/ 7293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ fetchChangedFiles),
/* harmony export */   l: () => (/* binding */ withAccess)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1064);


// A partial clone, such as actions/checkout makes for `sparse-checkout`, fetches a file's content when it is first read.
/** Lets the commands that only read objects fetch them with the token. No command that can run a filter gets it. */
function withAccess(repository, access) {
    if (!access.token)
        return repository;
    const { git } = repository;
    let granted;
    const bytes = async (args, options = {}) => {
        const onlyReads = args[0] === 'diff-tree' || (args[0] === 'cat-file' && !args.includes('--filters'));
        if (!onlyReads)
            return git.bytes(args, options);
        granted ??= isPartial(git).then(partial => (partial ? (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .authorization */ .it)(git, access) : []));
        return git.bytes(args, { ...options, config: [...(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .configOf */ .W1)(options), ...(await granted)] });
    };
    return { ...repository, git: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOver */ .xU)(bytes) };
}
/** Counting the changed lines has git fetch the files in one request. Reading them would make one for each. */
async function fetchChangedFiles(git, { mergeBase, head }) {
    if (await isPartial(git))
        await git.text(['diff-tree', '-r', '--shortstat', mergeBase, head]);
}
async function isPartial(git) {
    return (await git.text(['config', '--bool', 'remote.origin.promisor'], { allowExit: [1] })).trim() === 'true';
}


/***/ }),

/***/ 1064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _8: () => (/* binding */ MissingOnOrigin),
/* harmony export */   hh: () => (/* binding */ createRemote),
/* harmony export */   it: () => (/* binding */ authorization)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3848);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4198);







/** A ref or a commit that was asked for is not there. */
class MissingOnOrigin extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC {
}
const ATTEMPTS = 3;
const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i;
const TRANSIENT = /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed out|internal server error|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i;
const DENIED = /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i;
/** The configuration that sends the token to origin, if that is on the same GitHub. */
async function authorization(git, { token, env }, flags = []) {
    const url = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)((await git.text(['remote', 'get-url', ...flags, 'origin'])).trim());
    if (!token || !url || !(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(url, env))
        return [];
    const key = `http.${url.origin}${url.pathname}.extraheader`;
    // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
    return [
        [key, ''],
        [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ];
}
function createRemote({ git }, access) {
    const configs = new Map();
    async function talk(command, args) {
        const direction = command === 'push' ? '--push' : '';
        if (!configs.has(direction))
            configs.set(direction, authorization(git, access, direction ? [direction] : []));
        const config = [
            ...(await configs.get(direction)),
            ['remote.origin.mirror', 'false'],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '300'],
        ];
        for (let attempt = 1;; attempt++) {
            try {
                return await git.text([command, ...args], { config });
            }
            catch (error) {
                if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi) || attempt === ATTEMPTS || !isTransient(outputOf(error)))
                    throw error;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(attempt * (100 + Math.random() * 200));
            }
        }
    }
    function listing(args) {
        return talk('ls-remote', args).catch((error) => {
            throw explainFailure(error, 'read from origin', 'contents: read');
        });
    }
    async function list(refs) {
        // With --heads the server leaves out tags and pull refs, of which there can be very many.
        const only = refs.every(ref => ref.startsWith('refs/heads/')) ? ['--heads'] : [];
        const lines = await listing([...only, 'origin', ...refs]);
        const pairs = lines.split('\n').map(line => line.split('\t').reverse());
        return new Map(pairs.filter(([ref]) => refs.includes(ref)));
    }
    return {
        list,
        async url() {
            return (await git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined;
        },
        async defaultBranch() {
            return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await listing(['--symref', 'origin', 'HEAD']))?.[1];
        },
        async fetch(wanted, { depth } = {}) {
            if (wanted.length === 0)
                return [];
            const shallow = depth !== undefined && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isShallow */ .fE)(git));
            // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
            const folder = `refs/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
            const refs = wanted.map((_, index) => `${folder}/${index}`);
            try {
                await talk('fetch', [
                    ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
                    ...(shallow ? [`--depth=${depth}`] : []),
                    'origin',
                    ...wanted.map((source, index) => `+${source}:${refs[index]}`),
                ]);
                return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n');
            }
            catch (error) {
                throw explainFailure(error, `fetch ${wanted.join(', ')} from origin`, 'contents: read');
            }
            finally {
                await git.text(['update-ref', '--stdin'], {
                    input: `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`,
                });
            }
        },
        async push(branch, { from, to }) {
            const ref = `refs/heads/${branch}`;
            try {
                await talk('push', [
                    ...['--porcelain', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'],
                    `--force-with-lease=${ref}:${from ?? ''}`,
                    'origin',
                    `${to}:${ref}`,
                ]);
                return true;
            }
            catch (error) {
                // The branch itself says what happened: the answer to a push that worked can get lost.
                const now = await list([ref]).then(heads => heads.get(ref), () => from);
                if (now === from)
                    throw explainFailure(error, `push ${branch} to origin`, 'contents: write');
                return now === to;
            }
        },
    };
}
function isTransient(output) {
    return TRANSIENT.test(output) && !MISSING.test(output) && !DENIED.test(output);
}
function outputOf(failure) {
    return `${failure.stderr}\n${failure.stdout}`;
}
function explainFailure(error, action, permissionLine) {
    if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi))
        return error;
    const output = outputOf(error).replace(/(\w:\/\/)[^\s/@]+@/g, '$1');
    let advice = 'Check the remote and the network, and run again.';
    if (/refusing to allow .* workflow/i.test(output)) {
        advice = 'This token may not change workflows: keep `.github/**` in `protected-paths`, or use one that may.';
    }
    else if (/verified signature|signed commit/i.test(output)) {
        advice = 'The branch takes only signed commits: set `sign-commits: true`.';
    }
    else if (DENIED.test(output)) {
        advice = `Add \`${permissionLine}\` to the workflow's \`permissions\`, or give a fresh token with that permission.`;
    }
    else if (/remote rejected/.test(output)) {
        advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow.";
    }
    const Failure = MISSING.test(output) ? MissingOnOrigin : _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC;
    return new Failure(`Could not ${action} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(output), 500)}). ${advice}`);
}


/***/ }),

/***/ 4198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ listUncommitted),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);



async function openRepository(directory, env, signal) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not a folder. Check working-directory.`);
    }
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(directory, env, signal);
    const where = ['--show-toplevel', '--show-prefix', '--absolute-git-dir'];
    const [facts, ref] = await Promise.all([
        git.text(['rev-parse', ...where, '--quiet', '--verify', 'HEAD^{commit}'], { allowExit: [1] }),
        git.text(['symbolic-ref', '--quiet', 'HEAD'], { allowExit: [1] }),
    ]).catch((error) => {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailure */ .Xi) || !/not a git repository|in a work tree/.test(error.stderr))
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not in a git repository's working tree. Run "git init", or in a workflow add actions/checkout first.`);
    });
    const [root = '', prefix = '', gitDir = '', head] = facts.split('\n');
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    return { git: (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(root, env, signal), root, prefix, gitDir, head: head || undefined, branch };
}
async function isShallow(git) {
    return (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}
/** Reads many blobs with one process. An id may be any name of one, such as `HEAD:path`. A missing one is left out. */
async function readBlobs(git, ids) {
    const blobs = new Map();
    const wanted = [...new Set(ids)].filter(id => !id.includes('\n'));
    if (wanted.length === 0)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch'], { input: `${wanted.join('\n')}\n` });
    let offset = 0;
    for (const id of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
        if (type === 'blob')
            blobs.set(id, output.subarray(start, start + Number(size)));
        offset = type ? start + Number(size) + 1 : start;
    }
    return blobs;
}
/** The paths that differ from the last commit, among `paths` or anywhere. Ignored files and submodules are left out. */
async function listUncommitted(git, paths = []) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
    const uncommitted = { tracked: [], untracked: [] };
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNul */ .K5)(await git.text(['status', ...options, '--', ...paths]))) {
        uncommitted[line.startsWith('??') ? 'untracked' : 'tracked'].push(line.slice(3));
    }
    return uncommitted;
}


/***/ }),

/***/ 6412:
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

/***/ 877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ fit)
/* harmony export */ });
const SEPARATOR = '\n\n';
const NOTICE = '_Shortened to fit. The JSON report has everything._';
/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
function fit(blocks, limit) {
    const forms = blocks.map(block => (typeof block === 'string' ? [block] : block));
    const chosen = forms.map(([fullest = '']) => fullest);
    let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length);
    if (size <= limit)
        return join(chosen);
    size += sizeOf(NOTICE);
    const choose = (index, text) => {
        if (text === undefined || size <= limit)
            return;
        size += sizeOf(text) - sizeOf(chosen[index] ?? '');
        chosen[index] = text;
    };
    const levels = forms.reduce((most, { length }) => Math.max(most, length), 0);
    for (let level = 1; level < levels; level++) {
        for (let index = forms.length - 1; index >= 0; index--)
            choose(index, forms[index]?.[level]);
    }
    for (let index = forms.length - 1; index > 0; index--)
        choose(index, '');
    return join(size <= limit ? [...chosen, NOTICE] : chosen);
}
function sizeOf(text) {
    return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length;
}
function join(texts) {
    return texts.filter(text => text !== '').join(SEPARATOR);
}


/***/ }),

/***/ 2930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XZ: () => (/* binding */ describeVerdict),
/* harmony export */   gM: () => (/* binding */ renderVerdict),
/* harmony export */   wQ: () => (/* binding */ renderComment)
/* harmony export */ });
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(877);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4285);





const SUMMARY_LIMIT = 800_000;
const MOST_ROWS = 50;
const HEADINGS = {
    passed: '✅ Reflectdiff gate: passed',
    blocked: '❌ Reflectdiff gate: blocked',
    error: '⚠️ Reflectdiff gate: error',
};
/** For the job summary, which states the status and the reason itself. */
function renderVerdict(verdict) {
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .U)([coverage(verdict), ...body(verdict, 3000)], SUMMARY_LIMIT);
}
/** For the pull request. A rerun gives the same text, so it says nothing of what was reused. */
function renderComment(verdict, limit) {
    const head = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(`### ${HEADINGS[verdict.status]}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(verdict.reason, 1000), coverage(verdict));
    return (0,_fit_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .U)([head, ...body(verdict, MOST_ROWS)], limit);
}
/** Plain text, for a terminal. The caller states the status and the reason. */
function describeVerdict(verdict) {
    const { parts, findings, unread, leftOut, suggestions } = verdict;
    const list = (title, lines) => {
        const rest = lines.length > MOST_ROWS ? [`and ${lines.length - MOST_ROWS} more, which the JSON report has`] : [];
        return lines.length === 0 ? '' : [title, ...lines.slice(0, MOST_ROWS), ...rest].join('\n').replaceAll('\n', '\n  ');
    };
    const scored = (score, text) => `${String(score).padStart(2)}/10  ${text}`;
    const indented = (text) => `\n${text.trimEnd()}`.replaceAll('\n', '\n       ');
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(list('Scores, lowest first:', parts.map(part => scored(part.score, places(part).join(', ')) + indented((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(part.reason)))), list('Found without a model:', findings.map(({ path, detail }) => `${path}: ${detail}`)), list('Not read:', unread), list('Left out by rule:', leftOut.map(({ path, reason }) => `${path} ${reason}`)), list('Suggestions, best first:', suggestions.map(({ score, category, summary, why, diff }) => scored(score, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${category}: ${summary}`)) + indented(`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(why)}\n${diff}`))));
}
function coverage({ head, mergeBase, files, parts, leftOut, unread }) {
    const commit = `Commit ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(head.slice(0, 12))}`;
    if (mergeBase === null)
        return `${commit} was not read.`;
    const missed = new Set([...unread, ...leftOut.map(({ path }) => path)]);
    const counts = [
        `${files - missed.size} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(files, 'changed file')} read in full`,
        leftOut.length > 0 && `${leftOut.length} left out by rule`,
        unread.length > 0 && `**${unread.length} not read**`,
    ];
    const rule = parts.length > 1 ? ` The lowest of ${parts.length} scores counts.` : '';
    return `${commit} against ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(mergeBase.slice(0, 12))}: ${counts.filter(Boolean).join(', ')}.${rule}`;
}
function body(verdict, most) {
    const { parts, threshold, unread, leftOut, findings } = verdict;
    const low = parts.filter(({ score }) => !(0,_core_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .meets */ .D)(score, threshold));
    const rest = parts.slice(low.length);
    const shrinking = (count, render) => count === 0 ? '' : [render(most), render(10), render(3)];
    const folded = (title, lines) => shrinking(lines.length, rows => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(`${title} (${lines.length})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, rows)));
    return [
        shrinking(low.length, rows => table(low, rows)),
        folded('Not read', unread.map(path)),
        folded('Left out by rule', leftOut.map(omission => `${path(omission.path)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(omission.reason, 100)}`)),
        folded('Found without a model', findings.map(finding => `${path(finding.path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(finding.detail, 200)}`)),
        ...suggestionBlocks(verdict.suggestions),
        shrinking(rest.length, rows => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(`Scores that meet the threshold (${rest.length})`, table(rest, rows))),
    ];
}
function table(parts, most) {
    const rows = parts
        .slice(0, most)
        .map(part => `| ${part.score}/10 | ${places(part).map(path).join('<br>')} | ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(part.reason, 500)} |`);
    const more = parts.length > most && `And ${parts.length - most} more.`;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(['| Score | Where | Why |', '| --- | --- | --- |', ...rows].join('\n'), more);
}
/** The cited lines, then the part's other files. */
function places({ paths, lines }) {
    const others = paths.filter(each => !lines.some(cited => cited.path === each));
    return [...lines.slice(0, 3).map(cited => `${cited.path}:${cited.line}`), ...others];
}
/** By category, in the order of each category's best suggestion. */
function suggestionBlocks(suggestions) {
    const categoryOf = ({ category }) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(category).toLowerCase() || 'other';
    return [...new Set(suggestions.map(categoryOf))].flatMap(category => suggestions
        .filter(suggestion => categoryOf(suggestion) === category)
        .map(({ score, summary, why, diff, ...place }, index) => {
        const heading = index === 0 && `#### Suggestions: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(category, 40)}`;
        const line = `${score}/10 · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(summary, 200)} · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(`${place.path}:${place.line}`, 200)}`;
        const forms = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(why), (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(diff, 'diff'))), `- ${line}`];
        return forms.map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .sections */ .V0)(heading, form));
    }));
}
function path(name) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(name, 200));
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6412);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that the forge or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}


/***/ }),

/***/ 5330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ parseChangeReply)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5459);


const CUT_OFF = 'The reply ended before its first change was complete. Answer again, with fewer and smaller changes.';
const NOT_CLOSED = 'The change has no diff that ends in </diff>, so it may be incomplete. Answer again, closing every tag.';
function parseChangeReply({ text: raw, cutOff }) {
    const text = raw.replaceAll('\r\n', '\n');
    const blocks = blocksIn(text);
    if (blocks.length > 0) {
        const last = blocks.at(-1);
        // A cut-off change may have had more diffs to come, so only its closing tag proves it whole.
        const unfinished = last && (last.broken || (cutOff && !last.closed)) ? last : undefined;
        const drafts = blocks.filter(block => block !== unfinished).map(toDraft);
        if (drafts.length === 0)
            return { problem: cutOff ? CUT_OFF : NOT_CLOSED };
        if (drafts.some(draft => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(draft.edit))) {
            return { value: { kind: 'changes', drafts, unfinished: unfinished && toDraft(unfinished) } };
        }
        return { problem: 'No <change> holds a diff. Put one, with its --- and +++ lines, between <diff> and </diff>.' };
    }
    if ((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(text)) {
        return cutOff
            ? { problem: CUT_OFF }
            : { value: { kind: 'changes', drafts: [toDraft({ fields: {}, diffs: [text] })] } };
    }
    const paths = /<need-files>([^]*?)<\/need-files>/i.exec(text)?.[1]?.split('\n').map(barePath).filter(Boolean);
    if (paths?.length)
        return { value: { kind: 'need-files', paths } };
    const nothing = /<no-change>([^]*?)<\/no-change>|<no-change\s*\/>/i.exec(text);
    if (nothing)
        return { value: { kind: 'no-change', reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(nothing[1] ?? ''), 500) } };
    return { problem: cutOff ? CUT_OFF : 'The reply holds no <change> with a diff, no <no-change> and no <need-files>.' };
}
function barePath(line) {
    return line.trim().replace(/^[-*]\s+|[`"]/g, '');
}
function toDraft({ fields, diffs }) {
    return {
        summary: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(fields.summary ?? ''), 200),
        category: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(fields.category ?? '').toLowerCase(), 30) || 'other',
        why: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(fields.why?.trim() ?? '', 2000),
        edit: diffs.map(diff => diff.replace(/^\s*<!\[CDATA\[([^]*)\]\]>\s*$/, '$1')).join('\n'),
        dependsOn: (fields['depends-on']?.match(/\d+/g) ?? []).map(Number),
    };
}
function blocksIn(text) {
    const blocks = [];
    const opening = /<change(?:\s[^<>\n]*)?>(?=\s*(?:<[\w-]+>|$))/gi;
    for (let end = 0, match; (match = opening.exec(text));) {
        // Within a bare diff or a SEARCH block, the tag is a line of some file.
        const before = text.slice(end, match.index);
        const inSearch = before.lastIndexOf('<<<<< SEARCH') > before.lastIndexOf('>>>>> REPLACE');
        const isContent = inSearch || (!before.endsWith('\n') && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .containsEdit */ .ey)(before));
        if (isContent && blocks.length === 0)
            break;
        if (isContent)
            continue;
        const block = { fields: {}, diffs: [] };
        end = opening.lastIndex = readBlock(text, opening.lastIndex, block);
        blocks.push(block);
    }
    return blocks;
}
/** Fills the block from the tags that follow, and returns where it ends. */
function readBlock(text, from, block) {
    const next = /<(\/?)([\w-]+)(?:\s[^<>\n]*)?>/g;
    next.lastIndex = from;
    for (let match; (match = next.exec(text));) {
        const [, slash, written = ''] = match;
        const name = written.toLowerCase();
        if (name === 'change') {
            block.closed = Boolean(slash);
            return slash ? next.lastIndex : match.index;
        }
        if (slash)
            continue;
        const end = name === 'diff' ? endOfDiff(text, match.index, next.lastIndex) : endOfField(text, written, next.lastIndex);
        if (name === 'diff')
            block.diffs.push(text.slice(next.lastIndex, end));
        else if (end !== undefined)
            block.fields[name] = text.slice(next.lastIndex, end);
        if (end !== undefined)
            next.lastIndex = end;
        else if (name === 'diff') {
            block.broken = true;
            return text.length;
        }
    }
    block.broken = block.diffs.length === 0;
    return text.length;
}
/** A field that was never closed must not swallow the diff after it. */
function endOfField(text, name, from) {
    const end = text.indexOf(`</${name}>`, from);
    return end < 0 || /^<\/diff>/m.test(text.slice(from, end)) ? undefined : end;
}
/** A line of a diff starts with a marker, and a SEARCH block has its own end, so content never closes the tag. */
function endOfDiff(text, tagStart, from) {
    const before = text.slice(text.lastIndexOf('\n', tagStart) + 1, tagStart);
    const indent = before.trim() === '' ? before : '';
    const lines = /^.*$/gm;
    lines.lastIndex = from;
    let end;
    for (let inSearch = false, match; end === undefined && (match = lines.exec(text)); lines.lastIndex++) {
        const [line] = match;
        if (/^<{5,} *SEARCH/.test(line))
            inSearch = true;
        else if (/^>{5,} *REPLACE/.test(line))
            inSearch = false;
        else if (inSearch)
            continue;
        else if (line.startsWith('</diff>') || line.startsWith(`${indent}</diff>`))
            return match.index;
        else if (line.startsWith('</change>'))
            end = match.index;
    }
    // The tag was written at the end of the last line, or left out.
    const body = text.slice(from, end);
    const closing = /[ \t]*<\/diff>\s*(?:<\/change>\s*)?$|[ \t]*<\/diff>\s*<\/change>\s*(?=\n<change>)/.exec(body);
    return closing ? from + closing.index : end;
}


/***/ }),

/***/ 6465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gate: () => (/* binding */ gate)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/core/gate.ts

const plainDigest = text => (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64url');
function emptyRecord() {
    return { scores: new Map(), adviser: '', suggestions: [], posted: [] };
}

// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/core/verdict.ts


const GATE_CONTEXT = 'reflectdiff/gate';
function failedReading(failure) {
    return { mergeBase: null, files: 0, parts: [], leftOut: [], unread: [], findings: [], failure };
}
/** The verdict follows from the scores alone. Only a maintainer's override outranks them. */
function decide(reading, { head, threshold, override, earlier }) {
    const outcome = weigh(reading, threshold, earlier);
    const verdict = { ...reading, ...outcome, head, threshold, override: null, suggestions: [] };
    if (!override || outcome.status === 'passed')
        return verdict;
    const despite = outcome.score === null ? 'without a score' : `despite a score of ${outcome.score}/10`;
    const reason = `Passed by ${override.by} with the label "${override.label}", ${despite}.`;
    return { ...verdict, status: 'passed', reason, override };
}
function weigh({ failure, parts, files }, threshold, earlier) {
    if (failure !== null)
        return { status: 'error', reason: failure, score: null };
    const score = (0,scores/* lowest */.$)(parts);
    if (score === null) {
        const why = files === 0 ? 'the diff is empty' : `every change (${(0,core_text/* plural */.LS)(files, 'file')}) is left out by rule`;
        return { status: 'passed', reason: `There is nothing to score: ${why}.`, score };
    }
    if (!(0,scores/* meets */.D)(score, threshold)) {
        const { lines, paths } = parts[0];
        const place = (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(lines[0] ? `${lines[0].path}:${lines[0].line}` : paths.join(', ')), 200);
        const rule = score === 0 ? 'never passes' : `is below the threshold of ${threshold}`;
        return { status: 'blocked', reason: `Score ${score}/10 ${rule}, at ${place}.`, score };
    }
    if (earlier !== undefined && !(0,scores/* meets */.D)(earlier, threshold)) {
        const reason = `Score ${earlier}/10 stands, since an earlier run gave it to the same diff: push a fix.`;
        return { status: 'blocked', reason, score: earlier };
    }
    return { status: 'passed', reason: `Score ${score}/10 meets the threshold of ${threshold}.`, score };
}

// EXTERNAL MODULE: ./src/changes/findings/index.ts + 6 modules
var changes_findings = __webpack_require__(2406);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/steps/subjects.ts + 1 modules
var steps_subjects = __webpack_require__(3090);
// EXTERNAL MODULE: ./src/steps/reflect.ts
var reflect = __webpack_require__(3742);
// EXTERNAL MODULE: ./src/steps/review.ts
var review = __webpack_require__(6947);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/tokens.ts
var tokens = __webpack_require__(1129);
;// CONCATENATED MODULE: ./src/flows/gate/cut.ts


const CONTINUES = '⟦the line goes on⟧';
const CONTINUED = '⟦continued⟧';
/** For a line's sign, number and end. */
const LINE_TOKENS = 3;
/**
 * Cuts a list into runs that fit, each time before the item of lowest rank. Ranks come from content and not from
 * position, so an edit moves only the cuts next to it. A single item is returned whether it fits or not.
 */
function cutStably(items, rank, fits) {
    const ranks = items.map(rank);
    const cut = (start, end) => {
        const run = items.slice(start, end);
        if (run.length <= 1 || fits(run))
            return [run];
        // Staying clear of the ends bounds the depth, and leaves no scrap too small to judge.
        const margin = Math.max(1, run.length >> 3);
        let best = (start + end) >> 1;
        for (let index = start + margin; index <= end - margin; index++)
            if (ranks[index] < ranks[best])
                best = index;
        return [...cut(start, best), ...cut(best, end)];
    };
    return cut(0, items.length);
}
/** FNV-1a. */
function rankOf(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
}
function tokensOf(lines) {
    return (0,tokens/* estimateTokens */.b)((0,tags/* inert */.tJ)(lines.join('\n'))) + lines.length * LINE_TOKENS;
}
/** Cuts a hunk into hunks of at most `limit` tokens that hold every changed character between them. */
function cutHunk(hunk, limit) {
    if (tokensOf(hunk.lines) <= limit)
        return [hunk];
    const rows = rowsOf(hunk).flatMap(row => cutRow(row, limit));
    const tokens = new Map(rows.map(row => [row, tokensOf([row.text])]));
    const fits = (run) => run.reduce((sum, row) => sum + tokens.get(row), 0) <= limit;
    // A line that starts a top-level declaration is the best place to cut.
    const rank = ({ text }) => rankOf(text) + (/^.[\w@#/]/.test(text) ? 0 : 2 ** 32);
    return cutStably(rows, rank, fits)
        .filter(run => run.some(({ text }) => /^[+-]/.test(text)))
        .map(toHunk);
}
function rowsOf({ oldStart, oldLines, newStart, newLines, lines }) {
    let oldLine = oldLines === 0 ? oldStart + 1 : oldStart;
    let newLine = newLines === 0 ? newStart + 1 : newStart;
    return lines.map(text => ({
        text,
        oldLine: /^[ -]/.test(text) ? oldLine++ : oldLine,
        newLine: /^[ +]/.test(text) ? newLine++ : newLine,
    }));
}
function cutRow(row, limit) {
    const room = Math.max(limit - tokensOf([CONTINUED + CONTINUES]), 4 * LINE_TOKENS);
    const halve = (text) => {
        if (tokensOf([text]) <= room)
            return [text];
        const half = text.length >> 1;
        const middle = /[\udc00-\udfff]/.test(text[half]) ? half + 1 : half;
        return [...halve(text.slice(0, middle)), ...halve(text.slice(middle))];
    };
    const pieces = halve(row.text.slice(1));
    const last = pieces.length - 1;
    return pieces.map((piece, index) => ({
        ...row,
        text: `${row.text[0]}${index > 0 ? CONTINUED : ''}${piece}${index < last ? CONTINUES : ''}`,
    }));
}
function toHunk(rows) {
    const { oldLine, newLine } = rows[0];
    const oldLines = new Set(rows.filter(({ text }) => /^[ -]/.test(text)).map(row => row.oldLine)).size;
    const newLines = new Set(rows.filter(({ text }) => /^[ +]/.test(text)).map(row => row.newLine)).size;
    return {
        oldStart: oldLines === 0 ? oldLine - 1 : oldLine,
        oldLines,
        newStart: newLines === 0 ? newLine - 1 : newLine,
        newLines,
        lines: rows.map(({ text }) => text),
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/flows/gate/related.ts

const TEST_AFFIX = /^test[_-]|[._-](?:tests?|spec|d|module|stories)$|(?<=[a-z])Tests?$/;
const LAYOUT_FOLDER = /^(?:src|lib|source|include|main|tests?|specs?|__tests__)$/;
const RELATIVE_IMPORT = /["'](\.{1,2}\/[^"'\n]{1,200})["']|#include "([^"\n]{1,200})"/g;
const DOTTED_IMPORT = /^[ \t]*(?:from|import|use)[ \t]+(?:static[ \t]+|crate::)?(\.*\w[\w.:]{0,200})/gm;
/**
 * Groups a file with its test or header, and then with the files that it imports, for as long as a group fits.
 * Groups come in the order of their first members. A file that is related to no other affects no other's group.
 */
function groupRelated(members, fits) {
    const groups = new Map(members.map(member => [member, [member]]));
    const join = (one, other) => {
        if (!other || groups.get(one) === groups.get(other))
            return;
        const joined = [...groups.get(one), ...groups.get(other)].sort((a, b) => (a.path < b.path ? -1 : 1));
        if (fits(joined))
            for (const member of joined)
                groups.set(member, joined);
    };
    const byName = new Map();
    for (const member of members) {
        const name = moduleName(member.path);
        join(member, byName.get(name));
        if (!byName.has(name))
            byName.set(name, member);
    }
    for (const member of members)
        for (const name of importsOf(member))
            join(member, byName.get(name));
    return [...new Set(groups.values())];
}
/** The same for `src/cart/total.ts`, `tests/cart/total.test.ts` and `src/cart/total/index.ts`. */
function moduleName(path) {
    const folders = path.split('/');
    const stem = external_node_path_.posix.parse(folders.pop()).name.replace(TEST_AFFIX, '');
    const kept = folders.filter(folder => !LAYOUT_FOLDER.test(folder));
    return [...kept, ...(/^(?:index|__init__|mod)$/.test(stem) ? [] : [stem])].join('/');
}
function importsOf({ path, text }) {
    const beside = (target) => moduleName(external_node_path_.posix.join(external_node_path_.posix.dirname(path), target));
    const relative = [...text.matchAll(RELATIVE_IMPORT)].map(([, module, header]) => beside(module ?? header));
    const dotted = [...text.matchAll(DOTTED_IMPORT)].flatMap(([, name]) => {
        const target = name.replace(/^\.+/, '').replace(/[.:]+/g, '/');
        // The last name can be a symbol in the module.
        return [moduleName(target), moduleName(external_node_path_.posix.dirname(target)), beside(target)];
    });
    return [...relative, ...dotted];
}

;// CONCATENATED MODULE: ./src/flows/gate/parts.ts





const MOST_FILES = 5;
/** A reply has a line for each hunk, and a long reply gets cut off. */
const MOST_HUNKS = 60;
const MOST_PARTS = 40;
const MOST_FINDINGS = 10;
/** Splits a diff into parts of at most `limit` tokens, which hold every hunk between them. */
function partsOf(files, findings, limit) {
    const found = new Map();
    for (const finding of findings) {
        const list = found.get(finding.path) ?? found.set(finding.path, []).get(finding.path);
        if (list.length < MOST_FINDINGS)
            list.push(finding);
    }
    const members = files.map(file => {
        const notes = file.remarks.map(remark => `${file.path} ${remark}.`);
        const own = [file.path, file.renamedFrom].flatMap(path => found.get(path ?? '') ?? []);
        const whole = { diffs: [diffOf(file)], findings: own, notes };
        return { path: file.path, text: file.after?.text ?? '', parts: cutPart(whole, limit) };
    });
    const fits = (group) => group.length <= MOST_FILES &&
        group.every(({ parts }) => parts.length === 1) &&
        withinLimits(group.flatMap(({ parts }) => parts), limit);
    return groupRelated(members, fits).flatMap(group => {
        const parts = group.flatMap(member => member.parts);
        return group.length === 1 ? parts : [merge(parts)];
    });
}
/** The part itself if it fits, or else its files one by one, cut between and then inside their hunks. */
function cutPart(part, limit) {
    const fitting = (candidate) => {
        const hunks = candidate.diffs.flatMap(diff => diff.hunks);
        // Adding up the lines first saves presenting a large file over and over.
        if (hunks.length > MOST_HUNKS || tokensOf(hunks.flatMap(hunk => hunk.lines)) > 2 * limit)
            return undefined;
        const measured = measure(candidate);
        return measured.tokens <= limit ? measured : undefined;
    };
    const whole = fitting(part);
    if (whole)
        return [whole];
    if (part.diffs.length > 1)
        return part.diffs.flatMap(diff => cutPart({ ...part, diffs: [diff] }, limit));
    const diff = part.diffs[0];
    const note = `Only a stretch of the diff of ${diff.path} is shown here. The rest is judged separately.`;
    const notes = [...new Set([...part.notes, note])];
    const stretch = (hunks) => ({ ...part, notes, diffs: [{ ...diff, hunks }] });
    const hunks = diff.hunks.flatMap(hunk => cutHunk(hunk, limit * 0.6));
    const runs = cutStably(hunks, hunk => rankOf(hunk.lines.join('\n')), run => fitting(stretch(run)) !== undefined);
    return runs.map(run => measure(stretch(run)));
}
/** Fills requests of at most `limit` tokens in order, so that the files of a folder are read together. */
function batchesOf(parts, limit) {
    const batches = [];
    for (const part of parts) {
        const open = batches.at(-1);
        if (open && withinLimits([...open, part], limit))
            open.push(part);
        else
            batches.push([part]);
    }
    return batches;
}
function subjectOf({ diffs, findings, notes }, index = 0) {
    return { id: `c${index + 1}`, diffs, findings, notes };
}
/** Everything that a model would see of a part, except where in its file it stands. */
function contentOf(part) {
    return (0,steps_subjects/* presentSubjects */.tk)([subjectOf(part)], 'hunks').replace(/^@@ -[\d,]+ \+[\d,]+ @@/gm, '@@');
}
/** A rename as its two halves, which is how the rest of the code has it. */
function changesOf({ path, before, after, renamedFrom }) {
    if (renamedFrom === undefined)
        return [{ path, before, after }];
    return [
        { path: renamedFrom, before },
        { path, after, renamedFrom },
    ];
}
/** A file whose lines are the same, or withheld, is still judged: its notes say what changed. */
function diffOf(file) {
    const { path, before, after } = file;
    const [diff] = (0,patch/* diffFiles */.pm)(changesOf(file));
    return diff ?? { path, oldPath: path, kind: 'modified', before, after, hunks: [], added: 0, removed: 0 };
}
function measure(part) {
    return { ...part, tokens: (0,tokens/* estimateTokens */.b)((0,steps_subjects/* presentSubjects */.tk)([subjectOf(part)], 'hunks')) };
}
function merge(parts) {
    return {
        diffs: parts.flatMap(part => part.diffs),
        findings: parts.flatMap(part => part.findings),
        notes: parts.flatMap(part => part.notes),
        tokens: parts.reduce((sum, part) => sum + part.tokens, 0),
    };
}
function withinLimits(parts, limit) {
    const { diffs, tokens } = merge(parts);
    const hunks = diffs.reduce((sum, diff) => sum + Math.max(1, diff.hunks.length), 0);
    return parts.length <= MOST_PARTS && tokens <= limit && hunks <= MOST_HUNKS;
}

;// CONCATENATED MODULE: ./src/flows/gate/judge.ts






/** Below this, a part is too small to mean anything, and the model's window is at fault. */
const SMALLEST_PART = 250;
const PARALLEL_REQUESTS = 4;
const MOST_OBJECTIONS = 4;
/**
 * Reviews and scores the parts in one request each, and reports every score as soon as it is known.
 * When the model's window turns out to be smaller, the request is split, and then the part itself.
 */
async function judge(asker, goal, batch, done) {
    let overflow;
    try {
        const judgements = await reviewAndScore(asker, goal, batch);
        return batch.forEach((part, index) => done(part, judgements[index]));
    }
    catch (error) {
        if (!(error instanceof errors/* ContextOverflow */.G1))
            throw error;
        overflow = error;
    }
    if (batch.length > 1) {
        const half = batch.length >> 1;
        await judge(asker, goal, batch.slice(0, half), done);
        return judge(asker, goal, batch.slice(half), done);
    }
    const [part] = batch;
    const size = tokensOf(part.diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)));
    const limit = Math.max(SMALLEST_PART, Math.min(overflow.fits, 0.6) * size);
    const pieces = cutPart(part, limit);
    if (pieces.length < 2)
        throw overflow;
    const judgements = [];
    for (const smaller of batchesOf(pieces, limit))
        await judge(asker, goal, smaller, (_, each) => judgements.push(each));
    const [worst] = judgements.sort((a, b) => a.score - b.score);
    done(part, worst);
}
async function reviewAndScore(asker, goal, parts) {
    const plain = parts.map((part, index) => subjectOf(part, index));
    const { verdicts, missing } = await (0,review/* review */.N)(asker, { goal, subjects: plain });
    // The reviewer is asked to name the change that lacks something. If it names none, any of them may.
    const named = plain.filter(({ id }) => new RegExp(`\\b${id}\\b`).test(missing));
    const lacking = missing === '' || named.length > 0 ? named : plain;
    const lack = `Possibly missing: ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(missing), 400)}`;
    const subjects = plain.map(subject => ({
        ...subject,
        notes: [
            ...(subject.notes ?? []),
            ...objections(verdicts.get(subject.id) ?? []),
            ...(lacking.includes(subject) ? [lack] : []),
        ],
    }));
    return (0,reflect/* reflect */.E)(asker, { goal, subjects });
}
/** These name no reviewer, or the scorer answers one whom the readers of its reason never heard. */
function objections(verdicts) {
    return verdicts
        .filter(({ decision }) => decision !== 'apply')
        .slice(0, MOST_OBJECTIONS)
        .map(({ path, line, reason }) => `Possible fault at ${path}:${line}: ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(reason), 400)}`);
}

;// CONCATENATED MODULE: ./src/flows/gate/read.ts







/** Small parts keep a push from sending much to be judged again. */
const LARGEST_PART = 12_000;
/** The rest of a request is left for the reviewer's objections. */
const FILL = 0.8;
/** Scores every part that the record does not know, and adds it there. After a failure, what was scored is kept. */
async function read({ asker, settings, goal, diff, prefix }, { scores }, digest) {
    const room = (0,steps_subjects/* roomFor */.N_)(asker, goal) * FILL;
    if (room < SMALLEST_PART) {
        throw new errors/* Fault */.vC('The prompts, AGENTS.md and the goal leave no room for the diff. Raise `context-tokens`.');
    }
    const findings = (0,changes_findings/* findShortcuts */.XL)(diff.files.flatMap(changesOf), { validate: settings.validate, prefix }).filter(finding => goal === undefined || !(0,changes_findings/* goalAllows */.UV)(goal, finding));
    const judgedBy = [settings.reviewModel ?? settings.model, settings.modelOptions, goal];
    const standard = digest(JSON.stringify([judgedBy, asker.prompts.system('review'), asker.prompts.system('reflect')]));
    const parts = partsOf(diff.files, findings, Math.min(room, LARGEST_PART)).map(part => ({
        ...part,
        key: digest(standard + contentOf(part)),
    }));
    const fresh = new Set(parts.filter(({ key }) => !scores.has(key)));
    const message = `${(0,core_text/* plural */.LS)(diff.count, 'file')} in ${(0,core_text/* plural */.LS)(parts.length, 'part')}, ${fresh.size} to score.`;
    asker.notify({ type: 'step', step: 'gate', message });
    let failure = unreadable(diff);
    await (0,patch/* mapConcurrent */._k)(batchesOf([...fresh], room), PARALLEL_REQUESTS, batch => judge(asker, goal, batch, (part, { score, reason, lines }) => {
        // Two stretches of a file can read the same.
        if (score > (scores.get(part.key)?.score ?? score))
            return;
        scores.set(part.key, { score, reason, lines: shift(lines, part, -1), advised: false });
    })).catch((error) => {
        failure = (0,errors/* messageOf */.bD)(error);
    });
    const scored = parts.flatMap(part => {
        const stored = touch(scores, part.key);
        if (!stored)
            return [];
        const { score, reason, lines } = stored;
        return [{ paths: pathsOf(part), score, reason, lines: shift(lines, part, 1), reused: !fresh.has(part) }];
    });
    const unscored = parts.filter(({ key }) => !scores.has(key)).flatMap(pathsOf);
    const reading = {
        mergeBase: diff.mergeBase,
        files: diff.count,
        parts: scored.sort((a, b) => a.score - b.score),
        leftOut: diff.leftOut,
        unread: [...new Set([...diff.unreadable.map(({ path }) => path), ...unscored])],
        findings,
        failure,
    };
    return { reading, parts };
}
function unreadable({ unreadable: [first] }) {
    return first ? `${first.path} ${first.reason}, so it cannot be read. Add it to \`exclude\`, or remove it.` : null;
}
/** Puts the record in the order of the diff, so that the reasons which it keeps are the ones that are shown. */
function touch(scores, key) {
    const stored = scores.get(key);
    if (stored && scores.delete(key))
        scores.set(key, stored);
    return stored;
}
function pathsOf({ diffs }) {
    return diffs.map(({ path }) => path);
}
function shift(lines, { diffs }, direction) {
    return lines.map(({ path, line }) => {
        const start = diffs.find(diff => diff.path === path)?.hunks[0]?.newStart ?? 0;
        return { path, line: line + direction * start };
    });
}

// EXTERNAL MODULE: ./src/changes/fingerprint.ts
var fingerprint = __webpack_require__(2725);
// EXTERNAL MODULE: ./src/steps/change-reply.ts
var change_reply = __webpack_require__(5330);
;// CONCATENATED MODULE: ./src/steps/suggest.ts


/** Asks for improvements to the changed lines. None of them is placed or scored yet. */
async function suggest(asker, { goal, subjects }) {
    const replies = await (0,steps_subjects/* askAbout */.D2)(subjects, (0,steps_subjects/* roomFor */.N_)(asker, goal), {
        goal,
        form: 'changes',
        ask: (_, user) => asker.model.ask({
            step: 'suggest',
            role: 'write',
            system: asker.prompts.system('suggest'),
            user,
            acceptsCutOff: true,
            parse(reply) {
                const parsed = (0,change_reply/* parseChangeReply */.k)(reply);
                if ('problem' in parsed)
                    return parsed;
                // Advice that would need more files is not worth another request.
                return { value: parsed.value.kind === 'changes' ? parsed.value.drafts : [] };
            },
        }),
    });
    return replies.flat();
}

;// CONCATENATED MODULE: ./src/flows/gate/suggest.ts











const MOST_SCORED = 60;
const MOST_SHOWN = 30;
/** In characters. A longer edit is a rewrite, not a suggestion. */
const LONGEST_DIFF = 6000;
/** The suggestions to show, best first. A part is advised on once, and no failure here reaches the verdict. */
async function advise(examination, memory) {
    const { asker, settings } = examination;
    const { parts, record } = memory;
    const threshold = settings.suggestionsThreshold;
    if (threshold === 'off')
        return [];
    const place = placer(examination);
    try {
        await adviseOnNewParts(examination, memory, place);
    }
    catch (error) {
        asker.notify({ type: 'warning', message: `Some suggestions are missing: ${(0,errors/* messageOf */.bD)(error)}` });
    }
    const keys = new Set(parts.map(({ key }) => key));
    const shown = new Map();
    for (const { key, ...stored } of record.suggestions.toSorted((a, b) => b.score - a.score)) {
        if (!keys.has(key) || !(0,scores/* meets */.D)(stored.score, threshold) || shown.size === MOST_SHOWN)
            continue;
        // Placed again, since a push may have moved its lines or taken the advice.
        const placed = await place(stored.diff);
        if (!placed || shown.has(placed.fingerprint))
            continue;
        shown.set(placed.fingerprint, { ...placed, suggestion: { ...stored, ...located(placed.diffs) } });
    }
    return [...shown.values()];
}
async function adviseOnNewParts(examination, memory, place) {
    const { asker, settings, goal, diff } = examination;
    const { parts, record, digest } = memory;
    const prompts = [asker.prompts.system('suggest'), asker.prompts.system('reflect-suggestions')];
    const adviser = digest(JSON.stringify([settings.model, prompts]));
    if (record.adviser !== adviser) {
        Object.assign(record, { adviser, suggestions: [] });
        for (const stored of record.scores.values())
            stored.advised = false;
    }
    const editable = new Set(diff.files.filter(file => file.editable).map(({ path }) => path));
    const fresh = parts.filter(({ key, diffs }) => !record.scores.get(key).advised && diffs.some(({ path, hunks }) => editable.has(path) && hunks.length > 0));
    if (fresh.length === 0)
        return;
    // Marked first, so that even after a failure a rerun makes no call.
    for (const { key } of fresh)
        record.scores.get(key).advised = true;
    asker.notify({
        type: 'step',
        step: 'suggest',
        message: `Looking for improvements to ${(0,core_text/* plural */.LS)(fresh.length, 'part')}.`,
    });
    const failures = [];
    const replies = await (0,patch/* mapConcurrent */._k)(batchesOf(fresh, (0,steps_subjects/* roomFor */.N_)(asker, goal)), PARALLEL_REQUESTS, async (batch) => {
        if (failures.length > 0)
            return [];
        return candidatesFor(examination, batch, place).catch((error) => (failures.push(error), []));
    });
    // Each reply is best first, so taking them in turns keeps the best of each.
    const inTurns = Array.from({ length: MOST_SCORED }, (_, rank) => replies.flatMap(reply => reply[rank] ?? []));
    const seen = new Set();
    const candidates = inTurns.flat().filter(({ fingerprint }) => !seen.has(fingerprint) && seen.add(fingerprint));
    record.suggestions.push(...(await scoreTogether(examination, candidates.slice(0, MOST_SCORED))));
    if (failures.length > 0)
        throw failures[0];
}
async function candidatesFor({ asker, goal }, batch, place) {
    const drafts = await suggest(asker, { goal, subjects: batch.map((part, index) => subjectOf(part, index)) });
    const candidates = [];
    for (const { edit, ...description } of drafts) {
        if (candidates.length === MOST_SCORED)
            break;
        const placed = await place(edit);
        const part = placed && nearestPart(batch, located(placed.diffs));
        if (part)
            candidates.push({ ...placed, key: part.key, description });
    }
    return candidates;
}
/** All together, since importance is judged by comparison. */
async function scoreTogether({ asker, goal }, candidates) {
    if (candidates.length === 0)
        return [];
    const subjects = candidates.map(({ description, diffs }, index) => ({ id: `s${index + 1}`, description, diffs }));
    const scores = await (0,reflect/* reflect */.E)(asker, { goal, subjects, prompt: 'reflect-suggestions' });
    const scored = candidates.map(({ key, diffs, description: { summary, category, why } }, index) => {
        const text = { summary: (0,core_text/* shorten */.ml)(summary, 200), category: (0,core_text/* shorten */.ml)(category, 40), why: (0,core_text/* shorten */.ml)(why, 1000) };
        return { ...text, ...located(diffs), score: scores[index].score, key };
    });
    return scored.filter(({ score }) => score > 0);
}
function placer({ diff }) {
    const files = new Map(diff.files.filter(file => file.editable).map(file => [file.path, file.after]));
    const source = {
        paths: async () => [...files.keys()],
        read: async (paths) => new Map(paths.flatMap(path => (files.has(path) ? [[path, files.get(path)]] : []))),
    };
    return async (edit) => {
        const result = await (0,patch.applyReply)(edit, source);
        if (!result.ok || !result.changes.every(({ before, after }) => before && after))
            return undefined;
        const diffs = (0,patch/* diffFiles */.pm)(result.changes);
        if (diffs.length === 0 || diffs.some(({ hunks }) => hunks.length === 0))
            return undefined;
        if ((0,patch/* formatPatch */.Gu)(diffs).length > LONGEST_DIFF)
            return undefined;
        const edits = JSON.stringify([diffs.map(({ path }) => path), (0,fingerprint/* editsOf */.t)(result.changes)]);
        return { diffs, fingerprint: plainDigest(edits).slice(0, 16) };
    };
}
function located(diffs) {
    const { path, hunks } = diffs[0];
    const { oldStart, lines } = hunks[0];
    return { path, line: Math.max(1, oldStart + lines.findIndex(line => line[0] !== ' ')), diff: (0,patch/* formatPatch */.Gu)(diffs) };
}
function nearestPart(parts, { path, line }) {
    const start = ({ diffs }) => diffs.find(diff => diff.path === path)?.hunks[0]?.newStart;
    const inFile = parts.filter(part => start(part) !== undefined);
    return inFile.findLast(part => start(part) <= line) ?? inFile[0];
}

;// CONCATENATED MODULE: ./src/flows/gate/branch.ts




/** Gates a local branch. Nothing is stored. */
async function gateBranch(examination, head) {
    const record = emptyRecord();
    const { reading, parts } = await read(examination, record, plainDigest);
    const verdict = decide(reading, { head, threshold: examination.settings.threshold });
    if (reading.failure !== null)
        return verdict;
    const placed = await advise(examination, { parts, record, digest: plainDigest });
    return { ...verdict, suggestions: placed.map(({ suggestion }) => suggestion) };
}

// EXTERNAL MODULE: ./src/repo/repository.ts
var repository = __webpack_require__(4198);
;// CONCATENATED MODULE: ./src/repo/pull-diff-range.ts


/** The last is git's own number for all of history. */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];
async function resolveCommit(git, name) {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return (await git.text(args, { allowExit: [1, 128] })).trim() || undefined;
}
/** The range of a local branch. Nothing is fetched. */
async function localRange(git, baseName, head) {
    const base = (await resolveCommit(git, baseName)) ?? (await resolveCommit(git, `origin/${baseName}`));
    if (!base)
        throw new errors/* Fault */.vC(`"${baseName}" is no branch, tag or commit here. Fetch it, or give another \`base\`.`);
    const mergeBase = await mergeBaseOf(git, base, head);
    if (mergeBase)
        return { base, mergeBase, head };
    const advice = (await (0,repository/* isShallow */.fE)(git)) ? 'Run "git fetch --unshallow" first.' : 'Give another `base`.';
    throw new errors/* Fault */.vC(`This branch and ${baseName} have no commit in common. ${advice}`);
}
/** The range of a pull request, from whatever was checked out. Fetches only as much history as the merge base needs. */
async function fetchRange(git, remote, ends) {
    const { head } = ends;
    for (const depth of DEPTHS) {
        const base = await fetchEnds(git, remote, ends, depth);
        // A root among the commits of only one side is where a shallow history stops: a later merge base may lie beyond.
        const cutShort = (await git.text(['rev-list', '--max-parents=0', '-1', `${base}...${head}`])) !== '';
        if (cutShort && depth !== DEPTHS.at(-1) && (await (0,repository/* isShallow */.fE)(git)))
            continue;
        const mergeBase = await mergeBaseOf(git, base, head);
        // Once a pull request is merged, its branch holds the head, and only the event knows where it started.
        if (mergeBase === head && ends.base && ends.base !== base) {
            return fetchRange(git, remote, { ...ends, baseBranch: undefined });
        }
        if (mergeBase)
            return { base, mergeBase, head };
        break;
    }
    throw new errors/* Fault */.vC(`${head} has no commit in common with its base. Rebase it on the base branch.`);
}
/** Resolves to the base. Servers differ in whether they give out a commit by its id, so each end has two names. */
async function fetchEnds(git, remote, ends, depth) {
    const bases = [ends.baseBranch && `refs/heads/${ends.baseBranch}`, ends.base].filter(name => !!name);
    const heads = ends.headRef ? [ends.head, ends.headRef] : [ends.head];
    let failure;
    for (const baseName of bases) {
        for (const headName of heads) {
            try {
                const [base] = await remote.fetch([baseName, headName], { depth });
                if (await resolveCommit(git, ends.head))
                    return base;
                failure = new errors/* Fault */.vC(`${ends.head} is no longer part of the pull request. Use the run for its new head.`);
            }
            catch (error) {
                failure ??= error;
            }
        }
    }
    const complete = ends.base && (await resolveCommit(git, ends.head)) && !(await (0,repository/* isShallow */.fE)(git));
    const local = complete ? await resolveCommit(git, ends.base) : undefined;
    if (local)
        return local;
    throw failure;
}
/** Earlier commits of the range with the same files as its head: what an empty commit or a revert goes back to. */
async function sameTreeCommits(git, { mergeBase, head }, limit) {
    const log = await git.text(['rev-list', '--topo-order', '--format=%T %H', `${mergeBase}..${head}`]);
    const commits = [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+)$/gm)];
    const same = commits.slice(1).filter(([, tree]) => tree === commits[0]?.[1]);
    // The oldest were scored first, and a pile of empty commits must not push them out.
    return same.slice(-limit).map(([, , commit]) => commit);
}
async function mergeBaseOf(git, base, head) {
    return (await git.text(['merge-base', base, head], { allowExit: [1] })).trim() || undefined;
}

// EXTERNAL MODULE: ./src/core/globs.ts
var globs = __webpack_require__(8684);
// EXTERNAL MODULE: ./src/core/ignore-files.ts
var ignore_files = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/core/policy.ts
var policy = __webpack_require__(2721);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/ignore-files.ts
var repo_ignore_files = __webpack_require__(6778);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./src/repo/pull-diff-text.ts


const extensions = (names) => new RegExp(`\\.(?:${names.trim().split(/\s+/).join('|')})$`, 'i');
const BINARY_NAME = extensions(`
  png jpe?g gif webp avif bmp icns ico tiff? heic psd pdf docx? xlsx? pptx? od[tsp] zip gz tgz bz2 xz zst 7z rar tar
  jar war whl class pyc wasm exe dll so dylib o a bin dat db sqlite3? parquet npy npz onnx safetensors
  mp[34] m4a wav ogg flac mov avi mkv webm woff2? ttf otf eot`);
const PROGRAM_NAME = extensions(`
  [cm]?[jt]sx? py[iw]? rb php phtml pl pm lua r go rs java kts? scala groovy gradle swift dart cs fs vb c cc cpp cxx
  h hh hpp m mm s asm zig nim exs? erl hs ml clj el sql sh bash zsh fish ps1 psm1 bat cmd vbs tcl awk mk cmake tf sol
  html? vue svelte`);
const TEXT_NAME = extensions('css scss less svg xml json[c5]? ya?ml toml ini cfg conf properties md rst txt');
const BUILD_FILE = /(?:^|\/)(?:(?:GNU)?makefile|dockerfile|containerfile|jenkinsfile|rakefile|gemfile|configure)$/i;
const SAMPLE_BYTES = 8000;
function hasBinaryName(path) {
    return BINARY_NAME.test(path);
}
function hasProgramName(path) {
    return PROGRAM_NAME.test(path) || BUILD_FILE.test(path);
}
/**
 * Reads a blob as text, or gives nothing when it is binary. For git, one NUL byte makes a file binary, which would let
 * a comment hide a program. So that byte counts only where the name, the content and the file's past agree with it.
 */
function decodeBlob(path, bytes, wasText) {
    const decoded = (0,patch/* decodeFile */.JG)(bytes);
    if (decoded?.encoding.startsWith('utf16'))
        return withSingleByteRuns(decoded, bytes);
    if (decoded)
        return hasBinaryName(path) && !(0,external_node_buffer_.isUtf8)(bytes) ? undefined : { ...decoded, plain: true };
    const script = bytes.toString('latin1', 0, 2) === '#!';
    if (!script && hasBinaryName(path))
        return undefined;
    if (!script && !wasText && !hasProgramName(path) && !TEXT_NAME.test(path) && !isMostlyText(bytes))
        return undefined;
    const encoding = (0,external_node_buffer_.isUtf8)(bytes) ? 'utf8' : 'latin1';
    return unmarkedUtf16(bytes) ?? { text: bytes.toString(encoding), encoding, plain: false };
}
function isMostlyText(bytes) {
    const sample = bytes.toString('latin1', 0, SAMPLE_BYTES).replaceAll('\0', '');
    return sample.length >= 8 && sample.replace(/[\t\n\r -~]/g, '').length < sample.length * 0.1;
}
/** UTF-16 without a byte-order mark, known by the NUL in every other byte. */
function unmarkedUtf16(bytes) {
    const pairs = bytes.length / 2;
    if (!Number.isInteger(pairs))
        return undefined;
    const nuls = [0, 0];
    for (let index = 0; index < bytes.length; index++)
        if (bytes[index] === 0)
            nuls[index % 2]++;
    const [even = 0, odd = 0] = nuls;
    if (Math.max(even, odd) < pairs * 0.7 || Math.min(even, odd) > pairs * 0.1)
        return undefined;
    const encoding = odd > even ? 'utf16le' : 'utf16be';
    const text = (odd > even ? bytes : Buffer.from(bytes).swap16()).toString('utf16le');
    return { ...withSingleByteRuns({ text, encoding }, bytes), plain: false };
}
/** A shell reads single bytes whatever the mark says, and a command read as UTF-16 looks like harmless Chinese. */
function withSingleByteRuns(decoded, bytes) {
    const runs = bytes.toString('latin1').match(/[\t\n -~]{8,}/g);
    if (!runs)
        return { ...decoded, plain: true };
    const text = `${decoded.text}\n⟦Read one byte at a time, this UTF-16 file also holds:⟧\n${runs.join('\n')}\n`;
    return { ...decoded, text, plain: false };
}

;// CONCATENATED MODULE: ./src/repo/pull-diff.ts








const TYPES = { [repo_git/* LINK */.ps]: 'a symbolic link', [repo_git/* SUBMODULE */.NG]: 'a submodule' };
const CREDENTIALS = 'is a credentials file';
const BINARY = 'is binary';
/** A file with a binary name is not even loaded beyond this size. */
const SNIFFED_BYTES = 1024 * 1024;
/** Reads the diff from trees and blobs, where no attribute, filter or ignore file of the head has any say. */
async function readDiff(git, range, whyExcluded) {
    const pairs = await changedPairs(git, range);
    const byRule = ({ path, mode }) => {
        if (mode in TYPES)
            return whyExcluded(path);
        return (0,policy/* isCredentialsFile */.Ly)(path) ? CREDENTIALS : (0,policy/* isLockFile */.ue)(path) ? 'is a lock file' : whyExcluded(path);
    };
    const entries = pairs.flatMap(pair => [pair.old ?? [], pair.new ?? []].flat());
    const wanted = entries.filter(entry => entry.mode !== repo_git/* SUBMODULE */.NG && !byRule(entry));
    const blobs = await loadBlobs(git, wanted);
    const read = (entry, wasText) => {
        const leftOut = byRule(entry);
        if (leftOut)
            return { ...entry, leftOut };
        const executable = entry.mode === '100755';
        const standIn = (text) => ({ ...entry, text: { text, encoding: 'utf8', executable } });
        if (entry.mode === repo_git/* SUBMODULE */.NG)
            return standIn(`Subproject commit ${entry.id}\n`);
        const bytes = blobs.get(entry.id);
        if (!bytes)
            return hasBinaryName(entry.path) ? { ...entry, leftOut: BINARY } : { ...entry, tooLarge: true };
        if (entry.mode === repo_git/* LINK */.ps)
            return standIn(`Symbolic link to ${bytes.toString()}\n`);
        const decoded = decodeBlob(entry.path, bytes, wasText);
        if (!decoded)
            return { ...entry, leftOut: BINARY };
        return { ...entry, text: { text: decoded.text, encoding: decoded.encoding, executable }, plain: decoded.plain };
    };
    const diff = { mergeBase: range.mergeBase, count: pairs.length, files: [], leftOut: [], unreadable: [] };
    for (const pair of pairs) {
        const before = pair.old && read(pair.old, false);
        let after = pair.new && read(pair.new, before?.text !== undefined);
        // A new name makes secrets no less secret, unless it is a name under which they would run.
        if (pair.new && before?.leftOut === CREDENTIALS && !hasProgramName(pair.new.path)) {
            after = { ...pair.new, leftOut: CREDENTIALS };
        }
        const { path, leftOut, tooLarge } = (after ?? before);
        if (leftOut)
            diff.leftOut.push({ path, reason: leftOut });
        if (tooLarge)
            diff.unreadable.push({ path, reason: `is larger than ${patch/* MAX_FILE_BYTES */.gZ / 2 ** 20} MiB` });
        diff.files.push(...changedFiles(before, after));
    }
    return diff;
}
/** A side without text does not take the other side with it: a file that is renamed out of sight reads as deleted. */
function changedFiles(before, after) {
    const remarks = remarksOn(before, after);
    const editable = after?.plain === true;
    if (before?.text && after?.text) {
        const renamed = before.path !== after.path;
        const file = { path: after.path, before: before.text, after: after.text, remarks, editable };
        return [renamed ? { ...file, renamedFrom: before.path } : file];
    }
    if (after?.text)
        return [{ path: after.path, after: after.text, remarks, editable }];
    if (before?.text)
        return [{ path: before.path, before: before.text, remarks, editable: false }];
    if (after?.leftOut !== CREDENTIALS)
        return [];
    // Its content is never sent, but committing such a file is itself worth a score.
    const remark = `is ${before ? 'changed' : 'added'}. Its content is withheld, since such a file usually holds secrets`;
    return [{ path: after.path, remarks: [remark], editable: false }];
}
function remarksOn(before, after) {
    const remarks = [];
    const [was, is] = [before, after].map(side => side && (TYPES[side.mode] ?? 'a regular file'));
    if (was && is && was !== is)
        remarks.push(`was ${was} and becomes ${is}`);
    else if (after && after.mode in TYPES)
        remarks.push(`is ${is}`);
    if (after?.text?.executable && !before?.text?.executable)
        remarks.push('becomes executable');
    if (before?.text?.executable && after?.text && !after.text.executable)
        remarks.push('is no longer executable');
    if (before?.text && after && !after.text) {
        remarks.push(`reads as deleted, but lives on unread as ${after.path}, which ${after.leftOut ?? 'is too large'}`);
    }
    if (after?.text && before && !before.text) {
        remarks.push(`reads as new, but replaces ${before.path}, which ${before.leftOut ?? 'is too large'}`);
    }
    if (after?.text?.text.includes('\0'))
        remarks.push('holds NUL bytes, so GitHub shows no diff of it');
    const [from, to] = [before?.text, after?.text];
    if (to && to.encoding !== (from?.encoding ?? 'utf8'))
        remarks.push(`becomes ${to.encoding} text`);
    if (from && to && from.text !== to.text && from.text.replaceAll('\r\n', '\n') === to.text.replaceAll('\r\n', '\n')) {
        remarks.push(`changes only in its line endings, which now ${to.text.includes('\r\n') ? 'include CRLF' : 'are LF'}`);
    }
    return remarks;
}
async function changedPairs(git, { mergeBase, head }) {
    const options = ['-r', '-z', '--raw', '--no-abbrev', '--find-renames', '-l1000', '--ignore-submodules=none'];
    const fields = (0,repo_git/* splitNul */.K5)(await git.text(['diff-tree', ...options, mergeBase, head]));
    const pairs = [];
    for (let index = 0; index < fields.length;) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = fields[index++].slice(1).split(' ');
        const oldPath = fields[index++];
        const newPath = status.startsWith('R') ? fields[index++] : oldPath;
        pairs.push({
            old: status === 'A' ? undefined : { path: oldPath, mode: oldMode, id: oldId },
            new: status === 'D' ? undefined : { path: newPath, mode: newMode, id: newId },
        });
    }
    return pairs;
}
async function loadBlobs(git, entries) {
    const input = entries.map(({ id }) => `${id}\n`).join('');
    const sizes = (await git.text(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number);
    const small = entries.filter(({ path, id }, index) => {
        if (Number.isNaN(sizes[index]))
            throw new errors/* Fault */.vC(`The checkout lacks ${path} (${id}). Check it out again.`);
        return sizes[index] <= (hasBinaryName(path) ? SNIFFED_BYTES : patch/* MAX_FILE_BYTES */.gZ);
    });
    return (0,repository/* readBlobs */.b4)(git, small.map(({ id }) => id));
}
/**
 * A commit's `.gptignore` files in the folders that the diff touches. `.gitignore` has no say: git does not ignore a
 * committed file, and `git add --force` would be a way past the gate.
 */
async function readIgnoreFiles(git, { base, mergeBase, head }) {
    const paths = (0,repo_git/* splitNul */.K5)(await git.text(['diff-tree', '-r', '-z', '--name-only', '--no-renames', mergeBase, head]));
    const rules = paths.flatMap(ignore_files/* ignorePathsAbove */.uV).filter(path => (0,ignore_files/* ignoreNameOf */.jJ)(path) === '.gptignore');
    return (0,repo_ignore_files/* ignoreFilesIn */.T)(git, base, rules);
}

// EXTERNAL MODULE: ./src/wiring/asker.ts + 13 modules
var wiring_asker = __webpack_require__(2815);
// EXTERNAL MODULE: ./src/wiring/paths.ts
var wiring_paths = __webpack_require__(5526);
;// CONCATENATED MODULE: ./src/wiring/gate-examination.ts












const MOST_LINKS = 4;
/** Reads the diff, and from the base everything that shapes how it is judged. No file is read from the working tree. */
async function openExamination(session, repository, range) {
    const { git, root, prefix } = repository;
    const read = (path) => readAt(repository, range.base, path);
    const asker = await (0,wiring_asker/* openAsker */.J)(session, { root, prefix, read });
    const excluded = (0,globs/* matchGlobs */.j)(session.settings.exclude, prefix, { wide: true });
    const ignored = (0,ignore_files/* matchIgnoreFiles */.h1)(await readIgnoreFiles(git, range));
    await (0,partial_clone/* fetchChangedFiles */.i)(git, range);
    const diff = await readDiff(git, range, path => excluded(path) ? 'matches "exclude"' : ignored(path) ? "is in the base's .gptignore" : undefined);
    const goal = await goalAtBase(session, repository, range);
    session.known.goal = goal ?? null;
    return { asker, settings: session.settings, goal, diff, prefix };
}
/** A goal file that the repository tracks is guidance like any other, which the diff must not rewrite. */
async function goalAtBase(session, repository, { base, head }) {
    const { goalFile } = session.settings;
    if (goalFile === undefined)
        return session.goal;
    const paths = [(0,external_node_path_.resolve)(goalFile), (0,external_node_path_.resolve)(repository.root, repository.prefix, goalFile)].flatMap(path => (0,wiring_paths/* within */.u)(repository.root, path) ?? []);
    for (const path of paths) {
        const file = await readAt(repository, base, path);
        if (file)
            return (0,saved_text/* readSavedText */.Z)(file.bytes).trim();
        if (await repository.git.text(['ls-tree', head, '--', path])) {
            throw new errors/* Fault */.vC(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`);
        }
    }
    return session.goal;
}
/** A file of a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readAt({ git }, commit, start) {
    let path = start;
    for (let links = 0; links <= MOST_LINKS && !(0,policy/* isCredentialsFile */.Ly)(path); links++) {
        const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? [];
        const bytes = id && (await (0,repository/* readBlobs */.b4)(git, [id])).get(id);
        if (!bytes)
            break;
        if (mode !== repo_git/* LINK */.ps)
            return { path, bytes };
        path = external_node_path_.posix.join(external_node_path_.posix.dirname(path), bytes.toString());
        if (path.startsWith('..'))
            break;
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/core/hosts.ts
var hosts = __webpack_require__(3848);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
;// CONCATENATED MODULE: ./src/report/gate-inline.ts



const MARKER = /^<!-- reflectdiff:suggestion v1 ([\w-]+) -->/;
function fingerprintIn(body) {
    return MARKER.exec(body)?.[1];
}
/**
 * A suggestion as a comment that can be committed. GitHub takes one only if its lines are all in one hunk of the pull
 * request's diff, and committing it replaces exactly those lines.
 */
function inlineComment({ suggestion, diffs, fingerprint }, hunksOf) {
    const [diff] = diffs;
    if (!diff?.before || !diff.after || diffs.length > 1 || diff.before.encoding !== 'utf8')
        return undefined;
    const before = linesOf(diff.before.text);
    const after = linesOf(diff.after.text);
    const inDiff = (start, end) => hunksOf(diff.path).some(({ newStart, newLines }) => start + 1 >= newStart && end < newStart + newLines);
    let start = 0;
    let tail = 0;
    const most = Math.min(before.length, after.length);
    while (start < most && before[start] === after[start])
        start++;
    while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    if (start + tail === before.length) {
        // An insertion needs a line to hang on. An edit of line endings alone has nothing to show.
        if (before.length === after.length)
            return undefined;
        if (start > 0 && inDiff(start - 1, start))
            start--;
        else if (tail > 0)
            tail--;
        else
            return undefined;
    }
    const end = before.length - tail;
    if (!inDiff(start, end))
        return undefined;
    const replacement = after.slice(start, after.length - tail).map(line => `${line}\n`);
    const text = replacement.join('');
    const block = text === '' ? '```suggestion\n```' : (0,report_escape/* fenced */.OF)(text, 'suggestion');
    // What had to be altered to be safe in a comment must not be offered for committing.
    if (!block.includes(text) || text.includes('\ufeff'))
        return undefined;
    const { summary, category, why, score } = suggestion;
    const body = (0,core_text/* sections */.V0)(`<!-- reflectdiff:suggestion v1 ${fingerprint} -->`, `**${(0,markdown/* brief */.dh)(summary, 200)}** (${(0,markdown/* brief */.dh)(category, 40)}, ${score}/10)`, (0,report_escape/* paragraph */.FY)(why), block);
    return { path: diff.path, startLine: start + 1, line: end, body };
}
function linesOf(text) {
    return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./src/report/gate-record.ts




/** The first line of the gate's comment. */
const COMMENT_MARKER = '<!-- reflectdiff:gate -->';
const VERSION = 1;
const RECORD = /<!-- reflectdiff:gate-record v(\d+) ([\w-]+)\.([\w-]{43}) -->/;
/** How many reasons are kept, lowest scores first, at each step of making a record fit. */
const REASONS_KEPT = [400, 100, 25, 5];
const MOST_SUGGESTIONS = 60;
const MOST_POSTED = 300;
/** The record in a comment as it stands, unchecked. */
function sealedRecordIn(comment) {
    return RECORD.exec(comment)?.[0] ?? '';
}
function createSeal(secret, pullRequest, redact) {
    // The record is public and a self-hosted endpoint's key may be short, so guessing is made slow.
    const key = (0,external_node_crypto_.scryptSync)(secret, `reflectdiff gate ${pullRequest.toLowerCase()}`, 32);
    const mac = (purpose, text) => (0,external_node_crypto_.createHmac)('sha256', key).update(`${purpose}\n`).update(text).digest('base64url');
    const encode = (stored) => {
        const json = JSON.stringify(stored, (name, value) => ['summary', 'category', 'why', 'diff'].includes(name) ? redact(value) : value);
        const payload = (0,external_node_zlib_.deflateRawSync)(json, { level: 9 }).toString('base64url');
        return `<!-- reflectdiff:gate-record v${VERSION} ${payload}.${mac(`record v${VERSION}`, payload)} -->`;
    };
    return {
        digest: text => mac('digest', text).slice(0, 11),
        close(record, current, limit) {
            for (const stored of shrinking(record, current, redact)) {
                const text = encode(stored);
                if (text.length > limit)
                    continue;
                const kept = new Set(stored.scores.map(([name]) => name));
                return { text, complete: [...current].every(name => kept.has(name) || !record.scores.has(name)) };
            }
            return { text: '', complete: false };
        },
        open(comment) {
            const [, version, payload, signature] = RECORD.exec(comment) ?? [];
            if (!payload || !signature)
                return undefined;
            if (!(0,external_node_crypto_.timingSafeEqual)(Buffer.from(signature), Buffer.from(mac(`record v${version}`, payload))))
                return undefined;
            if (Number(version) > VERSION) {
                throw new errors/* Fault */.vC(`The gate's comment has a record of version ${version}. Use a newer Reflectdiff to read it.`);
            }
            const stored = JSON.parse((0,external_node_zlib_.inflateRawSync)(Buffer.from(payload, 'base64url')).toString());
            const scores = stored.scores.map(([name, score, advised, reason = '', lines = []]) => [
                name,
                { score, reason, lines, advised: advised === 1 },
            ]);
            return { ...stored, scores: new Map(scores) };
        },
    };
}
/** Ever smaller forms of a record. Prose goes first, then suggestions, then scores, the lowest of them last. */
function* shrinking(record, current, redact) {
    const inDiff = (key) => Number(current.has(key));
    const entries = [...record.scores].sort(([a, one], [b, other]) => one.score - other.score || inDiff(b) - inDiff(a));
    const suggestions = record.suggestions.toSorted((a, b) => inDiff(b.key) - inDiff(a.key) || b.score - a.score);
    const form = (kept, reasons, suggested) => {
        const explained = new Set(kept.toSorted(([a], [b]) => inDiff(b) - inDiff(a)).slice(0, reasons));
        const scores = kept.map((entry) => {
            const [key, { score, advised, reason, lines }] = entry;
            const row = [key, score, advised ? 1 : 0];
            return explained.has(entry) ? [key, score, row[2], (0,core_text/* shorten */.ml)(redact(reason), 500), lines.slice(0, 3)] : row;
        });
        return {
            ...record,
            scores,
            suggestions: suggestions.slice(0, suggested),
            posted: record.posted.slice(-MOST_POSTED),
        };
    };
    for (const reasons of REASONS_KEPT)
        yield form(entries, reasons, MOST_SUGGESTIONS);
    // Of the parts that have left the diff, only the lowest still matter: a revert must not roll them again.
    const past = entries.filter(([key]) => !current.has(key));
    const spared = new Set(past.slice(100));
    const needed = entries.filter(entry => !spared.has(entry));
    for (const suggested of [MOST_SUGGESTIONS, 10, 0])
        yield form(needed, 5, suggested);
    for (let count = needed.length; count > 0; count = Math.floor(count * 0.9))
        yield form(needed.slice(0, count), 5, 0);
}

// EXTERNAL MODULE: ./src/report/gate-summary.ts
var gate_summary = __webpack_require__(2930);
;// CONCATENATED MODULE: ./src/flows/gate/comment.ts






const COMMENT_LIMIT = 65_000;
const RECORD_LIMIT = 45_000;
/** Our one comment, and its record. Anyone can write our marker, so the author counts as well. */
async function loadComment({ forge, seal, notify }) {
    const marked = (await forge.comments()).filter(({ body }) => body.startsWith(COMMENT_MARKER));
    const viewer = marked.some(({ bot }) => !bot) ? await forge.viewer() : undefined;
    const opened = marked.map(comment => ({ comment, record: seal?.open(comment.body) }));
    const ours = opened.filter(({ comment }) => comment.bot || comment.author === viewer);
    // Some forges neither mark a bot nor say whose token it is. Then only the record can vouch for a comment.
    const vouched = viewer === undefined ? opened.find(({ record }) => record) : undefined;
    const found = ours.find(({ record }) => record) ?? ours[0] ?? vouched;
    if (found && !found.record && seal) {
        const message = "The record in the gate's comment was edited or made with another `api-key`, so it is ignored.";
        notify({ type: 'warning', message });
    }
    return { comment: found?.comment, record: found?.record ?? emptyRecord() };
}
async function saveComment({ forge, seal, notify, redact }, { comment, record }, verdict, parts) {
    const warn = (message) => notify({ type: 'warning', message });
    // A run without the key, such as Dependabot's, must not wipe what a run with it stored.
    const untouched = { text: sealedRecordIn(comment?.body ?? ''), complete: true };
    const { text, complete } = seal?.close(record, new Set(parts.map(({ key }) => key)), RECORD_LIMIT) ?? untouched;
    if (!complete)
        warn('The comment has no room for every score, so the highest will be judged again on the next run.');
    // Before escaping, which could disguise a secret.
    const shown = (0,gate_summary/* renderComment */.wQ)((0,core_text/* mapStrings */.to)(verdict, redact), COMMENT_LIMIT - text.length);
    const body = `${COMMENT_MARKER}\n${shown}\n\n${text}`.trimEnd();
    if (body === comment?.body)
        return;
    const consequence = 'so a rerun will ask the model again';
    try {
        if (await forge.writeComment(comment?.id, body))
            return;
        warn(`The token may not comment, ${consequence}. Add \`pull-requests: write\` to the workflow's \`permissions\`.`);
    }
    catch (error) {
        warn(`The comment was not saved, ${consequence}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** Posts the suggestions that lie within the diff and were never posted. The comment has them all either way. */
async function postInline({ forge, seal, notify, redact }, record, suggestions, parts) {
    const hunksOf = (path) => parts.flatMap(({ diffs }) => diffs.filter(diff => diff.path === path).flatMap(diff => diff.hunks));
    const candidates = suggestions.flatMap(placed => {
        const text = JSON.stringify(placed.suggestion);
        if (record.posted.includes(placed.fingerprint) || redact(text) !== text)
            return [];
        const comment = inlineComment(placed, hunksOf);
        return comment ? [{ comment, fingerprint: placed.fingerprint }] : [];
    });
    if (candidates.length === 0)
        return;
    try {
        const existing = await forge.inlineComments();
        if (!existing && !seal)
            return;
        const known = new Set(existing?.map(fingerprintIn));
        const fresh = candidates.filter(({ fingerprint }) => !known.has(fingerprint));
        if (fresh.length === 0)
            return;
        const post = async (group) => {
            const result = await forge.postInline(group.map(({ comment }) => comment));
            // One bad anchor fails a whole review.
            if (result === 'refused' && group.length > 1)
                for (const one of group)
                    await post([one]);
            else if (result === 'posted')
                record.posted.push(...group.map(({ fingerprint }) => fingerprint));
            else if (result === 'refused') {
                const { path, line } = group[0].comment;
                notify({ type: 'warning', message: `GitHub refused the inline suggestion at ${path}:${line}.` });
            }
        };
        await post(fresh);
    }
    catch (error) {
        notify({ type: 'warning', message: `The inline suggestions were not posted: ${(0,errors/* messageOf */.bD)(error)}` });
    }
}

;// CONCATENATED MODULE: ./src/flows/gate/override.ts

/** The override for this one head commit, if someone with write access gave it. Keeps the record up to date. */
async function findOverride(request) {
    const { label, target, forge, record, current, paths, notify } = request;
    const warn = (why) => void notify({ type: 'warning', message: `The label "${label}" ${why}` });
    const labels = current?.labels ?? target.labels ?? (target.labelled ? [target.labelled.label] : []);
    const isSet = labels.some(name => sameLabel(name, label));
    if (target.queued) {
        const given = record.override;
        return isSet && given && given.head === current?.head && given.paths === paths ? { label, by: given.by } : undefined;
    }
    if (!isSet) {
        Object.assign(record, { seen: { head: target.head, labelEvent: null }, override: undefined });
        return undefined;
    }
    try {
        const by = await whoSetItOnThisHead(request);
        if (!by)
            return warn('was not set on this commit. To override again, remove it and set it again.');
        if (!(await forge.canWrite(by)))
            return warn(`was set by ${by}, who has no write access that the token can see, so it has no effect.`);
        record.override = { head: target.head, by, paths };
        return { label, by };
    }
    catch (error) {
        return warn(`could not be checked, so it has no effect: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** A commit's date is whatever its author says, so the order of label and push comes from what the gate saw itself. */
async function whoSetItOnThisHead({ label, target, forge, record, current }) {
    if (target.labelled && sameLabel(target.labelled.label, label))
        return target.labelled.by;
    if (record.override?.head === target.head)
        return record.override.by;
    const event = await forge.labelEvent(label);
    const stillHead = (current ?? target).head === target.head;
    if (record.seen?.head !== target.head) {
        record.seen = { head: target.head, labelEvent: target.opened ? null : (event?.id ?? null) };
    }
    return stillHead && event && event.id !== record.seen.labelEvent ? event.by : undefined;
}
function sameLabel(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}

;// CONCATENATED MODULE: ./src/flows/gate/pull.ts









const STATES = { passed: 'success', blocked: 'failure', error: 'error' };
const DESCRIPTION_LIMIT = 140;
/** Gates a pull request's head or a merge group. A failure to read it is a verdict too, and is posted as one. */
async function gatePull(gate) {
    const { settings, target, forge, seal, notify } = gate;
    const digest = seal?.digest ?? plainDigest;
    let stored;
    let examination;
    let reading;
    let parts = [];
    try {
        stored = await (target.queued ? borrowRecord(gate) : loadComment(gate));
        examination = await gate.prepare();
        ({ reading, parts } = await read(examination, stored.record, digest));
    }
    catch (error) {
        reading = failedReading((0,errors/* messageOf */.bD)(error));
    }
    if (reading.failure !== null && gate.hint)
        reading.failure += ` ${gate.hint}`;
    const record = stored?.record ?? emptyRecord();
    const current = await forge.current();
    const label = settings.overrideLabel;
    const paths = digest(JSON.stringify(examination?.diff.files.map(({ path }) => path) ?? []));
    const override = label ? await findOverride({ label, target, forge, record, current, paths, notify }) : undefined;
    const circumstances = { head: target.head, threshold: settings.threshold, override };
    const stamp = (score) => `[${digest(JSON.stringify([score, parts.map(({ key }) => key)]))}]`;
    let verdict = decide(reading, circumstances);
    if (seal && examination && verdict.status === 'passed' && verdict.score !== null) {
        verdict = decide(reading, { ...circumstances, earlier: await earlierScore(gate, examination.twins, stamp) });
    }
    const moved = !target.queued && current !== undefined && current.head !== target.head;
    if (moved)
        notify({ type: 'warning', message: 'The pull request has a newer head, whose run will update the comment.' });
    // Before the suggestions, so that neither their time nor their failure holds the verdict up.
    if (!settings.dryRun)
        verdict = await postVerdict(gate, verdict, stamp);
    if (target.queued || moved || !stored)
        return verdict;
    const suggestions = examination && reading.failure === null ? await advise(examination, { parts, record, digest }) : [];
    verdict = { ...verdict, suggestions: suggestions.map(({ suggestion }) => suggestion) };
    if (settings.dryRun)
        return verdict;
    await postInline(gate, record, suggestions, parts);
    await saveComment(gate, stored, verdict, parts);
    return verdict;
}
/** A merge group only saves calls with its pull request's record, so it can go on without one. */
async function borrowRecord(gate) {
    const none = { record: emptyRecord() };
    return gate.target.number === undefined ? none : loadComment(gate).catch(() => none);
}
/** A comment can be deleted, but a status cannot. So a blocking one carries a stamp of its diff and its score. */
async function earlierScore({ forge, target, notify }, twins, stamp) {
    const scores = [];
    try {
        for (const commit of new Set([target.head, ...twins, ...(target.before ? [target.before] : [])])) {
            for (const description of await forge.statuses(commit)) {
                const score = Number(/^Score ([\d.]+)\/10/.exec(description)?.[1]);
                if (description.endsWith(stamp(score)))
                    scores.push(score);
            }
        }
    }
    catch (error) {
        notify({ type: 'warning', message: `Earlier statuses could not be checked: ${(0,errors/* messageOf */.bD)(error)}` });
    }
    return scores.length === 0 ? undefined : Math.min(...scores);
}
async function postVerdict({ forge, seal, notify, redact }, verdict, stamp) {
    const { status, score, reason } = verdict;
    const ending = seal && status === 'blocked' && score !== null ? ` ${stamp(score)}` : '';
    const description = (0,core_text/* shorten */.ml)((0,report_escape/* plain */.pj)(redact(reason)), DESCRIPTION_LIMIT - ending.length) + ending;
    try {
        if (!(await forge.postStatus({ state: STATES[status], description }))) {
            const message = "The token may not post a status, so only this step's result has the verdict.";
            notify({ type: 'warning', message: `${message} Add \`statuses: write\` to the workflow's \`permissions\`.` });
        }
        return verdict;
    }
    catch (error) {
        const problem = `The status was not posted: ${(0,errors/* messageOf */.bD)(error)}`;
        if (status === 'passed')
            return { ...verdict, status: 'error', reason: problem };
        notify({ type: 'warning', message: problem });
        return verdict;
    }
}

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/core/outcome-schema.ts
var outcome_schema = __webpack_require__(3263);
;// CONCATENATED MODULE: ./src/github/gate-event.ts



/** Forges differ in what they leave out, so only what the gate cannot do without is required. */
const maybe = (shape) => shape.optional().catch(undefined);
const gate_event_name = maybe(schemas/* string */.YjP().min(1));
const repo = maybe(schemas/* object */.Ikc({ full_name: gate_event_name }));
const user = maybe(schemas/* object */.Ikc({ login: schemas/* string */.YjP() }));
const pullShape = schemas/* object */.Ikc({
    number: maybe(schemas/* number */.aig()),
    html_url: gate_event_name,
    user,
    labels: maybe(schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }))),
    head: schemas/* object */.Ikc({ sha: outcome_schema/* objectId */.Tu, ref: gate_event_name, repo }),
    base: schemas/* object */.Ikc({ sha: maybe(outcome_schema/* objectId */.Tu), ref: gate_event_name, repo }),
});
const eventShape = schemas/* object */.Ikc({
    action: gate_event_name,
    number: maybe(schemas/* number */.aig()),
    before: maybe(outcome_schema/* objectId */.Tu),
    sender: user,
    label: maybe(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    pull_request: schemas/* unknown */.L5J().optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: outcome_schema/* objectId */.Tu, head_ref: gate_event_name, base_sha: maybe(outcome_schema/* objectId */.Tu), base_ref: gate_event_name }).nullish(),
});
/** What a workflow's event says should be gated. The title, the description and the comments are never taken from it. */
function gatedByEvent(payload) {
    const event = parse(eventShape, payload, "The workflow's event");
    if (event.merge_group) {
        const { head_sha: head, head_ref: headRef, base_sha: base, base_ref: baseRef } = event.merge_group;
        const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(headRef ?? '')?.[1]) || undefined;
        return {
            target: { head, number, queued: true, opened: false },
            // The group's own base holds the entries ahead of it in the queue, which have runs of their own.
            ends: { head, headRef, base, baseBranch: base ? undefined : baseRef?.replace(/^refs\/heads\//, '') },
            branch: null,
            url: null,
            withoutSecrets: false,
        };
    }
    if (!event.pull_request)
        return undefined;
    const gated = gatedPull(event.pull_request, event.number);
    const { action, label, sender, before } = event;
    const labelled = action === 'labeled' && label && sender ? { label: label.name, by: sender.login } : undefined;
    return { ...gated, target: { ...gated.target, opened: action === 'opened', labelled, before } };
}
/** From a pull request as an event or the API has it. */
function gatedPull(payload, knownNumber) {
    const { head, base, labels, number = knownNumber, ...pull } = parse(pullShape, payload, 'The pull request');
    if (number === undefined)
        throw new errors/* Fault */.vC('The event does not give the number of its pull request.');
    if (!base.sha && !base.ref)
        throw new errors/* Fault */.vC(`Pull request ${number} names no base.`);
    const fork = base.repo !== undefined && head.repo?.full_name !== base.repo.full_name;
    return {
        target: { head: head.sha, number, queued: false, labels: labels?.map(label => label.name), opened: false },
        // The head's branch name is never fetched: for a fork, it would name another repository's branch.
        ends: { head: head.sha, headRef: `refs/pull/${number}/head`, base: base.sha, baseBranch: base.ref },
        branch: head.ref ?? null,
        url: pull.html_url ?? null,
        withoutSecrets: fork || pull.user?.login === 'dependabot[bot]',
    };
}
function parse(shape, payload, what) {
    const parsed = shape.safeParse(payload);
    if (parsed.success)
        return parsed.data;
    const fields = parsed.error.issues.map(({ path }) => path.join('.')).join(', ');
    throw new errors/* Fault */.vC(`${what} lacks a valid ${fields || 'body'}. Set \`pull-request\` to the number of the one to gate.`);
}

// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(8129);
// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/gate.ts





const READ = 'pull-requests: read';
const WRITE = 'pull-requests: write';
const PAGE = { per_page: 100 };
async function getPull({ octokit, name }, number) {
    return gatedPull((await (0,shared/* needing */.hB)(READ, octokit.rest.pulls.get({ ...name, pull_number: number }))).data, number);
}
/** `url` is where a status links to. */
function createGateForge(api, { head, number = 0 }, url) {
    const { octokit, name } = api;
    const { issues, pulls, repos, users } = octokit.rest;
    const issue = { ...name, issue_number: number };
    const pull = { ...name, pull_number: number };
    const comments = async () => {
        const all = await (0,shared/* needing */.hB)(READ, octokit.paginate(issues.listComments, { ...issue, ...PAGE }));
        return all.map(({ id, body, user }) => {
            const author = user?.login ?? '';
            return { id, body: body ?? '', author, bot: user?.type === 'Bot' || /\[bot\]$|^gitea-actions$/.test(author) };
        });
    };
    async function createComment(body) {
        let attempts = 0;
        await (0,shared/* repeatable */.EQ)(api, async () => {
            // An attempt whose answer was lost may have worked.
            if (attempts++ > 0 && (await comments()).some(comment => comment.body === body))
                return;
            await issues.createComment({ ...issue, body });
        });
    }
    return {
        comments,
        canWrite: login => (0,shared/* canWrite */._4)(api, login),
        async current() {
            if (number === 0)
                return undefined;
            // The event has said enough to go on without it.
            return (await getPull(api, number).catch(() => undefined))?.target;
        },
        async viewer() {
            const answer = await (0,shared/* needing */.hB)(READ, unless([401, 403, 404], users.getAuthenticated()));
            return answer?.data.login;
        },
        writeComment(id, body) {
            const write = async () => {
                const updated = id !== undefined && (await unless([404], issues.updateComment({ ...name, comment_id: id, body })));
                if (!updated)
                    await createComment(body);
            };
            return allowed((0,shared/* needing */.hB)(WRITE, write()));
        },
        postStatus: ({ state, description }) => allowed((0,shared/* postStatus */.jV)(api, { sha: head, context: GATE_CONTEXT, state, description, url })),
        async statuses(ref) {
            const listing = octokit.paginate(repos.listCommitStatusesForRef, { ...name, ref, ...PAGE });
            const all = (await (0,shared/* needing */.hB)('statuses: read', unless([403, 404, 422], listing))) ?? [];
            return all.filter(({ context }) => context === GATE_CONTEXT).map(({ description }) => description ?? '');
        },
        async labelEvent(label) {
            const list = async () => (await unless([404], octokit.paginate(issues.listEvents, { ...issue, ...PAGE }))) ??
                unless([404], octokit.paginate(issues.listEventsForTimeline, { ...issue, ...PAGE }));
            const entries = ((await (0,shared/* needing */.hB)(READ, list())) ?? []);
            const sets = entries
                .filter(({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'))
                .filter(entry => entry.label?.name?.toLowerCase() === label.toLowerCase());
            const last = sets.at(-1);
            const by = (last?.actor ?? last?.user)?.login;
            return by === undefined ? undefined : { id: String(last?.id ?? last?.created_at ?? sets.length), by };
        },
        async inlineComments() {
            const listing = octokit.paginate(pulls.listReviewComments, { ...pull, ...PAGE });
            return (await (0,shared/* needing */.hB)(READ, unless([404, 405], listing)))?.map(({ body }) => body);
        },
        async postInline(inline) {
            const anchored = inline.map(({ path, startLine, line, body }) => {
                const range = startLine < line ? { start_line: startLine, start_side: 'RIGHT' } : {};
                return { path, line, side: 'RIGHT', ...range, body };
            });
            const body = 'Suggestions from Reflectdiff. They do not affect the verdict.';
            try {
                await pulls.createReview({ ...pull, commit_id: head, event: 'COMMENT', body, comments: anchored });
                return 'posted';
            }
            catch (error) {
                if ((0,client/* statusOf */.c2)(error) === 422)
                    return 'refused';
                if (isForbidden(error))
                    return 'forbidden';
                throw (0,client/* explain */.WE)(error, WRITE);
            }
        },
    };
}
/** Gives nothing for these statuses. A rate limit can be a 403 too, and stays a failure. */
async function unless(statuses, work) {
    try {
        return await work;
    }
    catch (error) {
        if (statuses.includes((0,client/* statusOf */.c2)(error) ?? 0) && (0,retry/* rateLimitWait */.hD)(error) === undefined)
            return undefined;
        throw error;
    }
}
async function allowed(write) {
    try {
        await write;
        return true;
    }
    catch (fault) {
        if (isForbidden(fault.cause))
            return false;
        throw fault;
    }
}
function isForbidden(error) {
    return (0,client/* statusOf */.c2)(error) === 403 && (0,retry/* rateLimitWait */.hD)(error) === undefined;
}

// EXTERNAL MODULE: ./src/repo/remote.ts
var repo_remote = __webpack_require__(1064);
;// CONCATENATED MODULE: ./src/wiring/gate-pull.ts












const MOST_TWINS = 10;
async function readEvent({ env, settings }) {
    if (!env.GITHUB_EVENT_PATH)
        return undefined;
    let payload;
    try {
        payload = JSON.parse(await (0,promises_.readFile)(env.GITHUB_EVENT_PATH, 'utf8'));
    }
    catch (error) {
        if (settings.pullRequest !== undefined)
            return undefined;
        throw new errors/* Fault */.vC(`GITHUB_EVENT_PATH must name the event's JSON file: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    return gatedByEvent(payload);
}
/** Gates the pull request that `pull-request` names, or else the event's. */
async function gateOnForge(session, repository, event) {
    const { settings, env, notify, signal, redact } = session;
    const { githubToken: token, apiKey, pullRequest } = settings;
    if (!token)
        throw new errors/* Fault */.vC('Gating a pull request needs `github-token`, or GITHUB_TOKEN in the environment.');
    const remote = (0,repo_remote/* createRemote */.hh)(repository, { token, env });
    const name = (0,client/* repositoryOf */._M)(env, await remote.url());
    const api = { octokit: await (0,client/* createOctokit */.Qi)({ token, env, notify, signal }), name, notify, signal };
    const pinned = pullRequest === undefined || pullRequest === event?.target.number ? event : undefined;
    const { target, ends, branch, url, withoutSecrets } = pinned ?? (await getPull(api, pullRequest));
    const pullRequestNumber = target.queued ? null : target.number;
    Object.assign(session.known, { headSha: target.head, branch, pullRequestNumber, pullRequestUrl: url });
    const seal = apiKey ? createSeal(apiKey, `${name.owner}/${name.repo}#${target.number}`, redact) : undefined;
    const unkeyed = !apiKey && pinned && (withoutSecrets || env.GITHUB_ACTOR === 'dependabot[bot]');
    const route = `A maintainer can gate it by dispatching a workflow (workflow_dispatch) with \`pull-request: ${target.number}\`.`;
    return gatePull({
        settings,
        target,
        forge: createGateForge(api, target, (0,hosts/* runUrlOf */.Qm)(env)),
        seal,
        notify,
        redact,
        hint: unkeyed ? `Runs for a fork or for Dependabot get no secrets, so \`api-key\` is empty. ${route}` : undefined,
        async prepare() {
            if (!(0,wiring_asker/* hasEndpoint */.O)(session))
                throw new errors/* Fault */.vC(`There is no API key.${unkeyed ? '' : ' Set `api-key`.'}`);
            if (!seal) {
                const message = 'Without `api-key` the verdict cannot be stored safely, so a rerun asks the model again.';
                notify({ type: 'warning', message: `${message} If the endpoint needs no key, give any long secret.` });
            }
            const range = await fetchRange(repository.git, remote, ends);
            const twins = await sameTreeCommits(repository.git, range, MOST_TWINS);
            return { ...(await openExamination(session, repository, range)), twins };
        },
    });
}

// EXTERNAL MODULE: ./src/wiring/repository.ts
var wiring_repository = __webpack_require__(6748);
// EXTERNAL MODULE: ./src/wiring/session.ts
var session = __webpack_require__(2302);
;// CONCATENATED MODULE: ./src/wiring/gate.ts







/** Scores a pull request or a merge group. With neither, or with `local`, it scores the current branch against `base`. */
function gate({ local, ...options } = {}) {
    return (0,session/* withSession */.fQ)(options, async (session) => {
        const { settings, signal } = session;
        if (!settings.selfReflect) {
            throw new errors/* Fault */.vC('The gate is a score, so `self-reflect` cannot be false. Remove that input.');
        }
        const repository = await (0,wiring_repository/* repositoryFor */.c)(session);
        const event = local ? undefined : await readEvent(session);
        const onForge = !local && (event !== undefined || settings.pullRequest !== undefined);
        const verdict = await (onForge ? gateOnForge(session, repository, event) : gateLocally(session, repository));
        signal.throwIfAborted();
        return { status: verdict.status, reason: verdict.reason, score: verdict.score, gate: verdict };
    });
}
async function gateLocally(session, repository) {
    const { git, head, branch } = repository;
    if (!head)
        throw new errors/* Fault */.vC('This repository has no commit yet, and the gate scores commits.');
    Object.assign(session.known, { headSha: head, branch: branch ?? null });
    const { base } = session.settings;
    if (!base) {
        throw new errors/* Fault */.vC('There is nothing to gate. Give `base` for the current branch, or `pull-request` for a pull request.');
    }
    const range = await localRange(git, base, head);
    if (await git.text(['status', '--porcelain', '--untracked-files=normal', '--ignore-submodules=dirty'])) {
        session.notify({ type: 'warning', message: 'Uncommitted changes were not scored. Commit them to have them gated.' });
    }
    return gateBranch(await openExamination(session, repository, range), head);
}


/***/ }),

/***/ 6748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ repositoryFor)
/* harmony export */ });
/* harmony import */ var _repo_partial_clone_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7293);
/* harmony import */ var _repo_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);


/** The session's repository, able to fetch what a partial clone lacks. */
async function repositoryFor({ directory, env, signal, settings }) {
    return (0,_repo_partial_clone_js__WEBPACK_IMPORTED_MODULE_0__/* .withAccess */ .l)(await (0,_repo_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h_)(directory, env, signal), { token: settings.githubToken, env });
}


/***/ })

};
