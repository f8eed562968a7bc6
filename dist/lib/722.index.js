export const id = 722;
export const ids = [722];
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


/***/ }),

/***/ 2722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openPublisher: () => (/* binding */ openPublisher),
  publishProposal: () => (/* binding */ publishProposal)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/core/outcome-schema.ts
var outcome_schema = __webpack_require__(3263);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/core/request.ts


const BRANCH_FOLDER = 'reflectdiff/';
function digest(text, length) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, length);
}
/** Later versions find their pull requests by this name, so it must never change. */
function branchName(goal, base, { prefix, paths }) {
    const words = goal
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? ['goal'];
    const slug = words.join('-').slice(0, 40).replace(/-$/, '');
    return `${BRANCH_FOLDER}${slug}-${digest(JSON.stringify([(0,core_text/* oneLine */.TN)(goal), base, prefix, paths.toSorted()]), 8)}`;
}
/** The same for two runs that ask for the same change, judged the same way. Keys, budgets and labels do not count. */
function requestId(goal, prefix, settings) {
    const { model, reviewModel = model, modelOptions, instructions, promptsDir, images } = settings;
    const { threshold, selfReflect, format, validate, rounds, maxChangedLines } = settings;
    const scope = [prefix, ...[settings.paths, settings.exclude, settings.protectedPaths].map(globs => globs.toSorted())];
    const asked = [(0,core_text/* oneLine */.TN)(goal), model, reviewModel, modelOptions, instructions, promptsDir, images];
    return digest(JSON.stringify([asked, scope, threshold, selfReflect, format, validate, rounds, maxChangedLines]), 16);
}

;// CONCATENATED MODULE: ./src/core/proposal.ts





const PROPOSAL_VERSION = 1;
const MAX_PROPOSAL_BYTES = 64 * 1024 * 1024;
const storedFile = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    mode: schemas/* enum */.k5n(['100644', '100755']),
    content: schemas/* string */.YjP()
        .transform((base64) => Buffer.from(base64, 'base64'))
        .nullable(),
});
const proposalSchema = schemas/* object */.Ikc({
    goal: schemas/* string */.YjP().min(1),
    request: schemas/* string */.YjP().regex(/^[0-9a-f]{16}$/),
    scope: schemas/* object */.Ikc({ prefix: schemas/* string */.YjP(), paths: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    branch: schemas/* string */.YjP(),
    base: schemas/* object */.Ikc({ branch: schemas/* string */.YjP().nullable(), commit: outcome_schema/* objectId */.Tu }),
    closedPulls: schemas/* array */.YOg(schemas/* number */.aig().int()).nullable(),
    outcome: outcome_schema/* outcomeSchema */.Ws,
    files: schemas/* array */.YOg(schemas/* array */.YOg(storedFile).min(1)),
    usage: outcome_schema/* usageSchema */.ht.nullable(),
});
function formatProposal(proposal) {
    const files = proposal.files.map(round => round.map(file => ({ ...file, content: file.content && Buffer.from(file.content).toString('base64') })));
    const fields = { version: PROPOSAL_VERSION, ...proposal, files };
    return `${JSON.stringify({ ...fields, checksum: checksumOf(fields) }, null, 2)}\n`;
}
/** `intact` shows damage and casual edits. It proves nothing about who wrote the file. */
function parseProposal(text) {
    let json;
    try {
        json = { ...JSON.parse(text) };
    }
    catch {
        throw badProposal('is not JSON');
    }
    const { checksum, ...fields } = json;
    if (typeof fields.version === 'number' && fields.version > PROPOSAL_VERSION) {
        throw newerFormat('The proposal', fields.version);
    }
    if (fields.version !== PROPOSAL_VERSION)
        throw badProposal('has no known "version"');
    const { data, error } = proposalSchema.safeParse(fields);
    if (data)
        return { proposal: data, intact: checksum === checksumOf(fields) };
    const [issue] = error.issues;
    throw badProposal((0,core_text/* shorten */.ml)(`has a bad "${issue?.path.join('.')}" (${issue?.message})`, 300));
}
function badProposal(problem, advice = 'Run mode propose again, and pass on its file unchanged.') {
    return new errors/* Fault */.vC(`The proposal ${problem}, so nothing was published. ${advice}`);
}
function newerFormat(what, version) {
    return new errors/* Fault */.vC(`${what} is in format version ${version}, from a newer Reflectdiff. Upgrade this one to read it.`);
}
/** Does not depend on spacing or the order of keys, which tools that pass JSON along may change. */
function checksumOf(fields) {
    const sorted = (_, value) => value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    return digest(JSON.stringify(fields, sorted), 64);
}

// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/patch/paths.ts
var paths = __webpack_require__(5734);
;// CONCATENATED MODULE: ./src/flows/publish/check.ts






// The job that wrote a proposal ran model-written code, so each claim in it is checked against the publishing job's
// own inputs and checkout.
const SAME_INPUTS = 'Give both jobs the same inputs.';
/** The branch to push is never taken from the file: it is our own input, or follows from the goal. */
function checkTarget(proposal, own) {
    const { goal, scope, base, branch } = proposal;
    if (own.goal !== undefined && (0,core_text/* oneLine */.TN)(own.goal) !== (0,core_text/* oneLine */.TN)(goal))
        throw badProposal('is for another goal', SAME_INPUTS);
    if (base.branch !== null && base.branch !== own.base) {
        throw badProposal(`is for the base ${quote(base.branch)}, not ${quote(own.base)}`, SAME_INPUTS);
    }
    if (branch !== own.branch && branch !== branchName(goal, base.branch, scope)) {
        throw badProposal(`names the branch ${quote(branch)}, which is not this job's \`branch\``, SAME_INPUTS);
    }
    return own.branch ?? branchName(goal, own.base, scope);
}
/** The scores and the validation must agree with each other, and belong to the trees that would ship. */
function checkClaims({ outcome: { status, rounds }, files }, { selfReflect }) {
    if ((status === 'changed') !== rounds.length > 0 || files.length !== rounds.length) {
        throw badProposal('has a status, rounds and files that do not agree');
    }
    for (const round of rounds) {
        if (round.score !== (0,scores/* lowest */.$)(round.changes))
            throw badProposal('has a score that is not the lowest of its changes');
        if (round.score === null && selfReflect) {
            throw badProposal('has no score', 'To publish unscored changes, set `self-reflect: false` in this job too.');
        }
        if (!isSound(round))
            throw badProposal('has a validation result that failed, or that belongs to another tree');
    }
}
function isSound({ tree, validation }) {
    const { status, commands } = validation;
    if (validation.tree !== tree)
        return false;
    if (status === 'passed')
        return commands.length > 0 && commands.every(({ exitCode }) => exitCode === 0);
    return status === 'not-validated';
}
/** Rebuilds every tree from the files, on the base's snapshot, and holds the result against the limits. */
async function checkFiles({ outcome: { rounds }, files }, { snapshot, policy, trees }, { maxChangedLines }) {
    for (const file of files.flat())
        refuse(file.path, policy.whyNotEditable(file.path) ?? whyNotStorable(file));
    for (const [path, entry] of await snapshot.read(files.flat().map(file => file.path))) {
        if ('refused' in entry)
            refuse(path, entry.refused);
    }
    const base = await trees.base();
    let parent = base;
    for (const [index, round] of rounds.entries()) {
        const listed = files[index] ?? [];
        if (round.parentTree !== parent)
            throw badProposal('was not made on the tree of its base commit');
        if ((await trees.rebuild(parent, listed)) !== round.tree)
            throw badProposal('holds files that do not make the tree that was scored');
        // A file that is stored where a folder was takes the folder's files with it.
        const paths = new Set(listed.map(file => file.path));
        for (const { path } of await trees.difference(parent, round.tree))
            if (!paths.has(path))
                refuse(path, 'it does not list');
        parent = round.tree;
    }
    const lines = fewestChangedLines(await trees.difference(parent, base), await trees.difference(base, parent));
    if (lines > maxChangedLines) {
        throw badProposal(`changes at least ${lines} lines, and \`max-changed-lines\` is ${maxChangedLines}`, SAME_INPUTS);
    }
}
function whyNotStorable({ path, content }) {
    if (path !== (0,paths/* normalizePath */.Fd)(path))
        return 'is not a plain path';
    if (content && content.length > patch/* MAX_FILE_BYTES */.gZ)
        return 'is too large';
    return content && !(0,patch/* decodeFile */.JG)(content) ? 'is not text' : undefined;
}
/** Lines that only move count for nothing, so a rename is never refused for a size that proposing did not see in it. */
function fewestChangedLines(before, after) {
    const balance = new Map();
    const count = (files, sign) => {
        for (const { content } of files) {
            const lines = (0,patch/* splitLines */.uz)((content && (0,patch/* decodeFile */.JG)(content)?.text) ?? '');
            for (const line of lines)
                balance.set(line, (balance.get(line) ?? 0) + sign);
        }
    };
    count(before, -1);
    count(after, 1);
    return [...balance.values()].reduce((sum, surplus) => sum + Math.abs(surplus), 0);
}
function refuse(path, why) {
    if (why)
        throw badProposal(`changes ${quote(path)}, which ${why}`);
}
function quote(text) {
    return JSON.stringify((0,core_text/* shorten */.ml)(text, 200));
}

;// CONCATENATED MODULE: ./src/flows/publish/job.ts
function pullParts(pull) {
    return pull ? { pullRequestNumber: pull.number, pullRequestUrl: pull.url } : {};
}
function skipped(reason, pull) {
    return { status: 'skipped', reason, ...pullParts(pull) };
}

;// CONCATENATED MODULE: ./src/report/marker.ts



const VERSION = 1;
const BODY_LIMIT = 65_536;
const CHANGES_LIMIT = 12_000;
/** Lets the marker grow, and people add a note, without the description having to be written again. */
const SPARE = 2_000;
const BEGIN = '<!-- reflectdiff:begin -->';
const END = /<!-- reflectdiff:end v(\d+) ([^\s>]*) -->/g;
const markerSchema = schemas/* object */.Ikc({
    /** The commit that the description is about, and the number of its push. */
    head: outcome_schema/* objectId */.Tu,
    push: schemas/* number */.aig().int(),
    /** A hash of the title that we gave. Another title is a person's, and stays. */
    title: schemas/* string */.YjP(),
    /** The extras that are in place, such as `status` and `label:NAME`. */
    done: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Absent when there are too many. The commit's trailers have them too. */
    changes: schemas/* array */.YOg(schemas/* object */.Ikc({ summary: schemas/* string */.YjP(), edits: schemas/* array */.YOg(schemas/* string */.YjP()) })).optional(),
    /** We closed the pull request ourselves, so it is no refusal. */
    withdrawn: schemas/* boolean */.zMY().optional(),
});
function hasMarker(body) {
    return body.search(END) >= 0;
}
/** Nothing when someone removed or damaged it. */
function readMarker({ number, body }) {
    const [, version, data = ''] = locate(body).end ?? [];
    if (Number(version) > VERSION)
        throw newerFormat(`Pull request ${number}`, Number(version));
    try {
        return markerSchema.parse(JSON.parse(Buffer.from(data, 'base64').toString()));
    }
    catch {
        return undefined;
    }
}
/**
 * The body with our region written anew, and everything outside it as it was. `write` gets the region's present text
 * and the bytes that there is room for. Where people damaged the region, all the text is theirs and a new one follows.
 */
function withRegion(body, marker, write) {
    const { before, inside, after } = split(body);
    const free = BODY_LIMIT - SPARE - before.length - after.length;
    const changes = JSON.stringify(marker.changes ?? []).length > Math.min(CHANGES_LIMIT, free / 4) ? undefined : marker.changes;
    const data = Buffer.from(JSON.stringify({ ...marker, changes })).toString('base64');
    const wrap = (text) => `${before}${BEGIN}\n\n${text}\n\n<!-- reflectdiff:end v${VERSION} ${data} -->${after}`;
    return wrap(write(inside, BODY_LIMIT - SPARE - wrap('').length));
}
function split(body) {
    const { begin, end } = locate(body);
    if (begin < 0 || !end) {
        const theirs = body.replaceAll(BEGIN, '').replace(END, '').trimEnd();
        return { before: theirs && `${theirs}\n\n`, inside: '', after: '' };
    }
    return {
        before: body.slice(0, begin),
        inside: body.slice(begin + BEGIN.length, end.index).trim(),
        after: body.slice(end.index + end[0].length),
    };
}
/** A copy that someone quoted does not start its line, and is theirs. */
function locate(body) {
    const ends = [...body.matchAll(END)];
    const end = ends.find(({ index }) => body[index - 1] === '\n') ?? ends[0];
    return { begin: end ? body.lastIndexOf(BEGIN, end.index) : -1, end };
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
;// CONCATENATED MODULE: ./src/report/trailers.ts






const trailers_VERSION = 1;
const VERSION_TRAILER = `Reflectdiff-Version: ${trailers_VERSION}`;
const count = schemas/* string */.YjP().regex(/^\d+$/).transform(Number);
const pushSchema = schemas/* object */.Ikc({
    request: schemas/* string */.YjP(),
    base: outcome_schema/* objectId */.Tu,
    commits: count,
    number: count,
    after: count,
    validated: schemas/* stringbool */.uEf(),
    changes: schemas/* array */.YOg(schemas/* object */.Ikc({ summary: schemas/* string */.YjP(), score: outcome_schema/* score */.fN, edits: schemas/* array */.YOg(schemas/* string */.YjP()) })),
});
/**
 * The commit's message with our trailers. The last is a hash of everything else in the commit, so any amendment breaks
 * it. `people` is left out for a commit that GitHub signs, since GitHub fills those lines in.
 */
function sealMessage(commit, { changes, ...facts }) {
    const pairs = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
    const lines = changes.map(({ summary, score, edits }) => `Reflectdiff-Change: score=${score ?? 'none'} edits=${edits.join(',')} ${(0,report_escape/* plain */.pj)((0,core_text/* shorten */.ml)(summary, 200))}`.trimEnd());
    const message = [`${commit.message}\n`, VERSION_TRAILER, `Reflectdiff-Push: ${pairs.join(' ')}`, ...lines].join('\n');
    return `${message}\nReflectdiff-Seal: ${sealOf({ ...commit, message })}`;
}
/** Nothing unless the commit is the last of one of our pushes, exactly as we made it. */
function readPush(commit) {
    const push = readTrailers(commit);
    const [, message = '', seal] = /^(.*)\nReflectdiff-Seal: (\w+)$/s.exec(commit.message.trimEnd()) ?? [];
    const sealed = { tree: commit.tree, parent: commit.parents.join(' '), message };
    return seal === sealOf({ ...sealed, people: commit.people }) || seal === sealOf(sealed) ? push : undefined;
}
/** What the trailers say, even after a person amended the commit. */
function readTrailers({ id, message }) {
    const [trailers = '', version] = /^Reflectdiff-Version: (\d+)$.*/ms.exec(message) ?? [];
    if (Number(version) > trailers_VERSION)
        throw newerFormat(`Commit ${id.slice(0, 7)}`, Number(version));
    const pairs = /^Reflectdiff-Push: (.*)$/m.exec(trailers)?.[1]?.split(' ') ?? [];
    const changes = [...trailers.matchAll(/^Reflectdiff-Change: score=(\S+) edits=(\S*) ?(.*)$/gm)].map(([, score, edits, summary]) => ({
        summary,
        score: score === 'none' ? null : Number(score),
        edits: edits ? edits.split(',') : [],
    }));
    return pushSchema.safeParse({ ...Object.fromEntries(pairs.map(pair => pair.split('='))), changes }).data;
}
function withoutTrailers(message) {
    return message.replace(/\n\nReflectdiff-Version: .*$/s, '');
}
function sealOf({ tree, parent, people = '', message }) {
    return digest([tree, parent, people, message].join('\0'), 32);
}

;// CONCATENATED MODULE: ./src/flows/publish/refusals.ts



/** How far below people's own commits we look for ours. */
const COMMITS_SEARCHED = 50;
const REFUSALS_EXPLAINED = 5;
const COMMENTS_KEPT = 10;
const COMMENT_LENGTH = 1000;
/** Our pull requests that someone closed without merging, newest first. The newest few come with their comments. */
async function readRefusals(job, closed) {
    const refusals = [];
    for (const pull of closed.filter(({ state }) => state === 'closed')) {
        const changes = await refusedChanges(job, pull);
        if (changes.length === 0)
            continue;
        const said = refusals.length < REFUSALS_EXPLAINED ? await job.forge.maintainerComments(pull.number) : [];
        const comments = said.slice(-COMMENTS_KEPT).map(text => (0,core_text/* shorten */.ml)(job.redact(text), COMMENT_LENGTH));
        refusals.push({ number: pull.number, changes, comments });
    }
    return refusals;
}
async function refusedChanges({ forge, origin }, pull) {
    const marker = readMarker(pull);
    if (marker?.withdrawn)
        return [];
    // Anyone can open a pull request from our branch and write a marker into it. A commit takes write access.
    const trusted = marker?.changes && (pull.author.endsWith('[bot]') || (await forge.canWrite(pull.author)));
    const described = (trusted && marker.changes) || [];
    if (trusted && marker.head === pull.headSha)
        return described;
    for (const commit of await origin.log(pull, COMMITS_SEARCHED)) {
        const push = readTrailers(commit);
        if (!push || push.after >= pull.number)
            continue;
        if (trusted && commit.id === marker.head)
            break;
        return [...push.changes.map(({ summary, edits }) => ({ summary, edits })), ...described];
    }
    return described;
}

;// CONCATENATED MODULE: ./src/report/commit-message.ts


const WIDTH = 72;
const VALIDATION = {
    passed: 'Validation passed.',
    failed: 'Validation failed.',
    altered: 'Not validated, because the commands edited these files.',
    'not-validated': 'Not validated.',
};
/** The last paragraph is always ours and is no trailer, so nothing that a model wrote can join the trailers. */
function commitMessage(goal, round) {
    const changes = round.changes.map(({ summary, why, score }) => {
        const line = wrap(`- ${(0,report_escape/* plain */.pj)((0,core_text/* shorten */.ml)(summary, 200))}${score === null ? '' : ` (${score}/10)`}`);
        const reason = (0,report_escape/* plain */.pj)((0,core_text/* shorten */.ml)(why, 600));
        return reason ? `${line}\n  ${wrap(reason)}` : line;
    });
    const score = round.score === null ? 'Not scored.' : `Scored ${round.score}/10.`;
    return (0,core_text/* sections */.V0)(headline(goal, round.changes, WIDTH), wrap(`Goal: ${(0,report_escape/* plain */.pj)((0,core_text/* shorten */.ml)(goal, 600))}`), ...changes, `Written by ${(0,report_escape/* plain */.pj)((0,core_text/* shorten */.ml)(round.model, 100))} through Reflectdiff.\n${score} ${VALIDATION[round.validation.status]}`);
}
/** What a set of changes is called: a lone change by its own summary, and several by the goal's first line. */
function headline(goal, changes, length) {
    const candidates = [...(changes.length === 1 ? changes.map(change => change.summary) : []), ...goal.split('\n')];
    // Git drops a subject that starts with `#` when the message is edited, and folds away one that starts with `fixup!`.
    const lines = candidates.map(line => (0,report_escape/* plain */.pj)(line.replace(/^(?:[\s#-]|(?:fixup|squash|amend)!)+/, '')));
    const line = lines.find(Boolean) ?? 'Apply reviewed changes';
    if (line.length <= length)
        return line;
    const cut = (0,core_text/* shorten */.ml)(line, length);
    return cut.replace(/ \S{0,15}…$/, '…');
}
/** Later lines are indented, which keeps git from reading one as a trailer, a comment or the start of a patch. */
function wrap(text) {
    const lines = [];
    for (const word of text.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + word.length < WIDTH - 2)
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines.join('\n  ');
}

// EXTERNAL MODULE: ./src/report/fit.ts
var fit = __webpack_require__(877);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/score.ts
var score = __webpack_require__(7868);
;// CONCATENATED MODULE: ./src/report/recovered.ts







/** Describes a push from its commits alone, after the run that made it was cut off. Messages are newest first. */
function recoveredText(goal, threshold, push, messages) {
    const validation = push.validated ? '✅ **Validation passed**' : '⚠️ **Not validated**';
    const lines = push.changes.map(({ summary, score }) => `${score === null ? '' : `**${score}/10** `}${(0,markdown/* brief */.dh)(summary, 200)}`);
    const blocks = [
        `${(0,score/* scoreLine */.V)((0,scores/* lowest */.$)(push.changes), threshold, push.changes.length)} · ${validation}`,
        `**Goal:** ${(0,markdown/* brief */.dh)(goal, 1000)}`,
        (0,markdown/* bullets */.e5)(lines, 100),
        (0,report_escape/* details */.zH)('Reasons', (0,report_escape/* fenced */.OF)(messages.toReversed().map(withoutTrailers).join('\n\n'), 'text')),
        "<sub>Written from the commits, since the run that pushed them was cut off. That run's report has the review.</sub>",
    ];
    const changes = push.changes.map(({ summary }) => ({ summary, category: '', why: '' }));
    return { title: headline(goal, changes, 120), body: room => (0,fit/* fit */.U)(blocks, room) };
}

;// CONCATENATED MODULE: ./src/flows/publish/extras.ts


const STATUS = 'status';
const AUTO_MERGE = 'auto-merge';
/** The marker's keys that still hold for a head. Labels and review requests outlast a push, and are not repeated. */
function doneFor(marker, head) {
    return marker?.done.filter(key => marker.head === head || (key !== STATUS && key !== AUTO_MERGE)) ?? [];
}
function statusExtra({ forge, runUrl }, sha, push, done) {
    const score = (0,scores/* lowest */.$)(push.changes);
    if (score === null || done.includes(STATUS))
        return [];
    const description = `Score ${score}/10, ${push.validated ? 'validation passed' : 'not validated'}`;
    const status = { sha, state: 'success', context: 'reflectdiff/proposal', description, url: runUrl };
    return [{ keys: [STATUS], failure: 'The commit status was not posted', add: () => forge.postStatus(status) }];
}
function pullExtras(job, pull, head, push, done) {
    const { forge, settings } = job;
    const labels = settings.labels.filter(label => !done.includes(`label:${label}`));
    const reviewers = settings.reviewers.filter(name => name !== pull.author && !done.includes(`reviewer:${name}`));
    const extras = [
        {
            keys: labels.map(label => `label:${label}`),
            failure: 'The labels were not added',
            add: () => forge.addLabels(pull.number, labels),
        },
        {
            keys: reviewers.map(name => `reviewer:${name}`),
            failure: 'The reviewers were not asked',
            add: () => forge.requestReviews(pull.number, reviewers),
        },
        {
            keys: earnsAutoMerge(job, push) && !pull.draft && !done.includes(AUTO_MERGE) ? [AUTO_MERGE] : [],
            failure: 'Auto-merge was not enabled (it needs "Allow auto-merge", and a required check or review to wait for)',
            add: () => forge.enableAutoMerge(pull, head),
        },
    ];
    return extras.filter(({ keys }) => keys.length > 0);
}
/** Gives the keys of those that worked. One that fails is a warning, and the next run tries it again. */
async function addExtras({ notify }, extras) {
    const done = [];
    for (const { keys, failure, add } of extras) {
        try {
            await add();
            done.push(...keys);
        }
        catch (error) {
            if (!(error instanceof errors/* Fault */.vC))
                throw error;
            notify({ type: 'warning', message: `${failure}: ${error.message}` });
        }
    }
    return done;
}
/** Comes before a push, since auto-merge would otherwise merge the new commits on the strength of the old score. */
async function revokeAutoMerge(job, pull, marker, push) {
    if (earnsAutoMerge(job, push) || !(pull.autoMerge || marker?.done.includes(AUTO_MERGE)))
        return;
    try {
        await job.forge.disableAutoMerge(pull);
    }
    catch (error) {
        if (!(error instanceof errors/* Fault */.vC))
            throw error;
        // Only the marker said that it was on: a person has turned it off since.
        if (!pull.autoMerge)
            return;
        throw new errors/* Fault */.vC(`Nothing was pushed, because auto-merge could not be turned off on pull request ${pull.number}: ${error.message}`);
    }
    job.notify({
        type: 'warning',
        message: `Auto-merge is now off for pull request ${pull.number}: the new changes do not earn it.`,
    });
}
function earnsAutoMerge({ settings: { autoMergeThreshold } }, push) {
    const score = (0,scores/* lowest */.$)(push.changes);
    return autoMergeThreshold !== undefined && push.validated && score !== null && (0,scores/* meets */.D)(score, autoMergeThreshold);
}

;// CONCATENATED MODULE: ./src/flows/publish/survey.ts




async function survey(job) {
    // Pull requests first: a run pushes before it describes, so the marker that we read is never ahead of the branch.
    const pulls = await job.forge.pullsFrom(job.branch);
    const commit = await job.origin.readBranch(job.branch);
    const opened = pulls.filter(pull => pull.state === 'open');
    const open = opened.find(pull => pull.base === job.base) ?? opened[0];
    const marker = open && readMarker(open);
    const found = { closed: pulls.filter(pull => pull.state !== 'open'), open, marker, head: commit?.id };
    const push = commit && readPush(commit);
    if (open) {
        const putBack = marker && push && marker.head !== commit.id && marker.push >= push.number;
        if (!push || putBack) {
            const hold = `The head of ${job.branch} is not our last push, so pull request ${open.number} is left to whoever changed it.`;
            return { ...found, hold };
        }
        if (open.base !== job.base) {
            return {
                ...found,
                hold: `Pull request ${open.number} is for ${open.base}, not ${job.base}, so it is left alone.`,
            };
        }
    }
    else if (!commit) {
        return found;
    }
    else if (!push) {
        if (await isInBase(job, commit, found.closed))
            return found;
        const hold = `The branch ${job.branch} holds a commit that is not ours: delete the branch when its work is safe, or set another \`branch\`.`;
        return { ...found, hold };
    }
    else if (pulls.some(pull => pull.number > push.after)) {
        return found;
    }
    return { ...found, pending: { head: commit.id, push, overtaken: await isOvertaken(job, commit.id, push) } };
}
/** The pending push, when it already answers this request. */
function currentPush(job, { pending }) {
    return pending?.push.request === job.request && !pending.overtaken ? pending : undefined;
}
/** Why no further pull request may be opened. */
async function whyFull({ forge, branch, settings: { maxOpenPrs } }) {
    const others = (await forge.openPulls()).filter(pull => pull.branch !== branch);
    const { length } = others.filter(isOurs);
    if (length < maxOpenPrs)
        return undefined;
    return `Reflectdiff has ${(0,core_text/* plural */.LS)(length, 'open pull request')} here, and \`max-open-prs\` is ${maxOpenPrs}.`;
}
/** A person's commit that was merged with our pull request stays in the history of the base, wherever the branch goes. */
async function isInBase({ origin, base }, commit, closed) {
    const wasOurs = closed.some(pull => pull.state === 'merged' && isOurs(pull));
    return wasOurs && (await origin.headContaining(base, commit.id)) !== undefined;
}
async function isOvertaken({ origin, branch, baseCommit, baseHead }, head, push) {
    // A checkout that lags behind origin could only make the same push again, or an older one.
    if (push.base === baseCommit || push.base === baseHead)
        return false;
    if (!(await origin.has(push.base)))
        await origin.log({ branch }, push.commits + 1);
    const edited = new Set(await origin.changedPaths(push.base, head));
    for (const commit of new Set([baseCommit, baseHead])) {
        if (!(await origin.changedPaths(push.base, commit)).some(path => edited.has(path)))
            return false;
    }
    return true;
}
function isOurs({ body, branch }) {
    return hasMarker(body) || branch.startsWith(BRANCH_FOLDER);
}

;// CONCATENATED MODULE: ./src/flows/publish/settle.ts







/** Does all that follows a push: the status, the pull request, its text and its extras. It is safe to repeat. */
async function settle(job, found, pushed, text) {
    const { head, push } = pushed;
    const done = doneFor(found.marker, head);
    done.push(...(await addExtras(job, statusExtra(job, head, push, done))));
    const title = job.redact(text.title);
    const changes = push.changes.map(({ summary, edits }) => ({ summary, edits }));
    const marker = { head, push: push.number, title: titleHash(title), done, changes };
    const describe = (body) => withRegion(body, marker, (_, room) => job.redact(text.body(room)));
    const { forge, branch, base, settings } = job;
    // An open one is read again, so that what a person wrote in the meantime is kept.
    const { pull, created } = found.open
        ? { pull: await forge.pull(found.open.number), created: false }
        : await forge.createPull({ branch, base, title, body: describe(''), draft: settings.draft });
    const present = readMarker(pull);
    const outdated = pull.state === 'open' && present?.head !== head && (present?.push ?? 0) <= push.number;
    if (!created && !outdated)
        return { pull, operation: 'none' };
    if (created && settings.draft && !pull.draft) {
        job.notify({ type: 'warning', message: `The server ignored \`draft\`: pull request ${pull.number} is not one.` });
    }
    if (!created) {
        const retitled = present?.title !== titleHash(pull.title);
        await forge.updatePull(pull.number, { body: describe(pull.body), ...(retitled ? {} : { title }) });
    }
    const operation = created ? 'created' : 'updated';
    job.record({ ...pullParts(pull), pullRequestOperation: operation });
    await remember(job, pull, head, await addExtras(job, pullExtras(job, pull, head, push, done)));
    return { pull, operation };
}
/** A pull request whose marker a person removed counts as described: they chose its text. */
function isDescribed({ open, marker }, { head }) {
    return open !== undefined && (marker === undefined || marker.head === head);
}
/** Completes an earlier run's push, which already answers this request. */
async function finish(job, found, pending, text) {
    const { open, marker } = found;
    const { head, push } = pending;
    if (open && isDescribed(found, pending)) {
        if (marker) {
            const extras = [...statusExtra(job, head, push, marker.done), ...pullExtras(job, open, head, push, marker.done)];
            await remember(job, open, head, await addExtras(job, extras));
        }
        return upToDate(open, head);
    }
    const full = open ? undefined : await whyFull(job);
    if (full)
        return skipped(full);
    const messages = (await job.origin.log({ branch: job.branch }, push.commits)).map(commit => commit.message);
    const recovered = recoveredText(job.goal, job.settings.threshold, push, messages);
    const { pull, operation } = await settle(job, found, pending, text ?? recovered);
    if (operation === 'none')
        return upToDate(pull, head);
    return {
        status: 'changed',
        reason: `An earlier run had pushed these changes, and pull request ${pull.number} now describes them.`,
        score: (0,scores/* lowest */.$)(push.changes),
        headSha: head,
        pullRequestOperation: operation,
        ...pullParts(pull),
    };
}
function upToDate(pull, head) {
    const reason = `Pull request ${pull.number} already answers this request, and the base has changed none of its files.`;
    return { ...skipped(reason, pull), headSha: head };
}
/** Notes extras in the marker, so that a label which a person takes off is not put back. */
async function remember(job, { number }, head, keys) {
    if (keys.length === 0)
        return;
    const add = async () => {
        const pull = await job.forge.pull(number);
        const marker = readMarker(pull);
        if (marker?.head !== head)
            return;
        const done = [...new Set([...marker.done, ...keys])];
        await job.forge.updatePull(number, { body: withRegion(pull.body, { ...marker, done }, text => text) });
    };
    await addExtras(job, [{ keys, failure: "The description's marker was not updated", add }]);
}
function titleHash(title) {
    return digest(title.trim(), 12);
}

;// CONCATENATED MODULE: ./src/flows/publish/preflight.ts




/**
 * Decides, before any model call, whether the goal needs one. With `write`, it also finishes a run that was cut off.
 * Without, such a goal is proposed again, so that the job which can finish it has a reason to run.
 */
async function preflight(job, { write }) {
    const found = await survey(job);
    const { open, hold } = found;
    // With no pull request to look at, nobody would notice that the goal has stalled.
    if (hold && !open)
        job.notify({ type: 'warning', message: hold });
    if (hold)
        return { skipped: skipped(hold, open) };
    const current = currentPush(job, found);
    if (current && write)
        return { skipped: await finish(job, found, current) };
    if (current && open && isDescribed(found, current))
        return { skipped: upToDate(open, current.head) };
    const full = open ? undefined : await whyFull(job);
    if (full)
        return { skipped: skipped(full) };
    return { refusals: await readRefusals(job, found.closed), closed: found.closed.map(pull => pull.number) };
}

// EXTERNAL MODULE: ./src/changes/fingerprint.ts
var fingerprint = __webpack_require__(2725);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(9059);
// EXTERNAL MODULE: ./src/report/usage.ts
var report_usage = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/report/validation.ts
var validation = __webpack_require__(7715);
;// CONCATENATED MODULE: ./src/report/pull-request.ts










const TITLE_LENGTH = 120;
function pullRequestTitle({ goal, outcome }) {
    const changes = outcome.rounds.flatMap(round => round.changes);
    return headline(goal, changes, TITLE_LENGTH);
}
/** The description in at most `limit` bytes. The score and the validation come first, and are never left out. */
function pullRequestBody(content, limit) {
    const { goal, outcome, threshold } = content;
    const last = outcome.rounds.at(-1);
    if (!last)
        return (0,fit/* fit */.U)([(0,markdown/* brief */.dh)(outcome.reason, 500), (0,report_changes/* droppedBlock */.iL)(outcome.dropped)], limit);
    const changes = outcome.rounds.flatMap(round => round.changes);
    const failed = outcome.rounds.flatMap(round => round.failedValidations);
    const verdict = `${(0,score/* scoreLine */.V)((0,scores/* lowest */.$)(outcome.rounds), threshold, changes.length)} · ${(0,validation/* validationLine */.MB)(last.validation)}`;
    return (0,fit/* fit */.U)([
        (0,core_text/* sections */.V0)(verdict, (0,validation/* baseLine */.K7)(outcome.baseValidation)),
        (0,report_changes/* findingsBlock */.k5)(changes),
        [1000, 200].map(length => `**Goal:** ${(0,markdown/* brief */.dh)(goal, length)}`),
        ...(0,report_changes/* changeBlocks */.xp)(changes),
        '---',
        (0,report_changes/* droppedBlock */.iL)(outcome.dropped),
        (0,validation/* validationBlock */.Po)({ last: last.validation, failed, base: outcome.baseValidation }),
        footer(content, last),
    ], limit);
}
function footer({ outcome, usage, runUrl }, last) {
    const models = [...new Set(outcome.rounds.map(round => (0,report_escape/* code */.aY)((0,core_text/* shorten */.ml)(round.model, 100))))];
    const parts = [
        `Written by ${models.join(' and ')} through Reflectdiff`,
        outcome.rounds.length > 1 && `${outcome.rounds.length} rounds`,
        `tree ${(0,report_escape/* code */.aY)(last.tree)}`,
        usage && (0,report_usage/* spendLine */.x)(usage.total),
        runUrl && (0,markdown/* link */.nf)('workflow run', runUrl),
    ];
    return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}

;// CONCATENATED MODULE: ./src/flows/publish/commit.ts



function planPush(job, { outcome: { rounds } }, { open, marker, closed, pending }) {
    return {
        request: job.request,
        base: job.baseCommit,
        commits: rounds.length,
        number: Math.max(marker?.push ?? 0, pending?.push.number ?? 0) + 1,
        after: open ? open.number - 1 : (closed[0]?.number ?? 0),
        validated: rounds.at(-1)?.validation.status === 'passed',
        changes: rounds
            .flatMap(round => round.changes)
            .map(({ summary, score, edits }) => ({ summary: (0,core_text/* shorten */.ml)(job.redact(summary), 200), score, edits })),
    };
}
/** Makes one commit for each round, on the commit that the first was made for, and gives the last. */
async function commitRounds(job, { outcome: { rounds }, files }, push) {
    const people = job.settings.signCommits ? undefined : await job.origin.people();
    let parent = job.baseCommit;
    for (const [index, round] of rounds.entries()) {
        const commit = { parent, tree: round.tree, message: job.redact(commitMessage(job.goal, round)) };
        const last = index === rounds.length - 1;
        const message = last ? sealMessage({ ...commit, people }, push) : `${commit.message}\n\n${VERSION_TRAILER}`;
        parent = people
            ? await job.origin.writeCommit({ ...commit, message, people })
            : await job.forge.signCommit({ ...commit, message, parentTree: round.parentTree, files: files[index] ?? [] });
    }
    return parent;
}
/** False when the branch is no longer at `from`. */
async function moveBranch(job, from, to) {
    const { forge, origin, branch } = job;
    if (job.settings.signCommits) {
        if (from === undefined)
            return forge.createBranch(branch, to);
        // The API can only force a branch, whatever it holds. A push can name what it must hold.
        await origin.fetchCommit(to);
    }
    return origin.push(branch, { from, to });
}

;// CONCATENATED MODULE: ./src/flows/publish/publish.ts











const ATTEMPTS = 3;
const WITHDRAWN = '**Closed by Reflectdiff:** the base changed these files, and the goal needs nothing more.';
/** Brings the branch and its pull request in line with a proposal. Gives what that changes in the report. */
async function publish(job, proposal) {
    const { status } = proposal.outcome;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        // The model took its time, so nothing that was seen before it is relied on.
        const found = await survey(job);
        const current = currentPush(job, found);
        if (status === 'no-change')
            return withdraw(job, found);
        if (status === 'skipped' && current)
            return finish(job, found, current);
        if (status !== 'changed')
            return pullParts(found.open);
        if (found.hold)
            return skipped(found.hold, found.open);
        if (current)
            return finish(job, found, current, await textIfSame(job, proposal, current));
        const result = (await whyNot(job, proposal, found)) ?? (await ship(job, proposal, found));
        if (result)
            return result;
    }
    throw new errors/* Fault */.vC(`${job.branch} kept moving, so nothing was pushed. Give runs of one goal a \`concurrency\` group.`);
}
/** Nothing when someone else moved the branch first. */
async function ship(job, proposal, found) {
    const push = planPush(job, proposal, found);
    const head = await commitRounds(job, proposal, push);
    if (found.open)
        await revokeAutoMerge(job, found.open, found.marker, push);
    job.notify({ type: 'step', step: 'publish', message: `Pushing ${head.slice(0, 7)} to ${job.branch}.` });
    if (!(await moveBranch(job, found.head, head)))
        return undefined;
    job.record({ headSha: head });
    const { pull, operation } = await settle(job, found, { head, push }, textOf(job, proposal));
    if (pull.state !== 'open')
        return skipped(`Pull request ${pull.number} was ${pull.state} during the run.`, pull);
    // A run of the same goal may have described our push before we could.
    return { ...pullParts(pull), headSha: head, pullRequestOperation: operation === 'none' ? 'updated' : operation };
}
/** What happened since proposing, or what proposing could not see, that speaks against the push. */
async function whyNot(job, proposal, found) {
    const { closedPulls, outcome } = proposal;
    const ended = found.closed.find(pull => closedPulls && !closedPulls.includes(pull.number));
    if (ended)
        return skipped(`Pull request ${ended.number} was ${ended.state} after these changes were proposed.`, ended);
    const changes = outcome.rounds.flatMap(round => round.changes);
    const offered = new Set(changes.flatMap(change => change.edits));
    // A proposal that lists the closed pull requests was already held against them.
    const refusals = closedPulls ? [] : await readRefusals(job, found.closed);
    const refusal = refusals.find(each => changes.some(change => (0,fingerprint/* revives */.Z)(change.edits, offered, each)));
    if (refusal) {
        return {
            status: 'rejected',
            reason: `The proposal repeats a change that was refused in pull request ${refusal.number}.`,
        };
    }
    if (job.baseHead !== job.baseCommit) {
        const edited = new Set(proposal.files.flat().map(file => file.path));
        const differs = async (from) => (await job.origin.changedPaths(from, job.baseHead)).some(path => edited.has(path));
        if (!(await differs(outcome.rounds.at(-1).tree)))
            return skipped(`${job.base} already has these changes.`);
        if (await differs(job.baseCommit)) {
            const message = `${job.base} has changed files that these changes edit. The next run brings the pull request up to date.`;
            job.notify({ type: 'warning', message });
        }
    }
    const full = found.open ? undefined : await whyFull(job);
    return full ? skipped(full) : undefined;
}
/** Closes our pull request once the base has made it unnecessary. */
async function withdraw({ forge }, { open, pending }) {
    if (!open || !pending?.overtaken)
        return pullParts(open);
    const pull = await forge.pull(open.number);
    const marker = readMarker(pull) ?? { head: pending.head, push: pending.push.number, title: '', done: [] };
    // One that is open though we withdrew it was reopened by a person, who wants it.
    if (pull.state !== 'open' || pull.headSha !== open.headSha || marker.withdrawn)
        return pullParts(pull);
    // One request, so that a pull request which we closed can never be taken for a refused one.
    const body = withRegion(pull.body, { ...marker, withdrawn: true }, text => `${WITHDRAWN}\n\n${text}`);
    await forge.updatePull(pull.number, { body, state: 'closed' });
    return { ...pullParts(pull), pullRequestOperation: 'closed' };
}
function textOf({ goal, settings: { threshold }, runUrl }, { outcome, usage }) {
    return {
        title: pullRequestTitle({ goal, outcome }),
        body: room => pullRequestBody({ goal, outcome, threshold, usage, runUrl }, room),
    };
}
/** The proposal's text fits an earlier push only if that has the same tree and the same scores. */
async function textIfSame(job, proposal, { head, push }) {
    const { rounds } = proposal.outcome;
    const same = (0,scores/* lowest */.$)(push.changes) === (0,scores/* lowest */.$)(rounds) && (await job.origin.changedPaths(head, rounds.at(-1).tree)).length === 0;
    return same ? textOf(job, proposal) : undefined;
}

// EXTERNAL MODULE: ./src/repo/snapshot.ts + 3 modules
var snapshot = __webpack_require__(7264);
// EXTERNAL MODULE: ./src/repo/trees.ts + 1 modules
var repo_trees = __webpack_require__(8101);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/saved-text.ts
var saved_text = __webpack_require__(9390);
;// CONCATENATED MODULE: ./src/wiring/proposal-file.ts






/** Where a later step of the same job finds the proposal without being told. */
function sharedPath({ settings, env }) {
    if (settings.proposal)
        return (0,external_node_path_.resolve)(settings.proposal);
    return env.RUNNER_TEMP ? (0,external_node_path_.join)(env.RUNNER_TEMP, 'reflectdiff-proposal.json') : undefined;
}
async function saveProposal(session, proposal) {
    const text = formatProposal(proposal);
    const path = sharedPath(session);
    try {
        if (path && (session.settings.proposal || session.settings.mode === 'propose')) {
            const draft = `${path}.${(0,external_node_crypto_.randomUUID)()}`;
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
            await (0,promises_.writeFile)(draft, text);
            await (0,promises_.rename)(draft, path);
        }
        // The shared path is reused by the job's next step, so the report names a copy that stays.
        return path && session.settings.proposal ? path : await session.save('proposal.json', text);
    }
    catch (error) {
        throw unwritable(error);
    }
}
/** Finds a bad `proposal` before the model is paid for. */
async function checkProposalPath({ settings }) {
    if (!settings.proposal)
        return;
    const path = (0,external_node_path_.resolve)(settings.proposal);
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.access)((0,external_node_path_.dirname)(path), promises_.constants.W_OK);
    }
    catch (error) {
        throw unwritable(error);
    }
    if ((await (0,promises_.stat)(path).catch(() => undefined))?.isFile() === false)
        throw unwritable(`${path} is not a file`);
}
function unwritable(error) {
    return new errors/* Fault */.vC(`The proposal cannot be saved (${(0,errors/* messageOf */.bD)(error)}). Set \`proposal\` to a file that can be written.`);
}
async function loadProposal(session) {
    const path = sharedPath(session);
    const stats = path && (await (0,promises_.stat)(path).catch(() => undefined));
    if (!path || !stats || !stats.isFile()) {
        throw new errors/* Fault */.vC(`\`proposal\` must name the file that mode propose wrote${path ? `, and ${path} is not a file` : ''}.`);
    }
    if (stats.size > MAX_PROPOSAL_BYTES)
        throw badProposal(`is larger than ${MAX_PROPOSAL_BYTES / 2 ** 20} MB`);
    return { ...parseProposal((0,saved_text/* readSavedText */.Z)(await (0,promises_.readFile)(path), { name: path })), path };
}

// EXTERNAL MODULE: ./src/core/hosts.ts
var hosts = __webpack_require__(3848);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(8129);
// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/pulls.ts



function createPulls(api) {
    const { octokit, name } = api;
    function isFromFork({ head, base }) {
        const own = base?.repo?.full_name ?? `${name.owner}/${name.repo}`;
        return head.repo === null || (head.repo?.full_name ?? own).toLowerCase() !== own.toLowerCase();
    }
    async function list(filter) {
        const listing = octokit.paginate(octokit.rest.pulls.list, { ...name, ...filter, per_page: 100 });
        const found = await (0,shared/* needing */.hB)('pull-requests: read', listing);
        // One that is opened while we page pushes another onto two pages.
        const pulls = new Map(found.filter(data => !isFromFork(data)).map(data => [data.number, toPullRequest(data)]));
        return [...pulls.values()].sort((a, b) => b.number - a.number);
    }
    // Gitea ignores the filter.
    const pullsFrom = async (branch) => (await list({ state: 'all', head: `${name.owner}:${branch}` })).filter(pull => pull.branch === branch);
    return {
        pullsFrom,
        openPulls: async () => (await list({ state: 'open' })).filter(pull => pull.state === 'open'),
        async pull(number) {
            const { data } = await (0,shared/* needing */.hB)('pull-requests: read', octokit.rest.pulls.get({ ...name, pull_number: number }));
            return toPullRequest(data);
        },
        createPull({ branch, ...fields }) {
            const attempt = async () => {
                try {
                    const { data } = await octokit.rest.pulls.create({ ...name, ...fields, head: branch });
                    return { pull: toPullRequest(data), created: true };
                }
                catch (error) {
                    const duplicate = (0,client/* statusOf */.c2)(error) === 422 || (0,client/* statusOf */.c2)(error) === 409;
                    if (!duplicate && !(0,retry/* isTransient */.dg)(error))
                        throw error;
                    // Either another run was faster, or our request worked and its answer was lost.
                    const pull = (await pullsFrom(branch)).find(({ state, base }) => state === 'open' && base === fields.base);
                    if (!pull)
                        throw error;
                    return { pull, created: !duplicate };
                }
            };
            return (0,shared/* needing */.hB)('pull-requests: write', (0,shared/* repeatable */.EQ)(api, attempt));
        },
        async updatePull(number, fields) {
            await (0,shared/* needing */.hB)('pull-requests: write', octokit.rest.pulls.update({ ...name, pull_number: number, ...fields }));
        },
    };
}
function toPullRequest(data) {
    const { number, head } = data;
    return {
        number,
        url: data.html_url ?? null,
        state: data.merged || data.merged_at ? 'merged' : data.state === 'open' ? 'open' : 'closed',
        title: data.title ?? '',
        body: data.body ?? '',
        author: data.user?.login ?? '',
        draft: data.draft ?? false,
        // Once the branch is deleted, Gitea has its name in the label only.
        branch: head.ref.startsWith('refs/pull/') ? (head.label ?? head.ref) : head.ref,
        base: data.base?.ref ?? '',
        headSha: head.sha ?? '',
        autoMerge: Boolean(data.auto_merge),
        nodeId: data.node_id ?? '',
    };
}

;// CONCATENATED MODULE: ./src/github/signing.ts



function createSigning(api) {
    const { name } = api;
    const { git } = api.octokit.rest;
    const store = async (request) => (await (0,shared/* needing */.hB)('contents: write', (0,shared/* repeatable */.EQ)(api, request))).data;
    return {
        async signCommit({ parent, parentTree, tree, files, message }) {
            const entries = [];
            for (const { path, mode, content } of files) {
                const fields = content && { ...name, content: Buffer.from(content).toString('base64'), encoding: 'base64' };
                const blob = fields && (await store(() => git.createBlob(fields)));
                entries.push({ path, mode, type: 'blob', sha: blob && blob.sha });
            }
            const built = await store(() => git.createTree({ ...name, base_tree: parentTree, tree: entries }));
            if (built.sha !== tree) {
                throw new errors/* Fault */.vC(`GitHub built the tree ${built.sha}, not the reviewed ${tree}, so nothing was pushed. Run again without \`sign-commits\`.`);
            }
            // GitHub signs only a commit that names no author and no committer.
            const commit = await store(() => git.createCommit({ ...name, message, tree, parents: [parent] }));
            if (commit.verification?.verified === false) {
                throw new errors/* Fault */.vC("GitHub did not sign the commit, so nothing was pushed. `sign-commits` needs the workflow's token or a GitHub App's, not a personal one.");
            }
            return commit.sha;
        },
        createBranch(branch, sha) {
            const create = (0,shared/* repeatable */.EQ)(api, () => git.createRef({ ...name, ref: `refs/heads/${branch}`, sha })).then(() => true, (error) => {
                if ((0,client/* statusOf */.c2)(error) === 422 && /already exists/i.test((0,errors/* messageOf */.bD)(error)))
                    return false;
                throw error;
            });
            return (0,shared/* needing */.hB)('contents: write', create);
        },
    };
}

;// CONCATENATED MODULE: ./src/github/forge.ts




const ENABLE_AUTO_MERGE = `mutation ($pullRequestId: ID!, $mergeMethod: PullRequestMergeMethod!, $expectedHeadOid: GitObjectID!) {
  enablePullRequestAutoMerge(
    input: { pullRequestId: $pullRequestId, mergeMethod: $mergeMethod, expectedHeadOid: $expectedHeadOid }
  ) { clientMutationId }
}`;
const DISABLE_AUTO_MERGE = `mutation ($pullRequestId: ID!) {
  disablePullRequestAutoMerge(input: { pullRequestId: $pullRequestId }) { clientMutationId }
}`;
function createForge(api, graphqlUrl) {
    const { name } = api;
    const { rest, paginate, graphql } = api.octokit;
    const write = async (request) => {
        await (0,shared/* needing */.hB)('pull-requests: write', (0,shared/* repeatable */.EQ)(api, request));
    };
    const endpoint = graphqlUrl ? { baseUrl: graphqlUrl.replace(/\/graphql\/?$/, '') } : {};
    const writers = new Map();
    function isWriter(login) {
        if (!writers.has(login))
            writers.set(login, (0,shared/* canWrite */._4)(api, login));
        return writers.get(login);
    }
    async function mergeMethod() {
        const data = await rest.repos.get({ ...name }).then(response => response.data, () => undefined);
        if (data?.allow_merge_commit !== false)
            return 'MERGE';
        return data.allow_squash_merge === false ? 'REBASE' : 'SQUASH';
    }
    return {
        ...createPulls(api),
        ...createSigning(api),
        canWrite: isWriter,
        postStatus: status => (0,shared/* postStatus */.jV)(api, status),
        async maintainerComments(number) {
            const page = { ...name, per_page: 100 };
            const lists = await Promise.all([
                orNone(paginate(rest.issues.listComments, { ...page, issue_number: number })),
                orNone(paginate(rest.pulls.listReviews, { ...page, pull_number: number })),
                orNone(paginate(rest.pulls.listReviewComments, { ...page, pull_number: number })),
            ]);
            const dateOf = (remark) => remark.submitted_at ?? remark.created_at ?? '';
            const comments = [];
            for (const { body, user, author_association } of lists
                .flat()
                .sort((a, b) => dateOf(a).localeCompare(dateOf(b)))) {
                // Our own comments hold model text, whichever account posted them.
                if (!body?.trim() || !user || user.login.endsWith('[bot]') || body.includes('<!-- reflectdiff'))
                    continue;
                // A member or a collaborator may have read access only.
                if (author_association === 'OWNER' || (await isWriter(user.login)))
                    comments.push(body);
            }
            return comments;
        },
        addLabels: (number, labels) => write(() => rest.issues.addLabels({ ...name, issue_number: number, labels })),
        requestReviews(number, accounts) {
            const reviewers = accounts.filter(account => !account.includes('/'));
            const teams = accounts.filter(account => account.includes('/')).map(team => team.replace(/^.*\//, ''));
            return write(() => rest.pulls.requestReviewers({ ...name, pull_number: number, reviewers, team_reviewers: teams }));
        },
        async enableAutoMerge({ nodeId }, head) {
            const variables = { pullRequestId: nodeId, mergeMethod: await mergeMethod(), expectedHeadOid: head };
            await write(() => graphql(ENABLE_AUTO_MERGE, { ...endpoint, ...variables }));
        },
        disableAutoMerge: ({ nodeId }) => write(() => graphql(DISABLE_AUTO_MERGE, { ...endpoint, pullRequestId: nodeId })),
    };
}
/** Not every forge has every kind of comment. */
async function orNone(listing) {
    try {
        return await listing;
    }
    catch (error) {
        if ([403, 404, 405, 501].includes((0,client/* statusOf */.c2)(error) ?? 0))
            return [];
        throw (0,client/* explain */.WE)(error, 'pull-requests: read');
    }
}

// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/remote.ts
var repo_remote = __webpack_require__(1064);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repository = __webpack_require__(4198);
;// CONCATENATED MODULE: ./src/repo/commits.ts



/** How far back a shallow checkout looks for a commit. Each step is fetched only if the one before did not find it. */
const DEPTHS = [8, 64, 512];
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
function createOrigin(git, remote) {
    const answer = async (...args) => (await git.text(args, { allowExit: [1] })).trim();
    const has = async (id) => (await answer('rev-parse', '-q', '--verify', `${id}^{commit}`)) !== '';
    const isAncestor = async (older, newer) => (await has(older)) && (await answer('merge-base', older, newer)) === older;
    const headOf = async (ref) => (await remote.list([ref])).get(ref);
    const fetch = async (source, depth) => (await remote.fetch([source], { depth }))[0];
    /** Reads the object itself, since `git log` hides the parents at the edge of a shallow checkout. */
    async function read(id) {
        const text = await git.text(['cat-file', 'commit', id]);
        const end = text.indexOf('\n\n');
        const headers = text.slice(0, end).split('\n');
        const values = (name) => headers.filter(line => line.startsWith(`${name} `)).map(line => line.slice(name.length + 1));
        const people = headers.filter(line => /^(author|committer) /.test(line)).join('\n');
        return { id, tree: values('tree')[0], parents: values('parent'), people, message: text.slice(end + 2) };
    }
    /** GitHub keeps a pull request's commits under a ref of its own after the branch is gone. */
    async function sourceOf({ number, headSha }) {
        const ref = `refs/pull/${number}/head`;
        return (await headOf(ref)) ? ref : headSha;
    }
    return {
        has,
        push: remote.push,
        async readBranch(branch) {
            const ref = `refs/heads/${branch}`;
            const head = await headOf(ref);
            return head === undefined ? undefined : read((await has(head)) ? head : await fetch(ref, 1));
        },
        async log(source, count) {
            const from = 'number' in source ? await sourceOf(source) : `refs/heads/${source.branch}`;
            const head = await fetch(from, count).catch((error) => {
                if (!(error instanceof repo_remote/* MissingOnOrigin */._8))
                    throw error;
            });
            if (!head)
                return [];
            const format = ['-z', '--format=%H%n%B', '--no-show-signature', '--encoding=UTF-8'];
            const entries = (0,repo_git/* splitNul */.K5)(await git.text(['log', ...format, '--first-parent', `--max-count=${count}`, head, '--']));
            return entries.map(entry => ({ id: entry.slice(0, head.length), message: entry.slice(head.length + 1) }));
        },
        async headContaining(branch, commit) {
            const ref = `refs/heads/${branch}`;
            let head = await headOf(ref);
            if (head === undefined || head === commit) {
                if (head && !(await has(head)))
                    await fetch(ref, 1);
                return head;
            }
            if ((await has(head)) && (await has(commit))) {
                if (await isAncestor(commit, head))
                    return head;
                if (await isAncestor(head, commit))
                    return undefined;
            }
            for (const depth of DEPTHS) {
                head = await fetch(ref, depth);
                if (await isAncestor(commit, head))
                    return head;
                if (!(await (0,repository/* isShallow */.fE)(git)))
                    break;
            }
            return undefined;
        },
        async changedPaths(from, to) {
            return (0,repo_git/* splitNul */.K5)(await git.text(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to, '--']));
        },
        async people() {
            const options = { config: { 'user.useConfigOnly': 'true' }, allowExit: [128] };
            const configured = (await git.text(['var', 'GIT_COMMITTER_IDENT'], options)).trim();
            const identity = configured || `${BOT.name} <${BOT.email}> ${Math.floor(Date.now() / 1000)} +0000`;
            return `author ${identity}\ncommitter ${identity}`;
        },
        // Written byte for byte, so that no setting of the checkout can sign, re-encode or clean up what the seal covers.
        async writeCommit({ tree, parent, people, message }) {
            const input = `tree ${tree}\nparent ${parent}\n${people}\n\n${message}\n`;
            return (await git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input })).trim();
        },
        async fetchCommit(commit) {
            await remote.fetch([commit]);
        },
    };
}

;// CONCATENATED MODULE: ./src/wiring/publish-target.ts






/** The checkout cannot be published, whatever token there is. */
class WrongCheckout extends errors/* Fault */.vC {
}
async function connect({ settings, env, notify, signal }, repository) {
    const token = settings.githubToken;
    if (!token)
        throw new errors/* Fault */.vC('A pull request needs a token. Set `github-token` or GITHUB_TOKEN.');
    const remote = (0,repo_remote/* createRemote */.hh)(repository, { token, env });
    const url = await remote.url();
    if (!url)
        throw new errors/* Fault */.vC('The checkout has no remote named "origin" to push to. Add it with "git remote add origin URL".');
    const name = (0,client/* repositoryOf */._M)(env, url);
    const octokit = await (0,client/* createOctokit */.Qi)({ token, env, notify, signal });
    return {
        forge: createForge({ octokit, name, notify, signal }, env.GITHUB_GRAPHQL_URL),
        origin: createOrigin(repository.git, remote),
        defaultBranch: remote.defaultBranch,
    };
}
/** The base as far as the inputs and the checkout tell it. On a detached head, these are the event's branches. */
function baseCandidates({ settings, env }, { branch }) {
    const named = settings.base?.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, '') ?? branch;
    if (named)
        return [named];
    const ofEvent = /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1];
    return [env.GITHUB_BASE_REF, env.GITHUB_HEAD_REF, ofEvent].flatMap(name => name || []);
}
/**
 * The first candidate that holds the commit on origin. A commit that the base lacks would go into our pull request
 * unreviewed, as if it were ours.
 */
async function findBase({ origin, defaultBranch }, candidates, commit) {
    const names = candidates.length > 0 ? candidates : [await defaultBranch()].flatMap(name => name ?? []);
    for (const base of names) {
        const baseHead = await origin.headContaining(base, commit);
        if (baseHead)
            return { base, baseCommit: commit, baseHead };
    }
    const [base] = names;
    if (base === undefined)
        throw new WrongCheckout('The head is detached, so the base is unknown. Set `base` to a branch.');
    if (!(await origin.readBranch(base))) {
        throw new WrongCheckout(`The base ${base} is not a branch on origin. Push it, or set \`base\` to one that is.`);
    }
    throw new WrongCheckout(`The changes would be made on commit ${commit.slice(0, 7)}, which is not in the recent history of the base ${base} on origin, ` +
        `so the pull request would carry other people's commits. Check out ${base} (\`ref\` of actions/checkout), push your commits, or set \`base\`.`);
}
function checkBranch(branch, base) {
    if (branch === base)
        throw new WrongCheckout(`\`branch\` and \`base\` are both ${base}. Name another \`branch\`, or leave it empty.`);
}
function createJob({ settings, env, notify, redact, known }, { forge, origin }, target) {
    const runUrl = (0,hosts/* runUrlOf */.Qm)(env);
    return { ...target, settings, runUrl, forge, origin, notify, redact, record: parts => Object.assign(known, parts) };
}

// EXTERNAL MODULE: ./src/wiring/session.ts
var wiring_session = __webpack_require__(2302);
;// CONCATENATED MODULE: ./src/wiring/publish.ts













/** Checks the token, origin and the base. Unless publishing is `required`, a run goes on without GitHub. */
async function openPublisher(session, repository, { required }) {
    const { settings, redact } = session;
    const { head: commit, prefix } = repository;
    if (!commit)
        throw new errors/* Fault */.vC('The repository has no commit for a pull request to start from. Commit and push first.');
    await checkProposalPath(session);
    const goal = redact(session.goal ?? '');
    const scope = { prefix, paths: settings.paths };
    const request = requestId(goal, prefix, settings);
    async function optional(work) {
        try {
            return await work();
        }
        catch (error) {
            const hopeless = error instanceof WrongCheckout && !settings.dryRun;
            if (required || hopeless || session.signal.aborted || !(error instanceof errors/* Fault */.vC))
                throw error;
            session.notify({ type: 'warning', message: `Earlier pull requests were not looked at: ${error.message}` });
            return undefined;
        }
    }
    const candidates = baseCandidates(session, repository);
    const connection = required || settings.githubToken ? await optional(() => connect(session, repository)) : undefined;
    const found = connection && (await optional(() => findBase(connection, candidates, commit)));
    const base = found?.base ?? (candidates.length === 1 ? candidates[0] : null);
    const branch = settings.branch ?? branchName(goal, base, scope);
    checkBranch(branch, base);
    session.known.branch = branch;
    const job = found && createJob(session, connection, { goal, request, branch, ...found });
    let closedPulls = null;
    return {
        async preflight() {
            const seen = job && (await optional(() => preflight(job, { write: required })));
            if (!seen)
                return { refusals: [] };
            if ('refusals' in seen) {
                closedPulls = seen.closed ?? null;
                return seen;
            }
            if (!settings.dryRun)
                return seen;
            // A dry run is asked for its patch, so it goes on.
            session.notify({
                type: 'warning',
                message: `Without \`dry-run\`, this run would be skipped: ${seen.skipped.reason}`,
            });
            return { refusals: [] };
        },
        async propose(outcome, trees, usage) {
            const files = await Promise.all(outcome.rounds.map(round => trees.difference(round.parentTree, round.tree)));
            const proposal = {
                goal,
                request,
                scope,
                branch,
                base: { branch: base, commit },
                closedPulls,
                outcome,
                files,
                usage,
            };
            return { proposal, path: await saveProposal(session, proposal) };
        },
        async publish(proposal) {
            const { status } = proposal.outcome;
            if (!job || !required || (status !== 'changed' && status !== 'no-change'))
                return {};
            return publish({ ...job, ...(await findBase(connection, [job.base], commit)) }, proposal);
        },
    };
}
/** Mode publish. It calls no model, and runs nothing from the repository or the proposal. */
async function publishProposal(session, repository) {
    const { settings, known } = session;
    const { proposal, intact, path } = await loadProposal(session);
    const { goal, request, outcome } = proposal;
    known.proposalPath = path;
    checkClaims(proposal, settings);
    const connection = await connect(session, repository);
    const found = await findBase(connection, baseCandidates(session, repository), proposal.base.commit);
    const own = { goal: session.goal && session.redact(session.goal), base: found.base, branch: settings.branch };
    const branch = checkTarget(proposal, own);
    checkBranch(branch, found.base);
    const last = outcome.rounds.at(-1);
    const atBase = { ...repository, head: found.baseCommit };
    const trees = (0,repo_trees/* createTrees */.s)(atBase, 'head');
    if (last)
        await checkFiles(proposal, { ...(await (0,snapshot/* openSnapshot */.r)(atBase, { from: 'head', settings })), trees }, settings);
    // Last, because every other check says more exactly what is wrong.
    if (!intact)
        throw badProposal('does not match its checksum');
    const parts = (0,report/* outcomeParts */.x)(outcome);
    Object.assign(known, parts, { goal, branch });
    if (last)
        await (0,wiring_session/* savePatch */.aZ)(session, trees, last.tree);
    const score = (0,scores/* lowest */.$)(outcome.rounds);
    if (score !== null && !(0,scores/* meets */.D)(score, settings.threshold)) {
        return {
            status: 'rejected',
            reason: `The proposal scored ${score}, which does not meet this job's threshold of ${settings.threshold}.`,
        };
    }
    if (settings.dryRun)
        return parts;
    return { ...parts, ...(await publish(createJob(session, connection, { goal, request, branch, ...found }), proposal)) };
}


/***/ })

};
