export const id = 7959;
export const ids = [7959];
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
const commandResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    command: text,
    exitCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nullable(),
    timedOut: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    output: text,
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
});
const validation = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tree: objectId,
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passed', 'failed', 'altered', 'not-validated']),
    commands: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(commandResult),
    altered: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    unshipped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
    stale: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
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
    origin: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['prepare', 'regenerate', 'old-failure']).optional(),
    paths: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
    unread: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text).optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['proven', 'unproven']),
        tests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text),
        failure: commandResult.optional(),
        lacks: text.optional(),
    })
        .optional(),
    diff: text,
    added: count,
    removed: count,
    edits: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(editHash),
    score,
    scoreReason: text.nullable(),
});
const repeats = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ failed: count, runs: count }).optional();
const counted = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ found: count, left: count });
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['changed', 'no-change', 'skipped', 'rejected', 'validation-failed']),
    reason: text,
    rounds: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        parentTree: objectId,
        tree: objectId,
        model: text,
        changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).min(1),
        generated: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change).optional(),
        score,
        validation,
        failedValidations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(validation),
        flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ command: text, before: repeats, after: repeats }).optional(),
    })),
    dropped: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(change.extend({ stage: label(), reason: text })),
    failedValidation: validation.optional(),
    baseValidation: validation.optional(),
    backlog: counted.extend({ rules: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(counted.extend({ rule: text })).optional() }).optional(),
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

/***/ 8261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   nh: () => (/* binding */ tokenOwner),
/* harmony export */   zS: () => (/* binding */ readAccess)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);
// What people and the token may do in a repository.


/** Someone whose permission the token may not look up counts as having none. */
function canWrite({ octokit, name, writers }, username) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(writers, username, async () => {
        const answer = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404], octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username }));
        return ['write', 'maintain', 'admin', 'owner'].includes(answer?.data.permission ?? 'none');
    });
}
/** Whose token it is. A workflow's or an App's token does not say. */
async function tokenOwner({ octokit }) {
    return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([401, 403, 404], octokit.rest.users.getAuthenticated()))?.data.login;
}
async function readAccess({ octokit: { rest }, name }) {
    const { data } = await rest.repos.get({ ...name });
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


/***/ }),

/***/ 4487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   Dw: () => (/* binding */ openPulls),
/* harmony export */   G7: () => (/* binding */ createPull),
/* harmony export */   Gf: () => (/* binding */ requestReview),
/* harmony export */   Nl: () => (/* binding */ addLabels),
/* harmony export */   XO: () => (/* binding */ pullsFrom),
/* harmony export */   pZ: () => (/* binding */ updatePull),
/* harmony export */   u: () => (/* binding */ WORKFLOW_ACCOUNT)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6584);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);


/** The account behind a workflow's own token. What it pushes or merges starts no workflow unaided. */
const WORKFLOW_ACCOUNT = 'github-actions[bot]';
/** Open and closed, newest first. */
async function pullsFrom(api, branch) {
    // Gitea ignores the filter.
    return (await listPulls(api, { state: 'all', head: `${api.name.owner}:${branch}` })).filter(pull => pull.branch === branch);
}
async function openPulls(api) {
    return (await listPulls(api, { state: 'open' })).filter(pull => pull.state === 'open');
}
async function getPull({ octokit, name }, number) {
    return toPullRequest(name, (await octokit.rest.pulls.get({ ...name, pull_number: number })).data);
}
/** Gives the one that is open instead, when another run was faster. */
function createPull(api, { branch, ...fields }) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .withRetries */ .LH)(api, async () => {
        try {
            const { data } = await api.octokit.rest.pulls.create({ ...api.name, ...fields, head: branch });
            return { pull: toPullRequest(api.name, data), created: true };
        }
        catch (error) {
            const isDuplicate = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .answered */ .oQ)(error, 409, 422);
            if (!isDuplicate && !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_ && (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutage */ .uD)(error)))
                throw error;
            // Either another run was faster, or our request worked and its answer was lost.
            const pull = (await pullsFrom(api, branch)).find(({ state, base }) => state === 'open' && base === fields.base);
            if (!pull)
                throw error;
            return { pull, created: !isDuplicate };
        }
    });
}
async function updatePull({ octokit, name }, number, fields) {
    await octokit.rest.pulls.update({ ...name, pull_number: number, ...fields });
}
async function addLabels({ octokit, name }, number, labels) {
    await octokit.rest.issues.addLabels({ ...name, issue_number: number, labels });
}
/** `account` is a user's login, or a team as `org/team`. */
async function requestReview({ octokit, name }, number, account) {
    const team = account.split('/')[1];
    const asked = { reviewers: team ? [] : [account], team_reviewers: team ? [team] : [] };
    await octokit.rest.pulls.requestReviewers({ ...name, pull_number: number, ...asked });
}
async function listPulls({ octokit, name }, filter) {
    const found = await octokit.paginate(octokit.rest.pulls.list, { ...name, ...filter, per_page: 100 });
    // A pull request that is opened while we read the pages makes another appear on two of them.
    const pulls = new Map(found.map(data => [data.number, toPullRequest(name, data)]));
    return [...pulls.values()].filter(({ fork }) => !fork).sort((a, b) => b.number - a.number);
}
function toPullRequest({ owner, repo }, data) {
    const { number, head } = data;
    const own = data.base?.repo?.full_name ?? `${owner}/${repo}`;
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
        fork: head.repo === null || (head.repo?.full_name ?? own).toLowerCase() !== own.toLowerCase(),
    };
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4487);
/* harmony import */ var _repo_commits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2730);
/* harmony import */ var _repo_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8960);
/* harmony import */ var _repo_range_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1729);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8953);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7479);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95);









/** An error in the checkout or the branch's name, which no token would mend. */
class WrongCheckout extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
}
async function readBranchState(destination) {
    // Pull requests first: a run pushes before it describes, so the marker that we read is never ahead of the branch.
    const pulls = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .pullsFrom */ .XO)(destination.api, destination.branch);
    const commit = await (0,_repo_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .pG)(destination.origin, destination.branch);
    const opened = pulls.filter(pull => pull.state === 'open');
    const open = opened.find(pull => pull.base === destination.base) ?? opened[0];
    const marker = open && (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .readMarker */ .t7)(open);
    const found = { closed: pulls.filter(pull => pull.state !== 'open'), open, marker, head: commit?.id };
    const push = commit && (0,_trailers_js__WEBPACK_IMPORTED_MODULE_8__/* .readPush */ .j1)(commit);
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
/** Our last push, if it was made for the same goal and inputs and the base has not changed its files. */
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
async function whyFull({ api, branch, settings: { maxOpenPrs } }) {
    const others = (await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_2__/* .openPulls */ .Dw)(api)).filter(pull => pull.branch !== branch);
    const { length } = others.filter(isOurs);
    if (length < maxOpenPrs)
        return undefined;
    return `Reflectdiff has ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(length, 'open pull request')} here, and \`max-open-prs\` is ${maxOpenPrs}.`;
}
/** Whether a person's commit was merged along with our pull request. It is then safe in the base, and the branch may move. */
async function isInBase({ origin, base }, commit, closed) {
    const wasOurs = closed.some(pull => pull.state === 'merged' && isOurs(pull));
    return wasOurs && (await (0,_repo_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .headContaining */ .ZH)(origin, base, commit.id)) !== undefined;
}
async function isOvertaken({ origin, branch, baseCommit, baseHead }, head, push) {
    // A checkout that lags behind origin could only make the same push again, or an older one.
    if (push.base === baseCommit || push.base === baseHead)
        return false;
    if (!(await (0,_repo_range_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveCommit */ .WL)(origin.git, push.base)))
        await (0,_repo_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .lastCommits */ .vP)(origin, `refs/heads/${branch}`, push.commits + 1);
    const edited = new Set(await (0,_repo_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(origin.git, push.base, head));
    for (const commit of new Set([baseCommit, baseHead])) {
        if (!(await (0,_repo_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .changedPaths */ .vl)(origin.git, push.base, commit)).some(path => edited.has(path)))
            return false;
    }
    return true;
}
function isOurs({ body, branch }) {
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_6__/* .hasMarker */ .xY)(body) || branch.startsWith(_names_js__WEBPACK_IMPORTED_MODULE_7__/* .BRANCH_FOLDER */ .Kj);
}


/***/ }),

/***/ 8953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ns: () => (/* binding */ withRegion),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   xY: () => (/* binding */ hasMarker)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2311);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3263);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(649);




const VERSION = 1;
const BODY_LIMIT = 65_536;
const CHANGES_LIMIT = 12_000;
/** Lets the marker grow, and people add a note, without the description having to be written again. */
const SPARE = 2_000;
const BEGIN = '<!-- reflectdiff:begin -->';
const END = /<!-- reflectdiff:end v(\d+) ([^\s>]*) -->/g;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The commit that the description is about, and the number of its push. */
    head: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .objectId */ .Tu,
    push: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().int(),
    /** A hash of the title that we gave. Another title is a person's, and stays. */
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The extras that are in place, such as `status` and `label:NAME`. */
    done: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** Absent when there are too many. The commit's trailers have them too. */
    changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), edits: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })).optional(),
    /** We closed the pull request ourselves, so it is no refusal. */
    withdrawn: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
});
function hasMarker(body) {
    return body.search(END) >= 0;
}
/** Nothing when someone removed or damaged it. */
function readMarker({ number, body }) {
    const [, version, data = ''] = locate(body).end ?? [];
    if (Number(version) > VERSION)
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_2__/* .newerFormat */ .FA)(`Pull request ${number}`, Number(version));
    return markerSchema.safeParse((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(Buffer.from(data, 'base64').toString())).data;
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

/***/ 7479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ BRANCH_FOLDER),
/* harmony export */   Oq: () => (/* binding */ inputsHash),
/* harmony export */   X0: () => (/* binding */ issueName),
/* harmony export */   at: () => (/* binding */ branchName)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);

const BRANCH_FOLDER = 'reflectdiff/';
/** Later versions find their pull requests by this name, so it must never change. */
function branchName(goal, base, { prefix, paths }) {
    const words = goal
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? ['goal'];
    const slug = words.join('-').slice(0, 40).replace(/-$/, '');
    return `${BRANCH_FOLDER}${slug}-${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(goal), base, prefix, paths.toSorted()])).slice(0, 8)}`;
}
/** What an issue's branch is named after. Its title would not do, since that can be edited. */
function issueName(number) {
    return `Issue ${number}`;
}
/**
 * A hash of the goal and the inputs. It is the same for two runs that ask for the same change, judged the same way.
 * Keys, budgets and labels do not count.
 */
function inputsHash(goal, prefix, settings) {
    const { model, reviewModel = model, modelOptions, instructions, promptsDir, images } = settings;
    const { threshold, selfReflect, format, validate, rounds, maxChangedLines } = settings;
    const scope = [prefix, ...[settings.paths, settings.exclude, settings.protectedPaths].map(globs => globs.toSorted())];
    const asked = [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(goal), model, reviewModel, modelOptions, instructions, promptsDir, images];
    const request = [asked, scope, threshold, selfReflect, format, validate, rounds, maxChangedLines];
    // Inputs that a later release added count only where they are used, so that an upgrade does not redo every open pull
    // request.
    const { prepare, regenerate, proof } = settings;
    const later = prepare.length + regenerate.length > 0 || proof === 'require' ? [prepare, regenerate, proof === 'require'] : [];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([...request, ...later])).slice(0, 16);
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);




/** Version 2 may hold the work of commands, and version 3 a moved submodule.  */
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
    const fields = { version: PROPOSAL_VERSION, ...proposal, files };
    return `${JSON.stringify({ ...fields, checksum: checksumOf(fields) }, null, 2)}\n`;
}
/** `intact` shows damage and casual edits. It proves nothing about who wrote the file. */
function parseProposal(text) {
    const json = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text);
    if (json === undefined)
        throw badProposal('is not JSON');
    const { checksum, ...fields } = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(json);
    if (typeof fields.version === 'number' && fields.version > PROPOSAL_VERSION) {
        throw newerFormat('The proposal', fields.version);
    }
    if (![1, 2, PROPOSAL_VERSION].includes(fields.version))
        throw badProposal('has no known "version"');
    const { data, error } = proposalSchema.safeParse(fields);
    if (data)
        return { proposal: data, intact: checksum === checksumOf(fields) };
    const [issue] = error.issues;
    throw badProposal((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(`has a bad "${issue?.path.join('.')}" (${issue?.message})`, 300));
}
function badProposal(problem, advice = 'Run mode propose again, and pass on its file unchanged.') {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The proposal ${problem}, so nothing was published. ${advice}`);
}
function newerFormat(what, version) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} is in format version ${version}, from a newer Reflectdiff. Upgrade this one to read it.`);
}
/** Does not depend on spacing or the order of keys, which tools that pass JSON along may change. */
function checksumOf(fields) {
    const sorted = (_, value) => value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    try {
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify(fields, sorted));
    }
    catch {
        throw badProposal('is too large or too deeply nested');
    }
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
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4031);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(649);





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
 * it.
 */
function sealMessage(commit, { changes, ...facts }) {
    const pairs = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
    const lines = changes.map(({ summary, score, edits }) => `Reflectdiff-Change: score=${score ?? 'none'} edits=${edits.join(',')} ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(summary, 200))}`.trimEnd());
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
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .newerFormat */ .FA)(`Commit ${id.slice(0, 7)}`, Number(version));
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
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)([tree, parent, people, message].join('\0')).slice(0, 32);
}


/***/ }),

/***/ 2730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wh: () => (/* binding */ peopleNow),
/* harmony export */   ZH: () => (/* binding */ headContaining),
/* harmony export */   pG: () => (/* binding */ readBranch),
/* harmony export */   rV: () => (/* binding */ writeCommit),
/* harmony export */   vP: () => (/* binding */ lastCommits)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5020);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1729);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4198);
// Reads and writes the commits of a pull request. Only what a question needs is fetched, so a shallow checkout is enough.




/** How far back a shallow checkout looks for a commit. Each step is fetched only if the one before did not find it. */
const DEPTHS = [8, 64, 512];
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
/** The commit at the head of a branch on origin, if there is such a branch. */
async function readBranch(origin, branch) {
    const { git } = origin;
    const head = await origin.headOf(`refs/heads/${branch}`);
    if (head === undefined)
        return undefined;
    const id = (await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, head)) ?? (await origin.fetch([`refs/heads/${branch}`], { depth: 1 }))[0];
    // The object itself is read, since `git log` hides the parents at the edge of a shallow checkout.
    const text = await git.text(['cat-file', 'commit', id]);
    const end = text.indexOf('\n\n');
    const headers = text.slice(0, end).split('\n');
    const values = (name) => headers.filter(line => line.startsWith(`${name} `)).map(line => line.slice(name.length + 1));
    const people = headers.filter(line => /^(author|committer) /.test(line)).join('\n');
    return { id, tree: values('tree')[0], parents: values('parent'), people, message: text.slice(end + 2) };
}
/** The last `count` commits up to a ref or a commit on origin, newest first. Empty when they are gone. */
async function lastCommits(origin, from, count) {
    const [head] = await origin
        .fetch([from], { depth: count })
        .catch((error) => (error instanceof _origin_js__WEBPACK_IMPORTED_MODULE_1__/* .MissingOnOrigin */ ._8 ? [] : Promise.reject(error)));
    if (!head)
        return [];
    const format = ['-z', '--format=%H%n%B', '--no-show-signature', '--encoding=UTF-8'];
    const log = await origin.git.text(['log', ...format, '--first-parent', `--max-count=${count}`, head, '--']);
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(log).map(entry => ({ id: entry.slice(0, head.length), message: entry.slice(head.length + 1) }));
}
/** The head of a branch on origin, if the commit is in its recent history. */
async function headContaining(origin, branch, commit) {
    const { git } = origin;
    const ref = `refs/heads/${branch}`;
    const isAncestor = async (older, newer) => !!(await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, older)) && (await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBaseOf */ .nM)(git, older, newer)) === older;
    const head = await origin.headOf(ref);
    if (head === undefined)
        return undefined;
    if ((await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, head)) && (await (0,_range_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(git, commit))) {
        if (await isAncestor(commit, head))
            return head;
        if (await isAncestor(head, commit))
            return undefined;
    }
    for (const depth of DEPTHS) {
        const [fetched] = await origin.fetch([ref], { depth });
        if (await isAncestor(commit, fetched))
            return fetched;
        if (!(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .isShallow */ .fE)(git)))
            break;
    }
    return undefined;
}
/** The `author` and `committer` lines for a commit made now. */
async function peopleNow(git) {
    const options = { config: { 'user.useConfigOnly': 'true' }, allowExit: [128] };
    const configured = (await git.text(['var', 'GIT_COMMITTER_IDENT'], options)).trim();
    const identity = configured || `${BOT.name} <${BOT.email}> ${Math.floor(Date.now() / 1000)} +0000`;
    return `author ${identity}\ncommitter ${identity}`;
}
/** Writes it byte for byte, so that no setting of the checkout can sign, re-encode or clean up what the seal covers. */
async function writeCommit(git, { tree, parent, people, message }) {
    const input = `tree ${tree}\nparent ${parent}\n${people}\n\n${message}\n`;
    return (await git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input })).trim();
}


/***/ }),

/***/ 1163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ openFiles),
/* harmony export */   U: () => (/* binding */ gptignoreOnDisk)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4192);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5086);
/* harmony import */ var _commit_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4041);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8985);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6540);












/** The files of the checkout, as they are on disk or in its last commit. */
async function openFiles(repository, { from, settings, rulesFrom, alsoHidden }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)(repository),
        from === 'head' ? (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, repository.head) : null,
    ]);
    const ignoreFiles = rulesFrom
        ? await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(repository.git, rulesFrom, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listCommit */ .E$)(repository.git, rulesFrom)).keys()])
        : await readIgnoreFiles(repository, worktree, head);
    const policy = (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ ...settings, prefix, ignoreFiles, alsoHidden });
    const files = (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(checkoutStore(repository, worktree, head), policy, prefix);
    const allHidden = (await files.paths()).length === 0 && policy.whyHidden(`${prefix}any-file`);
    if (!allHidden)
        return files;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Every file in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
}
function checkoutStore(repository, worktree, head) {
    const { root, git, prefix } = repository;
    const listed = head ?? worktree;
    const peek = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .createPeek */ .GJ)(root);
    function whyAbsent(path) {
        const entry = listed.get(path);
        if (!entry) {
            // A submodule that is not checked out looks like an empty folder on disk.
            const above = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).find(folder => listed.get(folder)?.mode === _git_js__WEBPACK_IMPORTED_MODULE_9__/* .SUBMODULE */ .NG);
            return above && `is inside the submodule ${above}`;
        }
        const sparse = worktree.get(path)?.mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .SPARSE */ .tA && !(0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path));
        return (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .whyNotAFile */ .BX)(path, entry) ?? (sparse ? 'is not checked out' : undefined);
    }
    async function whyFiltered(path, filter) {
        if (filter === undefined)
            return undefined;
        // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
        if (filter === 'lfs')
            return head ? 'is stored in Git LFS' : undefined;
        const concealed = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .conceals */ .p7)(git, filter, path, (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)((0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)));
        return concealed ? `has text that the git filter "${filter}" keeps out of the repository` : undefined;
    }
    async function read(paths) {
        const entries = [];
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, paths.filter(path => !whyAbsent(path)));
        const committed = [];
        const unlisted = [];
        for (const path of paths) {
            const entry = listed.get(path);
            const refused = whyAbsent(path) ?? (await whyFiltered(path, filters.get(path)));
            if (refused)
                entries.push([path, { refused }]);
            else if (!entry)
                unlisted.push(path);
            else if (head)
                committed.push([path, entry]);
            else
                entries.push([path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path)]);
        }
        const others = [
            await (0,_commit_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommitted */ .r3)(repository, committed),
            await readUnlisted(repository, unlisted, head && worktree),
        ];
        return new Map([entries, ...others].flatMap(list => [...list]).flatMap(([path, entry]) => (entry ? [[path, entry]] : [])));
    }
    const grep = (0,_grep_js__WEBPACK_IMPORTED_MODULE_10__/* .grepIn */ .O)(git, {
        prefix,
        commit: head ? repository.head : undefined,
        untracked: [...worktree.values()].some(({ mode }) => mode === _listing_js__WEBPACK_IMPORTED_MODULE_11__/* .UNTRACKED */ .iC),
    });
    const withheld = new Map();
    /** Even the number of hits in a filtered file would let its text be guessed, a letter at a time. */
    const find = async (texts) => {
        const hits = await grep(texts);
        const fresh = [...new Set(hits.map(({ path }) => path))].filter(path => !withheld.has(path));
        const filters = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_8__/* .filtersOf */ .$l)(git.text, fresh);
        for (const path of fresh)
            withheld.set(path, (await whyFiltered(path, filters.get(path))) !== undefined);
        return hits.filter(({ path }) => !withheld.get(path));
    };
    return {
        paths: [...listed.keys()].filter(path => !whyAbsent(path)),
        read,
        find,
        // A committed file that is gone from the disk can still be found by its path.
        peek: path => peek(path) ?? (head ? (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)('') : undefined),
    };
}
/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted({ git, root }, paths, uncommitted) {
    const entries = new Map();
    for (const path of paths) {
        const found = (0,_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .readEntry */ .hB)(root, path);
        const inTheWay = found && 'text' in found;
        const refused = 'is ignored, or appeared during the run';
        entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found);
    }
    // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
    const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('');
    const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] };
    const ignored = input ? (0,_git_js__WEBPACK_IMPORTED_MODULE_9__/* .splitNul */ .K5)(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : [];
    for (const path of ignored)
        entries.set(path.slice(2), { refused: 'is ignored by git' });
    return entries;
}
/** Rules on disk hide files of the last commit too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles({ git, root, prefix, head: commit }, worktree, head) {
    const onDisk = (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesOnDisk */ .ss)(root, [...(0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ignorePathsAbove */ .uV)(prefix), ...worktree.keys()]);
    if (!head || !commit)
        return onDisk;
    return [...onDisk, ...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesIn */ .Tl)(git, commit, [...head.keys()]))];
}
/** Says why the `.gptignore` files in the working tree hide a path, if they do. */
async function gptignoreOnDisk(repository) {
    const rules = (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .ignoreFilesOnDisk */ .ss)(repository.root, [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_11__/* .listWorktree */ .SC)({ ...repository, prefix: '' })).keys()]);
    return (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_5__/* .createPolicy */ .BV)({ prefix: '', ignoreFiles: rules.filter(({ name }) => name === '.gptignore') }).whyExcluded;
}


/***/ }),

/***/ 9067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   Ww: () => (/* binding */ checkStored),
/* harmony export */   p7: () => (/* binding */ conceals)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6540);
// Git's attributes can make what it stores differ from what is on disk. What is shown and reviewed must hold for both.





/** git-crypt, transcrypt, git-agecrypt, sops and the like. These are known even while they are locked. */
const ENCRYPTS = /crypt|cipher|secret|vault|sops|strongbox|gpg|openssl/i;
/** Stands in for a file that does not exist yet. */
const SAMPLE = 'plain words\n';
/** The filter that git's attributes give each path that has one. The paths need not exist. */
async function filtersOf(git, paths, flags = []) {
    if (paths.length === 0)
        return new Map();
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNul */ .K5)(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .joinNul */ .MX)(paths) }));
    const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? '']);
    return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)));
}
/** Whether a filter keeps some of a file's text out of the repository, by encrypting it or by taking it out. */
async function conceals(git, filter, path, text = SAMPLE) {
    if (ENCRYPTS.test(filter))
        return true;
    try {
        const id = await git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: text });
        const stored = wordsOf(await git.text(['cat-file', 'blob', id.trim()]));
        return [...wordsOf(text)].some(word => !stored.has(word));
    }
    catch (error) {
        if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi)
            return true;
        throw error;
    }
}
function wordsOf(text) {
    return new Set(withoutKeywords(text).toLowerCase().match(/\w+/g));
}
/** Git fills in keywords such as `$Id$` on checkout, and empties them again when it stores a file. */
function withoutKeywords(text) {
    return text.replace(/\$(\w{1,20}):[^$\n]{0,200}\$/g, '$$$1$$');
}
/** Throws unless the tree holds every added line as it was written. Under `working-tree-encoding` it may not. */
async function checkStored(git, tree, files) {
    const linesOf = (text = '') => withoutKeywords(text.replace(/^\ufeff/, '')).split(/\r*\n/);
    const blobs = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .readFilesIn */ .XA)(git, tree, files.map(({ path }) => path));
    for (const { path, before, after } of files) {
        const blob = blobs.get(path);
        if (!blob || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isBinary */ .Go)(after))
            continue;
        const known = new Set([...linesOf(before?.text), ...linesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(blob)?.text ?? blob.toString())]);
        if (linesOf(after?.text).every(line => known.has(line)))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`git would store other text in ${path} than was written, because of its working-tree-encoding in .gitattributes. Make that edit by hand, and add the file to \`protected-paths\`.`);
    }
}


/***/ }),

/***/ 782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NH: () => (/* binding */ withIndex),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   c5: () => (/* binding */ PrivateIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);




const CONFIG = {
    // A split index would put its shared half in the user's git folder.
    'core.splitIndex': 'false',
    'core.untrackedCache': 'false',
    // This refuses a conversion that git could not undo. The user's own commit is the place for that.
    'core.safecrlf': 'false',
};
/** An index of our own, which exists for one piece of work. */
class PrivateIndex {
    repository;
    scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'reflectdiff-index-'));
    /** An empty folder that goes with the index. */
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'files-'));
    file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'index');
    constructor(repository) {
        this.repository = repository;
    }
    git = (args, { env, config, ...options } = {}) => this.repository.git.text(args, {
        ...options,
        env: { ...env, GIT_INDEX_FILE: this.file },
        config: { ...CONFIG, ...config },
    });
    /** Starts from the user's index, whose file times spare git from reading every file. */
    copyUsers() {
        const users = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.repository.gitDir, 'index');
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(users, { throwIfNoEntry: false });
        if (!stats)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(users, this.file);
        // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
        const seconds = Math.floor(stats.mtimeMs / 1000);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(this.file, seconds, seconds);
    }
    /** Runs `git update-index` on these paths, if there are any. */
    async update(flags, paths, options) {
        if (paths.length > 0)
            await this.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .joinNul */ .MX)(paths) });
    }
    /** `unwatched` marks a file that git was told not to look at, or that a sparse checkout leaves out. */
    async entries() {
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNul */ .K5)(await this.git(['ls-files', '-v', '--stage', '-z'])).map(line => {
            const [tag, mode, id] = line.split(' ', 3);
            return { mode, id, path: line.slice(line.indexOf('\t') + 1), unwatched: /[Sa-z]/.test(tag) };
        });
    }
    /** Has git look at the unwatched ones among these entries again. */
    async watchAgain(entries) {
        const paths = entries.flatMap(({ path, unwatched }) => (unwatched ? path : []));
        for (const flag of ['--no-skip-worktree', '--no-assume-unchanged'])
            await this.update([flag], paths);
    }
    close() {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.scratch, { recursive: true, force: true });
    }
}
async function withIndex(repository, work) {
    const index = new PrivateIndex(repository);
    return work(index).finally(() => index.close());
}
/** Gives the tree of the index that `work` leaves. */
function writeTree(repository, work) {
    return withIndex(repository, async (index) => {
        await work(index);
        // Without the flag, a partial clone fetches every file that it lacks.
        return (await index.git(['write-tree', '--missing-ok'])).trim();
    });
}


/***/ }),

/***/ 1729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ localRange),
/* harmony export */   Fb: () => (/* binding */ sameTreeCommits),
/* harmony export */   VE: () => (/* binding */ commitSaying),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   sj: () => (/* binding */ fetchRange)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);


const MOST_TWINS = 10;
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
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`"${baseName}" is no branch, tag or commit here. Fetch it, or give another \`base\`.`);
    const mergeBase = await mergeBaseOf(git, base, head);
    if (mergeBase)
        return { base, mergeBase, head };
    const advice = (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)) ? 'Run "git fetch --unshallow" first.' : 'Give another `base`.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`This branch and ${baseName} have no commit in common. ${advice}`);
}
/** The range of a pull request, from whatever was checked out. Fetches only as much history as the merge base needs. */
async function fetchRange(origin, ends) {
    const { git } = origin;
    const { head } = ends;
    for (const depth of DEPTHS) {
        const base = await fetchEnds(origin, ends, depth);
        // A root among the commits of only one side is where a shallow history stops: a later merge base may lie beyond.
        const cutShort = (await git.text(['rev-list', '--max-parents=0', '-1', `${base}...${head}`])) !== '';
        if (cutShort && depth !== DEPTHS.at(-1) && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)))
            continue;
        const mergeBase = await mergeBaseOf(git, base, head);
        // Once a pull request is merged, its branch holds the head, and only the event knows where it started.
        if (mergeBase === head && ends.base && ends.base !== base) {
            return fetchRange(origin, { ...ends, baseBranch: undefined });
        }
        if (mergeBase)
            return { base, mergeBase, head };
        break;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${head} has no commit in common with its base. Rebase it on the base branch.`);
}
/** Resolves to the base. Servers differ in whether they give out a commit by its id, so each end has two names. */
async function fetchEnds(origin, ends, depth) {
    const { git } = origin;
    const bases = [ends.baseBranch && `refs/heads/${ends.baseBranch}`, ends.base].filter(name => !!name);
    const heads = ends.headRef ? [ends.head, ends.headRef] : [ends.head];
    let failure;
    for (const baseName of bases) {
        for (const headName of heads) {
            try {
                const [base] = await origin.fetch([baseName, headName], { depth });
                if (await resolveCommit(git, ends.head))
                    return base;
                failure = new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${ends.head} is no longer part of the pull request. Use the run for its new head.`);
            }
            catch (error) {
                failure ??= error;
            }
        }
    }
    const complete = ends.base && (await resolveCommit(git, ends.head)) && !(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git));
    const local = complete ? await resolveCommit(git, ends.base) : undefined;
    if (local)
        return local;
    throw failure;
}
/** Earlier commits of the range with the same files as its head: what an empty commit or a revert goes back to. */
async function sameTreeCommits(git, { mergeBase, head }) {
    const log = await git.text(['rev-list', '--topo-order', '--format=%T %H', `${mergeBase}..${head}`]);
    const commits = [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+)$/gm)];
    const same = commits.slice(1).filter(([, tree]) => tree === commits[0]?.[1]);
    // The oldest were scored first, and a pile of empty commits must not push them out.
    return same.slice(-MOST_TWINS).map(([, , commit]) => commit);
}
/** The newest commit of the range whose message holds the text. */
async function commitSaying(git, { mergeBase, head }, text) {
    return ((await git.text(['rev-list', '-1', '--fixed-strings', `--grep=${text}`, `${mergeBase}..${head}`])).trim() ||
        undefined);
}
async function mergeBaseOf(git, base, head) {
    return (await git.text(['merge-base', base, head], { allowExit: [1] })).trim() || undefined;
}


/***/ }),

/***/ 2749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ uncommittedTree),
/* harmony export */   Y: () => (/* binding */ Trees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8960);
/* harmony import */ var _private_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(782);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4198);










const NOT_SPARSE = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' };
// Each option overrides a setting that could make the patch one that `git apply` refuses.
const PATCH_OPTIONS = [
    '--binary',
    '--unified=3',
    '--no-ext-diff',
    '--no-textconv',
    '--ignore-submodules=none',
    '--submodule=short',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
const PATCH_CONFIG = { 'diff.suppressBlankEmpty': 'false', 'core.quotePath': 'true' };
/** Git trees, built through a private index. The user's index, branches and files are not touched. */
class Trees {
    repository;
    from;
    start;
    constructor(repository, from) {
        this.repository = repository;
        this.from = from;
    }
    /** The tree that the run starts from. */
    base() {
        return (this.start ??= this.from === 'head' ? headTree(this.repository) : workingTree(this.repository));
    }
    /**
     * The tree that results from these changes, with the checkout's line-ending rules and filters applied. It adds the
     * files from a scratch working tree. `git hash-object` would be shorter, but it does not look at the index,
     * so under `autocrlf` it rewrites every line of a file that was committed with CRLF.
     */
    async build(parent, files) {
        if (files.length === 0)
            return parent;
        const unfiltered = [];
        const tree = await (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .WM)(this.repository, async (index) => {
            await startFrom(index, parent, files, file => !file.after);
            const moved = files.flatMap(({ path, after }) => after?.submodule ? { path, mode: _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG, id: after.submodule } : []);
            if (moved.length > 0)
                await setEntries(index, moved);
            const written = files.flatMap(({ after, ...file }) => (after && !after.submodule ? [{ ...file, after }] : []));
            for (const { path, after } of written) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, path)), { recursive: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, path), (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFile */ .rN)(after));
            }
            const scratch = {
                env: { GIT_DIR: this.repository.gitDir, GIT_WORK_TREE: index.folder },
                config: { ...NOT_SPARSE, 'core.fileMode': 'false' },
            };
            const filtered = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_5__/* .filtersOf */ .$l)(index.git, written.map(file => file.path), ['--cached']);
            const byFlag = new Map();
            for (const { path, before, after } of written) {
                if (filtered.has(path)) {
                    // A filter's command may be a script in the project, so it runs in the real working tree.
                    const id = await index.git(['hash-object', '-w', '--stdin', `--path=${path}`], { input: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFile */ .rN)(after) });
                    await setEntries(index, [{ path, id: id.trim(), mode: after.executable ? '100755' : '100644' }]);
                    continue;
                }
                unfiltered.push({ path, before, after });
                // A mode that the change does not touch stays as git has it, whatever the file system says.
                const chmod = after.executable ? '--chmod=+x' : '--chmod=-x';
                const flag = after.executable === (before?.executable ?? false) ? '--add' : chmod;
                if (!byFlag.get(flag)?.push(path))
                    byFlag.set(flag, [path]);
            }
            for (const [flag, paths] of byFlag)
                await index.update(['--add', '--replace', flag], paths, scratch);
        });
        await (0,_filters_js__WEBPACK_IMPORTED_MODULE_5__/* .checkStored */ .Ww)(this.repository.git, tree, unfiltered);
        return tree;
    }
    /** The tree that results from storing these exact bytes. Runs no filter. */
    async rebuild(parent, files) {
        return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .WM)(this.repository, async (index) => {
            await startFrom(index, parent, files, file => !file.content);
            const kept = files.filter(file => file.content);
            const copies = kept.map(({ content }, position) => {
                const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, String(position));
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(copy, content ?? '');
                return copy;
            });
            const hashed = await index.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], {
                input: copies.join('\n'),
            });
            const ids = hashed.split('\n');
            const entries = kept.map((file, position) => ({
                ...file,
                id: file.mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG ? Buffer.from(file.content).toString() : (ids[position] ?? ''),
            }));
            await setEntries(index, entries);
        });
    }
    async difference(parent, tree) {
        const entries = (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .changedEntries */ .bF)(this.repository.git, parent, tree)).map(entry => {
            const { path, mode } = (entry.new ?? entry.old);
            if (mode === '100644' || mode === '100755')
                return { path, mode, id: entry.new?.id };
            if (entry.old?.mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG && entry.new?.mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG)
                return { path, mode: _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG, id: entry.new.id };
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${path} is a link, which cannot change, or a submodule that is added or removed.`);
        });
        const ids = entries.flatMap(({ mode, id }) => (id && mode !== _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG ? id : []));
        const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .readBlobs */ .b4)(this.repository.git, ids);
        return entries.map(({ path, mode, id }) => {
            const content = id ? (mode === _git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG ? Buffer.from(id) : blobs.get(id)) : null;
            if (content === undefined)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The content of ${path} is missing from the repository. Fetch it again.`);
            return { path, mode, content };
        });
    }
    patch(parent, tree) {
        this.repository.savedTree = tree;
        const args = ['diff-tree', '-r', '--patch', '--find-renames', ...PATCH_OPTIONS, parent, tree];
        return this.repository.git.bytes(args, { config: PATCH_CONFIG });
    }
}
async function headTree({ git, head }) {
    return (await git.text(head ? ['rev-parse', `${head}^{tree}`] : ['mktree'])).trim();
}
async function workingTree(repository) {
    const { root, git } = repository;
    const [{ tracked, untracked }, unwatched] = await Promise.all([(0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .listUncommitted */ .CC)(git), listUnwatched(repository)]);
    if (tracked.length + untracked.length + unwatched.length === 0)
        return headTree(repository);
    const gone = [];
    const present = [];
    for (const path of [...tracked, ...unwatched]) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(root, path) || !isFileOrLink((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            gone.push(path);
        else if (isReadable((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            present.push(path);
    }
    // What is left out could not be edited anyway, and would stop git or swell the repository.
    const fresh = untracked.filter(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return isFileOrLink(file) && isReadable(file) && ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.size ?? 0) <= _patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ;
    });
    return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .WM)(repository, async (index) => {
        index.copyUsers();
        await index.watchAgain(unwatched.map(path => ({ path, unwatched: true })));
        await index.update(['--force-remove'], gone);
        await index.update(['--add', '--remove', '--replace'], [...present, ...fresh]);
    });
}
/** Files on disk that git was told not to look at. Their local lines belong to the base, or they would read as ours. */
async function listUnwatched({ root, git }) {
    const marked = (0,_git_js__WEBPACK_IMPORTED_MODULE_6__/* .splitNul */ .K5)(await git.text(['ls-files', '-z', '-v'])).filter(line => /^[Sa-z]/.test(line));
    return marked.map(line => line.slice(2)).filter(path => isFileOrLink((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
}
function isFileOrLink(file) {
    const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
    return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}
function isReadable(file) {
    try {
        if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.isSymbolicLink())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
async function setEntries(index, entries) {
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_6__/* .joinNul */ .MX)(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
    await index.git(['update-index', '-z', '--index-info'], { input, config: NOT_SPARSE });
}
/** Fills the index with the tree `parent`, less the files that are deleted. */
async function startFrom(index, parent, files, isDeleted) {
    for (const { path } of files) {
        const why = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unsafePath */ .Kc)(path);
        if (why)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${JSON.stringify(path)} ${why}, so it cannot be stored.`);
    }
    await index.git(['read-tree', parent], { config: NOT_SPARSE });
    const deleted = files.filter(isDeleted).map(({ path }) => path);
    await index.update(['--force-remove'], deleted, { config: NOT_SPARSE });
}
/**
 * The tree that committing everything would give, or nothing when that is `head`'s own. It leaves out the work on a file
 * that a `.gptignore` on disk hides, since the rule may be as new as the file.
 */
async function uncommittedTree(repository, head, whyExcluded) {
    const { git } = repository;
    const uncommitted = Object.values(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .listUncommitted */ .CC)(git)).flat();
    if (uncommitted.length === 0)
        return undefined;
    // The working tree also differs in the files that git was told not to watch, which no commit would take.
    const wanted = new Set(uncommitted.filter(path => !whyExcluded(path)));
    const entries = (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .changedEntries */ .bF)(git, head, await workingTree(repository)))
        .map(entry => entry.new ?? { ...entry.old, mode: '0' })
        .filter(({ path }) => wanted.has(path));
    if (entries.length === 0)
        return undefined;
    return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .WM)(repository, async (index) => {
        await index.git(['read-tree', head], { config: NOT_SPARSE });
        await setEntries(index, entries);
    });
}


/***/ }),

/***/ 8053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DC: () => (/* binding */ checkBranch),
/* harmony export */   FB: () => (/* binding */ findTarget),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   PX: () => (/* binding */ goOnWithoutGitHub),
/* harmony export */   lN: () => (/* binding */ findBase),
/* harmony export */   qr: () => (/* binding */ baseCandidates),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6584);
/* harmony import */ var _publish_branch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1571);
/* harmony import */ var _publish_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7479);
/* harmony import */ var _repo_commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2730);
/* harmony import */ var _repo_origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5020);
/* harmony import */ var _proposal_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7186);
// Finds where a run's changes are published: the repository on GitHub, the base and the branch.







function originOf({ settings, env }, { git }) {
    return new _repo_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .Origin */ .$e(git, { token: settings.githubToken, env });
}
/** Opens the two ways to the repository on GitHub. */
async function connect(run, repository) {
    const token = run.settings.githubToken;
    if (!token)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('A pull request needs a token. Set `github-token` or GITHUB_TOKEN.');
    const origin = originOf(run, repository);
    const url = await origin.url();
    if (!url)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The checkout has no remote named "origin" to push to. Add it with "git remote add origin URL".');
    return { api: await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .createApi */ .xP)(run, token, (0,_github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(run.env, url)), origin };
}
/** Checks the token, origin and the base. Unless publishing is `required`, a run goes on without GitHub. */
async function findTarget(session, repository, { required, issue }) {
    const { settings, guard } = session;
    const { head: commit, prefix } = repository;
    if (!commit)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The repository has no commit for a pull request to start from. Commit and push first.');
    await (0,_proposal_file_js__WEBPACK_IMPORTED_MODULE_6__/* .checkProposalPath */ .OT)(session);
    const goal = guard.mask(issue?.headline ?? session.goal ?? '');
    const scope = { prefix, paths: settings.paths };
    const request = (0,_publish_names_js__WEBPACK_IMPORTED_MODULE_3__/* .inputsHash */ .Oq)(issue?.identity ?? goal, prefix, settings);
    const candidates = baseCandidates(session, repository);
    const reach = async () => {
        const access = await connect(session, repository);
        return { ...access, ...(await findBase(access.origin, candidates, commit)) };
    };
    const found = required || settings.githubToken ? await reach().catch(goOnWithoutGitHub(session, required)) : undefined;
    const base = found?.base ?? (candidates.length === 1 ? candidates[0] : null);
    const branch = settings.branch ?? (0,_publish_names_js__WEBPACK_IMPORTED_MODULE_3__/* .branchName */ .at)(issue ? (0,_publish_names_js__WEBPACK_IMPORTED_MODULE_3__/* .issueName */ .X0)(issue.number) : goal, base, scope);
    checkBranch(branch, base);
    const asked = issue && { number: issue.number };
    return {
        heading: { goal, request, asked, scope, branch, base: { branch: base, commit }, closedPulls: null },
        destination: found && { ...session, ...found, goal, request, closes: issue?.number, branch },
    };
}
/** Handles a failure to read from GitHub. It is only a warning in a run that does not publish. */
function goOnWithoutGitHub({ settings, signal, notify }, required) {
    return error => {
        const isHopeless = error instanceof _publish_branch_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongCheckout */ .Eq && !settings.dryRun;
        if (required || isHopeless || signal.aborted || !(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo))
            throw error;
        notify({ type: 'warning', message: `Earlier pull requests were not looked at: ${error.message}` });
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
async function findBase(origin, candidates, commit) {
    const names = candidates.length > 0 ? candidates : [await origin.defaultBranch()].flatMap(name => name ?? []);
    for (const base of names) {
        const baseHead = await (0,_repo_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .headContaining */ .ZH)(origin, base, commit);
        if (baseHead)
            return { base, baseCommit: commit, baseHead };
    }
    const [base] = names;
    if (base === undefined)
        throw new _publish_branch_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongCheckout */ .Eq('The head is detached, so the base is unknown. Set `base` to a branch.');
    if (!(await (0,_repo_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .readBranch */ .pG)(origin, base))) {
        throw new _publish_branch_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongCheckout */ .Eq(`The base ${base} is not a branch on origin. Push it, or set \`base\` to one that is.`);
    }
    throw new _publish_branch_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongCheckout */ .Eq(`The changes would be made on commit ${commit.slice(0, 7)}, which is not in the recent history of the base ${base} on origin, ` +
        `so the pull request would carry other people's commits. Check out ${base} (\`ref\` of actions/checkout), push your commits, or set \`base\`.`);
}
function checkBranch(branch, base) {
    if (branch === base)
        throw new _publish_branch_js__WEBPACK_IMPORTED_MODULE_2__/* .WrongCheckout */ .Eq(`\`branch\` and \`base\` are both ${base}. Name another \`branch\`, or leave it empty.`);
}


/***/ }),

/***/ 7186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OT: () => (/* binding */ checkProposalPath),
/* harmony export */   Ot: () => (/* binding */ saveProposal),
/* harmony export */   eu: () => (/* binding */ saveSkipped),
/* harmony export */   fI: () => (/* binding */ loadProposal)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _publish_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7479);
/* harmony import */ var _publish_proposal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(649);
/* harmony import */ var _repo_trees_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2749);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(532);









/** The file in which a later step of the same job finds the proposal, with or without the `proposal` input. */
function sharedPath({ settings, env }) {
    if (settings.proposal)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(settings.proposal);
    return env.RUNNER_TEMP ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.RUNNER_TEMP, 'reflectdiff-proposal.json') : undefined;
}
/** Masks the prose of a proposal. Its files stay exact, since they are what ships. */
function masked({ guard }, proposal) {
    return { ...proposal, goal: guard.mask(proposal.goal), outcome: guard.maskAll(proposal.outcome) };
}
/** Gives the proposal as it was saved, with its prose masked. One is saved whatever the outcome. */
async function saveProposal(session, trees, heading, outcome) {
    const files = await Promise.all(outcome.rounds.map(round => trees.difference(round.parentTree, round.tree)));
    const proposal = masked(session, { ...heading, outcome, usage: session.calls()?.model.usage() ?? null, files });
    const text = (0,_publish_proposal_js__WEBPACK_IMPORTED_MODULE_6__/* .formatProposal */ .cz)(proposal);
    const path = sharedPath(session);
    try {
        if (path && (session.settings.proposal || session.settings.mode === 'propose')) {
            const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, text);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
        }
        // The shared path is reused by the job's next step, so the report names a copy that stays.
        return { proposal, path: path && session.settings.proposal ? path : await session.save('proposal.json', text) };
    }
    catch (error) {
        throw unwritable(error);
    }
}
/** Saves the proposal of a run that ended before it had a goal, and gives its path. */
async function saveSkipped(session, reason) {
    const repository = await (0,_session_js__WEBPACK_IMPORTED_MODULE_8__/* .repositoryFor */ .cL)(session);
    const { head: commit, prefix } = repository;
    if (!commit)
        return undefined;
    const [goal, scope] = ['No goal', { prefix, paths: [] }];
    const names = {
        goal,
        request: (0,_publish_names_js__WEBPACK_IMPORTED_MODULE_5__/* .inputsHash */ .Oq)(goal, prefix, session.settings),
        scope,
        branch: (0,_publish_names_js__WEBPACK_IMPORTED_MODULE_5__/* .branchName */ .at)(goal, null, scope),
    };
    const heading = { ...names, base: { branch: null, commit }, closedPulls: null };
    const outcome = { status: 'skipped', reason, rounds: [], dropped: [] };
    return (await saveProposal(session, new _repo_trees_js__WEBPACK_IMPORTED_MODULE_7__/* .Trees */ .Y(repository, 'head'), heading, outcome)).path;
}
/** Finds a bad `proposal` before the model is paid for. */
async function checkProposalPath({ settings }) {
    if (!settings.proposal)
        return;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(settings.proposal);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.access)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    }
    catch (error) {
        throw unwritable(error);
    }
    if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined))?.isFile() === false)
        throw unwritable(`${path} is not a file`);
}
function unwritable(error) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The proposal cannot be saved (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Set \`proposal\` to a file that can be written.`);
}
async function loadProposal(session) {
    const path = sharedPath(session);
    const stats = path && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(() => undefined));
    if (!path || !stats || !stats.isFile()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`\`proposal\` must name the file that mode propose wrote${path ? `, and ${path} is not a file` : ''}. A proposing job that fails writes none: see its log.`);
    }
    if (stats.size > _publish_proposal_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_PROPOSAL_BYTES */ .Qt)
        throw (0,_publish_proposal_js__WEBPACK_IMPORTED_MODULE_6__/* .badProposal */ .EA)(`is larger than ${_publish_proposal_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_PROPOSAL_BYTES */ .Qt / 2 ** 20} MB`);
    const { proposal, intact } = (0,_publish_proposal_js__WEBPACK_IMPORTED_MODULE_6__/* .parseProposal */ ._$)((0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path), { name: path }));
    // This job may know secrets that the proposing job did not.
    return { proposal: masked(session, proposal), intact, path };
}


/***/ })

};
