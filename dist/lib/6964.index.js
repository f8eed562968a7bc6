export const id = 6964;
export const ids = [6964];
export const modules = {

/***/ 5426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F1: () => (/* binding */ inlineCommentsOn),
/* harmony export */   Nv: () => (/* binding */ reviewsOf),
/* harmony export */   PH: () => (/* binding */ maintainerComments),
/* harmony export */   YZ: () => (/* binding */ postSuggestions),
/* harmony export */   oj: () => (/* binding */ replyIn),
/* harmony export */   zQ: () => (/* binding */ unresolvedThreads)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8261);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3116);
/* harmony import */ var _posts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4956);
// The reviews of a pull request, and their threads.




const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line startLine diffSide
          comments(first: 100) {
            nodes { fullDatabaseId databaseId body diffHunk createdAt lastEditedAt author { __typename login } }
          }
        }
      }
    }
  }
}`;
/** How a server says that it has no such route. */
const ABSENT = [404, 405, 501];
/** The summaries of the reviews that were submitted and not dismissed. */
async function reviewsOf(api, number) {
    return (await submittedReviews(api, number))
        .filter(review => review.state !== 'DISMISSED' && !review.dismissed)
        .map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR);
}
/** Every comment in a thread, resolved or not. Gives nothing where the server cannot list them. */
async function inlineCommentsOn({ octokit, name }, number) {
    const page = { ...name, pull_number: number, per_page: 100 };
    return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, octokit.paginate(octokit.rest.pulls.listReviewComments, page)))?.map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR);
}
async function unresolvedThreads(api, number) {
    return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, threadsFromGraphql(api, number))) ?? threadsFromReviews(api, number);
}
async function replyIn({ octokit, name }, number, thread, body) {
    const { pulls } = octokit.rest;
    const pull = { ...name, pull_number: number };
    if (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, pulls.createReplyForReviewComment({ ...pull, comment_id: thread.id, body })))
        return;
    // Gitea has no route for a reply. The nearest thing is a new comment on the same line.
    const comment = { path: thread.path, body, new_position: thread.lines?.[1] };
    await pulls.createReview({ ...pull, event: 'COMMENT', comments: [comment] });
}
/** Posts all of the comments on the commit `head`, or none. */
async function postSuggestions({ octokit, name }, { number, head }, suggestions) {
    const comments = suggestions.map(({ startLine, ...comment }) => ({
        ...comment,
        side: 'RIGHT',
        ...(startLine < comment.line && { start_line: startLine, start_side: 'RIGHT' }),
    }));
    const body = 'Suggestions from Reflectdiff. They do not affect the verdict.';
    await octokit.rest.pulls.createReview({
        ...name,
        pull_number: number,
        commit_id: head,
        event: 'COMMENT',
        body,
        comments,
    });
}
/** What people with write access said in comments, reviews and threads, oldest first. */
async function maintainerComments(api, number) {
    const listings = [
        (0,_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .commentsOn */ .Iw)(api, number),
        submittedReviews(api, number).then(all => all.map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR)),
        inlineCommentsOn(api, number),
    ];
    const posts = (await Promise.all(listings.map(listing => (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)([403, ...ABSENT], listing)))).flatMap(list => list ?? []);
    const comments = [];
    for (const { body, author, isOwners } of posts.sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))) {
        // Our own comments hold a model's text, whichever account posted them.
        if (!body.trim() || !author.login || author.bot || body.includes('<!-- reflectdiff'))
            continue;
        if (isOwners || (await (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .canWrite */ ._4)(api, author.login)))
            comments.push(body);
    }
    return comments;
}
async function submittedReviews({ octokit, name }, number) {
    const page = { ...name, pull_number: number, per_page: 100 };
    const all = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unless */ .NJ)(ABSENT, octokit.paginate(octokit.rest.pulls.listReviews, page));
    return all?.filter(({ state }) => state !== 'PENDING') ?? [];
}
/** GitHub's REST API does not say which threads are resolved. */
async function threadsFromGraphql(api, number, cursor) {
    const { repository } = await api.graphql(THREADS, { ...api.name, number, cursor });
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
    const open = nodes.filter(node => !node.isResolved && node.comments.nodes.length > 0).map(toThread);
    return pageInfo.hasNextPage ? [...open, ...(await threadsFromGraphql(api, number, pageInfo.endCursor))] : open;
}
/** Gitea has no GraphQL. There, the comments on one line make a thread, and the first says if it is resolved. */
async function threadsFromReviews(api, number) {
    const comments = [];
    for (const { id } of await submittedReviews(api, number)) {
        const { data } = await api.octokit.rest.pulls.listCommentsForReview({
            ...api.name,
            pull_number: number,
            review_id: id,
        });
        comments.push(...data);
    }
    comments.sort((a, b) => a.id - b.id);
    const byLine = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(comments, each => `${each.position} ${each.original_position} ${each.path}`);
    return [...byLine.values()].flatMap((members) => {
        const { id, path, position, resolver, diff_hunk: hunk } = members[0];
        const lines = position > 0 ? [position, position] : undefined;
        return resolver ? [] : [{ id, path, lines, hunk, posts: members.map(_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR) }];
    });
}
function toThread({ path, line, startLine, diffSide, comments: { nodes } }) {
    const posts = nodes.map(({ body, author, ...node }) => (0,_posts_js__WEBPACK_IMPORTED_MODULE_3__/* .toPost */ .iR)({
        ...{ id: Number(node.fullDatabaseId ?? node.databaseId), body },
        ...{ user: { login: author?.login, type: author?.__typename } },
        ...{ created_at: node.createdAt, updated_at: node.lastEditedAt },
    }));
    const lines = line && diffSide !== 'LEFT' ? [startLine ?? line, line] : undefined;
    return { id: posts[0].id, path, lines, hunk: nodes[0].diffHunk || undefined, posts };
}


/***/ }),

/***/ 2681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ statusesOf),
/* harmony export */   IU: () => (/* binding */ PROPOSAL_STATUS),
/* harmony export */   hQ: () => (/* binding */ GATE_STATUS),
/* harmony export */   jV: () => (/* binding */ postStatus)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);


/** The commit status with the score of a push of ours. */
const PROPOSAL_STATUS = 'reflectdiff/proposal';
const GATE_STATUS = 'reflectdiff/gate';
/** The status links to the workflow run at `url`. */
async function postStatus({ octokit, name }, sha, status, url) {
    // GitHub refuses a description with a character that takes four bytes in UTF-8, as most emoji do.
    const description = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(status.description.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd'), 140);
    await octokit.rest.repos.createCommitStatus({ ...name, ...status, sha, description, target_url: url });
}
/** A commit's statuses, each with its time in milliseconds and its account, where the server says. */
async function statusesOf({ octokit, name }, ref) {
    const listing = octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { ...name, ref, per_page: 100 });
    return ((await (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)([403, 404, 422], listing)) ?? []).map(status => ({
        context: status.context,
        // Gitea has another name for the state.
        state: (status.state ?? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(status).status),
        description: status.description ?? '',
        at: Date.parse(status.created_at) || undefined,
        by: status.creator?.login,
    }));
}


/***/ }),

/***/ 1027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isWorkspaceLock),
/* harmony export */   x: () => (/* binding */ whyNotShipped)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5086);


/** A workspace keeps one lock file for all its packages, in a folder above the working directory. */
function isWorkspaceLock({ prefix }, path) {
    const folder = path.slice(0, -node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).length);
    return (0,_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path) && prefix.startsWith(folder) && prefix !== folder;
}
/** Why a command's edit of a path may not ship. Commands may edit what the model may, and the workspace's lock file. */
function whyNotShipped(place, { paths, exclude, protectedPaths }, path) {
    const { prefix, policy } = place;
    if (!isWorkspaceLock(place, path))
        return policy.whyNotEditable(path);
    const whole = (0,_index_js__WEBPACK_IMPORTED_MODULE_1__/* .createPolicy */ .BV)({ prefix, paths, exclude, protectedPaths, wholeRepository: true });
    return policy.whyExcluded(path) ?? whole.whyNotEditable(path);
}


/***/ }),

/***/ 2686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ checkClaims),
/* harmony export */   e$: () => (/* binding */ checkTarget),
/* harmony export */   gw: () => (/* binding */ checkFiles),
/* harmony export */   h2: () => (/* binding */ rejectionOf),
/* harmony export */   yG: () => (/* binding */ checkRequest)
/* harmony export */ });
/* harmony import */ var _context_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4984);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3263);
/* harmony import */ var _core_scores_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1028);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);
/* harmony import */ var _policy_command_edits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1027);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6989);
/* harmony import */ var _repo_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7479);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(649);










// The job that wrote a proposal ran model-written code, so each claim in it is checked against the publishing job's
// own inputs and checkout.
const SAME_INPUTS = 'Give both jobs the same inputs.';
/** The proposal must be for the issue or pull request with the `number` that this job was asked on, if it was asked. */
function checkRequest({ asked }, number, { revises }) {
    const fits = (!number || asked?.number === number) && revises === (asked?.threads !== undefined);
    if (!fits)
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('is for another request', 'Give both jobs the same `trigger` or `issue`.');
}
/** The branch to push is never taken from the file: it is our own input, or follows from the goal. */
function checkTarget(proposal, own) {
    const { goal, asked, scope, base, branch } = proposal;
    const name = asked ? (0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .issueName */ .X0)(asked.number) : goal;
    if (!asked && own.goal !== undefined && (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(own.goal) !== (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(goal))
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('is for another goal', SAME_INPUTS);
    if (base.branch !== null && base.branch !== own.base) {
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`is for the base ${quote(base.branch)}, not ${quote(own.base)}`, SAME_INPUTS);
    }
    if (branch !== own.branch && branch !== (0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .branchName */ .at)(name, base.branch, scope)) {
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`names the branch ${quote(branch)}, which is not this job's \`branch\``, SAME_INPUTS);
    }
    return own.branch ?? (0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .branchName */ .at)(name, own.base, scope);
}
/** The scores and the validation must agree with each other, and belong to the trees that would ship. */
function checkClaims({ outcome: { status, rounds }, files }, { selfReflect }) {
    if ((status === 'changed') !== rounds.length > 0 || files.length !== rounds.length) {
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has a status, rounds and files that do not agree');
    }
    for (const round of rounds) {
        if (round.score !== (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .lowest */ .$k)((0,_core_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .scoredIn */ .So)(round)))
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has a score that is not the lowest of its changes');
        if (round.score === null && selfReflect) {
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has no score', 'To publish unscored changes, set `self-reflect: false` in this job too.');
        }
        if (!isSound(round))
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('has a validation result that failed, or that belongs to another tree');
    }
}
/** A sound proposal can still score below the publishing job's threshold. That is a result, and no fault. */
function rejectionOf({ outcome }, { threshold }) {
    const score = (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .lowest */ .$k)(outcome.rounds);
    if (score === null || (0,_core_scores_js__WEBPACK_IMPORTED_MODULE_9__/* .meets */ .D)(score, threshold))
        return undefined;
    const reason = `The proposal scored ${score}, which does not meet this job's threshold of ${threshold}.`;
    return { status: 'rejected', reason };
}
function isSound({ tree, validation }) {
    const { status, commands } = validation;
    if (validation.tree !== tree)
        return false;
    if (status === 'passed')
        return commands.length > 0 && commands.every(({ exitCode }) => exitCode === 0);
    return status === 'not-validated';
}
/** Rebuilds every tree from the files, on the base, and holds the result against the limits. */
async function checkFiles({ outcome: { rounds }, files }, atBase, trees, settings) {
    const { maxChangedLines, regenerate } = settings;
    const records = rounds.flatMap(({ changes, generated = [] }) => [...changes, ...generated]);
    const unread = new Set(records.flatMap(record => record.unread ?? []));
    const byCommands = new Set(records.flatMap(({ origin, paths }) => (origin === 'prepare' || origin === 'regenerate' ? paths : [])));
    const atPaths = await atBase.read(files.flat().map(file => file.path));
    for (const file of files.flat()) {
        const { path } = file;
        const entry = atPaths.get(path);
        const refused = entry && 'refused' in entry ? entry.refused : undefined;
        refuse(path, unread.has(path) ? (0,_policy_command_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .whyNotShipped */ .x)(atBase, settings, path) : atBase.policy.whyNotEditable(path));
        refuse(path, whyNotStorable(file, unread));
        if (file.mode === _repo_git_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .NG) {
            const isMove = refused === 'is a submodule' && _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .objectId */ .Tu.safeParse(Buffer.from(file.content ?? []).toString()).success;
            refuse(path, isMove && byCommands.has(path) ? undefined : 'is not a submodule that a command moved');
        }
        else if (!(unread.has(path) && (refused === _policy_files_js__WEBPACK_IMPORTED_MODULE_5__/* .BINARY */ .eW || (0,_policy_command_edits_js__WEBPACK_IMPORTED_MODULE_4__/* .isWorkspaceLock */ .V)(atBase, path))))
            refuse(path, refused);
    }
    const base = await trees.base();
    let parent = base;
    for (const [index, round] of rounds.entries()) {
        const listed = files[index] ?? [];
        if (round.parentTree !== parent)
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('was not made on the tree of its base commit');
        if ((await trees.rebuild(parent, listed)) !== round.tree)
            throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)('holds files that do not make the tree that was scored');
        // A file that is stored where a folder was takes the folder's files with it.
        const paths = new Set(listed.map(file => file.path));
        for (const { path } of await trees.difference(parent, round.tree))
            if (!paths.has(path))
                refuse(path, 'it does not list');
        parent = round.tree;
    }
    // The proposal only claims that a command wrote a file. Such a file is left out of the line limit if this job has
    // `regenerate` too, or if its name or its content on the base shows that a tool writes it.
    const [before, after] = [await trees.difference(parent, base), await trees.difference(base, parent)];
    const claimed = new Set([
        ...unread,
        ...rounds.flatMap(({ generated = [] }) => generated.flatMap(({ paths }) => paths)),
    ]);
    const doubted = before.filter(({ path, content }) => claimed.has(path) && regenerate.length === 0 && !(0,_context_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .whyMachineMade */ .B)(path, Buffer.from(content ?? [])));
    for (const { path } of doubted)
        claimed.delete(path);
    const isCounted = ({ path }) => !claimed.has(path);
    const lines = fewestChangedLines(before.filter(isCounted), after.filter(isCounted));
    if (lines > maxChangedLines) {
        const advice = doubted[0]
            ? `To leave generated files such as ${quote(doubted[0].path)} out of the count, give this job \`regenerate\` too. It is not run.`
            : SAME_INPUTS;
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`changes at least ${lines} lines, and \`max-changed-lines\` is ${maxChangedLines}`, advice);
    }
}
function whyNotStorable({ path, content }, unread) {
    if (path !== (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizePath */ .Fd)(path))
        return 'is not a plain path';
    if (content && content.length > _patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ)
        return 'is too large';
    return content && !unread.has(path) && !(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeFile */ .JG)(content) ? 'is not text' : undefined;
}
/** Lines that only move count for nothing, so a rename is never refused for a size that proposing did not see in it. */
function fewestChangedLines(before, after) {
    const balance = new Map();
    const count = (files, sign) => {
        for (const { content } of files) {
            const lines = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)((content && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeFile */ .JG)(content)?.text) ?? '');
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
        throw (0,_proposal_js__WEBPACK_IMPORTED_MODULE_8__/* .badProposal */ .EA)(`changes ${quote(path)}, which ${why}`);
}
function quote(text) {
    return JSON.stringify((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(text, 200));
}


/***/ }),

/***/ 8776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dU: () => (/* binding */ commitRounds),
  ob: () => (/* binding */ moveBranch),
  MG: () => (/* binding */ planPush)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
;// CONCATENATED MODULE: ./src/github/signing.ts



/** Has GitHub make and sign a commit of exactly this tree, on no branch yet. */
async function signCommit({ octokit, name }, { parent, parentTree, tree, files, message }) {
    const { git } = octokit.rest;
    const entries = [];
    for (const { path, mode, content } of files) {
        const bytes = content && Buffer.from(content);
        if (mode === repo_git/* SUBMODULE */.NG)
            entries.push({ path, mode, type: 'commit', sha: bytes && bytes.toString() });
        else {
            const blob = bytes && (await git.createBlob({ ...name, content: bytes.toString('base64'), encoding: 'base64' }));
            entries.push({ path, mode, type: 'blob', sha: blob && blob.data.sha });
        }
    }
    const { data: built } = await git.createTree({ ...name, base_tree: parentTree, tree: entries });
    if (built.sha !== tree)
        throw new errors/* UserError */.yo(`GitHub built the tree ${built.sha}, not the reviewed ${tree}, so nothing was pushed. Run again without \`sign-commits\`.`);
    // GitHub signs only a commit that names no author and no committer.
    const { data: commit } = await git.createCommit({ ...name, message, tree, parents: [parent] });
    if (commit.verification?.verified === false)
        throw new errors/* UserError */.yo("GitHub did not sign the commit, so nothing was pushed. `sign-commits` needs the workflow's token or a GitHub App's, not a personal one.");
    return commit.sha;
}
/** False when the branch already exists. */
function createBranch({ octokit, name }, branch, sha) {
    return octokit.rest.git.createRef({ ...name, ref: `refs/heads/${branch}`, sha }).then(() => true, (error) => (0,github_errors/* answered */.oQ)(error, 422) && /already exists/i.test((0,errors/* messageOf */.bD)(error)) ? false : Promise.reject(error));
}

// EXTERNAL MODULE: ./src/repo/commits.ts
var commits = __webpack_require__(2730);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/report/commit-message.ts
var commit_message = __webpack_require__(579);
// EXTERNAL MODULE: ./src/publish/trailers.ts
var trailers = __webpack_require__(95);
;// CONCATENATED MODULE: ./src/publish/commit.ts








function planPush(destination, { outcome: { rounds } }, { open, marker, closed, pending }) {
    return {
        request: destination.request,
        base: destination.baseCommit,
        commits: rounds.length,
        number: Math.max(marker?.push ?? 0, pending?.push.number ?? 0) + 1,
        after: open ? open.number - 1 : (closed[0]?.number ?? 0),
        validated: rounds.at(-1)?.validation.status === 'passed' && !rounds.at(-1).validation.stale,
        changes: rounds
            .flatMap(scores/* scoredIn */.So)
            .map(({ summary, score, edits }) => ({ summary: (0,core_text/* shorten */.ml)(destination.guard.mask(summary), 200), score, edits })),
    };
}
/** Makes one commit for each round, on the commit that the first was made for, and gives the last. `finish` adds its trailers. */
async function commitRounds(destination, { outcome: { rounds }, files }, finish) {
    const people = destination.settings.signCommits ? undefined : await (0,commits/* peopleNow */.Wh)(destination.origin.git);
    let parent = destination.baseCommit;
    for (const [index, round] of rounds.entries()) {
        const commit = { parent, tree: round.tree, message: destination.guard.mask((0,commit_message/* commitMessage */.d)(destination.goal, round)) };
        const last = index === rounds.length - 1;
        const message = last ? finish({ ...commit, people }) : `${commit.message}\n\n${trailers/* VERSION_TRAILER */.Nt}`;
        parent = people
            ? await (0,commits/* writeCommit */.rV)(destination.origin.git, { ...commit, message, people })
            : await signCommit(destination.api, {
                ...commit,
                message,
                parentTree: round.parentTree,
                files: files[index] ?? [],
            });
    }
    return parent;
}
/** False when the branch is no longer at `from`. */
async function moveBranch(destination, from, to) {
    const { api, origin, branch, base, baseCommit, settings } = destination;
    // The API can only force a branch, whatever it holds. A push can name what it must hold.
    if (settings.signCommits && from)
        await origin.fetch([to]);
    try {
        return await (settings.signCommits && !from ? createBranch(api, branch, to) : origin.push(branch, { from, to }));
    }
    catch (error) {
        const refusal = /refusing to allow .*? workflow `?[^\s`]*`?/i.exec((0,errors/* messageOf */.bD)(error))?.[0];
        if (!refusal)
            throw error;
        const isOurs = (await (0,objects/* changedPaths */.vl)(origin.git, baseCommit, to)).some(path => path.startsWith('.github/workflows/'));
        const cause = isOurs
            ? 'This token may not change workflows: keep `.github/**` in `protected-paths`, or use one that may.'
            : `These changes edit no workflow. One has changed on ${base} since the commit that they were made on, and GitHub takes the older copy for an edit. Run again from the newest ${base}.`;
        throw new errors/* UserError */.yo(`Could not push ${branch} to origin (${refusal}). ${cause}`);
    }
}


/***/ }),

/***/ 63:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ pullParts),
/* harmony export */   h: () => (/* binding */ skipped)
/* harmony export */ });
function pullParts(pull) {
    return pull ? { pullRequestNumber: pull.number, pullRequestUrl: pull.url } : {};
}
function skipped(reason, pull) {
    return { status: 'skipped', reason, ...pullParts(pull) };
}


/***/ }),

/***/ 3242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R1: () => (/* binding */ addExtras),
  Wk: () => (/* binding */ doneFor),
  h8: () => (/* binding */ pullExtras),
  MX: () => (/* binding */ revokeAutoMerge),
  X8: () => (/* binding */ statusExtra)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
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
/** Auto-merge then merges only `head`, with the first method that the branch's rules allow. */
async function enableAutoMerge(api, { nodeId, base }, head) {
    let refusal = new errors/* UserError */.yo(`The repository's settings and the rules for ${base} allow no merge method in common.`);
    for (const mergeMethod of await mergeMethods(api, base)) {
        try {
            return void (await api.graphql(ENABLE, { pullRequestId: nodeId, mergeMethod, expectedHeadOid: head }));
        }
        catch (error) {
            // A setting that the token cannot see may forbid this method, and allow the next.
            if (!/merge method|merge commits|linear history/i.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            refusal = error;
        }
    }
    throw refusal;
}
async function disableAutoMerge(api, { nodeId }) {
    await api.graphql(DISABLE, { pullRequestId: nodeId });
}
/** The methods that neither the repository, a ruleset nor branch protection is seen to forbid. */
async function mergeMethods(api, branch) {
    const { octokit, name } = api;
    const [repository, rules = [], protectedAsLinear] = await Promise.all([
        (0,github_errors/* unless */.NJ)(HIDDEN, octokit.rest.repos.get({ ...name })),
        (0,github_errors/* unless */.NJ)(HIDDEN, octokit.paginate(octokit.rest.repos.getBranchRules, { ...name, branch, per_page: 100 })),
        (0,github_errors/* unless */.NJ)(HIDDEN, isProtectedAsLinear(api, branch)),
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
async function isProtectedAsLinear({ octokit, name, graphql }, branch) {
    const protection = await (0,github_errors/* unless */.NJ)([403], octokit.rest.repos.getBranchProtection({ ...name, branch }));
    if (protection)
        return protection.data.required_linear_history?.enabled;
    // REST shows branch protection to administrators only.
    const { repository } = await graphql(PROTECTION, { ...name, ref: `refs/heads/${branch}` });
    return repository?.ref?.refUpdateRule?.requiresLinearHistory;
}

// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/github/statuses.ts
var statuses = __webpack_require__(2681);
// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
;// CONCATENATED MODULE: ./src/publish/extras.ts






const STATUS = 'status';
const AUTO_MERGE = 'auto-merge';
const TEAMS = "teams need another token than the workflow's: an App's or a personal one that may read the organization's members";
const STARTS_NOTHING = "Auto-merge is on, with the workflow's own token. GitHub starts no `push` or `merge_group` workflow for such a merge, so nothing deploys and a merge queue stalls. Give an App's token as `github-token` to have them run.";
/** The marker's keys that still hold for a head. Labels and review requests outlast a push, and are not repeated. */
function doneFor(marker, head) {
    return marker?.done.filter(key => marker.head === head || (key !== STATUS && key !== AUTO_MERGE)) ?? [];
}
function statusExtra({ api, env }, sha, push, done) {
    const score = (0,scores/* lowest */.$k)(push.changes);
    if (score === null || done.includes(STATUS))
        return [];
    const description = `Score ${score}/10, ${push.validated ? 'validation passed' : 'not validated'}`;
    const add = () => (0,statuses/* postStatus */.jV)(api, sha, { state: 'success', context: statuses/* PROPOSAL_STATUS */.IU, description }, (0,hosts/* runUrlOf */.Qm)(env));
    return [{ keys: [STATUS], failure: 'The commit status was not posted', add }];
}
function pullExtras(destination, pull, head, push, done) {
    const { api, settings, notify } = destination;
    const labels = settings.labels.filter(label => !done.includes(`label:${label}`));
    const reviewers = settings.reviewers.filter(name => name.toLowerCase() !== pull.author.toLowerCase() && !done.includes(`reviewer:${name}`));
    const extras = [
        {
            keys: labels.map(label => `label:${label}`),
            failure: 'The labels were not added',
            add: () => (0,pulls/* addLabels */.Nl)(api, pull.number, labels),
        },
        // One request each, since GitHub refuses a whole request for one name that it cannot ask.
        ...reviewers.map(name => ({
            keys: [`reviewer:${name}`],
            failure: `The reviewer ${name} was not asked${name.includes('/') ? ` (${TEAMS})` : ''}`,
            add: () => (0,pulls/* requestReview */.Gf)(api, pull.number, name),
        })),
        {
            keys: earnsAutoMerge(destination, push) && !pull.draft && !done.includes(AUTO_MERGE) ? [AUTO_MERGE] : [],
            failure: 'Auto-merge was not enabled (it needs "Allow auto-merge", and a required check or review to wait for)',
            async add() {
                await enableAutoMerge(api, pull, head);
                if (pull.author === pulls/* WORKFLOW_ACCOUNT */.u)
                    notify({ type: 'warning', message: STARTS_NOTHING });
            },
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
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            notify({ type: 'warning', message: `${failure}: ${error.message}` });
        }
    }
    return done;
}
/** Comes before a push, since auto-merge would otherwise merge the new commits on the strength of the old score. */
async function revokeAutoMerge(destination, pull, marker, push) {
    if (earnsAutoMerge(destination, push) || !(pull.autoMerge || marker?.done.includes(AUTO_MERGE)))
        return;
    try {
        await disableAutoMerge(destination.api, pull);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        // Only the marker said that it was on: a person has turned it off since.
        if (!pull.autoMerge)
            return;
        throw new errors/* UserError */.yo(`Nothing was pushed, because auto-merge could not be turned off on pull request ${pull.number}: ${error.message}`);
    }
    destination.notify({
        type: 'warning',
        message: `Auto-merge is now off for pull request ${pull.number}: the new changes do not earn it.`,
    });
}
function earnsAutoMerge({ settings: { autoMergeThreshold } }, push) {
    const score = (0,scores/* lowest */.$k)(push.changes);
    return autoMergeThreshold !== undefined && push.validated && score !== null && (0,scores/* meets */.D)(score, autoMergeThreshold);
}


/***/ }),

/***/ 6258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ publishRevision),
/* harmony export */   a: () => (/* binding */ headMoved)
/* harmony export */ });
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4487);
/* harmony import */ var _repo_commits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2730);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8776);
/* harmony import */ var _destination_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63);
/* harmony import */ var _extras_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3242);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95);






function headMoved(branch) {
    return (0,_destination_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .h)(`The head of ${branch} moved during the run, and was left as it is. Ask again to revise the new head.`);
}
/** Adds the proposal's commits on top of the pull request's head, if that is still the commit that they were made on. */
async function publishRevision(destination, proposal, number) {
    if (proposal.outcome.status !== 'changed')
        return {};
    const { api, origin, branch, baseCommit, notify } = destination;
    const pull = await (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .getPull */ .Cs)(api, number);
    if (pull.state !== 'open')
        return (0,_destination_js__WEBPACK_IMPORTED_MODULE_5__/* .skipped */ .h)(`Pull request ${number} was ${pull.state} during the run.`);
    if ((await (0,_repo_commits_js__WEBPACK_IMPORTED_MODULE_1__/* .readBranch */ .pG)(origin, branch))?.id !== baseCommit)
        return headMoved(branch);
    const push = (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .planPush */ .MG)(destination, proposal, { closed: [] });
    const head = await (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .commitRounds */ .dU)(destination, proposal, commit => (0,_trailers_js__WEBPACK_IMPORTED_MODULE_4__/* .revisionMessage */ .TG)(commit.message, proposal.request));
    await (0,_extras_js__WEBPACK_IMPORTED_MODULE_3__/* .revokeAutoMerge */ .MX)(destination, pull, undefined, push);
    notify({ type: 'step', step: 'publish', message: `Pushing ${head.slice(0, 7)} to ${branch}.` });
    // The new head descends from the old, and the push names the old. So it can only add to the branch.
    if (!(await (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .moveBranch */ .ob)(destination, baseCommit, head)))
        return headMoved(branch);
    await (0,_extras_js__WEBPACK_IMPORTED_MODULE_3__/* .addExtras */ .R1)(destination, (0,_extras_js__WEBPACK_IMPORTED_MODULE_3__/* .statusExtra */ .X8)(destination, head, push, []));
    return { headSha: head, pullRequestOperation: 'updated' };
}


/***/ }),

/***/ 9059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ shortcutsBlock),
/* harmony export */   JD: () => (/* binding */ attemptBlock),
/* harmony export */   Px: () => (/* binding */ whyDropped),
/* harmony export */   VH: () => (/* binding */ scoreLine),
/* harmony export */   iL: () => (/* binding */ droppedBlock),
/* harmony export */   xp: () => (/* binding */ changeBlocks)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4285);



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
    const name = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(category).toLowerCase(), 40) || 'other';
    return `### ${origin ? ORIGINS[origin] : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(name.charAt(0).toUpperCase() + name.slice(1))}`;
}
/** The changes by origin and category, with the best change's category first. Each is one line that expands. */
function changeBlocks(changes) {
    return [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(inOrder(changes), headingOf)].flatMap(([heading, members]) => {
        // The heading is part of its first change, so that shortening never leaves it alone.
        return members.map((change, index) => changeForms(change).map(form => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(index === 0 && heading, form)));
    });
}
/** The edits that could weaken validation. They are shown unfolded, so that a reviewer cannot miss them. */
function shortcutsBlock(changes) {
    const found = changes
        .flatMap(change => change.findings)
        .map(({ kind, path, detail }) => `${kind.replace('-', ' ')} in ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(path)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(detail, LINE_LENGTH)}`);
    if (found.length === 0)
        return '';
    const lead = `⚠️ **Check ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(found.length, 'edit')} that could weaken validation**`;
    const lines = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(found, String)].map(([line, { length }]) => length > 1 ? `${line} (${length} times)` : line);
    const all = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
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
    const title = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(dropped.length, 'dropped change');
    const list = (length, most) => {
        const lines = dropped.map(change => {
            const { stage, score, summary } = change;
            const scored = score === null ? '' : ` (${score}/10)`;
            return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(summary, LINE_LENGTH)}<br>**${STAGES[stage]}${scored}.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(whyDropped(change), length)}`;
        });
        return open ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(`### ${title}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, most)) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(title, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, most));
    };
    return [list(1000, 100), list(LINE_LENGTH, 50), list(100, 10), `${title}.`];
}
/** What a run that shipped nothing had reached. */
function attemptBlock({ attempt, attemptPath }) {
    if (!attemptPath)
        return '';
    const title = '⚠️ The best attempt, which is <b>not approved</b>';
    const where = 'The whole patch is in the `attempt-path` output.';
    return [...[2000, SNIPPET_LINES].map(lines => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(title, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(snippet(attempt ?? '', lines), where))), ''];
}
function changeForms(change) {
    const score = change.score === null ? '' : `<b>${change.score}/10</b> `;
    const { unread = [], paths } = change;
    const size = [
        unread.length < paths.length && `<code>+${change.added} −${change.removed}</code>`,
        unread.length > 0 && `(not read: ${files(unread)})`,
    ];
    const line = [score + (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(change.summary, LINE_LENGTH), ...size].filter(Boolean).join(' ');
    const why = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraph */ .FY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(change.why, 2000));
    const scoreReason = change.scoreReason !== null && `**Score.** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(change.scoreReason, 1000)}`;
    const receipt = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(why, scoreReason, written(change), review(change), repairs(change), placements(change));
    return [
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(receipt, snippet(change.diff))),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, receipt),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .details */ .zH)(line, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(change.why, LINE_LENGTH), `Edits ${files(change.paths)}.`)),
        `- ${line}`,
    ];
}
function written({ origin, paths, unread = [] }) {
    if (origin !== 'prepare' && origin !== 'regenerate')
        return '';
    const lines = paths.map(path => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(path) + (unread.includes(path) ? ': a lock file or a binary, not read' : ''));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('**Files**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, 100));
}
function review({ verdicts, reworks }) {
    // A hunk is reviewed again whenever its change is edited. Every objection is shown, but only the last approval.
    const latest = new Map(verdicts.map(verdict => [`${verdict.path}:${verdict.line}`, verdict]));
    const objections = verdicts.filter(({ decision }) => decision !== 'apply');
    const ordered = [...objections, ...[...latest.values()].filter(({ decision }) => decision === 'apply')];
    if (ordered.length === 0)
        return '';
    const lines = ordered.map(({ path, line, decision, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(`${path}:${line}`)} ${DECISIONS[decision]}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(reason, 400)}`);
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(reworks === 0 ? '**Review**' : `**Review**, over ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(reworks, 'rework')}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
}
function repairs(change) {
    if (change.repairs.length === 0)
        return '';
    const lines = change.repairs.map(repair => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .brief */ .dh)(repair, LINE_LENGTH));
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('**Repairs after a failed validation**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
}
function placements(change) {
    const lines = change.placements
        .filter(({ step }) => step !== 'exact')
        .map(({ path, line, step }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(`${path}:${line}`)} ${step.replace('-', ' ')}`);
    return lines.length === 0 ? '' : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)('**Hunks that did not match exactly**', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines, LISTED));
}
function snippet(diff, most = SNIPPET_LINES) {
    const lines = diff.split('\n').filter(line => line !== '' && !/^(diff --git|index) /.test(line));
    if (lines.length === 0)
        return '';
    const shown = lines.slice(0, most).map(line => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(line, LINE_LENGTH));
    const rest = lines.length - shown.length;
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(shown.join('\n'), 'diff'), rest > 0 && `_And ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest, 'more line')}._`);
}
function files(paths) {
    return paths.length > 3 ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(paths.length, 'file') : paths.map(_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5).join(', ');
}
function scoreLine(score, threshold, changes) {
    if (score === null)
        return '⚠️ **Not scored**: `self-reflect` is off';
    const notes = [changes > 1 && `the lowest of ${changes} changes`, threshold !== null && `threshold ${threshold}`];
    const note = notes.filter(Boolean).join(', ');
    return `**Score ${score}/10**${note && ` (${note})`}`;
}


/***/ }),

/***/ 579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline),
/* harmony export */   d: () => (/* binding */ commitMessage)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


const WIDTH = 72;
const VALIDATION = {
    passed: 'Validation passed.',
    failed: 'Validation failed.',
    altered: 'Not validated, because the commands edited these files.',
    'not-validated': 'Not validated.',
};
/** The last paragraph is always ours and is no trailer, so nothing that a model wrote can join the trailers. */
function commitMessage(goal, round) {
    const changes = [...round.changes, ...(round.generated ?? [])].map(({ summary, why, score }) => {
        const line = wrap(`- ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(summary, 200))}${score === null ? '' : ` (${score}/10)`}`);
        const reason = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(why, 600));
        return reason ? `${line}\n  ${wrap(reason)}` : line;
    });
    const score = round.score === null ? 'Not scored.' : `Scored ${round.score}/10.`;
    const stale = round.validation.stale ? "\nIt ran with the base's installed packages." : '';
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(headline(goal, round.changes, WIDTH), wrap(`Goal: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(goal, 600))}`), ...changes, `Written by ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(round.model, 100))} through Reflectdiff.\n${score} ${VALIDATION[round.validation.status]}${stale}`);
}
/** What a set of changes is called: an upgrade or a lone change of the model's by its summary, and any other by the goal. */
function headline(goal, all, length) {
    const changes = all.filter(({ origin }) => origin !== 'old-failure');
    const candidates = [
        ...changes.flatMap(({ origin, category, summary }) => origin === 'prepare' && category === 'upgrade' ? summary.split('; ', 1) : []),
        ...(changes.length === 1 && !changes[0].origin ? changes.map(change => change.summary) : []),
        ...goal.split('\n'),
    ];
    // Git drops a subject that starts with `#` when the message is edited, and folds away one that starts with `fixup!`.
    const lines = candidates.map(line => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .plain */ .pj)(line.replace(/^(?:[\s#-]|(?:fixup|squash|amend)!)+/, '')));
    const line = lines.find(Boolean) ?? 'Apply reviewed changes';
    if (line.length <= length)
        return line;
    const cut = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(line, length);
    return cut.replace(/ \S{0,15}…$/, '…');
}
/** Later lines are indented, which keeps git from reading one as a trailer, a comment or the start of a patch. */
function wrap(text) {
    return text.match(new RegExp(`\\S.{0,${WIDTH - 3}}(?= |$)|\\S+`, 'g'))?.join('\n  ') ?? '';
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

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4031);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(text.trim(), length));
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that GitHub or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}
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
function location(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)(path, 200));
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

/***/ 7715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ unshippedLine),
/* harmony export */   B3: () => (/* binding */ proofInWords),
/* harmony export */   E1: () => (/* binding */ flakyLine),
/* harmony export */   K7: () => (/* binding */ baseLine),
/* harmony export */   MB: () => (/* binding */ validationLine),
/* harmony export */   Po: () => (/* binding */ validationBlock),
/* harmony export */   gw: () => (/* binding */ proofBlock),
/* harmony export */   mZ: () => (/* binding */ validationInWords),
/* harmony export */   tu: () => (/* binding */ backlogBlock)
/* harmony export */ });
/* harmony import */ var _core_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3333);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4031);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4285);




const OUTPUT_LINES = 30;
const OUTPUT_LENGTH = 3000;
function validationLine(validation) {
    switch (validation.status) {
        case 'passed':
            return validation.stale
                ? `⚠️ **Validation passed, but with the packages that were installed for the base**: ${commands(validation.commands)}. No command installed them again after ${few(validation.stale)} changed.`
                : `✅ **Validation passed**: ${commands(validation.commands)}`;
        case 'failed':
            return `❌ **Validation failed**: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(validation))}`;
        case 'altered':
            return `⚠️ **Not validated**: the commands edited ${few(validation.altered)}, so they tested other code`;
        case 'not-validated':
            return validation.commands.length > 0
                ? `⚠️ **Not validated**: no test ran in ${commands(validation.commands)}`
                : '⚠️ **Not validated**: no `validate` command ran';
    }
}
/** How a validation that lets the changes ship ended, as plain words within a sentence. */
function validationInWords({ status, commands, stale }) {
    if (status !== 'passed')
        return commands.length > 0 ? 'not validated, as no test ran' : 'not validated';
    return stale
        ? `validation passed with the packages that were installed for the base, though ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(stale)} changed`
        : 'validation passed';
}
/** Likewise for what the tests of these changes showed, if any were tried. */
function proofInWords(changes) {
    const proofs = changes.flatMap(({ proof }) => proof ?? []);
    if (proofs.some(({ status }) => status === 'unproven'))
        return 'unproven: its tests pass without it too';
    const lacks = proofs.find(proof => proof.lacks)?.lacks;
    if (lacks)
        return `its tests fail without it, but perhaps only because ${lacks} is then missing`;
    return proofs.length > 0 ? 'proven: its tests fail without it' : undefined;
}
function unshippedLine(validation) {
    if (!validation?.unshipped?.length)
        return '';
    return `⚠️ **Validation saw files that do not ship** (untracked, uncommitted or edited meanwhile), so its result may not hold without them: ${few(validation.unshipped, 10)}.`;
}
/** Tells an old failure from one that the changes caused. */
function baseLine(base) {
    if (base?.status !== 'failed')
        return '';
    return `Already failing on the base, before any change: ${commands((0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(base))}.`;
}
/** What each change's tests did without it. Unproven changes come first, so that they are the last to be cut. */
function proofBlock(changes) {
    const tried = ['unproven', 'proven'].flatMap(status => changes.flatMap(({ summary, proof }) => (proof?.status === status ? [{ summary, ...proof }] : [])));
    const form = (most, quoted) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(...tried.slice(0, most).map(({ summary, tests, failure, lacks }, index) => {
        const which = `${changes.length > 1 ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .brief */ .dh)(summary, 100)}, in ` : ''}${few(tests)}`;
        if (!failure)
            return `⚠️ **Unproven**: the tests pass with or without the change (${which}).`;
        const claim = lacks
            ? `ℹ️ **The tests need ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(lacks)}, which the change adds**`
            : '✅ **The tests fail without the change**';
        const limit = lacks
            ? ' without it. That shows that the name is missing there, and not that they check its behaviour'
            : '';
        const line = `${claim} (${which}): ${commands([failure])} ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .endingOf */ .z6)(failure)}${limit}.`;
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(line, index < quoted && tail(failure));
    }));
    return [form(20, 3), form(20, 1), form(3, 0)];
}
/** What `prepare` reported before the changes and with them, rule by rule. */
function backlogBlock(backlog) {
    if (!backlog)
        return '';
    const lead = `\`prepare\` reported ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(backlog.found, 'finding')} before this run, and reports ${backlog.left} after it.`;
    const rules = (backlog.rules ?? []).toSorted((a, b) => b.found - b.left - (a.found - a.left));
    const lines = rules.map(({ rule, found, left }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(rule, 80))}: ${found} found, ${left} left`);
    return [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines, 40)), (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(lead, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines, 10)), lead];
}
/** How often a flaky test failed. With `quote` as the identity, it is plain text. */
function flakyLine(rounds, quote = _escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY) {
    const measured = rounds.flatMap(({ flaky }) => flaky ?? []);
    const [{ command, before, after } = {}] = [...measured.filter(each => each.before?.failed), ...measured];
    if (command === undefined)
        return '';
    if (!before || !after)
        return 'The flaky failure was never reproduced, as the test was not repeated, so the fix is not confirmed.';
    const counts = `${quote((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(command), 200))} failed ${before.failed} of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(before.runs, 'run')} before the change, and ${after.failed} of ${after.runs} after it.`;
    if (after.failed > 0)
        return `The test still fails: ${counts}`;
    return before.failed > 0 ? counts : `The flaky failure was never reproduced, so the fix is not confirmed: ${counts}`;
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
    const summary = `Validation runs${earlier.length > 0 ? `, after ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(earlier.length, 'failed attempt')}` : ''}`;
    const form = (withOutput) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .details */ .zH)(summary, (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(...ran.map(({ title, run }) => describeRun(title, run, withOutput))));
    return [form(true), form(false), ''];
}
function describeRun(title, run, withOutput) {
    const lines = run.commands.map(result => `${commands([result])} ${(0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .endingOf */ .z6)(result)} in ${result.seconds.toFixed(1)} s`);
    const outputs = withOutput ? (0,_core_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .failedCommands */ .EO)(run).slice(0, 3).map(tail) : [];
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .sections */ .V0)(`**${title}** (tree ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(run.tree.slice(0, 12))})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines, 20), ...outputs);
}
function tail({ output }) {
    const end = output.trimEnd().slice(-OUTPUT_LENGTH).split('\n').slice(-OUTPUT_LINES).join('\n');
    return end && (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(end, 'text');
}
function commands(results) {
    return few(results.map(result => result.command));
}
function few(names, most = 3) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(names.map(name => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(name, 100))), most);
}


/***/ }),

/***/ 6964:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkAndPublish: () => (/* binding */ checkAndPublish),
  lookBefore: () => (/* binding */ lookBefore),
  publishNow: () => (/* binding */ publishNow),
  publishSaved: () => (/* binding */ publishSaved)
});

// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/publish/check-proposal.ts
var check_proposal = __webpack_require__(2686);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/publish/branch.ts
var publish_branch = __webpack_require__(1571);
// EXTERNAL MODULE: ./src/publish/commit.ts + 1 modules
var commit = __webpack_require__(8776);
// EXTERNAL MODULE: ./src/publish/destination.ts
var publish_destination = __webpack_require__(63);
// EXTERNAL MODULE: ./src/publish/extras.ts + 1 modules
var publish_extras = __webpack_require__(3242);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/github/access.ts
var access = __webpack_require__(8261);
// EXTERNAL MODULE: ./src/github/reviews.ts
var reviews = __webpack_require__(5426);
// EXTERNAL MODULE: ./src/repo/commits.ts
var repo_commits = __webpack_require__(2730);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/publish/marker.ts
var publish_marker = __webpack_require__(8953);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/http/hosts.ts
var hosts = __webpack_require__(2327);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(9059);
// EXTERNAL MODULE: ./src/report/commit-message.ts
var commit_message = __webpack_require__(579);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/usage.ts
var report_usage = __webpack_require__(2281);
// EXTERNAL MODULE: ./src/report/validation.ts
var validation = __webpack_require__(7715);
;// CONCATENATED MODULE: ./src/report/pull-request.ts








const TITLE_LENGTH = 120;
function pullRequestTitle({ goal, outcome }) {
    const changes = outcome.rounds.flatMap(round => round.changes);
    return (0,commit_message/* headline */.P)(goal, changes, TITLE_LENGTH);
}
/** The description in at most `limit` bytes. The score and the validation come first, and are never left out. */
function pullRequestBody(content, limit) {
    const { goal, outcome, threshold } = content;
    const last = outcome.rounds.at(-1);
    if (!last)
        return (0,markdown/* fit */.Uj)([(0,markdown/* brief */.dh)(outcome.reason, 500), (0,report_changes/* droppedBlock */.iL)(outcome.dropped)], limit);
    const changes = outcome.rounds.flatMap(round => round.changes);
    const generated = outcome.rounds.flatMap(round => round.generated ?? []);
    const failed = outcome.rounds.flatMap(round => round.failedValidations);
    const verdict = `${(0,report_changes/* scoreLine */.VH)((0,scores/* lowest */.$k)(outcome.rounds), threshold, changes.length)} · ${(0,validation/* validationLine */.MB)(last.validation)}`;
    return (0,markdown/* fit */.Uj)([
        (0,core_text/* sections */.V0)(verdict, (0,validation/* unshippedLine */.$c)(last.validation), (0,validation/* baseLine */.K7)(outcome.baseValidation), (0,validation/* flakyLine */.E1)(outcome.rounds)),
        (0,report_changes/* shortcutsBlock */.$n)([...changes, ...generated]),
        (0,validation/* proofBlock */.gw)(changes),
        (0,validation/* backlogBlock */.tu)(outcome.backlog),
        [1000, 200].map(length => `**Goal:** ${(0,markdown/* brief */.dh)(goal, length)}`),
        ...(0,report_changes/* changeBlocks */.xp)([...changes, ...generated]),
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

// EXTERNAL MODULE: ./src/publish/trailers.ts
var trailers = __webpack_require__(95);
;// CONCATENATED MODULE: ./src/publish/pull-request.ts

















const WITHDRAWN = '**Closed by Reflectdiff:** the base changed these files, and the goal needs nothing more.';
/** Does all that follows a push: the status, the pull request, its text and its extras. It is safe to repeat. */
async function describePush(destination, found, pushed, text) {
    const { head, push } = pushed;
    const done = (0,publish_extras/* doneFor */.Wk)(found.marker, head);
    done.push(...(await (0,publish_extras/* addExtras */.R1)(destination, (0,publish_extras/* statusExtra */.X8)(destination, head, push, done))));
    const { title } = text;
    const changes = push.changes.map(({ summary, edits }) => ({ summary, edits }));
    const marker = { head, push: push.number, title: titleHash(title), done, changes };
    const closing = destination.closes === undefined ? '' : `Closes #${destination.closes}\n\n`;
    const describe = (body) => (0,publish_marker/* withRegion */.Ns)(body, marker, (_, room) => closing + text.body(room - closing.length));
    const { api, branch, base, settings } = destination;
    // An open one is read again, so that what a person wrote in the meantime is kept.
    const { pull, created } = found.open
        ? { pull: await (0,pulls/* getPull */.Cs)(api, found.open.number), created: false }
        : await (0,pulls/* createPull */.G7)(api, { branch, base, title, body: describe(''), draft: settings.draft });
    const present = (0,publish_marker/* readMarker */.t7)(pull);
    const outdated = pull.state === 'open' && present?.head !== head && (present?.push ?? 0) <= push.number;
    if (!created && !outdated)
        return { pull, operation: 'none' };
    if (created && settings.draft && !pull.draft) {
        destination.notify({
            type: 'warning',
            message: `The server ignored \`draft\`: pull request ${pull.number} is not one.`,
        });
    }
    if (!created) {
        const retitled = present?.title !== titleHash(pull.title);
        await (0,pulls/* updatePull */.pZ)(api, pull.number, { body: describe(pull.body), ...(retitled ? {} : { title }) });
    }
    const operation = created ? 'created' : 'updated';
    const extras = (0,publish_extras/* pullExtras */.h8)(destination, pull, head, push, done);
    const described = { ...(0,publish_destination/* pullParts */.a)(pull), pullRequestOperation: operation };
    await (0,report/* goOnFrom */.US)(described, async () => remember(destination, pull, head, await (0,publish_extras/* addExtras */.R1)(destination, extras)));
    return { pull, operation };
}
/** Whether the description is about this push. If a person removed our marker, the text is theirs, and counts. */
function isDescribed({ open, marker }, { head }) {
    return open !== undefined && (marker === undefined || marker.head === head);
}
/** Completes an earlier run's push, which already answers this request. */
async function finishEarlierPush(destination, found, pending, text) {
    const { open, marker } = found;
    const { head, push } = pending;
    if (open && isDescribed(found, pending)) {
        if (marker) {
            const extras = [
                ...(0,publish_extras/* statusExtra */.X8)(destination, head, push, marker.done),
                ...(0,publish_extras/* pullExtras */.h8)(destination, open, head, push, marker.done),
            ];
            await remember(destination, open, head, await (0,publish_extras/* addExtras */.R1)(destination, extras));
        }
        return upToDate(open, head);
    }
    const full = open ? undefined : await (0,publish_branch/* whyFull */.Sw)(destination);
    if (full)
        return (0,publish_destination/* skipped */.h)(full);
    const commits = await (0,repo_commits/* lastCommits */.vP)(destination.origin, `refs/heads/${destination.branch}`, push.commits);
    const messages = commits.map(commit => commit.message);
    const recovered = recoveredText(destination.goal, destination.settings.threshold, push, messages);
    const { pull, operation } = await describePush(destination, found, pending, text ?? recovered);
    if (operation === 'none')
        return upToDate(pull, head);
    return {
        status: 'changed',
        reason: `An earlier run had pushed these changes, and pull request ${pull.number} now describes them.`,
        score: (0,scores/* lowest */.$k)(push.changes),
        headSha: head,
        pullRequestOperation: operation,
        ...(0,publish_destination/* pullParts */.a)(pull),
    };
}
function upToDate(pull, head) {
    const reason = `Pull request ${pull.number} already answers this request, and the base has changed none of its files.`;
    return { ...(0,publish_destination/* skipped */.h)(reason, pull), headSha: head };
}
/** Notes extras in the marker, so that a label which a person takes off is not put back. */
async function remember(destination, { number }, head, keys) {
    if (keys.length === 0)
        return;
    const add = async () => {
        const pull = await (0,pulls/* getPull */.Cs)(destination.api, number);
        const marker = (0,publish_marker/* readMarker */.t7)(pull);
        if (marker?.head !== head)
            return;
        const done = [...new Set([...marker.done, ...keys])];
        await (0,pulls/* updatePull */.pZ)(destination.api, number, { body: (0,publish_marker/* withRegion */.Ns)(pull.body, { ...marker, done }, text => text) });
    };
    await (0,publish_extras/* addExtras */.R1)(destination, [{ keys, failure: "The description's marker was not updated", add }]);
}
function titleHash(title) {
    return (0,core_text/* sha256 */.sc)(title.trim()).slice(0, 12);
}
/** Closes our pull request if the base has made it unnecessary. */
async function closeIfNeedless({ api }, { open, pending }) {
    if (!open || !pending?.overtaken)
        return (0,publish_destination/* pullParts */.a)(open);
    const pull = await (0,pulls/* getPull */.Cs)(api, open.number);
    const marker = (0,publish_marker/* readMarker */.t7)(pull) ?? { head: pending.head, push: pending.push.number, title: '', done: [] };
    // If we closed it before and it is open again, a person reopened it and wants it.
    if (pull.state !== 'open' || pull.headSha !== open.headSha || marker.withdrawn)
        return (0,publish_destination/* pullParts */.a)(pull);
    // One request, so that a pull request which we closed can never be taken for a refused one.
    const body = (0,publish_marker/* withRegion */.Ns)(pull.body, { ...marker, withdrawn: true }, text => `${WITHDRAWN}\n\n${text}`);
    await (0,pulls/* updatePull */.pZ)(api, pull.number, { body, state: 'closed' });
    return { ...(0,publish_destination/* pullParts */.a)(pull), pullRequestOperation: 'closed' };
}
function textOf({ goal, settings: { threshold }, env }, { outcome, usage }) {
    return {
        title: pullRequestTitle({ goal, outcome }),
        body: room => pullRequestBody({ goal, outcome, threshold, usage, runUrl: (0,hosts/* runUrlOf */.Qm)(env) }, room),
    };
}
/** The proposal's text fits an earlier push only if that has the same tree and the same scores. */
async function textIfSame(destination, proposal, { head, push }) {
    const { rounds } = proposal.outcome;
    const same = (0,scores/* lowest */.$k)(push.changes) === (0,scores/* lowest */.$k)(rounds) &&
        (await (0,objects/* changedPaths */.vl)(destination.origin.git, head, rounds.at(-1).tree)).length === 0;
    return same ? textOf(destination, proposal) : undefined;
}
/** Describes a push from its commits alone, after the run that made it was cut off. Messages are newest first. */
function recoveredText(goal, threshold, push, messages) {
    const validation = push.validated ? '✅ **Validation passed**' : '⚠️ **Not validated**';
    const lines = push.changes.map(({ summary, score }) => `${score === null ? '' : `**${score}/10** `}${(0,markdown/* brief */.dh)(summary, 200)}`);
    const blocks = [
        `${(0,report_changes/* scoreLine */.VH)((0,scores/* lowest */.$k)(push.changes), threshold, push.changes.length)} · ${validation}`,
        `**Goal:** ${(0,markdown/* brief */.dh)(goal, 1000)}`,
        (0,markdown/* bullets */.e5)(lines, 100),
        (0,report_escape/* details */.zH)('Reasons', (0,report_escape/* fenced */.OF)(messages.toReversed().map(trailers/* withoutTrailers */.zi).join('\n\n'), 'text')),
        "<sub>Written from the commits, since the run that pushed them was cut off. That run's report has the review.</sub>",
    ];
    const changes = push.changes.map(({ summary }) => ({ summary, category: '', why: '' }));
    return { title: (0,commit_message/* headline */.P)(goal, changes, 120), body: room => (0,markdown/* fit */.Uj)(blocks, room) };
}

;// CONCATENATED MODULE: ./src/publish/preflight.ts











/**
 * Decides, before any model call, whether the goal needs one. With `write`, it also finishes a run that was cut off.
 * Without `write`, such a goal is proposed again, so that the publishing job can finish it.
 */
async function preflight(destination, { write }) {
    const found = await (0,publish_branch/* readBranchState */.mP)(destination);
    const { open, hold } = found;
    // With no pull request to look at, nobody would notice that the goal has stalled.
    if (hold && !open)
        destination.notify({ type: 'warning', message: hold });
    if (hold)
        return { skipped: (0,publish_destination/* skipped */.h)(hold, open) };
    const current = (0,publish_branch/* currentPush */.CR)(destination, found);
    if (current && write)
        return { skipped: await finishEarlierPush(destination, found, current) };
    if (current && open && isDescribed(found, current))
        return { skipped: upToDate(open, current.head) };
    const full = open ? undefined : await (0,publish_branch/* whyFull */.Sw)(destination);
    if (full)
        return { skipped: (0,publish_destination/* skipped */.h)(full) };
    await (0,publish_branch/* checkName */.I3)(destination, found);
    return { refusals: await readRefusals(destination, found.closed), closed: found.closed.map(pull => pull.number) };
}
/** The last check before a push, for what happened since proposing or was hidden from it. Gives the ending, if any. */
async function whyNotPush(destination, proposal, found) {
    const { closedPulls, outcome } = proposal;
    const ended = found.closed.find(pull => closedPulls && !closedPulls.includes(pull.number));
    if (ended)
        return (0,publish_destination/* skipped */.h)(`Pull request ${ended.number} was ${ended.state} after these changes were proposed.`, ended);
    const changes = outcome.rounds.flatMap(round => round.changes);
    const offered = new Set(changes.flatMap(change => change.edits));
    // A proposal that lists the closed pull requests was already held against them.
    const refusals = closedPulls ? [] : await readRefusals(destination, found.closed);
    const refusal = refusals.find(each => changes.some(change => (0,hunks/* revives */.Z0)(change.edits, offered, each)));
    if (refusal) {
        return {
            status: 'rejected',
            reason: `The proposal repeats a change that was refused in pull request ${refusal.number}.`,
        };
    }
    if (destination.baseHead !== destination.baseCommit) {
        const edited = new Set(proposal.files.flat().map(file => file.path));
        const differs = async (from) => (await (0,objects/* changedPaths */.vl)(destination.origin.git, from, destination.baseHead)).some(path => edited.has(path));
        if (!(await differs(outcome.rounds.at(-1).tree)))
            return (0,publish_destination/* skipped */.h)(`${destination.base} already has these changes.`);
        if (await differs(destination.baseCommit)) {
            const message = `${destination.base} has changed files that these changes edit. The next run brings the pull request up to date.`;
            destination.notify({ type: 'warning', message });
        }
    }
    await (0,publish_branch/* checkName */.I3)(destination, found);
    const full = found.open ? undefined : await (0,publish_branch/* whyFull */.Sw)(destination);
    return full ? (0,publish_destination/* skipped */.h)(full) : undefined;
}
/** How far below people's own commits we look for ours. */
const COMMITS_SEARCHED = 50;
const REFUSALS_EXPLAINED = 5;
const COMMENTS_KEPT = 10;
const COMMENT_LENGTH = 1000;
/** Our pull requests that someone closed without merging, newest first. The newest few come with their comments. */
async function readRefusals(destination, closed) {
    const refusals = [];
    for (const pull of closed.filter(({ state }) => state === 'closed')) {
        const changes = await refusedChanges(destination, pull);
        if (changes.length === 0)
            continue;
        const said = refusals.length < REFUSALS_EXPLAINED ? await (0,reviews/* maintainerComments */.PH)(destination.api, pull.number) : [];
        const comments = said.slice(-COMMENTS_KEPT).map(text => (0,core_text/* shorten */.ml)(text, COMMENT_LENGTH));
        refusals.push({ number: pull.number, changes, comments });
    }
    return refusals;
}
async function refusedChanges({ api, origin }, pull) {
    const marker = (0,publish_marker/* readMarker */.t7)(pull);
    if (marker?.withdrawn)
        return [];
    // Anyone can open a pull request from our branch and write a marker into it. Only someone with write access can push a commit.
    const trusted = marker?.changes && (pull.author.endsWith('[bot]') || (await (0,access/* canWrite */._4)(api, pull.author)));
    const described = (trusted && marker.changes) || [];
    if (trusted && marker.head === pull.headSha)
        return described;
    // GitHub keeps a pull request's commits under a ref of its own after the branch is gone.
    const ref = `refs/pull/${pull.number}/head`;
    for (const commit of await (0,repo_commits/* lastCommits */.vP)(origin, (await origin.headOf(ref)) ? ref : pull.headSha, COMMITS_SEARCHED)) {
        const push = (0,trailers/* readTrailers */.t8)(commit);
        if (!push || push.after >= pull.number)
            continue;
        if (trusted && commit.id === marker.head)
            break;
        return [...push.changes.map(({ summary, edits }) => ({ summary, edits })), ...described];
    }
    return described;
}

// EXTERNAL MODULE: ./src/publish/revision.ts
var revision = __webpack_require__(6258);
;// CONCATENATED MODULE: ./src/publish/index.ts










const ATTEMPTS = 3;
/**
 * proposal → check → commit → push → pull request → status
 *
 * Brings a goal's branch and its pull request in line with a proposal, and gives what that adds to the report.
 */
async function publish(destination, proposal) {
    if (destination.revises)
        return (0,revision/* publishRevision */.R)(destination, proposal, destination.revises);
    const { status } = proposal.outcome;
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        // GitHub is read again, since anything may have changed while the model worked.
        const branch = await (0,publish_branch/* readBranchState */.mP)(destination);
        const pushedBefore = (0,publish_branch/* currentPush */.CR)(destination, branch);
        // On an issue, no change may be the answer to a question, which says nothing of the pull request.
        if (status === 'no-change' && !destination.closes)
            return closeIfNeedless(destination, branch);
        if (status === 'skipped' && pushedBefore)
            return finishEarlierPush(destination, branch, pushedBefore);
        if (status !== 'changed')
            return (0,publish_destination/* pullParts */.a)(branch.open);
        if (branch.hold)
            return (0,publish_destination/* skipped */.h)(branch.hold, branch.open);
        if (pushedBefore) {
            return finishEarlierPush(destination, branch, pushedBefore, await textIfSame(destination, proposal, pushedBefore));
        }
        const ending = (await whyNotPush(destination, proposal, branch)) ?? (await ship(destination, proposal, branch));
        if (ending)
            return ending;
    }
    throw new errors/* UserError */.yo(`${destination.branch} kept moving, so nothing was pushed. Give runs of one goal a \`concurrency\` group.`);
}
/** Gives nothing when someone else moved the branch first. */
async function ship(destination, proposal, branch) {
    const push = (0,commit/* planPush */.MG)(destination, proposal, branch);
    const head = await (0,commit/* commitRounds */.dU)(destination, proposal, commit => (0,trailers/* sealMessage */.lx)(commit, push));
    if (branch.open)
        await (0,publish_extras/* revokeAutoMerge */.MX)(destination, branch.open, branch.marker, push);
    destination.notify({
        type: 'step',
        step: 'publish',
        message: `Pushing ${head.slice(0, 7)} to ${destination.branch}.`,
    });
    if (!(await (0,commit/* moveBranch */.ob)(destination, branch.head, head)))
        return undefined;
    return (0,report/* goOnFrom */.US)({ headSha: head }, async () => {
        const { pull, operation } = await describePush(destination, branch, { head, push }, textOf(destination, proposal));
        if (pull.state !== 'open')
            return (0,publish_destination/* skipped */.h)(`Pull request ${pull.number} was ${pull.state} during the run.`, pull);
        // Another run of the same goal may have described our push before we could.
        return { ...(0,publish_destination/* pullParts */.a)(pull), pullRequestOperation: operation === 'none' ? 'updated' : operation };
    });
}

// EXTERNAL MODULE: ./src/publish/proposal.ts
var publish_proposal = __webpack_require__(649);
// EXTERNAL MODULE: ./src/repo/files.ts
var files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/repo/trees.ts
var repo_trees = __webpack_require__(2749);
// EXTERNAL MODULE: ./src/run/destination.ts
var run_destination = __webpack_require__(8053);
// EXTERNAL MODULE: ./src/run/proposal-file.ts
var proposal_file = __webpack_require__(7186);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
;// CONCATENATED MODULE: ./src/run/publish.ts
// The steps of a run that concern its pull request, and mode publish.










/** Looks at the goal's pull requests before any model call, and notes in the heading which of them have ended. */
async function lookBefore(run, { heading, destination }, publishes) {
    const seen = destination && !destination.revises
        ? await preflight(destination, { write: publishes }).catch((0,run_destination/* goOnWithoutGitHub */.PX)(run, publishes))
        : undefined;
    if (seen && 'refusals' in seen)
        heading.closedPulls = seen.closed ?? null;
    if (!seen || 'refusals' in seen || !run.settings.dryRun)
        return seen ?? { refusals: [] };
    // A dry run is asked for its patch, so it goes on.
    run.notify({ type: 'warning', message: `Without \`dry-run\`, this run would be skipped: ${seen.skipped.reason}` });
    return { refusals: [] };
}
/** Publishes what this run has just proposed. The base may have moved while the model worked. */
async function publishNow(destination, proposal) {
    const { origin, base, baseCommit, revises } = destination;
    if (proposal.outcome.status !== 'changed' && proposal.outcome.status !== 'no-change')
        return {};
    return publish({ ...destination, ...(!revises && (await (0,run_destination/* findBase */.lN)(origin, [base], baseCommit))) }, proposal);
}
/** Mode publish. It calls no model, and runs nothing from the repository or the proposal. */
async function publishSaved(session, repository, asked) {
    const loaded = await (0,proposal_file/* loadProposal */.fI)(session);
    const { proposal, path } = loaded;
    const { goal, request, outcome } = proposal;
    return (0,report/* goOnFrom */.US)({ proposalPath: path }, async () => {
        (0,check_proposal/* checkClaims */.Kz)(proposal, session.settings);
        if (asked && !proposal.asked && outcome.status === 'skipped')
            return (0,report/* outcomeParts */.x9)(outcome);
        (0,check_proposal/* checkRequest */.yG)(proposal, asked, { revises: false });
        const access = await (0,run_destination/* connect */.Ng)(session, repository);
        const base = await (0,run_destination/* findBase */.lN)(access.origin, (0,run_destination/* baseCandidates */.qr)(session, repository), proposal.base.commit);
        const ownGoal = session.goal && session.guard.mask(session.goal);
        const branch = (0,check_proposal/* checkTarget */.e$)(proposal, { goal: ownGoal, base: base.base, branch: session.settings.branch });
        (0,run_destination/* checkBranch */.DC)(branch, base.base);
        const destination = { ...session, ...access, ...base, goal, request, closes: proposal.asked?.number, branch };
        return checkAndPublish(session, repository, loaded, destination);
    });
}
/** Checks a saved proposal's files on the commit that they were made for, saves their patch, and publishes them. */
async function checkAndPublish(session, repository, { proposal, intact }, destination, rulesFrom) {
    const { settings } = session;
    const { goal, outcome } = proposal;
    const last = outcome.rounds.at(-1);
    const atBase = { ...repository, head: proposal.base.commit };
    const trees = new repo_trees/* Trees */.Y(atBase, 'head');
    if (last)
        await (0,check_proposal/* checkFiles */.gw)(proposal, await (0,files/* openFiles */.K)(atBase, { from: 'head', settings, rulesFrom }), trees, settings);
    // This check comes last, because every other one says more exactly what is wrong.
    if (!intact)
        throw (0,publish_proposal/* badProposal */.EA)('does not match its checksum');
    const patchPath = last ? await (0,run_session/* savePatch */.aZ)(session, trees, last.tree) : null;
    return (0,report/* goOnFrom */.US)({ ...(0,report/* outcomeParts */.x9)(outcome), goal, branch: destination.branch, patchPath }, async () => (0,check_proposal/* rejectionOf */.h2)(proposal, settings) ?? (settings.dryRun ? {} : publish(destination, proposal)));
}


/***/ })

};
