export const id = 403;
export const ids = [403,856];
export const modules = {

/***/ 368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ PROPOSAL_STATUS),
/* harmony export */   u: () => (/* binding */ WORKFLOW_ACCOUNT)
/* harmony export */ });
/** The account behind a workflow's own token. What it pushes or merges starts no workflow unaided. */
const WORKFLOW_ACCOUNT = 'github-actions[bot]';
/** The commit status with the score of a push of ours. */
const PROPOSAL_STATUS = 'reflectdiff/proposal';


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ LOCKED),
/* harmony export */   Qi: () => (/* binding */ createOctokit),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   oQ: () => (/* binding */ answered)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2327);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7856);
/* harmony import */ var _policy_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(208);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8129);






const SILENCE_LIMIT = 60_000;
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
/** A client for `GITHUB_API_URL` that waits out rate limits and repeats only the requests that are safe to repeat. */
async function createOctokit(options) {
    const { token, env, notify, signal, guard = (0,_policy_guard_js__WEBPACK_IMPORTED_MODULE_2__.guardFor)({ githubToken: token }, env) } = options;
    const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413));
    const baseUrl = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .apiUrlOf */ .po)(env);
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .httpUrl */ .q3)(baseUrl);
    if (!url)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`);
    const fetch = await (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchThrough */ .s)((0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(url.hostname) ? undefined : (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .i)(url, env), SILENCE_LIMIT);
    const silent = () => undefined;
    const log = { debug: silent, info: silent, warn: silent, error: silent };
    const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } });
    octokit.hook.before('request', endpoint => maskPost(endpoint, guard));
    octokit.hook.wrap('request', (request, endpoint) => {
        const send = async () => {
            const response = await request(endpoint);
            const errors = endpoint.url.endsWith('/graphql') ? response.data?.errors : undefined;
            if (errors?.length)
                throw new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .GraphqlRefusal */ .kW(errors, response.headers);
            return response;
        };
        return (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .withRetries */ .LH)(send, { repeatable: endpoint.method !== 'POST', notify, signal });
    });
    return octokit;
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
            const masked = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(parts.join(''), name === 'description' ? 140 : Infinity);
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
    const web = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .httpUrl */ .q3)(originUrl);
    if (web && !env.GITHUB_API_URL && !(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnGitHub */ .ll)(web, {})) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`);
    }
    const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '');
    // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
    const checkedOut = web?.protocol === 'https:' && (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnGitHub */ .ll)(web, env) && path.split('/').length === 3;
    const name = checkedOut ? path : env.GITHUB_REPOSITORY || path;
    const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.');
    return { owner, repo };
}
/** The HTTP status of a failed request, when there was an answer. */
function statusOf(error) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .responseOf */ .lR)(error)?.status;
}
/** Whether GitHub gave one of these statuses for its usual reason. A rate limit or a lock can be a 403 too. */
function answered(error, ...statuses) {
    return statuses.includes(statusOf(error) ?? 0) && otherCause(error) === undefined;
}
function otherCause(error) {
    if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .rateLimitWait */ .hD)(error) !== undefined)
        return 'The rate limit is spent: run again once it has reset.';
    return OTHER_CAUSES.find(([pattern]) => pattern.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)))?.[1];
}
/** Says what a failed request means. `permissionLine` is what it needs in a workflow, such as `statuses: write`. */
function explain(error, permissionLine) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC)
        return error;
    const status = statusOf(error);
    const said = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, '')), 300);
    const { method = '', url = '' } = error?.request ?? {};
    const request = url ? `${method} ${(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .httpUrl */ .q3)(url)?.pathname ?? url}` : 'a request';
    let happened = `${request} to GitHub failed (${said})`;
    if (error instanceof _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .GraphqlRefusal */ .kW)
        happened = `GitHub refused a GraphQL request (${said})`;
    else if (status)
        happened = `GitHub answered ${request} with ${status} (${said})`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${happened}. ${otherCause(error) ?? advice(error, permissionLine)}`.trim(), { cause: error });
}
function advice(error, permissionLine) {
    const status = statusOf(error);
    if (status === 401)
        return 'The token in `github-token` is wrong or has expired: give a fresh one.';
    const grant = `\`${permissionLine}\` to the workflow's \`permissions\`, or give the token that permission.`;
    if (status === 403)
        return `Add ${grant}`;
    if (status === 404)
        return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`;
    if (status === undefined)
        return 'Check GITHUB_API_URL and the network, and run again.';
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .isTransient */ .dg)(error) ? 'Run again later.' : '';
}


/***/ }),

/***/ 8129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ withRetries),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   hD: () => (/* binding */ rateLimitWait),
/* harmony export */   kW: () => (/* binding */ GraphqlRefusal),
/* harmony export */   lR: () => (/* binding */ responseOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8902);
// Octokit's plugins are not used here: one repeats a POST that may have succeeded, and the other spaces all writes by
// one to three seconds and cannot be cancelled while it waits.


const ATTEMPTS = 4;
const FIRST_PAUSE = 200;
/** The status that REST gives for what these types of GraphQL error mean. */
const GRAPHQL_STATUSES = [
    [/RATE.LIMIT|submitted too quickly/i, 429],
    [/^(FORBIDDEN|INSUFFICIENT_SCOPES|UNAUTHORIZED) /, 403],
    [/^NOT_FOUND /, 404],
    [/^(INTERNAL|SERVICE_UNAVAILABLE|TIMEOUT)|something went wrong/i, 503],
];
/** GraphQL refuses with `errors` in a 200. This gives them the shape of a REST failure, so that one set of rules holds. */
class GraphqlRefusal extends Error {
    status;
    response;
    constructor(errors, headers) {
        const said = errors.map(({ type, message }) => [type, message].filter(Boolean).join(' - '));
        super(said.join('; '));
        this.status = GRAPHQL_STATUSES.find(([pattern]) => said.some(each => pattern.test(each)))?.[1] ?? 422;
        this.response = { status: this.status, headers };
    }
}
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
    const asked = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retryAfter */ .P9)(response.headers['retry-after']);
    if (asked !== undefined)
        return asked;
    const reset = Number(response.headers['x-ratelimit-reset']);
    const spent = response.headers['x-ratelimit-remaining'] === '0';
    if (spent && reset)
        return Math.max(reset * 1000 - Date.now(), 0) + 1000;
    return spent || response.status === 429 || /rate limit|abuse detection/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) ? 60_000 : undefined;
}
/** Waits out rate limits, which refuse a request before it has any effect. After an outage, only `repeatable` work runs again. */
function withRetries(work, { repeatable, notify, signal }) {
    const waitAfter = (error, attempt) => {
        const limit = rateLimitWait(error);
        const backoff = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retryAfter */ .P9)(responseOf(error)?.headers['retry-after']) ?? FIRST_PAUSE * 3 ** (attempt - 1);
        const wait = limit ?? (repeatable && isTransient(error) ? backoff : undefined);
        if (wait === undefined || wait > _http_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_WAIT */ .dX || attempt === ATTEMPTS)
            return undefined;
        const message = `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`;
        if (limit !== undefined)
            notify({ type: 'step', step: 'github', message });
        return wait;
    };
    return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .retry */ .L5)(work, waitAfter, signal);
}


/***/ }),

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EQ: () => (/* binding */ repeatable),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   ZD: () => (/* binding */ commentOnce),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   hB: () => (/* binding */ needing),
/* harmony export */   jQ: () => (/* binding */ askGraphql),
/* harmony export */   jV: () => (/* binding */ postStatus),
/* harmony export */   kO: () => (/* binding */ writersOf)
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
/** Gives nothing when GitHub answers with one of these statuses for its usual reason. */
async function unless(statuses, work) {
    try {
        return await work;
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .answered */ .oQ)(error, ...statuses))
            return undefined;
        throw error;
    }
}
/** For a POST that does no harm when it takes effect twice. */
function repeatable({ notify, signal }, work) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .withRetries */ .LH)(work, { repeatable: true, notify, signal });
}
function askGraphql(api, query, variables) {
    const endpoint = api.graphqlUrl ? { baseUrl: api.graphqlUrl.replace(/\/graphql\/?$/, '') } : {};
    return repeatable(api, () => api.octokit.graphql(query, { ...endpoint, ...variables }));
}
async function commentOnce(api, number, body) {
    const { rest, paginate } = api.octokit;
    const issue = { ...api.name, issue_number: number };
    let attempts = 0;
    await repeatable(api, async () => {
        // An attempt whose answer was lost may have worked.
        const posted = attempts++ > 0 ? await paginate(rest.issues.listComments, { ...issue, per_page: 100 }) : [];
        if (!posted.some(comment => comment.body === body))
            await rest.issues.createComment({ ...issue, body });
    });
}
async function postStatus(api, { url, description, ...status }) {
    // GitHub refuses a description with a character that takes four bytes in UTF-8, as most emoji do.
    const storable = description.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd');
    const fields = { ...api.name, ...status, description: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(storable, 140), target_url: url };
    await needing('statuses: write', repeatable(api, () => api.octokit.rest.repos.createCommitStatus(fields)));
}
/** Someone whose permission the token may not look up counts as having none. */
async function canWrite({ octokit, name }, username) {
    const lookup = octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username });
    const answer = await needing('contents: read', unless([403, 404], lookup));
    return ['write', 'maintain', 'admin', 'owner'].includes(answer?.data.permission ?? 'none');
}
/** `canWrite`, asking once for each login. */
function writersOf(api) {
    const writers = new Map();
    return login => {
        if (!writers.has(login))
            writers.set(login, canWrite(api, login));
        return writers.get(login);
    };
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
    const { default: undici } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`);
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


/***/ }),

/***/ 1571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CR: () => (/* binding */ currentPush),
/* harmony export */   Eq: () => (/* binding */ WrongCheckout),
/* harmony export */   I3: () => (/* binding */ checkName),
/* harmony export */   Sw: () => (/* binding */ whyFull),
/* harmony export */   mP: () => (/* binding */ readBranchState)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8953);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3350);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95);





/** The checkout cannot be published, whatever token there is. */
class WrongCheckout extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC {
}
async function readBranchState(destination) {
    // Pull requests first: a run pushes before it describes, so the marker that we read is never ahead of the branch.
    const pulls = await destination.forge.pullsFrom(destination.branch);
    const commit = await destination.origin.readBranch(destination.branch);
    const opened = pulls.filter(pull => pull.state === 'open');
    const open = opened.find(pull => pull.base === destination.base) ?? opened[0];
    const marker = open && (0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(open);
    const found = { closed: pulls.filter(pull => pull.state !== 'open'), open, marker, head: commit?.id };
    const push = commit && (0,_trailers_js__WEBPACK_IMPORTED_MODULE_3__/* .readPush */ .j1)(commit);
    if (open) {
        const putBack = marker && push && marker.head !== commit.id && marker.push >= push.number;
        if (!push || putBack) {
            const hold = `The head of ${destination.branch} is not our last push, so pull request ${open.number} is left to whoever changed it.`;
            return { ...found, hold };
        }
        if (open.base !== destination.base) {
            return {
                ...found,
                hold: `Pull request ${open.number} is for ${open.base}, not ${destination.base}, so it is left alone.`,
            };
        }
    }
    else if (!commit) {
        return found;
    }
    else if (!push) {
        if (await isInBase(destination, commit, found.closed))
            return found;
        const hold = `The branch ${destination.branch} holds a commit that is not ours: delete the branch when its work is safe, or set another \`branch\`.`;
        return { ...found, hold };
    }
    else if (pulls.some(pull => pull.number > push.after)) {
        return found;
    }
    return { ...found, pending: { head: commit.id, push, overtaken: await isOvertaken(destination, commit.id, push) } };
}
/** The pending push, when it already answers this request. */
function currentPush(destination, { pending }) {
    return pending?.push.request === destination.request && !pending.overtaken ? pending : undefined;
}
/** Throws if the branch is new and origin cannot take its name. */
async function checkName({ origin, branch }, { head }) {
    const other = head ? undefined : await origin.branchInTheWay(branch);
    if (other === undefined)
        return;
    throw new WrongCheckout(`The branch ${branch} cannot be created, because origin has a branch named ${other} and git cannot hold both. Rename that one, or set another \`branch\`.`);
}
/** Why no further pull request may be opened. */
async function whyFull({ forge, branch, settings: { maxOpenPrs } }) {
    const others = (await forge.openPulls()).filter(pull => pull.branch !== branch);
    const { length } = others.filter(isOurs);
    if (length < maxOpenPrs)
        return undefined;
    return `Reflectdiff has ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(length, 'open pull request')} here, and \`max-open-prs\` is ${maxOpenPrs}.`;
}
/** Whether a person's commit was merged along with our pull request. It is then safe in the base, and the branch may move. */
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
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMarker */ .xY)(body) || branch.startsWith(_request_js__WEBPACK_IMPORTED_MODULE_2__/* .BRANCH_FOLDER */ .Kj);
}


/***/ }),

/***/ 63:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ pullParts),
/* harmony export */   h: () => (/* binding */ skipped)
/* harmony export */ });
/* harmony import */ var _repo_commits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2730);

function pullParts(pull) {
    return pull ? { pullRequestNumber: pull.number, pullRequestUrl: pull.url } : {};
}
function skipped(reason, pull) {
    return { status: 'skipped', reason, ...pullParts(pull) };
}


/***/ }),

/***/ 8953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ns: () => (/* binding */ withRegion),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   xY: () => (/* binding */ hasMarker)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2311);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3263);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(649);




const VERSION = 1;
const BODY_LIMIT = 65_536;
const CHANGES_LIMIT = 12_000;
/** Lets the marker grow, and people add a note, without the description having to be written again. */
const SPARE = 2_000;
const BEGIN = '<!-- reflectdiff:begin -->';
const END = /<!-- reflectdiff:end v(\d+) ([^\s>]*) -->/g;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The commit that the description is about, and the number of its push. */
    head: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .objectId */ .Tu,
    push: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().int(),
    /** A hash of the title that we gave. Another title is a person's, and stays. */
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The extras that are in place, such as `status` and `label:NAME`. */
    done: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Absent when there are too many. The commit's trailers have them too. */
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), edits: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).optional(),
    /** We closed the pull request ourselves, so it is no refusal. */
    withdrawn: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
});
function hasMarker(body) {
    return body.search(END) >= 0;
}
/** Nothing when someone removed or damaged it. */
function readMarker({ number, body }) {
    const [, version, data = ''] = locate(body).end ?? [];
    if (Number(version) > VERSION)
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_1__/* .newerFormat */ .FA)(`Pull request ${number}`, Number(version));
    return markerSchema.safeParse((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(Buffer.from(data, 'base64').toString())).data;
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
        let theirs = body.replaceAll(BEGIN, '').trimEnd();
        // Taking one marker out may join the text around it into another.
        while (hasMarker(theirs))
            theirs = theirs.replace(END, '').trimEnd();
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


/***/ }),

/***/ 649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ badProposal),
/* harmony export */   FA: () => (/* binding */ newerFormat),
/* harmony export */   Qt: () => (/* binding */ MAX_PROPOSAL_BYTES),
/* harmony export */   _$: () => (/* binding */ parseProposal),
/* harmony export */   cz: () => (/* binding */ formatProposal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2311);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3263);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3350);





/** Version 2 may hold the work of commands, and version 3 a moved submodule. The lowest version that fits is written. */
const PROPOSAL_VERSION = 3;
const MAX_PROPOSAL_BYTES = 64 * 1024 * 1024;
const storedFile = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['100644', '100755', '160000']),
    content: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        .transform((base64) => Buffer.from(base64, 'base64'))
        .nullable(),
});
const proposalSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    goal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
    request: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{16}$/),
    asked: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().positive(), threads: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()).optional() }).optional(),
    scope: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ prefix: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), paths: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) }),
    branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(), commit: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .objectId */ .Tu }),
    closedPulls: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().int()).nullable(),
    outcome: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomeSchema */ .Ws,
    files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(storedFile).min(1)),
    usage: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .usageSchema */ .ht.nullable(),
});
function formatProposal(proposal) {
    const files = proposal.files.map(round => round.map(file => ({ ...file, content: file.content && Buffer.from(file.content).toString('base64') })));
    const byCommands = proposal.outcome.rounds.some(({ changes, generated }) => generated || changes.some(({ origin }) => origin === 'prepare'));
    const movesSubmodule = files.flat().some(({ mode }) => mode === '160000');
    const fields = { version: movesSubmodule ? 3 : byCommands ? 2 : 1, ...proposal, files };
    return `${JSON.stringify({ ...fields, checksum: checksumOf(fields) }, null, 2)}\n`;
}
/** `intact` shows damage and casual edits. It proves nothing about who wrote the file. */
function parseProposal(text) {
    const json = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    if (json === undefined)
        throw badProposal('is not JSON');
    const { checksum, ...fields } = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldsOf */ .Pf)(json);
    if (typeof fields.version === 'number' && fields.version > PROPOSAL_VERSION) {
        throw newerFormat('The proposal', fields.version);
    }
    if (![1, 2, PROPOSAL_VERSION].includes(fields.version))
        throw badProposal('has no known "version"');
    const { data, error } = proposalSchema.safeParse(fields);
    if (data)
        return { proposal: data, intact: checksum === checksumOf(fields) };
    const [issue] = error.issues;
    throw badProposal((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(`has a bad "${issue?.path.join('.')}" (${issue?.message})`, 300));
}
function badProposal(problem, advice = 'Run mode propose again, and pass on its file unchanged.') {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`The proposal ${problem}, so nothing was published. ${advice}`);
}
function newerFormat(what, version) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${what} is in format version ${version}, from a newer Reflectdiff. Upgrade this one to read it.`);
}
/** Does not depend on spacing or the order of keys, which tools that pass JSON along may change. */
function checksumOf(fields) {
    const sorted = (_, value) => value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    try {
        return (0,_request_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(JSON.stringify(fields, sorted), 64);
    }
    catch {
        throw badProposal('is too large or too deeply nested');
    }
}


/***/ }),

/***/ 3350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ BRANCH_FOLDER),
/* harmony export */   X0: () => (/* binding */ issueName),
/* harmony export */   at: () => (/* binding */ branchName),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   z2: () => (/* binding */ requestId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);


const BRANCH_FOLDER = 'reflectdiff/';
function digest(text, length) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, length);
}
/** Later versions find their pull requests by this name, so it must never change. */
function branchName(goal, base, { prefix, paths }) {
    const words = goal
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? ['goal'];
    const slug = words.join('-').slice(0, 40).replace(/-$/, '');
    return `${BRANCH_FOLDER}${slug}-${digest(JSON.stringify([(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(goal), base, prefix, paths.toSorted()]), 8)}`;
}
/** What an issue's branch is named after. Its title would not do, since that can be edited. */
function issueName(number) {
    return `Issue ${number}`;
}
/** The same for two runs that ask for the same change, judged the same way. Keys, budgets and labels do not count. */
function requestId(goal, prefix, settings) {
    const { model, reviewModel = model, modelOptions, instructions, promptsDir, images } = settings;
    const { threshold, selfReflect, format, validate, rounds, maxChangedLines } = settings;
    const scope = [prefix, ...[settings.paths, settings.exclude, settings.protectedPaths].map(globs => globs.toSorted())];
    const asked = [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(goal), model, reviewModel, modelOptions, instructions, promptsDir, images];
    const request = [asked, scope, threshold, selfReflect, format, validate, rounds, maxChangedLines];
    // Inputs that came later count only where they are used, so that an upgrade does not redo every open pull request.
    const { prepare, regenerate, proof } = settings;
    const later = prepare.length + regenerate.length > 0 || proof === 'require' ? [prepare, regenerate, proof === 'require'] : [];
    return digest(JSON.stringify([...request, ...later]), 16);
}


/***/ }),

/***/ 95:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ VERSION_TRAILER),
/* harmony export */   TG: () => (/* binding */ revisionMessage),
/* harmony export */   TQ: () => (/* binding */ revisionTrailer),
/* harmony export */   j1: () => (/* binding */ readPush),
/* harmony export */   lx: () => (/* binding */ sealMessage),
/* harmony export */   t8: () => (/* binding */ readTrailers),
/* harmony export */   zi: () => (/* binding */ withoutTrailers)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2311);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3263);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(649);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3350);






const VERSION = 1;
const VERSION_TRAILER = `Reflectdiff-Version: ${VERSION}`;
const count = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^\d+$/).transform(Number);
const pushSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    request: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    base: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .objectId */ .Tu,
    commits: count,
    number: count,
    after: count,
    validated: zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf(),
    changes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ summary: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), score: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .score */ .fN, edits: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })),
});
/**
 * The commit's message with our trailers. The last is a hash of everything else in the commit, so any amendment breaks
 * it. `people` is left out for a commit that GitHub signs, since GitHub fills those lines in.
 */
function sealMessage(commit, { changes, ...facts }) {
    const pairs = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
    const lines = changes.map(({ summary, score, edits }) => `Reflectdiff-Change: score=${score ?? 'none'} edits=${edits.join(',')} ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(summary, 200))}`.trimEnd());
    const message = [`${commit.message}\n`, VERSION_TRAILER, `Reflectdiff-Push: ${pairs.join(' ')}`, ...lines].join('\n');
    return `${message}\nReflectdiff-Seal: ${sealOf({ ...commit, message })}`;
}
function revisionTrailer(request) {
    return `Reflectdiff-Revision: ${request}`;
}
/** A revision has no seal. To a later run of the goal it is a person's commit, which must not be replaced. */
function revisionMessage(message, request) {
    return `${message}\n\n${VERSION_TRAILER}\n${revisionTrailer(request)}`;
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
    if (Number(version) > VERSION)
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_2__/* .newerFormat */ .FA)(`Commit ${id.slice(0, 7)}`, Number(version));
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
    return (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)([tree, parent, people, message].join('\0'), 32);
}


/***/ }),

/***/ 2730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Origin)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8960);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1729);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1064);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4198);





/** How far back a shallow checkout looks for a commit. Each step is fetched only if the one before did not find it. */
const DEPTHS = [8, 64, 512];
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
/** The history on `origin`. Only what a question needs is fetched, so a shallow checkout is enough. */
class Origin {
    git;
    remote;
    constructor(git, remote) {
        this.git = git;
        this.remote = remote;
    }
    has = async (commit) => (await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(this.git, commit)) !== undefined;
    push = (branch, move) => this.remote.push(branch, move);
    branchInTheWay = branch => this.remote.branchInTheWay(branch);
    /** The commit at the head of a branch, if there is such a branch. */
    async readBranch(branch) {
        const ref = `refs/heads/${branch}`;
        const head = await this.headOf(ref);
        return head === undefined ? undefined : this.read((await this.has(head)) ? head : await this.fetch(ref, 1));
    }
    /** The last `count` commits of a branch or of a pull request, newest first. Empty when they are gone. */
    async log(source, count) {
        const from = 'number' in source ? await this.sourceOf(source) : `refs/heads/${source.branch}`;
        const head = await this.fetch(from, count).catch((error) => {
            if (!(error instanceof _remote_js__WEBPACK_IMPORTED_MODULE_3__/* .MissingOnOrigin */ ._8))
                throw error;
        });
        if (!head)
            return [];
        const format = ['-z', '--format=%H%n%B', '--no-show-signature', '--encoding=UTF-8'];
        const entries = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await this.git.text(['log', ...format, '--first-parent', `--max-count=${count}`, head, '--']));
        return entries.map(entry => ({ id: entry.slice(0, head.length), message: entry.slice(head.length + 1) }));
    }
    /** The head of a branch, if the commit is in its recent history. */
    async headContaining(branch, commit) {
        const ref = `refs/heads/${branch}`;
        let head = await this.headOf(ref);
        if (head === undefined || head === commit) {
            if (head && !(await this.has(head)))
                await this.fetch(ref, 1);
            return head;
        }
        if ((await this.has(head)) && (await this.has(commit))) {
            if (await this.isAncestor(commit, head))
                return head;
            if (await this.isAncestor(head, commit))
                return undefined;
        }
        for (const depth of DEPTHS) {
            head = await this.fetch(ref, depth);
            if (await this.isAncestor(commit, head))
                return head;
            if (!(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isShallow */ .fE)(this.git)))
                break;
        }
        return undefined;
    }
    /** Between two commits or trees. */
    async changedPaths(from, to) {
        return (0,_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .changedPaths */ .vl)(this.git, from, to);
    }
    /** The `author` and `committer` lines for a commit made now. */
    async people() {
        const options = { config: { 'user.useConfigOnly': 'true' }, allowExit: [128] };
        const configured = (await this.git.text(['var', 'GIT_COMMITTER_IDENT'], options)).trim();
        const identity = configured || `${BOT.name} <${BOT.email}> ${Math.floor(Date.now() / 1000)} +0000`;
        return `author ${identity}\ncommitter ${identity}`;
    }
    // Written byte for byte, so that no setting of the checkout can sign, re-encode or clean up what the seal covers.
    async writeCommit({ tree, parent, people, message }) {
        const input = `tree ${tree}\nparent ${parent}\n${people}\n\n${message}\n`;
        return (await this.git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input })).trim();
    }
    /** Brings a commit that GitHub made into the checkout. */
    async fetchCommit(commit) {
        await this.remote.fetch([commit]);
    }
    headOf = async (ref) => (await this.remote.list([ref])).get(ref);
    async isAncestor(older, newer) {
        return (await this.has(older)) && (await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBaseOf */ .nM)(this.git, older, newer)) === older;
    }
    async fetch(source, depth) {
        return (await this.remote.fetch([source], { depth }))[0];
    }
    /** Reads the object itself, since `git log` hides the parents at the edge of a shallow checkout. */
    async read(id) {
        const text = await this.git.text(['cat-file', 'commit', id]);
        const end = text.indexOf('\n\n');
        const headers = text.slice(0, end).split('\n');
        const values = (name) => headers.filter(line => line.startsWith(`${name} `)).map(line => line.slice(name.length + 1));
        const people = headers.filter(line => /^(author|committer) /.test(line)).join('\n');
        return { id, tree: values('tree')[0], parents: values('parent'), people, message: text.slice(end + 2) };
    }
    /** GitHub keeps a pull request's commits under a ref of its own after the branch is gone. */
    async sourceOf({ number, headSha }) {
        const ref = `refs/pull/${number}/head`;
        return (await this.headOf(ref)) ? ref : headSha;
    }
}


/***/ }),

/***/ 9059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ attemptBlock),
/* harmony export */   Px: () => (/* binding */ whyDropped),
/* harmony export */   VH: () => (/* binding */ scoreLine),
/* harmony export */   iL: () => (/* binding */ droppedBlock),
/* harmony export */   k5: () => (/* binding */ findingsBlock),
/* harmony export */   xp: () => (/* binding */ changeBlocks)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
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
    proof: 'Its tests prove nothing',
};
const ORIGINS = {
    prepare: 'Started by `prepare`',
    regenerate: 'Written by `regenerate`',
    'old-failure': 'Apart from the goal: validation already failed on the base',
};
function inOrder(changes) {
    const place = ({ origin }) => ['prepare', undefined, 'old-failure', 'regenerate'].indexOf(origin);
    return changes.toSorted((a, b) => place(a) - place(b) || (b.score ?? 0) - (a.score ?? 0));
}
function headingOf({ origin, category }) {
    const name = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(category).toLowerCase(), 40) || 'other';
    return `### ${origin ? ORIGINS[origin] : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(name.charAt(0).toUpperCase() + name.slice(1))}`;
}
/** The changes by origin and category, with the best change's category first. Each is one line that expands. */
function changeBlocks(changes) {
    return [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(inOrder(changes), headingOf)].flatMap(([heading, members]) => {
        // The heading is part of its first change, so that shortening never leaves it alone.
        return members.map((change, index) => changeForms(change).map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(index === 0 && heading, form)));
    });
}
/** Shown unfolded, since these are the ways to pass validation without earning it. */
function findingsBlock(changes) {
    const found = changes
        .flatMap(change => change.findings)
        .map(({ kind, path, detail }) => `${kind.replace('-', ' ')} in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(detail, LINE_LENGTH)}`);
    if (found.length === 0)
        return '';
    const lead = `⚠️ **Check ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(found.length, 'edit')} that could weaken validation**`;
    const lines = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(found, String)].map(([line, { length }]) => length > 1 ? `${line} (${length} times)` : line);
    const all = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, LISTED));
    return [all, all, all, lead];
}
/** With the judge's reason, where a low score was the cause. */
function whyDropped({ stage, reason, scoreReason }) {
    return stage === 'score' && scoreReason && !reason.includes(scoreReason) ? `${reason} ${scoreReason}` : reason;
}
/** No diff is shown: a change may have been dropped for holding a credential. */
function droppedBlock(dropped, { open = false } = {}) {
    if (dropped.length === 0)
        return '';
    const title = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(dropped.length, 'dropped change');
    const list = (length, most) => {
        const lines = dropped.map(change => {
            const { stage, score, summary } = change;
            const scored = score === null ? '' : ` (${score}/10)`;
            return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(summary, LINE_LENGTH)}<br>**${STAGES[stage]}${scored}.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(whyDropped(change), length)}`;
        });
        return open ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(`### ${title}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, most)) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(title, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, most));
    };
    return [list(1000, 100), list(LINE_LENGTH, 50), list(100, 10), `${title}.`];
}
/** What a run that shipped nothing had reached. */
function attemptBlock({ attempt, attemptPath }) {
    if (!attemptPath)
        return '';
    const title = '⚠️ The best attempt, which is <b>not approved</b>';
    const where = 'The whole patch is in the `attempt-path` output.';
    return [...[2000, SNIPPET_LINES].map(lines => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(title, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(snippet(attempt ?? '', lines), where))), ''];
}
function changeForms(change) {
    const score = change.score === null ? '' : `<b>${change.score}/10</b> `;
    const { unread = [], paths } = change;
    const size = [
        unread.length < paths.length && `<code>+${change.added} −${change.removed}</code>`,
        unread.length > 0 && `(not read: ${files(unread)})`,
    ];
    const line = [score + (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(change.summary, LINE_LENGTH), ...size].filter(Boolean).join(' ');
    const why = (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(change.why, 2000));
    const scoreReason = change.scoreReason !== null && `**Score.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(change.scoreReason, 1000)}`;
    const receipt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(why, scoreReason, written(change), review(change), repairs(change), placements(change));
    return [
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)(receipt, snippet(change.diff))),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, receipt),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(change.why, LINE_LENGTH), `Edits ${files(change.paths)}.`)),
        `- ${line}`,
    ];
}
function written({ origin, paths, unread = [] }) {
    if (origin !== 'prepare' && origin !== 'regenerate')
        return '';
    const lines = paths.map(path => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(path) + (unread.includes(path) ? ': a lock file or a binary, not read' : ''));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)('**Files**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, 100));
}
function review({ verdicts, reworks }) {
    // A hunk is reviewed again whenever its change is edited. Every objection is shown, but only the last approval.
    const latest = new Map(verdicts.map(verdict => [`${verdict.path}:${verdict.line}`, verdict]));
    const objections = verdicts.filter(({ decision }) => decision !== 'apply');
    const ordered = [...objections, ...[...latest.values()].filter(({ decision }) => decision === 'apply')];
    if (ordered.length === 0)
        return '';
    const lines = ordered.map(({ path, line, decision, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(`${path}:${line}`)} ${DECISIONS[decision]}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .brief */ .dh)(reason, 400)}`);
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
        .map(({ path, line, step }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(`${path}:${line}`)} ${step.replace('-', ' ')}`);
    return lines.length === 0 ? '' : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)('**Hunks that did not match exactly**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lines, LISTED));
}
function snippet(diff, most = SNIPPET_LINES) {
    const lines = diff.split('\n').filter(line => line !== '' && !/^(diff --git|index) /.test(line));
    if (lines.length === 0)
        return '';
    const shown = lines.slice(0, most).map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(line, LINE_LENGTH));
    const rest = lines.length - shown.length;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(shown.join('\n'), 'diff'), rest > 0 && `_And ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rest, 'more line')}._`);
}
function files(paths) {
    return paths.length > 3 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(paths.length, 'file') : paths.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5).join(', ');
}
function scoreLine(score, threshold, changes) {
    if (score === null)
        return '⚠️ **Not scored**: `self-reflect` is off';
    const notes = [changes > 1 && `the lowest of ${changes} changes`, threshold !== null && `threshold ${threshold}`];
    const note = notes.filter(Boolean).join(', ');
    return `**Score ${score}/10**${note && ` (${note})`}`;
}


/***/ }),

/***/ 3878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qr: () => (/* binding */ baseCandidates),
  DC: () => (/* binding */ checkBranch),
  Ng: () => (/* binding */ connect),
  My: () => (/* binding */ destinationOf),
  lN: () => (/* binding */ findBase),
  Nd: () => (/* binding */ openApi)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(6584);
// EXTERNAL MODULE: ./src/github/shared.ts
var shared = __webpack_require__(1054);
;// CONCATENATED MODULE: ./src/github/auto-merge.ts



const ENABLE = `mutation ($pullRequestId: ID!, $mergeMethod: PullRequestMergeMethod!, $expectedHeadOid: GitObjectID!) {
  enablePullRequestAutoMerge(
    input: { pullRequestId: $pullRequestId, mergeMethod: $mergeMethod, expectedHeadOid: $expectedHeadOid }
  ) { clientMutationId }
}`;
const DISABLE = `mutation ($pullRequestId: ID!) {
  disablePullRequestAutoMerge(input: { pullRequestId: $pullRequestId }) { clientMutationId }
}`;
const PROTECTION = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) { refUpdateRule { requiresLinearHistory } } }
}`;
/** How a server says that it has no such settings, or does not show them to this token. */
const HIDDEN = [403, 404, 405, 422, 501];
function createAutoMerge(api) {
    const { octokit, name } = api;
    const { repos } = octokit.rest;
    async function isProtectedAsLinear(branch) {
        try {
            return (await repos.getBranchProtection({ ...name, branch })).data.required_linear_history?.enabled;
        }
        catch (error) {
            if (!(0,client/* answered */.oQ)(error, 403))
                throw error;
            // REST shows branch protection to administrators only.
            const { repository } = await (0,shared/* askGraphql */.jQ)(api, PROTECTION, { ...name, ref: `refs/heads/${branch}` });
            return repository?.ref?.refUpdateRule?.requiresLinearHistory;
        }
    }
    /** Those that neither the repository, a ruleset nor branch protection is seen to forbid. */
    async function mergeMethods(branch) {
        const [repository, rules = [], protectedAsLinear] = await Promise.all([
            (0,shared/* unless */.NJ)(HIDDEN, repos.get({ ...name })),
            (0,shared/* unless */.NJ)(HIDDEN, octokit.paginate(repos.getBranchRules, { ...name, branch, per_page: 100 })),
            (0,shared/* unless */.NJ)(HIDDEN, isProtectedAsLinear(branch)),
        ]);
        const linear = protectedAsLinear || rules.some(({ type }) => type === 'required_linear_history');
        const offered = {
            merge: linear ? false : repository?.data.allow_merge_commit,
            squash: repository?.data.allow_squash_merge,
            rebase: repository?.data.allow_rebase_merge,
        };
        const lists = rules.map(rule => (rule.type === 'pull_request' ? rule.parameters?.allowed_merge_methods : undefined));
        return ['merge', 'squash', 'rebase']
            .filter(method => offered[method] !== false && lists.every(list => list?.includes(method) ?? true))
            .map(method => method.toUpperCase());
    }
    return {
        async enableAutoMerge({ nodeId, base }, head) {
            let refusal = new errors/* Fault */.vC(`The repository's settings and the rules for ${base} allow no merge method in common.`);
            for (const mergeMethod of await (0,shared/* needing */.hB)('contents: read', mergeMethods(base))) {
                try {
                    await (0,shared/* needing */.hB)('pull-requests: write', (0,shared/* askGraphql */.jQ)(api, ENABLE, { pullRequestId: nodeId, mergeMethod, expectedHeadOid: head }));
                    return;
                }
                catch (error) {
                    // A setting that the token cannot see may forbid this method, and allow the next.
                    if (!/merge method|merge commits|linear history/i.test((0,errors/* messageOf */.bD)(error)))
                        throw error;
                    refusal = error;
                }
            }
            throw refusal;
        },
        async disableAutoMerge({ nodeId }) {
            await (0,shared/* needing */.hB)('pull-requests: write', (0,shared/* askGraphql */.jQ)(api, DISABLE, { pullRequestId: nodeId }));
        },
    };
}

// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(8129);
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
            return { ...toPullRequest(data), fork: isFromFork(data) };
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
                if (mode === '160000') {
                    entries.push({ path, mode, type: 'commit', sha: content && Buffer.from(content).toString() });
                    continue;
                }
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




function createForge(api) {
    const { name } = api;
    const { rest, paginate } = api.octokit;
    const write = async (request) => {
        await (0,shared/* needing */.hB)('pull-requests: write', (0,shared/* repeatable */.EQ)(api, request));
    };
    const isWriter = (0,shared/* writersOf */.kO)(api);
    return {
        ...createPulls(api),
        ...createSigning(api),
        ...createAutoMerge(api),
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
    };
}
/** Not every forge has every kind of comment. */
async function orNone(listing) {
    return (await (0,shared/* needing */.hB)('pull-requests: read', (0,shared/* unless */.NJ)([403, 404, 405, 501], listing))) ?? [];
}

// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
// EXTERNAL MODULE: ./src/publish/branch.ts
var publish_branch = __webpack_require__(1571);
// EXTERNAL MODULE: ./src/repo/commits.ts
var commits = __webpack_require__(2730);
// EXTERNAL MODULE: ./src/repo/remote.ts
var repo_remote = __webpack_require__(1064);
;// CONCATENATED MODULE: ./src/run/destination.ts







async function openApi({ settings, env, notify, signal, guard }, repository) {
    const token = settings.githubToken;
    if (!token)
        throw new errors/* Fault */.vC('A pull request needs a token. Set `github-token` or GITHUB_TOKEN.');
    const url = await (0,repo_remote/* createRemote */.hh)(repository, { token, env }).url();
    if (!url)
        throw new errors/* Fault */.vC('The checkout has no remote named "origin" to push to. Add it with "git remote add origin URL".');
    const name = (0,client/* repositoryOf */._M)(env, url);
    const octokit = await (0,client/* createOctokit */.Qi)({ token, env, notify, signal, guard });
    return { octokit, name, notify, signal, graphqlUrl: env.GITHUB_GRAPHQL_URL };
}
async function connect(session, repository) {
    const forge = createForge(await openApi(session, repository));
    const remote = (0,repo_remote/* createRemote */.hh)(repository, { token: session.settings.githubToken, env: session.env });
    return { forge, origin: new commits/* Origin */.$(repository.git, remote), defaultBranch: remote.defaultBranch };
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
        throw new publish_branch/* WrongCheckout */.Eq('The head is detached, so the base is unknown. Set `base` to a branch.');
    if (!(await origin.readBranch(base))) {
        throw new publish_branch/* WrongCheckout */.Eq(`The base ${base} is not a branch on origin. Push it, or set \`base\` to one that is.`);
    }
    throw new publish_branch/* WrongCheckout */.Eq(`The changes would be made on commit ${commit.slice(0, 7)}, which is not in the recent history of the base ${base} on origin, ` +
        `so the pull request would carry other people's commits. Check out ${base} (\`ref\` of actions/checkout), push your commits, or set \`base\`.`);
}
function checkBranch(branch, base) {
    if (branch === base)
        throw new publish_branch/* WrongCheckout */.Eq(`\`branch\` and \`base\` are both ${base}. Name another \`branch\`, or leave it empty.`);
}
function destinationOf({ settings, env, notify, guard }, { forge, origin }, target) {
    const runUrl = (0,hosts/* runUrlOf */.Qm)(env);
    return { ...target, settings, runUrl, forge, origin, notify, guard };
}


/***/ })

};
