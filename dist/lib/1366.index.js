export const id = 1366;
export const ids = [1366];
export const modules = {

/***/ 1366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ activityIn),
/* harmony export */   k: () => (/* binding */ canCarryRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2311);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _posts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4956);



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
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish();
const account = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).nullish();
const post = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ body: text, user: account, created_at: text, updated_at: text, submitted_at: text });
const remark = post.extend({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish() }).nullish();
const issue = post.extend({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional() });
const eventShape = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    sender: account,
    label: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
    issue: issue.nullish(),
    pull_request: issue.extend({ head: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: text }).nullish() }).nullish(),
    comment: remark,
    review: remark,
});
/** The new comment, review or label that an event reports. A label's name is its `body`. */
function activityIn(eventName, payload) {
    const { data: event, error } = eventShape.safeParse(payload);
    if (error) {
        const fields = error.issues.map(({ path }) => path.join('.')).join(', ');
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The workflow's event lacks a valid ${fields || 'body'}. Check GITHUB_EVENT_PATH.`);
    }
    const { action, kind } = REQUEST_EVENTS[eventName];
    const subject = event.issue ?? (event.pull_request && { ...event.pull_request, pull_request: true });
    if (event.action !== action || !subject)
        return undefined;
    const issue = (0,_posts_js__WEBPACK_IMPORTED_MODULE_1__/* .toIssue */ .N9)(subject);
    if (kind === 'label') {
        return { kind, issue, author: (0,_posts_js__WEBPACK_IMPORTED_MODULE_1__/* .toAccount */ .tf)(event.sender), body: event.label?.name ?? '', changedAt: issue.changedAt };
    }
    const written = kind === 'review' ? event.review : event.comment;
    if (!written)
        return undefined;
    const thread = kind === 'review-comment' ? (written.in_reply_to_id ?? written.id) : undefined;
    return { ...(0,_posts_js__WEBPACK_IMPORTED_MODULE_1__/* .toPost */ .iR)(written), kind, issue, thread, head: event.pull_request?.head?.sha ?? undefined };
}


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ withRetries),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   xP: () => (/* binding */ createApi)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2327);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7856);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8902);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3116);






const SILENCE_LIMIT = 60_000;
const ATTEMPTS = 4;
const FIRST_PAUSE = 200;
/** A POST to one of these routes adds something each time, so it is not repeated after an outage. */
const ADDS = /\/(?:comments|replies|reviews|pulls)$/;
/** A client for `GITHUB_API_URL` that masks what it posts, waits out rate limits, and repeats what is safe to repeat. */
async function createApi(run, token, name) {
    const { env, notify, signal, guard } = run;
    const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(2413)]).then(__webpack_require__.bind(__webpack_require__, 2413));
    const baseUrl = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .apiUrlOf */ .po)(env);
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)(baseUrl);
    if (!url)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`);
    const fetch = await (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchThrough */ .s)((0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isLoopback */ .U9)(url.hostname) ? undefined : (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .proxyFor */ .i)(url, env), SILENCE_LIMIT);
    const silent = () => undefined;
    const log = { debug: silent, info: silent, warn: silent, error: silent };
    const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } });
    octokit.hook.before('request', endpoint => maskPost(endpoint, guard));
    octokit.hook.wrap('request', (request, endpoint) => {
        const path = new URL(octokit.request.endpoint.parse(endpoint).url).pathname;
        // Every GraphQL request is a POST, but a query only reads.
        const method = String(endpoint.query).startsWith('query') ? 'GET' : endpoint.method;
        const send = async () => {
            const response = await Promise.resolve(request(endpoint)).catch((error) => {
                signal.throwIfAborted();
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_({ ...error.response, method, path, said: error.message });
            });
            const errors = path.endsWith('/graphql') ? response.data?.errors : undefined;
            if (errors?.length)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_({ ...response, method, path, ...(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .graphqlRefusal */ .KP)(errors) });
            return response;
        };
        return withRetries(run, send, { afterOutage: method !== 'POST' || !ADDS.test(path) });
    });
    // On GitHub Enterprise Server, GraphQL has an address of its own.
    const graphql = octokit.graphql.defaults({ baseUrl: env.GITHUB_GRAPHQL_URL?.replace(/\/graphql\/?$/, '') || baseUrl });
    return { octokit, name, graphql, notify, signal, writers: new Map() };
}
/**
 * Waits out rate limits, which refuse a request before it has any effect. Octokit's plugins for this are not used: one
 * repeats a POST that may have succeeded, and the other delays every write and cannot be cancelled while it waits.
 */
function withRetries({ notify, signal }, work, { afterOutage = true } = {}) {
    const waitAfter = (error, attempt) => {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_))
            return undefined;
        const backoff = error.retryAfter ?? FIRST_PAUSE * 3 ** (attempt - 1);
        const wait = error.rateLimit ?? (afterOutage && (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutage */ .uD)(error) ? backoff : undefined);
        if (wait === undefined || wait > _http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_WAIT */ .dX || attempt === ATTEMPTS)
            return undefined;
        const message = `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`;
        if (error.rateLimit !== undefined)
            notify({ type: 'step', step: 'github', message });
        return wait;
    };
    return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L5)(work, waitAfter, signal);
}
/** The fields of a request that people read. The others hold ids, paths, a file's exact content or a sealed message. */
const PROSE = /^(?:body|title|description|commitHeadline|commitBody)$/;
/** What must stay exact in a post: our encoded records, and what people wrote around our part of a description. */
const EXACT = /(^[^]*<!-- reflectdiff:begin -->|<!-- reflectdiff:end [^]*|<!-- reflectdiff:[^>]*-->)/;
function maskPost(fields, guard) {
    for (const [name, value] of Object.entries(fields)) {
        if (typeof value === 'string' && PROSE.test(name)) {
            const parts = value.split(EXACT).map((part, index) => (index % 2 === 0 ? guard.mask(part) : part));
            // A mask may be longer than its secret, and a status has room for 140 characters.
            const masked = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(parts.join(''), name === 'description' ? 140 : Infinity);
            // One click would commit a suggestion, mask and all, so it becomes a plain code block.
            if (masked !== value)
                fields[name] = masked.replace(/^(`{3,})suggestion$/gm, '$1');
        }
        else if (value && typeof value === 'object' && name !== 'request') {
            maskPost(value, guard);
        }
    }
}
/** The repository that API calls are about. */
function repositoryOf(env, originUrl) {
    const web = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)(originUrl);
    if (web && !env.GITHUB_API_URL && !(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(web, {})) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`);
    }
    const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '');
    // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
    const checkedOut = web?.protocol === 'https:' && (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(web, env) && path.split('/').length === 3;
    const name = checkedOut ? path : env.GITHUB_REPOSITORY || path;
    const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.');
    return { owner, repo };
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ LOCKED),
/* harmony export */   KP: () => (/* binding */ graphqlRefusal),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   oQ: () => (/* binding */ answered),
/* harmony export */   uD: () => (/* binding */ isOutage),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* unused harmony export rateLimitWait */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
// Turns each way in which GitHub refuses a request into an error that says what to do about it.



const LOCKED = 'The pull request is locked: unlock its conversation, and run again.';
/** Refusals that no permission of the token would lift, by GitHub's words for them. */
const OTHER_CAUSES = [
    [
        /not permitted to create or approve pull requests/i,
        'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, and run again.',
    ],
    [/(issue|pull request|conversation) (is|was|has been) locked|lock prevents|^LOCKED /i, LOCKED],
    [/repository (is|was|has been) archived|^ARCHIVED /i, 'The repository is archived: unarchive it, and run again.'],
    [/SAML enforcement/, "Authorize the token for the organization's single sign-on, and run again."],
    [/IP allow list/i, "Run from an address on the organization's IP allow list."],
];
/** The status that REST gives for what these types of GraphQL error mean. */
const GRAPHQL_STATUSES = [
    [/RATE.LIMIT|submitted too quickly/i, 429],
    [/^(FORBIDDEN|INSUFFICIENT_SCOPES|UNAUTHORIZED) /, 403],
    [/^NOT_FOUND /, 404],
    [/^(INTERNAL|SERVICE_UNAVAILABLE|TIMEOUT)|something went wrong/i, 503],
];
class GitHubError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    /** The milliseconds that GitHub wants us to wait, if a rate limit is the cause. */
    rateLimit;
    retryAfter;
    /** Whether the status has its usual meaning. A rate limit or a lock can be a 403 too. */
    isUsual;
    constructor(failed) {
        const rateLimit = rateLimitWait(failed);
        const otherCause = rateLimit === undefined
            ? OTHER_CAUSES.find(([pattern]) => pattern.test(failed.said))?.[1]
            : 'The rate limit is spent: run again once it has reset.';
        super(`${whatHappened(failed)}. ${otherCause ?? adviceOn(failed)}`.trim());
        this.status = failed.status;
        this.rateLimit = rateLimit;
        this.retryAfter = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retryAfter */ .P9)(failed.headers?.['retry-after']?.toString());
        this.isUsual = otherCause === undefined;
    }
}
/** GraphQL refuses with `errors` in a 200. This gives them the status of a REST failure, so that one set of rules holds. */
function graphqlRefusal(errors) {
    const said = errors.map(({ type, message }) => [type, message].filter(Boolean).join(' - '));
    const status = GRAPHQL_STATUSES.find(([pattern]) => said.some(each => pattern.test(each)))?.[1] ?? 422;
    return { said: said.join('; '), status };
}
function rateLimitWait({ status, said, headers = {}, }) {
    if (status !== 403 && status !== 429)
        return undefined;
    const asked = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retryAfter */ .P9)(headers['retry-after']?.toString());
    if (asked !== undefined)
        return asked;
    const reset = Number(headers['x-ratelimit-reset']);
    const spent = headers['x-ratelimit-remaining'] === '0';
    if (spent && reset)
        return Math.max(reset * 1000 - Date.now(), 0) + 1000;
    return spent || status === 429 || /rate limit|abuse detection/i.test(said) ? 60_000 : undefined;
}
/** An outage or a lost connection. The request may or may not have taken effect. */
function isOutage({ status = 500 }) {
    return status === 408 || (status >= 500 && status !== 501);
}
/** Whether GitHub answered with one of these statuses for its usual reason. */
function answered(error, ...statuses) {
    return error instanceof GitHubError && error.isUsual && statuses.includes(error.status ?? 0);
}
/** Gives nothing when GitHub answers with one of these statuses for its usual reason. */
function unless(statuses, work) {
    return work.catch((error) => (answered(error, ...statuses) ? undefined : Promise.reject(error)));
}
function whatHappened({ method, path, said, status }) {
    const words = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(said.replace(/ - https?:\/\/\S+$/, '')), 300);
    if (!status)
        return `${method} ${path} to GitHub failed (${words})`;
    if (path.endsWith('/graphql'))
        return `GitHub refused a GraphQL request (${words})`;
    return `GitHub answered ${method} ${path} with ${status} (${words})`;
}
function adviceOn(failed) {
    const { status } = failed;
    if (status === 401)
        return 'The token in `github-token` is wrong or has expired: give a fresh one.';
    const grant = `${permissionFor(failed)} to the workflow's \`permissions\`, or give the token that permission.`;
    if (status === 403)
        return `Add ${grant}`;
    if (status === 404)
        return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`;
    if (status === undefined)
        return 'Check GITHUB_API_URL and the network, and run again.';
    return isOutage(failed) ? 'Run again later.' : '';
}
/** The line of a workflow's `permissions` that a request needs. */
function permissionFor({ method, path }) {
    const route = path.replace(/^.*?\/repos\/[^/]+\/[^/]+/, '');
    const line = (scope) => `\`${scope}: ${method === 'GET' ? 'read' : 'write'}\``;
    if (route.startsWith('/issues'))
        return `${line('pull-requests')}, or for an issue ${line('issues')},`;
    if (/^\/pulls|\/(?:graphql|user)$/.test(route))
        return line('pull-requests');
    return line(/^\/(?:commits\/\w+\/)?(statuses|actions)\b/.exec(route)?.[1] ?? 'contents');
}


/***/ }),

/***/ 4956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HF: () => (/* binding */ writeComment),
/* harmony export */   Iw: () => (/* binding */ commentsOn),
/* harmony export */   N9: () => (/* binding */ toIssue),
/* harmony export */   iR: () => (/* binding */ toPost),
/* harmony export */   qB: () => (/* binding */ getIssue),
/* harmony export */   tf: () => (/* binding */ toAccount),
/* harmony export */   wv: () => (/* binding */ react),
/* harmony export */   xB: () => (/* binding */ labelsSetOn)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6584);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3116);
// The conversation on an issue or a pull request: its text, its comments and its labels.



/** GitHub marks a bot by its type, since not every bot has the suffix. Gitea has no types. */
function toAccount(user) {
    const login = user?.login ?? '';
    return { login, bot: user?.type === 'Bot' || /\[bot\]$|^gitea-actions$/.test(login) };
}
function toPost({ id, body, user, submitted_at, created_at, updated_at, ...rest }) {
    const [createdAt, changedAt] = [created_at, updated_at].map(date => Date.parse(submitted_at ?? date ?? created_at ?? '') || undefined);
    return {
        id,
        author: toAccount(user),
        body: body ?? '',
        createdAt,
        changedAt,
        isOwners: rest.author_association === 'OWNER',
    };
}
function toIssue(data) {
    return { ...toPost(data), number: data.number, title: data.title ?? '', isPull: Boolean(data.pull_request) };
}
async function getIssue({ octokit, name }, number) {
    const answer = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([404, 410], octokit.rest.issues.get({ ...name, issue_number: number }));
    if (answer)
        return toIssue(answer.data);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${name.owner}/${name.repo} has no issue or pull request ${number} that the token may read. Check \`issue\`, and add \`issues: read\` to the workflow's \`permissions\`.`);
}
/** Oldest first. */
async function commentsOn({ octokit, name }, number) {
    const page = { ...name, issue_number: number, per_page: 100 };
    return (await octokit.paginate(octokit.rest.issues.listComments, page)).map(toPost);
}
/** Replaces the comment with this `id` if there is one, and otherwise adds a comment. */
async function writeComment(api, number, body, id) {
    const { issues } = api.octokit.rest;
    if (id !== undefined && (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([404], issues.updateComment({ ...api.name, comment_id: id, body }))))
        return;
    let attempts = 0;
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .withRetries */ .LH)(api, async () => {
        // An attempt whose answer was lost may have worked.
        if (attempts++ > 0 && (await commentsOn(api, number)).some(comment => comment.body === body))
            return;
        await issues.createComment({ ...api.name, issue_number: number, body });
    });
}
/** Each time that a label was set, oldest first, with the label's name as the body. */
async function labelsSetOn({ octokit, name }, number) {
    const page = { ...name, issue_number: number, per_page: 100 };
    const entries = (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([404], octokit.paginate(octokit.rest.issues.listEvents, page))) ??
        (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([404], octokit.paginate(octokit.rest.issues.listEventsForTimeline, page)));
    return (entries ?? [])
        .filter(({ event, type, body }) => event === 'labeled' || (type === 'label' && body === '1'))
        .map(({ id, created_at, actor, user, label }) => toPost({ id, created_at, user: actor ?? user, body: label?.name }));
}
/** Puts the eyes on a comment, or else on the issue. */
async function react({ octokit, name }, number, on) {
    const { reactions } = octokit.rest;
    const comment = { ...name, comment_id: on?.id ?? 0, content: 'eyes' };
    if (on?.kind === 'comment')
        await reactions.createForIssueComment(comment);
    else if (on?.kind === 'review-comment')
        await reactions.createForPullRequestReviewComment(comment);
    else
        await reactions.createForIssue({ ...name, issue_number: number, content: 'eyes' });
}


/***/ }),

/***/ 7856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor),
/* harmony export */   s: () => (/* binding */ fetchThrough)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2327);



/**
 * A `fetch` that goes through the proxy, if there is one, and gives up after `silence` milliseconds without data.
 * With 0 it waits for ever. Node's own `fetch` can do neither.
 */
async function fetchThrough(proxy, silence) {
    // undici is CommonJS, and not every bundler gives its exports by name.
    const { default: undici } = await __webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    const timeouts = { headersTimeout: silence, bodyTimeout: silence };
    const dispatcher = proxy ? new undici.ProxyAgent({ uri: proxy.href, ...timeouts }) : new undici.Agent(timeouts);
    const through = (input, init) => undici.fetch(input, { ...init, dispatcher });
    // undici's types and Node's describe the same function, in versions that do not match.
    return through;
}
/**
 * The proxy that the usual variables name for this address, as curl reads them. undici's `EnvHttpProxyAgent` does not
 * serve here: it ignores the subnets that self-hosted runners list in `no_proxy`.
 */
function proxyFor(url, env) {
    const variable = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const read = (name) => (env[name] || env[name.toUpperCase()] || '').trim();
    const proxy = read(variable);
    const exemptions = read('no_proxy')
        .toLowerCase()
        .split(/[\s,]+/);
    if (!proxy || exemptions.some(entry => entry && exempts(entry, url)))
        return undefined;
    const address = (0,_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(proxy.includes('://') ? proxy : `http://${proxy}`);
    if (address)
        return address;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`);
}
function exempts(entry, url) {
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (entry === '*' || entry === host)
        return true;
    if (entry.includes('/'))
        return inSubnet(host, entry);
    const [, name = '', port] = /^(?:\*?\.)?\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
    if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80')))
        return false;
    return host === name || (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) && host.endsWith(`.${name}`));
}
function inSubnet(host, subnet) {
    const [, network = '', bits] = /^(.*)\/(\d+)$/.exec(subnet) ?? [];
    const version = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host);
    if (!version || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(network) !== version || Number(bits) > (version === 4 ? 32 : 128))
        return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    list.addSubnet(network, Number(bits), family);
    return list.check(host, family);
}


/***/ })

};
